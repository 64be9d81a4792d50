import pytest

from tests.support.world import DONE
from whileaway.model.outcome import Outcome, failure
from whileaway.service import runs

QUIET = Outcome("succeeded", nothing_to_report=True)


def notices_after(world, job, *outcomes):
    titles = []
    for outcome in outcomes:
        world.act(runs.start, job)
        world.work(outcome)
        titles.append([notice.title for notice in world.act(runs.take_notices)])
    return titles


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        ("default", [["Job"], [], ["Job failed"]]),
        ("always", [["Job"], ["Job"], ["Job failed"]]),
        ("failures", [[], [], ["Job failed"]]),
        ("off", [[], [], []]),
    ],
)
def test_the_level_decides(world, level, expected):
    assert notices_after(world, world.add(notify=level), DONE, QUIET, failure("command", "No.")) == expected


def test_the_same_failure_again_does_not_notify_again(world):
    first, again, other = (
        failure("command", f"`job` exited with code {text}")
        for text in ("1: took 3.2s at 09:00:01, id 4fe1", "1: took 11.5s at 10:00:07, id ab39", "2: no disk")
    )

    titles = notices_after(world, world.add(), first, again, other, DONE, other)

    assert [len(each) for each in titles] == [1, 0, 1, 1, 1]
    assert [(run.unread, run.repeats) for run in world.runs()[:2]] == [(False, 0), (True, 1)]


def test_news_from_long_before_a_desktop_came_is_not_shown(world):
    world.act(runs.start, world.add())
    world.work()
    world.restart(hours=1)
    assert world.act(runs.take_notices) == []
