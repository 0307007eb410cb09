"""One person's game against bots, which can be put away after any move and taken up again."""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from itertools import chain, count
from typing import Any

from gatitos.arena.entrants import BuiltIn, Entrant, spec_of, table_name
from gatitos.bots import LEVELS
from gatitos.bots.names import bot_name
from gatitos.bots.rivals import RIVALS
from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import LATEST_METHOD, deal_method
from gatitos.engine.errors import MalformedError
from gatitos.engine.game import Game
from gatitos.engine.reading import read_id, read_list, read_number, read_object
from gatitos.engine.state.seeds import disclosure, game_seed
from gatitos.tables.names import look_of

PERSON = 0


def read_levels(levels: Sequence[object]) -> list[str]:
    """An outside bot's is the whole of what `--bots` takes for it."""
    return [
        level if isinstance(level, str) and ":" in level else read_id(level, "--bots", (*LEVELS, *RIVALS))
        for level in levels
    ]


class SoloGame:
    def __init__(self, game: Game, levels: list[str], secret: bytes, seeded: bool, method: int) -> None:
        self.game = game
        self.levels = levels  # of the seats after the person's
        self.secret = secret
        self.seeded = seeded
        self.method = method  # by which it was dealt

    @classmethod
    def deal(cls, name: str, entrants: Sequence[Entrant], rules: Rules, seed: int | None) -> "SoloGame":
        secret = secrets.token_bytes(32) if seed is None else sha256(str(seed).encode()).digest()
        players, levels = [name], [spec_of(entrant) for entrant in entrants]
        for place, entrant in enumerate(entrants):
            own = [] if isinstance(entrant, BuiltIn) and entrant.level in LEVELS else [table_name(entrant)]
            names = chain(own, map(bot_name, count(place)))
            players.append(next(one for one in names if look_of(one) not in map(look_of, players)))
        game = Game(players, rules, seed=game_seed(secret, [""] * len(players)))
        return cls(game, levels, secret, seed is not None, deal_method(rules, len(players)))

    @classmethod
    def restore(cls, saved: dict[str, Any]) -> "SoloGame":
        solo = read_object(saved.get("solo"), "solo")
        levels = read_levels(read_list(solo.get("bots"), "solo.bots", 100))
        try:
            secret = bytes.fromhex(solo["secret"])
        except (KeyError, TypeError, ValueError):
            raise MalformedError("expected_text", field="solo.secret") from None
        game = Game.from_record(saved, seed=game_seed(secret, [""] * (len(levels) + 1)))
        method = read_number(solo.get("method", 1), "solo.method", LATEST_METHOD)
        if len(game.players) != len(levels) + 1:
            raise MalformedError("hands_mismatch", hands=len(game.players), players=len(levels) + 1)
        return cls(game, levels, secret, solo.get("seeded") is True, method)

    def to_save(self) -> dict[str, Any]:
        solo = {
            "bots": self.levels,
            "secret": self.secret.hex(),
            "seeded": self.seeded,
            "method": self.method,
        }
        return {**self.game.record(), "solo": solo}

    def record(self) -> dict[str, Any]:
        """A seed that someone chose proves no fairness, so it claims none."""
        if self.seeded:
            return dict(self.game.record())
        fairness = disclosure(self.secret, [""] * len(self.game.players), self.method)
        return {**self.game.record(), "fairness": fairness}

    def next_seat(self) -> int:
        """In a Nope window the bots answer first, which may spare the person a card."""
        return next((seat for seat in self.game.waiting if seat != PERSON), PERSON)

    def bot_seed(self, seat: int, events: int) -> int:
        """It follows from the moment, so that putting the game away changes nothing."""
        return int.from_bytes(sha256(self.secret + f"bot {seat} {events}".encode()).digest()[:7])
