"""Brings the database to this version's schema. One that cannot be used is reported and left as it is."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DatabaseError

from whileaway.model.errors import Unavailable

MIGRATIONS = Path(__file__).with_name("migrations")


def upgrade(engine: Engine, file: Path, migrations: Path = MIGRATIONS) -> None:
    # A migration's file is named for its revision, which spares a usual start the import of alembic.
    known = sorted(path.name.partition("_")[0] for path in migrations.glob("versions/[0-9]*.py"))
    try:
        current = _revision(file)
        if current == known[-1]:
            return
        if current and current not in known:
            raise Unavailable(
                f"{file} is from a newer version of Whileaway, and was left as it is. Update Whileaway."
            )
        if current:
            _back_up(file, file.with_name(f"{file.stem}-{current}.backup{file.suffix}"))
        _migrate(engine, migrations)
    except (sqlite3.Error, DatabaseError) as error:
        raise Unavailable(explain(getattr(error, "orig", error), file)) from error


def explain(error: BaseException | None, file: Path) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return f"Cannot write to {file}: the disk is full or failing ({error}). Free some space."
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return _damaged(file, error)
    return f"Cannot use {file}: {error}."


def _damaged(file: Path, cause: object) -> str:
    return (
        f"The database {file} is damaged ({cause}), and was left as it is. "
        "Restore it from a backup, or move it away to start afresh."
    )


def _revision(file: Path) -> str | None:
    if not file.exists():
        return None
    with closing(sqlite3.connect(file)) as connection:
        tables = [
            name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        if not tables:
            return None
        found = "alembic_version" in tables and connection.execute("SELECT * FROM alembic_version").fetchone()
        if not found:
            raise Unavailable(_damaged(file, "it has no version"))
        return str(found[0])


def _back_up(file: Path, backup: Path) -> None:
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(backup)) as target:
        source.backup(target)


def _migrate(engine: Engine, migrations: Path) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
