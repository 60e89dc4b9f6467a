"""Real nats-servers and `steward watch` processes on loopback, and a client of both."""

import asyncio
from contextlib import suppress
import inspect
import json
import os
from pathlib import Path
import socket
import subprocess
import sys
from time import monotonic

import nats
import nats.errors
from nats.js.errors import NotFoundError

from custom_components.steward.jetstream.server import find_server

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "steward.cli")
ALERTS, NOTIFICATIONS = "alerts_climatecore", "notifications"
MEMORY, UPSTREAM = "memory_climatecore", "synapsteward_cerebellum"
BOUNDS = {"co2": {"min": 400, "max": 1000}, "humidity": {"min": 30, "max": 60}}
OUT, BACK = "Sensor data out of bounds", "Sensor data back to normal"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def environment(**extra):
    """Leave out whatever could point the command at someone's own server or model."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("NATS", "LLM_"))}
    return kept | {"PYTHONPATH": str(ROOT / "custom_components")} | extra


async def until(condition, seconds=60):
    """Wait for a plain or async condition to give something true, and return that."""
    deadline = monotonic() + seconds
    while True:
        with suppress(nats.errors.Error, OSError):
            found = condition()
            if found := await found if inspect.isawaitable(found) else found:
                return found
        if monotonic() > deadline:
            raise AssertionError(f"Not true after {seconds} s: {condition}")
        await asyncio.sleep(0.02)


class Process:
    """A program whose output goes to a file."""

    def __init__(self, command, log_path, env=None):
        self.command, self.log_path, self.env = list(map(str, command)), log_path, env
        self.start()

    def start(self):
        with self.log_path.open("ab") as log:
            self._log_start = log.tell()
            self.process = subprocess.Popen(
                self.command,
                stdout=log,
                stderr=log,
                env=self.env,
                cwd=self.log_path.parent,
            )

    @property
    def log(self):
        """What it has written since it last started."""
        return self.log_path.read_bytes()[self._log_start :].decode(errors="replace")

    async def says(self, *texts):
        await until(
            lambda: all(t in self.log for t in texts) or self.process.poll() is not None
        )
        assert all(text in self.log for text in texts), self.log
        return self

    def signal(self, number):
        self.process.send_signal(number)

    def kill(self):
        self.process.kill()
        self.process.wait()

    async def stop(self):
        """Send SIGTERM and give the exit status."""
        self.process.terminate()
        return await self.ended()

    async def ended(self):
        return await asyncio.to_thread(self.process.wait, 60)


class Server(Process):
    """A nats-server with JetStream; STEWARD_TEST_NATS_SERVER names another build."""

    def __init__(self, folder, config="", name="nats"):
        self.name, self.port = name, free_port()
        self.url = f"nats://127.0.0.1:{self.port}"
        path = folder / f"{name}.conf"
        path.write_text(
            f"server_name: {name}\nlisten: 127.0.0.1:{self.port}\n"
            f'jetstream {{store_dir: "{folder / name}"}}\n{config}'
        )
        program = os.environ.get("STEWARD_TEST_NATS_SERVER") or find_server()
        assert program, "These tests need nats-server: run scripts/setup."
        super().__init__([program, "-c", path], folder / f"{name}.log")

    async def ready(self):
        return await self.says("Server is ready")


class Watcher(Process):
    """`steward watch`, with no quiet hours unless the flags give some."""

    def __init__(self, log_path, url, *flags, command=COMMAND, env=None):
        server = ("--nats-server", url) if url else ()
        line = (*command, "watch", *server, "--quiet-hours", "none", *flags)
        super().__init__(line, log_path, env or environment())

    async def ready(self, *stages):
        stages = stages or ("alerts", "advice")
        return await self.says(*(f"The {each} stage is watching" for each in stages))


def reading(value, name="co2", location="office", device_id="d1"):
    return {"name": name, "device_id": device_id, "location": location, "value": value}


class House:
    """The producers and consumers on the other side of the contract."""

    def __init__(self, client):
        self.client, self.js = client, client.jetstream(timeout=10)
        self._markers = 0

    @classmethod
    async def connect(cls, urls, **options):
        async def ignore(_error):
            pass

        options |= {"reconnect_time_wait": 0.05, "max_reconnect_attempts": 2000}
        return cls(await nats.connect(urls, error_cb=ignore, **options))

    async def send(self, subject, payload, **options):
        data = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        return await self.js.publish(subject, data, **options)

    async def config(self, bounds):
        await self.send("config.climatecore", bounds)

    async def read(self, *args, **fields):
        await self.send("sensor.environmental.x", reading(*args, **fields))

    async def pour(self, readings):
        """Publish many readings, waiting only now and then."""
        for count, each in enumerate(readings, 1):
            if count % 2000:
                data = json.dumps(each).encode()
                await self.client.publish("sensor.environmental.x", data)
            else:
                await self.send("sensor.environmental.x", each)
        await self.read(0, "end")

    async def alert(self, value, message=OUT, timestamp="2025-03-01T10:00:00", **who):
        """Publish an alert as another producer would."""
        data = reading(value, **who) | {"timestamp": timestamp}
        bounds = {"sensor": data["name"], "min": 400, "max": 1000}
        payload = {"message": message, "sensor_data": data, "sensor_bounds": bounds}
        await self.send(f"alerts.climatecore.{data['name']}", payload)

    async def stored(self, stream):
        """List a stream's messages, markers included."""
        state, found = (await self.js.stream_info(stream)).state, []
        for seq in range(max(state.first_seq, 1), state.last_seq + 1):
            with suppress(NotFoundError):
                found.append(await self.js.get_msg(stream, seq))
        return found

    async def payloads(self, stream, at_least=0):
        """List a stream's JSON, without markers, once there is enough of it."""

        async def enough():
            found = [m.data for m in await self.stored(stream)]
            found = [json.loads(data) for data in found if b"marker" not in data]
            return len(found) >= at_least and [found]

        return (await until(enough))[0]

    async def alerts(self, at_least=0):
        """List the alerts as (message, location, value)."""
        return [
            (a["message"], a["sensor_data"]["location"], a["sensor_data"]["value"])
            for a in await self.payloads(ALERTS, at_least)
        ]

    async def settle(self, stream=UPSTREAM):
        """Send a marker through the service: what came before has then come out."""
        self._markers += 1
        place = f"marker{self._markers}."
        await self.config({"marker": {"max": 1}})
        await self.read(2, "marker", place)

        async def arrived():
            last = (await self.js.stream_info(stream)).state.last_seq
            return place.encode() in (await self.js.get_msg(stream, last)).data

        await until(arrived)

    async def counts(self):
        """Count the notifications, memories and upstream records."""
        return [len(await self.payloads(s)) for s in (NOTIFICATIONS, MEMORY, UPSTREAM)]


class Tap:
    """A relay to a server that can hold a client's bytes from some point on."""

    def __init__(self, server):
        self.port, self.held, self.released = server.port, asyncio.Event(), None
        self._marker, self._tasks = None, set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"nats://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def hold_at(self, subject):
        self._marker, self.released = f"HPUB {subject}".encode(), asyncio.Event()

    async def _relay(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        back, onward = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            await asyncio.gather(
                self._pump(reader, onward, True), self._pump(back, writer, False)
            )
        finally:
            onward.close()
            writer.close()

    async def _pump(self, reader, writer, outward):
        with suppress(OSError):
            while data := await reader.read(2**16):
                if outward and self._marker and self._marker in data:
                    at, self._marker = data.index(self._marker), None
                    writer.write(data[:at])
                    data = data[at:]
                    self.held.set()
                    await self.released.wait()
                writer.write(data)
            if outward:
                writer.close()
