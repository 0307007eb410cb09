"""What an operator can set."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network

SECONDS_A_DAY = 86_400
THIS_MACHINE = (IPv4Network("127.0.0.0/8"), IPv6Network("::1"))


@dataclass(frozen=True)
class Limits:
    tables: int = 100_000  # of those changed within 30 days
    new_tables_per_hour: int = 600  # for each address; uploaded records count too
    wrong_codes_per_minute: int = 60  # for each address; wrong PINs count too
    moves_per_second: int = 100  # for each seat; every other change and frame counts too
    reactions_per_second: int = 2  # for each seat; hints count too
    messages_per_minute: int = 30  # for each seat
    sockets_per_seat: int = 8
    spectators_per_table: int = 50
    lookups_per_second: int = 200  # for each address: the open list, and a tournament's routes
    # A round of the largest tournament may be 100 games, and all its players on one Wi-Fi.
    replays_per_minute: int = 120  # for each address; one that was built lately counts a tenth
    queued_reviews: int = 1000
    reviews_per_address: int = 100  # of those


@dataclass(frozen=True)
class Config:
    db: str
    host: str = "0.0.0.0"
    port: int = 8642
    public_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    keep_days: float | None = None
    limits: Limits = field(default_factory=Limits)
    share: bool = False
    tunnel_port: int | None = None  # where the tunnel's visitors come in, once `share` has opened it
    listing: bool = True
    quick_match: bool = True
    metrics_token: str | None = field(default=None, repr=False)

    @property
    def keep_seconds(self) -> float | None:
        return None if self.keep_days is None else self.keep_days * SECONDS_A_DAY

    @property
    def is_behind_proxy(self) -> bool:
        """Our own tunnel is none: its visitors come in by a port of their own."""
        return self.public_url is not None and not self.share

    @property
    def believed_proxies(self) -> tuple[IPv4Network | IPv6Network, ...]:
        """Unless the operator names the proxy, it is taken to be on this machine."""
        return self.trusted_proxies or (THIS_MACHINE if self.is_behind_proxy else ())
