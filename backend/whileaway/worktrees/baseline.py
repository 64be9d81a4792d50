"""What lies in a worktree without being work: caches, and what `setup` made.

The list of what `setup` made can be long, and means nothing once the folder is gone. So it lives in the
worktree's own git folder and not on the run. Without it, everything counts as work.
"""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from whileaway.worktrees.files import blob_id, is_file, signature

FILE = "whileaway-baseline.json"
CACHES = frozenset(
    {
        *("node_modules", ".next", ".nuxt", ".svelte-kit", ".turbo", ".parcel-cache", ".eslintcache"),
        *(".venv", "__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".tox", ".nox"),
        *(".gradle", ".DS_Store"),
    }
)
CACHE_MARKERS = ("CACHEDIR.TAG", "pyvenv.cfg")


def is_cache(root: Path, path: str) -> bool:
    """Of a path that git ignores."""
    return not CACHES.isdisjoint(path.split("/")) or any((root / path / m).is_file() for m in CACHE_MARKERS)


@dataclass
class Baseline:
    signatures: dict[str, list[int]] = field(default_factory=dict)
    digests: dict[str, str] = field(default_factory=dict)  # of files that git sees, which tools often rewrite
    restored: list[str] = field(default_factory=list)  # work that was there before `setup` ran again

    def covers(self, root: Path, path: str) -> bool:
        if path not in self.signatures:
            return False
        before, now, digest = self.signatures[path], signature(root / path), self.digests.get(path)
        if before == now:
            return True
        same_size_and_mode = before[::2] == now[::2]
        return digest is not None and same_size_and_mode and blob_id(root / path, digest) == digest

    def note(self, root: Path, seen: list[str], unseen: list[str], like: str) -> None:
        restored = set(self.restored)
        self.signatures = {path: signature(root / path) for path in (*seen, *unseen) if path not in restored}
        self.digests = {path: blob_id(root / path, like) for path in seen if is_file(root, path)}

    def write(self, admin: Path) -> None:
        draft = admin / f"{FILE}.new"
        draft.write_text(json.dumps(asdict(self)), encoding="ascii")
        draft.replace(admin / FILE)


def read(admin: Path) -> Baseline:
    try:
        return Baseline(**json.loads((admin / FILE).read_bytes()))
    except (FileNotFoundError, ValueError):
        return Baseline()
