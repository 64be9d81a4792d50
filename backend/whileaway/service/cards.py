"""Automations as they are shown."""

from msgspec.structs import asdict
from sqlalchemy.orm import Session

from whileaway.ledger import automations, history
from whileaway.model.runs import RESULTS, Run, Status
from whileaway.model.schedule_words import in_words
from whileaway.model.views import Automation, Card, Detail
from whileaway.service.agents import needs_setup
from whileaway.service.parts import Parts
from whileaway.store.tables import AutomationRow

URGENCY: dict[Status, int] = {"queued": 0, "running": 1, "needs_input": 2}


async def cards(parts: Parts, trash: bool) -> list[Card]:
    def read(session: Session) -> tuple[list[AutomationRow], list[Run], list[Run]]:
        return list(automations.listed(session, trash)), history.last_ended(session), history.live(session)

    return _cards(parts, *await parts.transact(read))


async def detail(parts: Parts, automation_id: str) -> Detail:
    def read(session: Session) -> Detail:
        automation = automations.find(session, automation_id, trash=None)
        ended = history.last_ended(session, AutomationRow.id == automation.id)
        return Detail(
            card=_cards(parts, [automation], ended, history.live(session))[0],
            usual_seconds=history.usual_seconds(session, automation.id),
            last_failure=history.newest_with(session, automation.id, ["failed"]),
            latest_result=history.newest_with(session, automation.id, RESULTS),
            results=automation.results,
        )

    return await parts.transact(read)


def automation_of(row: AutomationRow) -> Automation:
    return Automation(**asdict(row.definition), id=row.id, next_due_at=row.next_due_at)


def _cards(parts: Parts, rows: list[AutomationRow], ended: list[Run], live: list[Run]) -> list[Card]:
    last_runs = {run.automation_id: run for run in ended}
    live_runs = {run.automation_id: run for run in sorted(live, key=lambda run: URGENCY[run.status])}
    fixes = {agent: needs_setup(parts, agent) for agent in {row.definition.agent for row in rows}}
    return [
        Card(
            automation=automation_of(row),
            schedule=in_words(row.definition, row.zone),
            last_run=last_runs.get(row.id),
            live_run=live_runs.get(row.id),
            needs_setup=fixes[row.definition.agent] if row.definition.uses_agent else None,
            paused_until=row.paused_until,
            ended=row.definition.enabled and bool(row.definition.triggers) and not row.next_due_at,
            deleted_at=row.deleted_at,
        )
        for row in rows
    ]
