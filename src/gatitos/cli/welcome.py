"""What `gatitos serve` tells the person who started it."""

import os
import sys
import threading
import webbrowser
from dataclasses import dataclass

import click

from gatitos.api.config import Config
from gatitos.api.qr import qr_text
from gatitos.engine.errors import GatitosError
from gatitos.hosts.http.addresses import own_url, shared_url
from gatitos.locales.words import Words

LIGHT_ON_DARK, PLAIN = "\x1b[97;40m", "\x1b[0m"


@dataclass
class Welcome:
    words: Words
    opens_browser: bool
    _is_ready: bool = False
    _is_shared: bool = False

    def listening(self, config: Config) -> None:
        print(self.words.say("serve.here", url=own_url(config)))
        if config.share:
            print(self.words.say("serve.sharing"), flush=True)

    def ready(self, config: Config, secret: str) -> None:
        self._is_ready = True
        self._show_links(config)
        print(self.words.say("serve.stop"), flush=True)
        if self.opens_browser:
            open_browser(f"{own_url(config)}/#owner={secret}")

    def tunnel_changed(self, config: Config, trouble: GatitosError | None) -> None:
        if trouble is not None:
            print(self.words.error(trouble), self.words.say("serve.goes_on"), sep="\n", file=sys.stderr)
        if self._is_ready and (trouble is None or self._is_shared):  # the link on the screen is out of date
            self._show_links(config)
            sys.stdout.flush()

    def _show_links(self, config: Config) -> None:
        self._show_link(config)
        self._is_shared = config.share and config.public_url is not None
        if self._is_shared:
            print(self.words.say("serve.shared"))

    def _show_link(self, config: Config) -> None:
        link = shared_url(config)
        if link is None:
            print(self.words.say("serve.alone"))
            return
        print(self.words.say("serve.public" if config.public_url else "serve.phones", url=link), end="\n\n")
        coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        for line in qr_text(link).splitlines():
            click.echo(f"  {LIGHT_ON_DARK}{line}{PLAIN}" if coloured else f"  {line}")
        print()


def open_browser(address: str) -> None:
    if _has_a_screen():
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser on top of our own output."""
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(os.environ.get(name) for name in hints)
