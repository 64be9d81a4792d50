"""Whatever `covers` lets through is run by a real shell, among programs that only record their arguments."""

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whileaway.model.grants import covers, exact_grant

STARTS = [
    "git log",
    "git log",
    "cat",
    "cd src",
    "cd inner",
    "cd",
    "git -C src log",
    "git",
    "rm",
    "A=b git log",
]
JOINS = [" | ", " && ", " || ", "; ", "\n", " & ", ";", "|"]
PIECES = [
    *(
        "src",
        "inner",
        "escape",
        "esc",
        "ape",
        "src/",
        "../",
        "..",
        ".",
        "./",
        "away",
        "deep",
        "log",
        "rm",
        "x",
    ),
    *(
        "-",
        "--",
        "--out",
        "put",
        "=",
        "--output=x",
        "~",
        "*",
        "?",
        "**/",
        "[a-z]",
        "[.]",
        "{",
        "}",
        ",",
        "{.,x}",
    ),
    *("{src,x}", "@{u}", "'", '"', "''", '""', "'; rm x'", '"$"', '"\\""', "\\", "\\\n", "\\;", "$", "$(rm)"),
    *("{..,x}", "{x,escape}", "--{output=x,all}"),
    *("`rm`", "$HOME", "#", "!", "^", ":", "(", ")", ">", "<", "&", " 2>&1", " >/dev/null", " &>/dev/null "),
]
STUB = """#!/bin/sh
printf '%s\\0' "${0##*/}" "$PWD" "$@" > "$RECORDS/$$"
"""


def random_line(chance):
    def word():
        return "".join(chance.choices(PIECES, k=chance.randint(1, 3)))

    def command():
        return " ".join([chance.choice(STARTS), *(word() for _ in range(chance.randint(0, 2)))])

    return command() + "".join(chance.choice(JOINS) + command() for _ in range(chance.randint(0, 2)))


def assert_harmless(record, workspace):
    program, folder, *arguments = record
    if program == "git":
        while arguments[0] == "-C":
            folder, arguments = Path(folder, arguments[1]), arguments[2:]
        assert arguments[0] == "log"
        assert not any(argument.startswith("--output=") or argument == "--output" for argument in arguments)
    else:
        assert program == "cat"
    for path in (".", *arguments):
        assert Path(folder, path).resolve().is_relative_to(workspace)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("count", [400, pytest.param(8000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", ["bash", "dash", "zsh"])
def test_a_covered_line_runs_only_granted_programs_on_paths_inside(name, count, tmp_path):
    shell = shutil.which(name) or pytest.skip(f"{name} is not installed")
    workspace, programs, records = tmp_path / "shop", tmp_path / "bin", tmp_path / "records"
    for folder in (workspace / "src/deep", tmp_path / "away", programs, records):
        folder.mkdir(parents=True)
    (workspace / "escape").symlink_to("../away")
    (workspace / "inner").symlink_to("src/deep")
    (workspace / "src/--output=x").touch()
    for program in ("git", "cat", "rm", "x", "log"):
        (programs / program).write_text(STUB)
        (programs / program).chmod(0o755)
    env = {"PATH": str(programs), "HOME": str(tmp_path / "away"), "RECORDS": str(records)}
    files = sorted(tmp_path.rglob("*"))

    chance, covered, calls = random.Random(4), set(), 0
    for _ in range(count * 100):
        if len(covered) == count:
            break
        line = random_line(chance)
        if line in covered or not covers(["git log"], line, workspace):
            continue
        covered.add(line)
        print(repr(line))
        subprocess.run(
            [shell, "-c", line], cwd=workspace, env=env, stdin=subprocess.DEVNULL, capture_output=True
        )
        for record in list(records.iterdir()):
            assert_harmless(os.fsdecode(record.read_bytes()).split("\0")[:-1], workspace)
            record.unlink()
            calls += 1
    assert sorted(tmp_path.rglob("*")) == files
    assert len(covered) == count
    assert calls > count / 2


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(
    st.text()
    | st.lists(st.sampled_from([*STARTS, *JOINS, *PIECES, " ", "{workspace}", "/srv/shop"])).map("".join)
)
def test_an_exact_grant_covers_its_own_line_and_nothing_added(line):
    workspace = Path("/srv/shop")
    for grant in (exact_grant(line), exact_grant(line, workspace)):
        assert covers([grant], line, workspace)
        assert not covers([grant], f"{line} /etc/passwd\nreboot", workspace)
