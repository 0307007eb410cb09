"""The built-in bots: a seat's view in, a move out."""

from gatitos.bots.hard import LIVE_PLAYOUTS
from gatitos.bots.levels import LEVELS, Bot, make_bot
from gatitos.bots.odds import chances

__all__ = ["LEVELS", "LIVE_PLAYOUTS", "Bot", "chances", "make_bot"]
