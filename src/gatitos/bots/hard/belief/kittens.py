"""Where the kittens may be: for each, its chance of lying at each place in the pile."""

from typing import Final

from gatitos.engine.cards.catalogue import KITTENS
from gatitos.engine.state.kinds import is_kitten, members
from gatitos.engine.state.spec import GameSpec

_ALMOST_SURE: Final = 0.999999


class KittenPlaces:
    def __init__(self, card: int, odds: list[float], knowers: int) -> None:
        self.card = card
        self.odds = odds  # top first
        self.knowers = knowers  # the seats that put it there, as a bit mask
        self.in_the_air = 0.0  # the chance that it is the card that a rival has lifted

    def normalise(self) -> None:
        """Odds that all came to nothing, which takes a set position, are made even."""
        total = 0.0
        for odds in self.odds:
            total += odds
        self.odds = [odds / total for odds in self.odds] if total > 0.0 else even_odds(len(self.odds))


def even_odds(places: int) -> list[float]:
    return [1.0 / places for _ in range(places)]


def sure_odds(places: int, position: int) -> list[float]:
    return [1.0 if place == position else 0.0 for place in range(places)]


class KittenOdds:
    """The kittens are followed one by one, as if each said nothing of the others."""

    def __init__(self, spec: GameSpec, pile_size: int) -> None:
        self.pile_size = pile_size
        self.kittens: list[KittenPlaces] = []
        for card in members(KITTENS):
            for _ in range(spec.counts[card]):
                self.add_lost(card)

    def add_lost(self, card: int) -> None:
        self.kittens.append(KittenPlaces(card, even_odds(self.pile_size), 0))

    def shuffled(self) -> None:
        self.kittens = [
            KittenPlaces(followed.card, even_odds(self.pile_size), 0) for followed in self.kittens
        ]

    def account_for(self, position: int, card: int) -> None:
        """This card is at this place, or some ordinary one for NO_CARD. A kitten is followed no further."""
        if is_kitten(card):
            self._stop_following(position, card)
        for followed in self.kittens:
            followed.odds[position] = 0.0
            followed.normalise()

    def drawn(self, position: int, card: int) -> None:
        self.account_for(position, card)
        self.pile_size -= 1
        for followed in self.kittens:
            del followed.odds[position]

    def lifted(self) -> None:
        """The top card, unseen, which is about to go back."""
        self.pile_size -= 1
        for followed in self.kittens:
            followed.in_the_air = followed.odds.pop(0)

    def swapped(self) -> None:
        for followed in self.kittens:
            followed.odds[0], followed.odds[-1] = followed.odds[-1], followed.odds[0]

    def lay(self, position: int, card: int) -> None:
        """Follows a kitten again from a place that was accounted for."""
        if is_kitten(card):
            self.kittens.append(KittenPlaces(card, sure_odds(self.pile_size, position), 0))

    def inserted(self, seat: int, card: int, odds: list[float]) -> None:
        self.pile_size += 1
        for followed in self.kittens:
            shifted = [0.0] * self.pile_size
            pushed_down = 0.0
            for position in range(self.pile_size - 1):
                pushed_down = min(1.0, pushed_down + odds[position])
                shifted[position] += followed.odds[position] * (1.0 - pushed_down)
                shifted[position + 1] += followed.odds[position] * pushed_down
            followed.odds = [
                shifted[place] + followed.in_the_air * odds[place] for place in range(self.pile_size)
            ]
            followed.in_the_air = 0.0
            followed.knowers &= 1 << seat
        if is_kitten(card):
            self.kittens.append(KittenPlaces(card, odds, 1 << seat))

    def rearranged(self, shares: list[float]) -> None:
        """A rival has put any kitten among the top cards at each of those places, with these odds."""
        for followed in self.kittens:
            near_top = 0.0
            for position in range(len(shares)):
                near_top += followed.odds[position]
            for position, share in enumerate(shares):
                followed.odds[position] = near_top * share
            followed.normalise()

    def shunned(self, seat: int, saw_top: bool, evidence: float) -> None:
        """The seat shied from the top card, which is `evidence` times likelier if it knows of a kitten."""
        for followed in self.kittens:
            if saw_top or followed.knowers >> seat & 1:
                followed.odds[0] *= evidence
                followed.normalise()

    def _stop_following(self, position: int, card: int) -> None:
        """It may have been any kitten of its kind, so the others take on a share of its odds."""
        alike = [followed for followed in self.kittens if followed.card == card]
        if not alike:
            return
        claims = [
            followed.odds[position] / (1.0 - _ALMOST_SURE * followed.odds[position]) + 1e-12
            for followed in alike
        ]
        total = 0.0
        for claim in claims:
            total += claim
        ended = alike[claims.index(max(claims))]
        self.kittens.remove(ended)
        for followed, claim in zip(alike, claims, strict=True):
            if followed is not ended:
                share = claim / total
                for place in range(self.pile_size):
                    followed.odds[place] += share * (ended.odds[place] - followed.odds[place])
