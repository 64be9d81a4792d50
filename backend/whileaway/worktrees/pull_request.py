"""Proposes a run's work on the remote. The worktree, its index and every local branch stay as they are."""

from pathlib import Path

from whileaway.model.changes import Checkout, Commit, PullRequestPlan
from whileaway.model.errors import Invalid
from whileaway.worktrees import forges, secrets, site, trees
from whileaway.worktrees.apply import unresolved_files
from whileaway.worktrees.branches import LOCAL, read_branches
from whileaway.worktrees.callers import SECONDS, in_project, in_repository
from whileaway.worktrees.errors import GitError, WorkspaceError
from whileaway.worktrees.files import some
from whileaway.worktrees.git import git
from whileaway.worktrees.turns import turn
from whileaway.worktrees.work import PUSHED, Work, lock_key, read_work


async def plan(checkout: Checkout) -> PullRequestPlan:
    async with turn(lock_key(checkout)):
        try:
            return await _plan(checkout, await read_work(checkout))
        except WorkspaceError as error:
            return _impossible(checkout, str(error))


async def open(checkout: Checkout, title: str, body: str) -> str:
    """The pull request's URL. Called again, it pushes what is new and returns the same URL."""
    title, body = " ".join(title.replace("\0", "").split()), body.replace("\0", "")
    if not title:
        raise Invalid("A pull request needs a title.")
    project = Path(checkout.project)
    async with turn(lock_key(checkout)):
        work = await read_work(checkout)
        planned = await _plan(checkout, work)
        if planned.problem or not planned.remote or not planned.tool:
            raise WorkspaceError(str(planned.problem))
        await _push(checkout, planned.remote, await _commit(checkout, work, title))
        several = len((await read_branches(project)).remotes) > 1
        url = await _url(checkout, planned.remote) if several else None
        request = forges.Request(project, url, checkout.branch, planned.base_branch, title, body)
        return await forges.submit(planned.tool, request)


def _impossible(checkout: Checkout, problem: str) -> PullRequestPlan:
    return PullRequestPlan(
        remote=None, base_branch=checkout.base_branch, tool=None, unpushed=[], problem=problem
    )


async def _plan(checkout: Checkout, work: Work) -> PullRequestPlan:
    branches = await read_branches(Path(checkout.project))
    if not branches.remotes:
        return _impossible(checkout, f"{checkout.project} has no remote. Add one, or apply the changes.")
    base = branches.named(checkout.base_branch)
    if base is None or base.upstream is None:
        return _impossible(
            checkout, f"{checkout.base_branch} is on no remote. Push it, or apply the changes."
        )
    remote = base.upstream.remote
    tool, installed = await forges.find_tool(await _url(checkout, remote))
    missing = None if installed else f"{tool} was not found. Install it and run `{tool} auth login`."
    return PullRequestPlan(
        remote=remote,
        base_branch=base.upstream.ref.removeprefix(LOCAL),
        tool=tool if installed else None,
        unpushed=await _unpushed(checkout, work, remote),
        problem=await _problem(checkout, work) or missing,
    )


async def _url(checkout: Checkout, remote: str) -> str:
    return await in_project(checkout)("remote", "get-url", "--", remote)


async def _unpushed(checkout: Checkout, work: Work, remote: str) -> list[Commit]:
    repository, base = in_repository(checkout), checkout.base_commit
    going = await trees.commits(repository, work.head, "--not", f"--remotes={remote}")
    users = (base, f"--exclude={checkout.branch}", "--branches")
    runs = set((await repository("rev-list", work.head, "--not", *users, "--")).split())
    return [commit for commit in going if commit.id not in runs]


async def _problem(checkout: Checkout, work: Work) -> str | None:
    if work.tree == work.base_tree:
        return "The run changed no file, so there is nothing to propose."
    if checkout.base_is_uncommitted:
        return (
            "The run was rebased onto your uncommitted changes, which would be pushed too. Apply it instead."
        )
    if work.under_way:
        return f"A {work.under_way} is under way in {checkout.root}. Finish or abort it."
    if work.withheld:
        return (
            f"{some(work.withheld)} needs a filter that the project does not use. Commit it in the worktree."
        )
    if unresolved := await unresolved_files(checkout, work):
        return f"Conflict markers remain in {some(unresolved)}. Settle them in the worktree first."
    copied = await secrets.Secrets.of(checkout, (await site.locate(checkout)).present)
    if leaked := await copied.in_history([work.head]):
        return f"A commit holds a copied file ({some(leaked)}). Apply the changes, which leaves it out."
    return None


async def _commit(checkout: Checkout, work: Work, title: str) -> str:
    """It descends from whatever was pushed before, so no push needs force."""
    repository, ref = in_repository(checkout), site.refs_of(checkout) + PUSHED
    tips = filter(None, [work.head, await repository.resolve(ref)])
    parents = (await repository("merge-base", "--independent", *tips)).split()
    if len(parents) == 1 and await repository.resolve(f"{parents[0]}^{{tree}}") == work.tree:
        commit = parents[0]
    else:
        try:
            commit = await trees.commit(in_project(checkout), work.tree, parents, title, as_user=True)
        except GitError:  # git does not know who the user is
            commit = await trees.commit(repository, work.tree, parents, title)
    async with turn(Path(checkout.git_folder)):
        await repository("update-ref", ref, commit)
    return commit


async def _push(checkout: Checkout, remote: str, commit: str) -> None:
    project = in_project(checkout)
    paths = list(await trees.differences(project, checkout.base_commit, commit))
    if "lfs" in (await secrets.filters_of(project, paths)).values():
        # Git LFS uploads from a hook, and no hook runs.
        await git(project.folder, "lfs", "push", remote, commit, trusted=True, seconds=SECONDS)
    options = ("--quiet", "--no-follow-tags", "--recurse-submodules=no")
    refspec = f"{commit}:{LOCAL}{checkout.branch}"
    await git(project.folder, "push", *options, "--", remote, refspec, trusted=True, seconds=SECONDS)
