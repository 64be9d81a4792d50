"""Brings a run's work and the project's present state together, in either one's folder."""

import asyncio
import json
import re
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from whileaway.model.changes import Applied, Checkout
from whileaway.processes.cancellation import uninterrupted
from whileaway.worktrees import baseline, site, trees, writing
from whileaway.worktrees.branches import LOCAL, REMOTE, holders
from whileaway.worktrees.callers import in_project, in_repository, in_worktree, scratch
from whileaway.worktrees.errors import WorkspaceError
from whileaway.worktrees.files import is_file, printable, signature, some
from whileaway.worktrees.repository import find_repository
from whileaway.worktrees.scan import STATUS
from whileaway.worktrees.turns import turn
from whileaway.worktrees.work import Work, lock_key, read_work

# `trees.merge` labels each side with its commit.
MARKER = re.compile(rb"^(<{7}|>{7}) [0-9a-f]{40}", re.MULTILINE)


async def apply(checkout: Checkout) -> Applied:
    project = Path(checkout.project)
    async with turn(lock_key(checkout)), turn(project):
        work = await read_work(checkout)
        proposed = await _proposed(checkout, work)
        if unresolved := await unresolved_files(checkout, work):
            return Applied(unresolved)

        def signatures() -> list[list[int]]:
            return [signature(project / path) for path in proposed]

        git, before = in_project(checkout), await asyncio.to_thread(signatures)
        present = await _present_state(checkout, proposed)
        merged, conflicts = await trees.merge(git, checkout.base_commit, present, work.tree)
        changes = await trees.differences(git, present, merged)
        if conflicts := conflicts or await asyncio.to_thread(writing.blocked, project, changes):
            names = {printable(re.sub(r"~[0-9a-f]{40,}$", "", path)) for path in conflicts}
            return Applied(sorted(names), behind=await _is_behind(checkout))

        def require_unchanged() -> None:
            if signatures() != before or writing.blocked(project, changes):
                raise WorkspaceError(
                    f"Files in {project} changed just now, so nothing was applied. Try again."
                )

        await writing.write(git, project, merged, changes, require_unchanged)
        return Applied([])


async def _is_behind(checkout: Checkout) -> bool:
    git, base = in_project(checkout), checkout.base_commit
    head = await git.resolve("HEAD")
    if not head or head == base or not await trees.is_ancestor(git, head, base):
        return False
    return bool(await git("for-each-ref", "--count=1", f"--contains={base}", REMOTE))


async def rebase(checkout: Checkout) -> tuple[Checkout, list[str]]:
    """The checkout to store, and the files left to resolve. The folder has to be there.

    The run's commits become staged changes on the new base; the old state stays under `before-rebase`.
    """
    async with turn(lock_key(checkout)):
        place = await site.locate(checkout)
        if place.doubt or not place.admin or not place.present:
            raise WorkspaceError(place.doubt or f"{checkout.root} is not there. Check the run out first.")
        work = await read_work(checkout, place)
        proposed = await _proposed(checkout, work)
        if work.under_way:
            raise WorkspaceError(f"A {work.under_way} is under way in {checkout.root}. Finish or abort it.")
        if unresolved := await unresolved_files(checkout, work):
            return checkout, unresolved
        return await uninterrupted(_rebase(checkout, place.admin, work, proposed))


async def _rebase(
    checkout: Checkout, admin: Path, work: Work, proposed: dict[str, trees.Difference]
) -> tuple[Checkout, list[str]]:
    git, root, refs = in_repository(checkout), Path(checkout.root), site.refs_of(checkout)
    # The plan is written first and named for the old base, so that a call which was cut off is finished.
    plan_ref = f"{refs}rebase/{checkout.base_commit}"
    plan = await git.resolve(plan_ref) or await _plan_rebase(checkout, work, proposed)
    new_base, before, merged = (await git("rev-parse", f"{plan}^1", f"{plan}^2", f"{plan}^{{tree}}")).split()
    record = json.loads(await git("log", "-1", "--format=%b", plan, "--"))
    since = await trees.differences(git, before, work.tree)
    changes = {
        p: change for p, change in (await trees.differences(git, before, merged)).items() if p not in since
    }

    def in_the_way() -> list[str]:
        made = baseline.read(admin)
        return writing.blocked(root, changes, (path for path in made.signatures if made.covers(root, path)))

    if blocked := await asyncio.to_thread(in_the_way):
        raise WorkspaceError(f"Ignored files in {root} are in the way of {some(blocked)}. Move them away.")
    async with turn(Path(checkout.git_folder)):
        await git("update-ref", f"{refs}before-rebase/{before}", before)
        if new_base != checkout.base_commit:
            await git("update-ref", plan_ref, plan)
    await writing.write(in_project(checkout), root, merged, changes)
    worktree, branch = in_worktree(checkout, admin, root), LOCAL + checkout.branch
    await worktree("read-tree", "--reset", merged)
    async with turn(Path(checkout.git_folder)):
        await worktree("update-ref", "--no-deref", "-m", "rebase: onto the project", "HEAD", new_base)
        if work.tip and not set(await holders(Path(checkout.git_folder), checkout.branch)):
            await git("update-ref", branch, new_base, work.tip)
            await worktree("symbolic-ref", "HEAD", branch)
    conflicts = [printable(path) for path in record["conflicts"]]
    moved = replace(
        checkout, base_commit=new_base, base_is_uncommitted=record["uncommitted"], conflicts=conflicts
    )
    return moved, conflicts


async def _plan_rebase(checkout: Checkout, work: Work, proposed: dict[str, trees.Difference]) -> str:
    """A commit of the merged files, whose parents are the new base and the state before."""
    git, project = in_project(checkout), Path(checkout.project)
    new = [path for path, change in proposed.items() if change.old is None]
    blockers = await asyncio.to_thread(lambda: [p for path in new for p in writing.in_the_way(project, path)])
    present = await _present_state(checkout, [*proposed, *blockers])
    head = await git.resolve("HEAD") or checkout.base_commit
    uncommitted = present != await git.resolve(f"{head}^{{tree}}")
    # Always a commit of its own when it follows an earlier rebase, so that no plan is ever found twice.
    seen_before = await git.resolve(f"{site.refs_of(checkout)}rebase/{head}")
    new_base = head
    if uncommitted or seen_before:
        subject = "The project's uncommitted changes" if uncommitted else "The project as it stood"
        new_base = await trees.commit(git, present, [head], f"{subject}\n\nAfter {checkout.base_commit}")
    merged, conflicts = await trees.merge(git, checkout.base_commit, present, work.tree)
    staged = await trees.commit(git, work.staged, [], "What was staged")
    before = await trees.commit(git, work.tree, [work.head, staged], "The run's work before a rebase")
    record = json.dumps({"conflicts": conflicts, "uncommitted": uncommitted})
    return await trees.commit(git, merged, [new_base, before], f"Rebase\n\n{record}")


async def _proposed(checkout: Checkout, work: Work) -> dict[str, trees.Difference]:
    repository = await find_repository(Path(checkout.project))
    if (str(repository.root), str(repository.git_folder)) != (checkout.project, checkout.git_folder):
        raise WorkspaceError(f"{checkout.project} is no longer the run's repository. Put that back.")
    if work.withheld:
        raise WorkspaceError(
            f"{some(work.withheld)} needs a filter that the project does not use. Commit it in the worktree."
        )
    proposed = await trees.differences(in_repository(checkout), checkout.base_commit, work.tree)
    modes = {path: [side.mode for side in change if side] for path, change in proposed.items()}
    if submodules := [path for path in modes if trees.SUBMODULE in modes[path]]:
        raise WorkspaceError(
            f"The run changed a submodule ({some(submodules)}), which cannot be applied as files. "
            "Open a pull request, or merge its branch."
        )
    return proposed


async def unresolved_files(checkout: Checkout, work: Work) -> list[str]:
    """Those that still hold the markers of the last rebase."""
    git = in_repository(checkout)
    proposed = await trees.differences(git, checkout.base_commit, work.tree) if checkout.conflicts else {}
    files = {path: entry for path in checkout.conflicts if path in proposed and (entry := proposed[path].new)}
    return [
        path for path, entry in files.items() if MARKER.search(await git.raw("cat-file", "blob", entry.id))
    ]


async def _present_state(checkout: Checkout, also: Iterable[str]) -> str:
    """A tree of the tracked files as they are on disk, and of the files at `also`, ignored or not."""
    git, project = in_project(checkout), Path(checkout.project)
    original = Path(await git("rev-parse", "--path-format=absolute", "--git-path", "index"))
    async with scratch() as folder:
        index, listing = await trees.copy_index(git, original, folder)
        dirty = {line[3:] for line in await index.fields(*STATUS, "--untracked-files=no") if line[1] != " "}
        present = await asyncio.to_thread(
            lambda: [path for path in {*dirty, *also} if is_file(project, path)]
        )
        gone = dirty.difference(present)
        # Putting an entry anew makes git read the file, whatever its size and time say.
        await trees.put(
            index, dict.fromkeys(gone) | {p: listing.entries[p] for p in present if p in listing.entries}
        )
        await trees.add(index, present)
        return await index("write-tree")
