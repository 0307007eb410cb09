import pickle
from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatitos import Game, MalformedError, Rules
from gatitos.engine.decks.specs import dealable_sizes
from gatitos.locales.words import Words
from tests.engine.fuzz import FUZZ, json_values, words
from tests.engine.positions import refused

CLASSIC = {
    "edition": "classic",
    "deal": 4,
    "attacks_stack": False,
    "any_pairs": False,
    "triples": False,
    "five_different": False,
    "expansions": [],
    "cards": {},
}
LATER = {"deal": 7, "attacks_stack": True, "any_pairs": True, "triples": True}


def test_an_edition_sets_the_defaults_and_any_key_overrides_them():
    assert Rules.from_dict({}).to_dict() == CLASSIC
    for edition in ("modern", "party"):
        assert Rules(edition).to_dict() == CLASSIC | LATER | {"edition": edition}
    assert Rules("modern", triples=False, deal=0).to_dict() == Rules("modern").to_dict() | {
        "triples": False,
        "deal": 0,
    }


def test_equal_rules_are_equal_however_they_are_written():
    tidy = Rules("party", expansions=["imploding"], cards={"nope": 8, "skip": 1})
    loose = {
        "edition": " Party",
        "expansions": ["IMPLODING"] * 2,
        "cards": {"Skip": 1, "nope ": 8},
        "deal": None,
    }
    assert {Rules.from_dict(loose), pickle.loads(pickle.dumps(tidy))} == {tidy}


def test_rules_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Rules().deal = 5


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ([], "expected_object"),
        ({"stacking": True}, "unknown_rule"),
        ({"edition": "deluxe"}, "expected_choice"),
        ({"expansions": "imploding"}, "expected_list"),
        ({"expansions": [["imploding"]]}, "expected_choice"),
        ({"triples": 1}, "expected_boolean"),
        *(({"deal": deal}, "expected_range") for deal in (-1, 201, 4.5, "4", True)),
        ({"cards": ["nope"]}, "expected_object"),
        ({"cards": {"dog": 1}}, "unknown_card"),
        ({"cards": {"nope": 10**9}}, "expected_range"),
        *(({"cards": {card: 0}}, "kittens_are_fixed") for card in ("kitten", "imploding", "imploding_up")),
    ],
)
def test_refusals(rules, code):
    with refused(code):
        Rules.from_dict(rules)


@settings(FUZZ)
@given(
    st.dictionaries(st.sampled_from(list(CLASSIC)), json_values, max_size=3)
    | st.fixed_dictionaries({"deal": st.integers(0, 60), "cards": st.dictionaries(words, st.integers(0, 90))})
)
def test_fuzzed_rules_are_refused_in_words_or_can_be_played(written):
    try:
        rules = Rules.from_dict(written)
        dealable_sizes(rules)
    except MalformedError as error:
        assert Words("es").error(error).isprintable()
    else:
        assert Rules.from_dict(rules.to_dict()) == rules
        if rules.edition != "party":  # whose deck for two is smaller than for more
            assert Game(["Ana", "Luis"], rules, seed=0).waiting
