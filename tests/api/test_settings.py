from tests.support.waiting import until


def test_a_change_keeps_the_files_comments(app):
    file = app.data / "config.toml"
    file.write_text(f"# Mine\n{file.read_text()}")

    settings = app.call("PATCH", "/settings", {"max_running": 2, "agents": {"claude": {"model": "large"}}})

    assert (settings["max_running"], set(settings["agents"])) == (2, {"scripted", "claude"})
    assert file.read_text().startswith("# Mine\n")


def test_a_bad_change_is_refused_and_not_written(app):
    before = (app.data / "config.toml").read_text()
    response = app.http.patch("/settings", json={"max_running": 0})
    assert (response.status_code, response.json()["field"]) == (400, "max_running")
    assert (app.data / "config.toml").read_text() == before


def test_a_broken_file_is_reported_while_the_last_settings_hold(app):
    (app.data / "config.toml").write_text("runing = false")

    assert "`runing` is not a known key" in until(lambda: app.get("/status")["problem"])
    assert app.run(app.add())["status"] == "succeeded"
