import pytest

from gatitos import Game, Rules
from gatitos.bots import make_bot
from gatitos.bots.selfplay import bot_seed, deal_seed, play_games

TABLES = [
    (Rules(), 2),
    (Rules(), 4),
    (Rules("modern", five_different=True), 3),
    (Rules(expansions=["imploding"]), 2),
    (Rules("modern", expansions=["imploding"]), 6),
    (Rules("party", expansions=["imploding"], five_different=True), 10),
    (Rules(deal=1, cards={"nope": 1, "skip": 9}), 5),
]


def play_through_views(levels, rules, seed, number, playouts=0):
    game = Game(levels, rules, seed=deal_seed(seed, number))
    bots = [make_bot(level, bot_seed(seed, number, seat), playouts) for seat, level in enumerate(levels)]
    decisions = 0
    while not game.over:
        view = game.view(game.waiting[0])
        move = bots[view["seat"]].choose(view)
        assert move in view["legal"]
        game.apply(move)
        decisions += 1
    return [int(seat == game.winner) for seat in range(len(levels))], decisions


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_the_core_plays_the_same_games_as_views_do(rules, players):
    for number in range(36 // players):
        levels = [("random", "easy", "normal")[(seat + number) % 3] for seat in range(players)]
        expected = play_through_views(levels, rules, 7, number)
        assert play_games(levels, rules, 7, number, number + 1)[:2] == expected


def test_hard_too_plays_the_same_game_in_the_core():
    levels = ["hard", "random", "hard"]
    assert play_games(levels, Rules(), 7, 0, 1, playouts=6)[:2] == play_through_views(
        levels, Rules(), 7, 0, 6
    )


def test_any_split_of_the_numbers_gives_the_same_games():
    levels = ["random", "normal", "easy"]
    whole = play_games(levels, Rules(), 3, 0, 30)
    first, second = play_games(levels, Rules(), 3, 0, 11), play_games(levels, Rules(), 3, 11, 30)
    assert whole.wins == [a + b for a, b in zip(first.wins, second.wins, strict=True)]
    assert whole.decisions == first.decisions + second.decisions


def test_neighbouring_seeds_share_no_deal():
    seeds = [deal_seed(seed, number) for seed in (-1, 0, 1, 2, 10**30) for number in range(500)]
    assert len(set(seeds)) == len(seeds)
