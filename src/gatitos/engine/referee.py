"""One game, a checked and recorded step at a time. It never closes a window unasked."""

from collections.abc import Mapping
from copy import deepcopy
from functools import partial
from typing import Any, Final, cast

from mypy_extensions import i64

from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import LATEST_METHOD, dealable_spec
from gatitos.engine.effects.card import NEW_PILE_KITTENS_UP, NO_LUCK, STASH_CARD, STOLEN_CARD
from gatitos.engine.errors import IllegalMoveError
from gatitos.engine.formats.even_deal import EvenDeal
from gatitos.engine.formats.journal import Journal
from gatitos.engine.formats.notation import (
    CHANCE_KEYS,
    MAX_CARDS,
    read_move,
    read_verb,
    refuse_stray_keys,
    shared_move,
    write_move,
)
from gatitos.engine.formats.position import read_start, write_start
from gatitos.engine.formats.shapes import Move, Record, Start, View
from gatitos.engine.formats.view import add_secrets, build_view, public_view, written_moves
from gatitos.engine.formats.visible import rules_of, visible_core
from gatitos.engine.play import flow
from gatitos.engine.play.conditions import may_act, must_resolve, next_to_act
from gatitos.engine.play.deal import deal
from gatitos.engine.play.legal import MoveList, list_legal
from gatitos.engine.play.luck import kittens_last, luck_needed, orders_pile, pick_card, pick_pile, tickets
from gatitos.engine.play.refusals import check_move, check_phase
from gatitos.engine.reading import read_cards, read_object
from gatitos.engine.risk.risks import Risks, is_countable
from gatitos.engine.state.agenda import CHANCE, OVER, TURN, WINDOW
from gatitos.engine.state.chance import Chance, FastChance
from gatitos.engine.state.core import Core
from gatitos.engine.state.kinds import NAMES, NO_CARD, card_names, kinds_with, read_card
from gatitos.engine.state.moves import NOBODY, PASS
from gatitos.engine.state.traits import DIGS, DRAWS_BOTTOM

RECORD_FORMAT: Final = 1
_DRAW_FROM_BELOW: Final[i64] = kinds_with(DRAWS_BOTTOM) | kinds_with(DIGS)

_PLAIN_RESOLVE: Final[Move] = {"do": "resolve"}
_NO_START: Final[Start] = {"hands": [], "deck": [], "turn": 0}


def dealt_referee(rules: Rules, players: list[str], chance: Chance, method: int = LATEST_METHOD) -> "Referee":
    spec = dealable_spec(rules, len(players), method)
    core = Core(spec, spec.size)
    core.observer = Journal()
    deal(core, chance)
    return Referee(rules, players, write_start(core, []), core)


def dealt_start(rules: Rules, players: int, chance: Chance, method: int = LATEST_METHOD) -> Start:
    return dealt_referee(rules, [""] * players, chance, method).start


def chance_key(luck: int) -> str:
    """The key under which a record writes this outcome."""
    if luck == NO_LUCK:
        return ""
    return "deck" if orders_pile(luck) else "stolen" if luck in (STOLEN_CARD, STASH_CARD) else "card"


def referee_for(view: View, chance: Chance) -> "Referee":
    """Of a game that fits the view. It has no start."""
    visible = visible_core(view)
    core, journal = visible.copy(), Journal()
    EvenDeal(view, visible, FastChance(chance.below(1 << 30) << 30 | chance.below(1 << 30))).deal(core)
    journal.discard = view["discard"][::-1]
    core.observer = journal
    referee = Referee(rules_of(view), [f"player_{seat}" for seat in range(core.players)], _NO_START, core)
    referee.risks = Risks(core.copy().copy, {NOBODY if view["seat"] is None else view["seat"]: view["risk"]})
    return referee


def _opening(rules: Rules, players: int, start: Start) -> Core:
    return read_start(rules, players, start, Journal())


class Referee:
    def __init__(self, rules: Rules, players: list[str], start: object, core: Core | None = None) -> None:
        """A `core` that is given, with a journal as its observer, has already begun from `start`."""
        self.rules = rules
        self.players = players
        self.core: Core = core or read_start(rules, len(players), start, Journal())
        self.journal = cast(Journal, self.core.observer)
        self.start = cast(Start, start) if core else write_start(self.core, self.journal.discard)
        self.moves: list[Move] = []  # to read only; `record` gives copies
        self.risks = Risks(partial(_opening, rules, len(players), self.start), None, is_countable(self.core))

    def copy(self) -> "Referee":
        core = self.core.copy()
        core.observer = self.journal.copy()
        twin = Referee(self.rules, self.players, self.start, core)
        twin.moves = self.moves.copy()
        twin.risks = self.risks.copy()
        return twin

    @property
    def over(self) -> bool:
        return self.core.phase == OVER

    @property
    def winner(self) -> int | None:
        return int(self.core.winner()) if self.over else None

    @property
    def in_window(self) -> bool:
        return self.core.phase == WINDOW

    @property
    def must_resolve(self) -> bool:
        """Whether no player can move before a `resolve`, or none could change anything."""
        return must_resolve(self.core)

    @property
    def event_count(self) -> int:
        return len(self.journal.entries)

    def waiting(self) -> list[int]:
        """The seats that have a legal move, in the order of play. It shows who holds a now card."""
        core = self.core
        first = seat = next_to_act(core)
        if first == core.turn and core.phase == TURN:
            return [first]
        seats: list[int] = []
        while seat != NOBODY and (not seats or seat != first):
            if may_act(core, seat):
                seats.append(seat)
            seat = core.seat_after(seat)
        return seats

    def awaited(self) -> list[int]:
        """As `waiting`, less those whom nobody waits for."""
        return [int(self.core.turn)] if self.core.phase == TURN else self.waiting()

    def seat_number(self, seat: int | None) -> i64:
        if seat is None:
            return NOBODY
        if not 0 <= seat < len(self.players):
            raise IllegalMoveError("no_such_seat", seat=seat)
        return seat

    def view(self, seat: int | None, events_since: int = 0) -> View:
        return build_view(self.core, self.journal, self.seat_number(seat), events_since, self.risk(seat))

    def risk(self, seat: int | None, position: int = 0) -> float:
        """The chance that the card at this place in the pile is a kitten, as the seat sees it."""
        return self.risks.at(self.core, self.journal, self.seat_number(seat), position)

    def suspense(self) -> list[float]:
        """A spectator's risk for the top card, then the second and the bottom one if they can be drawn."""
        top = self.risk(None)
        if self.core.spec.kinds & _DRAW_FROM_BELOW == 0:
            return [top]
        return [top, self.risk(None, 1), self.risk(None, max(self.core.pile_size - 1, 0))]

    def shared_views(self, seats: list[int | None], events_since: list[int]) -> list[View]:
        """Quick, and only to be read: what all see is built once."""
        public = public_view(self.core, self.journal)
        views, found = [], MoveList()
        for index, seat in enumerate(seats):
            number = self.seat_number(seat)
            legal: list[Move] = []
            if number != NOBODY and may_act(self.core, number):
                list_legal(self.core, number, found)
                legal = [shared_move(number, found.moves[place]) for place in range(found.count)]
            view = public.copy()
            add_secrets(view, self.core, number, self.risk(seat), legal)
            view["events"] = [entry.shared(number) for entry in self.journal.entries[events_since[index] :]]
            views.append(view)
        return views

    def legal(self, seat: int | None) -> list[Move]:
        return [] if seat is None else written_moves(self.core, self.seat_number(seat))

    def make(self, move: object) -> None:
        """Makes a player's move."""
        self._make(move, True)

    def check(self, move: object) -> Move:
        """Refuses a player's move, or returns it as a record would hold it. Changes nothing."""
        return write_move(*self._read(move, True))

    def _read(self, move: object, refuses_stray_keys: bool) -> tuple[i64, i64]:
        seat, packed = read_move(move)
        check_move(self.core, seat, packed)
        if refuses_stray_keys:
            refuse_stray_keys(read_object(move, "move"), shared_move(seat, packed))
        return seat, packed

    def _make(self, move: object, refuses_stray_keys: bool) -> None:
        seat, packed = self._read(move, refuses_stray_keys)
        self._step(seat, packed)

    def make_packed(self, seat: i64, packed: i64) -> None:
        check_move(self.core, seat, packed)
        self._step(seat, packed)

    def _step(self, seat: i64, packed: i64) -> None:
        flow.step(self.core, seat, packed)
        if packed != PASS:
            self.moves.append(shared_move(seat, packed))

    def luck_needed(self) -> int:
        """By a `resolve`, which is refused where there is nothing to resolve."""
        if self.core.phase != CHANCE:
            check_phase(self.core, WINDOW)
        return luck_needed(self.core)

    def roll(self, chance: Chance) -> Move:
        """The next `resolve`, with chance written out. Changes nothing in the game."""
        luck = self.luck_needed()
        if luck == NO_LUCK:
            return {"do": "resolve"}
        chance.begin(len(self.moves) + 1)
        if orders_pile(luck):
            return {"do": "resolve", "deck": card_names(pick_pile(self.core, luck, chance))}
        return cast(Move, {"do": "resolve", chance_key(luck): NAMES[pick_card(self.core, luck, chance)]})

    def resolve(self, chance: Chance) -> None:
        """Closes the window or lets chance act, and goes on until a player can move."""
        self._resolve_by(chance)
        self.settle(chance)

    def settle(self, chance: Chance) -> None:
        while must_resolve(self.core):
            self._resolve_by(chance)

    def _resolve_by(self, chance: Chance) -> None:
        if self.luck_needed() == NO_LUCK:
            flow.resolve(self.core, NO_LUCK, NO_CARD)
            self.moves.append(_PLAIN_RESOLVE)
        else:
            self._resolve(self.roll(chance))

    def apply(self, move: object, chance: Chance) -> None:
        self.make(move)
        self.settle(chance)

    def advance(self, move: object) -> None:
        """Makes a record's move: a player's, or a `resolve`."""
        if read_verb(move) == "resolve":
            self._resolve(read_object(move, "move"))
        else:
            self._make(move, self.core.spec.refuses_stray_keys)

    def _resolve(self, fields: Mapping[str, object]) -> None:
        core = self.core
        luck = self.luck_needed()
        key = chance_key(luck)
        for field in CHANCE_KEYS:
            is_checked = field != "card" or key == field or core.spec.refuses_stray_keys
            if is_checked and (field == key) != (fields.get(field) is not None):
                raise IllegalMoveError("chance_missing" if field == key else "chance_not_needed", field=field)
        if core.spec.refuses_stray_keys:
            refuse_stray_keys(fields, {key: True})
        move = _PLAIN_RESOLVE
        picked = NO_CARD
        if orders_pile(luck):
            move = {"do": "resolve", "deck": card_names(self._order_pile(fields[key], luck))}
        elif luck != NO_LUCK:
            picked = read_card(fields[key])
            if tickets(core, luck, picked) == 0:
                raise IllegalMoveError(
                    "stolen_not_held" if key == "stolen" else "cannot_be_picked", card=NAMES[picked]
                )
            move = cast(Move, {"do": "resolve", key: NAMES[picked]})
        flow.resolve(core, luck, picked)
        self.moves.append(move)

    def _order_pile(self, listed: object, luck: int) -> list[int]:
        core = self.core
        pile = read_cards(listed, "deck", max(len(core.pile), MAX_CARDS))
        if sorted(pile) != sorted(core.top_cards(core.pile_size)):
            raise IllegalMoveError("not_the_same_pile")
        if luck == NEW_PILE_KITTENS_UP and kittens_last(pile[::-1]) != pile[::-1]:
            raise IllegalMoveError("kittens_not_on_top")
        for position, card in enumerate(pile):
            core.place(position, card, 0)
        return pile

    def record(self) -> Record:
        record = self.shared_record()
        return record | {"start": deepcopy(self.start), "moves": [deepcopy(move) for move in self.moves]}

    def shared_record(self) -> Record:
        """Quick, and only to be read."""
        return {
            "format": RECORD_FORMAT,
            "rules": self.rules.to_dict(),
            "players": list(self.players),
            "start": self.start,
            "moves": self.moves,
        }

    def state(self) -> dict[str, Any]:
        """Everything, hidden cards included: for records, never for a game with people at it."""
        view = public_view(self.core, self.journal)
        cards = write_start(self.core, [])
        return {
            "phase": view["phase"],
            "turn": view["turn"],
            "turns_left": view["turns_left"],
            "alive": view["alive"],
            "winner": view["winner"],
            "hands": cards["hands"],
            "deck": cards["deck"],
            "discard": view["discard"],
            **({"stash": cards["stash"]} if "stash" in cards else {}),
        }
