"""The HTTP API and the socket, as a test calls them."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import aiohttp


class Refused(Exception):
    def __init__(self, status, body):
        super().__init__(status, body)
        self.status, self.error = status, body["error"]


async def refusal(request):
    """The status and code with which a request is refused."""
    try:
        answer = await request
    except Refused as refused:
        assert refused.error["message"]
        return refused.status, refused.error["code"]
    raise AssertionError(f"not refused: {answer}")


async def eventually(condition, seconds=30):
    """For what crosses processes, where a test can't hand in the time."""
    async with asyncio.timeout(seconds):
        while not (result := await condition()):
            await asyncio.sleep(0.02)
    return result


@dataclass
class Api:
    session: aiohttp.ClientSession
    url: str
    sockets: list = field(default_factory=list)  # a socket that nothing holds closes itself
    check: Callable | None = None  # is shown each answer

    async def call(self, method, path, body=None, token=None, **options):
        headers = options.pop("headers", {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        async with self.session.request(
            method, self.url + path, json=body, headers=headers, **options
        ) as answer:
            value = None if answer.status == 204 else await answer.json()
            if self.check:
                self.check(method, path, answer.status, value)
            if answer.status >= 400:
                raise Refused(answer.status, value)
            return value

    async def host(self, name="Ana", **settings):
        made = await self.call("POST", "/api/tables", {"name": name, **settings})
        return Seat(self, made["code"], made["token"])

    async def table(self, *others, **settings):
        """A lobby with Ana and these people or bots; gives the people's seats."""
        seats = [await self.host(**settings)]
        for other in others:
            if other.islower():
                await seats[0].post("/seats", bot=other)
            else:
                seats.append(await seats[0].spectator.join(other))
        return seats

    async def tournament(self, entrants=0, **plan):
        """Its organiser, who doesn't play, and its entrants."""
        made = await self.call("POST", "/api/tournaments", plan)
        organiser = Entrant(self, made["code"], made["token"])
        return organiser, [await organiser.enter(f"Cat {number}") for number in range(1, entrants + 1)]

    async def metrics(self):
        async with self.session.get(f"{self.url}/metrics") as answer:
            lines = (await answer.text()).splitlines()
        return {line.split()[0]: float(line.split()[1]) for line in lines if not line.startswith("#")}


@dataclass
class Seat:
    api: Api
    code: str
    token: str | None

    @property
    def spectator(self):
        return replace(self, token=None)

    def via(self, api):
        return replace(self, api=api)

    def call(self, method, path="", body=None):
        return self.api.call(method, f"/api/tables/{self.code}{path}", body, self.token)

    def get(self, path=""):
        return self.call("GET", path)

    def post(self, path, **body):
        return self.call("POST", path, body)

    def change(self, **settings):
        return self.call("PATCH", body=settings)

    async def view(self):
        return (await self.get())["view"]

    async def join(self, name, **more):
        return replace(self, token=(await self.post("/seats", name=name, **more))["token"])

    async def move(self, do, **fields):
        table = await self.get()
        return await self.post("/moves", seq=table["seq"], move={"seat": table["you"], "do": do, **fields})

    async def socket(self, hello=True, **options):
        raw = await self.api.session.ws_connect(f"{self.api.url}/api/tables/{self.code}/ws", **options)
        self.api.sockets.append(raw)
        if hello:
            await raw.send_json({"type": "hello", "token": self.token})
        return Socket(raw)


@dataclass
class Entrant:
    api: Api
    code: str
    token: str | None
    id: int | None = None

    def via(self, api):
        return replace(self, api=api)

    def call(self, method, path="", body=None):
        return self.api.call(method, f"/api/tournaments/{self.code}{path}", body, self.token)

    def get(self, path=""):
        return self.call("GET", path)

    def post(self, path, **body):
        return self.call("POST", path, body)

    async def enter(self, name):
        return replace(self, **await replace(self, token=None).post("/entrants", name=name))

    async def seat(self):
        """At this round's table, if they have one."""
        code = (await self.get("?top=0"))["your_table"]
        return code and Seat(self.api, code, self.token)


class Socket:
    def __init__(self, raw):
        self.raw = raw

    async def next(self):
        return await self.raw.receive_json(timeout=30)

    async def send(self, type, **fields):
        await self.raw.send_json({"type": type, **fields})

    async def frames(self):
        """All that the server has sent since the last call."""
        await self.send("ping")
        frames = []
        while (frame := await self.next())["type"] != "pong":
            frames.append(frame)
        return frames

    async def dismissal(self):
        """The last error's code, and the code with which the socket was then closed."""
        frames = [message.json() async for message in self.raw]
        return frames[-1]["error"]["code"], self.raw.close_code


async def play_out(seats, chance, wait=None):
    """Plays random moves until the game ends. `wait` is called when no seat has one."""
    while True:
        moved = False
        for seat in seats:
            table = await seat.get()
            if table["status"] == "over":
                return table
            if legal := table["view"]["legal"]:
                await seat.post("/moves", seq=table["seq"], move=chance.choice(legal))
                moved = True
        if not moved:
            await wait()
