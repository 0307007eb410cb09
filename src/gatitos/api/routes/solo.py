"""Games for one person: practice from a record, the ladder and the daily puzzle."""

from gatitos.api.calls import Call, at_table
from gatitos.api.routes.tables import open_table
from gatitos.api.routing import Caller, Encoded, Routes
from gatitos.engine.errors import GatitosError
from gatitos.engine.referee import Referee
from gatitos.protocol.decoding import read_body
from gatitos.protocol.requests import NewPractice, NewSolo
from gatitos.protocol.tables import Ladder, Seating, TimelyPuzzleStanding
from gatitos.solo.ladder import describe_ladder
from gatitos.solo.puzzles import standing
from gatitos.tables.keys import key_of, new_token
from gatitos.tables.model.solo_tables import solo_table
from gatitos.tables.modes import ladder, practice, puzzle
from gatitos.tables.modes.mode import SoloStart

routes = Routes()


async def _open(caller: Caller, start: SoloStart) -> Seating:
    resources, token = caller.app.resources, new_token()
    table = await resources.in_steps(solo_table(start, key_of(token), resources.clock.now), caller.address())
    return await open_table(caller, table, token)


@routes.on("POST", "/api/practice", 201)
async def practise(caller: Caller, body: Encoded[NewPractice]) -> Seating:
    """A table that plays on from where a record stops, with bots in the other seats."""
    caller.app.rates.new_tables.spend(caller.address())
    return await _open(caller, await caller.app.read(caller.address(), _read_practice, body.data))


def _read_practice(body: bytes) -> SoloStart:
    return practice.start_of(read_body(body, NewPractice))


@routes.on("GET", "/api/ladder")
async def show_ladder(caller: Caller) -> Ladder:
    """The rungs, easiest first."""
    return {"rungs": describe_ladder()}


@routes.on("POST", "/api/solo", 201)
async def play_solo(caller: Caller, body: NewSolo) -> Seating:
    """A table that is already playing a rung of the ladder, or a day's puzzle."""
    caller.app.rates.new_tables.check(caller.address())
    start = ladder.start_of(body) if body.day is None else puzzle.start_of(body)
    caller.app.rates.new_tables.spend(caller.address())
    return await _open(caller, start)


@routes.on("GET", "/api/tables/{code}/puzzle")
async def show_puzzle(caller: Caller, code: str) -> TimelyPuzzleStanding:
    """Every card of a puzzle, whether its win can still be forced, and if not how it is lost."""

    def position(call: Call) -> tuple[int, Referee]:
        call.player()
        if not call.table.mode.shows_every_card or call.table.referee is None:
            raise GatitosError("not_a_puzzle")
        return call.table.seq, call.table.referee.copy()

    seq, referee = await at_table(caller, code, position)
    await caller.app.resources.work_queue.turn((caller.address(), "steps"))
    return {"seq": seq, **standing(referee)}
