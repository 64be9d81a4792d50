import re
import sys
from pathlib import Path

import pytest


@pytest.fixture
def editor(cli):
    cli.add('prompt = "Old."')
    cli.env |= dict.fromkeys(["TMPDIR", "TEMP"], str(cli.folder))

    def editor(old, new):
        script = cli.folder / "editor.py"
        script.write_text(
            "import pathlib, sys\npath = pathlib.Path(sys.argv[1])\n"
            f"path.write_bytes(path.read_bytes().replace({old!r}, {new!r}))"
        )
        return f'"{sys.executable}" "{script}"'

    return editor


def test_the_editors_text_is_saved(cli, editor):
    assert "Nothing was changed" in cli.run("edit", "Job", EDITOR=editor(b"", b""))
    assert cli.json("edit", "Job", VISUAL=editor(b"Old", b"New"), EDITOR="exit 1")["prompt"] == "New."
    assert not list(cli.folder.glob("whileaway-*"))


def test_refused_text_is_kept_and_can_be_saved_once_corrected(cli, editor):
    errors = cli.run("edit", "Job", code=1, EDITOR=editor(b'"Old."', b'"An hour of typing."\nacess = "ask"'))
    assert "line 3: `acess`" in errors
    assert cli.json("show", "Job")["prompt"] == "Old."
    automation_id, kept = re.search(r"`whileaway edit (\S+) (.+)`", errors).groups()
    Path(kept).write_text(Path(kept).read_text().replace("acess", "access"))
    assert cli.json("edit", automation_id, kept)["prompt"] == "An hour of typing."


def test_an_editor_that_fails_saves_nothing(cli, editor):
    assert "exit code 3" in cli.run("edit", "Job", code=1, EDITOR="exit 3")
    assert not list(cli.folder.glob("whileaway-*"))
