"""What `/api/events` streams, one JSON object for each server-sent event."""

from typing import Literal

from msgspec import Struct

Topic = Literal["automations", "runs", "chat", "agents", "settings", "status"]


class BaseEvent(Struct, tag_field="type", frozen=True):
    pass


class Hello(BaseEvent, tag="hello", frozen=True):
    """The first event of a stream. Anything may have changed before it."""


class Changed(BaseEvent, tag="changed", frozen=True):
    topic: Topic
    id: str | None = None  # the chat's, for the topic `chat`


class ShowWindow(BaseEvent, tag="show_window", frozen=True):
    """Open or raise the window, at a route such as `/runs/ID` if one is given."""

    route: str | None = None


class PickFolder(BaseEvent, tag="pick_folder", frozen=True):
    """The page asks its window for the native picker."""

    id: str


class FolderPicked(BaseEvent, tag="folder_picked", frozen=True):
    id: str
    path: str | None


# Clients send these to each other by posting them to `/api/events`.
Signal = ShowWindow | PickFolder | FolderPicked
Event = Hello | Changed | Signal
