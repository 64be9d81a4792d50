"""Tell from an agent's error, or from a notice that it gives as its reply, what went wrong."""

import json
import re
from datetime import datetime
from typing import Any

from whileaway.agents.catalogue import Agent
from whileaway.agents.resets import reset_time
from whileaway.model.agents import Fault
from whileaway.model.outcome import split_report
from whileaway.model.runs import Reason

CODES: dict[int, Reason] = {
    -32003: "usage_limit",
    401: "login",
    429: "usage_limit",
    503: "overloaded",
    529: "overloaded",
}
AUTH_REQUIRED = -32000  # also JSON-RPC's code for any server error, so the text is asked first

# The first match wins.
SIGNS: list[tuple[Reason, str]] = [
    ("overloaded", r"overloaded|(?<![\w,.])(529|503)\b|high demand|at capacity|temporarily limiting"),
    (
        "usage_limit",
        r"(?<![\w,.])429\b|(rate|usage|session|weekly|spend)[ _]?limit|hit your .{0,20}limit"
        r"|\d-hour limit|(?<!disk )quota\b|too many requests|resource_exhausted"
        r"|credit balance|billing_error|out of (extra usage|credits)",
    ),
    (
        "login",
        r"(?<![\w,.])401\b|authenticat|unauthori[sz]ed|not (logged|signed) in|/login|(log|sign) ?in again"
        r"|(invalid|incorrect|missing).{0,12}api.?key|api.?key (is )?(not valid|missing)"
        r"|token .{0,20}(expired|revoked)",
    ),
    (
        "network",
        r"\bE(CONN[A-Z]+|NOTFOUND|TIMEDOUT|AI_AGAIN|(NET|HOST)UNREACH)\b"
        r"|connection ?(refused|error|reset|failed)"
        r"|(unable to|cannot|could not) connect|fetch failed|network (error|is unreachable)"
        r"|stream disconnected|error sending request|request timed out",
    ),
    ("token_limit", r"prompt is too long|context.(window|length)|max_output_tokens"),
    ("overloaded", r"(?<![\w,.])(500|502|504)\b|server_error"),
]

# A notice is the whole reply and speaks to the user, unlike a report that mentions someone's limits.
NOTICE_LENGTH = 500
NOTICE = re.compile(
    r"\W*(you(.ve| have) (hit|reached|exceeded|exhausted) your .{0,40}(limit|quota|capacity)"
    r"|you(.re| are) out of (extra usage|credits)"
    r"|(claude (ai )?)?(usage|session|weekly|\d+-hour) limit (reached|exceeded)|credit balance is too low"
    r"|([\w.]+ ){1,3}(usage|session|weekly) limit reached\W+resets\b"
    r"|api error: |(invalid api key|not logged in).{0,10}please run /login)",
    re.IGNORECASE,
)

HEADLINES: dict[Reason, str] = {
    "login": "{name} is not signed in. {login}",
    "usage_limit": "{name} has reached a usage limit. Wait for it to reset, or choose another agent.",
    "overloaded": "The model behind {name} is overloaded. Try again later.",
    "network": "{name} could not reach its model. Check the network.",
    "token_limit": "{name} ran out of tokens. Give it a smaller task.",
    "agent_error": "{name} reported an error.",
}


def from_error(agent: Agent, code: object, message: str, data: Any, now: datetime) -> Fault:
    extra = data if isinstance(data, dict) else {"details": data}
    details = extra.get("details") or extra.get("message") or ""
    said = message if str(details) in message else f"{message}: {details}"
    named = {key: extra[key] for key in ("errorKind", "codexErrorInfo", "additionalDetails") if key in extra}
    reason = CODES.get(code) if isinstance(code, int) else None
    reason = reason or _reason(f"{said} {json.dumps(named)}")
    fault = fault_of(agent, reason or ("login" if code == AUTH_REQUIRED else "agent_error"), said)
    if fault.reason == "usage_limit":
        fault.resets_at = reset_time(f"{extra.get('resetsAt', '')} {said}", now)
    return fault


def from_text(agent: Agent, text: str, now: datetime) -> Fault:
    return from_error(agent, None, text, None, now)


def from_reply(agent: Agent, reply: str, now: datetime) -> Fault | None:
    reply = reply.strip()
    if len(reply) > NOTICE_LENGTH or not NOTICE.match(reply) or split_report(reply)[0]:
        return None
    return from_text(agent, reply, now)


def fault_of(agent: Agent, reason: Reason, said: str = "") -> Fault:
    headline = HEADLINES[reason].format(name=agent.name, login=agent.login)
    return Fault(reason=reason, message=f"{headline} It said: {said.strip()[:1000]}" if said else headline)


def _reason(text: str) -> Reason | None:
    return next((reason for reason, sign in SIGNS if re.search(sign, text, re.IGNORECASE)), None)
