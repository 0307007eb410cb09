"""A seat's view, built up from nothing by adding what that seat may see."""

from mypy_extensions import i64

from gatitos.engine.cards import NAMES, NO_CARD, card_names
from gatitos.engine.core import GIVING, OVER, PHASES, WINDOW, Core
from gatitos.engine.journal import Journal
from gatitos.engine.legal import legal_moves
from gatitos.engine.moves import NOBODY
from gatitos.engine.notation import describe_play, write_move
from gatitos.engine.odds import kitten_risk
from gatitos.engine.shapes import View


def build_view(core: Core, journal: Journal, seat: i64, events_since: int) -> View:
    """NOBODY is a spectator."""
    seated = seat != NOBODY
    over = core.phase == OVER
    pending = None
    if core.phase in (WINDOW, GIVING):
        pending = describe_play(core.turn, core.pending)
        pending["nopes"] = core.nopes
    return {
        "seat": int(seat) if seated else None,
        "rules": core.box.rules.to_dict(),
        "phase": PHASES[core.phase],
        "turn": None if over else int(core.turn),
        "turns_left": core.turns_left,
        "attacked": core.attacked,
        "direction": core.direction,
        "alive": [other for other in range(core.players) if core.is_alive(other)],
        "winner": int(core.winner()) if over else None,
        "hand": card_names(core.hand(seat)) if seated else [],
        "hand_sizes": [core.sizes[other] for other in range(core.players)],
        "deck_size": core.pile_size,
        "discard": journal.discard[::-1],
        "known": _known(core, seat),
        "risk": int(kitten_risk(core, seat, 0) * 10000.0 + 0.5) / 10000,
        "pending": pending,
        "drawn": NAMES[core.drawn] or None,
        "legal": [write_move(seat, move) for move in legal_moves(core, seat)] if seated else [],
        "events": journal.seen_by(seat, events_since),
    }


def _known(core: Core, seat: i64) -> dict[str, str]:
    known = {}
    for position in range(core.pile_size):
        card = core.known_at(seat, position)
        if card != NO_CARD:
            known[str(position)] = NAMES[card]
    return known
