"""Playing the day's puzzle against a perfect defence."""

from contextlib import suppress
from datetime import date

from gatitos.engine.record import replay
from gatitos.engine.referee import Referee
from gatitos.engine.state.chance import FastChance
from gatitos.locales.events import tell_event
from gatitos.solo.puzzles import SEAT, perfect_move, puzzle_for, standing
from gatitos.terminal.choices import Choice, Question
from gatitos.terminal.local import answer_to
from gatitos.terminal.player import Leaving, Player
from gatitos.terminal.questions import Questions
from gatitos.terminal.scene import Scene


def play_puzzle(player: Player, day: date) -> None:
    say, record = player.words.say, puzzle_for(day)["record"]
    player.screen.say(say("terminal.puzzle.welcome", day=day.isoformat()), "bold")
    with suppress(Leaving, KeyboardInterrupt):
        while not _solves(player, replay(record)):
            choices = [Choice(say(f"terminal.puzzle.{deed}"), deed) for deed in ("stop", "again")]
            if answer_to(player, Question(say("terminal.ask.what"), choices)) == "stop":
                return
            player.scene = None
        player.screen.say(say("terminal.puzzle.solved"), "bold green")


def _solves(player: Player, referee: Referee) -> bool:
    words, screen, names = player.words, player.screen, referee.players
    deck = referee.rules.deck(len(names))
    while True:
        player.see(Scene(referee.view(SEAT), names, [SEAT], deck, hints=False, is_puzzle=True))
        cards = standing(referee)
        if not cards["winning"]:
            screen.say(words.say("terminal.puzzle.lost"), "bold red")
            for event in cards["line"]:
                if event["type"] != "turn" and not event.get("stands"):
                    screen.say("  " + tell_event(words, event, names, SEAT))
            return False
        if referee.over:
            return True
        if referee.waiting() == [SEAT] and [move["do"] for move in referee.legal(SEAT)] != ["pass"]:
            theirs = words.stacks(cards["hands"][1 - SEAT]) or "–"
            screen.say(words.say("terminal.puzzle.hand", name=names[1 - SEAT], cards=theirs))
            screen.say(words.say("terminal.puzzle.pile", cards=", ".join(map(words.card, cards["deck"]))))
            question = Questions(words, referee.view(SEAT), names).first()
            referee.apply(answer_to(player, question), FastChance(0))
        else:
            referee.apply(perfect_move(referee), FastChance(0))
