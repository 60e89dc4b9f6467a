"""Fitting blocks into a number of characters."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .block import Block, Kind


@dataclass(frozen=True, slots=True)
class Fit:
    """The blocks that fit and those that do not, heaviest first."""

    shown: Sequence[Block]
    dropped: Sequence[Block]


def fit(blocks: Iterable[Block], budget_chars: int) -> Fit:
    """Keep every required block, then the others by weight while they fit."""
    shown: list[Block] = []
    dropped: list[Block] = []
    headings = {""}
    full: set[Kind] = set()
    left = room = budget_chars
    # The sort is stable, so a part's own order settles equal weights.
    for block in sorted(blocks, key=lambda block: (not block.required, -block.weight)):
        cost = len(block.text) + 1
        if block.heading not in headings:
            cost += len(block.heading) + 1
        if block.required or (cost <= left and block.kind not in full):
            shown.append(block)
            headings.add(block.heading)
            left -= cost
            room -= cost if block.required else 0
            continue
        dropped.append(block)
        # A block too long for any briefing must not take the lighter ones with it.
        if cost <= room:
            full.add(block.kind)
    return Fit(shown, dropped)


def lines(blocks: Iterable[Block]) -> list[str]:
    """Lay blocks out by kind, with each heading once."""
    order = list(Kind)
    groups: dict[str | Kind, list[str]] = {}
    for block in sorted(blocks, key=lambda block: order.index(block.kind)):
        opening = [block.heading] if block.heading else []
        groups.setdefault(block.heading or block.kind, opening).append(block.text)
    return [line for group in groups.values() for line in group]
