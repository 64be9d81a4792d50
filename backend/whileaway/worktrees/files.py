"""Small questions about files. Paths are relative to a root, with forward slashes, as git gives them."""

import hashlib
import os
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

NAMES_SHOWN = 3


def parents(path: str) -> Iterator[str]:
    while path := path.rpartition("/")[0]:
        yield path


def is_file(root: Path, path: str) -> bool:
    """A file or a link, and not one that is only reached through a link."""
    try:
        mode = os.lstat(root / path).st_mode
    except (FileNotFoundError, NotADirectoryError):
        return False
    through_link = any((root / parent).is_symlink() for parent in parents(path))
    return (stat.S_ISREG(mode) or stat.S_ISLNK(mode)) and not through_link


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def walk(root: Path, path: str, skip: Callable[[str], bool] = lambda path: False) -> Iterator[str]:
    """Every file and link at or under `path`. A folder that cannot be read is an error."""
    if skip(path):
        return
    if is_folder(root / path):
        for child in sorted((root / path).iterdir()):
            yield from walk(root, f"{path}/{child.name}", skip)
    elif (root / path).is_symlink() or (root / path).is_file():
        yield path


def signature(file: Path) -> list[int]:
    """Changes when the file does. Empty when there is none."""
    try:
        status = file.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return []
    return [status.st_size, status.st_mtime_ns, status.st_mode]


def fingerprint(*folders: Path) -> bytes:
    """Changes when anything in them does, and not when they are renamed."""
    digest = hashlib.sha256()
    for folder in folders:
        for parent, inner, files in os.walk(folder):
            inner.sort()
            state = [(name, signature(Path(parent, name))) for name in inner + sorted(files)]
            digest.update(ascii(state).encode())
    return digest.digest()


def blob_id(file: Path, like: str) -> str:
    """The id that git gives these bytes in the repository that the id `like` is from."""
    digest = hashlib.new("sha1" if len(like) == 40 else "sha256", b"blob %d\0" % file.lstat().st_size)
    if file.is_symlink():
        digest.update(os.fsencode(file.readlink()))
        return digest.hexdigest()
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, lambda: digest).hexdigest()


def remove_folder(folder: Path) -> None:
    """Read-only parts too, such as Go's module cache. Links are never followed."""
    shutil.rmtree(folder, ignore_errors=True)
    if not is_folder(folder):
        return
    folder.chmod(stat.S_IRWXU)
    for parent, folders, files in os.walk(folder):
        # Only Windows refuses to delete a read-only file; elsewhere it may be a shared hard link.
        for name in folders + (files if os.name == "nt" else []):
            if not Path(parent, name).is_symlink():
                Path(parent, name).chmod(stat.S_IRWXU)
    shutil.rmtree(folder)


def printable(text: str) -> str:
    """A name need not be valid UTF-8, but JSON must."""
    return os.fsencode(text).decode(errors="backslashreplace")


def some(paths: Iterable[str]) -> str:
    names = sorted(set(paths))
    more = f" and {len(names) - NAMES_SHOWN:,} more" if len(names) > NAMES_SHOWN else ""
    return printable(", ".join(names[:NAMES_SHOWN])) + more
