"""A link as a QR code, for a page or a terminal."""

from functools import lru_cache
from io import StringIO
from itertools import groupby

from gatitos.protocol.tables import QrDrawing

MARGIN = 4


@lru_cache(maxsize=256)
def qr_drawing(link: str) -> QrDrawing:
    """SVG path data, a rectangle for each run of dark modules."""
    import segno  # the static site has none

    matrix = segno.make_qr(link, error="m").matrix
    runs = []
    for y, row in enumerate(matrix, MARGIN):
        x = MARGIN
        for dark, modules in groupby(row):
            width = len(list(modules))
            if dark:
                runs.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return {"size": len(matrix) + 2 * MARGIN, "path": "".join(runs)}


def qr_text(link: str) -> str:
    """Light modules are drawn as blocks, so it wants light text on a dark ground."""
    import segno

    text = StringIO()
    segno.make_qr(link).terminal(text, border=2, compact=True)
    return text.getvalue()
