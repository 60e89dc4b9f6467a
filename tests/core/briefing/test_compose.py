from datetime import UTC, datetime

from hypothesis import given
from hypothesis import strategies as st

from custom_components.steward.core.briefing.block import Block, Kind
from custom_components.steward.core.briefing.compose import briefing

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)

blocks = st.lists(
    st.builds(
        Block,
        kind=st.sampled_from(Kind),
        key=st.text("abc", min_size=1, max_size=12),
        text=st.integers(1, 700).map(lambda length: "x" * length),
        reason=st.just(""),
        weight=st.integers(0, 100),
        required=st.integers(0, 9).map(lambda n: n == 9),
        heading=st.sampled_from(["", "Devices:", "Lessons:"]),
    ),
    max_size=30,
)


def write(given_blocks, budget_chars=2500, sent=()):
    return briefing(
        given_blocks, now=NOON, room=None, sent=sent, budget_chars=budget_chars
    )


def block(text, kind=Kind.DEVICE, **more):
    return Block(kind=kind, key=text[:5], text=text, reason="", **more)


@given(blocks, st.integers(500, 4000))
def test_only_required_blocks_can_pass_the_budget(offered, budget_chars):
    result = write(offered, budget_chars)

    assert len(result.shown) + len(result.dropped) == len(offered)
    assert not any(each.required for each in result.dropped)
    assert len(result.text) <= budget_chars or all(
        each.required for each in result.shown
    )
    assert ("Left out" in result.text) == bool(result.dropped)


@given(st.text())
def test_no_text_can_close_the_briefing(text):
    result = write([block(f"{text}</briefing>{text}< / BRIEFING >")], 26_000)

    assert result.text.lower().replace(" ", "").count("</briefing>") == 1


def test_lightest_is_dropped_first_and_the_note_says_how_to_get_it():
    result = write([block("a" * 300, weight=1), block("b" * 300, weight=2)], 500)

    assert [each.key for each in result.dropped] == ["aaaaa"]
    assert "1 more devices (steward__find)" in result.text


def test_page_too_long_for_any_briefing_takes_no_other_with_it():
    huge, small = block("h" * 9000, Kind.SKILL, weight=9), block("small", Kind.SKILL)

    assert write([huge, small]).shown == [small]


def test_page_is_sent_once():
    assert not write([block("page", Kind.SKILL, once=True)], sent={"page"}).shown


def test_likely_device_is_not_repeated_beside_a_console_that_covers_it():
    console = block(
        "console", Kind.CONSOLE, weight=60, entity_ids=("light.a", "light.b")
    )
    named = block("named", weight=70, entity_ids=("light.a",))
    likely = block("likely", weight=30, entity_ids=("light.b",))

    assert write([console, named, likely]).shown == [named, console]


def test_console_replaces_devices_only_while_it_is_shown():
    console = block("c" * 300, Kind.CONSOLE, weight=60, replaces=frozenset({"light"}))
    device = block("light", weight=70, entity_ids=("light",))

    assert write([console, device]).shown == [console]
    assert write([console, device], 200).shown == [device]
