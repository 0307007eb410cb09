"""What has changed round a served table, the game aside."""

import math
from collections.abc import Iterator
from typing import Any

from gatitos.locales.decks import deck_name
from gatitos.locales.words import Words

Table = dict[str, Any]


def table_news(words: Words, before: Table, table: Table) -> Iterator[str]:
    """`before` is empty on arrival."""
    if not before and not table.get("tournament"):  # which has said where they sit
        yield words.say("terminal.table", code=table["code"])
    renamed = dict(renamings(before, table))
    for old, new in renamed.items():
        yield words.say("terminal.renamed", old=old, new=new)
    names_before = [renamed.get(player["name"], player["name"]) for player in before.get("players", [])]
    if [player["name"] for player in table["players"]] != names_before:
        names = [
            words.say("terminal.bot", name=player["name"]) if player["bot"] else player["name"]
            for player in table["players"]
        ]
        yield words.say("terminal.seated", names=words.join(names))
    else:
        yield from _comings_and_goings(words, before, table)
    if _chosen_rules(table) != _chosen_rules(before):
        yield words.say("terminal.edition", edition=deck_name(words, table["rules"]))
    yield from _helping_hands(words, before, table)
    if table.get("first_to") != before.get("first_to"):
        yield (
            words.say("match.first_to" if table["first_to"] else "match.endless", count=table["first_to"])
            + "."
        )
    if table.get("free_text") and not before.get("free_text"):
        yield words.say("terminal.free_text", command=words.say("terminal.say.text"))
    if (waiting := _waiting(table)) and waiting != _waiting(before):
        yield words.say(waiting)
    if table["status"] != before.get("status") and table["status"] == "lobby":
        yield words.say("quick.looking" if table.get("kind") == "quick" else "terminal.lobby")
    yield from _countdown(words, before, table)
    if table["paused"] != before.get("paused", False):
        yield words.say("terminal.paused" if table["paused"] else "terminal.unpaused")


def _helping_hands(words: Words, before: Table, table: Table) -> Iterator[str]:
    earlier = {player.get("id"): player for player in before.get("players", [])}
    for player in table["players"]:
        for kind in ("extra_defuses", "more_time", "hints", "shares_device"):
            now, was = player.get(kind), earlier.get(player.get("id"), {}).get(kind)
            if now and now != was:
                yield words.say(f"terminal.{kind}", name=player["name"], count=now)
            elif was and not now and not player["left"]:
                yield words.say(f"terminal.{kind}.none", name=player["name"])


def _chosen_rules(table: Table) -> dict[str, Any]:
    return {**table.get("rules", {}), "extra_defuses": None}


def renamings(before: Table, table: Table) -> list[tuple[str, str]]:
    was = {player["id"]: player["name"] for player in before.get("players", []) if "id" in player}
    pairs = [(was.get(player.get("id"), player["name"]), player["name"]) for player in table["players"]]
    return [(old, new) for old, new in pairs if old != new]


def _countdown(words: Words, before: Table, table: Table) -> Iterator[str]:
    if table.get("starts_in") is None:
        if before.get("starts_in") is not None and table["status"] == before["status"]:
            yield words.say("terminal.called_off")
    elif before.get("starts_in") is None:
        starts = words.say("next.starts", count=math.ceil(table["starts_in"])) + "."
        is_gathering = table["kind"] == "quick" and table["status"] == "lobby"
        yield f"{starts} {words.say('quick.bots')}" if is_gathering else starts


def _waiting(table: Table) -> str | None:
    if not table.get("queued"):
        return None
    return "watch.full" if table.get("queue_place", 0) >= table.get("queue_seats", 1) else "terminal.queued"


def _comings_and_goings(words: Words, before: Table, table: Table) -> Iterator[str]:
    for seat, (was, now) in enumerate(zip(before["players"], table["players"], strict=True)):
        if now["left"] and not was["left"]:
            yield words.say("terminal.left", name=now["name"])
        elif now.get("ready") and not was["ready"] and seat != table["you"]:
            yield words.say("terminal.ready", name=now["name"])
        elif now["stand_in"] != was["stand_in"]:
            key = "terminal.stand_in" if now["stand_in"] else "terminal.returned"
            yield words.say(f"{key}.you" if seat == table["you"] else key, name=now["name"])
