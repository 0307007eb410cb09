"""The standings, worked out afresh from the tables' results, so that none can count twice."""

from itertools import pairwise

from msgspec import Struct

from gatitos.tournaments.state import BOT, Entrant, Tournament

WIN_POINTS = 12


class Standing(Struct):
    entrant: Entrant
    places: list[int | None]  # in each round
    rank: int = 1
    points: int = 0
    wins: int = 0
    wins_for_points: int = 0
    knockout: tuple[int, int] = (0, 0)  # the furthest round reached, and less the place in it

    @property
    def merit(self) -> tuple[object, ...]:
        reached, place = self.knockout
        gave_up = reached and not place and self.entrant.left  # below those who go on, above those who didn't
        return self.points, self.wins_for_points, reached, place, not gave_up


def points_for(place: int, seats: int) -> int:
    """Evenly down to 0, so that a seat at a table of any size is worth the same."""
    return round(WIN_POINTS * (seats - place) / (seats - 1))


def standings(tournament: Tournament) -> list[Standing]:
    """Best first. Those who tie share a rank."""
    rounds = tournament.rounds
    by_id = {one.id: Standing(one, [None] * len(rounds)) for one in tournament.entrants}
    for number, round_ in enumerate(rounds):
        for sitting in round_.sittings:
            if round_.advancing is not None:
                for who in set(sitting.seats) - {BOT}:
                    by_id[who].knockout = number + 1, 0 if sitting.result is None else -len(sitting.seats) - 1
            for place, who in enumerate(sitting.result or (), 1):
                if who != BOT:
                    _add(by_id[who], number, place, len(sitting.seats), round_.advancing)

    def merit(one: Standing) -> tuple[object, ...]:
        return one.entrant.id == tournament.champion, one.merit

    ranked = sorted(by_id.values(), key=merit, reverse=True)
    for place, (above, one) in enumerate(pairwise(ranked), 2):
        one.rank = above.rank if merit(one) == merit(above) else place
    return ranked


def _add(standing: Standing, number: int, place: int, seats: int, advancing: int | None) -> None:
    standing.places[number] = place
    standing.wins += place == 1
    if advancing is None:
        standing.points += points_for(place, seats)
        standing.wins_for_points += place == 1
    else:
        standing.knockout = number + 1, 0 if place <= advancing else -place
