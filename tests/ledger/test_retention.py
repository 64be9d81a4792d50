import random
import sqlite3
from contextlib import closing

import pytest

from whileaway.ledger import history, transcripts
from whileaway.model.errors import Conflict, NotFound
from whileaway.model.transcript import Text
from whileaway.service import automations, cards, runs, storage


def run_once(world, job, text="Hello"):
    (run,) = world.act(runs.start, job)
    world.claim()
    run = world.act(runs.one, run.id)
    world.transact(transcripts.write, run.chat_id, {"reply": Text(text=text)}, world.clock.wall)
    world.settle(run.id)
    return world.act(runs.mark_read, run.id)


def after(world, days):
    world.restart(days=days)
    world.do(world.parts.retention.sweep())


def test_day_29_restores_whole_and_paused(world):
    job = world.add("0 9 * * *")
    earlier = [run_once(world, job) for _ in range(7)]
    world.restart(days=20)
    world.act(automations.delete, job, True)
    after(world, 29)
    assert world.act(runs.entries, earlier[0].chat_id, 0)[0].body == Text(text="Hello")

    restored = world.act(automations.restore, job)

    assert (restored.enabled, restored.next_due_at) == (False, None)
    assert world.runs(job)[:7] == earlier


def test_day_31_is_purged_and_the_disk_space_comes_back(world):
    job = world.add()
    run = run_once(world, job, random.Random(1).randbytes(3_000_000).hex())
    world.act(automations.delete, job, False)

    after(world, 31)

    assert world.act(cards.cards, True) == []
    with pytest.raises(NotFound):
        world.act(runs.entries, run.chat_id, 0)
    with closing(sqlite3.connect(world.home / "whileaway.db")) as database:
        assert database.execute("SELECT count(*) FROM entries").fetchone() == (0,)
    assert sum(file.stat().st_size for file in world.home.iterdir()) < 1_000_000


def test_age_spares_the_five_newest_the_unread_and_chats_the_user_wrote_in(world):
    job = world.add()
    made = [run_once(world, job).id for _ in range(9)]
    world.act(runs.mark_read, made[0], True)
    world.transact(history.change, made[2], lambda _, run: setattr(run.chat, "user_wrote", True))
    after(world, 29)
    assert len(world.runs()) == 9

    after(world, 2)

    assert [run.id for run in world.runs()] == [made[0], made[2], *made[4:]]


def test_the_days_are_a_setting(world):
    (world.home / "config.toml").write_text("keep_days = 2")
    job = world.add()
    for _ in range(6):
        run_once(world, job)
    after(world, 3)
    assert len(world.runs()) == 5


def test_only_a_finished_run_can_be_deleted(world):
    job = world.add()
    finished, (queued,) = run_once(world, job), world.act(runs.start, job)

    world.act(storage.delete_run, finished.id, False)

    with pytest.raises(Conflict):
        world.act(storage.delete_run, queued.id, True)
    assert world.runs() == [queued]


def test_a_restored_automation_gives_way_to_a_new_one_of_its_name(world):
    old = world.add()
    world.act(automations.delete, old, False)
    world.add()
    assert world.act(automations.restore, old).name == "Job 2"
