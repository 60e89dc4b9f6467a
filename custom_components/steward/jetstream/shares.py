"""The ledgers: one for advice, and one for each share of the sensors."""

from __future__ import annotations

from zlib import crc32

from .bus import Bus
from .ledger import Ledger
from .settings import Names, Share


def alerts_ledger(bus: Bus, names: Names, share: Share) -> Ledger:
    """Name a share's ledger."""
    source = names.sensor_stream
    if names.sensor_subject:
        source += f"-{crc32(names.sensor_subject.encode()):08x}"
    return _ledger_for(bus, names, source, f"{share.number}of{share.count}")


def advice_ledger(bus: Bus, names: Names) -> Ledger:
    """Name the advice stage's ledger."""
    return _ledger_for(bus, names, names.alerts_stream, "advice")


def _ledger_for(bus: Bus, names: Names, source: str, part: str) -> Ledger:
    group = names.group
    return Ledger(bus, f"{group}_{source}_{part}", f"{group}.state.{source}.{part}")


async def latest_split(bus: Bus, names: Names, *, besides: int = 0) -> list[Ledger]:
    """Load every share of the split that was last in use, newest first."""
    stem = alerts_ledger(bus, names, Share()).subject.rpartition(".")[0]
    found = []
    for stream in await bus.streams_on(f"{stem}.*"):
        part = stream.rpartition("_")[2]
        if (count := part.partition("of")[2]) not in ("", str(besides)):
            ledger = Ledger(bus, stream, f"{stem}.{part}")
            await ledger.load()
            found.append((count, ledger))
    found.sort(key=lambda each: -each[1].written_at)
    return [ledger for count, ledger in found if count == found[0][0]]
