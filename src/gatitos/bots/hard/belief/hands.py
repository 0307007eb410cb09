"""What one player's acts have given away about their hand and their character."""

from math import exp
from typing import Final

from gatitos.engine.cards.catalogue import KINDS
from gatitos.engine.state.kinds import NO_CARD, has
from gatitos.engine.state.spec import GameSpec
from gatitos.engine.state.traits import ALONE

_RECKLESS_AT_FIRST: Final = -1.7  # as log odds
_RECKLESS_LIMIT: Final = 5.0
_RECKLESS_KEEPS: Final = 0.35


class HandBelief:
    def __init__(self, seat: int, size: int, real_deal: bool, spec: GameSpec) -> None:
        self.defuse: int = spec.defuse
        self.size = size
        self.known = [0.0] * KINDS  # cards seen to enter the hand, by the chance that they are still there
        self.leaning = [1.0] * KINDS  # how readily each kind is believed to be among the other cards
        self.defuse_chances = float(size)  # the unseen cards it has had that could be a spare Defuse
        if real_deal:
            self.known[self.defuse] = float(spec.first_defuses[seat])
            self.defuse_chances = float(spec.deal) if spec.deals_spare_defuses else 0.0
        self.recklessness = _RECKLESS_AT_FIRST
        self.peeked_cards = 0  # those still on top

    def odds_of_reckless(self) -> float:
        """The chance that it plays at random."""
        return 1.0 / (1.0 + exp(-self.recklessness))

    def seems_reckless(self, log_evidence: float) -> None:
        self.recklessness = max(-_RECKLESS_LIMIT, min(_RECKLESS_LIMIT, self.recklessness + log_evidence))

    def seems_to_lack(self, card: int, likelihood: float) -> None:
        """It did something that it would do only this often with the card in hand."""
        self.leaning[card] *= likelihood + (1.0 - likelihood) * self.odds_of_reckless()

    def lacks(self, card: int) -> None:
        self.known[card] = 0.0
        self.leaning[card] = 0.0
        if card == self.defuse:
            self.defuse_chances = 0.0

    def readiness(self, card: int) -> float:
        """A reckless player keeps few of the cards that it could play."""
        spent = (1.0 - _RECKLESS_KEEPS) * self.odds_of_reckless() if has(card, ALONE) else 0.0
        return self.leaning[card] * (1.0 - spent)

    def gains(self, card: int) -> None:
        """NO_CARD is one that we didn't see."""
        self.size += 1
        if card != NO_CARD:
            self.known[card] += 1.0
            return
        for kind in range(KINDS):
            self.leaning[kind] += (1.0 - self.leaning[kind]) / self.size

    def loses(self, card: int) -> None:
        self.size = max(0, self.size - 1)
        self.known[card] = max(0.0, self.known[card] - 1.0)
        if self.size == 0:
            for kind in range(KINDS):
                self.lacks(kind)

    def hands_unseen_card_to(self, taker: "HandBelief", by_choice: bool) -> None:
        """Nobody chooses to give a Defuse while they have something else."""
        taker.gains(NO_CARD)
        share = 1.0 / max(self.size, 1)
        defuse_share = share * self.odds_of_reckless() if by_choice and self.size > 1 else share
        for card in range(KINDS):
            moved = self.known[card] * (defuse_share if card == self.defuse else share)
            self.known[card] -= moved
            taker.known[card] += moved
        taker.defuse_chances += self.defuse_chances * defuse_share
        self.defuse_chances *= 1.0 - defuse_share
        self.loses(NO_CARD)
