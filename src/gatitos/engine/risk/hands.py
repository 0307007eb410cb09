"""What one seat knows of the hands: their sizes, and the ordinary cards that must be in them."""

from typing import Final

from gatitos.engine.state.kinds import NO_CARD


class Hand:
    """Never changed once made. `sure` leaves out kittens and the card that holds one."""

    def __init__(self, size: int, sure: tuple[int, ...]) -> None:
        self.size: Final = size
        self.sure: Final = sure
        self.unknown: Final = size - len(sure)

    def gaining(self, card: int) -> "Hand":
        return Hand(self.size + 1, self.sure if card == NO_CARD else (*self.sure, card))

    def showing(self, card: int) -> "Hand":
        return self if card in self.sure else Hand(self.size, (*self.sure, card))

    def losing(self, card: int) -> "Hand":
        if card not in self.sure:
            return Hand(self.size - 1, self.sure[: self.size - 1])
        index = self.sure.index(card)
        return Hand(self.size - 1, self.sure[:index] + self.sure[index + 1 :])

    def losing_in_secret(self) -> "Hand":
        """It may have been of any kind."""
        left = list(self.sure)
        for card in set(left):
            left.remove(card)
        return Hand(self.size - 1, tuple(left))

    def kinds_among(self, count: int, in_play: dict[int, int]) -> float:
        """How many kinds to expect in `count` of its ordinary cards, given the copies of each in play."""
        if count <= 0:
            return 0.0
        kinds, total = 0.0, sum(in_play.values())
        for card, copies in in_play.items():
            kinds += 1.0 if card in self.sure else chance_of_any(copies, total, count - len(self.sure))
        return max(kinds, 1.0)


def chance_of_any(copies: int, total: int, dealt: int) -> float:
    """That some copy is among `dealt` cards out of `total`."""
    missing = 1.0
    for earlier in range(dealt):
        missing *= max(0.0, 1.0 - copies / max(total - earlier, 1))
    return 1.0 - missing
