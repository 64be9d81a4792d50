import asyncio
import http.server
import os
import sys
import threading

import pytest

from tests.support.repositories import commit, make_repository
from tests.support.repositories import git as plain_git
from whileaway.worktrees.errors import GitError, WorkspaceError
from whileaway.worktrees.git import git, git_bytes

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses shell scripts")


@pytest.fixture
def program(tmp_path, home):
    """A program that leaves the file `ran` beside it."""
    (home / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.invalid\n")
    path = tmp_path / "program"
    path.write_text(f"#!/bin/sh\ntouch {tmp_path}/ran\n")
    path.chmod(0o755)
    return path


def call(folder, *arguments, **options):
    return asyncio.run(git(folder, *arguments, **options))


def edit_keeping_size(folder):
    """git has to read such a file, through its filter, to see that it changed."""
    (folder / "README.md").write_text("# Shoe\n")
    os.utime(folder / "README.md", (1, 1))


def test_no_hook_or_configured_program_runs(shop, program):
    commit(shop, {".gitattributes": "* filter=a=b diff=x\n.gitattributes filter=y\n"})
    included = shop / "more.config"
    plain_git(shop, "config", "include.path", included)
    plain_git(shop, "config", "-f", included, "filter.a=b.clean", program)
    for key in ("core.fsmonitor", "diff.external", "diff.x.textconv", "diff.x.command", "filter.y.process",
                "gpg.program", "core.pager", "core.editor", "hook.mine.command"):  # fmt: skip
        plain_git(shop, "config", key, program)
    for key, value in {
        "commit.gpgSign": "true",
        "filter.y.required": "true",
        "hook.mine.event": "pre-commit",
    }.items():
        plain_git(shop, "config", key, value)
    for hook in ("pre-commit", "post-commit", "post-index-change", "reference-transaction"):
        (shop / ".git/hooks" / hook).symlink_to(program)
    edit_keeping_size(shop)

    assert "M README.md" in call(shop, "status", "--porcelain")
    assert "+# Shoe" in call(shop, "diff")
    call(shop, "add", "-A")
    call(shop, "commit", "-m", "Save")
    assert "+# Shoe" in call(shop, "log", "-p")
    assert not program.with_name("ran").exists()


def test_nor_does_one_from_a_nested_repository(shop, program):
    inner = make_repository(shop / "inner")
    commit(inner, {".gitattributes": "* filter=x\n"})
    plain_git(shop, "add", "inner")
    plain_git(inner, "config", "filter.x.clean", program)
    edit_keeping_size(inner)

    assert "AM inner" in call(shop, "status", "--porcelain")
    call(shop, "add", "-A")
    assert not program.with_name("ran").exists()
    plain_git(shop, "status")
    assert program.with_name("ran").exists()


def test_a_merge_driver_gives_way_to_an_ordinary_merge(shop, program):
    commit(shop, {".gitattributes": "* merge=x\n", "list": "a\nb\nc\nd\n"})
    plain_git(shop, "branch", "side")
    commit(shop, {"list": "A\nb\nc\nd\n"})
    plain_git(shop, "switch", "side")
    commit(shop, {"list": "a\nb\nc\nD\n"})
    plain_git(shop, "config", "merge.x.driver", program)
    call(shop, "merge", "main")
    assert (shop / "list").read_text() == "A\nb\nc\nD\n"
    assert not program.with_name("ran").exists()


def test_a_filter_of_the_users_own_stays_as_they_set_it(shop, program, home):
    plain_git(shop, "config", "-f", home / ".gitconfig", "filter.big.clean", "tr a-z A-Z")
    commit(shop, {".gitattributes": "README.md filter=big\n"})
    plain_git(shop, "config", "filter.big.clean", program)
    edit_keeping_size(shop)
    assert "+# SHOE" in call(shop, "diff")


def test_only_a_trusted_call_reaches_a_remote(clone):
    with pytest.raises(GitError, match="not allowed"):
        call(clone, "ls-remote")
    assert "refs/heads/main" in call(clone, "ls-remote", trusted=True)


def test_a_remote_that_wants_a_password_gets_no_prompt(shop, program, monkeypatch):
    class AskForPassword(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(401)
            self.send_header("WWW-Authenticate", "Basic")
            self.end_headers()

    monkeypatch.setenv("SSH_ASKPASS", str(program))
    plain_git(shop, "config", "core.askPass", program)
    with http.server.HTTPServer(("127.0.0.1", 0), AskForPassword) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            with pytest.raises(GitError, match="terminal prompts disabled") as raised:
                call(shop, "fetch", f"http://t0ken@127.0.0.1:{server.server_port}/shop", trusted=True)
        finally:
            server.shutdown()
    assert "t0ken" not in str(raised.value)
    assert not program.with_name("ran").exists()


def test_bytes_pass_both_ways_unchanged(shop):
    data = bytes(range(256)) * 4000
    blob = call(shop, "hash-object", "-w", "--stdin", stdin=data)
    assert asyncio.run(git_bytes(shop, "cat-file", "blob", blob)) == data


def test_a_call_needs_no_repository(home):
    assert call(home, "version").startswith("git version")


def test_a_missing_git_is_named(shop):
    with pytest.raises(WorkspaceError, match="git was not found"):
        call(shop, "status", env={"PATH": str(shop)})
