"""Taking connections.

The event loops' own way won't do. On Windows, asyncio closes the listener at the first accept that fails, as
one does whenever a caller hangs up early; uvloop turns callers away in silence when no descriptor is left.
"""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable
from contextlib import suppress

from gatitos.tables.live.resources import Resources

AT_ONCE = 64
RETRY_SECONDS = 0.05
LOG_SECONDS = 10
_SHORTAGES = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)

log = logging.getLogger(__name__)


async def accept_forever(
    listener: socket.socket, protocol: Callable[[], asyncio.Protocol], resources: Resources
) -> None:
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    quiet_until = 0.0

    async def attach(connection: socket.socket) -> None:
        try:
            await loop.connect_accepted_socket(protocol, connection)
        except OSError:  # the caller has gone
            connection.close()

    while True:
        try:
            resources.in_background(attach((await loop.sock_accept(listener))[0]))
            with suppress(BlockingIOError):
                for _ in range(AT_ONCE):
                    resources.in_background(attach(listener.accept()[0]))
        except OSError as error:
            resources.counts["accept_errors"] += 1
            if loop.time() >= quiet_until:
                quiet_until = loop.time() + LOG_SECONDS
                log.warning("accept_failed", extra={"cause": errno.errorcode.get(error.errno or 0)})
            await asyncio.sleep(RETRY_SECONDS if error.errno in _SHORTAGES else 0.001)
