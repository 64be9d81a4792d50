import os
from unittest import mock

import pytest

from tests.support.isolation import bare_environment
from tests.support.repositories import git, make_repository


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
