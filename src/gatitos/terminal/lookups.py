"""What a player can ask to see at any question."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from gatitos.engine.formats.card_facts import card_facts
from gatitos.locales.words import Words
from gatitos.terminal.advice import advise
from gatitos.terminal.board import draw_board
from gatitos.terminal.choices import Choice, card_choice, lay_out
from gatitos.terminal.narrator import narrate
from gatitos.terminal.scene import Scene
from gatitos.terminal.screen import Screen

_SWITCHES = ("attacks_stack", "any_pairs", "triples", "five_different")


@dataclass(frozen=True)
class Lookups:
    screen: Screen
    words: Words
    scene: Scene
    choices: list[Choice] | None  # of the open question

    def table(self) -> None:
        view = self.scene.view
        self.screen.show(draw_board(self.screen, self.words, view, self.scene.names))
        hand, listed = Counter(view["hand"]), {choice.label for choice in self.choices or []}
        if any(self.words.stack(card, count) not in listed for card, count in hand.items()):
            self._show_cards(hand)
        self.screen.show(lay_out(self.screen, self.choices or []))

    def discard(self) -> None:
        discard = self.scene.view["discard"]
        key = "terminal.discard" if discard else "terminal.discard.empty"
        self.screen.say(self.words.say(key, cards=self.words.stacks(discard)))

    def log(self) -> None:
        narrate(self.screen, self.words, self.scene, since=0)
        self._point_to_choices()

    def rules(self) -> None:
        self._show_cards(self.scene.deck)
        dealt = {card: facts for card, facts in card_facts().items() if self.scene.deck.get(card)}
        for basic in ("goal", "turn"):
            self.screen.say(self.words.say(f"rules.basics.{basic}"))
        for card in (card for card, facts in dealt.items() if facts["saves"]):
            self.screen.say(self.words.say("rules.basics.kitten", card=self.words.card(card)))
        if not any(facts["saves"] for facts in dealt.values()):
            self.screen.say(self.words.say("rules.basics.no_defuse"))
        if any(facts["denies"] for facts in dealt.values()):
            self.screen.say(self.words.say("rules.basics.nope"))
        for switch in _SWITCHES:
            if self.scene.view["rules"][switch]:
                self.screen.say(self.words.say(f"rules.{switch}"))
        self._point_to_choices()

    def hint(self) -> None:
        if not self.scene.hints:
            self.screen.say(
                self.words.say("terminal.puzzle.no_hints" if self.scene.is_puzzle else "terminal.no_hints")
            )
        elif not self.scene.view["legal"]:
            self.screen.say(self.words.say("terminal.nothing_asked"))
        else:
            self.screen.say(advise(self.words, self.scene.view, self.scene.names), "cyan")

    def _point_to_choices(self) -> None:
        """They have scrolled away, and listing them again would do the same to what was asked for."""
        if self.choices:
            key = self.words.say("terminal.key.table")
            self.screen.say(self.words.say("terminal.choices_again", key=key), "dim")

    def _show_cards(self, counts: Mapping[str, int]) -> None:
        choices = [card_choice(self.words, card, count) for card, count in counts.items()]
        self.screen.show(lay_out(self.screen, choices))


# Each has its letter under `terminal.key.NAME`.
LOOKUPS: dict[str, Callable[[Lookups], None]] = {
    "table": Lookups.table,
    "discard": Lookups.discard,
    "log": Lookups.log,
    "rules": Lookups.rules,
    "hint": Lookups.hint,
}
