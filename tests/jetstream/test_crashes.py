"""Real processes, killed, paused and doubled."""

import signal

import psutil
import pytest

from tests.support.nats import (
    ALERTS,
    BACK,
    BOUNDS,
    MEMORY,
    NOTIFICATIONS,
    OUT,
    UPSTREAM,
    House,
    Server,
    Tap,
    reading,
    until,
)

SUBJECTS = {
    ALERTS: "alerts.climatecore.>",
    NOTIFICATIONS: "notifications.climatecore",
    MEMORY: "memory.climatecore",
    UPSTREAM: "upstream.climatecore.*",
}


@pytest.fixture
async def forgetful(house):
    """Streams whose duplicate window is over before any process has restarted."""
    for name, subject in SUBJECTS.items():
        await house.js.add_stream(name=name, subjects=[subject], duplicate_window=0.1)


async def test_nothing_is_missed_when_the_server_restarts(spawn, server, house):
    watcher = await spawn()
    await house.read(1500, location="before")
    await house.payloads(UPSTREAM, 1)

    watcher.signal(signal.SIGSTOP)
    server.kill()
    server.start()
    await server.ready()
    await until(lambda: house.client.is_connected and house.js.stream_info(ALERTS))
    await house.read(1600, location="before")
    await house.read(1500, location="meanwhile")
    watcher.signal(signal.SIGCONT)
    await house.payloads(UPSTREAM, 2)
    await house.settle()

    assert await house.alerts() == [(OUT, "before", 1500), (OUT, "meanwhile", 1500)]
    assert await house.counts() == [2, 2, 2]


async def test_kill_during_the_model_call_loses_nothing(spawn, house, model):
    model.hang()
    watcher = await spawn(*model.flags)
    await house.read(1500)
    await model.received()

    watcher.kill()
    watcher.start()
    [told] = await house.payloads(NOTIFICATIONS, 1)
    await house.settle()

    assert told["title"] == "Open a window"
    assert await house.counts() == [1, 1, 1]


@pytest.mark.parametrize(
    ("subject", "before"),
    [
        ("alerts.climatecore.co2", [0, 0, 0]),
        ("notifications.climatecore", [0, 0, 0]),
        ("memory.climatecore", [1, 0, 0]),
        ("upstream.climatecore", [1, 1, 0]),
    ],
)
async def test_kill_between_publishes_gives_each_once(
    spawn, server, house, forgetful, subject, before
):
    live = await house.client.subscribe("notifications.climatecore")
    async with Tap(server) as tap:
        watcher = await spawn(url=tap.url)
        tap.hold_at(subject)
        await house.read(1500)
        await tap.held.wait()
        watcher.kill()
    assert await house.counts() == before

    await spawn()
    await house.payloads(UPSTREAM, 1)
    await house.settle()

    assert await house.alerts() == [(OUT, "office", 1500)]
    assert await house.counts() == [1, 1, 1]
    assert live.pending_msgs == 2, "the advice, and the marker's"


async def test_advice_that_a_stream_has_dropped_since_is_not_sent_again(
    spawn, server, house, forgetful
):
    async with Tap(server) as tap:
        watcher = await spawn(url=tap.url)
        tap.hold_at("upstream.climatecore")
        await house.read(1500)
        await tap.held.wait()
        watcher.kill()
    await house.js.purge_stream(NOTIFICATIONS)

    await spawn()
    await house.payloads(UPSTREAM, 1)

    assert await house.counts() == [0, 1, 1]


async def test_alerts_sent_just_before_a_kill_are_not_sent_again(
    spawn, server, house, forgetful
):
    async with Tap(server) as tap:
        watcher = await spawn(url=tap.url)
        watcher.signal(signal.SIGSTOP)
        tap.hold_at("alerts.climatecore.humidity")
        await house.pour([reading(500), reading(1500), reading(90, "humidity")])
        watcher.signal(signal.SIGCONT)
        await tap.held.wait()
        await house.alerts(1)
        watcher.kill()

    await spawn()

    assert await house.alerts(2) == [(OUT, "office", 1500), (OUT, "office", 90)]


@pytest.mark.parametrize("fault", ["kill", "pause"])
async def test_a_backlog_is_read_and_what_has_cleared_is_not_told(spawn, house, fault):
    watcher = await spawn()
    await house.settle()
    watcher.kill() if fault == "kill" else watcher.signal(signal.SIGSTOP)
    await house.read(1500, location="cleared")
    await house.read(1500, location="standing")
    await house.pour(reading(500, location="calm") for _ in range(60_000))
    await house.read(500, location="cleared")

    watcher.start() if fault == "kill" else watcher.signal(signal.SIGCONT)
    [told] = await house.payloads(NOTIFICATIONS, 1)

    assert told["message"] == "co2 (standing): 1500, above 1000"
    assert await house.alerts() == [
        (OUT, "cleared", 1500),
        (OUT, "standing", 1500),
        (BACK, "cleared", 500),
    ]


@pytest.mark.parametrize("stage", ["alerts", "both"])
async def test_it_comes_back_when_the_server_hung_up_during_a_pause(
    tmp_path, processes, launch, stage
):
    processes.append(server := Server(tmp_path, 'ping_interval: "1s"'))
    house = await House.connect((await server.ready()).url)
    watcher = await launch(server.url, "--stage", stage).ready("alerts")
    await house.config(BOUNDS)
    connections = psutil.Process(server.process.pid).net_connections

    watcher.signal(signal.SIGSTOP)
    await until(lambda: sum(bool(each.raddr) for each in connections()) == 1)
    await house.read(1500)
    watcher.signal(signal.SIGCONT)

    assert await house.alerts(1) == [(OUT, "office", 1500)]
    await watcher.says("Lost the connection")
    await house.client.close()


async def test_two_instances_tell_once_and_one_takes_over(spawn, launch, server, house):
    first = await spawn()
    second = await launch(server.url).says("runs the alerts", "runs the advice")
    await house.read(1500)
    await house.payloads(UPSTREAM, 1)

    first.kill()
    await house.read(1510)
    await second.ready()
    await house.settle()

    assert await house.alerts() == [(OUT, "office", 1500)]
    assert await house.counts() == [1, 1, 1]


async def test_an_instance_that_wakes_deposed_repeats_nothing(
    spawn, server, house, forgetful
):
    async with Tap(server) as tap:
        sleeper = await spawn(url=tap.url)
        tap.hold_at("notifications.climatecore")
        await house.read(1500)
        await tap.held.wait()
        sleeper.signal(signal.SIGSTOP)
        await spawn()
        await house.payloads(UPSTREAM, 1)
        await house.read(500)
        await house.settle()

        # Its notification, long under way, now reaches the server.
        tap.released.set()
        sleeper.signal(signal.SIGCONT)
        await sleeper.says("runs the alerts", "runs the advice")
        await house.settle()

    assert await house.alerts() == [(OUT, "office", 1500), (BACK, "office", 500)]
    assert await house.counts() == [1, 1, 1]


async def test_sigterm_stops_it_cleanly_even_during_a_model_call(spawn, house, model):
    model.hang()
    watcher = await spawn(*model.flags)
    await house.read(1500)
    await model.received()

    assert await watcher.stop() == 0

    assert watcher.log.endswith("INFO Stopped.\n")
    await spawn()
    assert len(await house.payloads(NOTIFICATIONS, 1)) == 1
