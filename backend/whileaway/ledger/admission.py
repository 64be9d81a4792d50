"""Turns a firing into rows, one for each folder: a queued run, or the reason why there is none."""

from bisect import bisect_left, bisect_right
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from whileaway.ledger import endings, requests, skips
from whileaway.ledger.present import Present
from whileaway.model.definition import LONGEST_DELAY, Definition
from whileaway.model.durations import seconds_in
from whileaway.model.ids import new_id
from whileaway.model.runs import LIVE, Reason
from whileaway.model.schedule import in_utc
from whileaway.store.tables import AutomationRow, HoldRow, RunRow

# As in cron: a clock that goes back by more than this was wrong, rather than nudged.
CORRECTION = timedelta(hours=3)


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
        fresh = _without_rows(session, automation, folder, due, present.now)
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
        firing=_firing(automation, moment),
        cause="schedule",
        status="queued",
        count=1,
        first_due_at=due_at,
        due_at=due_at,
        created_at=present.now,
    )


def _firing(automation: AutomationRow, moment: float) -> str:
    """Without the delay, so that changing that cannot run one due time twice."""
    return in_utc(moment - automation.definition.delay_seconds).isoformat()


def _without_rows(
    session: Session, automation: AutomationRow, folder: str, due: list[float], now: datetime
) -> list[float]:
    """After the clock went back, due times come round that already have their row."""
    recent = select(RunRow).where(
        RunRow.automation_id == automation.id,
        RunRow.folder == folder,
        RunRow.due_at >= in_utc(due[0] - LONGEST_DELAY),
    )
    for run in session.scalars(recent).all():
        assert run.first_due_at
        assert run.due_at
        own = slice(bisect_left(due, run.first_due_at.timestamp()), bisect_right(due, run.due_at.timestamp()))
        if run.status == "skipped" and run.finished_at and run.finished_at > now + CORRECTION:
            _take_back(session, run, len(due[own]))
            continue
        due = due[: own.start] + due[own.stop :]
        undelayed = datetime.fromisoformat(run.firing).timestamp()
        with suppress(ValueError):
            due.remove(undelayed + automation.definition.delay_seconds)
    return due


def _take_back(session: Session, skipped: RunRow, count: int) -> None:
    """The row was written while the clock was far ahead, and these due times have only now come."""
    assert skipped.due_at
    skipped.count -= count
    skipped.firing = (skipped.due_at + timedelta(microseconds=1)).isoformat()  # frees the key of its first
    if skipped.count <= 0:
        session.delete(skipped)
    session.flush()


def _catches_up(definition: Definition, moment: float, now: datetime) -> bool:
    limit = seconds_in(definition.catch_up_within)
    return definition.catch_up and (limit is None or now.timestamp() - moment <= limit)


def _obstacle(
    session: Session, automation: AutomationRow, folder: str, now: datetime
) -> tuple[Reason, str] | None:
    # The empty suffix keeps SQLite on the status index, rather than reading the automation's whole history.
    place = (RunRow.automation_id.concat("") == automation.id) & (RunRow.folder == folder)
    own = list(session.scalars(select(RunRow).where(RunRow.status.in_(LIVE), place)))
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
