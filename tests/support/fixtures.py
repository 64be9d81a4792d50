import pytest

from tests.support.app import App
from tests.support.repositories import make_repository
from tests.support.working_world import WorkingWorld
from tests.support.world import World


@pytest.fixture
def stopped_app(tmp_path):
    app = App(tmp_path)
    yield app
    app.stop()


@pytest.fixture
def app(stopped_app):
    return stopped_app.start()


@pytest.fixture
def repository(tmp_path):
    return make_repository(tmp_path / "shop")


@pytest.fixture
def world(tmp_path):
    (tmp_path / "data").mkdir()
    world = World(tmp_path / "data")
    yield world
    world.close()


@pytest.fixture
def working_world(tmp_path, monkeypatch):
    world = WorkingWorld(tmp_path, monkeypatch)
    yield world
    world.close()
