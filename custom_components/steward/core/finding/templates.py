"""Listing the words that a hassil sentence template can hold."""

from collections.abc import Mapping

from hassil import parse_sentence
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    Permutation,
    RuleReference,
    TextChunk,
)

from ..terms import is_unspaced

type _Heads = frozenset[str]

_NO_HEAD: _Heads = frozenset({""})
_MOST_HEADS = 100


class TemplateWords:
    """Expands `light[s]` into both words without expanding whole sentences."""

    def __init__(self, rules: Mapping[str, str]) -> None:
        self._rules = rules
        self._parsed: dict[str, Expression] = {}
        self._walked: dict[tuple[str, _Heads], tuple[set[str], _Heads]] = {}

    def of(self, template: str) -> set[str]:
        """Give every word of a template, with its rules and without its lists."""
        words: set[str] = set()
        words |= self._walk(parse_sentence(template).expression, _NO_HEAD, words)
        return words - _NO_HEAD

    def _walk(self, part: Expression, heads: _Heads, words: set[str]) -> _Heads:
        """Continue the unfinished words in `heads`, and return those left so."""
        if len(heads) > _MOST_HEADS:
            words |= heads
            heads = _NO_HEAD
        if isinstance(part, TextChunk):
            first, *rest = part.text.split(" ")
            if is_unspaced(first):
                first, rest = "", [first, *rest, ""]
            heads = frozenset(head + first for head in heads)
            if not rest:
                return heads
            words.update(heads, rest[:-1])
            return frozenset(rest[-1:])
        if isinstance(part, RuleReference) and part.rule_name in self._rules:
            return self._rule(part.rule_name, heads, words)
        if isinstance(part, Alternative):
            return frozenset().union(*(self._walk(i, heads, words) for i in part.items))
        if isinstance(part, Permutation):
            for item in part.items:
                words |= self._walk(item, _NO_HEAD, words)
        elif isinstance(part, Group):
            for item in part.items:
                heads = self._walk(item, heads, words)
            return heads
        words |= heads
        return _NO_HEAD

    def _rule(self, name: str, heads: _Heads, words: set[str]) -> _Heads:
        if name not in self._parsed:
            self._parsed[name] = parse_sentence(self._rules[name]).expression
        if (name, heads) not in self._walked:
            inner: set[str] = set()
            self._walked[name, heads] = (
                inner,
                self._walk(self._parsed[name], heads, inner),
            )
        inner, heads = self._walked[name, heads]
        words |= inner
        return heads
