"""Agents as the rest of Whileaway sees them, with the protocol and each one's quirks left behind."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from whileaway.model.runs import Reason


class Choice(Struct):
    id: str
    name: str


class AgentInfo(Struct, kw_only=True):
    id: str
    name: str
    # `found`: installed, but not yet started to ask for its login, models and efforts.
    state: Literal["ready", "found", "installing", "missing", "needs_node", "needs_login", "broken"]
    fix: str | None = None  # what is wrong and what to do; None when ready, found or installing
    installable: bool = False  # Whileaway can install its adapter
    path: str | None = None
    billing: str = ""  # a sentence: the user's login, or which API key
    api_key_in_environment: str | None = None  # the variable's name, whether or not it is passed on
    models: list[Choice] = []
    efforts: list[Choice] = []


class Fault(Struct, kw_only=True):
    reason: Reason
    message: str  # the cause, and what to do
    resets_at: datetime | None = None  # when a usage limit says that it ends


class Turn(Struct, kw_only=True):
    """How one prompt ended."""

    stop: str  # the protocol's stop reason, or "error"
    reply: str = ""  # the closing reply: the text after the last tool call
    fault: Fault | None = None  # an error, or one of the agent's known signs of one
    used_tools: bool = False


class Usage(Struct, kw_only=True):
    """Totals since the agent was started or resumed."""

    tokens: int | None = None
    cost: float | None = None  # US dollars
    context_tokens: int | None = None  # the size of the conversation that the next request carries
