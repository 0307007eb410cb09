"""A Cloudflare quick tunnel: the `cloudflared` on the PATH, and what its log says."""

import asyncio
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from gatitos.engine.errors import GatitosError
from gatitos.system.processes import OWN_FAMILY, family_ended_with_us

OPENING_SECONDS = 45  # cloudflared gives its request for an address 15, and then may need several tries
PROTOCOL = "http2"  # a quick tunnel would use QUIC, and never fall back on TCP where UDP is blocked
LONGEST_REASON = 300

_FLAGS = (
    "--no-autoupdate",  # an update would restart it, under another address
    *("--config", os.devnull),  # the rules in a user's own file would win over --url
    *("--metrics", "127.0.0.1:0"),  # some builds offer these to the whole network
)
# Its other TUNNEL_ variables could silence its log, or have it run a named tunnel.
_NETWORK_VARIABLES = ("TUNNEL_TRANSPORT_PROTOCOL", "TUNNEL_EDGE_IP_VERSION")

# Errors quote the address that tunnels are asked of, api.trycloudflare.com.
_ADDRESS = re.compile(r"(?<!\S)https://(?!api\.)[a-z0-9-]{1,63}\.trycloudflare\.com(?!\S)")
_LEVEL = re.compile(r"\S+ (DBG|INF|WRN|ERR|FTL) ")
_EMPTY_CONFIG = f"Configuration file {os.devnull} was empty"
_CONNECTED = "Registered tunnel connection"
_WITHDRAWN = "Tunnel not found"  # cloudflared retries it for ever, which helps only while a tunnel is new

_LINUX_BUILDS = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "armhf", "armv6l": "arm", "i686": "386"}
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest/download"


def install_command(system: str, machine: str) -> str:
    if system == "win32":
        return "winget install --id Cloudflare.cloudflared"
    if system == "darwin":
        return "brew install cloudflared"
    build, place = f"cloudflared-linux-{_LINUX_BUILDS.get(machine, machine)}", "/usr/local/bin/cloudflared"
    return f"sudo curl -fLo {place} {_DOWNLOADS}/{build} && sudo chmod +x {place}"


class Tunnel:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process
        self._last_error = ""
        self._has_connected = False

    async def address(self) -> str:
        """Waits until the tunnel has registered: cloudflared prints its address before that works."""
        address = None
        try:
            async with asyncio.timeout(OPENING_SECONDS):
                while (line := await self._next_line()) is not None:
                    if found := _ADDRESS.search(line):
                        address = found[0]
                    if address and self._has_connected:
                        return address
                raise GatitosError("tunnel_failed", reason=await self._reason())
        except TimeoutError:
            if self._last_error:
                raise GatitosError("tunnel_failed", reason=self._last_error) from None
            raise GatitosError("tunnel_silent", seconds=OPENING_SECONDS) from None

    async def ending(self) -> GatitosError:
        """Waits for as long as it works. Cloudflare withdraws a tunnel after a long sleep."""
        while _WITHDRAWN not in self._last_error and await self._next_line() is not None:
            pass
        return GatitosError("tunnel_ended", reason=await self._reason())

    async def _next_line(self) -> str | None:
        assert self._process.stdout is not None
        try:
            data = await self._process.stdout.readline()
        except ValueError:  # too long to be one that matters
            return ""
        line = "".join(filter(str.isprintable, data.decode(errors="replace"))).strip()
        level = _LEVEL.match(line)
        if line and _EMPTY_CONFIG not in line and (level is None or level[1] in ("ERR", "FTL")):
            self._last_error = line[level.end() if level else 0 :][:LONGEST_REASON]
        elif _CONNECTED in line:
            self._has_connected, self._last_error = True, ""
        return line if data else None

    async def _reason(self) -> str:
        return self._last_error or f"exit {await self._process.wait()}"


@asynccontextmanager
async def quick_tunnel(origin: str) -> AsyncIterator[Tunnel]:
    program = shutil.which("cloudflared")
    if program is None:
        raise GatitosError("cloudflared_missing", command=install_command(sys.platform, platform.machine()))
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("TUNNEL_") or name in _NETWORK_VARIABLES
    }
    protocol = environment.get("TUNNEL_TRANSPORT_PROTOCOL") or PROTOCOL
    process = await asyncio.create_subprocess_exec(
        *(program, "tunnel", "--url", origin, "--protocol", protocol, *_FLAGS),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment,
        **OWN_FAMILY,
    )
    try:
        with family_ended_with_us(process.pid):  # outright: asked to stop, it lingers for 30 s
            yield Tunnel(process)
    finally:
        with suppress(TimeoutError):
            await asyncio.wait_for(process.communicate(), 1)
