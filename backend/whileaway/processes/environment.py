"""The environment that children get. Started from a dock or at login, the app lacks the user's own PATH."""

import asyncio
import os
import sys
from pathlib import Path

from whileaway.processes.children import start
from whileaway.processes.commands import user_shell

SHELL_SECONDS = 10.0

# What ties git to one repository, whatever folder it is called in: most of `git rev-parse --local-env-vars`.
REPOSITORY_VARIABLES = frozenset(
    {
        "GIT_ALTERNATE_OBJECT_DIRECTORIES",
        "GIT_COMMON_DIR",
        "GIT_CONFIG",
        "GIT_CONFIG_PARAMETERS",
        "GIT_DIR",
        "GIT_GRAFT_FILE",
        "GIT_IMPLICIT_WORK_TREE",
        "GIT_INDEX_FILE",
        "GIT_INTERNAL_SUPER_PREFIX",
        "GIT_NAMESPACE",
        "GIT_NO_REPLACE_OBJECTS",
        "GIT_OBJECT_DIRECTORY",
        "GIT_PREFIX",
        "GIT_QUARANTINE_PATH",
        "GIT_REPLACE_REF_BASE",
        "GIT_SHALLOW_FILE",
        "GIT_WORK_TREE",
    }
)

# The fences set PATH apart from whatever rc files print. Through sh, it reads the same in every shell.
OPENING, CLOSING = "<whileaway-path>", "</whileaway-path>"
PRINT_PATH = """/bin/sh -c 'printf "<%s>%s</%s>" whileaway-path "$PATH" whileaway-path'"""

_lookups: dict[tuple[str | None, ...], asyncio.Task[list[str]]] = {}


async def user_environment(refresh: bool = False) -> dict[str, str]:
    env = {name: value for name, value in os.environ.items() if name not in REPOSITORY_VARIABLES}
    from_shell = [] if sys.platform == "win32" else await _cached_shell_path(env, refresh)
    # A relative entry would run programs out of whichever workspace a child starts in.
    folders = filter(os.path.isabs, [*os.get_exec_path(env), *from_shell])
    return env | {"PATH": os.pathsep.join(dict.fromkeys(folders))}


async def _cached_shell_path(env: dict[str, str], refresh: bool) -> list[str]:
    key = tuple(env.get(name) for name in ("SHELL", "HOME", "PATH"))
    lookup = _lookups.get(key)
    if lookup and lookup.done() and not lookup.cancelled() and not refresh:
        return lookup.result()
    if lookup is None or lookup.done() or lookup.get_loop() is not asyncio.get_running_loop():
        lookup = _lookups[key] = asyncio.create_task(_shell_path(env))
    return await asyncio.shield(lookup)


async def _shell_path(env: dict[str, str]) -> list[str]:
    shell = await asyncio.to_thread(user_shell, env)
    modes = [["-i", "-l"], ["-l"]]  # the second still answers when an interactive rc file hangs
    if Path(shell).name == "bash":
        modes.insert(1, ["-i"])  # as a login shell, bash skips .bashrc
    answers = await asyncio.gather(*(_ask([shell, *mode, "-c", PRINT_PATH], env) for mode in modes))
    return [folder for answer in answers for folder in answer]


async def _ask(argv: list[str], env: dict[str, str]) -> list[str]:
    try:
        child = await start(argv, cwd=env.get("HOME", "/"), env=env, merge_stderr=True)
    except OSError:
        return []
    try:
        child.send_all(b"")
        async with asyncio.timeout(SHELL_SECONDS):
            await child.stdout.readuntil(OPENING.encode())
            path = await child.stdout.readuntil(CLOSING.encode())
    except (TimeoutError, asyncio.IncompleteReadError, asyncio.LimitOverrunError):
        return []
    finally:
        await child.stop()
    return os.fsdecode(path).removesuffix(CLOSING).split(os.pathsep)
