"""The daily puzzle, against a perfect defence."""

from gatitos.engine.decks.rules import Rules
from gatitos.engine.formats.shapes import Move
from gatitos.engine.referee import Referee
from gatitos.protocol.decoding import with_changes
from gatitos.protocol.requests import NewSolo
from gatitos.solo.puzzles import perfect_move, puzzle_for, read_day
from gatitos.tables.modes.mode import Mode, SoloBot, SoloStart
from gatitos.tables.names import read_name
from gatitos.tables.state import Round, Settings, set_round

RIVAL = "sphinx"


class Puzzle(Mode):
    name = "puzzle"
    gives_hints = False
    shows_every_card = True
    proves_the_deal = False

    def bot_move(self, game: Round, referee: Referee, seat: int, bots: list[bool]) -> Move | None:
        return perfect_move(referee) if len(referee.legal(seat)) > 1 else None


def start_of(asked: NewSolo) -> SoloStart:
    day = read_day(asked.day)
    record = puzzle_for(day)["record"]
    game = set_round(2)
    game.start, game.puzzle = dict(record["start"]), day.isoformat()
    settings = with_changes(Settings(), asked)
    settings.nope_seconds = None
    bots = [SoloBot("normal", record["players"][1], RIVAL)]
    return SoloStart(
        read_name(asked.name), asked.avatar, settings, Rules.from_dict(record["rules"]), bots, game
    )
