"""A `postgresql://` URL taken apart, and made fit for a command line or a message."""

from collections.abc import Collection
from urllib.parse import unquote

_SECRETS = ("password", "sslpassword")


def take_parameters(url: str, names: Collection[str]) -> tuple[str, dict[str, str]]:
    """The URL without these parameters, and their values. The others stay as typed."""
    base, _, query = url.partition("?")
    kept, taken = [], {}
    for pair in filter(None, query.split("&")):
        name, _, value = map(unquote, pair.partition("="))
        if name in names:
            taken[name] = value
        else:
            kept.append(pair)
    return "?".join(filter(None, [base, "&".join(kept)])), taken


def without_secrets(url: str) -> tuple[str, dict[str, str]]:
    """Also gives the secrets, by their names in libpq."""
    scheme, _, rest = url.partition("://")
    account, at, _ = rest.partition("/")[0].partition("?")[0].rpartition("@")
    user, colon, password = account.partition(":")
    url, secrets = take_parameters(f"{scheme}://{user}{at}{rest[len(account + at) :]}", _SECRETS)
    return url, ({"password": unquote(password)} if colon else {}) | secrets
