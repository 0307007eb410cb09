"""Writes web/src/generated/ from the OpenAPI document and the cards: python scripts/generate_types.py"""

import json
from collections.abc import Iterable
from math import inf
from pathlib import Path
from statistics import mean
from typing import Any

from gatitos.api.openapi import describe
from gatitos.api.routes import ROUTES
from gatitos.api.routing import JSON
from gatitos.bots.rivals import RIVALS
from gatitos.bots.trial import try_deck
from gatitos.engine.decks.editions import EDITIONS
from gatitos.engine.decks.recipes import built_in_recipes
from gatitos.engine.decks.rules import Rules
from gatitos.engine.decks.specs import dealable_sizes
from gatitos.engine.formats.card_facts import card_facts
from gatitos.engine.state import traits
from gatitos.protocol.schemas import REFERENCE, Schema
from gatitos.solo.ladder import rungs
from gatitos.tables.model import pacing as beats

OUTPUT = Path(__file__).parents[1] / "web" / "src" / "generated"
HEADER = "// Written by scripts/generate_types.py. Do not edit.\n"
SHELF_GAMES = 60
SCALARS = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}


def union(values: Iterable[object]) -> str:
    return " | ".join(json.dumps(value) for value in values)


def typescript(schema: Schema) -> str:
    match schema:
        case {"$ref": str(name)}:
            return name.removeprefix(REFERENCE)
        case {"enum": values}:
            return union(values)
        case {"anyOf": options}:
            return " | ".join(map(typescript, options))
        case {"allOf": parts}:
            return " & ".join(map(typescript, parts))
        case {"items": item}:
            return f"({typescript(item)})[]" if " " in typescript(item) else f"{typescript(item)}[]"
        case {"properties": properties, "required": required}:
            keys = (
                f"  {key}{'' if key in required else '?'}: {typescript(value)};\n"
                for key, value in properties.items()
            )
            return f"{{\n{''.join(keys)}}}"
        case {"propertyNames": key, "additionalProperties": value}:
            return f"Partial<Record<{typescript(key)}, {typescript(value)}>>"
        case {"additionalProperties": value}:
            return f"Record<string, {typescript(value)}>"
        case {"type": scalar}:
            return SCALARS[scalar]
    return "unknown"


def declaration(name: str, schema: Schema) -> str:
    if "properties" in schema:
        return f"export interface {name} {typescript(schema)}\n"
    return f"export type {name} = {typescript(schema)};\n"


def route_line(method: str, path: str, operation: Schema) -> str:
    body = operation.get("requestBody", {}).get("content", {}).get(JSON)
    answers = [
        typescript(answer["content"][JSON]["schema"]) if JSON in answer.get("content", {}) else "undefined"
        for status, answer in operation["responses"].items()
        if status[0] not in "45"
    ]
    shapes = f"body: {typescript(body['schema']) if body else 'undefined'}; answer: {' | '.join(answers)}"
    return f'  "{method.upper()} {path.removeprefix("/api")}": {{ {shapes} }};\n'


def shapes() -> str:
    document = describe(ROUTES)
    declarations = [declaration(*named) for named in document["components"]["schemas"].items()]
    routes = [
        route_line(method, path, operation)
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    ]
    return "\n".join([HEADER, *declarations, f"export interface Routes {{\n{''.join(routes)}}}\n"])


def cards() -> str:
    facts = card_facts()
    types = {
        "family": "Family",
        "box": "Expansion",
        "needs": "Expansion",
        "counts": "number[]",
        "refusal": "string",
    }
    fields = "".join(
        f"  {key}{'' if key == 'family' else '?'}: {types.get(key, 'true')};\n"
        for key in next(iter(facts.values()))
    )
    rows = "".join(
        f"  {card}: {json.dumps({key: value for key, value in known.items() if value})},\n"
        for card, known in facts.items()
    )
    return (
        f'{HEADER}import type {{ CardId, Expansion }} from "./shapes";\n\n'
        f"export type Family = {union(traits.FAMILIES)};\n\n"
        f"/** What is false or empty is left out. */\nexport interface CardFacts {{\n{fields}}}\n\n"
        "/** In the order of a sorted hand. */\n"
        f"export const CARDS: Record<CardId, CardFacts> = {{\n{rows}}};\n"
    )


def ladder() -> str:
    return f"{HEADER}export const RUNGS = {json.dumps(list(rungs()))};\n"


def pacing() -> str:
    names = ("BEAT_SECONDS", "LONGEST_SUSPENSE", "MOST_TENSE_RISK", "SUSPENSE_CURVE", "CATCH_UP_SECONDS")
    return HEADER + "".join(f"export const {name} = {json.dumps(getattr(beats, name))};\n" for name in names)


def decks() -> str:
    """What the shelf says of each ready deck, the shortest recipe first."""
    editions = {name: _shelved(Rules(name)) for name in EDITIONS}
    recipes = {name: _shelved(Rules(recipe=name)) for name in built_in_recipes()}
    by_length = dict(sorted(recipes.items(), key=lambda entry: mean(entry[1]["minutes"])))
    tables = [("EDITIONS", "Edition", editions), ("RECIPES", "RecipeId", by_length)]
    return (
        f'{HEADER}import type {{ Edition, RecipeId }} from "./shapes";\n\n'
        "/** `minutes` has a number for each size of table, from the `least`. */\n"
        "export interface Shelved {\n  least: number;\n  minutes: number[];\n}\n"
    ) + "".join(
        f"\nexport const {name}: Record<{key}, Shelved> = {{\n"
        + "".join(f"  {deck}: {json.dumps(facts)},\n" for deck, facts in table.items())
        + "};\n"
        for name, key, table in tables
    )


def _shelved(rules: Rules) -> dict[str, Any]:
    trials = [try_deck(rules, players, 0, SHELF_GAMES, inf) for players in dealable_sizes(rules)]
    minutes = [max(1, round(trial.seconds / trial.games / 60)) for trial in trials]
    return {"least": rules.min_players, "minutes": minutes}


def rivals() -> str:
    about = "/** The characters that a host can seat. */"
    return f"{HEADER}{about}\nexport const RIVALS = {json.dumps(list(RIVALS))};\n"


def generated() -> dict[str, str]:
    return {
        "cards.ts": cards(),
        "decks.ts": decks(),
        "ladder.ts": ladder(),
        "pacing.ts": pacing(),
        "rivals.ts": rivals(),
        "shapes.ts": shapes(),
    }


if __name__ == "__main__":
    OUTPUT.mkdir(exist_ok=True)
    for file, text in generated().items():
        (OUTPUT / file).write_text(text, encoding="utf-8", newline="\n")
