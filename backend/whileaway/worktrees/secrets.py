"""Keeps copied files, and files that the repository encrypts, out of git's objects."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from whileaway.model.changes import Checkout
from whileaway.worktrees import trees
from whileaway.worktrees.callers import Git, in_project, in_repository, listed
from whileaway.worktrees.files import blob_id, is_file


@dataclass(frozen=True)
class Secrets:
    """Known by path, and by content under any other name."""

    checkout: Checkout
    digests: frozenset[str]

    @classmethod
    def of(cls, checkout: Checkout) -> "Secrets":
        return cls(checkout, frozenset(copied.digest for copied in checkout.copied.values() if copied.size))

    def holds(self, path: str, entry: trees.Entry | None) -> bool:
        return path in self.checkout.copied or (entry is not None and entry.id in self.digests)

    def altered(self) -> list[str]:
        root = Path(self.checkout.root)
        return [
            path
            for path, copied in self.checkout.copied.items()
            if is_file(root, path) and blob_id(root / path, copied.digest) != copied.digest
        ]

    def duplicates(self, paths: Iterable[str]) -> list[str]:
        root, like = Path(self.checkout.root), self.checkout.base_commit
        sizes = {copied.size for copied in self.checkout.copied.values()}
        suspects = (path for path in paths if sizes and (root / path).lstat().st_size in sizes)
        return [path for path in suspects if blob_id(root / path, like) in self.digests]

    async def in_history(self, tips: Iterable[str]) -> list[str]:
        base = self.checkout.base_commit
        if not self.checkout.copied or not (beyond := set(tips) - {base}):
            return []
        listing = await in_repository(self.checkout)("rev-list", "--objects", *beyond, "--not", base, "--")
        objects = (line.partition(" ") for line in listing.split("\n"))
        return [path for object_id, _, path in objects if self.holds(path, trees.Entry("", object_id))]


async def read_secrets(checkout: Checkout, tracked: trees.Listing) -> Secrets:
    digests = Secrets.of(checkout).digests
    if not digests.isdisjoint(entry.id for entry in tracked.entries.values()):
        # What the base already holds, as when .env is still the same as .env.example, is no secret.
        listing = await in_repository(checkout).fields("ls-tree", "-r", "-z", checkout.base_commit)
        digests -= {line.split()[2] for line in listing}
    return Secrets(checkout, digests)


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
