"""Lessons as plain data, for the store and for export."""

from collections.abc import Callable
from dataclasses import fields
from datetime import datetime
from math import isfinite
from typing import Any

from .errors import LessonError
from .lesson import Lesson, Source, Target, Verb

_REQUIRED = ("lesson_id", "text", "taught")


def to_record(lesson: Lesson) -> dict[str, Any]:
    """Give a lesson as JSON data."""
    record = {field.name: getattr(lesson, field.name) for field in fields(lesson)}
    return record | {
        "taught": lesson.taught.isoformat(),
        "source": lesson.source.value,
        "only": lesson.only.value if lesson.only else None,
        "commands": list(lesson.commands),
        "targets": [
            {"entity_id": t.entity_id, "name": t.name, "registry_id": t.registry_id}
            for t in lesson.targets
        ],
    }


def from_record(record: object, number: int) -> Lesson:
    """Read what `to_record` gave; an error names the lesson's number and the field."""
    given = record if isinstance(record, dict) else {}
    values: dict[str, Any] = {}
    for name in dict.fromkeys((*_REQUIRED, *given)):
        if given.get(name) is None and name not in _REQUIRED:
            continue
        try:
            values[name] = _READERS[name](given[name])
        except (KeyError, TypeError, ValueError) as err:
            raise LessonError("bad_export", number=number, field=name) from err
    return Lesson(**values)


def _exactly[T](kind: type[T]) -> Callable[[object], T]:
    def read(value: object) -> T:
        if not isinstance(value, kind):
            raise TypeError(kind)
        return value

    return read


_text = _exactly(str)
_list = _exactly(list)


def _moment(value: object) -> datetime:
    # YAML turns an exported time back into a datetime.
    moment = datetime.fromisoformat(str(value))
    if moment.tzinfo is None:
        raise ValueError(value)
    return moment


def _number(value: Any) -> float:
    if not isfinite(number := float(value)):
        raise ValueError(value)
    return number


def _target(value: Any) -> Target:
    return Target(
        entity_id=_text(value["entity_id"]),
        name=_text(value["name"]),
        registry_id=_text(value.get("registry_id") or "") or None,
    )


_READERS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("lesson_id", "text", "language", "details", "phrase"), _text),
    **dict.fromkeys(("skill", "owner", "quote", "teacher", "teacher_id"), _text),
    "place": _text,
    **dict.fromkeys(("adds", "paused"), _exactly(bool)),
    "taught": _moment,
    "targets": lambda value: tuple(map(_target, _list(value))),
    "commands": lambda value: tuple(map(_text, _list(value))),
    "only": Verb,
    "source": Source,
    "serial": _exactly(int),
    "position": _number,
}
