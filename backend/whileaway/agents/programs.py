"""Run a helper program to its end."""

import asyncio
from pathlib import Path

from whileaway.processes.children import start


async def run(
    argv: list[str], env: dict[str, str], seconds: float, cwd: Path = Path("/")
) -> tuple[bool, str]:
    """Whether it succeeded, and what it printed or why it did not finish."""
    try:
        child = await start(argv, cwd=cwd, env=env, merge_stderr=True)
    except OSError as error:
        return False, str(error)
    try:
        async with asyncio.timeout(seconds):
            child.stdin.close()
            output = await child.stdout.read()
            return await child.wait() == 0, output.decode(errors="replace").strip()
    except TimeoutError:
        return False, f"{Path(argv[0]).name} did not finish within {seconds:g} seconds."
    finally:
        await child.stop()
