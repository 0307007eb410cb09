"""The OpenAPI document: it is valid, it has every route, and the server does what it says."""

import json
import subprocess
import sys
from pathlib import Path
from typing import get_args
from urllib.request import Request, urlopen

import pytest
import schemathesis

from gatitos.bots import LEVELS
from gatitos.protocol.fields import BotLevel
from tests.support.openapi import DOCUMENT
from tests.support.server import running_server

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


async def test_the_served_document_is_valid_and_has_the_frames(api):
    served = await api.call("GET", "/api/openapi.json")
    assert served == DOCUMENT
    schemathesis.openapi.from_dict(served).validate()
    assert {"ClientFrame", "ServerFrame", "RefusalAnswer"} <= served["components"]["schemas"].keys()
    assert all(operation["summary"] for path in served["paths"].values() for operation in path.values())


def test_the_protocol_names_the_levels_that_there_are():
    assert get_args(BotLevel) == LEVELS


@pytest.mark.slow
def test_schemathesis_finds_no_fault(tmp_path):
    """Half of its requests go to a real table, as its host."""
    with running_server(tmp_path / "gatitos.db") as server:
        with urlopen(Request(f"{server.url}/api/tables", b'{"name": "Ana"}')) as answer:
            seat = json.load(answer)
        (tmp_path / "schemathesis.toml").write_text(
            f'[dictionaries.codes]\nvalues = ["{seat["code"]}"]\n'
            '[parameters]\n"path.code" = { dictionary = "codes", probability = 0.5 }\n'
        )
        options = f"--checks {CHECKS} --phases fuzzing --max-examples 15 --seed 1 --generation-database none"
        command = [
            Path(sys.executable).with_name("st"),
            "run",
            f"{server.url}/api/openapi.json",
            *options.split(),
        ]
        done = subprocess.run(
            [*command, "--header", f"Authorization: Bearer {seat['token']}"],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stdout + done.stderr
