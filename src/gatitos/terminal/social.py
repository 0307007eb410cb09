"""The people at a served table: talking, muting, guessing at their fate, and changing one's name."""

import unicodedata
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, get_args

from rich.text import Text

from gatitos.protocol.fields import Phrase
from gatitos.terminal.commands import Commands, command_word
from gatitos.terminal.match import show_standings
from gatitos.terminal.news import Table, renamings
from gatitos.terminal.player import Player


class TableTalk:
    def __init__(
        self, player: Player, post: Callable[[str, object], Awaitable[Any]], muted: set[str]
    ) -> None:
        self.player = player
        self.screen = player.screen
        self.say = player.words.say
        self.post = post
        self.muted = muted  # names, since they alone go from table to table in a tournament
        self.table: Table = {"players": []}

    def commands(self) -> Commands:
        return {
            "say": self._speak,
            "mute": self._mute,
            "next": partial(self._guess, "next"),
            "winner": partial(self._guess, "winner"),
            "rename": self._rename,
            "score": self._score,
        }

    def follow(self, table: Table) -> None:
        for old, new in renamings(self.table, table):
            if old in self.muted:
                self.muted.remove(old)
                self.muted.add(new)
        self.table = table

    def hear_reaction(self, frame: dict[str, Any]) -> None:
        key, name = f"terminal.reaction.{frame['reaction']}", self._name(frame["seat"])
        if key in self.player.words.messages and name not in self.muted:
            self.screen.say(self.say(key, name=name), "italic")

    def hear_talk(self, frame: dict[str, Any]) -> None:
        name, to, key = self._name(frame["seat"]), frame["to"], f"phrase.{frame['phrase']}"
        said = self.say(key) if key in self.player.words.messages else frame["text"]
        if said is None or name in self.muted:
            return
        who = self.say("talk.from", name=name)
        if to is not None:
            who = self.say("talk.from_to", name=name, to=self._name(to))
        at_me = to is not None and to == self.table["you"]
        line = Text.assemble((f"> {who} ", "bold magenta"), (said, "bold" if at_me else ""))
        self.screen.show(self.screen.wrap(line, 4))  # indented, so that no text passes for the game's own

    async def _speak(self, said: str) -> None:
        number, _, whom = said.partition(" ")
        phrase = {str(place): phrase for place, phrase in enumerate(get_args(Phrase), 1)}.get(number)
        free_text = self.table.get("free_text")
        if phrase and not whom:
            await self.post("/talk", {"phrase": phrase})
        elif phrase and (not free_text or self._seats_called(whom)):
            if (seat := self._pick("say", whom, number)) is not None:
                await self.post("/talk", {"phrase": phrase, "to": seat})
        elif said and free_text:
            await self.post("/talk", {"text": said})
        else:
            self._list_phrases()
            if said:
                self.screen.say(self.say("error.no_free_text"), "yellow")

    def _list_phrases(self) -> None:
        word = command_word(self.player, "say")
        keys = {
            f"{word} {place}": self.say(f"phrase.{phrase}")
            for place, phrase in enumerate(get_args(Phrase), 1)
        }
        keys[self.say("terminal.say.aimed")] = self.say("terminal.say.aimed.help")
        if self.table.get("free_text"):
            keys[self.say("terminal.say.text")] = self.say("talk.message")
        self.player.show_keys(keys)

    async def _mute(self, whom: str) -> None:
        if (seat := self._pick("mute", whom)) is not None:
            name = self._name(seat)
            self.muted ^= {name}
            self.screen.say(
                self.say("terminal.muted" if name in self.muted else "terminal.unmuted", name=name)
            )

    async def _guess(self, kind: str, whom: str) -> None:
        seat = self._pick(kind, whom)
        if seat is not None and await self.post("/guess", {kind: seat}):
            self.screen.say(self.say(f"guess.{kind}.made", name=self._name(seat)), "cyan")

    async def _rename(self, name: str) -> None:
        if name:
            await self.post("/name", {"name": name})
        else:
            self.player.show_commands(["rename"])

    async def _score(self, _: str) -> None:
        if "first_to" in self.table:
            show_standings(self.player, self.table)

    def _pick(self, command: str, whom: str, *between: str) -> int | None:
        """If it isn't clear who is meant, shows what to type for each."""
        seats = self._seats_called(whom)
        if len(seats) == 1:
            return seats[0]
        start = " ".join([command_word(self.player, command), *between])
        view, is_guess = self.table.get("view"), command in ("next", "winner")
        offered = view["alive"] if view and is_guess else range(len(self.table["players"]))
        self.screen.say(self.say("terminal.whom"), "yellow" if whom else "")
        self.player.show_keys(
            {f"{start} {seat + 1}": self._name(seat) for seat in offered if seat != self.table["you"]}
        )
        return None

    def _seats_called(self, whom: str) -> list[int]:
        """By a name, a seat's number, or the start of a name."""
        names, typed = [_plain(one["name"]) for one in self.table["players"]], _plain(whom)
        return (
            [seat for seat, name in enumerate(names) if name == typed and not typed.isdecimal()]
            or [seat for seat in range(len(names)) if str(seat + 1) == typed]
            or [seat for seat, name in enumerate(names) if typed and name.startswith(typed)]
        )

    def _name(self, seat: int) -> str:
        return str(self.table["players"][seat]["name"])


def _plain(name: str) -> str:
    """Without capitals or accents."""
    return "".join(
        char for char in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(char)
    )
