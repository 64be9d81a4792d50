"""Makes a new worktree fit to work in, and remembers that none of that is work."""

import asyncio
import os
import shutil
from pathlib import Path

from msgspec.structs import replace

from whileaway.model.changes import Checkout, Suggestions
from whileaway.worktrees import baseline, secrets, site, trees
from whileaway.worktrees.callers import Git, in_project, in_worktree, listed, scratch
from whileaway.worktrees.errors import WorkspaceError
from whileaway.worktrees.files import printable
from whileaway.worktrees.repository import find_repository
from whileaway.worktrees.scan import Scan, scan
from whileaway.worktrees.writing import in_the_way

INCLUDE_FILE = ".worktreeinclude"
MAX_COPIED = 1000
ENV_FILES = (".env", ".env.*", "*.env", ".envrc", ".dev.vars")
# One command for each ecosystem: that of the first lock file found.
INSTALLS = (
    {
        "pnpm-lock.yaml": "pnpm install --frozen-lockfile",
        "bun.lock": "bun install --frozen-lockfile",
        "bun.lockb": "bun install --frozen-lockfile",
        "yarn.lock": "yarn install",
        "package-lock.json": "npm ci",
    },
    {
        "uv.lock": "uv sync --frozen",
        "poetry.lock": "poetry install",
        "pdm.lock": "pdm sync",
        "Pipfile.lock": "pipenv sync --dev",
    },
    {"Gemfile.lock": "bundle install"},
    {"composer.lock": "composer install"},
    {"Cargo.lock": "cargo fetch --locked"},
    {"go.sum": "go mod download"},
    {"mix.lock": "mix deps.get"},
)


async def copy_files(checkout: Checkout, patterns: list[str]) -> Checkout:
    """Before any agent has been in the worktree. Patterns are relative to the repository's root."""
    git = in_project(checkout)
    async with scratch() as folder:
        rules = await asyncio.to_thread(_rules, checkout, patterns)
        if not rules.strip():
            return checkout
        await asyncio.to_thread((folder / "rules").write_bytes, rules)
        matches = await git.fields(
            "ls-files", "-z", "--others", "--ignored", f"--exclude-from={folder / 'rules'}"
        )
        # `.env` does not mean the ones that packages ship.
        unasked = {name for name in baseline.CACHES if name.encode() not in rules}
        paths = [path for path in matches if unasked.isdisjoint(path.split("/")) and path == printable(path)]
        tracked = (
            await git.fields("ls-tree", "-r", "-z", "--name-only", checkout.base_commit) if paths else []
        )
        wanted = sorted(set(await _ignored(git, paths)).difference(tracked))
        if len(wanted) > MAX_COPIED:
            raise WorkspaceError(
                f"`copy` and {INCLUDE_FILE} match {len(wanted):,} files; the limit is {MAX_COPIED:,}. "
                "Narrow the patterns, and let `setup` install dependencies."
            )
        return await asyncio.to_thread(_copy, checkout, wanted, Path(checkout.root))


async def copy_again(checkout: Checkout, root: Path) -> Checkout:
    return await asyncio.to_thread(_copy, checkout, list(checkout.copied), root)


def _rules(checkout: Checkout, patterns: list[str]) -> bytes:
    files = (Path(folder, INCLUDE_FILE) for folder in (checkout.project, checkout.root))
    included = next((file.read_bytes() for file in files if file.is_file()), b"")
    return b"\n".join([included, *map(os.fsencode, patterns), b""])


async def _ignored(git: Git, paths: list[str]) -> list[str]:
    if not paths:
        return []
    # check-ignore would take a leading colon for pathspec magic.
    answer = await git.maybe("check-ignore", "-z", "--stdin", stdin=listed(f"./{path}" for path in paths))
    return [path.removeprefix("./") for path in (answer or "").split("\0")[:-1]]


def _copy(checkout: Checkout, paths: list[str], root: Path) -> Checkout:
    copied = dict(checkout.copied)
    for path in paths:
        source, target = Path(checkout.project, path), root / path
        if source.is_file() and not target.is_dir() and in_the_way(root, path) in ([], [path]):
            target.parent.mkdir(parents=True, exist_ok=True)
            target.unlink(missing_ok=True)
            shutil.copy(source, target)
            copied[path] = secrets.measure(checkout, target)
    return replace(checkout, copied=copied)


async def note_work(checkout: Checkout) -> None:
    """Before `setup` runs where someone has been at work, so that `note_setup` leaves theirs alone."""
    admin, found = await _scan(checkout)
    altered = (await secrets.Secrets.of(checkout, present=True)).altered

    def note() -> None:
        made = baseline.read(admin)
        found.leave_out(made, Path(checkout.root))
        paths = {*found.changed, *found.deleted, *found.unseen}.difference(checkout.copied)
        made.restored = sorted(paths | altered)
        made.write(admin)

    await asyncio.to_thread(note)


async def note_setup(checkout: Checkout) -> Checkout:
    """Only when nothing but `setup` has run since `create`, `note_work`, or a `bring_back` that rebuilt it.

    Whatever else is new in the folder would be taken for setup's, and not saved.
    """
    admin, found = await _scan(checkout)

    def note() -> Checkout:
        made = baseline.read(admin)
        made.note(Path(checkout.root), found.changed + found.deleted, found.unseen, checkout.base_commit)
        made.write(admin)
        now = {path: one for path, one in secrets.as_they_are(checkout).items() if path not in made.restored}
        return replace(checkout, copied=checkout.copied | now)

    return await asyncio.to_thread(note)


async def _scan(checkout: Checkout) -> tuple[Path, Scan]:
    admin, root = (await site.locate(checkout)).admin, Path(checkout.root)
    if admin is None:
        raise WorkspaceError(f"git no longer knows {root} as a worktree. Check what `setup` does.")
    async with scratch() as folder:
        index, listing = await trees.copy_index(in_worktree(checkout, admin, root), admin / "index", folder)
        return admin, await scan(index, listing, admin)


async def suggest(folder: Path) -> Suggestions:
    """Nothing, for a folder that cannot have a worktree."""
    try:
        repository = await find_repository(folder)
    except WorkspaceError:
        return Suggestions(copy=[], setup="")
    root = repository.root
    folders = list(dict.fromkeys([root / repository.subfolder, root]))

    def look() -> tuple[list[str], list[str]]:
        files = {file for one in folders for name in ENV_FILES for file in one.glob(name) if file.is_file()}
        commands = ["git submodule update --init --recursive"] if (root / ".gitmodules").is_file() else []
        for installs in INSTALLS:
            found = (
                command for one in folders for lock, command in installs.items() if (one / lock).is_file()
            )
            commands += filter(None, [next(found, None)])
        return sorted(file.relative_to(root).as_posix() for file in files), commands

    env_files, commands = await asyncio.to_thread(look)
    return Suggestions(
        copy=list(map(printable, await _ignored(Git(root), env_files))), setup=" && ".join(commands)
    )
