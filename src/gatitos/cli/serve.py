"""`gatitos serve`: the game for browsers, and where to find it."""

import os
import re
import sys
import threading
import webbrowser
from dataclasses import fields
from functools import partial
from ipaddress import IPv4Network, IPv6Network, ip_network

import click

from gatitos.cli.database import db_option
from gatitos.cli.language import current_words
from gatitos.locales.words import Words
from gatitos.server.config import Config, Limits

LIGHT_ON_DARK, PLAIN = "\x1b[97;40m", "\x1b[0m"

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
    default=Config.keep_days,
    show_default=True,
)
@_option("--limit", metavar="NAME=N", multiple=True, envvar="GATITOS_LIMIT", callback=_read_limits)
@_option("--log-level", type=click.Choice(["info", "warning", "error"]), envvar="GATITOS_LOG_LEVEL")
def command(
    host: str,
    port: int,
    db: str,
    no_browser: bool,
    public_url: str | None,
    trusted_proxy: tuple[IPv4Network | IPv6Network, ...],
    keep_days: float,
    limit: Limits,
    log_level: str | None,
) -> None:
    from gatitos.server.logs import start_logging  # aiohttp is slow to import, and --help needs none of it
    from gatitos.server.running import serve

    start_logging(log_level or ("warning" if sys.stderr.isatty() else "info"))
    config = Config(db, host, port, public_url, trusted_proxy, keep_days, limit)
    serve(config, partial(_welcome, current_words(), not no_browser))


def _welcome(words: Words, opens_browser: bool, config: Config) -> None:
    from gatitos.server.addresses import own_url, shared_url
    from gatitos.server.qr import qr_text

    here, shared = own_url(config), shared_url(config)
    print(words.say("serve.here", url=here))
    if shared is None:
        print(words.say("serve.alone"))
    else:
        print(words.say("serve.public" if config.public_url else "serve.phones", url=shared), end="\n\n")
        coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        for line in qr_text(shared).splitlines():
            click.echo(f"  {LIGHT_ON_DARK}{line}{PLAIN}" if coloured else f"  {line}")
        print()
    print(words.say("serve.stop"), flush=True)
    if opens_browser and _has_a_screen():
        threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser on top of our own output."""
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(os.environ.get(name) for name in hints)
