"""The app's own state and settings."""

from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy.orm import Session

from whileaway.ledger import glance, history, holds, inbox
from whileaway.model.settings import Settings
from whileaway.model.views import AppStatus, Tally
from whileaway.service.agents import default_agent, known_agent
from whileaway.service.parts import Parts


async def status(parts: Parts) -> AppStatus:
    running, zone, agent = (
        parts.settings.current().running,
        parts.scheduler.present().zone,
        default_agent(parts),
    )

    def read(session: Session) -> AppStatus:
        live, failures = history.live(session), glance.unread_failures(session)
        waiting = [run.id for run in live if run.status == "needs_input"]
        tallies = inbox.tallies(session).values()
        return AppStatus(
            version=_version(),
            data_folder=str(parts.home),
            home_folder=str(Path.home()),
            timezone=zone,
            default_agent=agent,
            running_runs=sum(run.status == "running" for run in live),
            waiting_runs=len(waiting),
            unread_failures=len(failures),
            inbox=Tally(sum(tally.count for tally in tallies), sum(tally.failures for tally in tallies)),
            holds=holds.in_force(session),
            urgent_run_id=next(iter(waiting + failures), None),
            next_run=glance.next_run(session) if running else None,
            keep_awake=parts.keep_awake.state,
            problem=parts.database.problem or parts.settings.problem,
        )

    return await parts.transact(read)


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
