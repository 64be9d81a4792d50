"""A chat's entries."""

from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from whileaway.model.errors import NotFound
from whileaway.model.ids import new_id
from whileaway.model.transcript import Body, Command, Entry, Request, ToolCall
from whileaway.store.tables import ChatRow, EntryRow, RunRow


def key_of(body: Body) -> str:
    """A body with an id replaces its earlier state; any other is a new entry."""
    return f"{type(body).__name__} {body.id}" if isinstance(body, ToolCall | Request | Command) else new_id()


def add(session: Session, run: RunRow, body: Body, now: datetime) -> None:
    if run.chat_id:
        write(session, run.chat_id, {key_of(body): body}, now)


def write(session: Session, chat_id: str, bodies: Mapping[str, Body], now: datetime) -> None:
    chat = _chat(session, chat_id)
    stored = select(EntryRow).where(EntryRow.chat_id == chat_id, EntryRow.key.in_(bodies))
    entries = {entry.key: entry for entry in session.scalars(stored)}
    for key, body in bodies.items():
        if not (entry := entries.get(key)):
            entry = EntryRow(chat_id=chat_id, key=key, position=chat.length, at=now)
            session.add(entry)
            chat.length += 1
        chat.revision += 1
        entry.body, entry.revision = body, chat.revision


def read(session: Session, chat_id: str, after: int) -> list[Entry]:
    _chat(session, chat_id)
    columns = select(EntryRow.position, EntryRow.revision, EntryRow.at, EntryRow.body)
    changed = columns.where(EntryRow.chat_id == chat_id, EntryRow.revision > after)
    return [Entry(*row) for row in session.execute(changed.order_by(EntryRow.position))]


def _chat(session: Session, chat_id: str) -> ChatRow:
    if chat := session.get(ChatRow, chat_id):
        return chat
    raise NotFound(f"No chat has the id `{chat_id}`.")
