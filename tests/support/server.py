"""A real `gatitos serve` in a process of its own."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

GATITOS = str(Path(sys.executable).with_name("gatitos"))
# Tests and benchmarks are one address doing the work of many.
LIFTED_LIMITS = (
    "new_tables_per_hour=10000000,wrong_codes_per_minute=10000000,replays_per_minute=10000,"
    "lookups_per_second=100000"
)


class Server:
    def __init__(
        self, db, host="127.0.0.1", port=0, flags=(), program=(GATITOS,), opens_browser=False, **popen
    ):
        flags = [*flags, *([] if opens_browser else ["--no-browser"])]
        self.program = program
        self.db, self.host, self.port, self.flags, self.popen = db, host, port, flags, popen
        self.process = None
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def start(self):
        """Starts it, again on the same port if it has run before."""
        command = [*self.program, "serve", "--lang", "en", "--db", str(self.db)]
        command += ["--host", self.host, "--port", str(self.port), "--limit", LIFTED_LIMITS, *self.flags]
        environment = {name: value for name, value in os.environ.items() if not name.startswith("GATITOS_")}
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self._log, text=True, env=environment, **self.popen
        )
        self.welcome = ""
        for line in self.process.stdout:
            self.welcome += line
            if "Ctrl-C" in line:
                self.port = int(re.search(r":(\d+)\n", self.welcome)[1])
                return
        raise RuntimeError(f"The server did not start: {self.log}")

    def kill(self):
        self.process.kill()
        self._reap()

    def stop(self):
        self.process.terminate()
        return self._reap()

    def _reap(self):
        self.process.stdout.close()
        return self.process.wait(timeout=30)


@contextmanager
def running_server(db, host="127.0.0.1", port=0, flags=(), **popen):
    server = Server(db, host, port, flags, **popen)
    server.start()
    try:
        yield server
    finally:
        server.kill()
