"""A stand-in for `cloudflared tunnel --url …`: it logs as the real one does, and proxies on loopback.

Its port plays Cloudflare's edge. Nothing ever calls `PUBLIC_URL`.
"""

import asyncio
import json
import os
import shlex
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

from aiohttp import ClientSession, web

PUBLIC_HOST = "four-kittens-stand-in.trycloudflare.com"
PUBLIC_URL = f"https://{PUBLIC_HOST}"
VISITOR = "Stand-In-Visitor"  # a header with which a test says where in the world it is
OFFLINE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'


class StandIn:
    """Becomes the only program on the PATH, so a real one can't be started."""

    def __init__(self, folder, monkeypatch, behaviour="works"):
        self.program, self._notes = folder / "cloudflared", folder / "cloudflared.json"
        command = shlex.join([sys.executable, "-P", __file__, str(self._notes), behaviour])
        self.program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        self.program.chmod(0o755)
        monkeypatch.setenv("PATH", str(folder))

    @property
    def notes(self):
        return json.loads(self._notes.read_text())

    @property
    def port(self):
        return self.notes["port"]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def has_started(self):
        return self._notes.exists()

    @property
    def is_running(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def die(self):
        os.kill(self.notes["pid"], signal.SIGKILL)

    def be_withdrawn(self):
        os.kill(self.notes["pid"], signal.SIGUSR1)


def log(level, message):
    print(f"2026-01-01T12:00:00Z {level} {message}", file=sys.stderr, flush=True)


def as_the_edge_sends(request):
    headers = request.headers.copy()
    visitor = headers.pop(VISITOR, "203.0.113.1")
    for name in ("Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Extensions"):
        headers.popall(name, None)
    if headers.get("Origin") == f"http://{request.host}":
        headers["Origin"] = PUBLIC_URL
    headers["X-Forwarded-For"] = ",".join([*headers.getall("X-Forwarded-For", ()), visitor])
    headers.update({"Host": PUBLIC_HOST, "CF-Connecting-IP": visitor, "X-Forwarded-Proto": "https"})
    return headers


async def pass_frames(source, sink):
    with suppress(ConnectionError):
        async for frame in source:
            await sink.send_str(frame.data)
    await sink.close()


async def forward(session, origin, request):
    url, headers = origin + request.raw_path, as_the_edge_sends(request)
    outer = web.WebSocketResponse()
    if outer.can_prepare(request):
        async with session.ws_connect(url, headers=headers) as inner:
            await outer.prepare(request)
            await asyncio.gather(pass_frames(inner, outer), pass_frames(outer, inner))
        return outer
    body = await request.read() or None
    async with session.request(request.method, url, headers=headers, data=body) as answer:
        headers = answer.headers.copy()
        headers.popall("Transfer-Encoding", None)  # it is of one hop only
        return web.Response(status=answer.status, headers=headers, body=await answer.read())


async def main(notes, behaviour, *arguments):
    assert arguments[0] == "tunnel"
    origin = arguments[arguments.index("--url") + 1]
    assert origin.startswith("http://127.0.0.1:")
    session = ClientSession(auto_decompress=False)
    runner = web.ServerRunner(web.Server(lambda request: forward(session, origin, request)))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    withdrawn = 'Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0'
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, log, "ERR", withdrawn)
    variables = [name for name in os.environ if name.startswith("TUNNEL_")]
    facts = {"pid": os.getpid(), "port": runner.addresses[0][1], "variables": variables}
    Path(f"{notes}.new").write_text(json.dumps(facts))
    Path(f"{notes}.new").replace(notes)

    if "--config" in arguments:
        log("ERR", f"Configuration file {arguments[arguments.index('--config') + 1]} was empty")
    log("INF", "Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if behaviour == "offline":
        print(OFFLINE, file=sys.stderr, flush=True)
        os._exit(1)
    if behaviour == "works":
        heading = "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
        border = f"+{'-' * (len(heading) + 4)}+"
        for line in (border, f"|  {heading}  |", f"|  {PUBLIC_URL:{len(heading)}}  |", border):
            log("INF", line)
        # The network blocks UDP, and the edge hasn't yet heard of a tunnel that is new.
        if "--protocol" in arguments and arguments[arguments.index("--protocol") + 1] == "http2":
            log("ERR", withdrawn)
            log("INF", "Registered tunnel connection connIndex=0 event=0 location=mad01 protocol=http2")
        else:
            log("ERR", "Failed to dial a quic connection")
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
