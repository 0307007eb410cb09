"""Whole games in Firefox and WebKit."""

import json
from urllib.parse import urlsplit

import pytest

from tests.browser.driven import WATCH_FOR_ERRORS, Driven
from tests.browser.engines import firefox, webkit
from tests.browser.tables import SHORT_GAME, TINY_GAME, call


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_is_played_to_its_end_and_replayed(engine, server, tmp_path):
    with engine(tmp_path) as (driver, photograph):
        page = Driven(driver, photograph, engine.__name__)
        driver.get(server.url)
        driver.execute_script(WATCH_FOR_ERRORS)
        page.photograph("home")
        page.until(".lobby", pressing="[data-action=new-table]")
        ((code, seats),) = driver.execute_script("return JSON.parse(localStorage['gatitos.seats'])").items()
        call(server, "PATCH", f"/tables/{code}", {"rules": SHORT_GAME, "bot_seconds": 0}, seats["tokens"][0])
        call(server, "POST", f"/tables/{code}/seats", {"bot": "normal"}, seats["tokens"][0])
        page.photograph("lobby")
        page.until(".table", pressing="[data-action=start]")
        page.photograph("table")
        page.until("[data-phase=over]")
        table = call(server, "GET", f"/tables/{code}")
        winner = driver.execute_script("return document.querySelector('.victory bdi').textContent")
        assert winner == table["players"][table["view"]["winner"]]["name"]
        page.photograph("over")
        page.until(".fair-deal[data-verdict=fair]", pressing=".over a")
        page.photograph("replay")
        assert driver.execute_script("return errors") == []


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_is_played_and_reviewed_on_the_static_site(engine, site_host, tmp_path):
    rules = TINY_GAME | {"deal": 1, "cards": TINY_GAME["cards"] | {"tabby": 5}}
    with engine(tmp_path) as (driver, photograph):
        page = Driven(driver, photograph, f"site-{engine.__name__}")
        driver.get(f"{site_host.url}icon.svg")
        key = f"gatitos{urlsplit(site_host.url).path}.hosting"
        driver.execute_script(
            "localStorage.setItem(...arguments)", key, json.dumps({"rules": rules, "bot_seconds": 0})
        )
        driver.get(site_host.url)
        driver.execute_script(WATCH_FOR_ERRORS)
        page.until(".lobby", pressing="[data-action=new-table]")
        # A slow worker would seat a bot for each hasty press, and this deck is for two.
        page.until("dialog", pressing="[data-action=add]")
        page.until(".players.compact li + li bdi", pressing="[data-action=add-normal]", every=10)
        page.until(".table", pressing="[data-action=start]")
        page.until("[data-phase=over]")
        page.until(".chart", pressing=".over a")
        page.photograph("replay")
        page.until(".home", pressing=".replay a.round")
        page.until(".history li", pressing=".door:not([open]) summary")
        page.until("[data-offline=kept]")
        assert driver.execute_script("return errors") == []
