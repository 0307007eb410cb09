"""What a finished record says: the game step by step, its turning points, and whether it was fair."""

from gatitos.review.analysis import review_game
from gatitos.review.steps import build_replay

__all__ = ["build_replay", "review_game"]
