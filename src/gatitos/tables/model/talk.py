"""What a player may say. It is passed on, and never stored or logged."""

from typing import get_args

from gatitos.engine.errors import GatitosError, MalformedError
from gatitos.engine.reading import is_printable, read_number
from gatitos.protocol.fields import MAX_TEXT, Phrase
from gatitos.protocol.frames import TalkFrame
from gatitos.protocol.requests import Saying
from gatitos.tables.model.playing import own_seat
from gatitos.tables.model.table import Table
from gatitos.tables.names import look_of
from gatitos.tables.state import Player


def allows_free_text(table: Table) -> bool:
    """Never where strangers may sit."""
    return table.state.settings.chat and not table.state.settings.listed and table.mode.has_host


def talk_frame(table: Table, player: Player, saying: Saying) -> TalkFrame:
    seat, phrase, text = own_seat(table, player), saying.phrase, None
    if saying.text is not None:
        if not allows_free_text(table):
            raise GatitosError("no_free_text")
        phrase, text = None, _read_text(saying.text)
    elif phrase is None:
        raise MalformedError(
            "expected_choice", field="phrase", value="null", choices=", ".join(get_args(Phrase))
        )
    to = None if saying.to is None else read_number(saying.to, "to", len(table.state.players) - 1)
    return {"type": "talk", "seat": seat, "player": player.id, "phrase": phrase, "to": to, "text": text}


def _read_text(value: str) -> str:
    text = value.strip()
    if len(text) > MAX_TEXT or not is_printable(text) or not look_of(text):
        raise MalformedError("bad_text", limit=MAX_TEXT)
    return text
