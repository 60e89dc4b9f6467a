"""Importing a library without the optional parts that it would load unasked."""

from importlib import import_module
import sys


def import_without(library: str, *unused: str) -> None:
    """Import a library as if some others were not installed; they stay importable."""
    hidden = [name for name in unused if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import_module(library)
    finally:
        for name in hidden:
            del sys.modules[name]
