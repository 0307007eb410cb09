"""A bot in a seat at a served table, as any other client: it plays game after game until it is stopped."""

import asyncio
import secrets
import time
from contextlib import aclosing, suppress
from typing import Any

from gatitos.arena.outside import illegal
from gatitos.arena.seated import SeatedBot
from gatitos.engine.errors import GatitosError
from gatitos.locales.printable import shown_name
from gatitos.locales.words import Words
from gatitos.tables.model.deadlines import WINDOW_SHARE
from gatitos.terminal.connection import Connection

# In a window a bot with no Nope would answer at once, and so show it.
LEAST_WINDOW_SECONDS = 0.3
# The game moved on, or stopped, while the bot thought. Its next frame will say what is owed.
_OVERTAKEN = (
    *("stale", "paused", "no_window", "game_over", "not_started", "not_seated"),
    *("server_unreachable", "storage_unavailable", "table_reloading", "server_stopping", "too_fast"),
)


def cause_of(error: GatitosError) -> str:
    return str(error.details.get("cause", error.code))


class BotSeat:
    def __init__(self, bot: SeatedBot, connection: Connection, words: Words, told: set[str]) -> None:
        """`told` holds the games whose result has been printed, by this seat or another."""
        self.table: dict[str, Any] = {}
        self._bot = bot
        self._connection = connection
        self._words = words
        self._told = told
        self._news = asyncio.Event()
        self._heard_at = 0.0
        self._game = None

    async def play(self) -> None:
        """Returns when the bot is removed. However else it ends, the seat is given up."""
        tasks = [asyncio.create_task(work) for work in (self._listen(), self._act())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        except GatitosError as error:
            if cause_of(error) != "bad_token":
                raise
            print(self._words.say("bot.removed"), flush=True)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            with suppress(GatitosError):
                await self._leave()

    async def _listen(self) -> None:
        async with aclosing(self._connection.frames()) as frames:
            async for frame in frames:
                if frame["type"] == "table":
                    self.table = frame["table"]
                elif frame["type"] == "view" and self.table.get("view"):
                    events = self.table["view"]["events"][: frame["first_event"]] + frame["view"]["events"]
                    view = frame["view"] | {"events": events}
                    self.table = self.table | {"seq": frame["seq"], "clock": frame["clock"], "view": view}
                else:
                    continue
                self._heard_at = time.monotonic()
                self._news.set()

    async def _act(self) -> None:
        answered = None
        while await self._news.wait():
            self._news.clear()
            table = self.table
            if table["you"] is None:
                continue
            try:
                if table["status"] == "over":
                    await self._after_a_game(table)
                elif table["players"][table["you"]]["stand_in"]:
                    await self._connection.request("POST", "/return")
                elif (
                    table["view"]
                    and table["view"]["legal"]
                    and not table["paused"]
                    and table["seq"] != answered
                ):
                    await self._move(table)
                    answered = table["seq"]
            except GatitosError as error:
                if cause_of(error) not in _OVERTAKEN:
                    raise
                if cause_of(error) not in ("stale", "paused"):
                    asyncio.get_running_loop().call_later(1, self._news.set)

    async def _move(self, table: dict[str, Any]) -> None:
        if table["game"] != self._game:
            self._game = table["game"]
            self._bot.begin_game(secrets.randbits(56))
        due = self._heard_at + _pause(table)
        try:
            move = await asyncio.to_thread(self._bot.choose, table["view"], secrets.randbits(56))
        except asyncio.CancelledError:
            self._bot.stop_thinking()  # or its thread would keep us from ending
            raise
        while self.table["seq"] == table["seq"] and (left := due - time.monotonic()) > 0:
            await asyncio.sleep(min(left, 0.05))
        try:
            await self._connection.request("POST", "/moves", {"seq": table["seq"], "move": move})
        except GatitosError as error:
            if move in table["view"]["legal"] or cause_of(error) in (*_OVERTAKEN, "bad_token"):
                raise
            raise self._bot.failure(illegal(move), error) from None

    async def _after_a_game(self, table: dict[str, Any]) -> None:
        """It agrees to another game, but is never the first to call for one."""
        players = table["players"]
        if table["game"] not in self._told:
            self._told.add(table["game"])
            for winner in (player for player in players if player.get("won")):
                print(self._words.say("event.win", name=shown_name(winner["name"])), flush=True)
        if any(player["ready"] for player in players) and not players[table["you"]]["ready"]:
            with suppress(GatitosError):  # it has begun, or too few are left
                await self._connection.request("POST", "/next")

    async def _leave(self) -> None:
        table = await self._connection.request("GET")
        if table["you"] is None:
            await self._connection.request("DELETE", "/queue")
        else:
            name = table["players"][table["you"]]["name"]
            await self._connection.request("DELETE", f"/seats/{table['you']}", {"name": name})


def _pause(table: dict[str, Any]) -> float:
    """As long as the table's own bots take, so that people can follow."""
    clock, seconds = table["clock"] or {}, table["bot_seconds"]
    if table["view"]["phase"] == "nope":
        seconds = max(seconds * WINDOW_SHARE, LEAST_WINDOW_SECONDS)
    return float(clock.get("starts_in", 0) + min(seconds, clock.get("left", 2 * seconds) / 2))
