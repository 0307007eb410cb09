"""Gatitos: an unofficial Exploding Kittens. `__all__` is the public API; the rest may change."""

from gatitos.engine.errors import GatitosError, IllegalMoveError, MalformedError
from gatitos.engine.game import Game
from gatitos.engine.rules import Rules
from gatitos.engine.shapes import Move, Record, View

__all__ = ["Game", "GatitosError", "IllegalMoveError", "MalformedError", "Move", "Record", "Rules", "View"]
