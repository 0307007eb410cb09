"""The real `gatitos` command, through pipes or in a pseudo-terminal."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pexpect
import pyte

COMMAND = [sys.executable, "-m", "gatitos"]
PATIENCE = 60
_PROMPT = re.compile(r"\[1(?:-(\d+))?, (?:\? |0 )[a-z ]+\]$")
_INHERITED = ("PATH", "SYSTEMROOT", "PYTHONPATH")


def environment(home, **variables):
    """A user of their own, with an English UTF-8 terminal."""
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    own = {"HOME": str(home), "XDG_DATA_HOME": str(home), "USER": "ana", "LANG": "C.UTF-8", "TERM": "xterm"}
    return inherited | own | variables


def run(home, *args, typed="", **variables):
    command = [*COMMAND, *map(str, args)]
    return subprocess.run(
        command,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        env=environment(home, **variables),
        timeout=PATIENCE,
    )


class Terminal:
    """80 by 24. `output` is all that was sent to it, and `lines` what it shows now."""

    def __init__(self, home, args, variables):
        self.process = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], *map(str, args)],
            env=environment(home, **variables),
            encoding="utf-8",
            use_poll=True,
            # A shell's background jobs ignore Ctrl-C, and would pass that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.process.delaybeforesend = None
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.Stream(self.screen)
        self.output = ""
        self.ended = False
        self._answered_at = 0

    @property
    def lines(self):
        return [line.rstrip() for line in self.screen.display]

    @property
    def text(self):
        """`output` with no escape codes, and no breaks between lines."""
        return " ".join(re.sub(r"\x1b(\[[0-9;]*[mK]|[78])|\x08", "", self.output).split())

    @property
    def choices(self):
        """How many the open question has; None if there is none."""
        row = self.screen.buffer[self.screen.cursor.y]
        found = _PROMPT.search("".join(row[column].data for column in range(80)).rstrip())
        return int(found[1] or 1) if found and "\n" in self.output[self._answered_at :] else None

    def read(self, seconds=0.05):
        try:
            received = self.process.read_nonblocking(65536, seconds)
        except pexpect.TIMEOUT:
            return
        except pexpect.EOF:
            self.ended = True
            return
        self.output += received
        self.stream.feed(received)

    def wait(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert not self.ended, self.output[-2000:]
            assert time.monotonic() < deadline, self.output[-2000:]
            self.read()

    def wait_for(self, text, times=1):
        self.wait(lambda: self.text.count(text) >= times)

    def question(self):
        """Waits for the next question and counts its choices; None once the program has ended."""
        self.wait(lambda: self.ended or self.choices)
        return None if self.ended else self.choices

    def type(self, line):
        self._answered_at = len(self.output)
        self.process.sendline(str(line))

    def answer(self, line):
        assert self.question()
        self.type(line)

    def exit_status(self):
        self.wait(lambda: self.ended)
        return self.process.wait()


@contextmanager
def terminal(home, *args, **variables):
    opened = Terminal(home, args, variables)
    try:
        yield opened
        assert "Traceback" not in opened.output
    finally:
        opened.process.close(force=True)
