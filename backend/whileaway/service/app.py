"""The app's own state and settings."""

from functools import cache
from pathlib import Path
from typing import Any

from whileaway.ledger import glance, history, holds, inbox
from whileaway.model.settings import Settings
from whileaway.model.views import AppStatus, Tally
from whileaway.service.agents import default_agent, known_agent
from whileaway.service.parts import Parts


async def status(parts: Parts) -> AppStatus:
    live = await parts.transact(history.live)
    statuses = [run.status for run in live]
    failures = await parts.transact(glance.unread_failures)
    tallies = (await parts.transact(inbox.tallies)).values()
    urgent = [run.id for run in live if run.status == "needs_input"] + failures
    return AppStatus(
        version=_version(),
        data_folder=str(parts.home),
        home_folder=str(Path.home()),
        timezone=parts.scheduler.present().zone,
        default_agent=default_agent(parts),
        running_runs=statuses.count("running"),
        waiting_runs=statuses.count("needs_input"),
        unread_failures=len(failures),
        inbox=Tally(sum(tally.count for tally in tallies), sum(tally.failures for tally in tallies)),
        holds=await parts.transact(holds.in_force),
        urgent_run_id=urgent[0] if urgent else None,
        next_run=await parts.transact(glance.next_run) if parts.settings.current().running else None,
        keep_awake=parts.keep_awake.state,
        problem=parts.database.problem or parts.settings.problem,
    )


async def change_settings(parts: Parts, changes: dict[str, Any]) -> Settings:
    if isinstance(agent := changes.get("default_agent"), str) and agent:
        await known_agent(parts, agent)
    if "running" in changes:
        await parts.scheduler.tick(force_catch_up=True)  # what came due until now follows the old setting
    return await parts.settings.change(changes)


@cache
def _version() -> str:
    from importlib.metadata import version

    return version("whileaway")
