"""Automations as they are shown."""

from collections.abc import Sequence
from datetime import timedelta

from msgspec.structs import asdict
from sqlalchemy.orm import Session

from whileaway.ledger import automations, history, holds, inbox
from whileaway.model.runs import RESULTS, Run, Status
from whileaway.model.schedule_words import in_words
from whileaway.model.views import TRASH_LIFE, Automation, Card, Detail, Tally
from whileaway.service.agents import needs_setup
from whileaway.service.parts import Parts
from whileaway.store.tables import AutomationRow

URGENCY: dict[Status, int] = {"queued": 0, "running": 1, "needs_input": 2}


async def cards(parts: Parts, trash: bool) -> list[Card]:
    def read(session: Session) -> list[Card]:
        return _cards(session, automations.listed(session, trash), history.last_ended(session))

    return _add_setup(parts, await parts.transact(read))


async def detail(parts: Parts, automation_id: str) -> Detail:
    def read(session: Session) -> Detail:
        automation = automations.find(session, automation_id, trash=None)
        ended = history.last_ended(session, AutomationRow.id == automation.id)
        tokens, cost = history.spending(session, automation.id, parts.clock.now() - timedelta(days=30))
        return Detail(
            card=_cards(session, [automation], ended)[0],
            usual_seconds=history.usual_seconds(session, automation.id),
            last_failure=history.newest_with(session, automation.id, ["failed"]),
            latest_result=history.newest_with(session, automation.id, RESULTS),
            results=automation.results,
            tokens_in_30_days=tokens,
            cost_in_30_days=cost,
        )

    found = await parts.transact(read)
    _add_setup(parts, [found.card])
    return found


def automation_of(row: AutomationRow) -> Automation:
    return Automation(**asdict(row.definition), id=row.id, next_due_at=row.next_due_at)


def _cards(session: Session, rows: Sequence[AutomationRow], ended: list[Run]) -> list[Card]:
    last_runs = {run.automation_id: run for run in ended}
    for row in rows:
        if len(row.definition.folders) > 1:  # a green folder must not hide a red one
            for folder in row.definition.run_folders:
                if trouble := history.trouble_in(session, row.id, folder):
                    last_runs[row.id] = trouble
    live_runs = {
        run.automation_id: run for run in sorted(history.live(session), key=lambda run: URGENCY[run.status])
    }
    tallies = inbox.tallies(session)
    held = {hold.agent: hold for hold in holds.in_force(session)}
    return [
        Card(
            automation=automation_of(row),
            schedule=in_words(row.definition, row.zone),
            last_run=last_runs.get(row.id),
            live_run=live_runs.get(row.id),
            needs_setup=None,
            paused_until=row.paused_until,
            ended=row.definition.enabled and bool(row.definition.triggers) and not row.next_due_at,
            inbox=tallies.get(row.id) or Tally(0, 0),
            hold=held.get(row.definition.agent_in_use),
            deleted_at=row.deleted_at,
            purge_at=row.deleted_at + TRASH_LIFE if row.deleted_at else None,
        )
        for row in rows
    ]


def _add_setup(parts: Parts, cards: list[Card]) -> list[Card]:
    fixes = {
        agent: needs_setup(parts, agent)
        for agent in {card.automation.agent_in_use for card in cards}
        if agent
    }
    for card in cards:
        card.needs_setup = fixes.get(card.automation.agent_in_use)
    return cards
