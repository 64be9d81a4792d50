"""Run a command line of the user's in their shell."""

import asyncio
import codecs
import shutil
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from whileaway.processes.children import start

CHUNK_BYTES = 2**16

# Left alone, PowerShell writes in the console's code page and turns every failure into exit code 1.
POWERSHELL_SCRIPT = """$OutputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)
trap [Management.Automation.CommandNotFoundException] {{ [Console]::Error.WriteLine($_); exit 127 }}
{command}
if (-not $?) {{ if ($LASTEXITCODE) {{ exit $LASTEXITCODE }} else {{ exit 1 }} }}"""


async def run_command(
    command: str,
    *,
    cwd: str | Path,
    env: Mapping[str, str],
    on_output: Callable[[str], None],
    stdin: bytes = b"",
) -> int:
    argv = await asyncio.to_thread(_shell_argv, command, env)
    child = await start(argv, cwd=cwd, env=env, merge_stderr=True)
    try:
        child.send_all(stdin)
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        while True:
            chunk = await child.stdout.read(CHUNK_BYTES)
            if text := decoder.decode(chunk, final=not chunk):
                on_output(text)
            if not chunk:
                return await child.wait()
            await asyncio.sleep(0)  # a read from a full buffer never yields to the loop
    finally:
        await child.stop()


def user_shell(env: Mapping[str, str]) -> str:
    if sys.platform == "win32":
        return "pwsh" if shutil.which("pwsh", path=env.get("PATH")) else "powershell"
    return shutil.which(env.get("SHELL", ""), path=env.get("PATH")) or "/bin/sh"


def _shell_argv(command: str, env: Mapping[str, str]) -> list[str]:
    if sys.platform == "win32":
        script = POWERSHELL_SCRIPT.format(command=command)
        return [user_shell(env), "-NoProfile", "-NonInteractive", "-Command", script]
    return [user_shell(env), "-c", command]
