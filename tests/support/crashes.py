"""Players who keep playing while servers are killed, and check every record against what they were told."""

import asyncio
import random
from collections import Counter

import aiohttp

from gatitos import Game
from tests.support.client import Api, Refused


class Party:
    """Three people, spread over the servers, and a bot. A request that fails is sent again, elsewhere."""

    def __init__(self, seats, apis, chance, tally):
        self.seats, self.apis, self.chance, self.tally = seats, apis, chance, tally
        self.highest_seq = 0

    async def ask(self, seat, method, path="", body=None):
        """None if the table had moved on."""
        node = seat
        while True:
            try:
                return await self.seats[seat].via(self.apis[node % len(self.apis)]).call(method, path, body)
            except Refused as refused:
                if refused.status == 409:
                    return None
                assert refused.status in (429, 503), refused
            except aiohttp.ClientError:
                self.tally["requests sent again"] += 1
            node += 1
            await asyncio.sleep(0.1)

    def notice(self, table):
        assert table["seq"] >= self.highest_seq, "seq went back"
        self.highest_seq = table["seq"]

    async def play(self, enough):
        while not enough.is_set():
            await self.ask(0, "POST", "/start")
            await self.play_one_game()

    async def play_one_game(self):
        sent, acknowledged = {}, {}
        while True:
            seat = self.chance.randrange(len(self.seats))
            table = await self.ask(seat, "GET")
            self.notice(table)
            if table["status"] == "over":
                break
            if table["view"]["legal"]:
                seq, move = table["seq"], self.chance.choice(table["view"]["legal"])
                sent.setdefault(seq, []).append(move)
                if answer := await self.ask(seat, "POST", "/moves", {"seq": seq, "move": move}):
                    self.notice(answer)
                    if move["do"] != "pass":
                        acknowledged[seq] = move
                        self.tally["acknowledged moves"] += 1
        record = await self.ask(seat, "GET", "/record")
        assert Game.from_record(record).view(seat) == table["view"]
        recorded = dict(enumerate(record["moves"], table["seq"] - len(record["moves"])))
        for seq, move in acknowledged.items():
            assert recorded.get(seq) == move, "an acknowledged move was lost"
        for seq, move in recorded.items():
            if move.get("seat") in range(len(self.seats)):
                assert move in sent.get(seq, []), "a move was applied twice"
        self.tally["games"] += 1


async def play_through_crashes(servers, *, crashes, tables, seed, postgres=None):
    """Kills the servers in turn, at random moments, and PostgreSQL too if it is given. Returns a tally."""
    chance, tally, enough = random.Random(seed), Counter(), asyncio.Event()
    victims = [(server.kill, server.start, "kills") for server in servers]
    if postgres is not None:
        victims.append((postgres.crash, postgres.start, "database restarts"))
    async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as group:
        apis = [Api(session, server.url) for server in servers]
        for _ in range(tables):
            seats = await apis[0].table(
                "Luis", "Eva", "normal", nope_seconds=0.2, bot_seconds=0.02, grace_seconds=3600
            )
            group.create_task(Party(seats, apis, random.Random(chance.random()), tally).play(enough))
        for crash in range(crashes):
            stop, start, name = victims[crash % len(victims)]
            busy_until = tally["acknowledged moves"] + chance.randint(1, 10 * tables)
            while tally["acknowledged moves"] < busy_until:
                await asyncio.sleep(chance.uniform(0, 0.02))
            await asyncio.to_thread(stop)
            await asyncio.to_thread(start)
            tally[name] += 1
        enough.set()
    return tally
