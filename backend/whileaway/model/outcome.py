"""Decides how a run went. Green needs the agent's word and nothing against it."""

import re
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from whileaway.model.agents import Turn
from whileaway.model.runs import RESULTS, Reason, Status
from whileaway.model.transcript import Command

Report = Literal["done", "nothing to report", "failed", "needs input"]
REPORTS: tuple[Report, ...] = ("done", "nothing to report", "failed", "needs input")
SUMMARY_LENGTH = 400
CANNOT_RUN = re.compile("(?i)syntax error|unexpected EOF|can(no|')t open")  # from a shell or an interpreter
TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")

STOPS: dict[str, tuple[Reason, str]] = {
    "refusal": ("refusal", "The model refused the task. Reword the prompt."),
    "max_tokens": ("token_limit", "The reply hit the model's token limit. Split the task or ask for less."),
    "max_turn_requests": ("token_limit", "The agent hit its limit of requests. Split the task into steps."),
}


class Outcome(Struct, frozen=True):
    status: Status
    reason: Reason | None = None
    error: str | None = None
    summary: str | None = None
    nothing_to_report: bool = False
    resets_at: datetime | None = None


def failure(reason: Reason, error: str) -> Outcome:
    return Outcome("failed", reason, error)


def decide(turn: Turn, *, denied: bool = False) -> Outcome:
    """`denied`: a request was refused during the turn, after which some agents just stop."""
    if turn.fault:
        return Outcome("failed", turn.fault.reason, turn.fault.message, resets_at=turn.fault.resets_at)
    if turn.stop in STOPS:
        return failure(*STOPS[turn.stop])
    report, body = split_report(turn.reply)
    if denied and (turn.stop == "cancelled" or not turn.reply.strip()):
        return failure(
            "denied", "The agent stopped when its request was denied. Grant it, or change the prompt."
        )
    if turn.stop != "end_turn":
        return failure(
            "agent_error", f"The agent stopped early ({turn.stop}). See its chat, and run it again."
        )
    if not turn.reply.strip():
        return failure("empty_reply", "The agent ended without a reply. See its chat, and run it again.")
    summary = summarise(body)
    match report:
        case "done" | "nothing to report":
            return Outcome("succeeded", summary=summary, nothing_to_report=report == "nothing to report")
        case "failed":
            cause = f": {summary}" if summary else ". See its chat."
            return Outcome("failed", "reported", f"The agent reported that it failed{cause}", summary)
        case "needs input":
            return Outcome("needs_input", summary=summary)
    return Outcome("unreported", summary=summary)


def of_command(command: Command, *, speaks: bool) -> Outcome:
    """`speaks`: the output is the result, as there is no agent to sum things up."""
    if command.exit_code != 0:
        return command_failure("command", command)
    summary = _last_lines(command, 5) if speaks else None
    return Outcome("succeeded", summary=summary, nothing_to_report=summary is None)


def of_gate(command: Command) -> Outcome | None:
    """None lets the run start."""
    if command.exit_code == 0:
        return None
    # A shell gives 126 and 127 for what it cannot run, and more for what a signal ended.
    ran = command.exit_code is not None and 0 < command.exit_code < 126
    if not ran or (command.exit_code == 2 and CANNOT_RUN.search(command.output)):
        return failure("gate", f"The gate could not run. {_exit(command)}")
    return Outcome("skipped", "gate", f"The gate found nothing to do. {_exit(command)}")


def verified(claimed: Outcome, verify: Command) -> Outcome:
    return (
        claimed
        if verify.exit_code == 0
        else replace(command_failure("verify", verify), summary=claimed.summary)
    )


def command_failure(reason: Literal["command", "setup", "verify"], command: Command) -> Outcome:
    lead = {"command": "", "setup": "Setup failed. ", "verify": "The work did not pass its check. "}[reason]
    return failure(reason, lead + _exit(command))


def combine(earlier: Outcome | None, later: Outcome) -> Outcome:
    """Steps together are green, or quiet, only if each one is."""
    if earlier is None or later.status not in RESULTS:
        return later
    keep_earlier = later.summary is None or (later.nothing_to_report and not earlier.nothing_to_report)
    return Outcome(
        "unreported" if "unreported" in (earlier.status, later.status) else "succeeded",
        summary=earlier.summary if keep_earlier else later.summary,
        nothing_to_report=earlier.nothing_to_report and later.nothing_to_report,
    )


def split_report(reply: str) -> tuple[Report | None, str]:
    """Only the last line counts, so the same words quoted earlier change nothing."""
    body, _, last = reply.strip().rpartition("\n")
    line = " ".join(re.sub(r"[*_`]", "", last).lower().split()).removesuffix(".")
    for report in REPORTS:
        if line in (f"outcome: {report}", f"outcome:{report}"):
            return report, body.strip()
    return None, reply.strip()


def summarise(markdown: str) -> str | None:
    """The first paragraph that is more than a heading, as plain text."""
    prose = re.sub(r"(?ms)^```.*?(^```|\Z)", "", markdown[:20_000])
    headings = r"(?m)^(#+ .*|[-*_=]{3,}|\*\*[^*\n]{1,30}\*\*:?)\s*$"
    text = re.sub(headings, "", prose).strip() or prose.strip() or markdown[:20_000].strip()
    first, *others = re.split(r"\n\s*\n", text)
    paragraph = f"{first}\n{others[0]}" if first.endswith(":") and others else first
    paragraph = re.sub(r"!?\[([^\[\]]*)\]\([^()]*\)", r"\1", paragraph)
    return shorten(re.sub(r"(?m)^\s*(#+|[-*>]) |\*\*|`", "", paragraph))


def shorten(text: str) -> str | None:
    line = " ".join(text.split())
    return line[: SUMMARY_LENGTH - 1] + "…" if len(line) > SUMMARY_LENGTH else line or None


def _exit(command: Command) -> str:
    said = _last_lines(command, 3)
    return f"`{shorten(command.command)}` exited with code {command.exit_code}{f': {said}' if said else '.'}"


def _last_lines(command: Command, count: int) -> str | None:
    return shorten(" ".join(TERMINAL_CODES.sub("", command.output).strip().splitlines()[-count:]))
