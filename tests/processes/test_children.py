import asyncio
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.support.waiting import until
from whileaway.processes.children import start

posix = pytest.mark.skipif(sys.platform == "win32", reason="uses signals and sessions")

# Starts a plain child and a daemon that is orphaned in a session of its own, both deaf to SIGTERM.
# It prints their ids, its own and its parent's, and then waits for its input to end.
STUBBORN = """
import os, signal, subprocess, sys
signal.signal(signal.SIGTERM, signal.SIG_IGN)
sleeper = [sys.executable, "-S", "-c", "import time; time.sleep(120)"]
launch = f"import subprocess as s; print(s.Popen({sleeper}, start_new_session=True, stdout=s.DEVNULL).pid)"
daemon = int(subprocess.check_output([sys.executable, "-S", "-c", launch]))
plain = subprocess.Popen(sleeper, env={} if os.name == "posix" else None)
print(plain.pid, daemon, os.getpid(), os.getppid(), flush=True)
sys.stdin.read()
sys.exit(3)
"""
BACKEND = """
import asyncio, os, signal, sys
from whileaway.processes import children, posix
posix.HAS_SUBREAPER = sys.argv[2] == "True"
signal.signal(signal.SIGINT, signal.default_int_handler)
async def main():
    child = await children.start([sys.executable, "-c", sys.argv[1]], cwd=".", env=os.environ)
    print((await child.stdout.readline()).decode(), flush=True)
    await child.wait()
asyncio.run(main())
"""


@pytest.fixture(
    params=[True, False] if sys.platform == "linux" else [False], ids=lambda on: f"subreaper={on}"
)
def subreaper(request, monkeypatch):
    """Linux also tries the sweep that macOS depends on."""
    if sys.platform != "win32":
        monkeypatch.setattr("whileaway.processes.posix.HAS_SUBREAPER", request.param)
    return request.param


def alive(pids):
    def runs(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return list(filter(runs, pids))


def python(script, env):
    return start([sys.executable, "-c", script], cwd=".", env=env)


async def stubborn_tree(env):
    child = await python(STUBBORN, env)
    *members, parent = map(int, (await child.stdout.readline()).split())
    assert len(alive(members)) == 3
    return child, members, parent


def test_the_three_streams_and_the_exit_code_pass_through(env):
    async def main():
        child = await python(
            "import sys; print(input()[::-1], end=''); sys.stderr.write('oh'); sys.exit(7)", env
        )
        child.stdin.write(b"abc\n")
        return await child.wait(), await child.stdout.read(), await child.stderr.read()

    assert asyncio.run(main()) == (7, b"cba", b"oh")


def test_a_line_of_64_megabytes_passes(env):
    async def main():
        child = await python("import sys; sys.stdout.buffer.write(b'x' * 2**26 + b'\\n')", env)
        return len(await child.stdout.readline()), await child.wait()

    assert asyncio.run(main()) == (2**26 + 1, 0)


@pytest.mark.parametrize(
    ("argv", "cwd"),
    [
        (["no-such-program"], "."),
        ([sys.executable], "no-such-folder"),
        ([], "."),
        (["git", "\0"], "."),
        (["/"], "."),
    ],
)
def test_what_cannot_start_raises_os_error(argv, cwd, env):
    with pytest.raises(OSError, match=r"\w"):
        asyncio.run(start(argv, cwd=cwd, env=env))


@posix
def test_the_program_comes_from_the_given_path_and_gets_only_the_given_environment(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/env").symlink_to("/usr/bin/env")

    async def main():
        with pytest.raises(FileNotFoundError):
            await start(["env"], cwd=".", env={"PATH": str(tmp_path)})
        child = await start(["env"], cwd=".", env={"PATH": f"{tmp_path}/mine", "WORD": "café"})
        await child.wait()
        return (await child.stdout.read()).decode().splitlines()

    path, word, marker = asyncio.run(main())
    assert (path, word) == (f"PATH={tmp_path}/mine", "WORD=café")
    assert marker.startswith("WHILEAWAY_TREE_")


@pytest.mark.usefixtures("subreaper")
def test_the_tree_ends_when_the_child_exits(env):
    async def main():
        child, members, _ = await stubborn_tree(env)
        child.stdin.close()
        assert await child.wait() == 3
        assert alive(members) == []

    asyncio.run(main())


@pytest.mark.usefixtures("subreaper")
def test_stop_ends_the_tree_and_no_other_and_can_be_repeated(env):
    async def main():
        bystander = await python("input()", env)
        child, members, _ = await stubborn_tree(env)
        await asyncio.gather(child.stop(), child.stop())
        assert alive(members) == []
        await child.stop()
        assert await child.wait() != 0
        bystander.send_all(b"\n")
        assert await bystander.wait() == 0

    asyncio.run(main())


@posix
def test_stop_lets_the_child_tidy_up_first(env):
    async def main():
        child = await start(
            ["sh", "-c", "trap 'exit 5' TERM; echo; while :; do sleep 1; done"], cwd=".", env=env
        )
        await child.stdout.readline()
        await child.stop()
        return await child.wait()

    assert asyncio.run(main()) == 5


@posix
def test_the_tree_ends_even_if_its_guardian_is_killed(env):
    async def main():
        child, members, guardian = await stubborn_tree(env)
        os.kill(guardian, signal.SIGKILL)
        assert await child.wait() != 0
        assert alive(members) == []

    asyncio.run(main())


@posix
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT"])
def test_the_tree_ends_with_the_backend(ending, subreaper, env):
    argv = [sys.executable, "-c", BACKEND, STUBBORN, str(subreaper)]
    with subprocess.Popen(argv, env=env, stdout=subprocess.PIPE, start_new_session=True) as backend:
        pids = [int(pid) for pid in backend.stdout.readline().split()]
        assert len(alive(pids)) == 4
        os.killpg(backend.pid, getattr(signal, ending))  # to the whole group, as a terminal does
    until(lambda: not alive(pids), timeout=20)


@posix
def test_a_tree_within_a_tree_ends_with_it(subreaper, env):
    async def main():
        script = BACKEND.replace("env=os.environ", "env={}")
        marked = STUBBORN.replace("env={}", "env=None")  # a sweep cannot find a stray with no environment
        host = await start([sys.executable, "-c", script, marked, str(subreaper)], cwd=".", env=env)
        pids = [int(pid) for pid in (await host.stdout.readline()).split()]
        assert len(alive(pids)) == 4
        os.kill(pids[-1], signal.SIGSTOP)  # the inner guardian cannot be the one that does it
        psutil.Process(pids[-1]).parent().kill()
        os.kill(pids[-1], signal.SIGKILL)
        await host.wait()
        assert alive(pids) == []

    asyncio.run(main())


@posix
def test_a_cancelled_start_leaves_no_process_or_descriptor(env):
    me = psutil.Process()

    async def main():
        await (await python("", env)).wait()
        before = me.num_fds(), me.children()
        for turns in range(1, 8):
            starting = asyncio.create_task(python("input()", env))
            for _ in range(turns):
                await asyncio.sleep(0)
            if not starting.cancel():
                await starting.result().stop()
            await asyncio.wait([starting])
            assert me.children() == before[1]
        assert me.num_fds() <= before[0]

    asyncio.run(main())
