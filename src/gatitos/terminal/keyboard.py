"""Typed lines for a program that must also listen to a socket."""

import asyncio
import sys
import threading
from contextlib import suppress

from gatitos.terminal.player import LONGEST_LINE


async def read_line() -> str:
    """Empty at the end of input. The thread is a daemon, so that leaving never waits for a key."""
    loop = asyncio.get_running_loop()
    line: asyncio.Queue[str] = asyncio.Queue()

    def read() -> None:
        try:
            # Unbuffered: Python can't exit while a thread holds the lock of sys.stdin's buffer.
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keys:
                typed = keys.readline()[:LONGEST_LINE]
        except OSError:  # the terminal has gone
            typed = b""
        with suppress(RuntimeError):  # so has the loop
            loop.call_soon_threadsafe(line.put_nowait, typed.decode(errors="replace"))

    threading.Thread(target=read, daemon=True).start()
    return await line.get()


def drop_half_typed() -> None:
    """What was being typed for one question must not answer the next."""
    if sys.platform != "win32" and sys.stdin.isatty():
        import termios

        with suppress(termios.error):
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
