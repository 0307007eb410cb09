"""What holds in every game: seeded, over random mixes of rules and every number of players."""

import json
from collections import Counter
from contextlib import suppress
from itertools import combinations, permutations, product
from random import Random
from typing import get_args

import pytest

from gatitos import GatitosError
from gatitos.engine.formats.event_shapes import Event
from gatitos.engine.record import replay
from gatitos.engine.state.chance import FastChance
from tests.engine.positions import Position
from tests.engine.random_games import ALL_CARDS, random_deal, random_moves, seeds
from tests.engine.shadow import Shadow

SEEDS = seeds(48)  # each mix of boxes three times, at tables of every size, and each built-in recipe


def viewers(referee):
    return [None, *range(len(referee.players))]


def glance(referee, seat):
    """A view without its events."""
    return referee.view(seat, referee.event_count)


def cards_in_game(referee):
    state = referee.state()
    cards = [*state["deck"], *state["discard"], *(card for hand in state["hands"] for card in hand)]
    public = glance(referee, None)
    cards += [*state.get("stash", []), *(one["card"] for one in public["lasting"] if one["kind"] == "front")]
    cards += filter(None, [step["subject"] for step in public["agenda"][1:] if step["kind"] == "position"])
    if public["phase"] in ("insert", "revive"):
        cards += filter(None, [glance(referee, public["question"]["seat"])["drawn"]])
    return Counter(card.removesuffix("_up") for card in cards)


def canonical(move):
    cards = {"cards": sorted(move["cards"])} if move["do"] == "play" else {}
    return json.dumps(
        {key: value for key, value in (move | cards).items() if value is not None}, sort_keys=True
    )


def test_the_seeds_reach_every_kind_of_event():
    kinds = set()
    for seed in range(48):
        referee = random_deal(seed)
        list(random_moves(referee, seed))
        kinds |= {event.get("how", event["type"]) for event in referee.view(None)["events"]}
    types = {name for shape in get_args(Event) for name in get_args(shape.__annotations__["type"])}
    assert kinds == types - {"take"} | {"favor", "pair", "triple", "feed"}


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_made_or_lost_and_one_player_wins(seed):
    referee = random_deal(seed)
    spec = referee.core.spec.card_counts()
    assert cards_in_game(referee) == spec
    for _ in random_moves(referee, seed):
        assert cards_in_game(referee) == spec
        assert referee.over or referee.must_resolve or referee.waiting()
    assert referee.state()["alive"] == [referee.winner]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_record_replays_to_the_same_game(seed):
    referee, dice = random_deal(seed), Random(seed)
    for move in random_moves(referee, seed):
        if move["do"] != "pass" and (referee.over or dice.random() < 0.01):
            again = replay(json.loads(json.dumps(referee.record())))
            assert (again.state(), again.record()) == (referee.state(), referee.record())
            assert all(again.view(seat) == referee.view(seat) for seat in viewers(referee))


@pytest.mark.parametrize("seed", SEEDS)
def test_known_is_never_wrong_and_never_short(seed):
    referee = random_deal(seed)
    shadow = Shadow(referee)
    for move in random_moves(referee, seed):
        shadow.follow(move)
        if move["do"] in ("pass", "nope"):
            continue
        deck = referee.state()["deck"]
        for seat in viewers(referee):
            view = glance(referee, seat)
            assert all(deck[int(position)] == card for position, card in view["known"].items())
            assert view["known"] == shadow.known(seat)
            assert 0 <= view["risk"] <= 1


@pytest.mark.parametrize("seed", SEEDS)
def test_rearranging_the_cards_that_a_seat_never_saw_leaves_its_view_identical(seed):
    referee, dice = random_deal(seed), Random(seed)
    shadow = Shadow(referee)
    different_games = 0
    for number, move in enumerate(random_moves(referee, seed)):
        shadow.follow(move)
        if move["do"] != "pass" and (number < 3 or dice.random() < 0.04):
            seat = dice.choice(viewers(referee))
            twin = replay(shadow.twin_record(seat, dice))
            assert json.dumps(twin.view(seat)) == json.dumps(referee.view(seat))
            different_games += twin.state() != referee.state()
    assert different_games


@pytest.mark.parametrize("seed", seeds(18, quick=8))
def test_a_secret_choice_looks_the_same_to_the_others_however_it_is_made(seed):
    referee, dice = random_deal(seed), Random(seed)
    for move in random_moves(referee, seed):
        secret = move["do"] in ("give", "insert", "alter") or "stolen" in move or "deck" in move
        if not secret or dice.random() < 0.6:
            continue
        record = referee.record()
        twin = replay(record | {"moves": record["moves"][:-1]})
        view, since = glance(twin, move.get("seat")), twin.event_count
        if view["phase"] == "give" and {"kitten", "streaking"} <= set(view["hand"]):
            continue  # it may go off once the round is over
        in_the_know = (
            set()
            if "deck" in move
            else {
                move.get("seat"),
                *((view["pending"] or {}).get(key) for key in ("seat", "target")),
                *(one["seat"] for one in view["lasting"] if one["kind"] == "foreseeing"),
            }
        )
        twin.advance(dice.choice(view["legal"]) if view["legal"] else twin.roll(FastChance(seed)))
        in_the_know |= {
            event["seat"] for event in twin.view(None, since)["events"] if event["type"] == "peek"
        }
        marks = [one for one in view["lasting"] if one["kind"] == "marked"]
        shows = marks or any(
            event["type"] == "expose"
            for game in (twin, referee)
            for event in game.view(None, since)["events"]
        )
        if (
            not shows and glance(twin, None)["known"] == glance(referee, None)["known"]
        ):  # nor is a face-up card
            for seat in set(viewers(referee)) - (in_the_know - {None}):
                assert json.dumps(twin.view(seat)) == json.dumps(referee.view(seat))


def attempts(referee, seat, dice):
    """Many moves, right and wrong, that this seat might send."""
    state = referee.state()
    hand, top = state["hands"][seat], state["deck"][:3]
    yield from ({"do": "dig", "keep": keep} for keep in (True, False))
    yield from ({"do": verb, "target": other} for verb in ("revive", "blind") for other in viewers(referee))
    yield from ({"do": verb} for verb in ("draw", "nope", "pass"))
    yield from ({"do": "give", "card": card} for card in [*ALL_CARDS, "kitten"])
    yield from ({"do": "insert", "position": place} for place in range(len(state["deck"]) + 3))
    orders = [*permutations(top), *permutations(state["deck"][:5]), top[:2], state["deck"][:4], ["skip"] * 3]
    yield from ({"do": "alter", "cards": list(order)} for order in orders)
    for card, target in product(set(hand), viewers(referee)):
        yield {"do": "play", "cards": [card], "target": target}
    if (state["phase"], state["turn"]) != ("turn", seat):
        return
    reach = sorted([*hand, dice.choice(ALL_CARDS)])
    for cards in sorted({cards for size in (1, 2, 3) for cards in combinations(reach, size)}):
        alike = len(set(cards) - {"feral"}) <= 1
        targets = viewers(referee) if alike else [dice.choice(viewers(referee))]
        wants = [None, "kitten", *ALL_CARDS] if alike and len(cards) == 3 else [None, "skip"]
        for target, want in product(targets, wants):
            yield {"do": "play", "cards": list(cards), "target": target, "want": want}


@pytest.mark.parametrize("seed", SEEDS)
def test_legal_lists_exactly_what_is_accepted_and_a_refusal_changes_nothing(seed):
    referee, dice = random_deal(seed), Random(seed)
    passed = set()
    for move in random_moves(referee, seed):
        passed = passed | {move["seat"]} if move["do"] == "pass" else set()
        if dice.random() > 0.04:
            continue
        before = [referee.state(), referee.record(), *map(referee.view, viewers(referee))]
        for seat in range(len(referee.players)):
            legal = [referee.check(move) for move in glance(referee, seat)["legal"]]
            assert legal == glance(referee, seat)["legal"]
            assert len(set(map(canonical, legal))) == len(legal)
            assert bool(legal) == (seat in referee.waiting())
            accepted = set()
            for attempt in attempts(referee, seat, dice):
                try:
                    accepted.add(canonical(referee.check(attempt | {"seat": seat})))
                except GatitosError:
                    with pytest.raises(GatitosError):
                        referee.make(attempt | {"seat": seat})
            if seat in passed:  # safe to repeat, but no longer offered
                accepted.remove(canonical({"seat": seat, "do": "pass"}))
            assert accepted == {
                canonical(move) for move in legal if move["do"] != "play" or len(move["cards"]) < 5
            }
        assert [referee.state(), referee.record(), *map(referee.view, viewers(referee))] == before


@pytest.mark.parametrize(("any_pairs", "triples"), list(product([False, True], repeat=2)))
def test_legal_lists_every_set_of_a_hand_richer_than_chance_would_deal(any_pairs, triples):
    hand = "feral tabby skip " * 3 + "calico sphynx sphynx nope nope"
    referee = Position(f"{hand} | skip |", "kitten kitten", any_pairs=any_pairs, triples=triples).referee
    accepted = set()
    for attempt in attempts(referee, 0, Random(0)):
        with suppress(GatitosError):
            accepted.add(canonical(referee.check(attempt | {"seat": 0})))
    assert sorted(accepted) == sorted(map(canonical, glance(referee, 0)["legal"]))
