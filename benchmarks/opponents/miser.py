from benchmarks.opponents.duellist import Duellist
from gatitos import Move


class Miser(Duellist):
    """Hoards everything for the last few cards, and buries a kitten where the rival is due to draw it."""

    def play(self) -> Move | None:
        if self.view["risk"] == 1:
            shuffle = ["shuffle"] if self.view["deck_size"] > 2 else []
            return self.first("pair", "attack", "skip", *shuffle, "favor")
        if self.top is None and self.view["risk"] > (0.3 if self.defuses else 0.08):
            blind = () if self.defuses else ("skip", "attack")
            return self.first("future", "favor", "pair", *blind)
        return None

    def nopes(self, play: str) -> bool:
        if self.my_turn:
            return self.view["risk"] > 0.3
        return play == "pair" or (play in ("attack", "skip") and self.view["risk"] > 0.3)

    def hiding_place(self) -> int:
        deepest = self.view["deck_size"]
        return max(0, deepest - (deepest - self.own_draws) % 2)
