import os
from unittest import mock

import pytest

from tests.support.isolation import bare_environment


@pytest.fixture(autouse=True)
def env(tmp_path):
    bare = bare_environment(tmp_path / "home")
    with mock.patch.dict(os.environ, bare, clear=True):
        yield bare
