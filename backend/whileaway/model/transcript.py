"""What a chat is made of."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

ToolKind = Literal["read", "edit", "execute", "fetch", "think", "other"]
Answer = Literal["approved", "always", "denied", "replied", "expired"]


class Part(Struct, tag_field="type", kw_only=True):
    pass


class Prompt(Part, tag="prompt", kw_only=True):
    """What was sent to the agent: the user's `text`, then what Whileaway `added`."""

    text: str
    added: str = ""


class Text(Part, tag="text", kw_only=True):
    """The agent's reply, as Markdown."""

    text: str


class Thought(Part, tag="thought", kw_only=True):
    text: str


class ToolCall(Part, tag="tool", kw_only=True):
    id: str
    title: str
    kind: ToolKind = "other"
    status: Literal["running", "completed", "failed"] = "running"
    input: str = ""
    output: str = ""


class PlanItem(Struct):
    text: str
    status: Literal["pending", "in_progress", "completed"]


class Plan(Part, tag="plan", kw_only=True):
    items: list[PlanItem]


class Request(Part, tag="request", kw_only=True):
    """The agent waits for an approval or, for the kind `question`, for a reply."""

    id: str
    title: str
    kind: ToolKind | Literal["question"] = "other"
    command: str | None = None
    paths: list[str] = []
    detail: str = ""  # the tool's input, or the edit as a diff
    grant: str | None = None  # what Always would add to the automation, where that can be offered
    answer: Answer | None = None


class Command(Part, tag="command", kw_only=True):
    """One of the user's own commands. It has no exit code while it runs, or if it was stopped."""

    id: str
    command: str
    output: str = ""
    exit_code: int | None = None


class Note(Part, tag="note", kw_only=True):
    """A remark by Whileaway itself."""

    text: str


Body = Prompt | Text | Thought | ToolCall | Plan | Request | Command | Note


class Entry(Struct):
    """An entry keeps its `position` in the chat; each change to it takes the chat's next `revision`."""

    position: int
    revision: int
    at: datetime
    body: Body
