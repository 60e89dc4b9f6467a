"""Matching what a caller typed to the arguments that a command declares."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
import json
import re
from typing import Any

from ..text import inert, label_key
from .arguments import Arg, ArgumentError, Setting

MAX_ARGS_CHARS = 4000
# Longer text is not searched for where one unnamed argument ends and the next begins.
_MAX_SPLIT_WORDS = 8
_VERB_KEYS = ("action", "verb", "subcommand", "command")
_QUOTED = r""""[^"]*"|(?<!\w)'[^']*'(?!\w)"""
_WORD = re.compile(rf"{_QUOTED}|\S+")
_KEY = re.compile(rf"{_QUOTED}|(?<![^\s,])(?:--)?(\w+)=")

type Values = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Given:
    """A call's arguments: free text, and values that came with their names."""

    text: str = ""
    named: Mapping[str, Any] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.text or self.named)

    @property
    def whole(self) -> str:
        """Everything as one text, for a command that takes nothing else."""
        return " ".join([self.text, *map(_as_text, self.named.values())]).strip()

    def shift(self) -> tuple[str, Given]:
        """Split off the first word."""
        first, *rest = self.text.split(maxsplit=1) or [""]
        return first, replace(self, text="".join(rest))


def read_given(command: str, args: object) -> Given:
    """Join a command and its arguments, which may be text, a list or a mapping."""
    if len(command) + len(str(args)) > MAX_ARGS_CHARS:
        raise ArgumentError(f"A call may be at most {MAX_ARGS_CHARS:,} characters.")
    if isinstance(args, str) and args.lstrip().startswith(("{", "[")):
        try:
            args = json.loads(args)
        except (ValueError, RecursionError):
            args = str(args)
    named: dict[str, Any] = {}
    if isinstance(args, Mapping):
        named = {str(k): v for k, v in args.items() if v not in (None, "")}
        args = next((named.pop(key) for key in _VERB_KEYS if key in named), "")
    if isinstance(args, list):
        args = " ".join(map(_as_text, args))
    return Given(f"{command} {'' if args is None else args}".strip(), named)


def bind(args: Sequence[Arg[Any]], given: Given, setting: Setting) -> Values:
    """Give each argument its value, from `name=value` or else from its position."""
    by_key = {label_key(arg.name): arg for arg in args}
    loose, named = _split_named(given.text, by_key)
    values: Values = {}
    for key, value in (named | dict(given.named)).items():
        if (arg := by_key.get(label_key(key))) is None:
            raise ArgumentError(f"There is no argument {inert(key, 40)!r}.")
        if text := _as_text(value).strip():
            values[arg.name] = arg.read(text, setting)
    rest = [arg for arg in args if arg.name not in values]
    words = _WORD.findall(loose)
    if len(words) > _MAX_SPLIT_WORDS:
        words = [loose]
    return values | _in_order(rest, words, setting)


def _split_named(text: str, known: Mapping[str, object]) -> tuple[str, dict[str, str]]:
    keys = [m for m in _KEY.finditer(text) if m[1]]
    # Among free words an equals sign may be only that, as in a task's title.
    keys = [m for m in keys if label_key(m[1]) in known or m.start() == 0]
    ends = [*(m.start() for m in keys), len(text)]
    named = {
        m[1]: _unquoted(text[m.end() : end].strip(" ,"))
        for m, end in zip(keys, ends[1:], strict=True)
    }
    return text[: ends[0]].strip(" ,"), named


def _in_order(
    args: Sequence[Arg[Any]], words: Sequence[str], setting: Setting
) -> Values:
    """Let each argument take all the words that it can, and the rest can spare."""
    if not words:
        if missing := [arg.name for arg in args if arg.required]:
            raise ArgumentError(f"Missing: {', '.join(missing)}.")
        return {}
    if not args:
        raise ArgumentError(f"Did not expect {inert(' '.join(words), 60)!r}.")
    arg, *rest = args
    unread: list[ArgumentError] = []
    later: list[ArgumentError] = []
    longest = 1 if _unquoted(words[0]) != words[0] and rest else len(words)
    for count in range(longest, 0, -1):
        try:
            value = arg.read(_unquoted(" ".join(words[:count])), setting)
        except ArgumentError as err:
            unread.append(err)
            continue
        try:
            return {arg.name: value} | _in_order(rest, words[count:], setting)
        except ArgumentError as err:
            later.append(err)
    if not arg.required and rest:
        try:
            return _in_order(rest, words, setting)
        except ArgumentError as err:
            unread.append(err)
    raise (later or unread)[0]


def _unquoted(text: str) -> str:
    return text[1:-1] if re.fullmatch(_QUOTED, text) else text


def _as_text(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
