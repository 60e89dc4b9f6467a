"""Frozen records to and from JSON-ready data; default values are left out."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, cast, get_args, get_origin, get_type_hints


def to_data(value: Any) -> Any:
    """Turn a record, or a collection of records, into plain data."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [to_data(each) for each in value]
    if isinstance(value, dict):
        return {key: to_data(each) for key, each in value.items()}
    return {
        name: to_data(held)
        for name, default in _defaults(cast(Any, type(value)))
        if (held := getattr(value, name)) != default
    }


def from_data[T](kind: type[T], data: Any) -> T:
    """Rebuild a record; wrong data raises ValueError, TypeError or AttributeError."""
    return cast(T, _reader(cast(Any, kind))(data))


@cache
def _defaults(kind: Any) -> list[tuple[str, Any]]:
    return [(each.name, each.default) for each in fields(kind)]


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    origin, args = get_origin(kind), get_args(kind)
    if NoneType in args or origin is UnionType:
        present = _reader(args[0])
        return lambda data: None if data is None else present(data)
    if origin in (tuple, list):
        item = _reader(args[0])
        return lambda data: origin(map(item, data))
    if origin is dict:
        item = _reader(args[1])
        return lambda data: {key: item(each) for key, each in data.items()}
    if isinstance(kind, type) and is_dataclass(kind):
        known = {name: _reader(hint) for name, hint in get_type_hints(kind).items()}
        return lambda data: kind(
            **{name: known[name](each) for name, each in data.items() if name in known}
        )
    return (lambda data: data) if kind is Any else cast(Callable[[Any], Any], kind)
