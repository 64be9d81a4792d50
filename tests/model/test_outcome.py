import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whileaway.model.agents import Fault, Turn
from whileaway.model.outcome import Outcome, combine, decide, summarise


def ended(reply, stop="end_turn", **others):
    return decide(Turn(stop=stop, reply=reply, **others))


@pytest.mark.parametrize(
    "line",
    ["Outcome: done", "outcome: DONE", "**Outcome: done**", "**Outcome:** _done_", "`Outcome: done`.\r\n\n "],
)
def test_the_line_counts_in_any_case_or_emphasis(line):
    assert ended(f"Fixed it.\r\n{line}") == Outcome("succeeded", summary="Fixed it.")


@pytest.mark.parametrize(
    ("reply", "status", "reason"),
    [
        ("All quiet.\nOutcome: nothing to report", "succeeded", None),
        ("Tests are red.\nOutcome: failed", "failed", "reported"),
        ("Which one?\nOutcome: needs input", "needs_input", None),
        ("The log said:\nOutcome: failed\nI fixed that.\nOutcome: done", "succeeded", None),
        ("Outcome: done\nBut then it broke.", "unreported", None),
        ("> Outcome: done", "unreported", None),
        ("Outcome: done, mostly", "unreported", None),
        (" \n", "failed", "empty_reply"),
    ],
)
def test_only_the_last_line_decides(reply, status, reason):
    outcome = ended(reply)
    assert (outcome.status, outcome.reason) == (status, reason)


@pytest.mark.parametrize(
    ("stop", "reason"),
    [
        ("refusal", "refusal"),
        ("max_tokens", "token_limit"),
        ("cancelled", "agent_error"),
        ("new", "agent_error"),
    ],
)
def test_an_early_stop_fails_whatever_the_reply_says(stop, reason):
    outcome = ended("Outcome: done", stop)
    assert (outcome.status, outcome.reason) == ("failed", reason)


def test_a_limit_notice_is_no_summary():
    outcome = ended("Limit reached.\nOutcome: done", fault=Fault(reason="usage_limit", message="Wait."))
    assert outcome == Outcome("failed", "usage_limit", "Wait.")


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(), st.sampled_from(["failed", "needs input", "maybe"]))
def test_nothing_before_the_last_line_makes_a_run_green(earlier, report):
    assert ended(f"{earlier}\nOutcome: done\n{earlier}\nOutcome: {report}").status != "succeeded"


@pytest.mark.parametrize(
    ("markdown", "summary"),
    [
        ("# Review\n\nTwo **bugs** in `cart.py`.\n\nDetails.", "Two bugs in cart.py."),
        ("```\ncode\n```\nSee [the log](https://example.invalid).", "See the log."),
        ("Found:\n\n- one\n- two", "Found: one two"),
        ("## Only a heading", "Only a heading"),
        ("x" * 500, "x" * 399 + "…"),
        ("", None),
    ],
)
def test_the_summary_is_the_first_paragraph_as_plain_text(markdown, summary):
    assert summarise(markdown) == summary


def test_steps_are_green_or_quiet_only_if_each_one_is():
    found, quiet = ended("A bug.\nOutcome: done"), ended("No more.\nOutcome: nothing to report")
    assert combine(found, quiet) == found
    assert combine(quiet, quiet).nothing_to_report
    assert combine(ended("Hm."), found).status == "unreported"
