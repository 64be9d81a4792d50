from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whileaway.agents.catalogue import built_in
from whileaway.agents.faults import from_error, from_reply
from whileaway.agents.resets import reset_time

AGENT = built_in()["claude"]
NOW = datetime(2026, 12, 30, 14, 10, 30, tzinfo=ZoneInfo("America/New_York"))  # 19:10:30 UTC


@pytest.mark.parametrize(
    ("code", "message", "data", "reason"),
    [
        (-32000, "Authentication required", None, "login"),
        (-32000, "Use the CLI first", None, "login"),
        (401, "No", None, "login"),
        (-32603, "Internal error", {"details": "401 No"}, "login"),
        (-32603, "Internal error", {"errorKind": "authentication_failed"}, "login"),
        (-32603, "Internal error", {"errorKind": "rate_limit"}, "usage_limit"),
        (-32003, "No", None, "usage_limit"),
        (-32603, "Rate limit reached. Used 29,503.", None, "usage_limit"),
        (-32603, "prompt is too long: 201,429 tokens", None, "token_limit"),
        (-32603, "Disk quota exceeded", None, "agent_error"),
        (-32000, "Rate limit reached", None, "usage_limit"),
        (-32603, "Internal error", "Credit balance is too low", "usage_limit"),
        (-32603, "API Error: 529 Overloaded", None, "overloaded"),
        (-32603, "API Error: 500 Oops", None, "overloaded"),
        (500, "exception TypeError: fetch failed sending request", None, "network"),
        (-32603, "API Error: Connection refused (ECONNREFUSED)", None, "network"),
        (-32603, "Prompt is too long", None, "token_limit"),
        (-32603, "Unclosed quotation at 127.0.0.1:42901", None, "agent_error"),
    ],
)
def test_an_error_gets_its_reason_and_keeps_its_words(code, message, data, reason):
    fault = from_error(AGENT, code, message, data, NOW)

    assert fault.reason == reason
    assert message in fault.message


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("You\N{RIGHT SINGLE QUOTATION MARK}ve hit your usage limit. Try again later.", "usage_limit"),
        ("You've hit your limit · resets 3pm", "usage_limit"),
        ("Claude AI usage limit reached|1798700000", "usage_limit"),
        ("5-hour limit reached ∙ resets 3pm", "usage_limit"),
        ("Opus weekly limit reached ∙ resets 3pm", "usage_limit"),
        ("Invalid API key · Please run /login", "login"),
        ("API Error: 529 Overloaded", "overloaded"),
        ("The client now retries on 429 when you've hit your usage limit.", None),
        ("API error handling is fine.", None),
        ("Usage limit reached is now shown in red.\nOutcome: done", None),
    ],
)
def test_a_reply_is_a_fault_only_when_it_is_a_notice(reply, reason):
    fault = from_reply(AGENT, reply, NOW)

    assert (fault and fault.reason) == reason


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("resets 3pm", "2026-12-30 20:00"),
        ("resets 12am", "2026-12-31 05:00"),
        ("resets 2:10pm", "2026-12-30 19:10"),
        ("resets 3pm (Europe/Berlin)", "2026-12-31 14:00"),
        ("resets Jan 2, 9:30am (UTC)", "2027-01-02 09:30"),
        ("or try again at 4:32 PM.", "2026-12-30 21:32"),
        ("try again at Jan 5th, 2027 3:45 PM.", "2027-01-05 20:45"),
        ("Try again in 2 days 1 hour 5 minutes.", "2027-01-01 20:15:30"),
        ("Your quota will reset after 1h2m30s.", "2026-12-30 20:13"),
        ("limit reached|1798761600", "2027-01-01 00:00"),
        ("try again later", None),
        ("resets 3pm (Mars/Olympus)", None),
        ("resets Feb 31, 3pm", None),
    ],
)
def test_a_stated_reset_is_read(text, expected):
    assert reset_time(text, NOW) == (expected and datetime.fromisoformat(expected).replace(tzinfo=UTC))


def test_a_reset_in_the_errors_data_beats_its_text():
    fault = from_error(AGENT, -32003, "resets 3pm", {"resetsAt": "2027-01-04T08:00:00.000Z"}, NOW)

    assert fault.resets_at == datetime(2027, 1, 4, 8, tzinfo=UTC)


@settings(derandomize=True, deadline=None)
@given(st.from_regex(r"resets (in \d{1,30}[dh]|(Feb \d\d?, (\d{4} )?)?\d\d?(:\d\d)?pm( \([\w/]+\))?)"))
def test_any_notice_gives_a_time_in_utc_or_none(text):
    time = reset_time(text, NOW)

    assert time is None or time.tzinfo == UTC
