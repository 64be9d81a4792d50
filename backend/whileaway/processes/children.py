"""Start a child whose whole tree ends when it exits, when it is stopped, and when the backend dies."""

import asyncio
import errno
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from whileaway.processes.cancellation import uninterrupted
from whileaway.processes.pipes import Pipes, open_pipes

if sys.platform == "win32":
    from whileaway.processes.windows import Tree, start_tree
else:
    from whileaway.processes.posix import Tree, start_tree

_watching: set[asyncio.Task[int]] = set()  # the event loop holds its tasks only weakly


class Solitary:
    def __init__(self, pipes: Pipes) -> None:
        self.pipes = pipes

    def end(self) -> None:
        with suppress(ProcessLookupError):
            self.pipes.transport.kill()

    async def ended(self) -> int:
        return await self.pipes.exit_code()


class Child:
    def __init__(self, tree: Tree | Solitary) -> None:
        assert tree.pipes.stdin is not None
        assert tree.pipes.stdout is not None
        self.stdin: asyncio.StreamWriter = tree.pipes.stdin
        self.stdout: asyncio.StreamReader = tree.pipes.stdout
        self.stderr: asyncio.StreamReader = tree.pipes.stderr or _empty_stream()
        self._tree = tree
        self._ended = asyncio.create_task(self._watch())
        _watching.add(self._ended)
        self._ended.add_done_callback(_watching.discard)

    async def wait(self) -> int:
        """The exit code, or minus the signal's number, once the tree is gone."""
        return await asyncio.shield(self._ended)

    async def stop(self) -> None:
        """Returns when the tree is gone, even if the caller is cancelled meanwhile."""
        if not self._ended.done():
            self._tree.end()
            await uninterrupted(self._ended)

    def send_all(self, data: bytes) -> None:
        """Queue the child's whole input. It need not read it."""
        if data:
            self.stdin.write(data)
        self.stdin.close()

    async def _watch(self) -> int:
        code = await self._tree.ended()
        await self._tree.pipes.drain()
        return code


async def start(
    argv: Sequence[str | Path],
    *,
    cwd: str | Path,
    env: Mapping[str, str],
    merge_stderr: bool = False,
    solitary: bool = False,
) -> Child:
    """The program is looked up on the PATH of `env`. Raises OSError if it cannot be started.

    A `solitary` program starts no other and soon ends by itself, so it needs no guardian.
    """
    arguments = [str(argument) for argument in argv]
    _check(arguments, env)

    async def launch() -> Child:
        if solitary and sys.platform != "win32":  # there a job costs nothing
            return Child(
                Solitary(await open_pipes(arguments, cwd, env, merge_stderr, start_new_session=True))
            )
        return Child(await start_tree(arguments, cwd, env, merge_stderr))

    launching = asyncio.create_task(launch())
    try:
        return await uninterrupted(launching)
    except asyncio.CancelledError:
        if not launching.cancelled() and launching.exception() is None:
            await launching.result().stop()
        raise


def _check(arguments: list[str], env: Mapping[str, str]) -> None:
    if not arguments or not arguments[0]:
        raise OSError(errno.ENOENT, "The command names no program")
    if any("\0" in text for text in (*arguments, *env, *env.values())):
        raise OSError(errno.EINVAL, "The command or its environment holds a null character")
    for name in env:
        if not name or "=" in name[1:]:
            raise OSError(errno.EINVAL, "Not a name for an environment variable", name)


def _empty_stream() -> asyncio.StreamReader:
    stream = asyncio.StreamReader()
    stream.feed_eof()
    return stream
