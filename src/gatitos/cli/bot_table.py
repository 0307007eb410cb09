"""What `gatitos table` does once its server is up. Its bots are clients, and the first of them hosts."""

import asyncio
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gatitos.api.config import Config
from gatitos.arena.entrants import table_name
from gatitos.arena.seated import SeatedBot
from gatitos.cli.welcome import open_browser
from gatitos.engine.errors import GatitosError
from gatitos.hosts.http.addresses import own_url
from gatitos.locales.words import Words
from gatitos.terminal.bot_seat import BotSeat
from gatitos.terminal.connection import Api, Connection, Link, http_session

LOOK_SECONDS = 0.2
OPENING_SECONDS = 4  # for the browser to show the lobby
RESULT_SECONDS = 15


@dataclass
class BotTable:
    bots: list[SeatedBot]
    settings: dict[str, Any]
    is_watched: bool
    opens_browser: bool
    words: Words
    failure: BaseException | None = None  # why it stopped the server

    def listening(self, config: Config) -> None:
        pass

    def tunnel_changed(self, config: Config, trouble: GatitosError | None) -> None:
        pass

    def ready(self, config: Config, secret: str) -> None:
        self._running = asyncio.create_task(self._run(own_url(config)))
        self._running.add_done_callback(self._stop_serving)

    def _stop_serving(self, running: asyncio.Task[None]) -> None:
        if not running.cancelled():
            failure = running.exception()
            self.failure = failure.exceptions[0] if isinstance(failure, ExceptionGroup) else failure
            signal.raise_signal(signal.SIGTERM)

    async def _run(self, server: str) -> None:
        async with http_session(self.words.language) as http, asyncio.TaskGroup() as playing:
            first, *others = (table_name(bot.entrant) for bot in self.bots)
            made = await Api(http, server).request("POST", "/tables", {"name": first, **self.settings})
            link, tokens = Link(server, made["code"]), [made["token"]]
            for name in others:
                tokens.append(
                    (await Connection(http, link).request("POST", "/seats", {"name": name}))["token"]
                )
            connections = [Connection(http, link, token) for token in tokens]
            told: set[str] = set()
            for bot, connection in zip(self.bots, connections, strict=True):
                playing.create_task(self._play(BotSeat(bot, connection, self.words, told)))
            page = f"{server}/{'tv' if self.is_watched else 't'}/{link.code}"
            print(self.words.say("bot.watch" if self.is_watched else "bot.play", url=page), flush=True)
            if self.opens_browser:
                open_browser(page)
            await self._deal(Connection(http, link), connections)

    async def _play(self, seat: BotSeat) -> None:
        """The others play on without one that fails."""
        try:
            await seat.play()
        except GatitosError as error:
            print(self.words.error(error), file=sys.stderr, flush=True)

    async def _deal(self, onlooker: Connection, connections: list[Connection]) -> None:
        """A person starts the first game by sitting down, and calls for the next ones."""
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            table = await onlooker.request("GET")
            if table["status"] == "playing":
                continue
            staying = sum(not player["left"] for player in table["players"])
            if self.is_watched:
                wait = OPENING_SECONDS if table["status"] == "lobby" else RESULT_SECONDS
                await asyncio.sleep(wait * min(1, table["bot_seconds"]))
                if staying + len(table["queue"]) < table["min_players"]:
                    raise GatitosError("too_few_bots_left")
            elif table["status"] != "lobby" or staying <= len(self.bots):
                continue
            for connection in connections:
                with suppress(GatitosError):  # it isn't the host, or has left
                    await connection.request("POST", "/start")
                    break
