"""A real PostgreSQL of the tests' own, in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count

from tests.support.programs import find_program, free_port


class Postgres:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self._numbers = count()
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(folder, self._user)
        self._run(
            "initdb", "-D", "data", "-U", "gatitos", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )

    def start(self):
        options = f"-p {self.port} -k {self.folder} -h 127.0.0.1 -c fsync=off"  # the machine never goes down
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def crash(self):
        """Stops it with no checkpoint, as a crash would."""
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    def new_database(self):
        """An empty schema, which is far quicker to make than a database, and a URL that leads into it."""
        name, url = f"test{next(self._numbers)}", f"postgresql://gatitos@127.0.0.1:{self.port}/postgres"
        self._run("psql", url, "-c", f"CREATE SCHEMA {name}")
        return f"{url}?options=-csearch_path%3D{name}&application_name={name}"

    def _run(self, name, *arguments):
        command = [find_program(name), *arguments]
        subprocess.run(command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(folder)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.crash()
