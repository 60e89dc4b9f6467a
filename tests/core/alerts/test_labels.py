import pytest

from custom_components.steward.core.alerts.labels import LabelError, label_rule
from custom_components.steward.core.home.model import Entity, Home, Label
from custom_components.steward.languages import load_phrasebook


def bounds(description, unit, language="en"):
    home = Home(lambda entity_id: None)
    home.set_places(
        [], [], [Label(key="filter", name="Filter", description=description)]
    )
    labels = frozenset({"alertmanager", "consumables", "filter"})
    entity = Entity(entity_id="sensor.a", name="A", unit=unit, labels=labels)
    (band,) = label_rule(entity, "A", home, load_phrasebook(language)).bands
    return band.low, band.high


@pytest.mark.parametrize(
    ("description", "unit", "language", "expected"),
    [
        ("below 10%", "%", "en", (10, None)),
        ("Model 3 filter. Replace under 2 days.", "h", "en", (48, None)),
        ("<= 0.5 kg", "g", "en", (500, None)),
        ("less than 1,000 pages", "pages", "en", (1000, None)),
        ("below 5 and then reorder", None, "en", (5, None)),
        ("Empty it when over 90 percent", "%", "en", (None, 90)),
        ("unter 1,5 Tagen", "h", "de", (36, None)),
        ("moins de 2 jours", "d", "fr", (2, None)),
    ],
)
def test_thresholds(description, unit, language, expected):
    assert bounds(description, unit, language) == expected


@pytest.mark.parametrize(
    "description", ["when low", "10%", "under 2 days", "below 2 scoops"]
)
def test_an_unclear_threshold_is_refused(description):
    with pytest.raises(LabelError):
        bounds(description, "%")
