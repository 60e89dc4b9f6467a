"""Rules that come from an entity's labels."""

from __future__ import annotations

from itertools import islice
import re

from ..errors import StewardError
from ..home.model import Entity, Home
from ..phrasebook import Phrasebook
from ..text import fold, label_key, mentions
from ..units import UnitMismatchError, convert
from .model import Band, Kind, Rule, Severity
from .spoken import unit_named

ALERT_MANAGER = label_key("Alert Manager")
CONSUMABLES = label_key("Consumables")
WHEN_ON = label_key("When On")
WHEN_OFF = label_key("When Off")
NUMERIC_DOMAINS = frozenset({"sensor", "number", "input_number", "counter"})

_SCHEME = frozenset({ALERT_MANAGER, CONSUMABLES, WHEN_ON, WHEN_OFF, *Severity})
_STATELESS = frozenset(
    {"button", "input_button", "event", "scene", "notify", "image", "conversation"}
)
_ON = ("on", "open", "true", "yes", "problem", "error", "fault", "detected", "active")
_OFF = ("off", "closed", "false", "no", "ok", "idle", "standby", "docked", "clear")
_UNLOCKED = ("unlocked", "unlocking", "open", "opening", "jammed")
# States, and whether they are inverted, for When On and for When Off.
_BY_DOMAIN = {
    # People call a lock "on" both ways round, and nobody means "tell me it is locked".
    "lock": ((_UNLOCKED, False), (_UNLOCKED, False)),
    "alarm_control_panel": ((("triggered",), False), (("disarmed",), False)),
    "person": ((("home",), False), (("home",), True)),
    "device_tracker": ((("home",), False), (("home",), True)),
    "sensor": ((_ON, False), (_OFF, False)),
    "select": ((_ON, False), (_OFF, False)),
    "input_select": ((_ON, False), (_OFF, False)),
}
_USUALLY = ((_OFF, True), (_OFF, False))
_AMOUNT = re.compile(r"(-?\d+(?:[.,]\d+)*)\s*([^\s\d,;()][^\s,;()]*)?")
_LEAD_CHARS = 60
_MAX_AMOUNTS = 50
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")


class LabelError(StewardError):
    """An entity's labels make no rule; `problem` names the repair."""

    def __init__(self, entity: Entity, problem: str) -> None:
        self.problem = problem
        super().__init__(f"The alert labels of {entity.entity_id} cannot be used.")


def label_rule(entity: Entity, name: str, home: Home, book: Phrasebook) -> Rule | None:
    """Give the rule that an entity's labels make; `name` is how people see it."""
    labels = entity.labels
    if ALERT_MANAGER not in labels or entity.domain in _STATELESS:
        return None
    severity = next((each for each in reversed(Severity) if each in labels), None)
    when_on, when_off = WHEN_ON in labels, WHEN_OFF in labels
    consumable = CONSUMABLES in labels
    notes = _notes(entity, name, home)
    if consumable and entity.domain in NUMERIC_DOMAINS:
        severity = severity or Severity.WARNING
        for text in (*notes, name, *_descriptions(labels & _SCHEME, home)):
            if band := _threshold(text, entity.unit, severity, book):
                return Rule(
                    name=entity.entity_id,
                    bands=(band,),
                    severity=severity,
                    kind=Kind.CONSUMABLE,
                    meaning="; ".join(note for note in notes[:3] if note != text),
                )
        raise LabelError(entity, "alert_threshold")
    if not (consumable or severity or when_on or when_off):
        return None
    if not consumable and (severity is None or when_on == when_off):
        raise LabelError(entity, "alert_labels")
    states, inverted = _BY_DOMAIN.get(entity.domain, _USUALLY)[when_off]
    return Rule(
        name=entity.entity_id,
        states=states,
        inverted=inverted,
        severity=severity or Severity.WARNING,
        kind=Kind.CONSUMABLE if consumable else Kind.STATE,
        meaning="; ".join((notes or _descriptions(labels & _SCHEME, home))[:3]),
    )


def _notes(entity: Entity, name: str, home: Home) -> list[str]:
    area = home.area_of(entity)
    # Assist's own name for an entity can be its usual name with the area before it.
    usual = f"{area.name if area else ''} {entity.device_name or ''} {name}"
    known = set(fold(usual).split())
    aliases = [each for each in entity.names if not known >= set(fold(each).split())]
    return aliases + _descriptions(entity.labels - _SCHEME, home)


def _descriptions(keys: frozenset[str], home: Home) -> list[str]:
    labels = (home.labels.get(key) for key in sorted(keys))
    return [label.description for label in labels if label and label.description]


def _threshold(
    text: str, unit: str | None, severity: Severity, book: Phrasebook
) -> Band | None:
    for found in islice(_AMOUNT.finditer(text), _MAX_AMOUNTS):
        start = found.start()
        before = text[max(0, start - _LEAD_CHARS) : start].rstrip(" =")
        lead = fold(" ".join(before.split()[-4:]))
        below, above = (
            before.endswith(signs) or any(mentions(lead, w) for w in book.words[key])
            for signs, key in (
                (("<", "≤"), "alerts.below"),
                ((">", "≥"), "alerts.above"),
            )
        )
        if below == above:
            continue
        digits = found[1]
        grouped = _THOUSANDS.fullmatch(digits)
        if grouped and (grouped[1] == ",") == (book.language == "en"):
            digits = digits.replace(grouped[1], "")
        word = (found[2] or "").rstrip(".!")
        try:
            value = convert(
                float(digits.replace(",", ".")), unit_named(word, book), unit
            )
        except (UnitMismatchError, ValueError):
            continue
        low, high = (value, None) if below else (None, value)
        return Band(severity=severity, low=low, high=high)
    return None
