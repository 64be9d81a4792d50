"""What the resident process and a host say to each other: msgpack, each message after its length."""

from typing import Any

import msgspec
from msgspec import Struct

from whileaway.agents.catalogue import Agent
from whileaway.model.agents import Choice, Fault, Turn, Usage
from whileaway.model.definition import Access
from whileaway.model.transcript import Note, Plan, Request, Text, Thought, ToolCall

HEADER_BYTES = 4


class Message(Struct, tag=True, kw_only=True):
    pass


class Start(Message, kw_only=True):
    agent: Agent
    command: list[str]
    env: dict[str, str]  # on top of the host's own
    cwd: str
    workspace: str
    hidden: str | None  # requests for anything in this folder are refused unasked
    costs: str  # the folder that remembers what each session has cost
    access: Access
    modes: list[str]
    needs_mode: bool  # nothing else would enforce the access
    meta: dict[str, Any]
    model: str
    effort: str
    options: dict[str, str | bool]
    resume: str | None
    phase_seconds: float  # the deadline of each step of start-up
    check_login: bool = False


class Say(Message):
    text: str


class Verdict(Message):
    request_id: str
    allowed: bool


class Ready(Message, kw_only=True):
    session_id: str
    resumed: bool
    models: list[Choice]
    efforts: list[Choice]


class Failed(Message):
    fault: Fault


class Update(Message):
    part: Text | Thought | ToolCall | Plan | Note


class Spent(Message):
    usage: Usage


class Ask(Message):
    request: Request


class Ended(Message):
    turn: Turn


ToHost = Start | Say | Verdict
FromHost = Ready | Failed | Update | Spent | Ask | Ended

to_host = msgspec.msgpack.Decoder[ToHost](ToHost)
from_host = msgspec.msgpack.Decoder[FromHost](FromHost)


def frame(message: Message) -> bytes:
    body = msgspec.msgpack.encode(message)
    return len(body).to_bytes(HEADER_BYTES) + body
