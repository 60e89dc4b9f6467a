"""Frozen records to and from JSON-ready data; default values are left out."""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, cast, get_args, get_origin, get_type_hints

_PLAIN = frozenset((str, int, float, bool, NoneType))


def to_data(value: Any) -> Any:
    """Turn a record, or a collection of records, into plain data."""
    kind: Any = type(value)
    return value if kind in _PLAIN else _writer(kind)(value)


def from_data[T](kind: type[T], data: Any) -> T:
    """Rebuild a record; wrong data raises ValueError, TypeError or AttributeError."""
    return cast(T, _reader(cast(Any, kind))(data))


@cache
def _writer(kind: Any) -> Callable[[Any], Any]:
    if issubclass(kind, Enum):
        return attrgetter("_value_")
    if issubclass(kind, str | int | float):
        return lambda value: value
    if issubclass(kind, tuple | list):
        return lambda value: list(map(to_data, value))
    if issubclass(kind, dict):
        return lambda value: {key: to_data(each) for key, each in value.items()}
    defaults = [(each.name, each.default) for each in fields(kind)]
    return lambda value: {
        name: held if type(held) in _PLAIN else to_data(held)
        for name, default in defaults
        if (held := getattr(value, name)) is not default
        if default is MISSING or held != default
    }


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
