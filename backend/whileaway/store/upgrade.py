"""Brings the database to this version's schema. One that cannot be used is reported and left as it is."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy.exc import DatabaseError

from whileaway.model.errors import Unavailable
from whileaway.store.engine import open_engine

MIGRATIONS = Path(__file__).with_name("migrations")


def upgrade(file: Path, migrations: Path = MIGRATIONS) -> None:
    # A migration's file is named for its revision, which spares a usual start the import of alembic.
    known = sorted(path.name.partition("_")[0] for path in migrations.glob("versions/[0-9]*.py"))
    try:
        if not file.exists():
            _create(file, migrations)
        elif (current := _revision(file)) not in known:
            raise Unavailable(
                f"{file} is from a newer version of Whileaway, and was left as it is. Update it."
            )
        elif current != known[-1]:
            _back_up(file, file.with_name(f"{file.stem}-{current}.backup{file.suffix}"))
            _migrate(file, migrations)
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


def _revision(file: Path) -> str:
    with closing(sqlite3.connect(file)) as connection:
        tables = [
            name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        found = "alembic_version" in tables and connection.execute("SELECT * FROM alembic_version").fetchone()
        if not found:
            raise Unavailable(_damaged(file, "it has no version"))
        return str(found[0])


def _create(file: Path, migrations: Path) -> None:
    """Under another name first, so that a file with no tables is always a damaged one."""
    draft = file.with_name(f"new-{file.name}")
    for half_made in file.parent.glob(f"{draft.name}*"):
        half_made.unlink()
    for journal in file.parent.glob(f"{file.name}-*"):  # of a database that was moved away
        journal.replace(journal.with_name(f"old-{journal.name}"))
    _migrate(draft, migrations)
    draft.rename(file)


def _back_up(file: Path, backup: Path) -> None:
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(backup)) as target:
        source.backup(target)


def _migrate(file: Path, migrations: Path) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    engine = open_engine(file)
    try:
        with engine.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    finally:
        engine.dispose()
