"""Playing at a served table, where the game moves on whether or not the player answers."""

import asyncio
import math
import secrets
import time
from contextlib import aclosing
from typing import Any

from gatitos.engine.errors import GatitosError
from gatitos.locales.prompts import line_for_onlookers
from gatitos.terminal.choices import Choice, Question
from gatitos.terminal.commands import read_past_commands
from gatitos.terminal.connection import Connection
from gatitos.terminal.keyboard import Keyboard, is_number
from gatitos.terminal.match import decided_view, open_guesses, tell_results
from gatitos.terminal.news import Table, table_news
from gatitos.terminal.player import Leaving, Player
from gatitos.terminal.questions import may_cut_in
from gatitos.terminal.save_notices import keep_record
from gatitos.terminal.saves import new_game_name
from gatitos.terminal.scene import Scene
from gatitos.terminal.social import TableTalk
from gatitos.terminal.tasks import until_one_ends

# An answer that comes this soon after its question was replaced was meant for the old one.
_LATE_SECONDS = 0.7
_TICK_SECONDS = 0.1
_DEED_ROUTES = {
    "start": "/start",
    "rematch": "/start",
    "hurry": "/hurry",
    "call": "/next",
    "call_off": "/next",
}


class RemoteTable:
    def __init__(self, player: Player, connection: Connection, keyboard: Keyboard, muted: set[str]) -> None:
        self.player = player
        self.screen = player.screen
        self.say = player.words.say
        self.connection = connection
        self.keyboard = keyboard
        self.talk = TableTalk(player, self._try, muted)
        self.commands = dict(self.talk.commands())
        self.table: Table = {}
        self.connected = False
        self.deadline = math.inf
        self.starts_at: float | None = None
        self.guesses_offered: list[str] = []
        self.moment: object = None  # what the latest question was asked about
        self.asked_at: int | None = None  # its `seq`, which the table may have passed since
        self.replaced_at = -math.inf
        self.just_passed = False
        self.declined_at: int | None = None  # the `seq` at which they chose not to cut in
        self.owed_record = False
        player.clock = self._clock

    async def play(self) -> None:
        """Until a tournament's game ends. The player's leaving, or the table's refusal, is raised."""
        await until_one_ends(self._follow_table(), self._follow_keys(), self._follow_clock())

    async def _follow_table(self) -> None:
        async with aclosing(self.connection.frames()) as frames:
            async for frame in frames:
                await self._take_frame(frame)
                if self.table.get("tournament") and self.table["status"] == "over":
                    return
                await self._put_question()

    async def _take_frame(self, frame: dict[str, Any]) -> None:
        match frame["type"]:
            case "table":
                await self._take_table(frame["table"])
            case "view":
                await self._take_view(frame)
            case "reaction":
                self.talk.hear_reaction(frame)
            case "talk":
                self.talk.hear_talk(frame)
            case "error" if frame["error"]["code"] in ("stale", "no_window"):
                if not self.just_passed:  # a pass that comes too late has lost nothing
                    self.screen.say(self.say("terminal.too_late"), "yellow")
            case "error":
                self.screen.say(frame["error"]["message"], "yellow")
                self.moment = None
            case "dropped":
                self.connected = False
                self.screen.say(self.say("terminal.dropped"), "yellow")

    async def _take_table(self, table: Table) -> None:
        before, self.table = self.table, table
        self.talk.follow(table)
        self.starts_at = None if table.get("starts_in") is None else time.monotonic() + table["starts_in"]
        arriving, self.connected = not self.connected, True
        if arriving and before:
            self.screen.say(self.say("terminal.reconnected"), "green")
        if arriving or table["next_commitment"] != before["next_commitment"]:
            await self._try("/entropy", {"entropy": secrets.token_hex(16)}, quietly=True)
        for line in table_news(self.player.words, before, table):
            self.screen.say(line, "cyan")
        if table["game"] != before.get("game"):
            self.player.scene = None
        self._show(table["clock"])
        if "first_to" in table:  # an older server keeps no match
            tell_results(self.player, before, table)
        self._offer_guesses()
        if arriving:
            await self._take_seat_back()
        if table["status"] == "playing":
            self.owed_record = table["you"] is not None
        elif self.owed_record:
            await self._keep_record()

    async def _take_view(self, frame: dict[str, Any]) -> None:
        events = self.table["view"]["events"] if self.table.get("view") else None
        if events is None or frame["first_event"] > len(events):
            await self.connection.say_hello()
            return
        events = events[: frame["first_event"]] + frame["view"]["events"]
        self.table |= {"seq": frame["seq"], "view": frame["view"] | {"events": events}}
        self._show(frame["clock"])
        self._offer_guesses()

    def _offer_guesses(self) -> None:
        offered, self.guesses_offered = self.guesses_offered, open_guesses(self.table)
        if self.screen.typed_at and set(self.guesses_offered) - set(offered):
            self.screen.say(self.say("guess.out"), "cyan")
            self.player.show_keys(
                {
                    self.say(f"terminal.command.{kind}"): self.say(f"guess.{kind}")
                    for kind in self.guesses_offered
                }
            )

    def _show(self, clock: dict[str, Any] | None) -> None:
        table = self.table
        table["clock"] = clock
        self.deadline = math.inf if clock is None else time.monotonic() + clock["left"]
        if table["view"] is not None:
            names = [player["name"] for player in table["players"]]
            people = [seat for seat, player in enumerate(table["players"]) if player["bot"] is None]
            self.player.see(Scene(decided_view(table), names, people, table["deck"], table["hints"]))

    async def _keep_record(self) -> None:
        self.owed_record = False
        if record := await self._try("/record", method="GET"):
            keep_record(self.player, new_game_name(), record)
        if not self.screen.typed_at and not self.table.get("tournament"):
            raise Leaving

    async def _put_question(self) -> None:
        """Asks what the table now needs from this seat, unless that has been asked already."""
        deeds = self._deeds()
        legal = self._legal()
        moment = (self.table.get("seq"), bool(legal), deeds)
        if moment == self.moment:
            if not self.screen.prompting:  # some news has been printed below it
                self.player.prompt()
            return
        self.moment, self.asked_at = moment, self.table.get("seq")
        if self.screen.typed_at:
            self.keyboard.drop_answers()
        if self.player.questions:
            self.player.withdraw_question()
            self.replaced_at = time.monotonic()
        if [move["do"] for move in legal] == ["pass"] and self._alone_with_bots():
            await self._act(legal[0])  # with people it would tell them that this hand has no Nope
        elif legal:
            self.player.ask_for_move()
        elif deeds:
            choices = [Choice(self.say(f"terminal.deed.{deed}"), deed) for deed in deeds]
            self.player.ask(Question(self.say("terminal.ask.what"), choices))
        else:
            self._tell_who_is_asked()

    def _tell_who_is_asked(self) -> None:
        """A bot answers too soon for that to be news."""
        scene = self.player.scene
        asked = scene.view["question"] if scene else None
        if scene and asked and asked["seat"] in scene.people and asked["seat"] != scene.view["seat"]:
            self.screen.say(line_for_onlookers(self.player.words, asked, scene.names), "dim")

    def _legal(self) -> list[Any]:
        playing = self.connected and self.table["status"] == "playing" and not self.table["paused"]
        if not playing:
            return []
        declined = self.declined_at == self.table["seq"] or not self.player.offers_to_cut_in
        return [] if declined and may_cut_in(self.table["view"]) else list(self.table["view"]["legal"])

    def _deeds(self) -> list[str]:
        """What this seat may do for the table when it has no move to make."""
        table = self.table
        if not self.connected or self._legal():
            return []
        if table["you"] is None:  # in the queue, and the host if all the seated have gone
            return ["start"] if table.get("hosting") and table["status"] == "over" else []
        if table["status"] == "playing":
            overdue = (
                table["clock"] and table["clock"]["kind"] == "idle" and time.monotonic() >= self.deadline
            )
            return ["hurry"] if overdue and self.screen.typed_at else []
        hosting = ["start"] if table["host"] == table["you"] and len(table["players"]) > 1 else []
        if table["status"] == "lobby":
            return hosting
        own = table["players"][table["you"]]
        calling = ["call_off" if own["ready"] else "call"] if "ready" in own else []
        return ["leave", *(hosting and ["rematch"]), *calling] if self.screen.typed_at else []

    def _alone_with_bots(self) -> bool:
        return sum(player["bot"] is None for player in self.table["players"]) == 1

    async def _follow_keys(self) -> None:
        while True:
            line = await read_past_commands(self.player, self.keyboard, self.commands)
            if line and self.screen.typed_at and self._is_late(line):
                self.screen.answered(line)
                self.screen.say(self.say("terminal.too_late"), "yellow")
                self.player.prompt()
            elif (answer := self.player.hear(line)) is not None:
                await self._act(answer)
            else:
                await self._take_seat_back()

    def _is_late(self, line: str) -> bool:
        return is_number(line) and time.monotonic() - self.replaced_at < _LATE_SECONDS

    async def _act(self, answer: Any) -> None:
        if answer == "leave":
            raise Leaving
        if not isinstance(answer, str) and answer["do"] == "pass" and may_cut_in(self.table["view"]):
            self.declined_at = self.table["seq"]  # nobody waits for it, so the table needn't hear of it
        elif not isinstance(answer, str):
            self.just_passed = answer["do"] == "pass"
            await self.connection.send({"type": "move", "seq": self.asked_at, "move": answer})
        elif (
            await self._try(_DEED_ROUTES[answer], method="DELETE" if answer == "call_off" else "POST") is None
        ):
            self.moment = None
            await self._put_question()

    async def _take_seat_back(self) -> None:
        you = self.table.get("you")
        if you is not None and self.table["players"][you]["stand_in"]:
            await self._try("/return", quietly=True)

    async def _try(self, route: str, body: object = None, method: str = "POST", quietly: bool = False) -> Any:
        """A request that the game can go on without."""
        try:
            return await self.connection.request(method, route, body)
        except GatitosError as error:
            if not quietly:
                self.screen.say(self.player.words.error(error), "yellow")
            return None

    async def _follow_clock(self) -> None:
        shown = ""
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            if self._clock() != shown:
                was, shown = shown, self._clock()
                if len(was) == len(shown):  # else the frame that changed it has redrawn the prompt
                    self.screen.tick(shown)
            if self._deeds() == ["hurry"]:
                await self._put_question()

    def _clock(self) -> str:
        """Always as wide, so that it can be rewritten in place."""
        if self.starts_at is not None:
            return f"[{math.ceil(max(self.starts_at - time.monotonic(), 0)):>2} s] "
        clock = self.table.get("clock")
        if not clock or clock["kind"] == "idle" or not self._legal() or may_cut_in(self.table["view"]):
            return ""
        left = math.ceil(max(self.deadline - time.monotonic(), 0))
        return f"[{left:>{len(str(math.ceil(clock['seconds'])))}} s] "
