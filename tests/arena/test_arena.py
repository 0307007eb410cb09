from collections import Counter, defaultdict
from pathlib import Path
from xml.etree import ElementTree

import pytest

from gatitos import Game
from tests.arena.commands import records_in, refusal_of, result_of, run

pytestmark = pytest.mark.slow


def test_every_table_plays_each_deal_in_every_rotation():
    bots = "random,easy,normal,random"
    result = result_of(
        "arena", "--bots", bots, "--players", 3, "--games", 11, "--seed", 1, "--records", "games"
    )
    records = records_in("games").values()
    assert result["games"] == len(records) == 4 * 12
    seatings = defaultdict(list)
    for record in records:
        seatings[str(record["start"])].append(tuple(record["players"]))
    assert len(seatings) == 4
    for deal in seatings.values():
        assert len(set(deal)) == 12
        assert set(Counter(place for seating in deal for place in enumerate(seating)).values()) == {3}
    assert len({seating for deal in seatings.values() for seating in deal}) == 24  # both ways round
    wins = Counter(record["players"][Game.from_record(record).winner] for record in records)
    assert all((row["wins"], row["games"]) == (wins[row["bot"]], 36) for row in result["ratings"])
    assert [sum(table["wins"]) for table in result["tables"]] == [12] * 4


def test_ratings_tell_the_ladder_and_repeat_at_any_jobs():
    ladder = ("arena", "--bots", "random,normal,easy", "--games", 200, "--seed", 1)
    ratings = result_of(*ladder, "--jobs", 1)["ratings"]
    assert ratings == result_of(*ladder, "--jobs", 3)["ratings"]
    assert [row["bot"] for row in ratings] == ["normal", "easy", "random"]
    assert ratings[0]["interval"][0] > ratings[1]["interval"][1]


def test_a_name_stays_text_in_the_table_and_the_plot(class_bot):
    class_bot('return view["legal"][0]')
    Path("mine.py").rename("[red]<&.py")
    table = run("arena", "--bots", "[red]<&.py:Bot,normal,easy", "--games", 2, "--plot", "ratings.svg").stdout
    assert table.count("[red]<&.py:Bot") == 2  # the ratings and the duels
    plot = ElementTree.parse("ratings.svg")
    assert "[red]<&.py:Bot" in [text.text for text in plot.findall("{*}text")]
    left_to_right = [float(dot.get("cx")) for dot in plot.findall("{*}circle")][::-1]
    assert len(left_to_right) == 3
    assert left_to_right == sorted(left_to_right)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", 3], "need 3 to 64 bots, not 2"),
        (["--players", 6], "2 to 5 players, not 6"),
        (["--plot", "ratings.png"], "must end in .svg"),
        (["--plot", "nowhere/ratings.svg"], "nowhere, doesn't exist"),
    ],
)
def test_refusals_come_before_the_games(arguments, cause):
    assert cause in refusal_of("arena", "--bots", "random,easy", "--games", 10**12, *arguments)


def test_too_many_tables_are_sampled_with_every_bot_at_as_many():
    result = result_of(
        "arena", "--bots", ",".join(["random"] * 23 + ["normal"]), "--players", 4, "--games", 4, "--seed", 1
    )
    seats = Counter(bot for table in result["tables"] for bot in table["bots"])
    assert (len(result["tables"]), set(seats.values())) == (288, {48})
    assert (result["ratings"][0]["bot"], result["ratings"][0]["games"]) == ("normal", 192)
