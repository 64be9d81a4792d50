"""Takes worktrees down and brings them back.

A folder leaves and returns by one rename, through `site.limbo`. So after a crash it is either whole at its
path, or in limbo with all of its work in the refs; every call here first clears what is in limbo.
"""

import asyncio
import os
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from whileaway.model.changes import Checkout, PutAway
from whileaway.processes.cancellation import uninterrupted
from whileaway.worktrees import furnish, site, snapshot
from whileaway.worktrees.branches import LOCAL, holders
from whileaway.worktrees.callers import file_error, in_repository, in_worktree
from whileaway.worktrees.errors import WorkspaceError
from whileaway.worktrees.files import fingerprint, is_folder, remove_folder
from whileaway.worktrees.git import git, git_or_none
from whileaway.worktrees.history import read_history
from whileaway.worktrees.repository import find_repository
from whileaway.worktrees.turns import turn
from whileaway.worktrees.work import Work, lock_key, read_snapshot, read_work


async def put_away(checkout: Checkout) -> PutAway:
    """Nothing may be at work in the folder. What stands in the way is the `reason`, never an exception."""
    async with turn(lock_key(checkout)):
        try:
            return await _put_away(checkout)
        except OSError as error:
            return PutAway("kept", str(file_error(error)))
        except WorkspaceError as error:
            return PutAway("kept", str(error))


async def _put_away(checkout: Checkout) -> PutAway:
    place = await site.locate(checkout)
    if place.doubt:
        return PutAway("kept", place.doubt)
    await _clear_limbo(checkout, place)
    seen = await _fingerprint(Path(checkout.root), place)
    work = await read_work(checkout, place)
    worth_saving = work.exists(checkout) or bool(await _refs(checkout))
    if place.admin and work.under_way:
        await snapshot.pin_autostash(checkout, place.admin)
    if place.admin and worth_saving:
        await snapshot.save(checkout, work)
    await uninterrupted(_take_down(checkout, place, work.tip, seen))
    return PutAway("saved" if worth_saving else "removed")


async def give_back(folder: Path, root: Path) -> str | None:
    """Removes a checkout that `on_branch` made, which frees the user's branch. Returns why it had to stay."""
    try:
        repository = await find_repository(folder)
        checkout = Checkout(
            id=root.name,
            project=str(repository.root),
            root=str(root),
            directory=str(root),
            git_folder=str(repository.git_folder),
            branch=root.name,  # of no branch, since none is Whileaway's here
            base_commit="",
            base_branch="",
        )
        place = await site.locate(checkout)
        if place.doubt:
            return place.doubt
        await _clear_limbo(checkout, place)
        if not place.admin:
            return None
        seen = await _fingerprint(root, place)
        head = await in_worktree(checkout, place.admin, repository.git_folder)("rev-parse", "HEAD")
        checkout = replace(checkout, base_commit=head)
        work = await read_work(checkout, place)
        if work.exists(checkout) or not work.on:
            return (
                f"{root} holds files or commits that its branch does not, and keeps that branch checked out. "
                "Take what you need, then remove it with `git worktree remove --force`."
            )
        await uninterrupted(_take_down(checkout, place, None, seen))
    except OSError as error:
        return str(file_error(error))
    except WorkspaceError as error:
        return str(error) if await asyncio.to_thread(os.path.lexists, root) else None
    return None


async def bring_back(checkout: Checkout) -> Checkout:
    """The checkout to store, since files are copied afresh. What `setup` made does not come back."""
    async with turn(lock_key(checkout)):
        try:
            place = await site.locate(checkout)
            if place.present:
                return checkout
            if (kept := await _put_away(checkout)).reason:
                raise WorkspaceError(kept.reason)
            if await asyncio.to_thread(os.path.lexists, checkout.root):
                raise WorkspaceError(f"Another run's worktree is at {checkout.root}. Tidy that one first.")
            return await uninterrupted(_rebuild(checkout, await read_work(checkout)))
        except OSError as error:
            raise file_error(error) from error


async def _rebuild(checkout: Checkout, work: Work) -> Checkout:
    repository, folder, root = in_repository(checkout), site.limbo(checkout), Path(checkout.root)
    if not await repository.resolve(f"{checkout.base_commit}^{{commit}}"):
        raise WorkspaceError("The run changed nothing, and its base is gone. Run the automation again.")
    await asyncio.to_thread(folder.mkdir, parents=True)
    async with turn(Path(checkout.git_folder)):
        await repository("worktree", "add", "--no-checkout", "--detach", "--", folder, checkout.base_commit)
    admin = await asyncio.to_thread(site.claimed_admin, folder)
    assert admin is not None
    await asyncio.to_thread(site.mark, admin, checkout.id)
    worktree = in_worktree(checkout, admin, folder)
    # Only the base is checked out with the repository's filters: none of its files is the agent's.
    await worktree.filtering(checkout.filters)("reset", "--hard", "--quiet")
    await snapshot.restore(checkout, work, admin, folder)
    checkout = await furnish.copy_again(checkout, folder)
    async with turn(Path(checkout.git_folder)):
        branch = LOCAL + checkout.branch
        if work.tip and not await repository.resolve(branch):
            await repository("update-ref", branch, work.tip, "")
        # A branch that has moved on, or is checked out elsewhere, is the user's now: HEAD stays detached.
        same = work.on and await repository.resolve(work.on) == work.head
        if work.on and same and not await holders(repository.folder, work.on.removeprefix(LOCAL)):
            await worktree("symbolic-ref", "HEAD", work.on)
        await asyncio.to_thread(_move_in, folder, root, admin)
    return checkout


def _move_in(folder: Path, root: Path, admin: Path) -> None:
    (folder / ".git").unlink()  # Windows will not overwrite a hidden file
    (folder / ".git").write_bytes(os.fsencode(f"gitdir: {admin.as_posix()}\n"))
    (admin / "gitdir").write_bytes(os.fsencode(f"{root.as_posix()}/.git\n"))
    folder.rename(root)
    folder.parent.rmdir()


async def forget(checkout: Checkout) -> str | None:
    """For good, work and all. Returns why, if the folder or the refs had to stay."""
    async with turn(lock_key(checkout)):
        try:
            return await _forget(checkout)
        except OSError as error:
            raise file_error(error) from error


async def _forget(checkout: Checkout) -> str | None:
    try:
        place = await site.locate(checkout)
    except WorkspaceError as error:
        return str(error)
    if place.doubt:
        return place.doubt
    await _clear_limbo(checkout, place)
    if place.admin:
        history = in_worktree(checkout, place.admin, Path(checkout.git_folder))
        tip = (await read_history(checkout, history, place.admin)).tip
    else:
        saved = await read_snapshot(checkout)
        tip = saved.tip if saved else checkout.base_commit
    await uninterrupted(_take_down(checkout, place, tip))
    async with turn(Path(checkout.git_folder)):
        orders = "".join(f"delete {ref}\n" for ref in await _refs(checkout))
        await in_repository(checkout)("update-ref", "--stdin", stdin=orders.encode())
    return None


async def remove_orphan(checkout: Checkout) -> None:
    """The run's folder, work and all, if it still points into a repository that no longer has it."""
    root = Path(checkout.root)

    def remove() -> None:
        admin = site.claimed_admin(root)
        if (
            is_folder(root)
            and admin
            and admin.parent.parent == Path(checkout.git_folder)
            and not admin.exists()
        ):
            remove_folder(root)

    try:
        await asyncio.to_thread(remove)
    except OSError as error:
        raise file_error(error) from error


async def _refs(checkout: Checkout) -> list[str]:
    return (
        await in_repository(checkout)("for-each-ref", "--format=%(refname)", site.refs_of(checkout))
    ).split()


async def _fingerprint(folder: Path, place: site.Site) -> bytes | None:
    return (
        await asyncio.to_thread(fingerprint, folder, place.admin) if place.admin and place.present else None
    )


async def _take_down(
    checkout: Checkout, place: site.Site, tip: str | None, seen: bytes | None = None
) -> None:
    """`seen` is the fingerprint from before its work was read."""
    folder, root, repository = site.limbo(checkout), Path(checkout.root), in_repository(checkout)
    if place.admin:
        await asyncio.to_thread(folder.parent.mkdir, parents=True, exist_ok=True)
        await asyncio.to_thread(root.rename if place.present else Path.mkdir, folder)
    if seen and seen != await _fingerprint(folder, place):
        await asyncio.to_thread(folder.rename, root)
        await asyncio.to_thread(folder.parent.rmdir)
        raise WorkspaceError(
            f"{root} changed while it was being tidied. Tidy again when nothing is using it."
        )
    async with turn(Path(checkout.git_folder)):
        branch = LOCAL + checkout.branch
        still_ours = tip and await repository.resolve(branch) == tip
        if tip and still_ours and set(await holders(repository.folder, checkout.branch)) <= {root, folder}:
            await repository("update-ref", "-d", branch, tip)
    await _clear_limbo(checkout, site.Site(None, False, None))


async def _clear_limbo(checkout: Checkout, place: site.Site) -> None:
    folder = site.limbo(checkout)

    def unregister() -> None:
        for admin in site.admins(Path(checkout.git_folder)):
            if site.owner(admin) == checkout.id or site.folder_of(admin) == folder:
                _remove_admin(admin)

    if place.admin is None and await asyncio.to_thread(folder.exists):
        async with turn(Path(checkout.git_folder)):
            await asyncio.to_thread(unregister)
    await asyncio.to_thread(remove_folder, folder.parent)


def _remove_admin(admin: Path) -> None:
    """By a rename first, because half of one makes git fail in the user's own checkout."""
    discarded = admin.parent.with_name("whileaway-discarded")
    remove_folder(discarded)
    admin.rename(discarded)
    remove_folder(discarded)


async def clear_unfinished(folder: Path, destination: Path, branch: str) -> None:
    """After a `create` that never returned, so no agent has been there. A branch that has moved stays."""
    repository = await find_repository(folder)
    project, root = repository.root, Path(await asyncio.to_thread(os.path.realpath, destination))

    names = list(dict.fromkeys([branch, branch.replace("/", "-")]))

    def clear(on_the_branch: bool) -> None:
        admin = site.admin_at(repository.git_folder, root)
        if admin and (on_the_branch or site.is_half_made(admin)):  # a later run may have the path by now
            remove_folder(root)
            _remove_admin(admin)
        with suppress(OSError):  # what holds files without being registered was there before
            root.rmdir()

    async with turn(repository.git_folder):
        try:
            await asyncio.to_thread(clear, any([root in await holders(project, n) for n in names]))
        except OSError as error:
            raise file_error(error) from error
        for name in names:
            tip = await git_or_none(project, "rev-parse", "--verify", "--quiet", LOCAL + name)
            if not tip or await holders(project, name):
                continue
            moves = await git(project, "log", "--walk-reflogs", "--format=%gs", LOCAL + name, "--")
            if moves.endswith(f"Created from {tip}"):
                await git(project, "update-ref", "-d", LOCAL + name, tip)


async def disk_used(folder: Path) -> int:
    """In bytes. Links are not followed, and a file with several names counts once."""

    def total() -> int:
        sizes: dict[tuple[int, int], int] = {}
        for parent, _, names in os.walk(folder):
            for name in names:
                with suppress(OSError):  # a run may be deleting it
                    status = Path(parent, name).lstat()
                    sizes[status.st_dev, status.st_ino] = status.st_size
        return sum(sizes.values())

    return await asyncio.to_thread(total)
