import asyncio
from collections import Counter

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
    free_port,
    reading,
    until,
)

ROOMS = 40


async def test_killing_the_leader_under_load_loses_and_repeats_nothing(
    tmp_path, processes, launch
):
    ports = [free_port() for _ in range(3)]
    routes = ", ".join(f"nats://127.0.0.1:{port}" for port in ports)
    servers = {}
    for name, port in zip("abc", ports, strict=True):
        cluster = f"cluster {{name: c, listen: 127.0.0.1:{port}, routes: [{routes}]}}"
        processes.append(servers.setdefault(name, Server(tmp_path, cluster, name)))
    urls = [(await each.ready()).url for each in servers.values()]
    house = await House.connect(urls)
    await until(house.js.account_info)
    await launch(",".join(urls)).ready()
    await launch(",".join(reversed(urls))).says("Standing by")
    await house.config(BOUNDS)

    async def send(number, each):
        headers = {"Nats-Msg-Id": number}
        await until(
            lambda: house.send(
                "sensor.environmental.x", each, headers=headers, timeout=2
            )
        )

    for room in range(ROOMS):
        if room == ROOMS // 2:
            state = await house.js.stream_info("steward_alerts_climatecore_advice")
            assert state.config.num_replicas == 3
            servers[state.cluster.leader].kill()
        await asyncio.gather(*(send(f"{room}.{n}", reading(500)) for n in range(100)))
        await send(f"{room}.in", reading(1500, location=f"room {room}"))
        await send(f"{room}.up", reading(90, "humidity", f"room {room}"))
        await send(f"{room}.down", reading(45, "humidity", f"room {room}"))

    async def all_told():
        cases = await house.stored("steward_alerts_climatecore_advice")
        lines = b"".join(each.data or b"" for each in cases).splitlines()
        told = {line.split(b",{")[0] for line in lines if b'"told":true' in line}
        return sum(b"co2" in key for key in told) == ROOMS

    await until(all_told, 120)
    await house.alerts(3 * ROOMS)
    await house.settle()

    assert Counter(await house.alerts()) == {
        (message, f"room {room}", value): 1
        for room in range(ROOMS)
        for message, value in ((OUT, 1500), (OUT, 90), (BACK, 45))
    }
    told = await house.payloads(NOTIFICATIONS)
    lines = [line for each in told for line in each["message"].splitlines()]
    named = [line for line in lines if line.startswith("co2")]
    unnamed = sum(int(line.split()[1]) for line in lines if line.startswith("and "))
    assert len(named) == len(set(named))
    assert len(named) <= ROOMS <= len(named) + unnamed
    for stream in (MEMORY, UPSTREAM):
        assert len(await house.payloads(stream)) == len(told)
    assert (await house.js.stream_info(ALERTS)).config.num_replicas == 3
    await house.client.close()
