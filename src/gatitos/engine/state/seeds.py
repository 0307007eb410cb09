"""The seed of a served game: the server's secret, promised by its hash, mixed with what the players add."""

from collections.abc import Sequence
from hashlib import sha256


def commitment(secret: bytes) -> str:
    return sha256(secret).hexdigest()


def disclosure(secret: bytes, entropy: Sequence[str], method: int) -> dict[str, object]:
    """A finished record's `fairness`."""
    revealed = {"commitment": commitment(secret), "secret": secret.hex(), "entropy": list(entropy)}
    return {**revealed, **({"method": method} if method > 1 else {})}


def game_seed(secret: bytes, entropy: Sequence[str]) -> bytes:
    """`entropy` holds each seat's hex digits, or "" for a seat that added none."""
    return sha256(secret + ",".join(entropy).encode("ascii")).digest()
