"""Install an agent's adapter into the data folder."""

import asyncio
import shutil
from pathlib import Path

from whileaway.agents.catalogue import Agent
from whileaway.agents.locate import adapter_folder, node_problem
from whileaway.agents.programs import run
from whileaway.model.errors import Invalid, Unavailable

INSTALL_SECONDS = 900


async def install_adapter(agent: Agent, home: Path, environment: dict[str, str]) -> None:
    environment = environment | agent.settings.env
    search_path = environment.get("PATH", "")
    failed = f"The adapter for {agent.name} could not be installed."
    if problem := await node_problem(search_path):
        raise Invalid(f"{failed} {problem}")
    npm = await asyncio.to_thread(shutil.which, "npm", path=search_path)
    if not npm:
        raise Invalid(f"{failed} npm, which comes with Node, is not on your PATH.")
    target = adapter_folder(home, agent)
    staging = target.with_name(f"{target.name}.partial")
    try:
        await asyncio.to_thread(_prepare, staging)
        quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"]
        argv = [npm, "install", "--prefix", str(staging), *quietly, agent.package]
        succeeded, output = await run(argv, environment, INSTALL_SECONDS, cwd=staging)
        if not succeeded:
            raise Unavailable(f"{failed} {output[-1500:]}")
        await asyncio.to_thread(_swap, staging, target)
    except OSError as error:
        raise Unavailable(f"{failed} {error}") from error
    finally:
        await asyncio.to_thread(shutil.rmtree, staging, ignore_errors=True)


def _prepare(staging: Path) -> None:
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir(parents=True)


def _swap(staging: Path, target: Path) -> None:
    """Put the new adapter in place in one step, then remove the ones that it replaces."""
    name = target.name.partition("@")[0]
    if target.exists():
        replaced = target.with_name(f"{name}@replaced")
        shutil.rmtree(replaced, ignore_errors=True)
        target.rename(replaced)
    staging.rename(target)
    for other in target.parent.glob(f"{name}@*"):
        if other != target:
            shutil.rmtree(other, ignore_errors=True)
