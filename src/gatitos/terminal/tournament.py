"""Playing in a tournament: waiting between rounds, and going to each table as it is drawn."""

import asyncio
import time

from gatitos.engine.errors import GatitosError
from gatitos.terminal.choices import Choice, Question
from gatitos.terminal.commands import Commands, read_past_commands
from gatitos.terminal.connection import PATIENCE_SECONDS, Api, Connection, Link
from gatitos.terminal.keyboard import Keyboard
from gatitos.terminal.player import Player
from gatitos.terminal.remote import RemoteTable
from gatitos.terminal.tasks import until_one_ends
from gatitos.terminal.tournament_news import Tournament, own_standing, show_standings, tell_news
from gatitos.tournaments.rounds import DRAWS_ONLY, MIN_ENTRANTS

_POLL_SECONDS = 2
_LINES_SHOWN = 10
_FINAL_REFUSALS = ("unknown_tournament", "tournament_damaged")


class RemoteTournament:
    def __init__(self, player: Player, api: Api, keyboard: Keyboard) -> None:
        self.player = player
        self.screen = player.screen
        self.say = player.words.say
        self.api = api
        self.keyboard = keyboard
        self.tournament: Tournament = {}
        self.told: Tournament = {}
        self.last_table: str | None = None
        self.muted: set[str] = set()
        self.commands: Commands = {"score": self._show_everyone, "withdraw": self._withdraw}

    async def play(self) -> None:
        """To its end, unless the player's leaving is raised."""
        while True:
            await until_one_ends(self._wait_for_a_table(), self._follow_keys())
            self._drop_question()
            if self.tournament["status"] == "over":
                return
            await self._play_at(self.tournament["your_table"])
            self._drop_question()

    def _drop_question(self) -> None:
        self.player.withdraw_question()
        self.player.clock = lambda: ""
        if self.screen.typed_at:
            self.keyboard.drop_answers()

    async def _play_at(self, code: str) -> None:
        self.last_table = code
        connection = Connection(self.api.http, Link(self.api.server, code), self.api.token)
        table = RemoteTable(self.player, connection, self.keyboard, self.muted)
        del table.commands["rename"]
        table.commands |= self.commands
        try:
            await until_one_ends(table.play(), self._wait_to_be_called_away())
        except GatitosError as error:
            if error.code != "table_refused":
                raise
            self.screen.say(self.player.words.error(error), "yellow")  # the tournament goes on without it

    async def _wait_to_be_called_away(self) -> None:
        """As from a table that never ends. One that has ended gets a poll's time to say so itself."""
        haste = 0
        while True:
            if self.tournament["haste"] > haste:
                haste = self.tournament["haste"]
                self.screen.say(self.say(f"cup.haste.{min(haste, DRAWS_ONLY)}"), "yellow")
                self.player.prompt()
            await asyncio.sleep(_POLL_SECONDS)
            if self.tournament["your_table"] != self.last_table:
                return
            await self._look(quietly=True)

    async def _wait_for_a_table(self) -> None:
        while True:
            await self._look()
            tournament = self.tournament
            is_behind = self.last_table is not None and tournament["your_table"] == self.last_table
            if not is_behind:
                tell_news(self.player, self.told, tournament)
                self.told = tournament
                if tournament["status"] == "over" or tournament["your_table"]:
                    return
                self._put_question()
            await asyncio.sleep(_POLL_SECONDS)

    async def _look(self, quietly: bool = False) -> None:
        """Tries for as long as a table's socket does."""
        began, has_failed = time.monotonic(), False
        while True:
            try:
                self.tournament = await self.api.request("GET", f"?top={_LINES_SHOWN}")
                break
            except GatitosError as error:
                if (
                    error.details.get("cause") in _FINAL_REFUSALS
                    or time.monotonic() > began + PATIENCE_SECONDS
                ):
                    raise
            if not (has_failed or quietly):
                self.screen.say(self.say("terminal.dropped"), "yellow")
            has_failed = True
            await asyncio.sleep(_POLL_SECONDS)
        if has_failed and not quietly:
            self.screen.say(self.say("terminal.reconnected"), "green")

    def _put_question(self) -> None:
        own = own_standing(self.tournament)
        if own and own["state"] == "resting":
            choice = Choice(self.say("cup.return"), "/return")
        elif self.tournament["may_start"] and self.tournament["entrants"] >= MIN_ENTRANTS:
            choice = Choice(self.say("cup.start"), "/start")
        else:
            self.player.withdraw_question()
            return
        if not self.player.questions:
            self._drop_question()
            self.player.ask(Question(self.say("terminal.ask.what"), [choice]))
        elif not self.screen.prompting:
            self.player.prompt()

    async def _follow_keys(self) -> None:
        while True:
            route = self.player.hear(await read_past_commands(self.player, self.keyboard, self.commands))
            if isinstance(route, str):
                await self._try("POST", route)

    async def _show_everyone(self, _: str) -> None:
        if whole := await self._try("GET"):
            show_standings(self.player, whole)

    async def _withdraw(self, _: str) -> None:
        if self.tournament.get("you") is None:
            self.screen.say(self.say("terminal.cup.watching"), "yellow")
        else:
            await self._try("DELETE", f"/entrants/{self.tournament['you']}")

    async def _try(self, method: str, route: str = "") -> Tournament:
        try:
            return dict(await self.api.request(method, route))
        except GatitosError as error:
            self.screen.say(self.player.words.error(error), "yellow")
            return {}
