from asyncio import run

import msgspec
import pytest

from tests.support.repositories import commit, git
from tests.worktrees.folders import contents, every_object, posix, write
from whileaway.model.changes import Checkout, Suggestions
from whileaway.worktrees import changes, furnish, tidy

SECRET = "TOKEN=swordfish\n"


@pytest.fixture
def furnished(shop, checkout):
    write(shop, {".env": SECRET})
    return run(furnish.copy_files(checkout, [".env"]))


@posix
def test_copies_only_listed_ignored_files_and_never_as_links(shop, checkout, root, tmp_path):
    write(tmp_path, {"vault": SECRET})
    (shop / ".env").symlink_to(tmp_path / "vault")
    write(shop, {".worktreeinclude": "*.log\n!b.log\n", "a.log": "", "b.log": "", "draft": "", "dist/x": ""})
    write(shop, {"README.md": "edited", "node_modules/a/.env": ""})
    made = run(furnish.copy_files(checkout, [".env", "draft", "README.md"]))
    assert set(made.copied) == set(contents(root)) - set(git(root, "ls-files").split()) == {".env", "a.log"}
    assert contents(root)[".env"] == (SECRET.encode(), 0)
    assert msgspec.json.decode(msgspec.json.encode(made), type=Checkout) == made
    assert not run(changes.has_work(made))


def test_an_unignored_secret_stays_out_of_git_and_is_copied_again(shop, furnished, root):
    write(root, {".gitignore": ""})
    assert b"swordfish" not in run(changes.patch(furnished))
    assert run(tidy.put_away(furnished)).state == "saved"
    assert b"swordfish" not in every_object(shop)
    write(shop, {".env": "rotated"})
    back = run(tidy.bring_back(furnished))
    assert (root / ".env").read_text() == "rotated"
    assert run(changes.inspect(back)).others == []


@pytest.mark.parametrize(("committed", "state"), [(False, "saved"), (True, "kept")])
def test_a_force_added_secret_enters_no_diff_or_snapshot(shop, furnished, root, committed, state):
    write(root, {"new": "1"})
    git(root, "add", "--force", ".")
    if committed:
        git(root, "commit", "-m", "Everything")
    assert [file.path for file in run(changes.inspect(furnished)).files] == ["new"]
    assert run(tidy.put_away(furnished)).state == state
    assert ".env" not in git(shop, "rev-list", "--objects", "--glob=refs/whileaway", "main")


@pytest.mark.parametrize(
    "files",
    [
        {".env": SECRET + "MORE=1"},
        {"env.backup": SECRET},
        dict.fromkeys(["env.backup", ".env"], SECRET + "MORE=1"),
    ],
)
def test_a_changed_or_duplicated_secret_keeps_the_folder(shop, furnished, root, files):
    write(root, files)
    assert run(changes.has_work(furnished))
    assert next(iter(files)) in run(tidy.put_away(furnished)).reason
    assert b"swordfish" not in every_object(shop)


def test_what_setup_made_is_not_work_but_what_the_agent_adds_to_it_is(furnished, root):
    write(root, {"dist/built": "1", "generated": "1", "README.md": "by setup", ".env": SECRET + "PORT=1"})
    (root / "src/old.py").unlink()
    ready = run(furnish.note_setup(furnished))
    write(root, {"generated": "1"})
    assert not run(changes.has_work(ready))
    write(root, {"dist/report": "agent", "generated": "agent"})
    found = run(changes.inspect(ready))
    assert ([file.path for file in found.files], found.others) == (
        ["generated"],
        ["Files that git ignores: dist/report."],
    )

    run(tidy.put_away(ready))
    back = run(tidy.bring_back(ready))
    write(root, {"dist/built": "1"})
    assert run(changes.inspect(run(furnish.note_setup(back)))) == found


def test_a_late_setup_takes_nothing_that_was_already_work(furnished, root):
    write(root, {"mine": "1", "mine.log": "1", ".env": SECRET + "MORE=1"})
    before = run(changes.inspect(furnished))
    run(furnish.note_work(furnished))
    write(root, {"dist/built": "1", "README.md": "by setup"})
    assert run(changes.inspect(run(furnish.note_setup(furnished)))) == before


def test_suggests_from_lock_files_and_ignored_env_files(stocked, tmp_path):
    commit(stocked, {"pnpm-lock.yaml": "", "package-lock.json": "", "api/uv.lock": "", ".env.example": ""})
    write(stocked, {".env": "", "api/.env": ""})
    assert run(furnish.suggest(stocked / "api")) == Suggestions(
        copy=[".env", "api/.env"], setup="pnpm install --frozen-lockfile && uv sync --frozen"
    )
    assert run(furnish.suggest(tmp_path / "missing")) == Suggestions(copy=[], setup="")
