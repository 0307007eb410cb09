"""Checks a record's every chance outcome against the seed that it reveals. The method: docs/fairness.md."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gatitos.engine.decks.specs import LATEST_METHOD
from gatitos.engine.effects.card import NO_LUCK
from gatitos.engine.errors import GatitosError, MalformedError, excerpt
from gatitos.engine.formats.notation import MAX_CARDS, read_verb
from gatitos.engine.formats.shapes import Move, Start
from gatitos.engine.reading import read_cards, read_object
from gatitos.engine.record import replay_steps
from gatitos.engine.referee import Referee, dealt_start
from gatitos.engine.state import seeds
from gatitos.engine.state.agenda import CHANCE, WINDOW
from gatitos.engine.state.chance import HashChance
from gatitos.engine.state.kinds import NAMES, card_names, read_card

HASH_DIGITS = 64


class UnfairError(GatitosError):
    """The record and its seed disagree."""


@dataclass
class Proof:
    """A record's seed, tidied, and how many outcomes after the deal were found to follow from it."""

    commitment: str
    secret: str
    entropy: list[str]
    shuffles: int = 0
    steals: int = 0


def verify(record: Mapping[str, Any]) -> Proof:
    """Raises at the first thing that is wrong, in the order of play."""
    steps = replay_steps(record)
    referee = next(steps)
    proof = _read_seed(record.get("fairness"), len(referee.players))
    secret = bytes.fromhex(proof.secret)
    if seeds.commitment(secret) != proof.commitment:
        raise UnfairError("unfair_secret")
    chance = HashChance(seeds.game_seed(secret, proof.entropy))
    method = _read_method(record["fairness"].get("method"))
    _compare_deals(referee, dealt_start(referee.rules, len(referee.players), chance, method))
    for number, move in enumerate(record.get("moves", []), 1):
        # Before the move is made: a changed outcome may be illegal, or make a later move so.
        try:
            if referee.core.phase in (WINDOW, CHANCE) and referee.luck_needed() != NO_LUCK:
                _compare_outcomes(move, referee.roll(chance), proof)
        except GatitosError as error:
            error.move = number
            raise
        next(steps)
    return proof


def read_hex(value: object, field: str, fewest: int = HASH_DIGITS) -> str:
    """Hex digits, whatever their letter case and the spaces among them."""
    digits = "".join(value.split()).lower() if isinstance(value, str) else None
    if digits is None or not re.fullmatch(f"[0-9a-f]{{{fewest},{HASH_DIGITS}}}", digits):
        code = "expected_hash" if fewest == HASH_DIGITS else "expected_hex"
        raise MalformedError(code, field=field, count=HASH_DIGITS)
    return digits


def _read_seed(fairness: object, players: int) -> Proof:
    if fairness is None:
        raise GatitosError("no_seed")
    fields = read_object(fairness, "fairness")
    if fields.get("secret") is None:
        raise GatitosError("no_seed")
    entropy = fields.get("entropy")
    if not isinstance(entropy, list) or len(entropy) != players:
        raise MalformedError("entropy_mismatch", count=players)
    return Proof(
        read_hex(fields.get("commitment"), "fairness.commitment"),
        read_hex(fields["secret"], "fairness.secret"),
        [read_hex(added, f"fairness.entropy[{seat}]", fewest=0) for seat, added in enumerate(entropy)],
    )


def _read_method(method: object) -> int:
    for known in range(1, LATEST_METHOD + 1):
        if (1 if method is None else method) == known and not isinstance(method, bool):
            return known
    raise MalformedError("unknown_method", value=excerpt(method), high=LATEST_METHOD)


def _compare_deals(referee: Referee, due: Start) -> None:
    start, names = referee.start, [excerpt(name) for name in referee.players]
    for seat, hand in enumerate(start["hands"]):
        if hand != due["hands"][seat]:
            raise UnfairError("unfair_hand", seat=seat, name=names[seat])
    if place := _first_difference(start["deck"], due["deck"]):
        raise UnfairError("unfair_pile", place=place)
    if start.get("stash") != due.get("stash"):
        raise UnfairError("unfair_stash")
    if "discard" in start:
        raise UnfairError("unfair_discard")
    if start["turn"] != due["turn"]:
        seat, first = start["turn"], due["turn"]
        raise UnfairError("unfair_first_player", seat=seat, due=first, name=names[seat], first=names[first])


def _compare_outcomes(move: Any, due: Move, proof: Proof) -> None:
    """An outcome that is left out is for the engine to refuse."""
    if read_verb(move) != "resolve":
        return
    for key, card in (("stolen", due.get("stolen")), ("card", due.get("card"))):
        if card is not None and move.get(key) is not None:
            picked = NAMES[read_card(move[key])]
            if picked != card:
                raise UnfairError(
                    "unfair_steal" if key == "stolen" else "unfair_pick", card=picked, want=card
                )
            proof.steals += 1
    if "deck" in due and move.get("deck") is not None:
        if place := _first_difference(card_names(read_cards(move["deck"], "deck", MAX_CARDS)), due["deck"]):
            raise UnfairError("unfair_shuffle", place=place)
        proof.shuffles += 1


def _first_difference(pile: list[str], due: list[str]) -> int | None:
    """Counting from 1, the top."""
    places = range(1, max(len(pile), len(due)) + 1)
    return next((place for place in places if pile[place - 1 : place] != due[place - 1 : place]), None)
