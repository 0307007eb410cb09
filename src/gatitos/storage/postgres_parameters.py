"""libpq's parameters, as arguments for asyncpg. A connection gives all that was asked for, or isn't made."""

import os
import ssl
from configparser import ConfigParser
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from gatitos.engine.errors import GatitosError
from gatitos.storage.postgres_url import take_parameters

# What asyncpg can't do, each with the values that don't ask for it.
_UNSUPPORTED = {
    "gssdelegation": ("0",),
    "gssencmode": ("disable", "prefer"),
    "hostaddr": (),
    "load_balance_hosts": ("disable",),
    "pgbouncer": ("false",),  # a transaction pooler, through which nodes can't listen for each other
    "require_auth": (),
    "requirepeer": (),
    "requiressl": ("0",),
    "sslcertmode": ("allow",),
    "sslcompression": ("0",),
    "sslcrldir": (),
    "sslsni": ("1",),
}
# A node asks something every second and hangs up on silence, which does these parameters' job.
_KEEPALIVES = ("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval")
_DONE_HERE = ("channel_binding", "connect_timeout", "fallback_application_name")
_TLS = ("sslmode", "sslrootcert", "sslcert", "sslkey", "sslcrl")
_TLS_VERSIONS = ("ssl_min_protocol_version", "ssl_max_protocol_version")
_VARIABLES = {
    name: "PG" + name.replace("_", "").upper()
    for name in (*_UNSUPPORTED, *_TLS, *_TLS_VERSIONS, "channel_binding", "host", "service")
} | {"connect_timeout": "PGCONNECT_TIMEOUT"}


def for_asyncpg(url: str) -> dict[str, Any]:
    """The arguments of a connection."""
    asked = _all_parameters(url)
    for name, harmless in (_UNSUPPORTED | {"channel_binding": ("disable", "prefer", "require")}).items():
        if name in asked and asked[name] not in harmless:
            raise GatitosError("database_parameter", parameter=f"{name}={asked[name]}")
    # asyncpg would send these to the server as settings, and be refused.
    url = take_parameters(url, (*_UNSUPPORTED, *_KEEPALIVES, *_DONE_HERE))[0]
    if "service" in asked:  # asyncpg reads PGSERVICE too late to use it
        url = _with_parameter(url, "service", asked["service"])
    if "fallback_application_name" in asked and "application_name" not in asked:
        url = _with_parameter(url, "application_name", asked["fallback_application_name"])
    arguments: dict[str, Any] = {"dsn": url}
    if (seconds := int(asked.get("connect_timeout", 0))) > 0:
        arguments["timeout"] = seconds
    # asyncpg has no channel binding. A server that is verified in full is as sure to be no impostor.
    for name, value in (("channel_binding", "require"), ("sslrootcert", "system")):
        if asked.get(name) == value:
            return arguments | {"ssl": _verifying_in_full(asked, f"{name}={value}")}
    return arguments


def _with_parameter(url: str, name: str, value: str) -> str:
    url = take_parameters(url, [name])[0]
    return f"{url}{'&' if '?' in url else '?'}{name}={quote(value, safe='')}"


def _all_parameters(url: str) -> dict[str, str]:
    """As in libpq, the URL wins over a service's file, and that over the environment."""
    parts = urlsplit(url)
    in_url = dict(parse_qsl(parts.query))
    if hosts := parts.netloc.rpartition("@")[2]:
        in_url["host"] = unquote(hosts)
    found = {name: value for name, variable in _VARIABLES.items() if (value := os.environ.get(variable))}
    if service := (found | in_url).get("service"):
        resources = ConfigParser(interpolation=None)
        resources.read(os.environ.get("PGSERVICEFILE") or _own_file(".pg_service.conf", "") or ())
        if service not in resources:
            raise GatitosError("database_parameter", parameter=f"service={service}")
        found |= resources[service]
    return found | in_url


def _own_file(name: str, folder: str = ".postgresql") -> str | None:
    """Where libpq would look for it, if it is there. A service's user may have no home."""
    with suppress(OSError, RuntimeError, KeyError):
        home = Path(os.environ["APPDATA"], "postgresql") if os.name == "nt" else Path.home() / folder
        if (home / name).exists():
            return str(home / name)
    return None


def _verifying_in_full(asked: dict[str, str], reason: str) -> ssl.SSLContext:
    """As `sslmode=verify-full`, but with the system's authorities where no others are given."""
    hosts = asked.get("host", "/").split(",")
    if asked.get("sslmode") == "disable" or any(host.startswith("/") for host in hosts):
        raise GatitosError("database_needs_tls", parameter=reason)

    def file(name: str, usual: str) -> str | None:
        return asked.get(name) or _own_file(usual)

    roots = file("sslrootcert", "root.crt")
    context = ssl.create_default_context(cafile=None if roots == "system" else roots)
    context.set_alpn_protocols(["postgresql"])
    if revoked := file("sslcrl", "root.crl"):
        context.load_verify_locations(revoked)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    if certificate := file("sslcert", "postgresql.crt"):
        context.load_cert_chain(certificate, file("sslkey", "postgresql.key"), asked.get("sslpassword", ""))
    for name, bound in zip(_TLS_VERSIONS, ("minimum_version", "maximum_version"), strict=True):
        if name in asked:
            version = ssl.TLSVersion.__members__.get(asked[name].replace(".", "_"))
            if version is None:
                raise GatitosError("database_parameter", parameter=f"{name}={asked[name]}")
            setattr(context, bound, version)
    return context
