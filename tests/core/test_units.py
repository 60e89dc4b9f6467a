import pytest

from custom_components.steward.core.units import UnitMismatchError, convert


@pytest.mark.parametrize(
    ("value", "source", "target", "expected"),
    [
        (25, "°C", "°F", 77),
        (64.4, "F", "°C", 18),
        (0, "°C", "K", 273.15),
        (3000, "W", "kw", 3),
        (1, "MW", "mW", 1e9),
        (2, "days", "s", 172_800),
        (5, "µg/m³", "μg/m³", 5),
        (7, "bananas", "Bananas", 7),
        (7, None, "ppm", 7),
    ],
)
def test_converts(value, source, target, expected):
    assert convert(value, source, target) == expected


def test_refuses_another_quantity():
    with pytest.raises(UnitMismatchError, match="kWh to W"):
        convert(1, "kWh", "W")
