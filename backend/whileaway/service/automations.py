"""What the user does to automations."""

from datetime import datetime

from msgspec.structs import replace
from sqlalchemy.orm import Session

from whileaway.ledger import automations, history
from whileaway.ledger.present import Present
from whileaway.model.definition import Definition
from whileaway.model.definition_checks import absolute_folder
from whileaway.model.errors import Conflict, Invalid
from whileaway.model.runs import Relocation, Run
from whileaway.model.schedule import check_year, in_utc
from whileaway.model.views import Automation, GrantChange
from whileaway.model.zones import instant, zone_named
from whileaway.service import runs
from whileaway.service.cards import automation_of
from whileaway.service.checks import checked
from whileaway.service.parts import Parts
from whileaway.store.tables import AutomationRow


async def look_up(parts: Parts, name_or_id: str, trash: bool) -> Automation:
    return automation_of(await parts.transact(automations.find, name_or_id, trash))


async def create(parts: Parts, definition: Definition) -> Automation:
    definition = await checked(parts, definition)
    return automation_of(await parts.transact(automations.create, definition, parts.scheduler.present()))


async def update(parts: Parts, automation_id: str, definition: Definition) -> Automation:
    saved = await parts.transact(automations.find, automation_id)
    definition = await checked(parts, definition, saved.definition)

    def store(session: Session, present: Present) -> AutomationRow:
        automation = automations.find(session, saved.id)
        return automations.change(session, automation, definition, present, automation.paused_until)

    return automation_of(await parts.transact(store, parts.scheduler.present()))


async def set_enabled(
    parts: Parts, automation_id: str, enabled: bool, until: datetime | None = None
) -> Automation:
    present = parts.scheduler.present()
    if until:
        check_year(until, "until")
        until = in_utc(instant(until, zone_named(present.zone)))
        if until <= present.now:
            raise Invalid("The pause would end in the past. Choose a later time.", "until")

    def store(session: Session) -> AutomationRow:
        automation = automations.find(session, automation_id)
        return automations.change(
            session, automation, replace(automation.definition, enabled=enabled), present, until
        )

    return automation_of(await parts.transact(store))


async def change_grant(parts: Parts, automation_id: str, change: GrantChange) -> Automation:
    def store(session: Session) -> AutomationRow:
        automation = automations.find(session, automation_id)
        if change.revoke:
            automations.revoke(automation, change.grant)
        else:
            automations.add_grants(automation, [change.grant])
        return automation

    return automation_of(await parts.transact(store))


async def duplicate(parts: Parts, automation_id: str) -> Automation:
    return automation_of(
        await parts.transact(automations.duplicate, automation_id, parts.scheduler.present())
    )


async def delete(parts: Parts, automation_id: str, cancel_runs: bool) -> Automation:
    def store(session: Session, present: Present) -> tuple[AutomationRow, list[str]]:
        automation = automations.delete(session, automation_id, present)
        live = [run.id for run in history.live(session) if run.automation_id == automation.id]
        if live and not cancel_runs:
            raise Conflict(
                f"`{automation.name}` has a run that has not ended. Deleting it would cancel that."
            )
        return automation, live

    automation, live = await parts.transact(store, parts.scheduler.present())
    for run_id in reversed(live):  # the queued ones first, or they would start
        await parts.runner.stop(run_id, runs.CANCELLED)
    return automation_of(automation)


async def restore(parts: Parts, automation_id: str) -> Automation:
    return automation_of(await parts.transact(automations.restore, automation_id, parts.scheduler.present()))


async def relocate(parts: Parts, run_id: str, relocation: Relocation) -> list[Run]:
    """Point the automation at another folder in place of this run's, and run it there."""
    run = await runs.one(parts, run_id)
    definition = (await parts.transact(automations.find, run.automation_id)).definition
    if not run.folder or run.folder not in definition.run_folders:
        raise Conflict(f"`{definition.name}` no longer runs in that folder.")
    folder = str(absolute_folder(relocation.folder.strip(), "folder"))
    folders = list(definition.folders)
    folders[definition.run_folders.index(run.folder)] = folder
    per_folder = {
        folder if str(absolute_folder(key, "per_folder")) == run.folder else key: own
        for key, own in definition.per_folder.items()
    }
    await update(parts, run.automation_id, replace(definition, folders=folders, per_folder=per_folder))
    await runs.mark_read(parts, run.id)
    return await runs.start(parts, run.automation_id, folder)
