import json
import tomllib
from pathlib import Path

import pytest

from gatitos.engine.errors import GatitosError
from gatitos.site import __main__ as command
from gatitos.site.__main__ import main
from gatitos.site.builder import downloads
from gatitos.site.builder.assembly import PAGE, assemble
from gatitos.site.builder.folders import read_all, write_site


def site(runtime=b"1"):
    return assemble(read_all(PAGE), {"python.bin": runtime}, "compiled", [])


def test_a_change_to_any_file_is_a_new_version():
    files = site()
    about, other = (json.loads(built["site.json"]) for built in (files, site(b"2")))
    assert about["version"] != other["version"]
    assert about["runtime"] != other["runtime"]
    assert f'<meta name="gatitos-site" content="{about["version"]}"'.encode() in files["index.html"]
    assert f'"{about["version"]}"'.encode() in files["sw.js"]
    assert {*about["files"], "sw.js", "site.json"} == files.keys()


def test_a_new_site_replaces_the_old_and_spares_the_hosts_files(tmp_path):
    write_site(tmp_path, site())
    (tmp_path / ".git").mkdir()
    spared = {".git/HEAD": b"main", "CNAME": b"example.org"}
    for name, data in spared.items():
        (tmp_path / name).write_bytes(data)
    write_site(tmp_path, site(b"2"))
    assert read_all(tmp_path) == site(b"2") | spared
    assert len(list(tmp_path.glob("runtime-*"))) == 1


@pytest.mark.parametrize("holds_a_site", [False, True])
@pytest.mark.parametrize("name", ["notes.txt", "assets/mine.js"])
def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys, holds_a_site, name):
    if holds_a_site:
        write_site(tmp_path, site())
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = read_all(tmp_path)
    assert main([str(tmp_path)]) == 1
    assert f"holds {name}" in capsys.readouterr().err
    assert read_all(tmp_path) == before


def test_a_file_or_no_folder_is_refused(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert (main([str(tmp_path / "file")]), main([]), main([""])) == (1, 2, 2)
    said = capsys.readouterr().err
    assert "is a file" in said and "Usage" in said


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "user_cache_path", lambda *_, **__: tmp_path)


def test_without_node_it_says_what_to_install(empty_cache, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main([str(tmp_path / "out")]) == 1
    assert "Node.js" in capsys.readouterr().err


@pytest.mark.parametrize("flags", [[], ["--compiled"]])
def test_with_no_compiler_it_says_so_and_builds_only_if_it_may(tmp_path, monkeypatch, capsys, flags):
    built = []
    monkeypatch.setattr(command, "download", lambda: tmp_path)
    monkeypatch.setattr(command, "build_site", lambda folder, engine, *_: built.append(engine) or {})
    monkeypatch.setenv("PATH", "")
    assert (main([str(tmp_path / "out"), *flags]), built) == ((1, []) if flags else (0, [{}]))
    assert "needs micromamba" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "relays"),
    [
        ([], ["wss://test.mosquitto.org:8081"]),
        (["--no-relay"], []),
        (
            ["--relay", "ws://127.0.0.1:9", "--relay=wss://a.example/mqtt"],
            ["ws://127.0.0.1:9", "wss://a.example/mqtt"],
        ),
        (["--relay", "mqtt://a.example"], None),
        (["--relay", 'wss://a.example/"><script>'], None),
        (["--relay", "ws://a.example", "--no-relay"], None),
    ],
)
def test_the_relays_are_the_default_ones_or_those_that_are_named(tmp_path, monkeypatch, flags, relays):
    built = []
    monkeypatch.setattr(command, "engine", lambda must_compile: {})
    monkeypatch.setattr(command, "build_site", lambda folder, engine, relays: built.append(relays) or {})
    assert (main([str(tmp_path), *flags]), built) == ((1, []) if relays is None else (0, [relays]))


def test_a_download_with_another_hash_is_refused(empty_cache, monkeypatch):
    monkeypatch.setattr(downloads, "run", lambda *_, folder: (folder / downloads.PYODIDE).write_text("other"))
    with pytest.raises(GatitosError, match="site wrong download"):
        downloads.download()


def test_the_wheels_are_those_of_the_lock_file():
    lock = tomllib.loads((Path(__file__).parents[2] / "uv.lock").read_text())
    wheels = [wheel for package in lock["package"] for wheel in package.get("wheels", ())]
    locked = {wheel["url"].rpartition("/")[2]: wheel["hash"].removeprefix("sha256:") for wheel in wheels}
    assert downloads.WHEELS.items() <= locked.items()
