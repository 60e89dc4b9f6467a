"""What a console or a command says: bounded, inert, and plain about what is empty."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Self

from ..home.model import Entity
from ..text import inert

MAX_ITEMS = 200
MAX_ITEM_CHARS = 300
_PARTIAL_CHARS = len(" (partial: 1000 more)")


@dataclass(frozen=True, slots=True)
class Item:
    """One entry of a list, and the entities that it tells of."""

    text: str
    entity_ids: tuple[str, ...] = ()


def item(text: str, *entities: Entity) -> Item:
    """Make an entry about some entities."""
    return Item(text, tuple(entity.entity_id for entity in entities))


@dataclass(frozen=True, slots=True)
class _Row:
    title: str | None
    items: list[Item]
    empty: str = ""
    hidden: int = 0
    more: int = 0

    def text(self, shown: int) -> str:
        body = "; ".join(each.text for each in self.items[:shown])
        if self.title is None:
            return body
        more = len(self.items) - shown + self.more
        notes = [f"{more} more"] if more else []
        if self.hidden:
            others = "other" if self.hidden == 1 else "others"
            notes.append(f"cannot tell for {self.hidden} {others}, not visible")
        partial = f"(partial: {', '.join(notes)})" if notes else ""
        parts = (f"{self.title}:", body if self.items else self.empty, partial)
        return " ".join(filter(None, parts))


class Report:
    """Lines and lists, most important first; any text may go in as it is."""

    def __init__(self) -> None:
        self._rows: list[_Row] = []

    def line(self, text: str, *entities: Entity) -> Self:
        """Add a sentence."""
        self._rows.append(_Row(None, [item(inert(text), *entities)]))
        return self

    def listing(
        self,
        title: str,
        items: Iterable[Item | str],
        *,
        empty: str = "none",
        hidden: int = 0,
        total: int | None = None,
    ) -> Self:
        """Add a list; `hidden` counts members that the speaker's model may not see.

        Given the `total`, items that could never be shown are not worked out.
        """
        waiting = iter(items)
        entries = [
            Item(e) if isinstance(e, str) else e for e in islice(waiting, MAX_ITEMS)
        ]
        more = sum(1 for _ in waiting) if total is None else total - len(entries)
        safe = [Item(inert(e.text, MAX_ITEM_CHARS), e.entity_ids) for e in entries]
        self._rows.append(_Row(inert(title, 120), safe, inert(empty), hidden, more))
        return self

    def render(self, limit_chars: int) -> Item:
        """Write it out; lists share what room there is, and say what they lack."""
        counts = [len(row.items) for row in self._rows]
        whole = _write(self._rows, counts)
        if len(whole.text) <= limit_chars:
            return whole
        rows, left = self._rows_that_fit(limit_chars - 2 * _PARTIAL_CHARS)
        counts = [int(row.title is None) for row in rows]
        growing = [at for at, row in enumerate(rows) if row.title and row.items]
        while growing:
            for at in list(growing):
                waiting = rows[at].items[counts[at] : counts[at] + 1]
                if waiting and (cost := len(waiting[0].text) + 2) <= left:
                    counts[at] += 1
                    left -= cost
                else:
                    growing.remove(at)
        cut = _write(rows, counts)
        if missing := len(self._rows) - len(rows):
            note = f"(partial: {missing} more lines)"
            return Item(f"{cut.text}\n{note}".lstrip(), cut.entity_ids)
        return cut

    def _rows_that_fit(self, left: int) -> tuple[list[_Row], int]:
        rows: list[_Row] = []
        for row in self._rows:
            if row.title is None and len(row.text(1)) >= left > MAX_ITEM_CHARS // 3:
                only = row.items[0]
                row = _Row(None, [Item(inert(only.text, left - 1), only.entity_ids)])
            if (cost := len(row.text(int(row.title is None))) + 1) > left:
                break
            rows.append(row)
            left -= cost
        return rows, left


def _write(rows: list[_Row], counts: list[int]) -> Item:
    pairs = list(zip(rows, counts, strict=True))
    ids = (i for row, count in pairs for e in row.items[:count] for i in e.entity_ids)
    return Item(
        "\n".join(r.text(count) for r, count in pairs), tuple(dict.fromkeys(ids))
    )


def figure(value: float, unit: str | None = None) -> str:
    """Word a number with no more digits than are worth saying."""
    digits = 0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2
    return f"{round(value, digits) + 0.0:.12g} {unit or ''}".rstrip()
