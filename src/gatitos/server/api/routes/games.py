"""Finished games: their records, replays and reviews. A game is stored here only once it has ended."""

import re

import msgspec

from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.record_file import parse_record
from gatitos.server.api.bodies import MAX_UPLOAD
from gatitos.server.api.calls import at_table
from gatitos.server.api.exchange import Answer, Request, Routes, reply
from gatitos.server.api.reviews import is_current
from gatitos.storage.store import StoredGame
from gatitos.tables.model.keys import new_game_id
from gatitos.tables.model.practice import replay_upload
from gatitos.tables.model.table import to_json

_KEPT_FIELDS = ("fairness", "unchosen", "forfeits", "passed_to")

routes = Routes()


async def _find(request: Request, game_id: str | None, refusal: str) -> StoredGame:
    store = request.node.services.store
    game = await store.load_game(game_id) if game_id and re.fullmatch("[0-9a-f]+", game_id) else None
    if game is None:
        raise GatitosError(refusal)
    return game


async def _linked_game(request: Request) -> StoredGame:
    return await _find(request, request.path_parts["id"], "unknown_game")


def _parsed(stored: str) -> msgspec.Raw:
    """Checked, but not taken apart: it is only passed on."""
    try:
        return msgspec.json.decode(stored, type=msgspec.Raw)
    except msgspec.DecodeError:
        raise GatitosError("game_damaged") from None


@routes.on("GET", "/api/tables/{code}/record")
async def last_record(request: Request) -> Answer:
    _, game_id = await at_table(request, lambda call: (call.viewer(), call.table.state.last_game))
    return reply(_parsed((await _find(request, game_id, "no_finished_game")).record))


@routes.on("POST", "/api/games")
async def upload(request: Request) -> Answer:
    node, address = request.node, request.address()
    node.rates.new_tables.spend(address)
    record = await node.read(address, _read_upload, await request.read_bytes(MAX_UPLOAD))
    game = StoredGame(new_game_id(), record, None, node.services.clock.now())
    await node.services.store.save_game(game)
    return reply({"id": game.id}, 201)


def _read_upload(data: bytes) -> str:
    fields = parse_record(data)
    kept: dict[str, object] = {key: fields[key] for key in _KEPT_FIELDS if key in fields}
    return to_json(dict(replay_upload(fields).shared_record()) | kept)


@routes.on("GET", "/api/games/{id}")
async def show_game(request: Request) -> Answer:
    game = await _linked_game(request)
    retention, now = request.node.hall.retention, request.node.services.clock.now()
    expires = None if retention is None else int(retention.kept_until(game.saved_at, now))
    seats = None if game.seats is None else _parsed(game.seats)
    link = request.link(f"/g/{game.id}")
    record = _parsed(game.record)
    return reply({"id": game.id, "link": link, "record": record, "expires": expires, "seats": seats})


@routes.on("GET", "/api/games/{id}/replay")
async def show_replay(request: Request) -> Answer:
    game = await _linked_game(request)
    steps = await request.node.replays.of(game.id, bytes(_parsed(game.record)), request.address())
    return Answer(steps, bulky=True)


@routes.on("GET", "/api/games/{id}/review")
async def show_review(request: Request) -> Answer:
    reviews, game_id = request.node.reviews, request.path_parts["id"]
    if game_id not in reviews.queue:  # those who wait ask often, and needn't trouble the store
        game = await _linked_game(request)
        if game.review is not None and is_current(game.review):
            return reply(_parsed(game.review))
    return reply({"progress": reviews.progress(game_id, request.address())}, 202)
