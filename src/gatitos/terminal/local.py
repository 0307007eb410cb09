"""Playing against bots, with no server."""

import select
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from gatitos.arena.entrants import read_entrant
from gatitos.arena.outside import illegal
from gatitos.arena.seated import SeatedBot
from gatitos.bots import LEVELS
from gatitos.bots.rivals import RIVALS
from gatitos.engine.decks.specs import spec_for
from gatitos.engine.errors import GatitosError
from gatitos.engine.formats.record_file import parse_record
from gatitos.engine.formats.shapes import Move
from gatitos.engine.record import replay
from gatitos.engine.story import story_of
from gatitos.terminal import saves
from gatitos.terminal.choices import Choice, Question
from gatitos.terminal.keyboard import is_number, take_type_ahead
from gatitos.terminal.match import tell_tale
from gatitos.terminal.player import LONGEST_LINE, Leaving, Player
from gatitos.terminal.save_notices import keep_record, save_or_warn
from gatitos.terminal.scene import Scene
from gatitos.terminal.solo_game import PERSON, SoloGame

_HASTE_ONCE_OUT = 8


class LocalTable:
    def __init__(
        self, player: Player, solo: SoloGame, name: str, bot_seconds: float, move_seconds: float | None
    ) -> None:
        self.bots = [SeatedBot(read_entrant(level), move_seconds, player.words) for level in solo.levels]
        self.player = player
        self.solo = solo
        self.game = solo.game
        self.name = name
        self.bot_seconds = bot_seconds if player.screen.lively and player.screen.typed_at else 0
        self.saved = True  # until a save fails

    def play(self) -> None:
        with ExitStack() as cleanup:
            for seat, bot in enumerate(self.bots, 1):
                cleanup.enter_context(bot).begin_game(self.solo.bot_seed(seat, 0))
            cleanup.callback(self._tell_how_to_resume)  # after a bot's failure too
            with suppress(Leaving, KeyboardInterrupt):
                self._welcome()
                self._show()
                while not self.game.over:
                    self._apply(self._next_move())
                    self._show()
        if not self.game.over:
            return
        tell_tale(self.player, story_of(replay(self.solo.record())), self.game.players)
        if keep_record(self.player, self.name, self.solo.record()):
            saves.unfinished_path(self.name).unlink(missing_ok=True)

    def _tell_how_to_resume(self) -> None:
        if not self.game.over:
            self.player.screen.say()
            if self.saved:
                self.player.screen.say(self.player.words.say("terminal.put_away"))
                self.player.screen.command("play", "--resume")

    def _apply(self, move: Move) -> None:
        try:
            self.game.apply(move)
        except GatitosError as refusal:
            if move["seat"] == PERSON:
                raise
            raise self.bots[int(move["seat"]) - 1].failure(illegal(move), refusal) from None

    def _welcome(self) -> None:
        words = self.player.words
        rivals = [
            f"{name} ({words.say(_title_key(level))})"
            for name, level in zip(self.game.players[1:], self.solo.levels, strict=True)
        ]
        self.player.screen.say(words.say("terminal.welcome", rivals=words.join(rivals)), "bold")
        self.player.screen.say(words.say("terminal.goal"), "dim")
        self.player.screen.say()

    def _show(self) -> None:
        """Saves first, so that leaving can't undo what was seen."""
        view = self.game.view(PERSON)
        moved = self.player.scene is None or len(view["events"]) > len(self.player.scene.view["events"])
        if moved and self.saved:
            self.saved = save_or_warn(self.player, saves.unfinished_path(self.name), self.solo.to_save())
        deck = spec_for(self.game.rules, len(self.game.players)).card_counts()
        self.player.see(Scene(view, self.game.players, [PERSON], deck))

    def _next_move(self) -> Move:
        seat = self.solo.next_seat()
        if seat == PERSON:
            return self._persons_move()
        view = self.game.view(seat)
        move = self.bots[seat - 1].choose(view, self.solo.bot_seed(seat, len(view["events"])))
        # Once a turn, when it matters most, rather than before each of a bot's moves.
        if move.get("do") == "draw" and self.player.offers_to_cut_in and PERSON in self.game.waiting:
            self.player.screen.say(
                self.player.words.say("terminal.about_to_draw", name=self.game.players[seat])
            )
            own = self._persons_move()
            return move if own["do"] == "pass" else own
        if move.get("do") != "pass":
            out = PERSON not in self.game.view(None)["alive"]
            _pause(self.bot_seconds / (_HASTE_ONCE_OUT if out else 1))
        return move

    def _persons_move(self) -> Move:
        legal = self.game.legal(PERSON)
        if [move["do"] for move in legal] == ["pass"]:  # bots read nothing into a quick answer
            return legal[0]
        answer = answer_to(self.player)
        assert not isinstance(answer, str)
        return answer


def _title_key(level: str) -> str:
    if level in RIVALS:
        return f"rival.{level}.title"
    return f"level.{level}" if level in LEVELS else "terminal.your_bot"


def unfinished_game(player: Player, ask_first: bool) -> tuple[SoloGame, str] | None:
    """The latest game that was put away, and its name, if there is one and the player wants it."""
    path = saves.latest_unfinished()
    solo = None if path is None else _restore(player, path)
    if path is None or solo is None:
        return None
    if ask_first:
        say = player.words.say
        player.screen.say(say("terminal.unfinished", rivals=player.words.join(solo.game.players[1:])))
        choices = [Choice(say(f"terminal.{deed}"), deed) for deed in ("resume", "abandon")]
        if answer_to(player, Question(say("terminal.ask.what"), choices)) == "abandon":
            path.unlink(missing_ok=True)
            return None
    return solo, path.stem


def _restore(player: Player, path: Path) -> SoloGame | None:
    try:
        return SoloGame.restore(parse_record(path.read_bytes()))
    except GatitosError as error:
        aside = path.replace(path.with_suffix(".broken"))
        player.screen.say(
            player.words.say("terminal.broken_save", file=aside, reason=player.words.error(error)), "yellow"
        )
        return None


def answer_to(player: Player, question: Question | None = None) -> Move | str:
    """Without a question, asks for a move. A number typed before it was asked was meant for another."""
    ahead = take_type_ahead().decode(errors="replace") if player.screen.typed_at else ""
    if question is None:
        player.ask_for_move()
    else:
        player.ask(question)
    for line in ahead.split("\n")[:-1]:
        if line.strip() and not is_number(line):
            player.hear(line[:LONGEST_LINE] + "\n")
    while (answer := player.hear(sys.stdin.readline()[:LONGEST_LINE])) is None:
        pass
    return answer


def _pause(seconds: float) -> None:
    """Enter cuts it short, and all the others until the next question."""
    if sys.platform == "win32":
        time.sleep(seconds)
    elif seconds:
        select.select([sys.stdin], [], [], seconds)
