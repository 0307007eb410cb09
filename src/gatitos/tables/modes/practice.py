"""A game that plays on from a record, against bots: the guided game, and "play from here"."""

from gatitos.bots.names import bot_name
from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.notation import read_move, write_move
from gatitos.engine.formats.shapes import Move
from gatitos.engine.reading import read_list, read_number, read_object
from gatitos.engine.record import replay
from gatitos.engine.referee import Referee
from gatitos.protocol.decoding import with_changes
from gatitos.protocol.requests import NewPractice
from gatitos.tables.modes.mode import Mode, SoloBot, SoloStart
from gatitos.tables.names import look_of, read_name
from gatitos.tables.state import Round, Settings, set_round

MAX_MOVES = 2000


class Practice(Mode):
    name = "practice"
    proves_the_deal = False

    def bot_move(self, game: Round, referee: Referee, seat: int, bots: list[bool]) -> Move | None:
        """While the script lasts and its next move isn't legal, bots do the least that they can."""
        if not game.script:
            return None
        done = sum("seat" in move and bots[move["seat"]] for move in referee.moves[game.script_from :])
        if done >= len(game.script):
            return None
        legal = referee.legal(seat)
        harmless = next((move for move in legal if move["do"] in ("pass", "draw")), None)
        return next((move for move in legal if move == game.script[done]), harmless)

    def unchosen_moves(self, game: Round, moves: int) -> range:
        return range(1, moves + 1) if game.lesson else range(0)


def replay_upload(record: object) -> Referee:
    """Replays a record from outside, with a tighter limit than a file's."""
    read_list(read_object(record, "record").get("moves", []), "moves", MAX_MOVES)
    return replay(record)


def start_of(asked: NewPractice) -> SoloStart:
    """It is slow for a long record, so a server does it in another process."""
    name = read_name(asked.name)
    script = [dict(write_move(*read_move(move))) for move in asked.script]
    position = replay_upload(asked.record)
    seat = read_number(asked.seat, "seat", len(position.players) - 1)
    if position.over:
        raise GatitosError("game_over")
    if not position.core.is_alive(seat):
        raise GatitosError("player_out")
    game = set_round(len(position.players))
    game.start, game.lesson = dict(position.start), asked.lesson
    game.script, game.script_from = script, len(position.moves)
    bots = [
        SoloBot(asked.bot, _fit_name(recorded, other))
        for other, recorded in enumerate(position.players)
        if other != seat
    ]
    if look_of(name) in {look_of(bot.name or "") for bot in bots}:  # the log so far speaks of that player
        name = _fit_name(position.players[seat], seat)
    settings = with_changes(Settings(), asked)
    return SoloStart(name, asked.avatar, settings, position.rules, bots, game, seat, position.moves)


def _fit_name(recorded: str, seat: int) -> str:
    """A record's names have no limits; a table's have."""
    try:
        return read_name(recorded)
    except GatitosError:
        return bot_name(seat)
