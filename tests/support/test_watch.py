"""The watch notices each kind of fault."""

import logging
import socket

import pytest

from tests.support.watch import OURS, Watch


def as_steward(source, **names):
    """Run code that looks, on the stack, like part of the integration."""
    exec(compile(source, f"/{OURS}example.py", "exec"), names)


async def test_reading_a_file_in_the_loop_is_a_fault_only_for_steward(tmp_path):
    path = tmp_path / "notes"
    with Watch() as watch:
        path.write_text("from the test")
        assert watch.faults == []

        as_steward("path.read_text()", path=path)

    assert "Blocking call to read_text" in watch.faults[0]


def test_exception_from_steward_is_a_fault_whoever_logs_it():
    with Watch() as watch:
        try:
            as_steward("1 / 0")
        except ZeroDivisionError:
            logging.getLogger("homeassistant").exception("Error doing job")

    assert len(watch.faults) == 1
    watch.expect("ZeroDivisionError")
    assert watch.faults == []


def test_host_off_the_list_is_refused(monkeypatch):
    monkeypatch.setattr("tests.support.watch.LOOPBACK", ())

    with Watch() as watch, pytest.raises(OSError, match="stay on loopback"):
        socket.getaddrinfo("127.0.0.1", None)

    assert watch.faults == ["Tried to contact 127.0.0.1"]
