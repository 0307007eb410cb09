"""Set phrases everywhere, and free text where the host allows it."""

import logging
from pathlib import Path
from typing import get_args

import pytest

from gatitos.locales.words import LANGUAGES, catalogue
from gatitos.protocol.fields import Phrase
from tests.support.client import refusal


@pytest.fixture
async def api(start_node):
    return await start_node()


def test_every_phrase_has_words():
    assert all(
        f"phrase.{phrase}" in catalogue(language) for phrase in get_args(Phrase) for language in LANGUAGES
    )


async def test_a_phrase_reaches_every_socket(api):
    ana, luis = await api.table("Luis")
    old, new, tv = await ana.socket(), await luis.socket(), await ana.spectator.socket()
    for socket in (old, new, tv):
        await socket.frames()
    await new.send("say", phrase="on_top", to=0)
    said = {"type": "talk", "seat": 1, "player": 2, "phrase": "on_top", "to": 0, "text": None}
    assert (await new.frames(), await tv.frames(), await old.frames()) == ([said], [said], [said])
    assert await refusal(ana.spectator.post("/talk", phrase="hello")) == (401, "token_needed")


async def test_free_text_needs_the_hosts_word_and_an_unlisted_table(api):
    (ana,) = await api.table()
    for settings, allowed in (({}, False), ({"chat": True}, True), ({"listed": True}, False)):
        assert (await ana.change(**settings))["free_text"] is allowed
        if allowed:
            await ana.post("/talk", text="hola")
        else:
            assert await refusal(ana.post("/talk", text="hola")) == (403, "no_free_text")


@pytest.mark.parametrize("text", ["", " \u200b", "x" * 141, "a\nb", "\x1b[2J", "\u202eabc", 7])
async def test_text_is_one_short_visible_line(api, text):
    (ana,) = await api.table(chat=True)
    assert await refusal(ana.post("/talk", text=text)) == (400, "bad_text")


async def test_text_is_limited_in_rate_and_is_neither_stored_nor_logged(api, clock, caplog):
    caplog.set_level(logging.DEBUG)
    (ana,) = await api.table(chat=True)
    socket = await ana.socket()
    await socket.frames()
    for _ in range(5):
        await ana.post("/talk", text="<b>whisker</b>")
    assert await refusal(ana.post("/talk", phrase="hello")) == (429, "too_fast")
    assert [frame["text"] for frame in await socket.frames()] == ["<b>whisker</b>"] * 5
    await clock.advance(2)
    await ana.post("/talk", phrase="hello")
    await ana.change(locked=True)
    stored = b"".join(file.read_bytes() for file in Path(api.app.config.db).parent.iterdir())
    assert b"Ana" in stored
    assert b"whisker" not in stored
    assert "whisker" not in caplog.text
