"""`gatitos bot`: one bot in a seat at a served table."""

import asyncio
import signal
from typing import TYPE_CHECKING

import click

from gatitos.arena.entrants import read_entrants, table_name
from gatitos.arena.seated import SeatedBot
from gatitos.cli.inputs import move_seconds_option
from gatitos.cli.language import current_words
from gatitos.engine.errors import GatitosError
from gatitos.locales.words import Words

if TYPE_CHECKING:
    from gatitos.terminal.connection import Link


@click.command()
@click.argument("link")
@click.argument("bot")
@click.option("--name", metavar="NAME")
@move_seconds_option
def command(link: str, bot: str, name: str | None, move_seconds: float | None) -> None:
    from gatitos.terminal.connection import Link  # aiohttp is slow to import, and --help needs none of it

    table, entrants, words = Link.parse(link), read_entrants(bot), current_words()
    if table.is_tournament:
        raise GatitosError("bot_at_tournament")
    if len(entrants) != 1:
        raise GatitosError("one_bot_only", count=len(entrants))
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with SeatedBot(entrants[0], move_seconds, words) as seated:
        asyncio.run(_sit_and_play(seated, table, name or table_name(entrants[0]), words))


async def _sit_and_play(bot: SeatedBot, link: "Link", name: str, words: Words) -> None:
    from gatitos.terminal.bot_seat import BotSeat
    from gatitos.terminal.connection import Connection, http_session

    async with http_session(words.language) as http:
        connection = Connection(http, link)
        seat = await connection.request("POST", "/seats", {"name": name, "wait": True})
        connection.token = seat["token"]
        print(words.say("bot.queued" if seat["seat"] is None else "bot.seated", name=name), flush=True)
        await BotSeat(bot, connection, words).play()
