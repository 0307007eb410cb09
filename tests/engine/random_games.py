"""Random games over random rules, for the property tests and the soak benchmark."""

from random import Random

from gatitos import MalformedError, Rules
from gatitos.engine.cards import KITTEN, NAMES
from gatitos.engine.chance import FastChance
from gatitos.engine.legal import legal_moves
from gatitos.engine.notation import write_move
from gatitos.engine.referee import Referee, dealt_start

SWITCHES = ("attacks_stack", "any_pairs", "triples", "five_different")
ORDINARY_CARDS = NAMES[1:KITTEN]


def random_rules(dice, players):
    edition = dice.choice(["classic", "modern", "party"]) if players <= 6 else "party"
    return Rules(
        edition,
        deal=dice.choice([None, None, dice.randrange(12)]),
        expansions=dice.choice([[], ["imploding"]]),
        cards={card: dice.randrange(12) for card in dice.sample(ORDINARY_CARDS, dice.choice([0, 0, 2, 12]))},
        **{switch: dice.choice([None, True, False]) for switch in SWITCHES},
    )


def random_deal(seed):
    """Seeds go round every number of players."""
    dice, players = Random(seed), 2 + seed % 9
    while True:
        rules = random_rules(dice, players)
        try:
            start = dealt_start(rules, players, FastChance(seed))
        except MalformedError:
            continue
        return Referee(rules, [f"P{seat}" for seat in range(players)], start)


def random_moves(referee, seed):
    """Plays to the end, and yields each move once it is made. Windows sometimes run out of time."""
    dice, chance = Random(seed), FastChance(seed + 1)
    while not referee.over:
        if referee.window_is_done or (referee.in_window and dice.random() < 0.4):
            move = referee.roll(chance)
        else:
            seat = dice.choice(referee.waiting())
            legal = legal_moves(referee.core, seat)
            # The first is to draw or pass, which keeps hands large enough for combinations.
            move = write_move(seat, legal[0] if dice.random() < 0.3 else dice.choice(legal))
        referee.advance(move)
        yield move
