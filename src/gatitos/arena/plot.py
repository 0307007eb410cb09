"""Ratings as an SVG picture: a dot for each bot, on the bar of its interval."""

import math
from collections.abc import Sequence
from html import escape

from gatitos.arena.ratings import Rating

_MARGIN = 24
_TOP = 84
_ROW = 40
_AXIS_WIDTH = 520
_FIGURES_WIDTH = 170
_LETTER_WIDTH = 9
_LONGEST_NAME = 40
_STYLE = """
text { font: 15px system-ui, sans-serif; fill: #2b2233 }
.title { font-size: 20px; font-weight: 700 }
.note { font-size: 13px; fill: #675c70 }
.grid { stroke: #e6e0ea }
.interval { stroke: #f2a477; stroke-width: 8; stroke-linecap: round }
circle { fill: #b8400b }
"""


def plot_ratings(ranking: Sequence[tuple[str, Rating]], title: str, note: str) -> str:
    names = [_shorten(name) for name, _ in ranking]
    left = 2 * _MARGIN + _LETTER_WIDTH * max(map(len, names))
    width = left + _AXIS_WIDTH + _FIGURES_WIDTH + _MARGIN
    bottom = _TOP + _ROW * len(ranking)
    height = bottom + 2 * _MARGIN
    ticks = _ticks(min(rating.low for _, rating in ranking), max(rating.high for _, rating in ranking))

    def x(points: float) -> str:
        return f"{left + _AXIS_WIDTH * (points - ticks[0]) / (ticks[-1] - ticks[0]):.1f}"

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img">',
        f"<title>{escape(title)}</title><style>{_STYLE}</style>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        f'<text class="title" x="{_MARGIN}" y="38">{escape(title)}</text>',
        f'<text class="note" x="{_MARGIN}" y="60">{escape(note)}</text>',
    ]
    for tick in ticks:
        parts += [
            f'<path class="grid" d="M{x(tick)} {_TOP}V{bottom}"/>',
            f'<text class="note" x="{x(tick)}" y="{bottom + 20}" text-anchor="middle">{tick}</text>',
        ]
    for row, (name, (_, rating)) in enumerate(zip(names, ranking, strict=True)):
        y = _TOP + _ROW * row + _ROW // 2
        parts += [
            f'<text x="{_MARGIN}" y="{y + 5}">{escape(name)}</text>',
            f'<path class="grid" stroke-dasharray="2 4" d="M{left} {y}h{_AXIS_WIDTH}"/>',
            f'<path class="interval" d="M{x(rating.low)} {y}H{x(rating.high)}"/>',
            f'<circle cx="{x(rating.value)}" cy="{y}" r="5"/>',
            f'<text x="{left + _AXIS_WIDTH + _MARGIN}" y="{y + 5}">{rating.value:.0f} '
            f'<tspan class="note">({rating.low:.0f} – {rating.high:.0f})</tspan></text>',
        ]
    return "\n".join([*parts, "</svg>\n"])


def _shorten(name: str) -> str:
    """Keeps the end, where paths differ."""
    return name if len(name) <= _LONGEST_NAME else "…" + name[1 - _LONGEST_NAME :]


def _ticks(low: float, high: float) -> range:
    """Up to ten round numbers that span both."""
    steps = (size * 10**power for power in range(6) for size in (1, 2, 5))
    step = next(step for step in steps if step * 7 >= high - low)
    return range(math.floor(low / step) * step, (math.floor(high / step) + 1) * step + 1, step)
