import json

from custom_components.steward.core.alerts.rules_file import parse_rules_file
from custom_components.steward.jetstream.settings import Names, Share
from tests.support.nats import (
    ALERTS,
    BACK,
    NOTIFICATIONS,
    OUT,
    UPSTREAM,
    reading,
    until,
)

SENSORS = "sensor.environmental.x"


async def test_a_bound_is_inside_and_an_alert_follows_the_contract(service, house):
    await service()
    for value in (400, 1000, 1000.5):
        await house.read(value)

    [alert] = await house.payloads(ALERTS, 1)

    sent = (await house.stored("sensors_environmental"))[-1].time
    assert alert["sensor_data"].pop("timestamp")[:22] == sent.isoformat()[:22]
    assert alert["message"] == OUT
    assert alert["sensor_data"] == reading(1000.5)
    assert alert["sensor_bounds"] == {"sensor": "co2", "min": 400, "max": 1000}


async def test_broken_messages_are_set_aside_and_counted(service, house):
    running = await service()
    await house.read(500)
    broken = [b"{broken", b"[1, 2]", b"", b"\xff", b"[" * 50_000, b'{"name": []}']
    for data in broken:
        await house.send(SENSORS, data)
    await house.send(SENSORS, reading(1400) | {"padding": "x" * 70_000})
    await house.send(SENSORS, reading(1500) | {"timestamp": "2025-03-01T10:00:00"})

    assert await house.alerts(1) == [(OUT, "office", 1500)]
    aside = await house.payloads("steward_refused", 7)
    assert [each["data"] for each in aside[:2]] == ["{broken", "[1, 2]"]
    assert running.metric("refused_total", reason="malformed") == len(broken)
    assert running.metric("refused_total", reason="too_large") == 1
    await running.stop()
    again = await service()
    await house.settle(ALERTS)
    assert again.metric("refused_total", reason="malformed") == 0


async def test_an_unreadable_value_leaves_the_alert_standing(service, house):
    running = await service()
    await house.read("1500")
    for value in (float("nan"), float("inf"), "-inf", "unavailable", None, {}, 10**400):
        await house.read(value)
    await house.settle(ALERTS)

    assert await house.alerts() == [(OUT, "office", 1500)]
    assert running.metric("refused_total", reason="malformed") == 0


async def test_a_broken_config_is_reported_and_later_ones_count(service, house, caplog):
    running = await service()
    for broken in (
        b"{oops",
        b'{"co2": {"min": 9, "max": 1}}',
        b'{"\\ud800":{"max":1}}',
    ):
        await house.config(broken)
    await house.read(1100, location="old bounds")
    await house.alerts(1)
    await house.config({"co2": {"min": 400, "max": 600}})
    await house.read(700, location="new bounds")

    assert await house.alerts(2) == [
        (OUT, "old bounds", 1100),
        (OUT, "new bounds", 700),
    ]
    assert running.metric("refused_total", reason="config") == 3
    assert "min (9) is above max (1). The old bounds stay." in caplog.text


async def test_partial_configs_outlast_a_restart_and_their_stream(service, house):
    await house.js.add_stream(name="settings", subjects=["config.>"], max_msgs=1)
    rules = parse_rules_file("co2: {max: 5000, for: 0}\nnoise: {max: 50, for: 0}")
    running = await service(rules=rules)
    await house.config({"humidity": {"min": 30, "max": 50}})
    await house.settle(ALERTS)
    await running.stop()

    await service(rules=rules, bounds=None)
    for name, value in (("co2", 1100), ("humidity", 55), ("noise", 60)):
        await house.read(value, name)

    assert [value for *_, value in await house.alerts(3)] == [1100, 55, 60]


async def test_wider_bounds_clear_an_alert(service, house):
    await service()
    await house.read(1100)
    await house.alerts(1)

    await house.config({"co2": {"min": 400, "max": 2000}})

    assert (await house.alerts(2))[1] == (BACK, "office", 1100)


async def test_any_name_is_one_subject_token_and_whole_in_the_payload(service, house):
    names = ["living room", "a.b", "*", "x>", "tab\there\r\nPUB", "温度", "é" * 200]
    await service(bounds={name: {"max": 1} for name in names})
    for name in names:
        await house.read(2, name)

    alerts = await house.payloads(ALERTS, len(names))

    assert [each["sensor_data"]["name"] for each in alerts] == names
    tokens = [each.subject.split(".", 2)[2] for each in await house.stored(ALERTS)]
    assert tokens[:6] == ["living_room", "a_b", "_", "x_", "tab_here__PUB", "温度"]


async def test_flapping_is_one_alert_and_one_notification(service, house):
    await service()
    await house.pour(reading(1005 if n % 2 else 995) for n in range(200))
    await house.payloads(UPSTREAM, 1)
    await house.settle()

    assert await house.alerts() == [(OUT, "office", 1005)]
    assert await house.counts() == [1, 1, 1]


async def test_a_recovery_is_reported_on_its_own_subject(service, house):
    await service()
    for args in ((1500,), (90, "humidity"), (1500, "co2", "hall"), (600,)):
        await house.read(*args)

    assert (await house.alerts(4))[3] == (BACK, "office", 600)
    assert (await house.stored(ALERTS))[3].subject == "alerts.climatecore.co2"


async def test_a_hold_ends_with_no_reading_even_across_a_restart(service, house):
    rules = parse_rules_file("co2: {max: 1000, for: 2}")
    running = await service(rules=rules, bounds=None)
    await house.read(1500, location="brief")
    await house.read(500, location="brief")
    await house.read(1500)
    await until(lambda: running.metric("readings_total") == 3)
    await running.stop()

    await service(rules=rules, bounds=None)

    assert await house.alerts(1) == [(OUT, "office", 1500)]


async def test_only_a_much_worse_reading_is_published_and_told_again(service, house):
    await service()
    await house.read(1100)
    await house.payloads(UPSTREAM, 1)
    for value in (1170, 1250, 2500):
        await house.read(value)

    assert "2500" in (await house.payloads(NOTIFICATIONS, 2))[1]["message"]
    assert [value for *_, value in await house.alerts()] == [1100, 2500]


async def test_units_states_and_severities_reach_the_advice(service, house):
    rules = parse_rules_file(
        "heat: {max: 30, unit: °C, for: 0}\nleak: {state: 'on', severity: critical}"
    )
    await service(rules=rules, bounds=None)
    for value in (80, 95):
        await house.send(SENSORS, reading(value, "heat") | {"unit": "°F"})
    await house.read(True, "leak")

    told = await house.payloads(NOTIFICATIONS, 2)

    assert {(each["message"], each["priority"]) for each in told} == {
        ("leak (office): on", 3),
        ("heat (office): 95 °F, above 86 °F", 1),
    }
    for alert in await house.payloads(ALERTS):
        numbers = [alert["sensor_bounds"][side] for side in ("min", "max")]
        assert not numbers[0] <= alert["sensor_data"]["value"] <= numbers[1]


async def test_sensors_past_the_limit_are_refused_and_counted(service, house):
    running = await service(max_sensors=2)
    await house.read(1, "no rule")
    for place in "abcd":
        await house.read(500, location=place)
    await house.read(1500, location="a")

    assert await house.alerts(1) == [(OUT, "a", 1500)]
    assert running.metric("refused_total", reason="too_many_sensors") == 2


async def test_shares_split_the_sensors_and_inherit_open_alerts(service, house):
    whole = await service(advice=False)
    rooms = [f"room {n}" for n in range(20)]
    await house.pour(reading(1500, location=room) for room in rooms)
    await house.alerts(20)
    await whole.stop()
    await house.js.purge_stream("config_climatecore")

    parts = [
        await service(share=Share(n, 2), advice=False, bounds=None) for n in (1, 2)
    ]
    await house.pour(reading(value, location=r) for value in (1500, 500) for r in rooms)

    cleared = (await house.alerts(40))[20:]
    assert sorted(cleared) == sorted((BACK, room, 500) for room in rooms)
    watched = [part.metric("sensors") for part in parts]
    assert sum(watched) == 20
    assert min(watched) > 0


async def test_a_sensor_subject_limits_what_is_read(service, house):
    await service(names=Names(sensor_subject="sensor.environmental.up.>"))
    for floor in ("down", "up"):
        data = json.dumps(reading(1500, location=floor)).encode()
        await house.send(f"sensor.environmental.{floor}.co2", data)

    assert await house.alerts(1) == [(OUT, "up", 1500)]


async def test_extreme_numbers_and_names_survive_a_restart(service, house, model):
    running = await service(model=model, bounds={"x": {"min": -1e299, "max": 1e-300}})
    values = (1.7e308, -1.7e308, 9e299, -9e299, 2**64, 2**63, 1e-200, True)
    for place, value in enumerate(values):
        await house.read(value, "x", f"\ud800{place}", device_id=place)
        await house.alert(value, location=f"\x00{place}")
    await until(lambda: running.metric("advice_total", words="model"))
    await running.stop()

    await service()
    await house.read(-5e298, "x", "\ud8002", device_id=2)

    await until(lambda: cleared(house, "?2"))


async def cleared(house, place):
    return (BACK, place, -5e298) in await house.alerts()
