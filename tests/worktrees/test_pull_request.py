import os
from asyncio import run
from pathlib import Path

import pytest

from tests.support.repositories import commit, git
from tests.worktrees.folders import encrypt_vault, every_object, posix, write
from whileaway.worktrees import apply, furnish, pull_request, tidy
from whileaway.worktrees.errors import WorkspaceError

pytestmark = posix
URL = "https://forge.invalid/shop/pull/7"
STAND_IN = f"""#!/bin/sh
cd "$(dirname "$0")"
if [ -e logged-out ]; then echo "not logged in" >&2; exit 4; fi
if [ "$2" = view ]; then echo '{{"state": "OPEN", "url": "{URL}"}}'; exit; fi
if [ -e arguments ]; then echo "already exists" >&2; exit 1; fi
printf '%s\\n' "$@" > arguments
cat > body
echo {URL}
"""
SSH = '#!/bin/sh\necho "hostname ${3%-work}"\n'


@pytest.fixture
def tools(tmp_path, monkeypatch):
    write(tmp_path, {"bin/gh": STAND_IN, "bin/glab": STAND_IN, "bin/ssh": SSH})
    for tool in (tmp_path / "bin").iterdir():
        tool.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    return tmp_path / "bin"


@pytest.fixture
def remote(stocked, tmp_path, tools):
    git(tmp_path, "init", "--bare", "remote.git")
    git(stocked, "remote", "add", "origin", tmp_path / "remote.git")
    git(stocked, "push", "-u", "origin", "main")
    return tmp_path / "remote.git"


def test_names_the_users_commits_and_pushes_only_the_runs_branch(shop, remote, tools, begin):
    pushed = git(shop, "rev-parse", "HEAD")
    commit(shop, {"mine": "1"}, "Not pushed yet")
    git(shop, "tag", "-am", "Private", "v1")
    git(shop, "config", "push.followTags", "true")
    checkout = begin(shop)
    commit(Path(checkout.root), {"one": "1"}, "By the agent")
    write(Path(checkout.root), {"two": "2"})
    run(tidy.put_away(checkout))
    plan = run(pull_request.plan(checkout))
    assert (plan.remote, plan.base_branch, plan.tool, plan.problem) == ("origin", "main", "gh", None)
    assert [one.subject for one in plan.unpushed] == ["Not pushed yet"]
    assert run(pull_request.open(checkout, "--Fix $it", "Because.")) == URL
    assert git(remote, "for-each-ref", "--format=%(refname:short)").split() == ["main", checkout.branch]
    assert git(remote, "rev-parse", "main") == pushed
    assert git(remote, "log", "-2", "--format=%s", checkout.branch) == "--Fix $it\nBy the agent"
    assert f"--head\n{checkout.branch}\n--base\nmain\n" in (tools / "arguments").read_text()
    assert (tools / "body").read_text() == "Because."


def test_a_retry_adds_only_what_is_new(remote, tools, checkout, root):
    write(root, {"one": "1"})
    (tools / "logged-out").touch()
    with pytest.raises(WorkspaceError, match=r"not logged in.*gh auth status"):
        run(pull_request.open(checkout, "First", ""))
    (tools / "logged-out").unlink()
    assert run(pull_request.open(checkout, "Again", "")) == URL
    write(root, {"two": "2"})
    assert run(pull_request.open(checkout, "More", "")) == URL
    assert git(remote, "log", "--format=%s", f"main..{checkout.branch}").split() == ["More", "First"]


def test_a_gitlab_remote_gets_glab_and_its_ssh_alias_is_spelt_out(shop, remote, tools, checkout, root):
    git(shop, "config", "remote.origin.pushurl", remote)
    git(shop, "config", "remote.origin.url", "git@gitlab.invalid-work:team/shop.git")
    git(shop, "remote", "add", "backup", remote)
    write(root, {"one": "1"})
    assert run(pull_request.open(checkout, "Fix", "")) == URL
    arguments = (tools / "arguments").read_text().split()
    assert arguments[:4] == ["mr", "create", "--source-branch", checkout.branch]
    assert arguments[-2:] == ["--repo", "https://gitlab.invalid/team/shop"]


def test_neither_a_secret_nor_plaintext_is_pushed(shop, remote, begin):
    encrypt_vault(shop)
    write(shop, {".env": "TOKEN=herring"})
    checkout = run(furnish.copy_files(begin(shop), [".env"]))
    root = Path(checkout.root)
    write(root, {"vault/key": "marlin\n"})
    git(root, "add", "--force", ".env")
    run(pull_request.open(checkout, "Rotate", ""))
    assert git(remote, "show", f"{checkout.branch}:vault/key") == "zneyva"
    git(root, "commit", "-m", "Oops")
    with pytest.raises(WorkspaceError, match="holds a copied file"):
        run(pull_request.open(checkout, "Rotate", ""))
    assert b"herring" not in every_object(remote)


def test_the_users_uncommitted_changes_are_never_pushed(shop, remote, checkout, root):
    write(root, {"one": "1"})
    write(shop, {"README.md": "private"})
    moved, _ = run(apply.rebase(checkout))
    assert "uncommitted" in run(pull_request.plan(moved)).problem


def test_conflict_markers_are_never_pushed(shop, remote, checkout, root):
    commit(root, {"README.md": "the run's"})
    commit(shop, {"README.md": "mine"})
    moved, _ = run(apply.rebase(checkout))
    assert "markers remain in README.md" in run(pull_request.plan(moved)).problem


def test_without_a_remote_the_plan_says_so(checkout):
    assert "has no remote" in run(pull_request.plan(checkout)).problem
