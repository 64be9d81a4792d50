import os
from pathlib import Path

from whileaway.model.errors import Unavailable


def write_private(file: Path, text: str) -> None:
    """Only the user can read it, and a reader or a crash never sees half of it."""
    target = file.resolve()  # a link into the user's dotfiles stays a link
    draft = target.with_name(f".{target.name}.new")
    try:
        with open(
            draft, "w", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)
        ) as output:
            output.write(text)
            output.flush()
            os.fsync(output.fileno())
        draft.replace(target)
    except OSError as error:
        raise Unavailable(f"Cannot write {file}: {error.strerror}.") from error
