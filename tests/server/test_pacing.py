"""Bots and clocks leave time for screens to show a move."""

import pytest

TENSE = "kitten tabby skip kitten"  # a spectator's risk is a half, so a draw waits 1.4 s


@pytest.fixture
async def api(start_node):
    return await start_node()


async def test_a_turn_clock_starts_once_the_kitten_and_its_defuse_have_been_shown(api, deal, clock):
    ana, _, _ = await api.table("Luis", "Eva", turn_seconds=30)
    await deal(ana, "defuse", "", "", deck=TENSE)
    table = await ana.move("draw")
    assert table["clock"] == {"kind": "turn", "seconds": 30, "left": 30, "starts_in": 3.5}
    for _ in range(33):
        await clock.advance(1)
        assert (await ana.view())["phase"] == "insert"
    await clock.advance(0.6)
    assert (await ana.view())["phase"] == "turn"


@pytest.mark.parametrize(("bot_seconds", "wait"), [(0.9, 2.3), (0.3, 1.0), (0, 0)])
async def test_a_bot_waits_for_the_show_at_the_tables_pace(api, deal, clock, bot_seconds, wait):
    (ana,) = await api.table("normal", "normal", bot_seconds=bot_seconds)
    await deal(ana, "", "", "", deck="tabby skip kitten kitten")
    seq = (await ana.move("draw"))["seq"]
    if wait:
        await clock.advance(wait - 0.02)
        assert (await ana.get())["seq"] == seq
    await clock.advance(0.04)
    assert (await ana.get())["seq"] > seq


async def test_a_window_lasts_its_seconds_and_waits_only_for_a_show_that_was_cut_short(api, deal, clock):
    ana, luis, _ = await api.table("Luis", "Eva")
    await deal(ana, "skip", "skip nope", "tabby", deck="tabby skip kitten kitten")
    await ana.move("draw")
    assert (await luis.move("play", cards=["skip"]))["clock"]["starts_in"] == 1
    await clock.advance(1)
    assert (await luis.get())["clock"] == {"kind": "nope", "seconds": 3, "left": 3}


async def test_what_the_drawer_knows_changes_no_wait_and_no_frame(api, deal, clock):
    told = []
    for deck in ("tabby kitten skip kitten", "tabby skip kitten kitten"):
        ana, luis, eva = await api.table("Luis", "Eva", turn_seconds=30)
        await deal(ana, "future", "skip", "skip", deck=deck)
        sockets = [await luis.socket(), await luis.spectator.socket()]
        for socket in sockets:
            await socket.frames()
        await ana.move("play", cards=["future"])
        for seat in (luis, eva):
            await seat.move("pass")
        await clock.advance(2)
        assert (await ana.view())["risk"] == 0
        assert (await ana.move("draw"))["clock"]["starts_in"] == 1.4
        told.append([await socket.frames() for socket in sockets])
    assert told[0] == told[1]
    assert [frame["suspense"] for frame in told[0][1]] == [[0.5], [0.5], [0.6667]]


async def test_a_draw_from_the_bottom_goes_by_the_bottom_cards_risk(api, deal):
    ana, luis = await api.table("Luis", rules={"expansions": ["imploding"]}, turn_seconds=30)
    await deal(ana, "bottom", "nope", deck="imploding_up tabby kitten skip")
    assert (await ana.move("play", cards=["bottom"]))["suspense"] == [1, 0.3333, 0.3333]
    assert (await luis.move("pass"))["clock"]["starts_in"] == 0.78


async def test_a_dialog_that_is_closed_takes_no_time_from_the_show(api, deal):
    (ana,) = await api.table("normal", "normal", turn_seconds=30)
    await deal(ana, "defuse", "", "", deck=TENSE)
    await ana.move("draw")
    await ana.post("/hold", seconds=8)
    assert (await ana.post("/hold", seconds=0))["clock"]["starts_in"] == 3.5


async def test_the_wait_and_the_story_outlive_a_restart(start_node, deal, clock):
    api = await start_node()
    ana, luis = await api.table("Luis", turn_seconds=30)
    await deal(ana, "defuse", "", deck="kitten tabby")
    await ana.move("draw")
    await api.stop()
    ana.api = luis.api = api = await start_node()
    assert (await ana.get())["clock"]["starts_in"] == 3.5
    await ana.move("insert", position=0)
    assert (await ana.get())["story"] == []
    await luis.move("draw")
    await api.stop()
    ana.api = await start_node()
    assert (await ana.get())["story"][-1] == {"kind": "explode", "seat": 1, "card": "kitten", "by": 0}
