import pytest

from custom_components.steward.core.household.naming import called

NAMES = [
    "Pay rent",
    "Pay rent for the garage",
    "Wash the carpet",
    "Steuererklärung",
    "买牛奶",
]


@pytest.mark.parametrize(
    ("given", "found"),
    [
        ("pay RENT", ["Pay rent"]),
        ("rent", NAMES[:2]),
        ("wash the car", []),
        ("steuer", ["Steuererklärung"]),
        ("牛奶", ["买牛奶"]),
        ("?", []),
    ],
)
def test_finding_by_name(given, found):
    assert called(given, NAMES, str) == found
