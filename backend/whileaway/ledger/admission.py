"""Turns a firing into rows, one for each folder: a queued run, or the reason why there is none."""

from bisect import bisect_left
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from whileaway.ledger import endings, requests, skips
from whileaway.ledger.present import Present
from whileaway.model.definition import Definition
from whileaway.model.durations import seconds_in
from whileaway.model.ids import new_id
from whileaway.model.runs import LIVE, Reason
from whileaway.model.schedule import in_utc
from whileaway.store.tables import AutomationRow, HoldRow, RunRow


def admit_manual(
    session: Session, automation: AutomationRow, folders: list[str], now: datetime
) -> list[RunRow]:
    firing = f"manual {new_id()}"
    runs = [
        RunRow(
            automation=automation,
            folder=folder,
            firing=firing,
            cause="manual",
            by_user=True,
            status="queued",
            created_at=now,
        )
        for folder in folders
    ]
    session.add_all(runs)
    session.flush()
    return runs


def admit_due(session: Session, automation: AutomationRow, due: list[float], present: Present) -> None:
    if not due:
        return
    for folder in automation.definition.run_folders:
        fresh = _without_rows(session, automation, folder, due)
        missed = fresh[: bisect_left(fresh, present.awake_since.timestamp())]
        to_run = fresh[len(missed) :]
        if missed and _catches_up(automation.definition, missed[-1], present.now):
            to_run.insert(0, missed.pop())
        if missed:
            run = _scheduled(automation, folder, missed[-1], present)
            run.first_due_at, run.count = in_utc(missed[0]), len(missed)
            skips.record(session, run, "missed", skips.MISSED, present.now)
        for moment in to_run:
            obstacle = _obstacle(session, automation, folder, present.now)
            run = _scheduled(automation, folder, moment, present)
            if obstacle:
                skips.record(session, run, *obstacle, present.now)
            else:
                run.catch_up = moment < present.awake_since.timestamp()
                session.add(run)


def _scheduled(automation: AutomationRow, folder: str, moment: float, present: Present) -> RunRow:
    due_at = in_utc(moment)
    return RunRow(
        automation_id=automation.id,
        folder=folder,
        firing=due_at.isoformat(),
        cause="schedule",
        status="queued",
        count=1,
        first_due_at=due_at,
        due_at=due_at,
        created_at=present.now,
    )


def _without_rows(session: Session, automation: AutomationRow, folder: str, due: list[float]) -> list[float]:
    """After the clock went back, due times come round that already have their row."""
    spans = select(RunRow.first_due_at, RunRow.due_at).where(
        RunRow.automation_id == automation.id, RunRow.folder == folder, RunRow.due_at >= in_utc(due[0])
    )
    for first, last in session.execute(spans):
        if first and last:
            start, end = first.timestamp(), last.timestamp()
            due = [moment for moment in due if not start <= moment <= end]
    return due


def _catches_up(definition: Definition, moment: float, now: datetime) -> bool:
    limit = seconds_in(definition.catch_up_within)
    return definition.catch_up and (limit is None or now.timestamp() - moment <= limit)


def _obstacle(
    session: Session, automation: AutomationRow, folder: str, now: datetime
) -> tuple[Reason, str] | None:
    live = session.scalars(select(RunRow).where(RunRow.status.in_(LIVE))).all()
    own = [run for run in live if (run.automation_id, run.folder) == (automation.id, folder)]
    for run in own:
        if requests.has_waited(run, requests.PATIENCE, now):
            endings.settle(session, run.id, endings.UNANSWERED, now)
    own = [run for run in own if run.status in LIVE]
    if any(run.started_at is None for run in own):
        hold = session.get(HoldRow, automation.definition.agent_in_use)
        if hold and not hold.released:
            return hold.reason, f"{hold.message} One run waits to start when that is over."
    elif not own or automation.definition.overlap == "queue":
        return None
    return "overlap", skips.OVERLAP
