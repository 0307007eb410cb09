"""A public link for a server at home, opened and closed by whoever started it."""

from gatitos.api.application import Sharing
from gatitos.api.routing import Caller, Routes
from gatitos.engine.errors import GatitosError
from gatitos.protocol.tables import PublicLink

routes = Routes()


def _sharing(caller: Caller) -> Sharing:
    sharing = caller.app.sharing
    if sharing is None or not caller.sits_at_server() or not sharing.is_owner(caller.key()):
        raise GatitosError("owner_only")
    return sharing


@routes.on("GET", "/api/tunnel", needs="open_tunnel")
async def show_tunnel(caller: Caller) -> PublicLink:
    """The tunnel's address, if it is open. The token is the secret that the server gave its own browser."""
    _sharing(caller)
    return {"link": caller.app.config.public_url}


@routes.on("POST", "/api/tunnel", needs="open_tunnel")
async def open_tunnel(caller: Caller) -> PublicLink:
    """Does what `--share` does, and answers once the address works."""
    await _sharing(caller).start()
    return {"link": caller.app.config.public_url}


@routes.on("DELETE", "/api/tunnel", needs="open_tunnel")
async def close_tunnel(caller: Caller) -> PublicLink:
    """Ends the tunnel. Games go on for those on the local network."""
    await _sharing(caller).stop()
    return {"link": None}
