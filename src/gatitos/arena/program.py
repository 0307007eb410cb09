"""Another process that answers a line with a line, in time, and never outlives its use."""

import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from types import TracebackType
from typing import Self

from gatitos.engine.errors import GatitosError
from gatitos.system.processes import OWN_FAMILY, family_killer

MAX_ANSWER_BYTES = 65_536
_TICK_SECONDS = 0.05
_SECONDS_TO_LEAVE = 2


class BotFault(GatitosError):
    """What an outside bot did wrong."""


class Program:
    def __init__(self, arguments: Sequence[str], environment: Mapping[str, str] | None = None) -> None:
        # A family of its own keeps Ctrl-C from it, and lets us end whatever it starts along with it.
        self._process = subprocess.Popen(
            arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, **OWN_FAMILY
        )
        self._kill = family_killer(self._process.pid)
        assert self._process.stdin is not None and self._process.stdout is not None
        self._input, self._output = self._process.stdin, self._process.stdout
        self._ticks = 0
        self._last_tick: float | None = None
        self._late = False
        self._closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def ask(self, line: bytes, seconds: float | None) -> bytes:
        """With `seconds` None, waits as long as it takes."""
        if seconds is not None:
            self._last_tick = self._ticks + 1 + seconds / _TICK_SECONDS
        with suppress(OSError):  # it has ended: reading will tell
            self._input.write(line + b"\n")
            self._input.flush()
        answer: bytes = self._output.readline(MAX_ANSWER_BYTES + 1)
        self._last_tick = None
        if self._late:
            raise BotFault("bot_late", seconds=f"{seconds:g}")
        if len(answer) > MAX_ANSWER_BYTES:
            raise BotFault("bot_answer_too_long", limit=MAX_ANSWER_BYTES)
        if not answer:
            raise self._how_it_ended()
        return answer

    def kill(self) -> None:
        """From any thread. Whoever is waiting for an answer gets a fault."""
        self._kill()

    def _watch(self) -> None:
        """Counts ticks instead of reading a clock, so that Ctrl-Z or a closed lid makes nobody late."""
        while not self._closed.wait(_TICK_SECONDS):
            self._ticks += 1
            last_tick = self._last_tick
            if last_tick is not None and self._ticks >= last_tick:
                self._late = True
                self._kill()
                return

    def _how_it_ended(self) -> BotFault:
        try:
            status = self._process.wait(_SECONDS_TO_LEAVE)
        except subprocess.TimeoutExpired:
            return BotFault("bot_closed_output")
        return BotFault("bot_killed", signal=-status) if status < 0 else BotFault("bot_ended", status=status)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, failure: type[BaseException] | None, _error: BaseException | None, _trace: TracebackType | None
    ) -> None:
        """After a good run the program gets a moment to see its input end, and to save its work."""
        try:
            if failure is None:
                with suppress(OSError, subprocess.TimeoutExpired):
                    self._input.close()
                    self._process.wait(_SECONDS_TO_LEAVE)
        finally:
            self._kill()
            self._closed.set()
            self._process.wait()
            self._output.close()
            with suppress(OSError):
                self._input.close()
