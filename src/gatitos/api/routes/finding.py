"""Finding people: the open tables, and quick match."""

from ipaddress import ip_network

from gatitos.api.config import Config
from gatitos.api.routing import Caller, Routes
from gatitos.engine.errors import GatitosError
from gatitos.protocol.requests import Profile
from gatitos.protocol.tables import OpenTables, Seating
from gatitos.tables.keys import key_of, new_token
from gatitos.tables.names import read_name

routes = Routes()


@routes.on("GET", "/api/open", needs="meet_strangers")
async def list_open_tables(caller: Caller) -> OpenTables:
    """The fullest listed tables, and what the operator allows."""
    app, config = caller.app, caller.app.config
    app.rates.lookups.spend(caller.address())
    tables = await app.hall.open_list.tables() if config.listing else []
    strangers = bool(tables) or _is_public(config, caller.address())
    return {
        "tables": tables,
        "listing": config.listing,
        "quick_match": config.quick_match,
        "strangers": strangers,
    }


def _is_public(config: Config, address: str) -> bool:
    """A living room's server is reached from its own network, or through a tunnel by invited friends."""
    try:
        return config.is_behind_proxy or (not config.share and ip_network(address).is_global)
    except ValueError:  # no address was known
        return False


@routes.on("POST", "/api/match", 201, needs="meet_strangers")
async def quick_match(caller: Caller, body: Profile) -> Seating:
    """A seat with whoever else is looking for a game."""
    app, address, token = caller.app, caller.address(), new_token()
    if not app.config.quick_match:
        raise GatitosError("quick_match_off")
    name = read_name(body.name)
    app.rates.new_tables.spend(address)
    code, seat = await app.quick_match.seat(name, body.avatar, key_of(token), address)
    return {"code": code, "seat": seat, "token": token}
