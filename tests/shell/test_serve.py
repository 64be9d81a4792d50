import signal
import sys

import pytest


def test_quit_returns_once_the_backend_is_gone(terminal):
    backend = terminal.serve()
    token = terminal.server()["token"]
    terminal.run("quit")
    assert not (terminal.data / "server.json").exists()
    assert token not in "".join(backend.communicate())
    assert backend.returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_signal_shuts_it_down_cleanly(terminal, name):
    backend = terminal.serve()
    backend.send_signal(signal.Signals[name])
    assert "Traceback" not in backend.communicate()[1]
    assert backend.returncode == 0
    assert not (terminal.data / "server.json").exists()


def test_a_second_backend_is_refused_and_the_first_goes_on(cli):
    assert "already" in cli.run("serve", code=1)
    assert cli.json("list") == []


def test_a_data_folder_that_cannot_be_made_is_named(terminal):
    taken = terminal.env["WHILEAWAY_HOME"] = str(terminal.data / "config.toml")
    assert taken in terminal.run("serve", code=1)
    assert taken in terminal.run(code=1)
