"""bubblewrap, beneath an agent's own means. It exists only on Linux."""

import asyncio
import os
import shutil
import sys
from pathlib import Path

from whileaway.agents.programs import run


def _base(bubblewrap: str) -> list[str]:
    # A user namespace also shuts the way round through /proc/PID/root. There is none for process ids,
    # since `processes` ends the tree.
    argv = [bubblewrap, "--unshare-user", "--dev-bind", "/", "/", "--cap-drop", "ALL"]
    if sys.platform == "linux" and os.getuid() == 0:
        argv += ["--cap-add", "CAP_SETFCAP"]  # without it root cannot nest a sandbox, as Codex does
    return argv


async def find_bubblewrap(environment: dict[str, str]) -> str | None:
    """Try it, since some systems install it and then refuse it."""
    if sys.platform != "linux":
        return None
    program = await asyncio.to_thread(shutil.which, "bwrap", path=environment.get("PATH", ""))
    if not program:
        return None
    works, _ = await run([*_base(program), "--", program, "--version"], environment, seconds=20)
    return program if works else None


def wrap(
    bubblewrap: str, command: list[str], *, frozen: list[Path], hidden: list[Path], shown: list[Path]
) -> list[str]:
    """`command`, unable to change `frozen` or to see anything in `hidden` but `shown`."""
    hidden = [folder.resolve() for folder in hidden]
    argv = _base(bubblewrap)
    for path in frozen:
        argv += ["--ro-bind-try", str(path.resolve()), str(path.resolve())]
    for folder in hidden:
        argv += ["--tmpfs", str(folder)]
    for path in shown:
        place = path.parent.resolve() / path.name
        if any(folder in place.parents for folder in hidden):
            argv += ["--ro-bind-try", str(place), str(place)]
    return [*argv, "--", *command]
