"""A usage limit or an expired login holds an agent's automatic runs, so that they do not fail for hours."""

from datetime import datetime, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from whileaway.ledger import continuing
from whileaway.model.outcome import Outcome
from whileaway.model.runs import LIVE, RESULTS, Reason
from whileaway.model.views import Hold
from whileaway.store.tables import AutomationRow, HoldRow, RunRow

FIRST_BACK_OFF = timedelta(minutes=15)
LONGEST_BACK_OFF = timedelta(hours=8)
MARGIN = timedelta(seconds=30)  # the provider's clock and ours differ
FORGOTTEN = timedelta(days=1)


def by_agent(session: Session) -> dict[str, HoldRow]:
    return {hold.agent: hold for hold in session.scalars(select(HoldRow))}


def in_force(session: Session) -> list[Hold]:
    holds = by_agent(session).values()
    return [Hold(hold.agent, hold.reason, hold.message, hold.until) for hold in holds if not hold.released]


def learn_from(session: Session, run: RunRow, outcome: Outcome, now: datetime) -> None:
    if not (agent := run.agent):
        return
    hold = session.get(HoldRow, agent)
    if outcome.reason in ("usage_limit", "login"):
        _impose(session, hold, run, outcome, now)
    elif hold and outcome.status in RESULTS and (hold.released or run.by_user):
        _release(session, hold, now)
        # Until then the hold stays, to let the runs that it held back through one at a time.
        if not any(
            other.agent_needed == agent and not other.by_user for other in _with_status(session, "queued")
        ):
            session.delete(hold)


def release_due(session: Session, now: datetime) -> datetime | None:
    """Returns when the next one ends."""
    for hold in session.scalars(select(HoldRow).where(~HoldRow.released, HoldRow.until <= now)).all():
        _release(session, hold, now)
    return session.scalar(select(func.min(HoldRow.until)).where(~HoldRow.released))


def release(session: Session, agent: str, now: datetime, only_for: Reason | None = None) -> None:
    if (hold := session.get(HoldRow, agent)) and only_for in (None, hold.reason):
        _release(session, hold, now)


def _impose(session: Session, hold: HoldRow | None, run: RunRow, outcome: Outcome, now: datetime) -> None:
    assert outcome.reason
    hold = hold or HoldRow(agent=run.agent, tries=0, until=now, released=True)
    if hold.reason != outcome.reason or (hold.released and now - hold.until > FORGOTTEN):
        hold.tries, hold.noticed = 0, False
    # It holds other automations too, so it is told once if any of them wants to hear of failures.
    run.notice_at = now if not hold.noticed and _anyone_listens(session, run.agent) else None
    hold.noticed |= bool(run.notice_at)
    back_off = now + min(FIRST_BACK_OFF * 2 ** min(hold.tries, 10), LONGEST_BACK_OFF)
    if outcome.resets_at and outcome.resets_at > now:
        was_wrong_before = hold.released and hold.tries > 0
        hold.until = max(outcome.resets_at + MARGIN, back_off if was_wrong_before else now)
    elif hold.released:
        hold.until = back_off
    hold.tries += hold.released
    hold.reason, hold.message, hold.released = outcome.reason, outcome.error or "", False
    session.add(hold)
    may_go_on = outcome.reason == "usage_limit" if run.work_begun else run.cause == "schedule"
    run.continues_itself = may_go_on and not (run.has_continued and run.work_begun)


def _release(session: Session, hold: HoldRow, now: datetime) -> None:
    """Work that the limit cut off goes on. A schedule that had not begun runs once: its newest run."""
    hold.released = True
    waiting = {(run.automation_id, run.folder) for run in _with_status(session, *LIVE)}
    cut_off = select(RunRow).where(RunRow.continues_itself.is_(True)).order_by(RunRow.number.desc())
    for run in session.scalars(cut_off).all():
        if run.agent != hold.agent:
            continue
        run.continues_itself, place = False, (run.automation_id, run.folder)
        if run.automation.is_active and (
            run.work_begun or not (place in waiting or _superseded(session, run))
        ):
            continuing.reopen(session, run, now, by_user=False)
            run.has_continued = run.work_begun
            waiting.add(place)


def _anyone_listens(session: Session, agent: str) -> bool:
    definitions = session.scalars(select(AutomationRow.definition).where(AutomationRow.deleted_at.is_(None)))
    return any(each.agent_in_use == agent and each.notify != "off" for each in definitions)


def _superseded(session: Session, run: RunRow) -> bool:
    later = select(RunRow.number).where(
        RunRow.automation_id == run.automation_id,
        RunRow.folder == run.folder,
        RunRow.number > run.number,
        RunRow.status.in_(RESULTS),
    )
    return session.scalar(later.limit(1)) is not None


def _with_status(session: Session, *statuses: str) -> list[RunRow]:
    return list(session.scalars(select(RunRow).where(RunRow.status.in_(statuses))))
