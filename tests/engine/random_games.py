"""Random games over random rules, for the property tests and the soak benchmark."""

from dataclasses import replace
from random import Random

import pytest

from gatitos import MalformedError, Rules
from gatitos.engine.decks.recipes import built_in_recipes
from gatitos.engine.formats.card_facts import card_facts
from gatitos.engine.formats.notation import write_move
from gatitos.engine.play.legal import legal_moves
from gatitos.engine.referee import Referee, dealt_start
from gatitos.engine.state.chance import FastChance

SWITCHES = ("attacks_stack", "any_pairs", "triples", "five_different")
ALL_CARDS = [card for card, facts in card_facts().items() if not facts["kitten"]]
# Any number of these may be in any deck.
ORDINARY_CARDS = [
    card for card in ALL_CARDS if not (card_facts()[card]["needs"] or card_facts()[card]["counts"])
]
BOXES = ("imploding", "streaking", "barking", "zombie")
RECIPE_SEEDS = range(1000, 5000)


def random_rules(dice, players, mix, cards=True):
    edition = dice.choice(["classic", "modern", "party"]) if players <= 6 else "party"
    return Rules(
        edition,
        deal=dice.choice([None, None, dice.randrange(12)]),
        expansions=[box for bit, box in enumerate(BOXES) if mix >> bit & 1],
        cards={
            card: dice.randrange(12) for card in dice.sample(ALL_CARDS, cards * dice.choice([0, 0, 2, 6]))
        },
        **{switch: dice.choice([None, True, False]) for switch in SWITCHES},
    )


def any_recipe(dice, most_copies=6):
    """Well formed, and often unplayable."""
    least = dice.randrange(2, 11)
    most = min(10, least + dice.choice([0, 0, 1, 3]))

    def amount(low, high):
        counts = [dice.randint(low, high) for _ in range(most - least + 1)]
        return dice.choice([counts, counts[0]])

    cards = {card: amount(0, most_copies) for card in dice.sample(ORDINARY_CARDS, dice.choice([1, 5, 12]))}
    cards |= {card: amount(0, most + 3) for card in dice.sample(["kitten", "imploding"], dice.choice([1, 2]))}
    saver = dice.choice([None, "defuse", "zombie"])
    cards |= {saver: amount(most - 1, most + 3)} if saver else {}
    for card, count in [("streaking", 1), ("barking", 2), ("feed", 2), ("grave", 1), ("horde", 2)]:
        cards |= {card: count} if dice.random() < (0.4 if saver == "zombie" or count == 1 else 0.1) else {}
    return {"players": [least, most], "deal": amount(0, 4), "cards": cards}


def recipe_deal(number):
    """By turns, a built-in recipe and a random one. Some seats have extra Defuses."""
    dice = Random(number)
    while True:
        try:
            recipe = any_recipe(dice) if number % 2 else list(built_in_recipes())[number // 2 % 16]
            rules = Rules(recipe=recipe, five_different=dice.random() < 0.2)
            players = dice.choice(rules.recipe.sizes)
            if dice.random() < 0.3:
                rules = replace(rules, extra_defuses=[dice.randrange(3) for _ in range(players)])
            start = dealt_start(rules, players, FastChance(number))
        except MalformedError:
            continue
        return Referee(rules, [f"P{seat}" for seat in range(players)], start)


def random_deal(seed):
    """Seeds go round every number of players and every mix of boxes. Some are for recipes."""
    if seed in RECIPE_SEEDS:
        return recipe_deal(seed - RECIPE_SEEDS.start)
    dice, players = Random(seed), 2 + seed % 9
    while True:
        try:
            rules = random_rules(dice, players, seed % 16)
            start = dealt_start(rules, players, FastChance(seed))
        except MalformedError:
            continue
        return Referee(rules, [f"P{seat}" for seat in range(players)], start)


def random_moves(referee, seed):
    """Plays to the end, and yields each move once it is made. Windows sometimes run out of time."""
    dice, chance = Random(seed), FastChance(seed + 1)
    while not referee.over:
        if referee.must_resolve or (referee.in_window and dice.random() < 0.4):
            move = referee.roll(chance)
        else:
            seat = dice.choice(referee.waiting())
            legal = legal_moves(referee.core, seat)
            # The first is to draw or pass, which keeps hands large enough for combinations.
            move = write_move(seat, legal[0] if dice.random() < 0.3 else dice.choice(legal))
        referee.advance(move)
        yield move


def seeds(count, quick=16, recipes=True):
    """The quick tier keeps the first few: sixteen are every mix of boxes. Those for recipes come on top."""
    slow = pytest.mark.slow
    more = RECIPE_SEEDS[: recipes * count * 2 // 3]
    return [pytest.param(seed, marks=[slow] * (seed >= quick)) for seed in range(count)] + [
        pytest.param(seed, marks=[slow] * (place >= quick // 4)) for place, seed in enumerate(more)
    ]
