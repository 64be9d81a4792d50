import subprocess
import sys

import pytest

from tests.support.repositories import IDENTITY, commit, git

posix = pytest.mark.skipif(sys.platform == "win32", reason="uses links, modes or shell commands")


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def edit(folder, old, new):
    file = folder / "src/app.py"
    file.write_text(file.read_text().replace(f"{old}\n", f"{new}\n"))


def contents(folder):
    """Every file and link but the checkout's own .git, with whether it can be run."""
    return {
        file.relative_to(folder).as_posix(): (
            file.readlink() if file.is_symlink() else (file.read_bytes(), file.stat().st_mode & 0o100)
        )
        for file in folder.rglob("*")
        if file.relative_to(folder).parts[0] != ".git" and (file.is_symlink() or file.is_file())
    }


def failing_git(folder, *arguments):
    assert subprocess.run(["git", *IDENTITY, *arguments], cwd=folder, capture_output=True).returncode


def collect_garbage(repository):
    git(repository, "reflog", "expire", "--expire=now", "--all")
    git(repository, "gc", "--quiet", "--prune=now")


def every_object(repository):
    command = ["git", "cat-file", "--batch-all-objects", "--batch"]
    return subprocess.run(command, cwd=repository, capture_output=True, check=True).stdout


def encrypt_vault(repository):
    """A filter of the repository's own, as git-crypt sets up."""
    for direction in ("clean", "smudge"):
        git(repository, "config", f"filter.crypt.{direction}", "tr a-z n-za-m")
    git(repository, "config", "filter.crypt.required", "true")
    commit(repository, {".gitattributes": "vault/* filter=crypt\n", "vault/key": "swordfish\n"})
