"""A made-up week for the screenshots. The runs are real, played by the scripted agent and then backdated."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from tests.support.repositories import commit, make_repository

FINDINGS = """Two of the nine new commits have bugs; the worse one can charge a customer twice.

### 1. A retried checkout is charged twice
`src/checkout/pay.ts:88`, from `4be21c0`. The idempotency key is made inside the retry loop, so each \
attempt looks like a new payment.

```ts
const key = idempotencyKey(order.id); // move this above the loop
```

### 2. The last page of orders is dropped
`src/orders/list.ts:41` rounds the page count down: with 101 orders, the last one is never shown.

Outcome: done"""


def tool(title, kind):
    call = {"toolCallId": title, "title": title, "kind": kind, "status": "completed"}
    return {"update": {"sessionUpdate": "tool_call"} | call}


def say(text, outcome="done"):
    return {"say": f"{text}\n\nOutcome: {outcome}"}


def stand_in_for(app, agent):
    """The scripted agent takes a real one's name, and offers the modes that Whileaway asks that one for."""
    stand_in = app.agent | {"env": app.agent["env"] | {"MODES": "default,read-only"}}
    del stand_in["name"]
    app.settings["agents"].pop("scripted", None)
    app.configure(default_agent="claude", agents={agent: stand_in})


def fill(app):
    """Return a run for each state of the chat, by name."""
    stand_in_for(app, "codex")
    for name in ("shop", "billing-api", "docs"):
        make_repository(app.home / "code" / name)
    templates = {template["id"]: template["definition"] for template in app.get("/templates")}
    now = datetime.now(UTC).replace(tzinfo=None)
    nines = [now.replace(hour=9, minute=0, second=0) - timedelta(days=days) for days in range(9)]
    mornings = [nine for nine in nines if nine < now - timedelta(minutes=5) and nine.weekday() < 5]
    times = []

    def add(template, folder, **changes):
        return app.add(**templates[template] | {"folders": [f"~/code/{folder}"]} | changes)

    def run(automation, start, seconds, *actions):
        app.script(*actions)
        done = app.run(automation)
        times.append((done["id"], start, seconds))
        return done

    review = add("code-review", "shop", effort="high")
    run(
        review,
        mornings[4],
        171,
        say("One finding: the cart total ignores a coupon that expires mid-session."),
    )
    run(review, mornings[3], 12, {"error": {"code": -32603, "message": "API Error: 529 Overloaded"}})
    run(review, mornings[2], 96, say("Four new commits, and none has a bug to show.", "nothing to report"))
    run(review, mornings[1], 204, say("One finding: refunds skip the currency check."))
    looking = [tool("git log --since=yesterday", "execute"), tool("Read src/checkout/pay.ts", "read")]
    thought = {"think": "The payment change is the riskiest, so I will start there."}
    finished = run(review, mornings[0], 188, thought, *looking, {"say": FINDINGS})

    updates = add("dependency-updates", "billing-api", agent="codex")
    plan = [
        {"content": "List outdated packages", "status": "completed"},
        {"content": "Update patch and minor versions", "status": "in_progress"},
        "Run the tests",
    ]
    intro = {"say": "Six packages are behind. I will start with `stripe`, which has a security fix."}
    ask = {"ask": {"kind": "execute", "command": "npx stripe-codemod --from 17.4 src/"}}
    approval = run(
        updates, now - timedelta(minutes=2), None, {"plan": plan}, tool("npm outdated", "execute"), intro, ask
    )

    coverage = add("test-coverage", "shop")
    question = run(
        coverage,
        now - timedelta(minutes=9),
        None,
        say("Should I cover `tax.ts` or `cart.ts` first?", "needs input"),
    )
    commit(app.home / "code/docs", {"scripts/check-links.sh": "echo 'guide/setup.md:14: 404'; exit 1"})
    links = app.add(
        "Link check",
        steps=[{"run": "sh scripts/check-links.sh"}],
        folders=["~/code/docs"],
        triggers=[{"type": "every", "unit": "hours", "interval": 6}],
    )
    failed = run(links, now - timedelta(hours=2), 41)
    add("security-audit", "billing-api", enabled=False)
    add("todo-sweep", "shop")
    notes = add("release-notes", "shop")
    run(notes, mornings[1], 74, say("Drafted the notes for 2.4: three features and seven fixes."))
    _backdate(app, times)
    return {"finished": finished, "approval": approval, "question": question, "failed": failed}


def _backdate(app, times):
    change = "UPDATE runs SET cause = 'schedule', started_at = ?, finished_at = ? WHERE id = ?"
    with closing(sqlite3.connect(app.data / "whileaway.db")) as connection, connection:
        for run_id, start, seconds in times:
            finish = seconds and str(start + timedelta(seconds=seconds))
            connection.execute(change, [str(start), finish, run_id])
