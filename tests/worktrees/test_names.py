import re

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.repositories import git
from whileaway.worktrees.names import branch_name, slug

TITLES = ["Code review", "code review", "Code-review", "Обзор кода", "代码审查", "🙂", "", "..", "a.lock",
          "Con", "Café", "Cafe", "x" * 300, "x" * 301]  # fmt: skip


def test_a_plain_title_stays_readable():
    assert branch_name("Code review", "7f3a") == "whileaway/code-review-7f3a"
    assert slug("Café").startswith("cafe-")


def test_titles_and_runs_get_distinct_branches_that_git_can_make(shop):
    for title in TITLES:
        for run_id in ("1a", "2b"):
            git(shop, "branch", branch_name(title, run_id))
    assert len(git(shop, "branch", "--list", "whileaway/*").splitlines()) == 2 * len(TITLES)


def test_no_slug_is_a_device_on_windows():
    assert slug("Con") != "con"


@settings(derandomize=True, deadline=None, database=None)
@given(st.sets(st.text() | st.text("Aa -"), max_size=10))
def test_slugs_are_short_plain_and_distinct(titles):
    slugs = set(map(slug, titles))
    assert len(slugs) == len(titles)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9-]{0,40}", one) for one in slugs)
