from benchmarks.opponents.duellist import Duellist
from gatitos import Move


class Bully(Duellist):
    """Robs at once, answers an Attack with an Attack, Nopes all it can, and puts every kitten on top."""

    def play(self) -> Move | None:
        threatened = self.top == "kitten" or (self.top is None and self.draws_since_rival("insert") == 0)
        if threatened:
            return self.first("favor", "pair", "attack", "skip", "shuffle")
        if self.top is None and self.view["attacked"]:
            return self.first("favor", "pair", "attack", "future")
        if self.top is None and self.view["risk"] > 0.15:
            return self.first("favor", "pair", "future", "attack")
        return self.first("favor", "pair")

    def nopes(self, play: str) -> bool:
        return self.my_turn or play in ("attack", "skip", "pair", "shuffle")

    def hiding_place(self) -> int:
        return self.own_draws
