"""What a mode has to say of itself."""

from msgspec import Struct

from gatitos.engine.decks.rules import Rules
from gatitos.engine.formats.shapes import Move
from gatitos.engine.referee import Referee
from gatitos.protocol.fields import ModeName
from gatitos.protocol.tables import RungResult
from gatitos.tables.state import Round, Settings


class Mode:
    name: ModeName
    has_host = True  # without one, no link leads to a seat, and nobody types free text
    gathers_strangers = False
    gives_hints = True  # to a lone player among bots
    shows_every_card = False
    proves_the_deal = True
    # Results count beyond the table: seats and names are fixed, it plays one game, and it waits for nobody.
    is_part_of_a_contest = False
    fixed_seats: int | None = None  # those who have gone lose their seat at each deal, and bots fill it

    def max_players(self, rules: Rules) -> int:
        return self.fixed_seats or rules.max_players

    def bot_move(self, game: Round, referee: Referee, seat: int, bots: list[bool]) -> Move | None:
        """A bot's move, where the mode doesn't leave it to the bot. `bots` says which seats are bots'."""
        return None

    def unchosen_moves(self, game: Round, moves: int) -> range:
        """Those, from 1, that nobody should be judged on, beside any that a clock or a stand-in made."""
        return range(0)

    def rung_result(self, game: Round, referee: Referee) -> RungResult | None:
        return None


class SoloBot(Struct):
    level: str  # or a rival's id
    name: str | None = None
    rival: str | None = None  # only its face and its remarks


class SoloStart(Struct):
    """A game for one person, checked and ready for a table. It may be made in another process."""

    name: str
    avatar: int | None
    settings: Settings
    rules: Rules
    bots: list[SoloBot]
    game: Round
    seat: int = 0
    moves: list[Move] = []
