"""The MQTT brokers through which a site's guests reach their host."""

import re

from gatitos.engine.errors import GatitosError, excerpt

# Only those whose terms allow any application. This one promises nothing.
DEFAULT_RELAYS = ("wss://test.mosquitto.org:8081",)

_ADDRESS = re.compile(
    r"wss?://([\w.~%:-]+@)?([a-z\d.-]+|\[[a-f\d:]+\])(:\d{1,5})?(/[\w./~%-]*)?", re.IGNORECASE | re.ASCII
)


def read_relays(given: list[str], has_none: bool) -> list[str]:
    if given and has_none:
        raise GatitosError("site_relay_and_none")
    for address in given:
        if not _ADDRESS.fullmatch(address):
            raise GatitosError("site_bad_relay", value=excerpt(address))
    return [] if has_none else list(dict.fromkeys(given or DEFAULT_RELAYS))
