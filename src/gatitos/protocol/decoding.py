"""Reading a request or a frame as its type. A wrong value is refused by its key, with what was expected."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar, cast, get_args

import msgspec
from msgspec import UNSET, Struct, ValidationError, inspect, structs

from gatitos.engine.errors import GatitosError, MalformedError, excerpt
from gatitos.engine.formats.json_text import parse_json
from gatitos.engine.reading import read_object
from gatitos.protocol.frames import ClientFrame

S = TypeVar("S", bound=Struct)

_FEW_BRACKETS = 8
_FRAMES: dict[str, type[Struct]] = {shape.__struct_config__.tag: shape for shape in get_args(ClientFrame)}
_decode_frame = msgspec.json.Decoder(ClientFrame).decode


def read_body(data: bytes, shape: type[S]) -> S:
    return read_fields(read_object(parse_json(data), "body") if data.strip() else {}, shape)


def read_query(query: Mapping[str, str], shape: type[S]) -> S:
    return read_fields(query, shape, strict=False)


def read_frame(data: str | bytes) -> ClientFrame:
    text = data if isinstance(data, str) else data.decode(errors="replace")
    # It can't be nested deep, so the quick reader will do.
    if text.count("{") + text.count("[") <= _FEW_BRACKETS:
        try:
            return _decode_frame(data)
        except (msgspec.DecodeError, UnicodeError):
            pass  # the careful reader says what is wrong
    fields = read_object(parse_json(data), "body")
    return cast(ClientFrame, read_fields(fields, _FRAMES[read_choice(fields.get("type"), "type", _FRAMES)]))


def read_choice(value: object, field: str, choices: Mapping[str, object]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise MalformedError("expected_choice", field=field, value=excerpt(value), choices=", ".join(choices))
    return value


def read_fields(fields: Mapping[str, Any], shape: type[S], strict: bool = True) -> S:
    values = {}
    for field in _fields_of(shape):
        if field.name in fields or field.required:
            value = fields.get(field.name)
            if isinstance(value, float) and value.is_integer():  # JSON has one kind of number
                value = int(value)
            try:
                values[field.name] = msgspec.convert(value, field.type, strict=strict)
            except ValidationError:
                raise _refusal(field.name, value, inspect.type_info(field.type)) from None
    return shape(**values)


@cache
def _fields_of(shape: type[Struct]) -> tuple[structs.FieldInfo, ...]:
    return structs.fields(shape)


def _refusal(field: str, value: object, expected: inspect.Type) -> GatitosError:
    match expected:
        case inspect.Metadata(extra=dict(extra)) if "refusal" in extra:
            details = {str(key): detail for key, detail in extra.items() if key != "refusal"}
            return MalformedError(extra["refusal"], field=field, value=excerpt(value), **details)
        case inspect.Metadata(type=inner) | inspect.UnionType(types=(inner, *_)):
            return _refusal(field, value, inner)
        case inspect.FloatType():
            return MalformedError("expected_seconds", field=field, low=expected.ge, high=expected.le)
        case inspect.IntType():
            return MalformedError("expected_range", field=field, low=expected.ge, high=expected.le)
        case inspect.LiteralType():
            choices = ", ".join(map(str, expected.values))
            return MalformedError("expected_choice", field=field, value=excerpt(value), choices=choices)
        case inspect.ListType() if isinstance(value, list):
            return MalformedError("list_too_long", field=field, limit=expected.max_length)
        case inspect.ListType():
            return MalformedError("expected_list", field=field)
        case inspect.StrType():
            return MalformedError("expected_text", field=field)
    return MalformedError("expected_boolean", field=field)


def with_changes(current: S, changes: Struct) -> S:
    """Takes the values that a request gave for the fields that both have."""
    given = {
        field.name: value
        for field in _fields_of(type(changes))
        if field.name in current.__struct_fields__
        and (value := getattr(changes, field.name)) not in (UNSET, field.default)
    }
    return structs.replace(current, **given)
