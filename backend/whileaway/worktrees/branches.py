"""Which branch a `base` names, here and on its remote."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from whileaway.worktrees.errors import WorkspaceError
from whileaway.worktrees.git import git, git_or_none

LOCAL, REMOTE = "refs/heads/", "refs/remotes/"
USUAL_DEFAULTS = ("main", "master", "trunk")
FIELDS = ("refname", "objectname", "HEAD", "symref", "upstream:remotename", "upstream:remoteref", "upstream")


@dataclass(frozen=True)
class Upstream:
    remote: str
    ref: str  # its name on the remote
    tracking_ref: str  # where fetches of it are kept


@dataclass(frozen=True)
class Base:
    name: str
    local_commit: str | None
    upstream: Upstream | None


@dataclass
class Branches:
    root: Path
    head_commit: str | None
    remotes: list[str]  # origin first
    commits: dict[str, str]  # by full ref name
    upstreams: dict[str, Upstream]  # by local branch
    current: str | None = None
    default: str | None = None

    def names(self) -> list[str]:
        prefixes = [LOCAL, *(f"{REMOTE}{remote}/" for remote in self.remotes)]
        names = {
            ref.removeprefix(start) for ref in self.commits for start in prefixes if ref.startswith(start)
        }
        return sorted(names, key=lambda name: (name != self.default, name))

    def find(self, base: str) -> Base:
        wanted = base.strip()
        name = {"": self.default, "HEAD": self.current}.get(wanted, wanted)
        if name is not None and (found := self.named(name)):
            return found
        if name is None and self.head_commit:
            return Base("HEAD", self.head_commit, None)
        if name is None:
            raise WorkspaceError(
                f"The current branch of {self.root} has no commit. Name a branch as the base."
            )
        raise WorkspaceError(
            f"{self.root} has no branch named {name}. Fetch or create it, or choose another base."
        )

    def named(self, name: str) -> Base | None:
        commit = self.commits.get(LOCAL + name)
        upstream = self.upstreams.get(name) or self._on_a_remote(name)
        return Base(name, commit, upstream) if commit or upstream else None

    def _on_a_remote(self, name: str) -> Upstream | None:
        """For `main` and `origin/main` alike."""
        for remote in self.remotes:
            for branch in (name, name.removeprefix(f"{remote}/")):
                if (tracking_ref := f"{REMOTE}{remote}/{branch}") in self.commits:
                    return Upstream(remote, LOCAL + branch, tracking_ref)
        return None


async def read_branches(root: Path) -> Branches:
    listing, head_commit, remote_keys = await asyncio.gather(
        git(root, "for-each-ref", "--format=" + "%00".join(f"%({field})" for field in FIELDS), LOCAL, REMOTE),
        git_or_none(root, "rev-parse", "--verify", "--quiet", "HEAD"),
        git_or_none(root, "config", "--name-only", "--get-regexp", r"^remote\..*\.url$"),
    )
    if not listing and not head_commit:
        raise WorkspaceError(f"{root} has no commit yet. Make a first commit, or turn the worktree off.")
    remotes = [key.removeprefix("remote.").removesuffix(".url") for key in (remote_keys or "").splitlines()]
    branches = Branches(root, head_commit, sorted(remotes, key=lambda remote: remote != "origin"), {}, {})
    links: dict[str, str] = {}
    for line in filter(None, listing.split("\n")):
        ref, commit, is_head, target, remote, remote_ref, tracking_ref = line.split("\0")
        if target:
            links[ref] = target
            continue
        branches.commits[ref] = commit
        if is_head == "*":
            branches.current = ref.removeprefix(LOCAL)
        # An upstream that is itself a local branch must never be fetched into.
        if remote in remotes and tracking_ref.startswith(REMOTE):
            branches.upstreams[ref.removeprefix(LOCAL)] = Upstream(remote, remote_ref, tracking_ref)
    stated = [
        links.get(f"{REMOTE}{remote}/HEAD", "").removeprefix(f"{REMOTE}{remote}/")
        for remote in branches.remotes
    ]
    branches.default = next(filter(branches.named, [*stated, *USUAL_DEFAULTS]), branches.current)
    return branches


async def holders(folder: Path, branch: str) -> list[Path]:
    """The roots of the checkouts that are on the branch."""
    listing = await git(folder, "worktree", "list", "--porcelain")
    entries = [entry.split("\n") for entry in listing.split("\n\n")]
    return [
        Path(lines[0].removeprefix("worktree ")) for lines in entries if f"branch {LOCAL}{branch}" in lines
    ]


async def checkout_holding(folder: Path, branch: str) -> Path | None:
    """The directory that matches `folder` in the checkout that is on the branch, named as a base is."""
    base = (await read_branches(folder)).find(branch)
    if base.name == "HEAD":
        return folder
    name = base.upstream.ref.removeprefix(LOCAL) if base.upstream and not base.local_commit else base.name
    roots = await holders(folder, name)
    if not roots:
        return None
    directory = roots[0] / await git(folder, "rev-parse", "--show-prefix")
    if not await asyncio.to_thread(directory.is_dir):
        raise WorkspaceError(
            f"{name} is checked out in {roots[0]}, but {directory} is not there. "
            "Put it back, or remove that checkout with `git worktree remove`."
        )
    return directory
