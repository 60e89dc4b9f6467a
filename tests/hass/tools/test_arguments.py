"""Tidying arguments."""

import json

from hypothesis import given
from hypothesis import strategies as st

from custom_components.steward.hass.tools.arguments import ToolError, tidy
from custom_components.steward.hass.tools.common import LIGHT_SET
from custom_components.steward.hass.tools.media import MediaTool

SHAPES = LIGHT_SET.shapes | MediaTool().shapes
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a"), inner),
    max_leaves=4,
)


@given(st.dictionaries(st.sampled_from(sorted(SHAPES)), VALUES, max_size=3))
def test_any_arguments_are_read_or_refused_plainly(sent):
    try:
        read = LIGHT_SET.read_arguments(tidy(sent, LIGHT_SET.shapes))
    except ToolError as err:
        read = {"error": str(err)}

    assert json.dumps(read, allow_nan=False)
    assert read.keys() <= sent.keys() | {"error"}


@given(st.integers(0, 100), st.sampled_from(["{}", "{}%", " {} % ", "{}.0"]))
def test_number_is_read_however_it_is_written(number, form):
    assert tidy({"percent": form.format(number)}, SHAPES) == {"percent": number}


def test_choice_ignores_case_and_spaces():
    assert tidy({"action": "Volume Up"}, SHAPES) == {"action": "volume_up"}
