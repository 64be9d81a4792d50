"""A made-up week for the screenshots. The runs are real, played by the scripted agent and then backdated."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta

from tests.support.repositories import commit, make_repository
from whileaway.ledger.skips import MISSED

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


CART = """export function total(lines: Line[], coupon?: Coupon) {
  // TODO: an expired coupon must not count
  const sum = lines.reduce((sum, line) => sum + line.price * line.quantity, 0);
  return coupon ? sum - coupon.amount : sum;
}
"""

MENDED_CART = """export function total(lines: Line[], coupon?: Coupon, now = new Date()) {
  const sum = lines.reduce((sum, line) => sum + line.price * line.quantity, 0);
  if (!coupon || coupon.expires < now) return sum;
  return Math.max(0, sum - coupon.amount);
}
"""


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
    app.configure(default_agent="claude", retries=0, agents={agent: stand_in})


def fill(app):
    """Return a run for each state of the chat, by name."""
    stand_in_for(app, "codex")
    for name in ("shop", "billing-api", "docs"):
        make_repository(app.home / "code" / name)
    templates = {template["id"]: template["definition"] for template in app.get("/templates")}
    now = datetime.now(UTC).replace(tzinfo=None)
    nines = [now.replace(hour=9, minute=0, second=0) - timedelta(days=days) for days in range(9)]
    mornings = [nine for nine in nines if nine < now - timedelta(minutes=5)]
    times = []
    commit(app.home / "code/shop", {"package-lock.json": "{}", ".gitignore": ".env\n", "src/cart.ts": CART})
    (app.home / "code/shop/.env").write_text("PORT=3000\n")

    def add(template, folder, **changes):
        return app.add(**templates[template] | {"folders": [f"~/code/{folder}"]} | changes)

    def run(automation, start, seconds, *actions):
        app.script({"usage": {"tokens": 310 * (seconds or 0), "cost": (seconds or 0) / 450}}, *actions)
        done = app.run(automation)
        if start < now - timedelta(days=1):
            app.post(f"/runs/{done['id']}/read")
        times.append((done["id"], start, seconds))
        return done

    daily = [{"type": "every", "unit": "days", "times": ["09:00"]}]
    review = add("code-review", "shop", effort="high", triggers=daily, only_if_changed=False)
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
    sweep = add("todo-sweep", "shop", access="ask", triggers=[{"type": "cron", "cron": "30 2 * * *"}])
    mend = {"write": {"path": "src/cart.ts", "text": MENDED_CART}}
    changed = run(
        sweep, now - timedelta(hours=5), 263, mend, say("Expired coupons no longer count in the cart.")
    )
    thrice = [{"type": "every", "unit": "days", "times": ["08:00", "12:00", "18:00"]}]
    add("ci-triage", "billing-api", triggers=thrice)
    deleted = add("code-review", "docs", name="Prose review")
    run(deleted, mornings[3], 58, say("Two pages still describe the old login."))
    for automation in (deleted, add("todo-sweep", "docs", name="Old sweep")):
        app.call("DELETE", f"/automations/{automation['id']}")
    notes = add("release-notes", "shop")
    run(notes, mornings[1], 74, say("Drafted the notes for 2.4: three features and seven fixes."))
    _backdate(app, times)
    return {
        "changed": changed,
        "finished": finished,
        "approval": approval,
        "question": question,
        "failed": failed,
    }


def add_troubles(app):
    """A folder that is gone, missed due times, a usage limit, and an automation that outstays the Trash."""
    make_repository(app.home / "code/archive")
    hourly = [{"type": "every", "unit": "hours"}]
    backup = app.add("Archive check", steps=[{"run": "true"}], folders=["~/code/archive"], triggers=hourly)
    missed = app.run(backup)
    shutil.rmtree(app.home / "code/archive")
    app.run(backup)
    app.script({"say": "You've hit your usage limit. It resets at 11pm."})
    app.run(app.add("Issue digest", triggers=hourly))
    with _database(app) as connection:
        connection.execute(
            "UPDATE runs SET status = 'skipped', reason = 'missed', cause = 'schedule', error = ?,"
            " first_due_at = datetime('now', '-15 hours'), due_at = datetime('now', '-2 hours'),"
            " count = 14, started_at = NULL WHERE id = ?",
            [MISSED, missed["id"]],
        )
        connection.execute(
            "UPDATE automations SET deleted_at = datetime('now', '-31 days') WHERE name = 'Old sweep'"
        )


@contextmanager
def _database(app):
    with closing(sqlite3.connect(app.data / "whileaway.db")) as connection, connection:
        yield connection


def _backdate(app, times):
    change = "UPDATE runs SET cause = 'schedule', started_at = ?, finished_at = ? WHERE id = ?"
    with _database(app) as connection:
        for run_id, start, seconds in times:
            finish = seconds and str(start + timedelta(seconds=seconds))
            connection.execute(change, [str(start), finish, run_id])
