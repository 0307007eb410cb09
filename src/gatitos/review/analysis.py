"""A whole game's review, as the JSON of docs/review.md."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from gatitos.engine.build import IS_COMPILED
from gatitos.engine.decks.dealable import MAX_DECK
from gatitos.engine.errors import GatitosError
from gatitos.engine.forfeits import read_forfeits, read_passed_to, winner_after
from gatitos.engine.reading import read_list, read_number
from gatitos.engine.record import MAX_MOVES, replay
from gatitos.engine.referee import Referee
from gatitos.protocol.games import Mistake, Review
from gatitos.review.choices import choices_in, judge
from gatitos.review.moments import explosions, swings
from gatitos.review.timeline import Action, Timeline

METHOD = 2  # a stored review by another method is made again

# The longest game that gets the full count of playouts. Longer ones share out the same work.
_FULL_EFFORT_MOVES = 60 if IS_COMPILED else 6
# Only the end of a longer game is reviewed. Each move reviewed reads the whole past, so the end gets shorter.
_WHOLE_MOVES = 500
_ROUGH_BELOW_PLAYOUTS = 300
_TIMELINE_SHARE = 0.4  # of the time


def review_game(
    record: Mapping[str, Any],
    progress: Callable[[float], None] = lambda share: None,
    effort: float | None = None,
) -> Review:
    """`effort` scales the playouts; None fits it to the game and the build. No clock has a say."""
    game = replay(record)
    if len(game.start["deck"]) + sum(map(len, game.start["hands"])) > MAX_DECK:
        raise GatitosError("too_large_to_review", limit=MAX_DECK)
    length = len(game.moves)
    skipped = length - min(length, _WHOLE_MOVES**2 // max(length, 1))
    if effort is None:
        effort = min(1.0, _FULL_EFFORT_MOVES / max(length, 1))

    forfeits, passed_to = read_forfeits(record, game), read_passed_to(record, game)
    unchosen = _unchosen(record, game, forfeits)
    timeline = Timeline(game, effort, unchosen, skipped)
    first = timeline.start
    actions = []
    for action in timeline.actions():
        actions.append(action)
        progress(_TIMELINE_SHARE * _work_done(action.end - first, length - first))

    referee = Referee(game.rules, game.players, game.start)
    failed_at = {seat: _last_choice(game, seat, unchosen) for seat in forfeits}
    mistakes: list[Mistake] = []
    choices: Counter[int] = Counter()
    for step, move in enumerate(game.moves):
        if step >= first:
            for view, choice in () if step + 1 in unchosen else choices_in(referee, move):
                if step < failed_at.get(choice["seat"], length):
                    choices[choice["seat"]] += 1
                    mistakes += filter(None, [judge(view, choice, step, effort)])
            progress(_TIMELINE_SHARE + (1 - _TIMELINE_SHARE) * _work_done(step + 1 - first, length - first))
        referee.advance(move)

    points = [
        (first, timeline.opening, timeline.alive),
        *((action.end, action.after, action.alive) for action in actions),
    ]
    return {
        "method": METHOD,
        "players": game.players,
        "winner": winner_after(game, forfeits, passed_to),
        "forfeits": forfeits,
        "playouts": timeline.playouts,
        "rough": timeline.playouts < _ROUGH_BELOW_PLAYOUTS,
        "chances": [
            {"step": step, "shares": [round(share, 3) for share in shares], "alive": alive}
            for step, shares, alive in points
        ],
        "swings": swings(actions, mistakes),
        "explosions": explosions(actions, mistakes),
        "mistakes": mistakes,
        "seats": [
            {"luck": _luck(seat, timeline, actions), "choices": choices[seat]}
            for seat in range(len(game.players))
        ],
    }


def _unchosen(record: Mapping[str, Any], game: Referee, forfeits: list[int]) -> set[int]:
    """A record that lists a forfeit alone doesn't say when it came, so none of that seat's moves counts."""
    if record.get("unchosen") is None:
        return {number for number, move in enumerate(game.moves, 1) if move.get("seat") in forfeits}
    listed = read_list(record["unchosen"], "unchosen", MAX_MOVES)
    return {read_number(number, "unchosen", MAX_MOVES) for number in listed}


def _last_choice(game: Referee, seat: int, unchosen: set[int]) -> int:
    own = (number for number, move in enumerate(game.moves, 1) if move.get("seat") == seat)
    return max((number for number in own if number not in unchosen), default=0)


def _work_done(done: int, moves: int) -> float:
    """Playouts get shorter as the game goes on."""
    return 1 - (1 - done / moves) ** 2


def _luck(seat: int, timeline: Timeline, actions: list[Action]) -> float:
    dealt = 0.0 if timeline.start else timeline.opening[seat] - 1 / len(timeline.opening)
    return round(dealt + sum(action.luck[seat] for action in actions if action.luck), 3)
