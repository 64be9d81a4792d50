"""One change at a time to a repository's refs and worktrees: git's own locks fail rather than wait."""

import asyncio
from pathlib import Path
from weakref import WeakValueDictionary

_locks: WeakValueDictionary[Path, asyncio.Lock] = WeakValueDictionary()


def turn(git_folder: Path) -> asyncio.Lock:
    return _locks.setdefault(git_folder, asyncio.Lock())
