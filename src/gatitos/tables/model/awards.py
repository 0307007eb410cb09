"""What a match's records say of its players: who was lucky, who said no, and whose traps sprang."""

from gatitos.engine.draws import draws_in
from gatitos.engine.referee import Referee
from gatitos.protocol.tables import Award, AwardKind
from gatitos.tables.state import Player, Tally


def add_game(played: Referee, tallies: list[Tally]) -> None:
    """Luck is the kittens that a player's draws risked, as the drawer saw it, less those that they got."""
    for entry in played.journal.entries:
        if entry.public["type"] == "nope":
            tallies[entry.public["seat"]].nopes += 1
    for draw in draws_in(played):
        tallies[draw.taker].luck += draw.risk - draw.is_kitten
        if draw.trapper is not None:
            tallies[draw.trapper].traps += 1


def awards(players: list[Player]) -> list[Award]:
    """Those who tie share one, and nobody gets one for nothing, or after giving up."""
    tallies = [Tally() if player.gave_up else player.tally for player in players]
    scores: dict[AwardKind, list[float]] = {
        "luckiest": [round(tally.luck, 1) for tally in tallies],
        "most_nopes": [tally.nopes for tally in tallies],
        "best_trap": [tally.traps for tally in tallies],
    }
    return [
        {"kind": kind, "seat": seat, "value": value}
        for kind, values in scores.items()
        for seat, value in enumerate(values)
        if value == max(values) > 0
    ]
