"""Holds answers and frames to the OpenAPI document."""

from functools import cache

import jsonschema_rs

from gatitos.api.openapi import describe
from gatitos.api.routes import ROUTES

DOCUMENT = describe(ROUTES)


def _validator(schema):
    return jsonschema_rs.validator_for(schema | {"components": DOCUMENT["components"]})


@cache
def _answers(method, path, status):
    answers = DOCUMENT["paths"][path][method.lower()]["responses"]
    answer = answers[str(status) if status < 400 else f"{status // 100}XX"]
    return _validator(
        answer["content"]["application/json"]["schema"] if "content" in answer else {"type": "null"}
    )


@cache
def _frames():
    return _validator({"$ref": "#/components/schemas/ServerFrame"})


def check_answer(method, path, status, value):
    for route in ROUTES:
        if route.method == method and route.pattern.fullmatch(path.partition("?")[0]):
            _answers(method, route.path, status).validate(value)


def check_frame(frame):
    _frames().validate(frame)
