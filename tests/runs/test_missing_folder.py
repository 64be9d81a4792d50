from tests.support.app import once_in
from tests.support.repositories import make_repository
from tests.support.waiting import until


def test_the_other_folders_go_on_and_it_resumes_when_the_folder_is_back(app, repository, tmp_path):
    other = make_repository(tmp_path / "other")
    definition = {"folders": [repository, other], "steps": [{"run": "true"}], "overlap": "queue"}
    automation = app.add(**definition, triggers=[once_in(3), once_in(3.5)])
    repository.rename(tmp_path / "away")

    until(lambda: [run["status"] for run in app.runs(automation)].count("succeeded") == 2)

    (skipped,) = (run for run in app.runs(automation) if run["folder"] == str(repository))
    assert (skipped["status"], skipped["reason"], skipped["count"]) == ("skipped", "folder_missing", 2)
    assert app.get("/automations")[0]["last_run"] == skipped
    assert [notice["title"] for notice in app.post("/notices/take")] == ["Job did not run"]
    (tmp_path / "away").rename(repository)
    assert {app.wait(run)["status"] for run in app.post(f"/automations/{automation['id']}/run")} == {
        "succeeded"
    }


def test_it_can_be_pointed_elsewhere_and_run(app, repository, tmp_path):
    automation = app.add(folders=[repository], steps=[{"run": "cat README.md"}])
    moved = repository.rename(tmp_path / "moved")
    skipped = app.run(automation)

    (run,) = app.post(f"/runs/{skipped['id']}/relocate", {"folder": str(moved)})

    assert app.wait(run)["summary"] == "# Shop"
    assert app.get("/lookup", name="Job")["folders"] == [str(moved)]
