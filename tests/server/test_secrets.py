"""Nothing that a seat can't know reaches it."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

from gatitos.engine.state.seeds import commitment
from tests.support.client import play_out

IDS = ("code", "game", "commitment", "next_commitment")

# Ana holds the same and draws the same. Only one Luis holds a Nope, and he steals and hides other things.
TWINS = [
    {
        "hands": ("skip favor", "nope future tuxedo tuxedo defuse", "attack defuse siamese defuse"),
        "deck": "calico skip kitten sphynx tabby kitten favor",
        "position": 2,
    },
    {
        "hands": ("skip favor", "sphynx future tuxedo tuxedo defuse", "nope defuse siamese defuse"),
        "deck": "calico attack kitten favor kitten tabby skip",
        "position": 4,
    },
]


def without_ids(frame):
    for key in IDS:
        frame.get("table", {}).pop(key, None)
    return frame


async def frames_of_twin(api, deal, clock, twin, watching):
    """Every frame, with its time, that reaches a socket held throughout, and one opened after each step."""
    ana, luis, eva = await api.table("Luis", "Eva")
    viewer = ana.spectator if watching else ana
    socket, began, heard = await viewer.socket(), clock.now(), []
    await socket.frames()
    first, second = (luis, eva) if twin is TWINS[0] else (eva, luis)
    steps = [
        lambda: deal(ana, *twin["hands"], deck=twin["deck"]),
        lambda: ana.move("play", cards=["favor"], target=2),
        lambda: first.move("pass"),
        lambda: second.move("pass"),
        lambda: eva.move("give", card="siamese"),
        lambda: ana.move("draw"),
        lambda: luis.move("play", cards=["future"]),
        lambda: eva.move("pass") if twin is TWINS[0] else eva.get(),
        lambda: clock.advance(4),
        lambda: luis.move("play", cards=["tuxedo", "tuxedo"], target=2),
        lambda: clock.advance(4),
        lambda: luis.move("draw"),
        lambda: eva.move("draw"),
        lambda: eva.move("insert", position=twin["position"]),
    ]
    for step in steps:
        for seat in (ana, luis, eva):
            await seat.get()
        await step()
        again = await viewer.socket()
        heard.append((clock.now() - began, await socket.frames(), await again.frames()))
        await again.raw.close()
    return [(moment, [without_ids(frame) for frame in held + fresh]) for moment, held, fresh in heard]


@pytest.mark.parametrize("watching", [False, True])
async def test_twin_games_send_the_same_frames(api, deal, clock, watching):
    one, other = [await frames_of_twin(api, deal, clock, twin, watching) for twin in TWINS]
    assert json.dumps(one) == json.dumps(other)
    events = one[-1][1][-1]["table"]["view"]["events"]
    assert {"take", "peek", "defuse", "insert"} <= {event["type"] for event in events}


async def test_no_frame_holds_a_seed_or_a_token_and_no_token_is_stored(start_node, tmp_path, clock):
    api = await start_node()
    seats = await api.table("Luis", "normal")
    ana = seats[0]
    sockets = [await seat.socket() for seat in (*seats, ana.spectator)]
    promised = (await ana.post("/entropy", entropy="C0FFEE"))["next_commitment"]
    await ana.post("/start")
    await play_out(seats, random.Random(3), lambda: clock.advance(1))
    heard = json.dumps([await socket.frames() for socket in sockets])

    fairness = (await ana.get("/record"))["fairness"]
    assert commitment(bytes.fromhex(fairness["secret"])) == promised
    assert (len(fairness["secret"]), fairness["entropy"]) == (64, ["c0ffee", "", ""])
    state = api.app.hall.rooms[ana.code].table.state
    tokens = [seat.token for seat in seats]
    secrets = [fairness["secret"], state.next_secret, *tokens, *(player.key for player in state.players[:2])]
    assert promised in heard
    assert not [secret for secret in secrets if secret in heard]
    with closing(sqlite3.connect(tmp_path / "gatitos.db")) as stored:
        dump = "\n".join(stored.iterdump())
    assert ana.code in dump
    assert not [token for token in tokens if token in dump]
