"""The address at which other devices reach this server."""

from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from time import monotonic

import ifaddr

from gatitos.server.config import Config

EVERY_ADDRESS = ("0.0.0.0", "::", "")
RECHECK_SECONDS = 10

# Bridges for containers and virtual machines, and tunnels: no phone on the Wi-Fi reaches those.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "tun", "wg", "tailscale")


def is_local(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return address.is_loopback or address.is_unspecified


def best_for_phones(candidates: list[tuple[str, str]]) -> str | None:
    """Of (adapter, IPv4 address) pairs, the likeliest to be on the home network."""

    def unlikeliness(candidate: tuple[str, str]) -> tuple[bool, bool, bool]:
        adapter, address = candidate
        is_virtual = any(word in adapter.lower() for word in _VIRTUAL)
        return is_virtual, not address.startswith("192.168."), not IPv4Address(address).is_private

    usable = [pair for pair in candidates if not is_local(pair[1]) and not IPv4Address(pair[1]).is_link_local]
    return min(usable, key=unlikeliness)[1] if usable else None


@lru_cache(maxsize=1)
def _network_address(period: float) -> str | None:
    """Looked up once a `period`, since a laptop may change networks while it serves."""
    adapters = ifaddr.get_adapters()
    return best_for_phones([(one.nice_name, str(ip.ip)) for one in adapters for ip in one.ips if ip.is_IPv4])


def url_for(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url(config: Config) -> str:
    return url_for("localhost" if config.host in EVERY_ADDRESS else config.host, config.port)


def shared_url(config: Config) -> str | None:
    """None if no other device can reach the server."""
    if config.public_url:
        return config.public_url
    host = _network_address(monotonic() // RECHECK_SECONDS) if config.host in EVERY_ADDRESS else config.host
    return None if host is None or is_local(host) else url_for(host, config.port)


def link_base(config: Config, scheme: str, asked_host: str) -> str:
    """The address by which the caller came, unless it would lead another device nowhere."""
    name = asked_host[1:].partition("]")[0] if asked_host.startswith("[") else asked_host.partition(":")[0]
    shared = shared_url(config) if config.public_url or is_local(name) else None
    return shared or f"{scheme}://{asked_host.encode('ascii', 'ignore').decode()}"
