"""A worktree's work as one commit, and back.

The commit's tree is the new side of the diff. Its parents keep HEAD, the index, the exact bytes of every
uncommitted file and the commits left behind; its message says which is which.
"""

import asyncio
import json
from dataclasses import asdict, replace
from pathlib import Path

from whileaway.model.changes import Checkout
from whileaway.worktrees import site, trees, writing
from whileaway.worktrees.baseline import Baseline
from whileaway.worktrees.callers import Git, in_project, in_repository, in_worktree, listed, scratch
from whileaway.worktrees.errors import WorkspaceError
from whileaway.worktrees.files import some
from whileaway.worktrees.work import SAVED, Work

MAX_MEBIBYTES = 200
AUTOSTASHES = ("rebase-merge/autostash", "rebase-apply/autostash", "MERGE_AUTOSTASH")
NO_CONVERSION = "* -text -eol -filter -ident -working-tree-encoding\n"


async def save(checkout: Checkout, work: Work) -> None:
    """Raises WorkspaceError, saying why, unless it is all in the refs afterwards."""
    if work.obstacles:
        raise WorkspaceError(" ".join(work.obstacles))
    if work.filtered:
        raise WorkspaceError(
            f"Files under the repository's own filter were changed ({some(work.filtered)}), "
            "and are never stored unfiltered. Apply the changes, or commit them in the worktree."
        )
    git, ref = in_repository(checkout), site.refs_of(checkout) + SAVED
    parents = [work.head, checkout.base_commit, *work.strays, *work.refs.values()]
    parents += filter(None, [work.tip, await git.resolve(ref)])
    parents.append(await trees.commit(git, work.staged, [], "What was staged"))
    if work.changed or work.ignored:
        work = replace(work, exact=work.exact or await _exact_tree(checkout, work.changed + work.ignored))
        parents.append(await trees.commit(git, str(work.exact), [], "Uncommitted and ignored files"))
    message = f"Saved worktree of {checkout.branch}\n\n{json.dumps(asdict(work))}"
    durably = replace(git, config={"core.fsync": "all"})
    await durably("update-ref", ref, await trees.commit(durably, work.tree, parents, message))


async def pin_autostash(checkout: Checkout, admin: Path) -> None:
    """Only a plain file names it, so `git gc` would collect it even though the folder is kept."""
    for file in (admin / name for name in AUTOSTASHES):
        if await asyncio.to_thread(file.is_file):
            commit = (await asyncio.to_thread(file.read_text, errors="replace")).strip()
            await in_repository(checkout)("update-ref", "--", site.refs_of(checkout) + "autostash", commit)


async def restore(checkout: Checkout, work: Work, admin: Path, folder: Path) -> None:
    """Into a detached checkout of the base."""
    git = in_worktree(checkout, admin, folder)
    has_project = await asyncio.to_thread(Path(checkout.project).is_dir)
    source = in_project(checkout) if has_project else in_repository(checkout)
    await writing.write(
        source, folder, work.staged, await trees.differences(git, work.base_tree, work.staged)
    )
    await git("read-tree", "--reset", work.staged)
    await asyncio.to_thread(_delete_all, folder, work.deleted)
    if work.exact:
        async with scratch() as temporary:
            exact = await _without_conversion(checkout, temporary, folder)
            await exact("read-tree", work.exact)
            await exact("checkout-index", "--all", "--force")
    if work.intended:
        literally = git.using(GIT_LITERAL_PATHSPECS="1")
        options = ("--force", "--intent-to-add", "--pathspec-from-file=-", "--pathspec-file-nul")
        await literally("add", *options, stdin=listed(work.intended))
    for option, paths in (("--assume-unchanged", work.assumed), ("--skip-worktree", work.skipped)):
        if flagged := [path for path in paths if path not in checkout.copied]:
            await git("update-index", option, "-z", "--stdin", stdin=listed(flagged))
    for name, target in work.refs.items():
        await git("update-ref", name, target)
    for stray in work.strays:
        await git("update-ref", "--no-deref", "-m", "commit: left behind by the run", "HEAD", stray)
    await git("update-ref", "--no-deref", "-m", "brought back", "HEAD", work.head)
    await asyncio.to_thread(Baseline(restored=work.changed + work.ignored + work.deleted).write, admin)


def _delete_all(folder: Path, paths: list[str]) -> None:
    for path in paths:
        writing.delete(folder, path)


async def _exact_tree(checkout: Checkout, paths: list[str]) -> str:
    root = Path(checkout.root)
    async with scratch() as temporary:
        sizes = await asyncio.to_thread(lambda: {path: (root / path).lstat().st_size for path in paths})
        if sum(sizes.values()) > MAX_MEBIBYTES << 20:
            raise WorkspaceError(
                f"Its uncommitted and ignored files are over {MAX_MEBIBYTES} MiB, too much to put into git. "
                f"The largest is {some([max(sizes, key=sizes.__getitem__)])}. Move or delete the large ones."
            )
        git = await _without_conversion(checkout, temporary, root)
        await trees.add(git, paths)
        # git passes over some names, such as .GIT, with no more than a warning.
        if missing := set(paths) - set(await git.fields("ls-files", "-z")):
            raise WorkspaceError(f"git cannot store {some(missing)}. Rename or delete that.")
        return await git("write-tree")


async def _without_conversion(checkout: Checkout, temporary: Path, root: Path) -> Git:
    """A git folder that shares the repository's objects. Only its own attributes outrank a worktree's."""
    object_format = "sha1" if len(checkout.base_commit) == 40 else "sha256"
    await Git(temporary)("init", "--quiet", "--bare", "--template=", f"--object-format={object_format}")
    await asyncio.to_thread((temporary / "info").mkdir)
    await asyncio.to_thread((temporary / "info/attributes").write_text, NO_CONVERSION)
    objects = Path(checkout.git_folder, "objects")
    return Git(root).using(GIT_DIR=temporary, GIT_WORK_TREE=root, GIT_OBJECT_DIRECTORY=objects)
