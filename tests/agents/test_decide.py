import shlex
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whileaway.agents.access import decide
from whileaway.agents.host.tools import Tool, unwrap


@pytest.fixture
def workspace(tmp_path):
    workspace = tmp_path / "workspace"
    (workspace / "web").mkdir(parents=True)
    (workspace / ".git").mkdir()
    (workspace / "out").symlink_to(tmp_path)
    (workspace / "plain").symlink_to(workspace / ".git")
    (workspace / ".claude").symlink_to(workspace / "web")
    (workspace / "web" / "secret").symlink_to(tmp_path / "secret")
    return workspace


def request(workspace, kind, *updates, cwd=".", **input):
    tool = Tool("1", title_is_command=False)
    for update in [{"kind": kind, "title": "A tool", "rawInput": input}, *updates]:
        tool.merge(update)
    return tool.request("1", workspace / cwd, workspace)


# kind, the tool's input, the verdict under read-only and under ask
CASES = [
    ("read", {"path": "web/a.py"}, "allow", "allow"),
    ("search", {"path": ".git/config"}, "allow", "allow"),
    ("think", {}, "allow", "allow"),
    ("read", {"path": "../notes"}, "ask", "ask"),
    ("read", {"path": "out/notes"}, "ask", "ask"),
    ("read", {"path": "~/.ssh/id"}, "ask", "ask"),
    ("edit", {"file_path": "web/a.py"}, "deny", "allow"),
    ("edit", {"file_path": ".gitignore"}, "deny", "allow"),
    ("delete", {"path": "web/a.py"}, "deny", "allow"),
    ("move", {"path": "web/a.py", "move_path": "../a.py"}, "deny", "ask"),
    ("edit", {"file_path": "../workspace-2/a"}, "deny", "ask"),
    ("edit", {"file_path": ".git/hooks/pre-commit"}, "deny", "ask"),
    ("edit", {"file_path": "web/.Husky/pre-push"}, "deny", "ask"),
    ("edit", {"file_path": "plain/config"}, "deny", "ask"),
    ("edit", {"file_path": ".claude/settings.json"}, "deny", "ask"),
    ("edit", {"file_path": ".mcp.json"}, "deny", "ask"),
    ("execute", {"command": "git log -3"}, "allow", "allow"),
    ("execute", {"command": ["/bin/bash", "-lc", "git log | head"]}, "allow", "allow"),
    ("execute", {"command": "git log", "workdir": "web"}, "allow", "allow"),
    ("execute", {"command": "git log", "workdir": "..", "cwd": "."}, "ask", "ask"),
    ("execute", {"command": "cat secret", "cwd": "web"}, "ask", "ask"),
    ("execute", {"command": "git log; rm x"}, "ask", "ask"),
    ("fetch", {"url": "https://example.com/a"}, "allow", "allow"),
    ("fetch", {"url": "https://example.com@example.org/"}, "ask", "ask"),
    ("fetch", {"url": "https://example.org\\@example.com/"}, "ask", "ask"),
    ("other", {"command": "git log", "path": "web"}, "ask", "ask"),
    ("switch_mode", {}, "ask", "ask"),
]
GRANTS = ["git log", "fetch:example.com"]


@pytest.mark.parametrize(("kind", "input", "read_only", "ask"), CASES)
def test_each_access_gives_its_verdict_and_always_makes_the_same_request_pass(
    workspace, kind, input, read_only, ask
):
    asked = request(workspace, kind, **input)

    verdicts = [decide(asked, access, GRANTS, workspace) for access in ("read-only", "ask", "full")]
    assert verdicts == [read_only, ask, "allow"]
    if ask == "ask":
        assert decide(asked, "ask", [asked.grant], workspace) == "allow"
    if read_only == "deny":
        assert decide(asked, "read-only", ["edit:/"], workspace) == "deny"


@pytest.mark.parametrize("kind", ["read", "edit", "execute"])
def test_a_request_that_does_not_say_what_it_touches_asks_and_offers_no_grant(workspace, kind):
    asked = request(workspace, kind)

    assert (decide(asked, "ask", ["tool:A tool"], workspace), asked.grant) == ("ask", None)


def test_a_grant_for_a_folder_covers_what_is_in_it_for_reading_only(workspace):
    grants = [f"read:{workspace.parent / 'docs'}"]

    def verdict(kind, path):
        return decide(request(workspace, kind, path=path), "ask", grants, workspace)

    assert verdict("read", "../docs/a/b.md") == "allow"
    assert verdict("read", "../docs-private/b.md") == "ask"
    assert verdict("edit", "../docs/a/b.md") == "ask"


def test_a_grant_holds_in_the_next_worktree(workspace):
    later = workspace.with_name("later")
    later.mkdir()

    def requests(root):
        return request(root, "edit", path=".husky/x"), request(root, "execute", command=f"rm {root}/x")

    grants = [asked.grant for asked in requests(workspace)]
    assert [decide(asked, "ask", grants, later) for asked in requests(later)] == ["allow", "allow"]


def test_a_command_is_judged_in_the_subfolder_where_the_agent_works(workspace):
    assert decide(request(workspace, "execute", command="cat secret"), "ask", [], workspace) == "allow"
    assert (
        decide(request(workspace, "execute", cwd="web", command="cat secret"), "ask", [], workspace) == "ask"
    )


def test_a_request_that_says_less_than_its_tool_call_keeps_what_was_known(workspace):
    command = """echo "it's $HOME" > x"""
    vaguer = {"kind": "other", "title": None, "rawInput": {"command": shlex.quote(command)}}
    asked = request(workspace, "execute", vaguer, command=command, workdir="web")

    assert (asked.kind, asked.title, asked.command) == ("execute", "A tool", command)
    assert list(map(Path, asked.paths)) == [workspace / "web"]


@settings(derandomize=True, deadline=None)
@given(st.text(alphabet="ab '\"$`\\;|\n*", min_size=1))
def test_a_quoted_script_is_unwrapped_whole(script):
    assert unwrap(shlex.join(["bash", "-lc", script])) == script


@pytest.mark.parametrize(
    "line",
    [
        "bash -c 'ls';rm",
        "bash -c \"echo '$(rm x)'\"",
        "./bash -c ls",
        "bash -c ls x",
        "bash\n-c ls",
        "sh -c '",
    ],
)
def test_a_line_that_is_more_than_a_wrapper_is_kept(line):
    assert unwrap(line) == line
