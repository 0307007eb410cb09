"""The engine that browsers run, on Pyodide under Node."""

import json
import shutil
from pathlib import Path

import pytest

from gatitos.site.builder import runtime
from gatitos.site.builder.downloads import download, run
from tests.engine.rule_cases import CASES
from tests.site.samples import samples
from tests.support.site import built_site, compiled_engine

TESTS = Path(__file__).parents[1]


@pytest.mark.slow
def test_it_gives_the_same_results_as_the_native_one(tmp_path):
    if json.loads((built_site() / "site.json").read_text())["engine"] != "compiled":
        pytest.skip("needs micromamba, or Emscripten and Python 3.14")
    runtime.lay_out(download(), compiled_engine(), tmp_path)
    for folder in ("engine", "playthroughs"):
        shutil.copytree(TESTS / folder, tmp_path / "tests" / folder)
    run("node", runtime.ON_PYODIDE, TESTS / "site/samples.py", folder=tmp_path)
    found = json.loads((tmp_path / "samples.json").read_text())
    assert found["cases"] == [case["expect"] for case in CASES]
    for name, lines in found["playthroughs"].items():
        assert lines == (TESTS / f"playthroughs/{name}.txt").read_text("utf-8").splitlines()
    assert found == json.loads(json.dumps(samples())) | {"compiled": True}
