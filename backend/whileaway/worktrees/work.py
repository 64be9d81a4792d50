"""All the work of a run, read from its folder or, when that is gone, from its snapshot."""

import asyncio
import json
from dataclasses import dataclass, field
from pathlib import Path

from whileaway.model.changes import Checkout
from whileaway.worktrees import baseline, secrets, site, trees
from whileaway.worktrees.branches import LOCAL
from whileaway.worktrees.callers import Git, in_repository, in_worktree, scratch
from whileaway.worktrees.errors import WorkspaceError
from whileaway.worktrees.files import some
from whileaway.worktrees.history import read_history
from whileaway.worktrees.scan import Scan, scan

SAVED, PUSHED = "saved", "pushed"  # the names of refs


@dataclass
class Work:
    head: str
    on: str | None  # the full name of the branch that HEAD is on
    tip: str | None  # of the run's branch, while it is Whileaway's to delete
    base_tree: str
    staged: str
    tree: str  # the new side of the diff
    changed: list[str] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    intended: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    refs: dict[str, str] = field(default_factory=dict)
    strays: list[str] = field(default_factory=list)
    exact: str | None = None  # in a snapshot, the tree of `changed` and `ignored`, byte for byte
    # Each of the rest keeps the folder.
    obstacles: list[str] = field(default_factory=list)  # sentences
    under_way: str | None = None
    filtered: list[str] = field(default_factory=list)  # in the diff only as their filter stores them
    withheld: list[str] = field(default_factory=list)  # under a filter that cannot be run, so not in the diff

    def exists(self, checkout: Checkout) -> bool:
        moved = self.head != checkout.base_commit or {self.tree, self.staged} != {self.base_tree}
        beside = self.changed or self.ignored or self.refs or self.strays or self.obstacles or self.filtered
        return moved or bool(beside)


def lock_key(checkout: Checkout) -> Path:
    """Whoever reads, moves or rewrites the worktree takes its turn under this key."""
    return Path(checkout.root)


async def read_work(checkout: Checkout, place: site.Site | None = None) -> Work:
    place = place or await site.locate(checkout)
    saved = await read_snapshot(checkout)
    if place.admin is None:
        return saved or await _from_branch(checkout)
    async with scratch() as folder:
        # A folder that was deleted by hand leaves its commits and its index.
        git = in_worktree(checkout, place.admin, Path(checkout.root) if place.present else folder)
        work = await _survey(checkout, git, place, folder, saved.strays if saved else [])
    if saved and not place.present:
        await _recover_files(in_repository(checkout), work, saved)
    return work


async def _recover_files(git: Git, work: Work, saved: Work) -> None:
    """The snapshot's uncommitted and ignored files, but for those that were staged or committed since."""
    newer = await trees.differences(git, saved.staged, work.staged)
    work.changed, work.deleted, work.ignored, work.intended = (
        [path for path in paths if path not in newer]
        for paths in (saved.changed, saved.deleted, saved.ignored, saved.intended)
    )
    unstaged = await trees.differences(git, saved.staged, saved.tree)
    work.tree = await trees.edited(git, work.staged, {p: unstaged[p].new for p in unstaged if p not in newer})
    work.exact = saved.exact and await trees.edited(git, saved.exact, dict.fromkeys(newer))


async def read_snapshot(checkout: Checkout) -> Work | None:
    ref = site.refs_of(checkout) + SAVED
    record = await in_repository(checkout)("for-each-ref", "--format=%(contents:body)", ref)
    return Work(**json.loads(record)) if record.strip() else None


async def _from_branch(checkout: Checkout) -> Work:
    """With neither a worktree nor a snapshot, the branch is all that can be left."""
    git, branch, base = in_repository(checkout), LOCAL + checkout.branch, checkout.base_commit
    tip = await git.resolve(branch)
    # A base that git has since collected had no work on it.
    base_tree = await git.resolve(f"{base}^{{tree}}") or ""
    tree = await git("rev-parse", f"{tip}^{{tree}}") if tip else base_tree
    return Work(tip or base, branch, base if tip in (base, None) else None, base_tree, tree, tree)


async def _survey(checkout: Checkout, git: Git, place: site.Site, folder: Path, earlier: list[str]) -> Work:
    admin, root, base = place.admin, git.folder, checkout.base_commit
    assert admin is not None
    (index, listing), history, base_tree = await asyncio.gather(
        trees.copy_index(git, admin / "index", folder),
        read_history(checkout, git, admin),
        git.resolve(f"{base}^{{tree}}"),
    )
    if base_tree is None:
        raise WorkspaceError(f"The run's base, {base}, is gone from the repository. Fetch it and try again.")
    found = await scan(index, listing, admin) if place.present else Scan()
    await asyncio.to_thread(lambda: found.leave_out(baseline.read(admin), root))
    await trees.put(index, {path: listing.entries[path] for path in listing.unmerged})
    staged = await index("write-tree")
    work = Work(history.head or base, history.on, history.tip, base_tree, staged, staged)
    work.assumed, work.skipped, work.refs = listing.assumed, listing.skipped, history.refs
    work.strays = sorted({*history.strays, *earlier} - {work.head})
    work.under_way = history.under_way or ("merge" if listing.unmerged else None)

    copied = await secrets.read_secrets(checkout, listing, place.present)
    duplicates = await _leave_out_secrets(copied, found)
    await _add_files(checkout, work, index, listing, found)
    if any(copied.holds(path, entry) for path, entry in listing.entries.items()):
        duplicates += await _unstage_secrets(checkout, copied, work)
    tips = [work.head, *work.strays, *work.refs.values()]
    problems = {
        "Another repository or a submodule holds work ({}). Push it or move it out.": found.nested,
        "Copied files were changed ({}), and git never gets those. Take what you need.": list(copied.altered),
        "A copied file was duplicated ({}), and git never gets those. Delete the duplicate.": duplicates,
        "A commit holds a copied file ({}). Apply the changes, which leaves it out.": (
            await copied.in_history(tips)
        ),
        "Files need a filter that the project does not use ({}). Commit them in the worktree.": work.withheld,
        "A {} is under way. Finish or abort it.": [work.under_way] if work.under_way else [],
        "The branch {} has no commit. Commit, or switch back.": [] if history.head else [work.on or "HEAD"],
    }
    work.obstacles = [sentence.format(some(names)) for sentence, names in problems.items() if names]
    return work


async def _leave_out_secrets(copied: secrets.Secrets, found: Scan) -> list[str]:
    others = [path for path in (*found.changed, *found.ignored) if path not in copied.checkout.copied]
    duplicates = await asyncio.to_thread(copied.duplicates, others)
    secret = {*copied.checkout.copied, *duplicates}
    for paths in (found.changed, found.ignored, found.intended):
        paths[:] = [path for path in paths if path not in secret]
    return duplicates


async def _unstage_secrets(checkout: Checkout, copied: secrets.Secrets, work: Work) -> list[str]:
    git = in_repository(checkout)
    taken_out: set[str] = set()

    async def without(tree: str) -> str:
        changes = await trees.differences(git, work.base_tree, tree)
        undone = {path: change.old for path, change in changes.items() if copied.holds(path, change.new)}
        taken_out.update(undone)
        return await trees.edited(git, tree, undone)

    work.staged, work.tree = await without(work.staged), await without(work.tree)
    return [path for path in taken_out if path not in checkout.copied]


async def _add_files(checkout: Checkout, work: Work, index: Git, listing: trees.Listing, found: Scan) -> None:
    filtered, work.withheld = await secrets.filtered(checkout, index, found.changed + found.ignored)
    entries: dict[str, trees.Entry | None] = dict.fromkeys(found.deleted)
    ignored, apart = set(found.ignored), set(work.withheld)
    for path in filtered:
        tracked = listing.entries.get(path)
        if path in ignored:
            work.filtered.append(path)
        elif entry := await secrets.cleaned(checkout, path, tracked):
            # Without its filter, git takes a file for changed whenever it has to read it.
            apart.add(path)
            if entry != tracked:
                entries[path] = entry
                work.filtered.append(path)
    work.changed = [path for path in found.changed if path not in apart]
    work.deleted, work.ignored, work.intended = found.deleted, found.ignored, found.intended
    if entries or work.changed:
        await trees.put(index, entries)
        await trees.add(index, work.changed)
        work.tree = await index("write-tree")
