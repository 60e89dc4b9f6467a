"""`steward watch` and `steward review`, as people type them."""

import asyncio
import json
import re
import shlex

import aiohttp
from click.testing import CliRunner
import psutil
import pytest

from custom_components.steward.cli.main import main
from custom_components.steward.core.alerts.rules_file import parse_rules_file
from tests.support.nats import (
    BOUNDS,
    ROOT,
    UPSTREAM,
    House,
    environment,
    free_port,
    reading,
    until,
)

PAGE = (ROOT / "docs/nats.md").read_text()


async def run(*arguments):
    return await asyncio.to_thread(CliRunner().invoke, main, arguments)


async def test_the_originals_flags_rename_everything(launch, server, house):
    await house.js.add_stream(name="S", subjects=["home.>"])
    flags = (
        "--nats-sensor-stream S --nats-config-subject c.x --nats-alerts-stream A "
        "--nats-alerts-subject-prefix a.x --nats-memory-subject m.x "
        "--nats-memory-stream M --nats-actions-subject n.x "
        "--nats-upstream-subject-prefix u.x"
    )
    await launch(None, *flags.split(), env=environment(NATS=server.url)).ready()
    await house.send("c.x", BOUNDS)
    await house.send("home.co2", reading(1500))
    await house.payloads(UPSTREAM, 1)

    streams = ("A", "M", "notifications", UPSTREAM)
    subjects = [each.subject for s in streams for each in await house.stored(s)]
    assert subjects == ["a.x.co2", "m.x", "n.x", "u.x.priority1"]


async def test_the_manuals_first_steps_with_a_private_server(launch, tmp_path):
    (tmp_path / "rules.yaml").write_text(re.search(r"(?s)```yaml\n(.*?)```", PAGE)[1])
    flags = shlex.split(re.search(r"(?m)^steward watch (--serve.*)", PAGE)[1])
    subject, data = shlex.split(re.search(r"(?m)^nats pub (.*)", PAGE)[1])
    url, port = f"nats://127.0.0.1:{free_port()}", free_port()
    home = environment(XDG_STATE_HOME=str(tmp_path))
    watcher = await launch(url, *flags, "--metrics", port, env=home).ready()
    house = await House.connect(url)
    await house.send(subject, data.encode())
    await watcher.says(re.search(r"(?m)^Advice: .*", PAGE)[0])
    await house.payloads(UPSTREAM, 1)

    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
        assert (await http.get("/health")).status == 200
        metrics = await (await http.get("/metrics")).text()
    assert "steward_readings_total 1.0" in metrics
    for name in re.findall(r"`(steward_\w+_total)`", PAGE):
        assert f"# TYPE {name} " in metrics
    own = psutil.Process(watcher.process.pid)
    sockets = [s for each in (own, *own.children()) for s in each.net_connections()]
    assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}

    watcher.kill()
    watcher.start()
    await watcher.ready()
    await house.settle()
    assert await house.counts() == [1, 1, 1]
    await house.client.close()
    [private] = psutil.Process(watcher.process.pid).children()
    assert await watcher.stop() == 0
    assert not private.is_running()


async def test_health_fails_while_the_server_is_away(service, server):
    running = await service()

    server.kill()

    await until(lambda: running.service.metrics.unwell() == ["alerts", "advice"])


async def test_serve_names_a_port_that_is_taken(launch, server, tmp_path):
    watcher = launch(server.url, "--serve", "--data-dir", tmp_path / "data")

    assert await watcher.ended() == 1
    assert "address already in use" in watcher.log


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--share 3/2", "such as 2/3"),
        ("--metrics 99999", "give a port"),
        ("--nats-actions-subject a.>", "a subject without"),
        ("--nats-alerts-stream a.b", "a name without"),
        ("--nats-user me", "go together"),
        ("--serve --nats-token hush", "no login"),
        ("--nats-server http://me:hush@127.0.0.1:1", "must look like"),
    ],
)
async def test_a_wrong_flag_is_named(flags, message):
    nowhere = f"nats://127.0.0.1:{free_port()}"

    result = await run("watch", "--nats-server", nowhere, *flags.split())

    assert result.exit_code == 2
    assert message in result.output
    assert "hush" not in result.output


def test_the_manuals_systemd_unit_has_valid_flags():
    _, name, *flags = shlex.split(re.search(r"(?m)^ExecStart=(.*)", PAGE)[1])
    known = {flag for option in main.commands[name].params for flag in option.opts}

    assert {each for each in flags if each.startswith("--")} <= known


async def test_review_proposes_and_applies_a_bound_once(service, server, house):
    rules = "co2: {min: 400, max: 1000, for: 0, critical: {max: 5000}}"
    await service(rules=parse_rules_file(rules), bounds=None)
    for value in (1120, 500, 1130, 500, 1110, 500, 1125):
        await house.read(value)
    await house.payloads(UPSTREAM, 1)
    for _ in range(3):
        old = {"action": "Dry the cellar", "priority": 1, "reason": ""}
        await house.send("upstream.climatecore.priority1", old)
    await house.send("upstream.climatecore.priority1", b"?")
    review = ("review", "--nats-server", server.url)

    looked = (await run(*review)).output
    assert "raise the upper bound to 1150" in looked
    assert '"Dry the cellar" was advised 3 times' in looked
    assert "could not be read: 1" in looked
    assert await house.payloads("config_climatecore") == []

    applied = json.loads((await run(*review, "--apply", "--json")).output)
    again = (await run(*review, "--apply")).output

    wider = {"co2": {"min": 400, "max": 1150, "for": 0, "critical": {"max": 5000}}}
    assert await house.payloads("config_climatecore") == [applied["config"]] == [wider]
    assert "The bounds allow that already" in again
    for value in (1140, 1160):
        await house.read(value, location="hall")
    assert (await house.alerts(8))[7][1:] == ("hall", 1160)


async def test_review_counts_the_alerts_that_were_held_back(service, server, house):
    await service()
    await house.read(1120)
    await house.payloads(UPSTREAM, 1)
    for value in (500, 1130, 500, 1110):
        await house.read(value)
    await house.settle()

    looked = await run("review", "--nats-server", server.url, "--json")

    [proposal] = json.loads(looked.output)["proposals"]
    assert (proposal["count"], proposal["bound"]) == (3, 1150)


async def test_the_log_says_once_why_a_sensor_can_raise_no_alert(spawn, house):
    watcher = await spawn()
    for place in ("hall", "attic"):
        await house.read(99, "radon", place)
        await house.read("1500 ppm", location=place)
    await house.settle()

    assert watcher.log.count("No rule matches a sensor named 'radon'") == 1
    assert watcher.log.count("'co2' sent a value that is no number") == 1


async def test_review_says_what_is_missing(server):
    review = ("review", "--nats-server", server.url)
    assert "Run `steward watch` first" in (await run(*review)).output

    server.kill()

    assert (await run(*review)).output.startswith("Error: Cannot reach NATS at")
