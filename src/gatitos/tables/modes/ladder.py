"""A rung of the ladder."""

from gatitos.engine.decks.rules import Rules
from gatitos.engine.referee import Referee
from gatitos.engine.state.chance import HashChance
from gatitos.protocol.decoding import read_choice, with_changes
from gatitos.protocol.requests import NewSolo
from gatitos.protocol.tables import RungResult
from gatitos.solo.ladder import result, rungs
from gatitos.tables.modes.mode import Mode, SoloBot, SoloStart
from gatitos.tables.names import read_name
from gatitos.tables.state import Round, Settings, set_round


class Ladder(Mode):
    name = "ladder"
    proves_the_deal = False

    def rung_result(self, game: Round, referee: Referee) -> RungResult | None:
        return result(rungs()[str(game.rung)], referee)


def start_of(asked: NewSolo) -> SoloStart:
    rung = rungs()[read_choice(asked.rung, "rung", rungs())]
    game = set_round(len(rung.rivals) + 1)
    game.start, game.rung = dict(rung.start(HashChance(game.seed))), rung.id
    settings, bots = with_changes(Settings(), asked), [SoloBot(rival) for rival in rung.rivals]
    return SoloStart(read_name(asked.name), asked.avatar, settings, Rules.from_dict(rung.rules), bots, game)
