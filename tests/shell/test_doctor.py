from whileaway_shell.window import requirements


def by_name(checks):
    assert len({check["name"].lower() for check in checks}) == len(checks)
    return {check["name"].lower(): check for check in checks}


def test_checks_what_it_can_without_a_backend(terminal):
    checks = by_name(terminal.json("doctor"))
    assert checks["git"]["ok"]
    assert checks["data folder"]["ok"]
    assert "whileaway serve" in checks["backend"]["detail"]


def test_fails_without_git(terminal):
    assert "git is not on PATH" in terminal.run("doctor", code=1, PATH=str(terminal.folder))


def test_fails_when_the_data_folder_cannot_be_used(terminal):
    assert "is not a folder" in terminal.run(
        "doctor", code=1, WHILEAWAY_HOME=str(terminal.data / "config.toml")
    )


def test_fails_only_once_an_automation_needs_the_missing_agent(cli):
    assert by_name(cli.json("doctor"))["backend"]["ok"]
    cli.add('prompt = "Go."\nagent = "goose"')
    assert "goose" in cli.run("doctor", code=1).partition("FAIL")[2].lower()


def test_a_missing_library_is_named_by_its_package(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr(requirements, "LIBRARIES", {"libnot-there.so.9": "libnot-there9"})
    assert "apt-get install libnot-there9" in requirements.library_problem()
