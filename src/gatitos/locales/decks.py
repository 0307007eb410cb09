"""What a deck is called."""

from collections.abc import Mapping
from typing import Any

from gatitos.engine.decks.recipes import Recipe
from gatitos.locales.printable import printable
from gatitos.locales.words import Words


def deck_name(words: Words, rules: Mapping[str, Any]) -> str:
    """Of filled-in rules, or of an open table, which gives a recipe's id or "own" in its place."""
    recipe = rules.get("recipe")
    if recipe is None:
        return " + ".join(
            _name(words, f"edition.{box}") or box for box in [rules["edition"], *rules["expansions"]]
        )
    if isinstance(recipe, Mapping):
        if recipe.get("name"):
            return printable(recipe["name"])
        recipe = Recipe.read(recipe).id
    return _name(words, f"recipe.{recipe}") or words.say("recipe.own")


def _name(words: Words, key: str) -> str | None:
    """A newer server may have decks that we have no words for."""
    return words.say(key) if key in words.messages else None
