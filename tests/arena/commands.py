"""The real `gatitos`, in a process of its own: jobs, signals and standard streams are under test."""

import json
import subprocess
import sys
from pathlib import Path

GATITOS = [str(Path(sys.executable).with_name("gatitos")), "--lang", "en"]


def run(*arguments, status=0):
    done = subprocess.run([*GATITOS, *map(str, arguments)], capture_output=True, text=True, timeout=120)
    assert done.returncode == status, done.stderr
    return done


def result_of(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def refusal_of(*arguments):
    done = run(*arguments, status=1)
    assert done.stdout == ""
    return done.stderr


def records_in(folder):
    return {path.name: json.loads(path.read_bytes()) for path in sorted(Path(folder).glob("game-*.json"))}
