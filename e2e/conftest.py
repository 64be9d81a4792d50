import sys

import pytest

from e2e.window import open_window


@pytest.fixture
def page(app):
    if sys.platform != "linux":
        pytest.skip("needs Xvfb")
    with open_window(app) as page:
        yield page
