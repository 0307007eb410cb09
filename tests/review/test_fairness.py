import copy
import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.fair_deal import chi_square, kitten_places, p_value
from gatitos import GatitosError, Rules
from gatitos.engine.record import replay_steps
from gatitos.review.fairness import UnfairError, verify
from tests.engine.positions import refused
from tests.engine.random_games import BOXES
from tests.review import method
from tests.review.games import run, served_game

DOC = Path(__file__).parents[2] / "docs" / "fairness.md"
TABLES = [
    (Rules(), 2),
    (Rules(), 5),
    (Rules("modern"), 4),
    (Rules("party", expansions=["imploding"]), 10),
    (Rules(deal=0, expansions=["imploding"], cards={"shuffle": 12}), 3),
]
BY_METHOD_2 = [
    (Rules("modern", expansions=BOXES), 4),
    (Rules(expansions=["barking"], extra_defuses=[0, 2, 1]), 3),
    (Rules("classic", recipe="undead", extra_defuses=[1, 0]), 2),
    (Rules(recipe="void"), 4),
]


def test_a_released_game_with_the_tower_in_its_stash_verifies_by_its_own_method():
    released = json.loads((Path(__file__).parent / "released/tower_in_stash.json").read_bytes())
    assert "tower" in released["start"]["stash"]
    verify(released)
    with pytest.raises(UnfairError):
        verify(released | {"fairness": released["fairness"] | {"method": 2}})
    with refused("unknown_method"):
        verify(released | {"fairness": released["fairness"] | {"method": 3}})


@pytest.fixture
def record():
    return served_game(1)


def is_pick(move):
    return move["do"] == "resolve" and ("stolen" in move or "card" in move)


def is_atomic(referee):
    pending = referee.view(None)["pending"] or {}
    return pending.get("copies", pending.get("cards")) in ("atomic", ["atomic"])


def cards_to_pick_from(referee, move):
    view, state = referee.view(None), referee.state()
    if question := view["question"]:
        is_for_the_dead = question["to"] not in (None, *view["alive"])
        return [
            card for card in state["hands"][question["seat"]] if not (is_for_the_dead and card == "kitten")
        ]
    target = view["pending"]["target"]
    if "stolen" in move:
        is_crowned = {"seat": target, "kind": "crowned"} in view["lasting"]
        return (is_crowned and state.get("stash")) or state["hands"][target]
    marked = [one["card"] for one in view["lasting"] if (one["seat"], one["kind"]) == (target, "marked")]
    return list((Counter(state["hands"][target]) - Counter(marked)).elements())


@pytest.mark.parametrize(("rules", "players"), [*TABLES, *BY_METHOD_2])
def test_the_documented_method_gives_every_outcome_of_a_served_game(rules, players):
    shuffles = steals = 0
    for number in range(6):
        record = served_game(number, ["random"] * players, rules)
        seed = method.seed_from(record["fairness"]["secret"], record["fairness"]["entropy"])
        for made, (move, referee) in enumerate(zip(record["moves"], replay_steps(record), strict=False)):
            state = referee.state()
            if "deck" in move:
                assert move["deck"] == method.shuffled(seed, made + 1, state["deck"], is_atomic(referee))
            if is_pick(move):
                picked = move.get("stolen") or move["card"]
                assert picked == method.stolen(seed, made + 1, cards_to_pick_from(referee, move))
        counts, classic = replace(rules, extra_defuses=None).deck(players), rules.edition == "classic"
        how = (classic and not rules.recipe, record["fairness"].get("method", 1), rules.extra_defuses)
        assert record["start"] == method.deal(seed, counts, players, rules.deal_for(players), *how)
        assert ("method" in record["fairness"]) == ((rules, players) in BY_METHOD_2)
        proof = verify(record)
        assert proof.shuffles == sum("deck" in move for move in record["moves"])
        assert proof.steals == sum(map(is_pick, record["moves"]))
        shuffles, steals = shuffles + proof.shuffles, steals + proof.steals
    assert shuffles > 0 and steals > 0


def test_the_test_vector_in_the_docs_holds():
    text = DOC.read_text(encoding="utf-8")
    vector = json.loads(re.search(r"## A test vector.*?```json(.*?)```", text, re.DOTALL)[1])
    proof = verify(vector)
    assert (proof.shuffles, proof.steals) == (1, 1)
    seed = method.seed_from(proof.secret, proof.entropy)
    pick = method.picker(seed, 0)
    assert seed.hex() in text
    assert f"{pick(46)}, {pick(45)} and {pick(44)}" in text


def changed_outcomes(record):
    """Each record that differs from this one in one outcome, with the refusal and the move to expect."""

    def swaps(cards):
        return [(a, a + 1) for a in range(len(cards) - 1) if cards[a] != cards[a + 1]]

    def swapped(cards, a, b):
        return [*cards[:a], cards[b], cards[a], *cards[b + 1 :]]

    def started(**changes):
        return {**record, "start": {**record["start"], **changes}}

    def moved(index, **changes):
        moves = list(record["moves"])
        moves[index] = {**moves[index], **changes}
        return {**record, "moves": moves}

    start = record["start"]
    for seat, hand in enumerate(start["hands"]):
        if seat != start["turn"]:
            yield started(turn=seat), "unfair_first_player", None
        for index, card in enumerate(hand):
            hands = copy.deepcopy(start["hands"])
            hands[seat][index] = "skip" if card != "skip" else "nope"
            yield started(hands=hands), "unfair_hand", None
    for pair in swaps(start["deck"]):
        yield started(deck=swapped(start["deck"], *pair)), "unfair_pile", None
    yield started(deck=[*start["deck"], "tabby"]), "unfair_pile", None
    yield started(discard=["defuse"]), "unfair_discard", None
    for index, move in enumerate(record["moves"]):
        for pair in swaps(move.get("deck", [])):
            yield moved(index, deck=swapped(move["deck"], *pair)), "unfair_shuffle", index + 1
        for card in method.ORDER:
            if card != move.get("stolen", card):
                yield moved(index, stolen=card), "unfair_steal", index + 1


def test_changing_any_one_outcome_fails_at_that_outcome():
    codes = set()
    for number in range(3):
        for changed, code, move in changed_outcomes(served_game(number)):
            with refused(code) as caught:
                verify(changed)
            assert caught.value.move == move
            codes.add(code)
    assert len(codes) == 6


@pytest.mark.parametrize("field", ["secret", "commitment", "entropy"])
def test_changing_the_seed_fails(record, field):
    record["fairness"][field] = ["", "", "", ""] if field == "entropy" else "ab" * 32
    with pytest.raises(UnfairError):
        verify(record)


def test_hex_and_ids_are_read_whatever_their_case_and_spaces(record):
    clean = verify(record)
    fairness = record["fairness"]
    fairness["secret"] = f" {fairness['secret'][:32].upper()} {fairness['secret'][32:]}\n"
    fairness["commitment"] = fairness["commitment"].upper()
    fairness["entropy"] = [f" {added.upper()} " for added in fairness["entropy"]]
    for move in record["moves"]:
        if "stolen" in move:
            move.update(do="Resolve ", stolen=f" {move['stolen'].upper()}")
    assert verify(record) == clean
    assert clean.steals > 0


@pytest.mark.parametrize("junk", [7, 1.5, True, "text", "é" * 64, "ab" * 99, [], [None] * 4, ["é"] * 4, {}])
def test_any_json_in_place_of_the_seed_is_refused_in_words(record, junk):
    sound = record["fairness"]
    for fairness in (junk, *({**sound, field: junk} for field in sound)):
        result = run("verify", {**record, "fairness": fairness}, lang="es")
        assert result.exit_code == 1
        assert "fairness" in result.stderr or "no lleva semilla" in result.stderr


def test_an_outcome_left_out_is_refused(record):
    number, move = next((n, move) for n, move in enumerate(record["moves"], 1) if "stolen" in move)
    del move["stolen"]
    with pytest.raises(GatitosError) as caught:
        verify(record)
    assert (caught.value.code, caught.value.move) == ("chance_missing", number)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_command_passes_a_fair_game_and_shows_what_to_compare(record, lang):
    record["players"][0] = "Ana\x1b[2J"
    result = run("verify", record, lang=lang)
    assert result.exit_code == 0
    assert record["fairness"]["commitment"] in result.stdout
    assert f"{record['fairness']['entropy'][0]}  Ana?[2J" in result.stdout


def test_the_command_checks_the_hash_that_a_player_saw(record):
    assert run("verify", record, "--commitment", record["fairness"]["commitment"].upper()).exit_code == 0
    result = run("verify", record, "--commitment", "00" * 32)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "before the deal" in result.stderr


def test_the_command_names_the_first_outcome_that_does_not_follow(record):
    steals = [(number, move) for number, move in enumerate(record["moves"], 1) if "stolen" in move]
    for _, move in steals:
        move["stolen"] = "feral"
    result = run("verify", record)
    assert result.exit_code == 1
    assert f"ove {steals[0][0]}" in result.stderr and "took Feral Cat" in result.stderr


def test_the_command_says_when_there_is_no_seed(record):
    del record["fairness"]
    result = run("verify", record)
    assert result.exit_code == 1
    assert "has no seed" in result.stderr


def test_the_kitten_is_as_likely_in_any_place():
    """The benchmark does this over 100,000 deals."""
    places = kitten_places(3000)
    assert p_value(chi_square(places), len(places) - 1) > 0.01
    places[0] += 100  # what stacking one deal in thirty would do
    assert p_value(chi_square(places), len(places) - 1) < 0.01
