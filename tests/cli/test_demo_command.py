import os
from pathlib import Path
import re
import signal
import socket
import subprocess
import sys

from click.testing import CliRunner
import psutil
import pytest

from custom_components.steward.cli.main import main

COMPONENTS = Path(__file__).parents[2] / "custom_components"
ENVIRONMENT = os.environ | {"PYTHONPATH": str(COMPONENTS)}


@pytest.fixture
def run():
    """Run the command in this process, keeping pytest's signal handlers."""
    handlers = {
        n: signal.getsignal(n) for n in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    }
    yield lambda *arguments: CliRunner().invoke(main, ["demo", *map(str, arguments)])
    for number, handler in handlers.items():
        signal.signal(number, handler)


def test_without_home_assistant_it_names_the_extra():
    code = (
        "import sys; sys.modules.update(homeassistant=None, aiohttp=None);"
        "from steward.cli.main import main; main(['demo'])"
    )

    done = subprocess.run(
        [sys.executable, "-c", code], env=ENVIRONMENT, capture_output=True, text=True
    )

    assert done.returncode == 1
    assert "steward[demo]" in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_a_taken_port_is_refused(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("--port", port)

    assert result.exit_code == 1
    assert f"Cannot listen on port {port}" in result.output


def test_a_real_configuration_folder_is_left_alone(run, tmp_path):
    (tmp_path / "configuration.yaml").write_text("default_config:")

    result = run("--config", tmp_path, "--port", 0)

    assert result.exit_code == 1
    assert "did not make" in result.output
    assert [path.read_text() for path in tmp_path.iterdir()] == ["default_config:"]


@pytest.mark.parametrize(
    "arguments",
    [
        ("--model", "small"),
        ("--model-url", "http://127.0.0.1:1"),
        ("--model", "small", "--model-url", "localhost:11434"),
        ("--model", "small", "--model-url", "http://localhost:port"),
    ],
)
def test_half_a_model_is_a_usage_error(run, arguments):
    result = run(*arguments)

    assert result.exit_code == 2
    assert "--model-url" in result.output


def test_it_plays_stays_up_on_loopback_and_stops_on_sigterm(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "steward.cli", "demo", "--port", "0"],
        env=ENVIRONMENT | {"TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as demo:
        try:
            output = ""
            while "Ctrl-C" not in output and (line := demo.stdout.readline()):
                output += line
            assert "Ctrl-C" in output
            (server,) = psutil.Process(demo.pid).children()
            sockets = server.net_connections()
        finally:
            demo.terminate()

    assert demo.returncode == 0
    assert not server.is_running()
    assert list(tmp_path.iterdir()) == []
    assert {s.laddr.ip for s in sockets} == {"127.0.0.1"}
    port = int(re.search(r"running at http://127\.0\.0\.1:(\d+)", output)[1])
    assert port in {s.laddr.port for s in sockets}
    assert "No model is attached" in output
    assert "(fan.ventilation is on)" in output
    assert "did not go as it should" not in output
