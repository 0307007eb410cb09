"""A second, naive account of a game, which follows each physical card and who has seen it."""

from dataclasses import dataclass, field

KITTENS = ("kitten", "imploding", "imploding_up")


@dataclass(eq=False)
class Card:
    name: str
    seen_by: set = field(default_factory=set)  # ever
    placed_by: set = field(default_factory=set)  # those who know where in the pile it is
    handled: bool = False


def pull(cards, name):
    card = next(card for card in cards if card.name == name)
    cards.remove(card)
    return card


class Shadow:
    def __init__(self, referee):
        self.referee = referee
        self.everyone = {None, *range(len(referee.players))}
        self.hands = [
            [Card(name, {seat}, handled=True) for name in hand]
            for seat, hand in enumerate(referee.start["hands"])
        ]
        self.pile = [Card(name) for name in referee.start["deck"]]
        self.dealt = [list(cards) for cards in [*self.hands, self.pile]]
        self.discard = []
        self.drawn = None
        self.events_read = referee.event_count
        self.secret_fields = []  # (move number, key, the cards that it names, their names then)

    def follow(self, move):
        since, self.events_read = self.events_read, self.referee.event_count
        for number, public in enumerate(self.referee.view(None, since)["events"]):
            self._follow_event(self.referee.view(public["seat"], since)["events"][number], move)

    def _follow_event(self, event, move):
        seat = event["seat"]
        hand = self.hands[seat]
        match event["type"]:
            case "play" | "nope" | "defuse" | "explode":
                for name in event.get("cards", event.get("hand", [event["type"]])):
                    self.discard.append(pull(hand, name))
                    self.discard[-1].seen_by = set(self.everyone)
            case "draw":
                card = self.drawn = self.pile.pop(-1 if event["bottom"] else 0)
                assert card.name == event["card"]
                card.handled = True
                card.seen_by |= self.everyone if card.name in KITTENS else {seat}
                if card.name not in KITTENS:
                    hand.append(card)
            case "insert":
                for card in self.pile:
                    card.placed_by &= {seat}
                self.drawn.name, self.drawn.placed_by = event["card"], {seat}
                self.pile.insert(event["position"], self.drawn)
            case "peek":
                for card in self.pile[:3]:
                    card.seen_by.add(seat)
                    card.placed_by.add(seat)
            case "alter":
                self._reorder(event["cards"], "cards", {seat})
            case "shuffle":
                self._reorder(move["deck"], "deck", set())
            case "take":
                hand.append(pull(self.hands[event["target"]], event["card"]))
                hand[-1].seen_by |= self.everyone if event["how"] == "triple" else {seat}
                if event["how"] != "triple":
                    self._note("stolen" if event["how"] == "pair" else "card", hand[-1:])
            case "miss":  # tells everyone something about the whole hand
                for card in self.hands[event["target"]]:
                    card.seen_by |= self.everyone
            case "recover":
                hand.append(pull(self.discard, event["card"]))

    def _reorder(self, names, key, placed_by):
        old = self.pile[: len(names)]
        self.pile[: len(names)] = new = [pull(old, name) for name in names]
        for card in new:
            card.placed_by = set(placed_by)
        self._note(key, new)

    def _note(self, key, cards):
        self.secret_fields.append((len(self.referee.moves) - 1, key, [(card, card.name) for card in cards]))

    def known(self, seat):
        return {
            str(position): card.name
            for position, card in enumerate(self.pile)
            if seat in card.placed_by or (position, card.name) == (0, "imploding_up")
        }

    def twin_record(self, seat, dice):
        """The same game from the deal on, with the cards that this seat never saw in other places."""
        unseen = [card for cards in self.dealt for card in cards if seat not in card.seen_by]
        renamed = {card: card.name for card in unseen}
        for _ in range(len(unseen) * 2):
            first, second = dice.choice(unseen), dice.choice(unseen)
            moves_a_kitten = renamed[first] in KITTENS or renamed[second] in KITTENS
            if not (moves_a_kitten and (first.handled or second.handled)):
                renamed[first], renamed[second] = renamed[second], renamed[first]
        record = self.referee.record()
        for names, cards in zip(
            [*record["start"]["hands"], record["start"]["deck"]], self.dealt, strict=True
        ):
            names[:] = [renamed.get(card, name) for card, name in zip(cards, names, strict=True)]
        for number, key, cards in self.secret_fields:
            names = [renamed.get(card, name) for card, name in cards]
            record["moves"][number][key] = names if key in ("cards", "deck") else names[0]
        return record
