"""A seat's view, built up from nothing: what all see, and then what that seat may see."""

from typing import Final, cast

from mypy_extensions import i64

from gatitos.engine.cards.catalogue import CARDS
from gatitos.engine.formats.journal import Journal
from gatitos.engine.formats.notation import describe_play, write_move
from gatitos.engine.formats.shapes import (
    AnyOf,
    Lasting,
    Move,
    Pending,
    Phase,
    Question,
    QuestionKind,
    Step,
    StepKind,
    View,
)
from gatitos.engine.play.legal import MoveList, list_legal, playable_kinds
from gatitos.engine.play.outlook import drawers, victim
from gatitos.engine.play.refusals import PHASES
from gatitos.engine.state.agenda import (
    CHANCE,
    DECIDING,
    GIVING,
    INSERTING,
    OVER,
    PICKING,
    PILE,
    TURN,
    WINDOW,
    is_secret,
    step_card,
    step_kind,
    step_other,
    step_seat,
    step_subject,
)
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NAMES, NO_CARD, card_names, members
from gatitos.engine.state.moves import NOBODY
from gatitos.engine.state.odds import card_in_the_air

QUESTION_KINDS: Final[list[QuestionKind]] = ["chance", "card", "position", "order", "yes_no", "seat"]
STEP_KINDS: Final[list[StepKind]] = [
    "card",
    "position",
    "order",
    "yes_no",
    "seat",
    "shuffle",
    "blind",
    "end_turn",
    "finish",
]


def build_view(core: Core, journal: Journal, seat: i64, events_since: int, risk: float) -> View:
    """NOBODY is a spectator."""
    view = public_view(core, journal)
    add_secrets(view, core, seat, risk, [] if seat == NOBODY else written_moves(core, seat))
    view["events"] = journal.seen_by(seat, events_since)
    return view


def public_view(core: Core, journal: Journal) -> View:
    """With blanks where seats differ."""
    over = core.phase == OVER
    return {
        "seat": None,
        "rules": core.spec.rules_json(),
        "phase": cast(Phase, PHASES[core.phase]),
        "turn": None if over else int(core.turn),
        "turns_left": core.turns_left,
        "attacked": core.attacked,
        "direction": core.direction,
        "alive": members(core.alive),
        "winner": int(core.winner()) if over else None,
        "hand": [],
        "hand_sizes": [core.sizes[other] for other in range(core.players)],
        "deck_size": core.pile_size,
        "discard": journal.discard[::-1],
        "known": {},
        "risk": 0.0,
        "pending": _pending(core) if core.phase == WINDOW or core.phase == GIVING else None,
        "drawn": None,
        "legal": [],
        "events": [],
        "latest": int(core.latest) if core.phase == WINDOW else None,
        "question": _question(core) if core.steps else None,
        "agenda": [_step(core.agenda[index]) for index in range(core.steps - 1, -1, -1)],
        "lasting": _lasting(core),
        "stash_size": core.sizes[core.stash],
        "copyable": NAMES[core.copyable] or None,
        "face_up": core.face_up_in_pile > 0,
        "face_up_count": core.face_up_in_pile,
        "any_of": None,
        "victim": _victim(core) if core.phase == WINDOW else None,
        "drawers": drawers(core) if core.phase == INSERTING else None,
    }


def add_secrets(view: View, core: Core, seat: i64, risk: float, legal: list[Move]) -> None:
    view["known"] = _known(core, seat)
    view["risk"] = risk
    if core.steps:
        view["drawn"] = NAMES[_drawn(core, seat)] or None
    if seat != NOBODY:
        view["seat"] = seat
        view["hand"] = card_names(core.hand(seat))
        view["legal"] = legal
        if core.spec.five_different and len(legal) > 1 and len(legal[-1].get("cards", ())) == 5:
            view["any_of"] = _any_of(core, seat) if core.phase == TURN else None


def written_moves(core: Core, seat: i64) -> list[Move]:
    found = MoveList()
    list_legal(core, seat, found)
    return [write_move(seat, found.moves[index]) for index in range(found.count)]


def _known(core: Core, seat: i64) -> dict[str, str]:
    known = {}
    for position in range(core.pile_size):
        card = core.known_at(seat, position)
        if card != NO_CARD:
            known[str(position)] = NAMES[card]
    return known


def _drawn(core: Core, seat: i64) -> i64:
    asked = core.next_step()
    if core.phase == DECIDING and seat == step_seat(asked) and CARDS[step_card(asked)].depth:
        return core.known_at(seat, 0)
    return card_in_the_air(asked, seat)


def _pending(core: Core) -> Pending:
    return cast(
        Pending, {"seat": core.actor, **describe_play(core.pending, core.acting), "nopes": core.nopes}
    )


def _victim(core: Core) -> int | None:
    seat = victim(core)
    return None if seat == NOBODY else int(seat)


def _question(core: Core) -> Question:
    asked = core.next_step()
    goes_to_seat = step_kind(asked) == GIVING and step_other(asked) != PILE
    return {
        "seat": step_seat(asked),
        "kind": QUESTION_KINDS[core.phase - CHANCE],
        "card": NAMES[step_card(asked)] or None,
        "to": int(step_other(asked)) if goes_to_seat else None,
    }


def _step(step: i64) -> Step:
    kind, other = step_kind(step), step_other(step)
    subject: int | str | None = None
    if not is_secret(step):
        subject = (
            NAMES[step_subject(step)] or None if kind in (INSERTING, PICKING) else int(step_subject(step))
        )
    return {
        "kind": STEP_KINDS[kind - GIVING],
        "seat": step_seat(step),
        "card": NAMES[step_card(step)] or None,
        "other": None if other in (NOBODY, PILE) else int(other),
        "subject": subject,
    }


def _lasting(core: Core) -> list[Lasting]:
    lasting: list[Lasting] = []
    for seat in range(core.players):
        if core.marks:
            for card in core.marked(seat):
                lasting.append({"seat": seat, "kind": "marked", "card": NAMES[card]})
        if core.front[seat] != NO_CARD:
            lasting.append({"seat": seat, "kind": "front", "card": NAMES[core.front[seat]]})
        if core.is_blind(seat):
            lasting.append({"seat": seat, "kind": "blind"})
        if core.claimer[seat] != NOBODY:
            lasting.append({"seat": seat, "kind": "claimed", "by": core.claimer[seat]})
        if core.crowned == seat:
            lasting.append({"seat": seat, "kind": "crowned"})
        if core.foreseeing >> seat & 1:
            lasting.append({"seat": seat, "kind": "foreseeing"})
    return lasting


def _any_of(core: Core, seat: i64) -> AnyOf:
    held, discarded = playable_kinds(core.kinds[seat]), playable_kinds(core.discarded)
    wants = {
        NAMES[card]: [] if discarded >> card & 1 else [NAMES[card]] for card in members(held | discarded)
    }
    return {"size": 5, "cards": card_names(members(held)), "wants": wants}
