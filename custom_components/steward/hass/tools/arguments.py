"""Reading arguments as small models really send them."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
import json
import math
import re
from typing import Any

from homeassistant.helpers import llm
import probatio

from ...core.errors import StewardError
from ...core.text import inert, label_key

MAX_ARGUMENT_CHARS = 20_000

type Shape = Mapping[str, Any]

_NUMBER = re.compile(r"([+-]?\d{1,9}(?:\.\d+)?) ?(?:%|°[CF]?|K)?", re.IGNORECASE)
_NOTHING = ("", "null")


class ToolError(StewardError):
    """A call cannot be carried out; the message tells the model what to change."""


class _Fields(dict[Any, Any]):
    """A tool's arguments, which never change once its schema is made."""

    @cached_property
    def shown(self) -> dict[str, Any]:
        plain = probatio.Schema(dict(self), extra=probatio.REMOVE_EXTRA)
        return probatio.to_openapi(plain, custom_serializer=llm.selector_serializer)


def serialise(node: Any) -> Any:
    """Spare an agent from writing out the same JSON schemas for every request."""
    return node.shown if isinstance(node, _Fields) else llm.selector_serializer(node)


def schema(fields: Mapping[Any, Any]) -> probatio.Schema:
    """Make a tool's schema; one that drops extra keys is also the shortest to send."""
    return probatio.Schema(_Fields(fields), extra=probatio.REMOVE_EXTRA)


def shapes_of(parameters: probatio.Schema) -> dict[str, Shape]:
    """Give each argument's JSON schema, as the model is shown it."""
    shown = probatio.to_openapi(parameters, custom_serializer=llm.selector_serializer)
    return dict(shown.get("properties", {}))


def tidy(given: Mapping[str, Any], shapes: Mapping[str, Shape]) -> dict[str, Any]:
    """Drop blank arguments, and give the others their type where that is plain."""
    if len(str(given)) > MAX_ARGUMENT_CHARS:
        raise ToolError(f"Arguments are limited to {MAX_ARGUMENT_CHARS} characters.")
    return {
        name: _fit(value, shapes.get(name, {}))
        for name, value in given.items()
        if not _is_blank(value)
    }


def checked(parameters: probatio.Schema, args: Mapping[str, Any]) -> dict[str, Any]:
    """Validate arguments, or say what is wrong with them."""
    try:
        return dict(parameters(dict(args)))
    except probatio.Invalid as err:
        raise ToolError(f"Wrong arguments: {inert(str(err), 400)}") from err


def whole_number(name: str, value: Any, lowest: int, highest: int) -> int:
    """Read a number from an argument that holds different things for each action."""
    number = _number(value, whole=True)
    if not isinstance(number, int) or not lowest <= number <= highest:
        raise ToolError(f"Give {name} as a number from {lowest} to {highest}.")
    return number


def any_number(name: str, value: Any) -> float:
    """Read a number that need not be whole from such an argument."""
    if not isinstance(number := _number(value, whole=False), int | float):
        raise ToolError(f"Give {name} as a number.")
    return number


def _is_blank(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(_is_blank, value))
    if isinstance(value, str):
        return value.strip() in _NOTHING
    return value is None or value == {}


def _fit(value: Any, shape: Shape) -> Any:
    kind = shape.get("type")
    if kind == "array":
        if isinstance(value, str) and value.startswith("["):
            with suppress(ValueError, RecursionError):
                value = json.loads(value)
        items = value if isinstance(value, list) else [value]
        return [_fit(i, shape.get("items", {})) for i in items if not _is_blank(i)]
    if kind not in ("string", "integer", "number", "boolean"):
        return value
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if kind == "string":
        return _text(value, shape.get("enum", ()))
    if kind == "boolean":
        return {"true": True, "false": False}.get(str(value).lower(), value)
    return _number(value, whole=kind == "integer")


def _text(value: Any, choices: Any) -> Any:
    if isinstance(value, list):
        return value
    text = value.strip() if isinstance(value, str) else json.dumps(value)
    if text in choices:
        return text
    alike = [each for each in choices if label_key(str(each)) == label_key(text)]
    return alike[0] if len(alike) == 1 else text


def _number(value: Any, *, whole: bool) -> Any:
    if isinstance(value, str) and (found := _NUMBER.fullmatch(value.strip())):
        value = float(found[1])
    if not isinstance(value, float):
        return value
    if not math.isfinite(value):
        return None
    return round(value) if whole or value.is_integer() else value
