import asyncio
import os
import shutil
import sys

import psutil
import pytest

from whileaway.processes.environment import user_environment

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no login shell")

SHELLS = {name: shutil.which(name) for name in ("sh", "bash", "zsh", "fish")}
ADD = 'echo "Welcome <whileaway-path"; echo oh >&2; export PATH="/opt/my tools:$PATH"'


@pytest.fixture
def use_shell(tmp_path, monkeypatch):
    def use_shell(name, files):
        monkeypatch.setenv("SHELL", SHELLS[name] or pytest.skip(f"{name} is not installed"))
        for file, text in files.items():
            (tmp_path / "home" / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "home" / file).write_text(text + "\n")

    return use_shell


def path(**options):
    return asyncio.run(user_environment(**options))["PATH"].split(os.pathsep)


@pytest.mark.parametrize(
    ("shell", "file", "text"),
    [
        ("sh", ".profile", ADD),
        ("bash", ".bash_profile", ADD),
        ("bash", ".bashrc", f"case $- in *i*) ;; *) return;; esac; read answer; {ADD}"),
        ("zsh", ".zprofile", ADD),
        ("zsh", ".zshrc", ADD),
        ("fish", ".config/fish/config.fish", "status is-interactive; and set -x PATH '/opt/my tools' $PATH"),
    ],
)
def test_the_shells_folders_follow_the_apps_own(use_shell, shell, file, text):
    use_shell(shell, {file: text})
    folders = path()
    assert folders[:2] == ["/usr/bin", "/bin"]
    assert "/opt/my tools" in folders
    assert len(folders) == len(set(folders))


def test_a_hanging_rc_file_is_ended_and_the_profile_still_counts(use_shell, tmp_path, monkeypatch):
    monkeypatch.setattr("whileaway.processes.environment.SHELL_SECONDS", 4)
    use_shell("bash", {".bash_profile": ADD, ".bashrc": "echo $$ > ~/pid; sleep 600"})
    assert "/opt/my tools" in path()
    assert not psutil.pid_exists(int((tmp_path / "home/pid").read_text()))


def test_a_shell_that_fails_leaves_the_apps_path(use_shell):
    use_shell("sh", {".profile": "exec false"})
    assert path() == ["/usr/bin", "/bin"]


def test_the_answer_is_kept_until_a_refresh(use_shell):
    use_shell("sh", {})
    path()
    use_shell("sh", {".profile": ADD})
    assert "/opt/my tools" not in path()
    assert "/opt/my tools" in path(refresh=True)


def test_relative_folders_are_dropped(use_shell):
    use_shell("sh", {".profile": 'PATH=".:node_modules/.bin::$PATH"'})
    assert all(map(os.path.isabs, path()))


def test_repository_variables_are_dropped_and_others_kept(monkeypatch):
    for name in ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "GIT_SSH_COMMAND"):
        monkeypatch.setenv(name, "x")
    assert [name for name in asyncio.run(user_environment()) if name.startswith("GIT_")] == [
        "GIT_SSH_COMMAND"
    ]
    assert os.environ["GIT_DIR"] == "x"
