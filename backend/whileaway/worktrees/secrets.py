"""Keeps copied files, and files that the repository encrypts, out of git's objects."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from whileaway.model.changes import Checkout, Copied
from whileaway.worktrees import trees
from whileaway.worktrees.callers import Git, in_project, in_repository, listed
from whileaway.worktrees.files import blob_id, is_file


@dataclass(frozen=True)
class Secrets:
    """Known by path, and by content under any other name."""

    checkout: Checkout
    versions: frozenset[Copied]  # as they were copied, and as they are now
    altered: frozenset[str]

    @classmethod
    async def of(cls, checkout: Checkout, present: bool) -> "Secrets":
        now = await asyncio.to_thread(as_they_are, checkout) if present else {}
        versions = frozenset(one for one in (*checkout.copied.values(), *now.values()) if one.size)
        return cls(checkout, versions, frozenset(path for path in now if now[path] != checkout.copied[path]))

    @cached_property
    def digests(self) -> set[str]:
        return {version.digest for version in self.versions}

    def holds(self, path: str, entry: trees.Entry | None) -> bool:
        return path in self.checkout.copied or (entry is not None and entry.id in self.digests)

    def duplicates(self, paths: Iterable[str]) -> list[str]:
        root, like = Path(self.checkout.root), self.checkout.base_commit
        sizes = {version.size for version in self.versions}
        suspects = (path for path in paths if sizes and (root / path).lstat().st_size in sizes)
        return [path for path in suspects if blob_id(root / path, like) in self.digests]

    async def in_history(self, tips: Iterable[str]) -> list[str]:
        base = self.checkout.base_commit
        if not self.checkout.copied or not (beyond := set(tips) - {base}):
            return []
        listing = await in_repository(self.checkout)("rev-list", "--objects", *beyond, "--not", base, "--")
        objects = (line.partition(" ") for line in listing.split("\n"))
        return [path for object_id, _, path in objects if self.holds(path, trees.Entry("", object_id))]


def measure(checkout: Checkout, file: Path) -> Copied:
    return Copied(file.lstat().st_size, blob_id(file, checkout.base_commit))


def as_they_are(checkout: Checkout) -> dict[str, Copied]:
    root = Path(checkout.root)
    return {path: measure(checkout, root / path) for path in checkout.copied if is_file(root, path)}


async def read_secrets(checkout: Checkout, tracked: trees.Listing, present: bool) -> Secrets:
    found = await Secrets.of(checkout, present)
    if found.digests.isdisjoint(entry.id for entry in tracked.entries.values()):
        return found
    # What the base already holds, as when .env is still the same as .env.example, is no secret.
    listing = await in_repository(checkout).fields("ls-tree", "-r", "-z", checkout.base_commit)
    public = {line.split()[2] for line in listing}
    return replace(found, versions=frozenset(one for one in found.versions if one.digest not in public))


async def filters_of(git: Git, paths: list[str]) -> dict[str, str]:
    fields = await git.fields("check-attr", "-z", "--stdin", "filter", stdin=listed(paths))
    return dict(zip(fields[::3], fields[2::3], strict=True))


async def filtered(checkout: Checkout, worktree: Git, paths: list[str]) -> tuple[list[str], list[str]]:
    """Those under the repository's own filters: the ones that the project filters, and the rest."""
    drivers = {key.removeprefix("filter.").rpartition(".")[0] for key in checkout.filters}
    if not drivers or not paths:
        return [], []
    here, there = await asyncio.gather(filters_of(worktree, paths), filters_of(in_project(checkout), paths))
    return (
        [path for path in paths if there[path] in drivers],
        [path for path in paths if here[path] in drivers and there[path] not in drivers],
    )


async def cleaned(checkout: Checkout, path: str, tracked: trees.Entry | None) -> trees.Entry | None:
    """The filter runs in the project, where no script is the agent's. None for a link, which has none."""
    file = Path(checkout.root, path)
    if await asyncio.to_thread(file.is_symlink):
        return None
    content, status = await asyncio.to_thread(lambda: (file.read_bytes(), file.stat()))
    blob = await in_project(checkout)("hash-object", "-w", "--stdin", f"--path={path}", stdin=content)
    if tracked and tracked.id == blob:
        return tracked
    return trees.Entry("100755" if status.st_mode & 0o100 else "100644", blob)
