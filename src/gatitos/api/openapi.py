"""The routes and their types as an OpenAPI 3.1 document."""

import inspect
from collections.abc import Iterable
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from msgspec import structs

from gatitos.api.routing import JSON, Accepted, Download, Encoded, Route
from gatitos.protocol.errors import RefusalAnswer
from gatitos.protocol.schemas import Schema, Schemas

VERSION = "1"
ABOUT = (
    "A seat proves itself with a bearer token; without one the caller is a spectator. The frames of a table's"
    " socket are the schemas `ClientFrame` and `ServerFrame`."
)


def describe(routes: Iterable[Route]) -> Schema:
    schemas = Schemas()
    paths: dict[str, Schema] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Gatitos", "version": VERSION, "description": ABOUT},
        "security": [{}, {"token": []}],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "schemas": dict(sorted(schemas.named.items())),
        },
    }


def _operation(route: Route, schemas: Schemas) -> Schema:
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": schemas.of(kind)}
        for name, kind in route.parameters.items()
    ]
    for field in structs.fields(route.query) if route.query else ():
        parameters.append({"name": field.name, "in": "query", "schema": schemas.of(get_args(field.type)[0])})
    refused = {"description": "A refusal.", "content": _json(RefusalAnswer, schemas)}
    operation = {
        "operationId": route.handler.__name__,
        "summary": " ".join((inspect.getdoc(route.handler) or "").split()),
        "parameters": parameters,
        "responses": {**_answers(route, schemas), "4XX": refused, "5XX": refused},
    }
    if route.body is not None:
        operation["requestBody"] = {"content": _json(route.body, schemas)}
    return operation


def _answers(route: Route, schemas: Schemas) -> Schema:
    answers: Schema = {}
    for shape in get_args(route.answer) if get_origin(route.answer) in (Union, UnionType) else [route.answer]:
        if shape is NoneType:
            answers[str(204 if route.status == 200 else route.status)] = {"description": "No body."}
        elif shape is Download:
            answers["200"] = {"description": "A file.", "content": {"*/*": {}}}
        elif get_origin(shape) is Accepted:
            answers["202"] = {"description": "Not ready yet: ask again.", "content": _json(shape, schemas)}
        else:
            answers[str(route.status)] = {"description": "Done.", "content": _json(shape, schemas)}
    return answers


def _json(shape: Any, schemas: Schemas) -> Schema:
    carried = get_args(shape)[0] if get_origin(shape) in (Encoded, Accepted) else shape
    return {JSON: {"schema": schemas.of(carried)}}
