"""Messages out of the catalogues: named placeholders, one/other plurals, lists and errors."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import starmap
from pathlib import Path

from gatitos.engine.errors import GatitosError

LANGUAGES = ("en", "es")
AMERICAN_SPANISH = "es-419"  # its catalogue holds only the words that differ from Spain's
LOCALES = (*LANGUAGES, AMERICAN_SPANISH)
_SPANISH_ELSEWHERE = ("es", "ea", "ic", "gq", "ph")  # the regions that aren't in the Americas

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_SOUNDS_LIKE_I = re.compile(r"\W*h?[ií](?![aeoáéó])", re.IGNORECASE)


def locale_for(tag: str) -> str | None:
    """Of ours, for a browser's `es-MX` or a terminal's `es_MX.UTF-8`."""
    language, region, *_ = [*re.split("[-_]", re.split("[.@;]", tag.strip().lower())[0]), ""]
    if language == "es" and region not in ("", *_SPANISH_ELSEWHERE):
        return AMERICAN_SPANISH
    return language if language in LANGUAGES else None


@cache
def catalogue(language: str) -> dict[str, str | dict[str, str]]:
    messages = dict(catalogue("es")) if language == AMERICAN_SPANISH else {}
    for path in sorted((Path(__file__).parent / language).glob("*.json")):
        messages.update(json.loads(path.read_bytes()))
    return messages


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self.messages = catalogue(language)

    def say(self, key: str, /, **arguments: object) -> str:
        """`count` picks between a message's plural forms."""
        message = self.messages[key]
        if isinstance(message, dict):
            message = message["one" if arguments.get("count") == 1 else "other"]
        return _PLACEHOLDER.sub(lambda found: str(arguments[found[1]]), message)

    def card(self, card: str) -> str:
        return self.say(f"card.{card}.name")

    def stack(self, card: str, count: int) -> str:
        return self.card(card) + (f" ×{count}" if count > 1 else "")

    def stacks(self, cards: Sequence[str]) -> str:
        return self.join([self.stack(card, count) for card, count in Counter(cards).items()])

    def set_of(self, cards: Sequence[str]) -> str:
        """What a pair or a triple is made of: one name, unless its cards differ."""
        counts = Counter(cards)
        return self.card(cards[0]) if len(counts) == 1 else " + ".join(starmap(self.stack, counts.items()))

    def join(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        last = items[-1]
        conjunction = "and" if self.language == "en" else "e" if _SOUNDS_LIKE_I.match(last) else "y"
        return f"{', '.join(items[:-1])} {conjunction} {last}"

    def say_of_cards(self, key: str, arguments: Mapping[str, object]) -> str:
        """For arguments from the engine or a bot, in which `card` and `want` are card ids."""
        cards = {name: self.card(str(arguments[name])) for name in ("card", "want") if name in arguments}
        return self.say(key, **{**arguments, **cards})

    def error(self, error: GatitosError) -> str:
        reason = self.say_of_cards(f"error.{error.code}", error.details)
        return reason if error.move is None else self.say("error.at_move", move=error.move, reason=reason)
