"""`gatitos serve`: the game for browsers, and where to find it."""

import re
import sys
from dataclasses import fields
from functools import partial
from ipaddress import IPv4Network, IPv6Network, ip_network

import click

from gatitos.api.config import Config, Limits
from gatitos.cli.database import db_option
from gatitos.cli.language import current_words

_option = partial(click.option, show_envvar=True)


def _split(values: tuple[str, ...]) -> list[str]:
    return " ".join(values).replace(",", " ").split()


def _read_url(_ctx: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url is not None and not re.fullmatch(r"https?://[A-Za-z0-9.:\[\]_-]{1,255}/?", url):
        raise click.BadParameter(current_words().say("serve.bad_url"))
    return url and url.rstrip("/")


def _read_proxies(
    _ctx: click.Context, _option: click.Parameter, values: tuple[str, ...]
) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(value, strict=False) for value in _split(values))
    except ValueError:
        raise click.BadParameter(current_words().say("serve.bad_proxy")) from None


def _read_limits(_ctx: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> Limits:
    names = [field.name for field in fields(Limits)]
    chosen = {}
    for value in _split(values):
        name, _, number = value.replace("-", "_").partition("=")
        if name not in names or not re.fullmatch("[1-9][0-9]{0,11}", number):
            raise click.BadParameter(current_words().say("serve.bad_limit", choices=", ".join(names)))
        chosen[name] = int(number)
    return Limits(**chosen)


@click.command()
@_option("--host", metavar="H", envvar="GATITOS_HOST", default=Config.host, show_default=True)
@_option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="P",
    envvar="GATITOS_PORT",
    default=Config.port,
    show_default=True,
)
@db_option
@_option("--no-browser", is_flag=True, envvar="GATITOS_NO_BROWSER")
@_option("--share", is_flag=True, envvar="GATITOS_SHARE")
@_option("--no-listing", is_flag=True, envvar="GATITOS_NO_LISTING")
@_option("--no-quick-match", is_flag=True, envvar="GATITOS_NO_QUICK_MATCH")
@_option("--public-url", metavar="URL", envvar="GATITOS_PUBLIC_URL", callback=_read_url)
@_option(
    "--trusted-proxy",
    metavar="ADDRESS",
    multiple=True,
    envvar="GATITOS_TRUSTED_PROXY",
    callback=_read_proxies,
)
@_option(
    "--keep-days",
    type=click.FloatRange(0, 36500, min_open=True),
    metavar="DAYS",
    envvar="GATITOS_KEEP_DAYS",
)
@_option("--metrics-token", metavar="TOKEN", envvar="GATITOS_METRICS_TOKEN")
@_option("--limit", metavar="NAME=N", multiple=True, envvar="GATITOS_LIMIT", callback=_read_limits)
@_option("--log-level", type=click.Choice(["info", "warning", "error"]), envvar="GATITOS_LOG_LEVEL")
def command(
    host: str,
    port: int,
    db: str,
    no_browser: bool,
    share: bool,
    no_listing: bool,
    no_quick_match: bool,
    public_url: str | None,
    trusted_proxy: tuple[IPv4Network | IPv6Network, ...],
    keep_days: float | None,
    metrics_token: str | None,
    limit: Limits,
    log_level: str | None,
) -> None:
    if share and public_url:
        raise click.UsageError(current_words().say("serve.two_addresses"))

    from gatitos.cli.welcome import Welcome
    from gatitos.hosts.http.logs import (
        start_logging,  # aiohttp is slow to import, and --help needs none of it
    )
    from gatitos.hosts.http.running import serve

    start_logging(log_level or ("warning" if sys.stderr.isatty() else "info"))
    config = Config(
        db,
        host,
        port,
        public_url,
        trusted_proxy,
        keep_days,
        limit,
        share,
        listing=not no_listing,
        quick_match=not no_quick_match,
        metrics_token=metrics_token or None,
    )
    serve(config, Welcome(current_words(), opens_browser=not no_browser))
