"""A view turned back into a core, in which whatever the seat can't see is blank."""

from functools import lru_cache
from typing import assert_never

from msgspec.json import decode, encode
from mypy_extensions import i64

from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import spec_for
from gatitos.engine.formats.notation import acting_of
from gatitos.engine.formats.shapes import Lasting, Step, View
from gatitos.engine.formats.view import STEP_KINDS
from gatitos.engine.play.refusals import PHASES
from gatitos.engine.state.agenda import GIVING, PILE, make_step, with_subject
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NUMBERS, card_number
from gatitos.engine.state.moves import NOBODY, make_play, pack


def visible_core(view: View) -> Core:
    """Rivals' hands have a size and no cards; unknown places in the pile hold NO_CARD."""
    seat = NOBODY if view["seat"] is None else view["seat"]
    sizes = [*view["hand_sizes"], view["stash_size"]]
    spec = spec_for(rules_of(view), len(sizes) - 1)
    core = Core(
        spec, view["deck_size"] + sum(sizes) + len(view["discard"]) + len(sizes) + len(view["agenda"])
    )
    for name in view["hand"]:
        core.gain(seat, NUMBERS[name])
    for other, size in enumerate(sizes):
        core.sizes[other] = size
    for name in view["discard"]:
        core.throw_away(NUMBERS[name])
    # A set position may hold more Nopes than the box, and its windows must not close early.
    core.nopes_in_game = max(int(core.nopes_in_game), (view["discard"] + view["hand"]).count("nope"))
    core.pile_size = view["deck_size"]
    for position, name in view["known"].items():
        core.place(int(position), NUMBERS[name], 1 << (seat & 15))
    core.phase = PHASES.index(view["phase"])
    core.turn = core.actor = view["turn"] or view["winner"] or 0
    core.turns_left = view["turns_left"]
    core.attacked = view["attacked"]
    core.direction = view["direction"]
    core.alive = sum([1 << other for other in view["alive"]])
    core.living = len(view["alive"])
    core.latest = _seat(view["latest"])
    core.copyable = card_number(view["copyable"])
    core.face_up_in_pile = view.get("face_up_count", int(view["face_up"]))  # a stored view may lack it
    if seat != NOBODY and not view["legal"]:
        core.passed = 1 << seat
    pending = view["pending"]
    if pending is not None:
        cards = pack([NUMBERS[name] for name in pending["cards"]])
        core.pending = make_play(cards, _seat(pending["target"]), card_number(pending["want"]))
        core.actor = pending["seat"]
        core.acting = acting_of(pending)
        core.nopes = pending["nopes"]
    for step in view["agenda"]:
        core.plan(_read_step(step, view["drawn"] if core.steps == 0 else None))
    for lasting in view["lasting"]:
        _read_lasting(core, lasting)
    return core


def rules_of(view: View) -> Rules:
    return _rules(encode(view["rules"]))


@lru_cache(maxsize=256)
def _rules(written: bytes) -> Rules:
    return Rules.from_dict(decode(written))


def _seat(seat: int | None) -> i64:
    return i64(NOBODY) if seat is None else i64(seat)


def _read_step(step: Step, drawn: str | None) -> i64:
    kind = GIVING + STEP_KINDS.index(step["kind"])
    other = i64(PILE) if kind == GIVING and step["other"] is None else _seat(step["other"])
    subject = step["subject"]
    number = subject if isinstance(subject, int) else card_number(subject or drawn)
    return with_subject(
        make_step(kind, step["seat"], card_number(step["card"]), other), number, subject is not None
    )


def _read_lasting(core: Core, lasting: Lasting) -> None:
    seat = lasting["seat"]
    match lasting["kind"]:
        case "marked":
            core.mark(seat, NUMBERS[lasting["card"]])
        case "front":
            core.front[seat] = NUMBERS[lasting["card"]]
        case "blind":
            core.blind |= 1 << seat
        case "claimed":
            core.claimer[seat] = lasting["by"]
        case "crowned":
            core.crowned = seat
        case "foreseeing":
            core.foreseeing |= 1 << seat
        case unknown:
            assert_never(unknown)
