import asyncio
import shutil
import sys

import psutil
import pytest

from whileaway.processes.commands import run_command

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the commands are for a POSIX shell")


@pytest.fixture
def run(tmp_path, env):
    def run(command, stdin=b"", **variables):
        output = []
        running = run_command(
            command, cwd=tmp_path, env=env | variables, on_output=output.append, stdin=stdin
        )
        return asyncio.run(running), "".join(output)

    return run


def test_both_streams_arrive_in_order_with_the_exit_code(run, tmp_path):
    assert run("echo 1; echo 2 >&2; pwd; exit 4") == (4, f"1\n2\n{tmp_path}\n")


def test_text_is_decoded_across_chunks_and_bad_bytes_are_replaced(run):
    assert run("cat", stdin=("€" * 100_000).encode() + b"\xff\xe2\x82") == (0, "€" * 100_000 + "\ufffd\ufffd")


def test_input_that_is_never_read_does_no_harm(run, caplog):
    assert run("echo done", stdin=b"x" * 5_000_000) == (0, "done\n")
    assert caplog.records == []


def test_a_command_that_asks_gets_the_end_of_its_input(run):
    assert run("read answer") == (1, "")


def test_a_closed_pipe_ends_its_writer_quietly(run):
    assert run("yes | head -1") == (0, "y\n")


def test_it_runs_in_the_users_shell_or_else_in_sh(run):
    assert run("echo $0", SHELL=shutil.which("bash")) == (0, shutil.which("bash") + "\n")
    assert run("echo $0", SHELL="/no/such/shell") == (0, "/bin/sh\n")


def test_a_background_job_that_holds_the_pipe_is_ended(run):
    code, pid = run("nohup sleep 600 & echo $!")
    assert code == 0
    assert not psutil.pid_exists(int(pid))


def test_a_script_may_kill_its_own_group(run):
    assert run("kill -9 0") == (-9, "")


def test_cancelling_ends_the_tree_before_it_returns(tmp_path, env):
    async def main():
        output = asyncio.Queue()
        command = "trap '' TERM; sleep 600 & echo $!; wait"
        task = asyncio.create_task(run_command(command, cwd=tmp_path, env=env, on_output=output.put_nowait))
        pid = int(await output.get())
        while task.cancel():
            await asyncio.wait([task], timeout=0.1)
        assert task.cancelled()
        assert not psutil.pid_exists(pid)

    asyncio.run(main())


def test_endless_output_does_not_starve_the_event_loop(tmp_path, env):
    with pytest.raises(TimeoutError):
        asyncio.run(asyncio.wait_for(run_command("yes", cwd=tmp_path, env=env, on_output=len), 0.5))
