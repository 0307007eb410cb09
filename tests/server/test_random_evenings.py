"""Matches and tournaments where people leave, are removed and sleep, and the server restarts, at random."""

from collections import defaultdict
from random import Random
from types import SimpleNamespace

import pytest

from gatitos.tables import keys
from gatitos.tables.model import hosting
from tests.server.plain_results import Cup, Match, exploded
from tests.support.client import Refused, Seat

PACE = {"turn_seconds": 2, "nope_seconds": 1, "grace_seconds": 3, "bot_seconds": 0.3}
MOST_STEPS = 600
SEEDS = [*range(8), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(8, 24))]


class Evening:
    """A server, and the luck that decides everything on it."""

    def __init__(self, start_node, clock, chance):
        self._start_node, self._clock, self.chance = start_node, clock, chance
        self.asleep = set()

    async def open(self):
        self.server = await self._start_node()
        self.server.app.director.chance = self.chance

    async def go_on(self, api, names):
        """Time passes, someone falls asleep or wakes, and now and then the server restarts."""
        if self.chance.random() < 0.15:
            self.asleep ^= {self.chance.choice(names)}
        if self.chance.random() < 0.04:
            await self.server.stop()
            self._clock.time += self.chance.choice([-60, 0, 3600])
            await self.open()
            api.url = self.server.url
        await self._clock.advance(self.chance.choice([0, 0.5, 1, 3]))

    async def play(self, name, seat):
        """Whether they made a move that is recorded."""
        if name in self.asleep:
            return False
        table = await seat.get()
        if not (table["view"] and table["view"]["legal"]):
            return False
        move = self.chance.choice(table["view"]["legal"])
        await seat.post("/moves", seq=table["seq"], move=move)
        return move["do"] != "pass"


@pytest.fixture(params=SEEDS)
async def evening(request, start_node, clock, monkeypatch):
    chance = Random(request.param)

    def short_deal(rules, players, _):
        deck = ["kitten"] * (players - 1) + ["tabby", "calico"]
        hands = [chance.sample(["defuse", "nope", "skip"], chance.randint(0, 2)) for _ in range(players)]
        return {"hands": hands, "deck": chance.sample(deck, len(deck)), "turn": chance.randrange(players)}

    def token(size):
        return chance.randbytes(size).hex()

    monkeypatch.setattr(hosting, "dealt_start", short_deal)
    monkeypatch.setattr(
        keys, "secrets", SimpleNamespace(choice=chance.choice, token_hex=token, token_urlsafe=token)
    )
    evening = Evening(start_node, clock, chance)
    await evening.open()
    return evening


def names_at(table):
    return [player["name"] for player in table["players"]]


def is_alive(table, name):
    return not table["view"] or names_at(table).index(name) not in exploded(table["view"])


def check_match(table, match):
    names = names_at(table)
    assert [player["places"] for player in table["players"]] == [match.places[name] for name in names]
    assert [player["wins"] for player in table["players"]] == [match.places[name].count(1) for name in names]
    assert (None if table["champion"] is None else names[table["champion"]]) == match.champion
    assert {(one["kind"], names[one["seat"]], one["value"]) for one in table["awards"]} == match.awards


async def test_a_match_goes_to_those_who_earned_it(evening):
    chance, api, names = evening.chance, evening.server, ["Ana", "Luis", "Eva", "Pau"]
    match = Match(chance.randint(1, 2))
    seated = await api.table(*names[1:], *["easy"][: chance.randint(0, 1)], first_to=match.first_to, **PACE)
    seats, watcher = dict(zip(names, seated, strict=True)), seated[0].spectator
    placeless, scored = set(), set()

    async def host():
        return [seat for seat in seats.values() if (await seat.get())["hosting"]][-1]

    async def look():
        table = await watcher.get()
        if table["status"] == "over":
            if table["game"] not in scored:
                scored.add(table["game"])
                match.add(await watcher.get("/record"), table["view"], placeless)
            check_match(table, match)
        return table

    async def lose_someone(table):
        name = chance.choice(list(seats))
        if table["status"] == "playing" and is_alive(table, name):
            placeless.add(name)
        if match.champion is None:
            match.gone.add(name)
        by = chance.choice([seats[name], await host()])
        await by.call("DELETE", f"/seats/{names_at(table).index(name)}")
        del seats[name]

    await seated[0].post("/start")
    for _ in range(MOST_STEPS):
        table = await look()
        if seats and chance.random() < (0.3 if table["status"] == "over" else 0.08):
            await lose_someone(table)
        elif table["status"] == "over":
            if match.champion or len(seats) < 2:
                return
            await (await host()).post("/start")
        else:
            await evening.go_on(api, names)
            for name, seat in seats.items():
                await evening.play(name, seat)
    pytest.fail("The match never ended.")


class Tournament:
    """Plays one, and keeps its own account of it."""

    def __init__(self, evening, organiser, entrants, is_knockout):
        self.evening, self.organiser, self.api = evening, organiser, organiser.api
        self.entrants = {f"Cat {one.id}": one for one in entrants}
        self.cup = Cup(is_knockout)
        self.open = {}  # a table's code: its round, and how many go on from it
        self.seen = set()
        self.got_up, self.placeless, self.moved = (defaultdict(set) for _ in range(3))

    async def tables(self):
        """Those that are still playing. Each that has ended goes into the account."""
        shown, playing = await self.organiser.get(), {}
        for code in {table["code"] for table in shown["tables"]} - self.seen - {None}:
            self.seen.add(code)
            self.open[code] = shown["round"], shown["advancing"]
        for code in sorted(self.open):
            table = await Seat(self.api, code, None).get()
            if table["status"] == "over":
                await self._add(code, table)
            else:
                playing[code] = table
        return shown, playing

    async def _add(self, code, table):
        names, record = names_at(table), await Seat(self.api, code, None).get("/record")
        had_moves = {names[move["seat"]] for move in record["moves"] if "seat" in move} & set(self.entrants)
        missed = had_moves - self.moved[code] - self.got_up[code] - self.cup.gone
        left_alive = self.placeless[code] | (self.cup.gone - self.got_up[code]).intersection(names)
        self.cup.add(*self.open.pop(code), table["view"], names, missed | left_alive)

    async def lose_someone(self, playing):
        """From the tournament, or only from their table."""
        chance = self.evening.chance
        name = chance.choice(sorted(self.entrants.keys() - self.cup.gone))
        entrant, for_good = self.entrants[name], chance.random() < 0.6
        for code, table in playing.items():
            if name in names_at(table) and name not in self.got_up[code]:
                self.got_up[code].add(name)
                if is_alive(table, name):
                    self.placeless[code].add(name)
                if not for_good:
                    await Seat(self.api, code, entrant.token).call(
                        "DELETE", f"/seats/{names_at(table).index(name)}"
                    )
        if for_good:
            try:
                await chance.choice([entrant, self.organiser]).call("DELETE", f"/entrants/{entrant.id}")
                self.cup.gone.add(name)
            except Refused as refused:  # its last game had just ended
                assert (refused.error["code"], playing) == ("tournament_over", {})

    async def play(self, shown, playing):
        for line in shown["standings"]:
            if line["state"] == "resting" and not self.cup.is_knockout:
                await self.entrants[line["name"]].post("/return")
        for code, table in playing.items():
            for name in names_at(table):
                if name in self.entrants and name not in self.got_up[code] | self.cup.gone:
                    seat = Seat(self.api, code, self.entrants[name].token)
                    if await self.evening.play(name, seat):
                        self.moved[code].add(name)


async def test_a_tournament_goes_to_those_who_earned_it(evening):
    chance = evening.chance
    plan = {"rounds": chance.choice([None, 1, 2]), "table_size": chance.randint(3, 4), "break_seconds": 2}
    organiser, entrants = await evening.server.tournament(chance.randint(6, 8), **plan, **PACE)
    tournament = Tournament(evening, organiser, entrants, plan["rounds"] is None)
    cup, names = tournament.cup, list(tournament.entrants)
    if (await organiser.post("/start"))["takes_entries"] and chance.random() < 0.5:
        tournament.entrants["Late"] = await organiser.enter("Late")
    for _ in range(MOST_STEPS):
        shown, playing = await tournament.tables()
        if shown["status"] == "over":
            break
        if len(cup.gone) < len(names) and chance.random() < 0.12:
            await tournament.lose_someone(playing)
        elif chance.random() < 0.5:
            await tournament.play(shown, playing)
        else:
            await evening.go_on(organiser.api, names)
    assert shown["status"] == "over"
    for line in shown["standings"]:
        name = line["name"]
        assert line["places"] == [cup.places[name].get(number + 1) for number in range(shown["round"])], name
        assert (line["points"], line["state"] == "left") == (cup.points[name], name in cup.gone), name
    champion = next((line["name"] for line in shown["standings"] if line["id"] == shown["champion"]), None)
    assert champion == cup.champion_of(tournament.entrants)
