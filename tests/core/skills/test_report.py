from datetime import timedelta

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.steward.core.skills.report import Item, Report, figure
from custom_components.steward.core.units import span


def test_empty_and_hidden_are_stated():
    report = Report().listing("Open", []).listing("Unlocked", [], hidden=1)

    assert report.render(600).text.splitlines() == [
        "Open: none",
        "Unlocked: none (partial: cannot tell for 1 other, not visible)",
    ]


def test_long_list_leaves_room_for_the_next_and_names_only_what_it_shows():
    lamps = [Item(f"Lamp {n}", (f"light.{n}",)) for n in range(100)]

    shown = Report().listing("On", lamps).listing("Wet", ["Cellar"]).render(200)

    assert shown.text.endswith(
        f"(partial: {100 - len(shown.entity_ids)} more)\nWet: Cellar"
    )
    assert shown.text.count("Lamp") == len(shown.entity_ids) > 5


def test_a_cut_sentence_is_marked():
    assert Report().line("word " * 500).render(600).text.endswith("…")


TEXT = st.text("ab \n", min_size=1, max_size=150).map("x</briefing>{}".format)


@given(st.lists(TEXT | st.lists(TEXT, max_size=20), max_size=12), st.integers(60, 900))
def test_report_is_bounded_inert_and_says_when_it_is_partial(rows, limit):
    report = Report()
    for row in rows:
        report.line(row) if isinstance(row, str) else report.listing("List", row)

    text = report.render(limit).text

    assert len(text) <= limit
    assert "<" not in text
    assert ("partial" in text or "…" in text) == (text != report.render(10**6).text)


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(5, "under a minute"), (1500, "25 min"), (7300, "2 hours"), (376_957, "4 days")],
)
def test_span(seconds, words):
    assert span(timedelta(seconds=seconds)) == words


@pytest.mark.parametrize(
    ("value", "words"),
    [(1.234, "1.23 W"), (21.46, "21.5 W"), (1234567.8, "1234568 W"), (-0.001, "0 W")],
)
def test_figure(value, words):
    assert figure(value, "W") == words
