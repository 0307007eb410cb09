"""Typed lines for a program that must also listen to a socket."""

import asyncio
import codecs
import os
import re
import select
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from gatitos.locales.printable import printable
from gatitos.terminal.player import LONGEST_LINE
from gatitos.terminal.screen import Screen

if sys.platform != "win32":
    import termios
    import tty

_ARROWS_AND_SUCH = re.compile(r"\x1b(\[[0-9;]*|O)[A-Za-z~]")
_END_OF_INPUT, _ERASE_LINE, _ERASE_WORD, _ERASE_LETTER = "\x04", "\x15", "\x17", "\b\x7f"


def is_number(line: str) -> bool:
    return line.strip().rstrip(".").isdecimal()


def take_type_ahead() -> bytes:
    """All that a terminal holds unread, the unfinished line too."""
    typed = b""
    if sys.platform != "win32":
        with suppress(termios.error):
            usual = termios.tcgetattr(sys.stdin)
            tty.setcbreak(sys.stdin, termios.TCSANOW)
            typed = _read_keys() if _is_waiting() else b""
            termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
    return typed


def _is_waiting() -> bool:
    return bool(select.select([sys.stdin], [], [], 0)[0])


def _read_keys() -> bytes:
    try:
        return os.read(sys.stdin.fileno(), 4096)
    except OSError:  # the terminal has gone
        return b""


class Keyboard:
    """Lines as the system edits them. It outlives a table, so that no line is lost between two."""

    def __init__(self) -> None:
        self.lines: asyncio.Queue[str] = asyncio.Queue()
        self.reading = False

    async def read_line(self) -> str:
        """Empty at the end of input. The thread is a daemon, so that leaving never waits for a key."""
        if not self.reading:
            self.reading = True
            threading.Thread(target=self._read, args=[asyncio.get_running_loop()], daemon=True).start()
        line = await self.lines.get()
        self.reading = False
        return line

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        try:
            # Unbuffered: Python can't exit while a thread holds the lock of sys.stdin's buffer.
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keys:
                typed = keys.readline()
        except OSError:  # the terminal has gone
            typed = b""
        with suppress(RuntimeError):  # so has the loop
            loop.call_soon_threadsafe(self.lines.put_nowait, typed.decode(errors="replace")[:LONGEST_LINE])

    def drop_answers(self) -> None:
        """A number that was begun before a question was put must not answer it. Words are kept."""
        waiting = [self.lines.get_nowait() for _ in range(self.lines.qsize())]
        for line in waiting:
            if not is_number(line):
                self.lines.put_nowait(line)


class PlainKeyboard(Keyboard):
    """A terminal's lines as the system edits them, read on the loop so that an unfinished one shows."""

    def __init__(self) -> None:
        super().__init__()
        self.begun = ""

    async def read_line(self) -> str:
        return await self.lines.get()

    def drop_answers(self) -> None:
        self._take(take_type_ahead())
        if is_number(self.begun):
            self.begun = ""
        super().drop_answers()

    def take_keys(self) -> None:
        if not _is_waiting():  # `drop_answers` got there first
            return
        if keys := _read_keys():
            self._take(keys)
        else:
            self.lines.put_nowait("")

    def _take(self, keys: bytes) -> None:
        *lines, self.begun = (self.begun + keys.decode(errors="replace")).split("\n")
        for line in lines:
            self.lines.put_nowait(line[:LONGEST_LINE] + "\n")


class LineEditor(Keyboard):
    """Key by key, so that a sentence survives the game's going on above it."""

    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self.screen = screen
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    async def read_line(self) -> str:
        return await self.lines.get()

    def drop_answers(self) -> None:
        self.take_keys()
        if is_number(self.screen.draft):
            self.screen.set_draft("")
        super().drop_answers()

    def take_keys(self) -> None:
        if not _is_waiting():
            return
        keys = _read_keys()
        if not keys:
            self.lines.put_nowait("")
        for key in _ARROWS_AND_SUCH.sub("", self.decode(keys)):
            self._take(key, self.screen.draft)

    def _take(self, key: str, draft: str) -> None:
        if key in "\r\n":
            self.screen.enter_draft()
            self.lines.put_nowait(draft + "\n")
        elif key == _END_OF_INPUT and not draft:
            self.lines.put_nowait("")
        elif key in _ERASE_LETTER:
            self.screen.set_draft(draft[:-1])
        elif key == _ERASE_WORD:
            self.screen.set_draft(re.sub(r"\S*\s*$", "", draft))
        elif key == _ERASE_LINE:
            self.screen.set_draft("")
        elif printable(key) == key:
            self.screen.set_draft((draft + key)[:LONGEST_LINE])


@contextmanager
def open_keyboard(screen: Screen) -> Iterator[Keyboard]:
    if sys.platform != "win32" and screen.typed_at and screen.lively:
        loop, editor, keys = asyncio.get_running_loop(), LineEditor(screen), sys.stdin.fileno()
        usual = termios.tcgetattr(keys)
        tty.setcbreak(keys, termios.TCSANOW)
        loop.add_signal_handler(signal.SIGCONT, tty.setcbreak, keys)  # after Ctrl-Z, the shell undid it
        loop.add_reader(keys, editor.take_keys)
        screen.echoes = True
        try:
            yield editor
        finally:
            loop.remove_reader(keys)
            loop.remove_signal_handler(signal.SIGCONT)
            with suppress(termios.error, OSError):
                termios.tcsetattr(keys, termios.TCSANOW, usual)
                screen.set_draft("")
            screen.echoes = False
    elif sys.platform != "win32" and screen.typed_at:
        loop, plain, keys = asyncio.get_running_loop(), PlainKeyboard(), sys.stdin.fileno()
        loop.add_reader(keys, plain.take_keys)
        try:
            yield plain
        finally:
            loop.remove_reader(keys)
    else:
        yield Keyboard()
