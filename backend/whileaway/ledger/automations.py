"""Finds and stores automations. Every change first accounts for the due times before it."""

import unicodedata
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace
from sqlalchemy import select
from sqlalchemy.orm import Session

from whileaway.ledger import endings, schedules
from whileaway.ledger.present import Present
from whileaway.model.definition import Definition
from whileaway.model.definition_checks import tidied
from whileaway.model.errors import Conflict, NotFound
from whileaway.model.grants import EXACT
from whileaway.model.outcome import Outcome
from whileaway.store.tables import AutomationRow

PAUSED = Outcome("skipped", "paused", "The automation was paused before this run's turn came.")


def listed(session: Session, trash: bool = False) -> Sequence[AutomationRow]:
    where = AutomationRow.deleted_at.is_not(None) if trash else AutomationRow.deleted_at.is_(None)
    order = AutomationRow.deleted_at.desc() if trash else AutomationRow.name_key
    return session.scalars(select(AutomationRow).where(where).order_by(order)).all()


def find(session: Session, name_or_id: str, trash: bool | None = False) -> AutomationRow:
    """With `trash=None` it may be in the Trash or not."""
    named = (AutomationRow.id == name_or_id) | (AutomationRow.name_key == _key(name_or_id))
    newest_first = AutomationRow.deleted_at.desc().nulls_first()
    found = session.scalars(select(AutomationRow).where(named).order_by(newest_first)).all()
    for automation in found:
        if trash is None or trash == bool(automation.deleted_at):
            return automation
    if found:
        raise NotFound(
            f"`{found[0].name}` is {'not in the Trash' if trash else 'in the Trash. Restore it first'}."
        )
    raise NotFound(f"No automation has the name or id `{name_or_id}`.")


def create(session: Session, definition: Definition, present: Present) -> AutomationRow:
    automation = AutomationRow(created_at=present.now, furthest=present.now, results=0)
    _define(session, automation, definition, present)
    session.add(automation)
    session.flush()
    return automation


def change(
    session: Session,
    automation: AutomationRow,
    definition: Definition,
    present: Present,
    paused_until: datetime | None = None,
) -> AutomationRow:
    schedules.advance(session, automation, present)
    was = automation.definition
    if was.triggers != definition.triggers:
        automation.furthest = present.now  # a clock that was ahead accounted for none of the new due times
    _define(session, automation, definition, present)
    schedules.follow_delay(automation, was, present)
    automation.paused_until = None if definition.enabled else paused_until
    if not definition.enabled:
        endings.drop_queued(session, automation, PAUSED, present.now)
    return automation


def add_grants(automation: AutomationRow, grants: list[str]) -> None:
    definition = automation.definition
    automation.definition = tidied(replace(definition, grants=[*definition.grants, *grants]))


def revoke(automation: AutomationRow, grant: str) -> None:
    """A grant for one exact command may be named by that command alone."""
    grants = automation.definition.grants
    if not (found := next((each for each in (grant, EXACT + grant) if each in grants), None)):
        raise NotFound(f"`{automation.name}` has no grant `{grant}`.")
    automation.definition = replace(automation.definition, grants=[each for each in grants if each != found])


def duplicate(session: Session, automation_id: str, present: Present) -> AutomationRow:
    """Paused, so that the two do not both run until the copy is edited."""
    original = find(session, automation_id)
    name = _free_name(session, f"{original.name[:190]} copy")
    return create(session, replace(original.definition, name=name, enabled=False), present)


def delete(session: Session, automation_id: str, present: Present) -> AutomationRow:
    automation = find(session, automation_id)
    change(session, automation, replace(automation.definition, enabled=False), present)
    automation.deleted_at = present.now
    return automation


def restore(session: Session, automation_id: str, present: Present) -> AutomationRow:
    automation = find(session, automation_id, trash=True)
    _define(
        session,
        automation,
        replace(automation.definition, name=_free_name(session, automation.name)),
        present,
    )
    automation.deleted_at = None
    return automation


def _define(session: Session, automation: AutomationRow, definition: Definition, present: Present) -> None:
    if _holder(session, definition.name) not in (None, automation.id):
        raise Conflict(f"An automation is already named `{definition.name}`. Choose another name.", "name")
    automation.definition, automation.name, automation.name_key = (
        definition,
        definition.name,
        _key(definition.name),
    )
    schedules.restart(automation, present)


def _holder(session: Session, name: str) -> str | None:
    live = select(AutomationRow.id).where(AutomationRow.deleted_at.is_(None))
    return session.scalar(live.where(AutomationRow.name_key == _key(name)))


def _free_name(session: Session, wanted: str) -> str:
    name, number = wanted, 1
    while _holder(session, name):
        number += 1
        name = f"{wanted[:195]} {number}"
    return name


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()
