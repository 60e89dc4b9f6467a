from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.steward.hass.storage import (
    DurableStore,
    NewerFormatError,
    NotSavedError,
)


@pytest.fixture
def store(hass):
    return DurableStore(hass, "trial", version=1)


async def test_saved_data_loads(store):
    await store.async_save({"a": "ä"})

    assert await store.async_load(dict) == {"a": "ä"}


async def test_failed_save_raises(store):
    store.path.mkdir(parents=True)

    with pytest.raises(NotSavedError):
        await store.async_save({})


@pytest.mark.parametrize("content", [b"", b'{"version": 1, "da', b"[]", b"\xff\xfe"])
async def test_damaged_file_is_kept_aside_and_reported(hass, store, content):
    store.path.parent.mkdir(exist_ok=True)
    store.path.write_bytes(content)

    assert await store.async_load(dict) is None

    (aside,) = store.path.parent.glob("steward.trial.damaged-*")
    assert aside.read_bytes() == content
    assert ir.async_get(hass).async_get_issue("steward", aside.name)


async def test_file_of_a_later_release_is_left_untouched(hass, store):
    await DurableStore(hass, "trial", version=2).async_save({})

    with pytest.raises(NewerFormatError):
        await store.async_load(dict)
    assert store.path.exists()
