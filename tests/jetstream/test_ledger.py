import pytest

from custom_components.steward.jetstream.bus import Bus
from custom_components.steward.jetstream.ledger import DeposedError, FormatError, Ledger


@pytest.fixture
async def load(house):
    await house.js.add_stream(name="state", subjects=["state"])

    async def loaded():
        ledger = Ledger(Bus(house.client), "state", "state")
        await ledger.load()
        return ledger

    return loaded


async def test_only_the_latest_writer_may_write(load):
    first, rival = await load(), await load()
    await first.commit({"a": 1})
    with pytest.raises(DeposedError):
        await rival.commit({"a": 2})

    await (await load()).commit({})

    with pytest.raises(DeposedError):
        await first.confirm()
    with pytest.raises(DeposedError):
        await first.commit({"a": 3})
    assert (await load()).get("a") == 1


async def test_a_large_entry_counts_whole_or_not_at_all(load, house):
    large = {f"key {n}": "é\n" * 500 for n in range(1500)}
    ledger = await load()
    await ledger.commit(large)
    await ledger.commit(dict.fromkeys(large, "x" * 1000))
    last = (await house.js.stream_info("state")).state.last_seq
    await house.js.delete_msg("state", last)

    assert dict((await load()).under("key")) == large


async def test_history_is_folded_and_nothing_is_lost(load, house):
    ledger = await load()
    await ledger.commit({"kept": [1], "gone": 1})
    await ledger.commit({"gone": None})
    for number in range(450):
        await ledger.commit({"count": number})
        await ledger.compact()

    assert (await house.js.stream_info("state")).state.messages < 100
    assert dict((await load()).under("")) == {"kept": [1], "count": 449}


async def test_a_later_format_is_refused(load, house):
    await house.send("state", b"?", headers={"Steward-Format": "2"})

    with pytest.raises(FormatError, match="Upgrade Steward"):
        await load()
