"""Questions. Each waits on the agenda, in the order asked; `asker` is the card whose effect it is."""

from mypy_extensions import i64

from gatitos.engine.effects.card import Play
from gatitos.engine.state.agenda import (
    ALTERING,
    DECIDING,
    FINISHING,
    GIVING,
    INSERTING,
    MIXING,
    PICKING,
    make_step,
    with_subject,
)
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NO_CARD
from gatitos.engine.state.moves import NOBODY


def ask_for_card(core: Core, asker: Play, giver: i64, to: i64) -> None:
    """`to` is a seat or PILE. An empty hand is passed over."""
    core.plan(make_step(GIVING, giver, asker.number, to))


def ask_round_for_cards(core: Core, asker: Play, first: i64, givers: i64, to: i64) -> None:
    seat = first
    for _ in range(core.players):
        if givers >> seat & 1:
            ask_for_card(core, asker, seat, to)
        seat = core.seat_after(seat)


def ask_for_position(core: Core, asker: Play, seat: i64, card: i64, in_sight: bool = False) -> None:
    """The card, which is out of the pile, goes back there. NO_CARD asks nothing."""
    if card:
        core.plan(with_subject(make_step(INSERTING, seat, asker.number, NOBODY), card, in_sight))


def ask_for_order(core: Core, asker: Play, seat: i64, depth: i64) -> None:
    count = min(depth, core.pile_size)
    core.plan(with_subject(make_step(ALTERING, seat, asker.number, NOBODY), count, in_sight=True))


def ask_yes_or_no(core: Core, asker: Play, seat: i64, may_say_no: bool) -> None:
    """Everyone sees whether no is allowed, so that must follow from public facts."""
    core.plan(with_subject(make_step(DECIDING, seat, asker.number, NOBODY), i64(may_say_no), in_sight=True))


def ask_for_seat(
    core: Core, asker: Play, seat: i64, living: bool, card_in_the_air: i64, in_sight: bool = False
) -> None:
    """A living rival, or a dead player."""
    core.plan(with_subject(make_step(PICKING, seat, asker.number, i64(living)), card_in_the_air, in_sight))


def shuffle_later(core: Core, asker: Play, seat: i64) -> None:
    core.plan(make_step(MIXING, seat, asker.number, NOBODY))


def finish_later(core: Core, asker: Play, seat: i64, secret: i64 = NO_CARD) -> None:
    """The card's `finish` is given the secret, and no view shows it meanwhile."""
    core.plan(with_subject(make_step(FINISHING, seat, asker.number, NOBODY), secret))
