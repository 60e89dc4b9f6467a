"""Frozen data for the few kinds that are made anew for every alert."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True, kw_only_default=True)
def record[T](kind: type[T]) -> type[T]:
    """Make a dataclass that only the type checker keeps frozen.

    One that is frozen at run time takes four times as long to build.
    """
    return dataclass(slots=True, kw_only=True, unsafe_hash=True)(kind)
