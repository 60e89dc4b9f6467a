from custom_components.steward.jetstream.settings import Names
from tests.support.nats import (
    ALERTS,
    BOUNDS,
    MEMORY,
    NOTIFICATIONS,
    OUT,
    UPSTREAM,
    reading,
    until,
)

DAY = 86_400


async def test_missing_streams_are_made_with_the_stated_limits(service, house):
    await service()

    for name, subject, limits in (
        (MEMORY, "memory.climatecore", (50, 50, 2 * DAY)),
        (UPSTREAM, "upstream.climatecore.*", (1000, 800, 15 * DAY)),
    ):
        made = (await house.js.stream_info(name)).config
        assert made.subjects == [subject]
        assert (made.max_msgs, made.max_msgs_per_subject, made.max_age) == limits
        assert (made.storage, made.retention, made.discard) == ("file", "limits", "old")
        assert (made.duplicate_window, made.max_msg_size) == (120, 2048)
    assert (await house.js.stream_info(ALERTS)).config.duplicate_window == 600


async def test_existing_streams_are_used_as_they_are(service, house):
    made = [
        await house.js.add_stream(name=name, subjects=subjects, **limits)
        for name, subjects, limits in (
            ("sensors_environmental", ["home.>", "config.*"], {"max_msgs": 500}),
            (ALERTS, ["alerts.climatecore.*"], {"retention": "workqueue"}),
            ("phones", ["notifications.>"], {"storage": "memory"}),
            (MEMORY, ["memory.>"], {"max_msg_size": 230}),
            (UPSTREAM, ["upstream.>"], {"max_bytes": 10, "discard": "new"}),
        )
    ]
    running = await service()
    for place in ("hall", "attic"):
        await house.send("home.co2", reading(1500, location=place))
        await until(lambda p=place: told(house, p))

    assert (await house.payloads(MEMORY, 2))[0]["message"].startswith("Check: co2")
    await until(lambda: running.metric("undelivered_total") == 2)
    assert running.metric("refused_total", reason="malformed") == 0
    for before in made:
        assert (await house.js.stream_info(before.config.name)).config == before.config


async def told(house, place):
    return any(place in each["message"] for each in await house.payloads("phones"))


async def test_advice_is_sent_even_where_no_stream_can_take_it(service, house):
    await house.js.add_stream(name=NOTIFICATIONS, subjects=["notifications.other"])
    live = await house.client.subscribe("notifications.climatecore")
    await service()
    await house.read(1500)

    assert b"1500" in (await live.next_msg(60)).data


async def test_a_stream_that_is_made_anew_is_read_from_its_start(service, house):
    running = await service()
    await house.pour(reading(500) for _ in range(5))
    await house.settle()
    await running.stop()
    await house.js.delete_stream("sensors_environmental")
    await house.js.add_stream(name="sensors_environmental", subjects=["sensor.>"])
    await house.pour(reading(1500) for _ in range(1))
    await house.pour(reading(500, location="hall") for _ in range(20))

    await service()

    assert await house.alerts(1) == [(OUT, "office", 1500)]


async def test_a_deleted_consumer_is_replaced(service, house):
    await service()
    await house.settle()
    [consumer] = await house.js.consumers_info("sensors_environmental")
    await house.js.delete_consumer("sensors_environmental", consumer.name)

    await house.read(1500)

    assert await house.alerts(1) == [(OUT, "office", 1500)]


async def test_a_stream_found_by_subject_is_read_only_for_that_subject(service, house):
    await house.js.add_stream(name="all", subjects=["sensor.>", "config.>"])
    await service(names=Names(), bounds=BOUNDS)
    await house.send("sensor.power.x", reading(1500, location="other"))
    await house.read(1500)

    assert await house.alerts(1) == [(OUT, "office", 1500)]


async def test_an_alert_that_its_stream_does_not_take_blocks_no_other(service, house):
    await house.js.add_stream(name=ALERTS, subjects=["alerts.climatecore.co2"])
    live = await house.client.subscribe("alerts.climatecore.humidity")
    await service()
    await house.read(90, "humidity")
    await live.next_msg(60)
    await house.read(1500)

    assert await house.alerts(1) == [(OUT, "office", 1500)]


async def test_advice_follows_its_subject_to_another_stream(service, house):
    await service()
    await house.js.delete_stream(NOTIFICATIONS)
    await house.js.add_stream(name="phones", subjects=["notifications.>"])
    await house.read(1500)

    assert await until(lambda: told(house, "office"))
