"""The OpenAPI document, made from the calls and from the types of their answers."""

from functools import cache
from typing import Any, get_args

import msgspec

from explainers.api.calls import CALLS, Call
from explainers.api.parameters import Parameter
from explainers.files.exports import MEDIA_TYPES
from tbengine.narrate.answers import shapes
from tbengine.narrate.answers.pairing_shapes import NoLegalPairing

_SHAPES = (
    *(call.shape for call in CALLS.values()),
    shapes.Catalogue,
    shapes.Problem,
    NoLegalPairing,
)
_PROBLEM = "application/problem+json"
_REFUSALS = {
    "400": "A parameter is unknown, repeated or missing.",
    "413": "The file is over 32 MB.",
    "422": "The file, or the value of a parameter, cannot be used.",
    "503": "The work needed more than 20 seconds, or the server is busy.",
}
_BODY = {
    "required": True,
    "description": "The tournament: TRF, Chess-JSON, Tournament Service XML, PGN or a crosstable.",
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


@cache
def document() -> dict[str, Any]:
    _roots, schemas = msgspec.json.schema_components(
        _SHAPES, ref_template="#/components/schemas/{name}"
    )
    catalogue = {
        "operationId": "tiebreaks",
        "summary": "Every tie-break, and the named lists",
        "responses": {"200": _response("The catalogue.", shapes.Catalogue)},
    }
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Tie-Breaks Explained",
            "version": "1",
            "description": (
                "Chess tie-breaks and pairings with their working. Nothing is stored. Fields, "
                "steps and words in an enumeration may be added, so ignore what you do not know."
            ),
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "/api/v1"}],
        "paths": {
            **{f"/{call.name}": {"post": _operation(call)} for call in CALLS.values()},
            "/tiebreaks": {"get": catalogue},
        },
        "components": {"schemas": schemas},
    }


def _response(about: str, shape: Any, media_type: str = "application/json") -> dict[str, Any]:
    each = [{"$ref": f"#/components/schemas/{one.__name__}"} for one in get_args(shape) or [shape]]
    schema = {"anyOf": each} if len(each) > 1 else each[0]
    return {"description": about, "content": {media_type: {"schema": schema}}}


def _operation(call: Call) -> dict[str, Any]:
    answer = _response("The answer.", call.shape)
    if call.shape is shapes.Conversion:
        schema = answer["content"]["application/json"]["schema"]
        chess_json = {"type": "object", "description": "See /schemas/chess-json.json."}
        answer["description"] = "The file itself or, with `wrap=true`, a Conversion."
        answer["content"] = {media_type: {} for media_type in MEDIA_TYPES.values()}
        answer["content"]["application/json"] = {"schema": {"anyOf": [schema, chess_json]}}
        about = "The codes of the notes, which name what was dropped or invented."
        answer["headers"] = {
            "Tiebreaks-Notes": {"description": about, "schema": {"type": "string"}}
        }
    refusals = {
        status: _response(about, shapes.Problem, _PROBLEM) for status, about in _REFUSALS.items()
    }
    if call.name == "pairings":
        about = "The file or a parameter cannot be used, or the round has no legal pairing."
        refusals["422"] = _response(about, shapes.Problem | NoLegalPairing, _PROBLEM)
    return {
        "operationId": call.name,
        "summary": call.summary,
        "parameters": [*map(_parameter, call.parameters)],
        "requestBody": _BODY,
        "responses": {"200": answer, **refusals},
    }


def _parameter(parameter: Parameter) -> dict[str, Any]:
    schema: dict[str, Any] = {"type": "integer" if parameter.whole else "string"}
    if parameter.choices:
        schema["enum"] = [*map(str, parameter.choices)]
    return {
        "name": parameter.name,
        "in": "query",
        "required": parameter.required,
        "description": parameter.about,
        "schema": schema,
    }
