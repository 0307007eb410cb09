"""The score at a served table: standings, the champion and awards, and how guesses came out."""

from collections.abc import Iterator
from typing import Any

from rich.text import Text

from gatitos.engine.formats.shapes import StoryScene
from gatitos.locales.tales import tell_scene
from gatitos.locales.words import Words
from gatitos.terminal.news import Table
from gatitos.terminal.player import Player
from gatitos.terminal.standings import Standing, draw_standings, latest_places


def _winner(table: Table) -> int | None:
    """A leaver's win passes on. The table that says to whom comes just after the last move."""
    players, survivor = table["players"], table["view"]["winner"]
    if "won" in players[0]:
        return next((seat for seat, one in enumerate(players) if one["won"]), None)
    return None if survivor is None or players[survivor]["left"] else int(survivor)


def decided_view(table: Table) -> Any:
    """The view, with its last event naming whoever has won in place of the last seat alive."""
    view, winner = table["view"], _winner(table)
    if winner == view["winner"]:
        return view
    events = [event for event in view["events"] if event["type"] != "win"]
    return view | {"events": events if winner is None else [*events, {"type": "win", "seat": winner}]}


def tell_results(player: Player, before: Table, table: Table) -> None:
    """After the events that led to them."""
    same_game = table["game"] == before.get("game")
    if same_game and before.get("status") == "playing" and table["view"]["seat"] is not None:
        _tell_guesses(player, before, table)
    has_just_ended = table["status"] == "over" and not (same_game and before["status"] == "over")
    if has_just_ended and (winner := _winner(table)) != table["view"]["winner"]:
        name = "" if winner is None else table["players"][winner]["name"]
        passed_on = f"{name} {player.words.say('over.passed_on')}"
        player.screen.say(f"{passed_on if name else player.words.say('over.nobody')}.", "cyan")
    if has_just_ended:
        tell_tale(player, table.get("story", []), [one["name"] for one in table["players"]])
    is_decided = table["champion"] is not None and before.get("champion") is None  # by shortening it, too
    if is_decided or (has_just_ended and table["kind"] != "tournament"):
        show_standings(player, table)


def tell_tale(player: Player, story: list[StoryScene], names: list[str]) -> None:
    for scene in story:
        player.screen.say(f"{tell_scene(player.words, scene, names)}.", "dim")


def show_standings(player: Player, table: Table) -> None:
    words, screen, say = player.words, player.screen, player.words.say
    standings = []
    for seat, one in sorted(enumerate(table["players"]), key=lambda seated: seated[1]["rank"]):
        guessed = say("award.best_guesser.detail", count=one["guessed"]) if one["guessed"] else ""
        left = say("cup.state.left") if one["left"] else ""
        facts = [say("over.wins", count=one["wins"]), latest_places(words, one["places"]), guessed, left]
        standings.append(Standing(one["rank"], one["name"], facts, seat == table["you"]))
    goal = f" · {say('match.first_to', count=table['first_to'])}" if table["first_to"] else ""
    draw_standings(screen, say("standings.title") + goal, standings)
    if table["champion"] is not None:
        screen.say(say("match.champion", name=table["players"][table["champion"]]["name"]), "bold green")
        for line in _awards(words, table):
            screen.show(screen.wrap(Text(f"  {line}", "yellow"), 4))


def _awards(words: Words, table: Table) -> Iterator[str]:
    players = table["players"]
    guessed = [0 if one.get("gave_up") else one["guessed"] for one in players]
    best = max(guessed)
    guessers = [seat for seat, count in enumerate(guessed) if count == best > 0]
    awards = [*table["awards"], *({"kind": "best_guesser", "seat": seat, "value": best} for seat in guessers)]
    for kind, value in {award["kind"]: award["value"] for award in awards}.items():
        if f"award.{kind}" in words.messages:
            names = words.join([players[award["seat"]]["name"] for award in awards if award["kind"] == kind])
            figure = f"{value:g}".replace(".", words.say("arena.number.decimal"))
            title = words.say("award.to", title=words.say(f"award.{kind}"), names=names)
            yield f"{title} · {words.say(f'award.{kind}.detail', count=value, value=figure)}"


def _tell_guesses(player: Player, before: Table, table: Table) -> None:
    view, guesses = table["view"], before["guesses"]
    if view["seat"] in view["alive"]:  # brought back, which voids them
        return
    gained = table["players"][view["seat"]]["guessed"] - before["players"][view["seat"]]["guessed"]
    is_over = table["status"] == "over"
    picked_winner = is_over and guesses["winner"] is not None and guesses["winner"] == _winner(table)
    for kind, is_settled, is_right in (
        ("next", table["guesses"]["next"] is None, gained > picked_winner),
        ("winner", is_over, picked_winner),
    ):
        if guesses[kind] is not None and is_settled:
            name = table["players"][guesses[kind]]["name"]
            verdict = player.words.say(f"guess.{kind}.{'right' if is_right else 'wrong'}", name=name)
            player.screen.say(verdict, "bold green" if is_right else "yellow")


def open_guesses(table: Table) -> list[str]:
    """From the view, since an explosion needn't bring a new `may_guess`."""
    view = table["view"]
    if "guesses" not in table or not view or view["seat"] in (None, *view["alive"]):
        return []
    kinds = [kind for kind, least in (("next", 3), ("winner", 2)) if len(view["alive"]) >= least]
    return [kind for kind in kinds if table["guesses"][kind] is None]
