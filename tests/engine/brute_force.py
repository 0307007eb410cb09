"""A seat's risk by its definition: every game that fits what the seat has seen, played by the rules."""

from collections import defaultdict

from gatitos.engine.effects.card import NEW_PILE_KITTENS_UP
from gatitos.engine.play.luck import tickets
from gatitos.engine.referee import Referee, chance_key
from gatitos.engine.state.kinds import NAMES, NUMBERS

KITTENS = ("kitten", "imploding", "imploding_up")
SECRET_CHOICES = ("give", "insert", "alter")


def orders(cards):
    """Each once. Equal cards make them equally likely."""
    if not cards:
        yield []
    for card in sorted(set(cards)):
        rest = list(cards)
        rest.remove(card)
        yield from ([card, *order] for order in orders(rest))


def deals(real, seat):
    """Every deal that gives this seat its hand, with its weight."""
    rules, start = real.rules, real.start
    rivals = [other for other in range(len(real.players)) if other != seat]
    hidden = (
        [card for rival in rivals for card in start["hands"][rival]] + start["deck"] + start.get("stash", [])
    )
    given = [rules.defuse] * (rules.defuse in rules.deck(len(real.players)))
    for card in given * len(rivals):
        hidden.remove(card)
    never_dealt = {*KITTENS, "tower", *([rules.defuse] if rules.edition == "classic" else [])}
    each, stash = len(start["hands"][0]) - len(given), len(start.get("stash", []))
    weights = defaultdict(int)
    for order in orders(hidden):
        dealt = each * len(rivals) + stash
        if never_dealt.isdisjoint(order[:dealt]):
            hands = [tuple(sorted(order[index * each : (index + 1) * each])) for index in range(len(rivals))]
            weights[tuple(hands), tuple(sorted(order[dealt - stash : dealt])), tuple(order[dealt:])] += 1
    for (dealt_hands, stashed, deck), weight in weights.items():
        hands = list(start["hands"])
        for rival, hand in zip(rivals, dealt_hands, strict=True):
            hands[rival] = [*given, *hand]
        position = {"hands": hands, "deck": list(deck), "stash": list(stashed), "turn": start["turn"]}
        yield Referee(rules, real.players, position), weight


def layout(game):
    core = game.core
    hands = tuple(tuple(core.hand(place)) for place in range(core.players + 1))
    return hands, tuple(core.top_cards(core.pile_size)), tuple(core.agenda)[: core.steps]


class BruteForce:
    def __init__(self, real, seat):
        self.real, self.seat = real, seat
        self.games = list(deals(real, seat))
        self.heard = real.event_count

    def risk(self):
        kitten = sum(weight for game, weight in self.games if self.top(game) in KITTENS)
        safe = sum(weight for game, weight in self.games if self.top(game) not in KITTENS)
        return kitten / (kitten + safe)

    def top(self, game):
        return NAMES[game.core.card_at(0)] if game.core.pile_size else None

    def seen(self, game):
        events = [entry.shared(self.seat) for entry in game.journal.entries[self.heard :]]
        return events, self.top(game) == "imploding_up"

    def follow(self, move):
        """After the real game has made the move."""
        seen, merged = self.seen(self.real), {}
        for game, weight in self.alike_to_a_shuffle() if "deck" in move else self.games:
            for other, share in self.possible(game, move):
                twin = game.copy()
                twin.advance(other)
                if self.seen(twin) == seen:
                    merged.setdefault(layout(twin), [twin, 0])[1] += weight * share
        self.games, self.heard = list(merged.values()), self.real.event_count

    def alike_to_a_shuffle(self):
        merged = {}
        for game, weight in self.games:
            hands, pile, _ = layout(game)
            merged.setdefault((hands, tuple(sorted(pile))), [game, 0])[1] += weight
        return merged.values()

    def possible(self, game, move):
        """What the move may have been in this game, and how likely each is."""
        if move["do"] == "resolve":
            return self.luck(game) if game.in_window or game.must_resolve else []
        legal = game.legal(move["seat"])
        if move["do"] in SECRET_CHOICES and move["seat"] != self.seat:
            return [(other, 1 / len(legal)) for other in legal if other["do"] == move["do"]]
        return [(move, 1)] * (move in legal)

    def luck(self, game):
        luck = game.luck_needed()
        key = chance_key(luck)
        if key == "deck":
            deck = game.state()["deck"]
            raised = deck.count("kitten") if luck == NEW_PILE_KITTENS_UP else 0
            piles = [order for order in orders(deck) if order[:raised] == ["kitten"] * raised]
            return [({"do": "resolve", "deck": pile}, 1 / len(piles)) for pile in piles]
        if not key:
            return [({"do": "resolve"}, 1)]
        copies = {name: int(tickets(game.core, luck, number)) for name, number in NUMBERS.items()}
        total = sum(copies.values())
        return [({"do": "resolve", key: name}, count / total) for name, count in copies.items() if count]
