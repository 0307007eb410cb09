"""The protocol's types as JSON Schema. msgspec's generator refuses a union of TypedDicts, such as events."""

import inspect
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from msgspec import Meta, Struct, UnsetType, structs

from gatitos.engine.decks.editions import EDITIONS, EXPANSIONS
from gatitos.engine.decks.recipes import built_in_recipes
from gatitos.engine.formats import shapes
from gatitos.engine.formats.event_shapes import Event
from gatitos.engine.state.kinds import NUMBERS
from gatitos.protocol import fields, frames
from gatitos.protocol.games import Secrecy

Schema = dict[str, Any]

REFERENCE = "#/components/schemas/"
_SCALARS = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}
_LIMITS = {"ge": "minimum", "le": "maximum", "pattern": "pattern", "description": "description"}
# The DOM has an `Event` and TypeScript a `Record`. The page knows only the moves that a seat makes.
_NAMES: dict[Any, str] = {
    Event: "GameEvent",
    shapes.SeatMove: "Move",
    shapes.Move: "RecordedMove",
    shapes.Record: "GameRecord",
    shapes.Phase: "Phase",
    shapes.QuestionKind: "QuestionKind",
    frames.ClientFrame: "ClientFrame",
    frames.ServerFrame: "ServerFrame",
    fields.BotLevel: "BotLevel",
    fields.Reaction: "Reaction",
    fields.Phrase: "Phrase",
    fields.GuessKind: "GuessKind",
    fields.ModeName: "ModeName",
    fields.Ability: "Ability",
}


def reference(name: str) -> Schema:
    return {"$ref": REFERENCE + name}


class Schemas:
    """Gathers, in `named`, each type that those it is asked for refer to."""

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {
            "CardId": {"type": "string", "enum": list(NUMBERS)},
            "Edition": {"type": "string", "enum": list(EDITIONS)},
            "Expansion": {"type": "string", "enum": list(EXPANSIONS)},
            "RecipeId": {"type": "string", "enum": list(built_in_recipes())},
            "CardCounts": {
                "type": "object",
                "propertyNames": reference("CardId"),
                "additionalProperties": {"type": "integer"},
            },
        }
        for shape in _NAMES:
            self.of(shape)
        rules = self.named["Rules"] = self._object(shapes.FilledRules)
        recipe = {"anyOf": [reference("Recipe"), reference("RecipeId"), {"type": "null"}]}
        self.named["SomeRules"] = rules | {
            "required": [],
            "properties": rules["properties"] | {"recipe": recipe},
        }
        record = self.named["GameRecord"]
        record["properties"]["rules"] = reference("SomeRules")  # one that is sent may leave out the defaults
        self.named["AskedMove"] = self.named["RecordedMove"] | {"description": "`seat` may be left out."}
        self.named["ReplayEvent"] = {"allOf": [self.of(Event), self.of(Secrecy)]}

    def of(self, shape: Any) -> Schema:
        if get_origin(shape) is Annotated:
            return self._annotated(*get_args(shape))
        is_class = is_typeddict(shape) or (inspect.isclass(shape) and issubclass(shape, Struct))
        name = _NAMES.get(shape, shape.__name__ if is_class else None)
        if name is None:
            return self._unnamed(shape)
        if name not in self.named:
            self.named[name] = {}
            self.named[name] = self._object(shape) if is_class else self._unnamed(shape)
        return reference(name)

    def _annotated(self, shape: Any, meta: Meta) -> Schema:
        if name := (meta.extra or {}).get("described_as"):
            return reference(name)
        limits = {key: getattr(meta, own) for own, key in _LIMITS.items() if getattr(meta, own) is not None}
        if meta.max_length is not None:
            limits["maxLength" if shape is str else "maxItems"] = meta.max_length
        return self.of(shape) | limits

    def _unnamed(self, shape: Any) -> Schema:
        origin, arguments = get_origin(shape), get_args(shape)
        if shape is Any:
            return {}
        if origin is Literal:
            return {"type": "string", "enum": list(arguments)}
        if origin in (Union, UnionType):
            options = [self.of(option) for option in arguments if option is not UnsetType]
            return options[0] if len(options) == 1 else {"anyOf": options}
        if origin is list:
            return {"type": "array", "items": self.of(arguments[0])}
        if origin is dict:
            keys = {} if arguments[0] is str else {"propertyNames": self.of(arguments[0])}
            return {"type": "object", **keys, "additionalProperties": self.of(arguments[1])}
        return {"type": _SCALARS[shape]}

    def _object(self, shape: Any) -> Schema:
        hints = get_type_hints(shape, include_extras=True)
        if is_typeddict(shape):
            required = [key for key, hint in hints.items() if get_origin(hint) is not NotRequired]
            hints = {key: hint if key in required else get_args(hint)[0] for key, hint in hints.items()}
        else:
            required = [field.name for field in structs.fields(shape) if field.required]
            if tag := shape.__struct_config__.tag:
                hints, required = {"type": Literal[tag], **hints}, ["type", *required]
        described = {"description": " ".join(shape.__doc__.split())} if vars(shape).get("__doc__") else {}
        properties = {key: self.of(hint) for key, hint in hints.items()}
        return {"type": "object", **described, "properties": properties, "required": required}
