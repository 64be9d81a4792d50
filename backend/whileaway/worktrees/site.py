"""Where a run's worktree stands, learnt from the repository and never from the worktree's `.git` file."""

import asyncio
import os
from dataclasses import dataclass
from pathlib import Path

from whileaway.model.changes import Checkout
from whileaway.worktrees.errors import WorkspaceError

OWNER_FILE = "whileaway-run"


@dataclass(frozen=True)
class Site:
    admin: Path | None  # the worktree's own folder inside the git folder: its HEAD, index and reflog
    present: bool  # the folder that `admin` belongs to is there
    doubt: str | None  # why it may not be Whileaway's to remove


async def locate(checkout: Checkout) -> Site:
    return await asyncio.to_thread(_locate, checkout)


def refs_of(checkout: Checkout) -> str:
    return f"refs/whileaway/{checkout.id}/"


def limbo(checkout: Checkout) -> Path:
    """Where the folder is while it is taken down or rebuilt. Whatever lies there is also in the refs."""
    root = Path(checkout.root)
    return root.with_name(f".{checkout.id}.limbo") / root.name


def mark(admin: Path, run_id: str) -> None:
    (admin / OWNER_FILE).write_text(run_id, encoding="utf-8")


def owner(admin: Path) -> str | None:
    return _text(admin / OWNER_FILE)


def is_half_made(admin: Path) -> bool:
    return owner(admin) is None and _text(admin / "locked") == "initializing"


def admins(git_folder: Path) -> list[Path]:
    return sorted(git_folder.glob("worktrees/*"))


def admin_at(git_folder: Path, root: Path) -> Path | None:
    return next((admin for admin in admins(git_folder) if folder_of(admin) == root), None)


def folder_of(admin: Path) -> Path | None:
    link = _text(admin / "gitdir")
    return Path(os.path.normpath(admin / link)).parent if link else None


def claimed_admin(root: Path) -> Path | None:
    """What the folder's `.git` file says."""
    link = _text(root / ".git")
    return Path(os.path.normpath(root / link.removeprefix("gitdir: "))) if link else None


def _locate(checkout: Checkout) -> Site:
    root, git_folder = Path(checkout.root), Path(checkout.git_folder)
    if not (git_folder / "objects").is_dir():
        raise WorkspaceError(f"The repository {checkout.project} is not there. Put it back and try again.")
    admin = next((admin for admin in admins(git_folder) if owner(admin) == checkout.id), None)
    exists = os.path.lexists(root)
    if admin is None or (limbo(checkout).exists() and not exists):
        unknown = f"git does not know {root} as this run's worktree. Move it away or delete it."
        successor = admin_at(git_folder, root)  # runs that share a chat take turns at one path
        return Site(None, False, unknown if exists and not (successor and owner(successor)) else None)
    doubt = None
    if folder_of(admin) != root:
        doubt = f"The worktree was moved to {folder_of(admin)}. Move it back, or remove it yourself."
    elif (admin / "locked").exists():
        doubt = f"{root} is locked. Run `git worktree unlock` on it."
    elif exists and (root.is_symlink() or claimed_admin(root) != admin):
        doubt = f"{root} no longer points to its repository. Run `git worktree repair` in {checkout.project}."
    return Site(admin, root.is_dir() and not root.is_symlink(), doubt)


def _text(file: Path) -> str | None:
    try:
        return os.fsdecode(file.read_bytes()).strip() if file.is_file() else None
    except OSError:
        return None
