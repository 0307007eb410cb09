"""What differs between the ways of playing at a table, a file each. All else asks a table's `mode`."""

from gatitos.tables.modes.friends import Friends
from gatitos.tables.modes.ladder import Ladder
from gatitos.tables.modes.mode import Mode
from gatitos.tables.modes.practice import Practice
from gatitos.tables.modes.puzzle import Puzzle
from gatitos.tables.modes.quick_match import QuickMatch
from gatitos.tables.modes.tournament import Tournament
from gatitos.tables.state import TableState

_FRIENDS = Friends()
_BY_KIND: dict[str, Mode] = {"quick": QuickMatch(), "tournament": Tournament()}
_LADDER, _PUZZLE, _PRACTICE = Ladder(), Puzzle(), Practice()


def is_alone(state: TableState, player_id: int) -> bool:
    """Whether nobody but this person would be kept waiting."""
    people = [player.id for player in state.players if player.is_person]
    return people == [player_id] and not state.queue and not mode_of(state).is_part_of_a_contest


def mode_of(state: TableState) -> Mode:
    """A solo mode lasts for its one game. The table then goes on as any other does."""
    game = state.round
    if state.kind is not None:
        return _BY_KIND[state.kind]
    if game is None or not game.practice:
        return _FRIENDS
    return _LADDER if game.rung else _PUZZLE if game.puzzle else _PRACTICE
