from tests.support.repositories import commit, git


def test_only_if_changed_skips_until_there_is_a_new_commit(app, repository):
    automation = app.add(folders=[repository], only_if_changed=True)
    first, second = app.run(automation), app.run(automation)
    seen = git(repository, "rev-parse", "HEAD")
    commit(repository, {"new.txt": "new"})

    third = app.run(automation)

    assert [run["reason"] or run["status"] for run in (first, second, third)] == [
        "succeeded",
        "unchanged",
        "succeeded",
    ]
    assert (second["workspace"], second["unread"], len(app.prompts())) == (None, False, 2)
    assert f"from commit {seen}." in app.prompts()[1]["prompt"].partition("last successful run")[2]


def test_a_gate_skips_but_one_that_cannot_run_fails(app):
    outcomes = [
        (run["status"], run["reason"])
        for number, gate in enumerate(
            ["exit 1", "no-such-program", "if then", "sh ./missing.sh", "kill -9 $$", "true"]
        )
        for run in [app.run(app.add(f"Job {number}", gate=gate))]
    ]

    assert outcomes == [("skipped", "gate"), *[("failed", "gate")] * 4, ("succeeded", None)]
    assert len(app.prompts()) == 1


def test_verify_fails_a_run_whatever_the_agent_says(app, repository):
    automation = app.add(folders=[repository], verify="cat answer.txt")
    failed = app.run(automation)
    app.script({"write": {"path": "answer.txt", "text": "42"}}, {"say": "Outcome: done"})

    assert (failed["status"], failed["reason"]) == ("failed", "verify")
    assert app.run(automation)["status"] == "succeeded"


def test_a_setting_forbids_full_access_everywhere(app, tmp_path):
    automation = app.add(access="full", gate=f"until [ -e {tmp_path}/go ]; do sleep 0.05; done")
    _, queued = app.wait(app.start_run(automation), "running"), app.start_run(automation)

    app.call("PATCH", "/settings", {"allow_full_access": False})
    (tmp_path / "go").touch()

    assert app.wait(queued)["reason"] == "access"
    assert app.http.post(f"/automations/{automation['id']}/run").status_code == 409
    refused = app.http.post("/automations", json={"name": "New", "prompt": "Go.", "access": "full"})
    assert refused.json()["field"] == "access"
