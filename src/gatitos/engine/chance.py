"""Where a game's luck comes from: a fast generator for simulations, a hash for games with people."""

from hashlib import sha256
from typing import Final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

SEED_MASK: Final = (1 << 62) - 1


class Chance:
    def begin(self, move_number: i64) -> None:
        """Announces the outcome of a move, counted from 1; the deal is 0."""

    def below(self, limit: i64) -> i64:
        raise NotImplementedError

    def shuffle(self, cards: vec[i64], size: i64) -> None:
        """Fisher-Yates over the first `size` cards."""
        last = size - 1
        while last > 0:
            other = self.below(last + 1)
            kept = cards[last]
            cards[last] = cards[other]
            cards[other] = kept
            last -= 1


class FastChance(Chance):
    def __init__(self, seed: int) -> None:
        self.generator = Random(seed & SEED_MASK)

    def reseed(self, seed: i64) -> None:
        self.generator.seed(seed)

    def below(self, limit: i64) -> i64:
        return self.generator.randrange(limit)


class HashChance(Chance):
    """Seeing some outcomes tells nothing of the others, and a restart needs only the seed."""

    def __init__(self, seed: bytes) -> None:
        self.seed = seed
        self.move_number = 0
        self.draws = 0

    def begin(self, move_number: i64) -> None:
        self.move_number = move_number
        self.draws = 0

    def below(self, limit: i64) -> i64:
        digest = sha256(
            self.seed + self.move_number.to_bytes(4, "big") + self.draws.to_bytes(4, "big")
        ).digest()
        self.draws += 1
        return int.from_bytes(digest, "big") % int(limit)


def chance_from(seed: int | bytes) -> Chance:
    return HashChance(seed) if isinstance(seed, bytes) else FastChance(seed)
