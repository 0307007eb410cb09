"""From a link to a seat, at a table or in a tournament: the one held before, or else a new one."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp

from gatitos.engine.errors import GatitosError
from gatitos.locales.decks import deck_name
from gatitos.terminal import saves
from gatitos.terminal.connection import Api, Connection, Link, http_session
from gatitos.terminal.keyboard import open_keyboard
from gatitos.terminal.player import Leaving, Player
from gatitos.terminal.remote import RemoteTable
from gatitos.terminal.save_notices import save_or_warn
from gatitos.terminal.tournament import RemoteTournament


class Visit:
    """One run of `gatitos play` at a server."""

    def __init__(self, player: Player, name: str, name_was_given: bool) -> None:
        self.player = player
        self.screen = player.screen
        self.say = player.words.say
        self.name = name
        self.name_flag = ["--name", name] if name_was_given else []
        self.way_back: Link | None = None

    def join(self, link: Link) -> None:
        self.way_back = link
        self._run(lambda http: (self._enter if link.is_tournament else self._sit)(http, link))

    def quick_match(self, server: str) -> None:
        self._run(lambda http: self._quick_match(http, server))

    def list_tables(self, server: str) -> None:
        self._run(lambda http: self._list_tables(http, server))

    def _run(self, work: Callable[[aiohttp.ClientSession], Awaitable[None]]) -> None:
        async def in_session() -> None:
            async with http_session(self.player.words.language) as http:
                await work(http)

        with suppress(Leaving, KeyboardInterrupt):
            asyncio.run(in_session())
        if link := self.way_back:
            self.screen.say()
            self.screen.say(self.say("terminal.cup.kept" if link.is_tournament else "terminal.seat_kept"))
            self.screen.command("play", str(link), *self.name_flag)

    async def _sit(self, http: aiohttp.ClientSession, link: Link) -> None:
        connection = Connection(http, link, self._recall_token(link))
        if not await _holds_a_seat(connection):
            connection.token = None
            seat = await connection.request("POST", "/seats", {"name": self.name, "wait": True})
            connection.token = seat["token"]
        await self._play(link, connection)

    async def _quick_match(self, http: aiohttp.ClientSession, server: str) -> None:
        seat = await Api(http, server).request("POST", "/match", {"name": self.name})
        self.way_back = link = Link(server, seat["code"])
        await self._play(link, Connection(http, link, seat["token"]))

    async def _play(self, link: Link, connection: Connection) -> None:
        self._keep_token(link, connection.token)
        with open_keyboard(self.screen) as keyboard:
            remote = RemoteTable(self.player, connection, keyboard, muted=set())
            try:
                await remote.play()
            finally:
                if remote.table.get("kind") == "quick" and remote.table["status"] == "lobby":
                    with suppress(GatitosError):  # or strangers would be dealt in with an empty chair
                        await connection.request("DELETE", f"/seats/{remote.table['you']}")
                        self.way_back = None

    async def _enter(self, http: aiohttp.ClientSession, link: Link) -> None:
        """Someone who is too late follows the standings."""
        api = Api(http, link.server, f"/tournaments/{link.code}")
        api.token = self._recall_token(link)
        tournament = await api.request("GET", "?top=1")
        if tournament["you"] is None and tournament["takes_entries"]:
            api.token = None
            api.token = (await api.request("POST", "/entrants", {"name": self.name}))["token"]
        elif tournament["you"] is None and tournament["status"] != "over":
            self.screen.say(self.say("error.entries_closed"), "yellow")
        if api.token:
            self._keep_token(link, api.token)
        with open_keyboard(self.screen) as keyboard:
            await RemoteTournament(self.player, api, keyboard).play()
        self.way_back = None

    async def _list_tables(self, http: aiohttp.ClientSession, server: str) -> None:
        found = await Api(http, server).request("GET", "/open")
        if not found["tables"]:
            self.screen.say(self.say("terminal.open.none" if found["listing"] else "error.listing_off"))
        for table in found["tables"]:
            facts = [
                self.say("open.table", name=table["host"]),
                self.say("terminal.open.seats", taken=table["players"], seats=table["max_players"]),
                deck_name(self.player.words, table),
                *([self.say("match.first_to", count=table["first_to"])] if table["first_to"] else []),
            ]
            self.screen.say(" · ".join(facts))
            self.screen.command("play", str(Link(server, table["code"])), *self.name_flag)
        if found["quick_match"]:
            self.screen.say(self.say("home.quick"))
            self.screen.command("play", server, "--quick", *self.name_flag)

    def _recall_token(self, link: Link) -> str | None:
        """With no name given, they are whoever was here last."""
        tokens = _saved_tokens(link)
        if tokens and not self.name_flag:
            self.name = list(tokens)[-1]
        return tokens.get(self.name)

    def _keep_token(self, link: Link, token: str | None) -> None:
        others = {name: kept for name, kept in _saved_tokens(link).items() if name != self.name}
        save_or_warn(self.player, saves.seats_path(str(link)), others | {self.name: token})


def _saved_tokens(link: Link) -> dict[str, str]:
    """By name, the latest last, so that two people may share a computer."""
    try:
        return dict(json.loads(saves.seats_path(str(link)).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


async def _holds_a_seat(connection: Connection) -> bool:
    if connection.token is None:
        return False
    try:
        await connection.request("GET")
    except GatitosError as error:
        if error.details.get("cause") == "bad_token":
            return False
        raise
    return True
