"""The seeded games. This needs no pytest, so that it runs in WebAssembly too."""

import json

from gatitos import Game, Rules
from gatitos.bots import make_bot
from gatitos.locales.events import tell_event
from gatitos.locales.words import Words

PLAYOUTS = 8
EVERY_BOX = Rules("modern", expansions=["imploding", "streaking", "barking", "zombie"])
GAMES = {
    "classic_random": (Rules(), "random random random random", 2024),
    "classic_duel": (Rules(), "hard normal", 2024),
    "classic_ladder": (Rules(), "random easy normal hard", b"a secret"),
    "modern_imploding": (Rules("modern", expansions=["imploding"]), "easy hard normal", 2024),
    "party": (Rules("party", five_different=True), "random easy normal random easy normal random easy", 2024),
    "every_box": (EVERY_BOX, "thief easy normal hard", 2024),
}


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def game_lines(rules, levels, seed):
    """Each move, with what changed in its player's view, then each event as a spectator reads it."""
    game = Game([f"{level}{seat}" for seat, level in enumerate(levels.split())], rules, seed=seed)
    bots = [make_bot(level, seat, PLAYOUTS) for seat, level in enumerate(levels.split())]
    yield f"deal {compact(game.record()['start'])}"
    last_views, told = [{} for _ in bots], 0
    while not game.over:
        seat = game.waiting[0]
        view = game.view(seat)
        move = bots[seat].choose(view)
        if move["do"] != "pass":
            shown = view | {"events": len(view["events"]), "legal": len(view["legal"])}
            shown["discard"] = len(view["discard"])
            changes = {key: value for key, value in shown.items() if last_views[seat].get(key, ...) != value}
            last_views[seat] = shown
            yield f"sees {compact(changes)}"
            yield f"move {compact(move)}"
        game.apply(move)
        events = game.view(None)["events"]
        yield from (f"  {tell_event(Words('en'), event, game.players, None)}" for event in events[told:])
        told = len(events)
