import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from whileaway.store.tables import Row
from whileaway.store.upgrade import MIGRATIONS, upgrade


def query(file, sql):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "whileaway.db"


@pytest.fixture
def engine(file):
    upgrade(file)
    engine = create_engine(f"sqlite:///{file}")
    yield engine
    engine.dispose()


def test_the_migrations_make_the_schema(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []


def test_a_backup_comes_before_a_migration(engine, file, tmp_path):
    ((current,),) = query(file, "SELECT * FROM alembic_version")
    query(file, "INSERT INTO drafts VALUES ('form', 'typed')")
    later = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (later / "versions" / "9999_later.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9999', '{current}'\n"
        "def upgrade(): op.execute('DELETE FROM drafts')"
    )

    upgrade(file, later)

    assert query(file, "SELECT * FROM drafts") == []
    assert query(tmp_path / f"whileaway-{current}.backup.db", "SELECT text FROM drafts") == [("typed",)]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: query(file, "UPDATE alembic_version SET version_num = '9999'"), "newer version"),
        (lambda file: file.write_bytes(b"not a database" * 100), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:6000]), "damaged"),
        (lambda file: file.write_bytes(b""), "damaged"),
        (lambda file: query(file, "DROP TABLE alembic_version"), "damaged"),
    ],
)
def test_a_database_that_cannot_be_used_is_reported_and_kept(app, spoil, cause):
    app.add()
    app.stop()
    file = app.data / "whileaway.db"
    spoil(file)
    before = file.read_bytes()

    started = app.cli("serve", timeout=60)

    assert started.returncode == 1
    assert cause in started.stderr
    assert "Traceback" not in started.stderr
    assert file.read_bytes() == before
