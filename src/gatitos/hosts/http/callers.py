"""Whom a request comes from: their token, and their address behind the tunnel or any trusted proxies."""

from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from aiohttp import web

from gatitos.api.refusals import language_of
from gatitos.engine.errors import GatitosError
from gatitos.hosts.http.addresses import LOOPBACK, asks_locally, link_base, own_addresses
from gatitos.hosts.http.state import APP
from gatitos.tables.keys import key_of

_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-IP", "CF-Connecting-IP")


def caller_key(request: web.Request) -> str | None:
    header = request.headers.get("Authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise GatitosError("bad_token")
    return key_of(token.strip())


def _parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_trusted(request: web.Request, address: IPv4Address | IPv6Address | None) -> bool:
    proxies = request.app[APP].config.believed_proxies
    return address is not None and any(address in proxy for proxy in proxies)


def came_through_tunnel(request: web.Request) -> bool:
    port = request.app[APP].config.tunnel_port
    if port is None or request.remote != LOOPBACK:
        return False
    # A closed connection no longer tells its port, and hanging up must not get a visitor past a limit.
    return request.get_extra_info("sockname") in ((LOOPBACK, port), None)


def caller_address(request: web.Request) -> str:
    """An IPv6 home has a whole /64 to itself."""
    address = _tunnel_visitor(request) if came_through_tunnel(request) else _nearest_untrusted(request)
    return str(IPv6Network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)


def _tunnel_visitor(request: web.Request) -> IPv4Address | IPv6Address | None:
    """Cloudflare writes the first header itself, and the end of the second."""
    last_hop = ",".join(request.headers.getall("X-Forwarded-For", ())).rpartition(",")[2]
    return _parse_address(request.headers.get("CF-Connecting-IP", last_hop))


def _nearest_untrusted(request: web.Request) -> IPv4Address | IPv6Address | None:
    address = _parse_address(request.remote or "")
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while hops and _is_trusted(request, address):
        earlier = _parse_address(hops.pop())
        if earlier is None:
            break
        address = earlier
    return address


def _caller_scheme(request: web.Request) -> str:
    trusted = _is_trusted(request, _parse_address(request.remote or ""))
    return "https" if trusted and request.headers.get("X-Forwarded-Proto") == "https" else "http"


class HttpCaller:
    def __init__(self, request: web.Request) -> None:
        self.app = request.app[APP]
        self._request = request

    def key(self) -> str | None:
        return caller_key(self._request)

    def address(self) -> str:
        return caller_address(self._request)

    def language(self) -> str:
        return language_of(self._request.headers.get("Accept-Language", ""))

    def link(self, page: str, address: str | None = None) -> str:
        request = self._request
        return link_base(self.app.config, _caller_scheme(request), request.host[:255], address) + page

    def addresses(self) -> list[str]:
        """The machine's addresses are told only to someone who sits at it."""
        sits_here = is_from_this_machine(self._request) and asks_locally(self._request.host)
        return own_addresses(self.app.config) if sits_here else []

    def sits_at_server(self) -> bool:
        return is_from_this_machine(self._request)


def is_from_this_machine(request: web.Request) -> bool:
    """Behind a proxy nobody surely is, since anyone may seem to come from loopback."""
    if request.app[APP].config.is_behind_proxy or came_through_tunnel(request):
        return False
    if any(name in request.headers for name in _PROXY_HEADERS):
        return False
    caller = _parse_address(request.remote or "")
    called = _parse_address(request.get_extra_info("sockname", ("",))[0])
    return caller is not None and (caller.is_loopback or caller == called)
