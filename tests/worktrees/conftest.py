import asyncio
import os
from pathlib import Path
from unittest import mock

import pytest

from tests.support.isolation import bare_environment
from tests.support.repositories import commit, git, make_repository
from whileaway.worktrees.create import create


@pytest.fixture(autouse=True)
def home(tmp_path):
    folder = tmp_path / "home"
    env = bare_environment(folder) | {"GIT_CONFIG_NOSYSTEM": "1", "GIT_CEILING_DIRECTORIES": str(tmp_path)}
    with mock.patch.dict(os.environ, env, clear=True):
        yield folder


@pytest.fixture
def shop(tmp_path):
    return make_repository(tmp_path / "my café" / "shop")


@pytest.fixture
def clone(shop, tmp_path):
    """The user's checkout, with `shop` as its origin."""
    git(tmp_path, "clone", shop, "clone")
    return tmp_path / "clone"


@pytest.fixture
def stocked(shop):
    lines = "".join(f"line {number}\n" for number in range(20))
    commit(
        shop,
        {".gitignore": ".env\n*.log\ndist/\nnode_modules/\n", "src/app.py": lines, "src/old.py": "old\n"},
    )
    return shop


@pytest.fixture
def begin(tmp_path):
    def begin(project, run_id="1"):
        tree = tmp_path / "trees" / f"run {run_id}"
        return asyncio.run(create(project, "", tree, f"whileaway/run-{run_id}", run_id))[0]

    return begin


@pytest.fixture
def checkout(stocked, begin):
    return begin(stocked)


@pytest.fixture
def root(checkout):
    return Path(checkout.root)
