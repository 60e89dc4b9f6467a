"""Home Assistant's template functions for plain values, as a console has them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
import json
import re
from statistics import fmean, median
from typing import Any

from ..text import words

_MATCHED_CHARS = 1000
_TRUTH = dict.fromkeys(("true", "yes", "on", "enable", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "disable", "0"), False
)


def _iif(condition: object, yes: object = True, no: object = False) -> object:
    return yes if condition else no


def _float(value: Any, default: object = None) -> object:
    try:
        return float(value)
    except (TypeError, ValueError):
        if default is None:
            raise ValueError(
                "a value is not a number, and no default is given"
            ) from None
        return default


def _int(value: Any, default: object = None) -> object:
    number = _float(value, None if default is None else "")
    return int(number) if isinstance(number, float) else default


def _is_number(value: object) -> bool:
    return _float(value, "") != ""


def _bool(value: object, default: object = None) -> object:
    if (truth := _TRUTH.get(str(value).lower().strip(), default)) is None:
        raise ValueError("a value is neither true nor false, and no default is given")
    return truth


def _statistic(function: Callable[[list[float]], float]) -> Callable[..., object]:
    def of(values: Iterable[float], default: object = None) -> object:
        numbers = list(values)
        return function(numbers) if numbers or default is None else default

    return of


def _to_json(value: object, **_layout: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _pattern(pattern: str) -> str:
    """Allow only simple patterns, since a full regular expression can run for ever."""
    rest = pattern.replace(r"\.", "").replace(".*", "", 1)
    if len(pattern) > _MATCHED_CHARS or not re.fullmatch(r"[\w .|^$-]*", rest):
        raise ValueError("a pattern takes only words, . | ^ $ and one .*")
    return pattern


def _regex_replace(value: object, find: str = "", replace: str = "") -> str:
    if max(len(text := str(value)), len(replace)) > _MATCHED_CHARS:
        raise ValueError(f"regex_replace takes {_MATCHED_CHARS:,} characters")
    return re.sub(_pattern(find), lambda _: replace, text)


# Jinja's own `float` and `int` turn an unreadable sensor into 0, a false reading.
FILTERS: dict[str, Callable[..., Any]] = {
    "iif": _iif,
    "float": _float,
    "int": _int,
    "is_number": _is_number,
    "bool": _bool,
    "average": _statistic(fmean),
    "median": _statistic(median),
    "multiply": lambda value, factor: float(value) * factor,
    "slugify": lambda value: "_".join(words(str(value))),
    "to_json": _to_json,
    "tojson": _to_json,
    "from_json": lambda text: json.loads(text),
    "regex_replace": _regex_replace,
}


def _search(value: object, pattern: str, *, anchor: str = "") -> bool:
    text = str(value)[:_MATCHED_CHARS]
    return re.search(f"{anchor}(?:{_pattern(pattern)})", text) is not None


TESTS: dict[str, Callable[..., Any]] = {
    "is_number": _is_number,
    "search": _search,
    "match": lambda value, pattern: _search(value, pattern, anchor="^"),
}
