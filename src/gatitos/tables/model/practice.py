"""A table that plays on from a record, against bots: the guided game, and "play from here"."""

from collections.abc import Callable, Generator, Mapping
from typing import Any

from msgspec import Struct

from gatitos.bots import LEVELS
from gatitos.bots.names import bot_name
from gatitos.engine.decks.rules import Rules
from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.notation import read_move, write_move
from gatitos.engine.formats.shapes import Record
from gatitos.engine.reading import read_list, read_number, read_object
from gatitos.engine.record import replay
from gatitos.engine.referee import Referee
from gatitos.tables.model.hosting import empty_table
from gatitos.tables.model.keys import new_game_id, new_secret
from gatitos.tables.model.names import read_name
from gatitos.tables.model.reading import read_avatar, read_choice, read_settings
from gatitos.tables.model.seating import new_player
from gatitos.tables.model.state import Round, Settings
from gatitos.tables.model.table import Table

MAX_MOVES = 2000
MAX_SCRIPT = 100


def replay_upload(record: object) -> Referee:
    """Replays a record from outside, with a tighter limit than a file's."""
    read_list(read_object(record, "record").get("moves", []), "moves", MAX_MOVES)
    return replay(record)


class Practice(Struct):
    """A request for one, checked. Checking is slow, so a server does it in another process."""

    name: str
    avatar: int | None
    seat: int
    level: str
    script: list[dict[str, Any]]
    lesson: bool
    settings: Settings
    record: Record


def read_practice(fields: Mapping[str, Any]) -> Practice:
    name, avatar = read_name(fields.get("name")), read_avatar(fields.get("avatar"))
    level = read_choice(fields.get("bot", "normal"), "bot", LEVELS)
    listed = read_list(fields.get("script", []), "script", MAX_SCRIPT)
    script = [dict(write_move(*read_move(move))) for move in listed]
    position = replay_upload(fields.get("record"))
    seat = read_number(fields.get("seat"), "seat", len(position.players) - 1)
    if position.over:
        raise GatitosError("game_over")
    if not position.core.is_alive(seat):
        raise GatitosError("player_out")
    settings, lesson = read_settings(fields, Settings()), fields.get("lesson") is True
    return Practice(name, avatar, seat, level, script, lesson, settings, position.shared_record())


def practice_table(asked: Practice, key: str, now: Callable[[], float]) -> Generator[None, None, Table]:
    """In steps."""
    record = asked.record
    table = empty_table(Rules.from_dict(record["rules"]), asked.settings, now())
    state = table.state
    host = new_player(state, asked.name, asked.avatar, key=key)
    state.host = host.id
    state.players.append(host)
    for seat, recorded_name in enumerate(record["players"]):
        if seat != asked.seat:
            state.players.append(new_player(state, _fit_name(recorded_name, seat), None, bot=asked.level))
    state.players.insert(asked.seat, state.players.pop(0))

    game = Round(new_game_id(), dict(record["start"]), new_secret(), [""] * len(state.players), practice=True)
    game.script, game.script_from, game.lesson = asked.script, len(record["moves"]), asked.lesson
    table.set_round(game, now())
    yield from table.replay_in_steps(record["moves"])
    table.since = now()
    if table.running_game().must_resolve:
        table.close_window(table.since)
    return table


def _fit_name(recorded: str, seat: int) -> str:
    """A record's names have no limits; a table's have."""
    try:
        return read_name(recorded)
    except GatitosError:
        return bot_name(seat)
