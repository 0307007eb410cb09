"""Pairing, points, ties and the way to a champion, with made-up results and no server."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from gatitos.protocol.requests import NewTournament, Profile
from gatitos.tables.state import Round
from gatitos.tournaments import entries, rounds, sittings
from gatitos.tournaments.pairing import meetings, pair
from gatitos.tournaments.standings import points_for, standings


def started(players, chance, **plan):
    tournament = entries.new_tournament(NewTournament(**plan | {"break_seconds": 0}), "organiser", 0)
    for number in range(players):
        entries.enter(tournament, Profile(name="Cat"), f"key {number}")
    rounds.start(tournament, "organiser", 0, 0, chance)
    return tournament


def play_round(tournament, chance, absent=()):
    """Seat 0 wins at each table, and the last seat goes first."""
    news = {}
    for sitting in tournament.rounds[-1].sittings:
        news[sitting.code] = state = sittings.table_for(tournament, sitting, 0).state
        state.round = Round("game", {}, "", [], out=list(range(len(sitting.seats) - 1, 0, -1)))
        state.round.absent = [seat for seat, who in enumerate(sitting.seats) if who in absent]
        state.last_game = "game"
    for _ in range(2):  # the second time, the news is old
        rounds.take_news(tournament, news)
        rounds.go_on(tournament, 0, 0, chance)


def test_every_size_of_table_is_worth_the_same():
    assert [points_for(place, 5) for place in range(1, 6)] == [12, 9, 6, 3, 0]
    assert {sum(points_for(place + 1, size) for place in range(size)) / size for size in range(2, 11)} == {6}


@pytest.mark.parametrize(("players", "size", "most_repeats"), [(16, 4, 3), (24, 5, 0), (200, 5, 0)])
def test_tables_are_balanced_and_few_meet_twice_in_three_rounds(players, size, most_repeats):
    past = []
    for number in range(3):
        tables = pair(list(range(players)), size, meetings(past), Random(number))
        assert sorted(who for table in tables for who in table) == list(range(players))
        assert size >= max(map(len, tables)) <= min(map(len, tables)) + 1
        past += tables
    met = Counter(two for table in past for two in combinations(sorted(table), 2))
    assert met.total() - len(met) <= most_repeats


@pytest.mark.parametrize(
    ("players", "fields"), [(6, [6, 4]), (8, [8, 4]), (24, [24, 5]), (200, [200, 40, 8, 4])]
)
def test_a_knockout_ends_at_a_full_final_table(players, fields):
    tournament = started(players, chance := Random(1))
    while tournament.status != "over":
        play_round(tournament, chance)
    assert [sum(len(one.seats) for one in round_.sittings) for round_ in tournament.rounds] == fields
    final = tournament.rounds[-1].sittings[0].seats
    assert [one.entrant.id for one in standings(tournament)[: len(final)]] == final
    assert tournament.champion == final[0]


def test_a_tie_at_the_top_is_played_off_and_other_ties_share_a_rank():
    tournament = started(8, chance := Random(1), rounds=1)
    play_round(tournament, chance)
    assert [one.rank for one in standings(tournament)][2:] == [3, 3, 5, 5, 7, 7]
    assert (tournament.status, len(tournament.rounds[1].sittings[0].seats)) == ("playing", 2)
    play_round(tournament, chance)
    top = standings(tournament)[:2]
    assert [(one.rank, one.points) for one in top] == [(1, 12), (2, 12)]
    assert tournament.champion == top[0].entrant.id


def test_a_stand_ins_win_goes_to_the_best_of_those_who_were_there():
    tournament = started(6, chance := Random(1), rounds=2)
    absent, second, _ = tournament.rounds[0].sittings[0].seats
    play_round(tournament, chance, absent=[absent])
    points = {one.entrant.id: one.points for one in standings(tournament)}
    assert (points[absent], points[second]) == (0, 12)
    assert sorted(tournament.rounds[1].sittings[0].seats) == sorted(set(points) - {absent})


def test_an_empty_room_is_waited_for_but_not_for_ever():
    tournament = started(6, chance := Random(1), rounds=3)
    play_round(tournament, chance, absent=range(7))
    rounds.go_on(tournament, 299, 0, chance)
    assert tournament.status == "break"
    rounds.go_on(tournament, 300, 0, chance)
    assert (tournament.status, tournament.champion) == ("over", None)


def test_the_last_one_left_is_no_champion_without_a_place():
    tournament = started(6, chance := Random(1), rounds=3)
    for who in range(2, 7):
        entries.remove(tournament, who, "organiser")
    play_round(tournament, chance, absent=range(7))
    assert (tournament.status, tournament.champion) == ("over", None)


@pytest.mark.parametrize("seed", range(40))
def test_any_tournament_ends_whoever_comes_and_goes(seed):
    chance = Random(seed)
    plan = {"rounds": chance.choice([None, 1, 3]), "table_size": chance.randint(3, 5)}
    tournament = started(chance.randint(6, 30), chance, **plan)
    for number in range(12):
        if tournament.status == "playing":
            if entries.takes_entries(tournament):
                entries.enter(tournament, Profile(name="Late"), f"late {number}")
            entries.remove(tournament, chance.choice(tournament.entrants).id, "organiser")
            play_round(tournament, chance, absent=chance.sample(range(1, 31), 3))
        if tournament.status == "break":
            rounds.go_on(tournament, 300, 0, chance)
    assert tournament.status == "over"
    assert tournament.champion in (None, standings(tournament)[0].entrant.id)
    for round_ in tournament.rounds:
        seated = [who for sitting in round_.sittings for who in sitting.seats if who]
        assert len(seated) == len(set(seated))
