"""Any bot at a table with people, where all that it is given is a view."""

import secrets
from contextlib import ExitStack
from typing import Self, cast

from gatitos.arena.entrants import BuiltIn, Entrant
from gatitos.arena.outside import BotWontLoad, ClassBot, CommandBot, illegal, start_outside
from gatitos.arena.program import BotFault
from gatitos.bots import LIVE_PLAYOUTS, make_bot
from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.shapes import Move, View
from gatitos.locales.words import Words


class SeatedBot:
    """An outside bot's process lasts as long as the `with` block. What it does wrong is told in `words`."""

    def __init__(self, entrant: Entrant, move_seconds: float | None, words: Words) -> None:
        self.entrant = entrant
        self._words = words
        self._cleanup = ExitStack()
        self._seconds = move_seconds
        self._outside: ClassBot | CommandBot | None = None

    def __enter__(self) -> Self:
        if not isinstance(self.entrant, BuiltIn):
            with ExitStack() as cleanup:
                try:
                    self._outside = start_outside(self.entrant, self._seconds, cleanup)
                except BotWontLoad as error:
                    raise self.failure(error.fault) from None
                self._cleanup = cleanup.pop_all()
        self.begin_game(secrets.randbits(56))
        return self

    def __exit__(self, *_failure: object) -> None:
        self._cleanup.close()

    def stop_thinking(self) -> None:
        if self._outside is not None:
            self._outside.program.kill()

    def begin_game(self, seed: int) -> None:
        if self._outside is not None:
            self._outside.begin_game(seed)

    def choose(self, view: View, seed: int) -> Move:
        """The engine has yet to check it. `seed` is for a built-in bot, which keeps nothing between moves."""
        if isinstance(self.entrant, BuiltIn):
            return make_bot(self.entrant.level, seed, LIVE_PLAYOUTS).choose(view)
        assert self._outside is not None
        try:
            answer = self._outside.answer_to(view)
        except BotFault as fault:
            raise self.failure(fault) from None
        if not isinstance(answer, dict) or answer.get("seat") != view["seat"]:
            raise self.failure(illegal(answer))
        return cast(Move, answer)

    def failure(self, *causes: GatitosError) -> GatitosError:
        reason = "\n".join(map(self._words.error, causes))
        return GatitosError("bot_failed", bot=self.entrant.name, reason=reason)
