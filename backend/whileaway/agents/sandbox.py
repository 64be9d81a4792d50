"""bubblewrap, beneath an agent's own means. It exists only on Linux."""

import asyncio
import shutil
import sys
from pathlib import Path

from whileaway.agents.programs import run

# A user namespace also shuts the way round through /proc/PID/root. Root needs CAP_SETFCAP to make a
# nested one, as Codex does. The run's processes are ended by `processes`, so they keep their real ids.
BASE = ["--unshare-user", "--cap-drop", "ALL", "--cap-add", "CAP_SETFCAP", "--dev-bind", "/", "/"]


async def find_bubblewrap(environment: dict[str, str]) -> str | None:
    """Try it, since some systems install it and then refuse it."""
    if sys.platform != "linux":
        return None
    program = await asyncio.to_thread(shutil.which, "bwrap", path=environment.get("PATH", ""))
    if not program:
        return None
    works, _ = await run([program, *BASE, "--", program, "--version"], environment, seconds=20)
    return program if works else None


def wrap(
    bubblewrap: str, command: list[str], *, frozen: list[Path], hidden: list[Path], shown: list[Path]
) -> list[str]:
    """`command`, unable to change `frozen` or to see anything in `hidden` but `shown`."""
    hidden = [folder.resolve() for folder in hidden]
    argv = [bubblewrap, *BASE]
    for path in frozen:
        argv += ["--ro-bind-try", str(path.resolve()), str(path.resolve())]
    for folder in hidden:
        argv += ["--tmpfs", str(folder)]
    for path in shown:
        place = path.parent.resolve() / path.name
        if any(folder in place.parents for folder in hidden):
            argv += ["--ro-bind-try", str(place), str(place)]
    return [*argv, "--", *command]
