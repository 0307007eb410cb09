"""`gatitos bot`: one bot in a seat at a served table."""

import asyncio
from typing import TYPE_CHECKING

import click

from gatitos.arena.entrants import read_entrants, table_name
from gatitos.arena.seated import SeatedBot
from gatitos.cli.inputs import move_seconds_option
from gatitos.cli.language import current_words
from gatitos.engine.errors import GatitosError
from gatitos.locales.printable import printable
from gatitos.locales.words import Words
from gatitos.system.processes import end_as_on_ctrl_c

if TYPE_CHECKING:
    from gatitos.terminal.connection import Link


@click.command()
@click.argument("link")
@click.argument("bot")
@click.option("--name", metavar="NAME")
@move_seconds_option
def command(link: str, bot: str, name: str | None, move_seconds: float | None) -> None:
    from gatitos.terminal.connection import Link  # aiohttp is slow to import, and --help needs none of it

    try:
        table = Link.parse(link)
    except GatitosError as error:
        raise (
            GatitosError("bot_needs_link", **error.details) if error.code == "not_a_table_link" else error
        ) from None
    entrants, words = read_entrants(bot), current_words()
    if table.is_tournament:
        raise GatitosError("bot_at_tournament")
    if len(entrants) != 1:
        raise GatitosError("one_bot_only", count=len(entrants))
    end_as_on_ctrl_c()
    with SeatedBot(entrants[0], move_seconds, words) as seated:
        asyncio.run(_sit_and_play(seated, table, name or table_name(entrants[0]), words))


async def _sit_and_play(bot: SeatedBot, link: "Link", name: str, words: Words) -> None:
    from gatitos.terminal.bot_seat import BotSeat
    from gatitos.terminal.connection import Connection, http_session

    async with http_session(words.language) as http:
        connection = Connection(http, link)
        seat = await connection.request("POST", "/seats", {"name": name, "wait": True})
        connection.token = seat["token"]
        table = await connection.request("GET")
        if table["you"] is None:
            print(words.say("bot.queued", name=printable(table["queue"][table["queue_place"]])), flush=True)
        else:
            print(words.say("bot.seated", name=printable(table["players"][table["you"]]["name"])), flush=True)
        await BotSeat(bot, connection, words, told=set()).play()
