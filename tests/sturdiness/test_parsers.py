"""Any text is read, or refused with one of Steward's own errors."""

from hypothesis import given
from hypothesis import strategies as st
import pytest

from tests.sturdiness.parsers import PARSERS


@pytest.mark.parametrize("name", PARSERS)
@given(data=st.data())
def test_any_text_is_read_or_refused(name, data):
    parser = PARSERS[name]
    pieces = data.draw(st.lists(st.sampled_from(parser.alphabet), max_size=10))

    parser.try_out("".join(pieces))
