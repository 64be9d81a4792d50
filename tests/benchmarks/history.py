"""Times the API and the command line on a small and a large history: `python -m tests.benchmarks.history`."""

import random
import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import insert

from tests.support.app import App
from tests.support.world import World
from whileaway.ledger import automations
from whileaway.model.definition import Definition
from whileaway.model.triggers import Cron
from whileaway.store.tables import RunRow

SIZES = [(10, 1_000), (1_000, 100_000)]
REPEATS = 15


def fill(session, present, automation_count, run_count):
    rng, ids = random.Random(1), []
    for number in range(automation_count):
        cron = Cron(cron=f"{number % 60} {(present.now.hour + 2 + number % 20) % 24} * * *")
        definition = Definition(
            name=f"Job {number}", prompt="Review it. " * 100, agent="scripted", triggers=[cron]
        )
        ids.append(automations.create(session, definition, present).id)
    rows = []
    for number in range(run_count):
        at = present.now - timedelta(days=20) * (1 - number / run_count)
        rows.append(
            {"automation_id": rng.choice(ids), "folder": "", "firing": str(number), "cause": "schedule"}
            | dict.fromkeys(["first_due_at", "due_at", "created_at", "started_at", "finished_at"], at)
            | {"status": rng.choice(["succeeded"] * 9 + ["failed"]), "summary": "Found something. " * 5}
            | {"unread": number > run_count * 0.998}
        )
    session.execute(insert(RunRow), rows)
    return ids[0]


def milliseconds(action):
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def measure(folder, *size):
    app = App(folder)
    world = World(app.data, datetime.now(UTC).isoformat())
    first = world.transact(fill, world.parts.scheduler.present(), *size)
    world.close()
    app.start()
    paths = {
        "list": "/automations",
        "detail": f"/automations/{first}",
        "history": f"/runs?automation_id={first}",
        "history, sorted": f"/runs?automation_id={first}&order=duration",
        "all runs": "/runs",
        "inbox": "/inbox",
        "status": "/status",
        "next 24 hours": "/schedule/upcoming",
    }
    try:
        api = {
            name: milliseconds(lambda at=path: app.http.get(at).raise_for_status())
            for name, path in paths.items()
        }
        return api | {
            f"whileaway {name}": milliseconds(lambda it=name: app.cli(it, check=True))
            for name in ("list", "runs")
        }
    finally:
        app.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        small, large = (measure(Path(scratch, str(size[0])), *size) for size in SIZES)
    print(f"{'median, ms':16}", *(f"{f'{count:,} and {runs:,}':>18}" for count, runs in SIZES))
    for name in small:
        print(f"{name:16} {small[name]:18.0f} {large[name]:18.0f}")
