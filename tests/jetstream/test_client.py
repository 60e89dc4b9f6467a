import asyncio

from hypothesis import given
from hypothesis import strategies as st
from nats.errors import ProtocolError
import pytest

from custom_components.steward.jetstream.client import BulkClient, Delivery, _Splitter
from tests.support.nats import until

PAYLOADS = [b"{}", b"", b"\r\nMSG a 1 0\r\n\r\nPING\r\n", b"x" * 900_000]


async def test_an_inbox_gets_messages_whole_and_notices_apart(server, house):
    client, taken, notices = BulkClient(), [], []
    await client.connect(server.url)
    inbox = await client.open_inbox(taken.append, notices.append)
    ordinary = await client.subscribe(inbox.subject)
    await client.flush()

    for headers in (None, {"A": "b"}):
        for data in PAYLOADS:
            await house.client.publish(inbox.subject, data, "back", headers)
    await until(lambda: ordinary.pending_msgs == 8)
    await client.publish("nobody.listens", reply=inbox.subject)
    await until(lambda: notices)

    assert taken == [Delivery(inbox.subject.encode(), b"back", p) for p in PAYLOADS * 2]
    assert [(await ordinary.next_msg()).data for _ in range(8)] == PAYLOADS * 2
    assert notices[0]["Status"] == "503"
    await client.close()


@given(st.lists(st.integers(1, 30)))
def test_it_does_not_matter_where_the_network_cuts(sizes):
    rest = b"MSG a 1 2\r\nhi\r\n+OK\r\nHMSG b 1 c 12 16\r\nNATS/1.0\r\n\r\n\r\n\r\n\r\n"
    splitter, taken = _Splitter(BulkClient()), []
    splitter.takers[b"1"] = taken.append

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        for size in (*sizes, len(rest)):
            runner.run(splitter.parse(rest[:size]))
            rest = rest[size:]

    assert taken == [Delivery(b"a", b"", b"hi"), Delivery(b"b", b"c", b"\r\n\r\n")]


@pytest.mark.parametrize("line", [b"\r\n", b"MSG a 1 many\r\n", b"HELLO\r\n"])
async def test_what_is_not_nats_is_a_protocol_error(line):
    with pytest.raises(ProtocolError):
        await _Splitter(BulkClient()).parse(line)
