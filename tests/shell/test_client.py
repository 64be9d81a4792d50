import json
import os
import socket
import subprocess
import sys

import pytest


@pytest.fixture
def other_program():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener


def url_of(listener):
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


def assert_never_contacted(listener):
    with pytest.raises(BlockingIOError):
        listener.accept()


@pytest.mark.parametrize("content", [None, "", "{", "[]"])
def test_says_how_to_start_the_backend(terminal, content):
    if content is not None:
        (terminal.data / "server.json").write_text(content)
    assert "whileaway serve" in terminal.run("list", code=1)


@pytest.mark.parametrize("pid_is_reused", [False, True])
def test_a_stale_file_sends_nothing_to_the_program_that_has_the_port(terminal, other_program, pid_is_reused):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        pid = os.getppid() if pid_is_reused else ended.pid
    (terminal.data / "server.json").write_text(
        json.dumps({"url": url_of(other_program), "token": "t", "pid": pid})
    )
    assert "whileaway serve" in terminal.run("list", code=1)
    assert_never_contacted(other_program)


def test_a_proxy_is_never_used(cli, other_program):
    proxies = dict.fromkeys(["http_proxy", "HTTP_PROXY", "all_proxy"], url_of(other_program))
    assert cli.json("list", **proxies) == []
    assert_never_contacted(other_program)


def test_a_listing_loads_nothing_heavy(cli):
    process = cli.start("list", PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.rpartition("|")[2].strip() for line in process.communicate()[1].splitlines()}
    assert "http.client" in loaded
    assert not loaded & {"asyncio", "croniter", "litestar", "sqlalchemy", "tomlkit", "webview"}
