"""Finished games: their records, replays and reviews. A game is stored here only once it has ended."""

import re

import msgspec

from gatitos.api.calls import at_table
from gatitos.api.reviews import is_current
from gatitos.api.routing import Accepted, Caller, Encoded, Routes
from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.record_file import parse_record
from gatitos.protocol.fields import GameRecord
from gatitos.protocol.games import FinishedGame, GameId, Replay, Review, ReviewProgress
from gatitos.protocol.requests import LinkQuery
from gatitos.storage.store import StoredGame
from gatitos.tables.keys import new_game_id
from gatitos.tables.model.table import to_json
from gatitos.tables.modes.practice import replay_upload

_KEPT_FIELDS = ("fairness", "unchosen", "forfeits", "passed_to")

routes = Routes()


async def _find(caller: Caller, game_id: str | None, refusal: str = "unknown_game") -> StoredGame:
    store = caller.app.resources.store
    game = await store.load_game(game_id) if game_id and re.fullmatch("[0-9a-f]+", game_id) else None
    if game is None:
        raise GatitosError(refusal)
    return game


def _checked(stored: str) -> msgspec.Raw:
    """It isn't taken apart, since it is only passed on."""
    try:
        return msgspec.json.decode(stored, type=msgspec.Raw)
    except msgspec.DecodeError:
        raise GatitosError("game_damaged") from None


@routes.on("GET", "/api/tables/{code}/record")
async def last_record(caller: Caller, code: str) -> Encoded[GameRecord]:
    """The record of the table's last finished game."""
    _, game_id = await at_table(caller, code, lambda call: (call.viewer(), call.table.state.last_game))
    return Encoded(bytes(_checked((await _find(caller, game_id, "no_finished_game")).record)))


@routes.on("POST", "/api/games", 201)
async def upload_game(caller: Caller, body: Encoded[GameRecord]) -> GameId:
    """Takes a record file, as it was saved."""
    app = caller.app
    app.rates.new_tables.spend(caller.address())
    record = await app.read(caller.address(), _read_upload, body.data)
    game = StoredGame(new_game_id(), record, None, app.resources.clock.now())
    await app.resources.store.save_game(game)
    return {"id": game.id}


def _read_upload(data: bytes) -> str:
    fields = parse_record(data)
    kept: dict[str, object] = {key: fields[key] for key in _KEPT_FIELDS if key in fields}
    return to_json(dict(replay_upload(fields).shared_record()) | kept)


@routes.on("GET", "/api/games/{id}")
async def show_game(caller: Caller, id: str, query: LinkQuery) -> Encoded[FinishedGame]:
    """A finished game, with its link and who sat at it."""
    game = await _find(caller, id)
    retention, now = caller.app.hall.retention, caller.app.resources.clock.now()
    shown = {
        "id": game.id,
        "link": caller.link(f"/g/{game.id}", query.address),
        "record": _checked(game.record),
        "expires": None if retention is None else int(retention.kept_until(game.saved_at, now)),
        "seats": None if game.seats is None else _checked(game.seats),
    }
    return Encoded(msgspec.json.encode(shown))


@routes.on("GET", "/api/games/{id}/replay")
async def show_replay(caller: Caller, id: str) -> Encoded[Replay]:
    """The game step by step."""
    game = await _find(caller, id)
    return Encoded(
        await caller.app.replays.of(game.id, bytes(_checked(game.record)), caller.address()), bulky=True
    )


@routes.on("GET", "/api/games/{id}/review")
async def show_review(caller: Caller, id: str) -> Encoded[Review] | Accepted[ReviewProgress]:
    """The review, or how far it has got, from 0 to 1."""
    reviews = caller.app.reviews
    if id not in reviews.queue:  # those who wait ask often, and needn't trouble the store
        game = await _find(caller, id)
        if game.review is not None and is_current(game.review):
            return Encoded(bytes(_checked(game.review)))
    return Accepted({"progress": reviews.progress(id, caller.address())})
