"""The address at which other devices reach this server."""

import socket
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from time import monotonic

import ifaddr

from gatitos.api.config import Config

EVERY_ADDRESS = ("0.0.0.0", "::", "")
LOOPBACK = "127.0.0.1"
RECHECK_SECONDS = 10

_ELSEWHERE = ("192.0.2.1", 9)  # reserved for examples: it only has to lie beyond every local network


def is_local(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return address.is_loopback or address.is_unspecified


def _default_route_address() -> str | None:
    """Connecting a datagram socket sends nothing: it only looks up the route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    return None


def best_first(addresses: list[str], routed: str | None) -> list[str]:
    """The IPv4 addresses that a phone might reach. That of the default route is the likeliest."""
    usable = [one for one in addresses if not is_local(one) and not IPv4Address(one).is_link_local]
    return sorted(usable, key=lambda one: (one != routed, not one.startswith("192.168.")))


@lru_cache(maxsize=1)
def _network_addresses(period: float) -> list[str]:
    """Looked up once a `period`, since a laptop may change networks while it serves."""
    addresses = [str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    return best_first(addresses, _default_route_address())


def own_addresses(config: Config) -> list[str]:
    """Those that a link might carry, best first."""
    if config.public_url:
        return []
    if config.host in EVERY_ADDRESS:
        return _network_addresses(monotonic() // RECHECK_SECONDS)
    return [] if is_local(config.host) else [config.host]


def url_for(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url(config: Config) -> str:
    return url_for("localhost" if config.host in EVERY_ADDRESS else config.host, config.port)


def shared_url(config: Config, picked: str | None = None) -> str | None:
    """None if no other device can reach the server."""
    addresses = own_addresses(config)
    if not addresses:
        return config.public_url
    return url_for(picked if picked and picked in addresses else addresses[0], config.port)


def asks_locally(asked_host: str) -> bool:
    return is_local(
        asked_host[1:].partition("]")[0] if asked_host[:1] == "[" else asked_host.partition(":")[0]
    )


def link_base(config: Config, scheme: str, asked_host: str, picked: str | None = None) -> str:
    """The address by which the caller came, unless it would lead another device nowhere."""
    shared = shared_url(config, picked) if config.public_url or asks_locally(asked_host) else None
    return shared or f"{scheme}://{asked_host.encode('ascii', 'ignore').decode()}"
