"""A bot's failure, told so that its author can repeat it."""

import json
from collections.abc import Iterator

from gatitos.arena.dealer import Incident, Setup
from gatitos.arena.records import save_unfinished
from gatitos.locales.printable import printable
from gatitos.locales.words import Words
from gatitos.system.commands import command_line


def describe_incident(incident: Incident, setup: Setup, words: Words) -> Iterator[str]:
    seat = incident.view["seat"]
    yield words.say("arena.failed", bot=incident.bot, seat=seat, game=incident.game, seed=setup.seed)
    yield words.error(incident.fault)
    if incident.refusal is not None:
        yield words.error(incident.refusal)
    if not setup.forfeit:  # a whole class's views would bury the ranking
        brief_view = {key: value for key, value in incident.view.items() if key != "events"}
        yield "\n" + words.say("arena.failed.view", view=json.dumps(brief_view))
    try:
        file = save_unfinished(incident.record, setup.records)
    except OSError:
        yield "\n" + words.say("arena.failed.unsaved", record=json.dumps(incident.record))
    else:
        command = command_line("replay", file, "--seat", str(seat), "--json")
        yield "\n" + words.say("arena.failed.record", file=printable(file), command=printable(command))
