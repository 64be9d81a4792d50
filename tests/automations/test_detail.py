def test_the_detail_and_history_follow_the_runs(app, tmp_path):
    script = tmp_path / "job.sh"
    automation = app.add(steps=[{"run": f"sh {script}"}])
    runs = []
    for text in ("echo pears", "exit 1", "echo apples"):
        script.write_text(text)
        runs.append(app.run(automation))

    detail = app.get(f"/automations/{automation['id']}")

    assert (detail["last_failure"], detail["latest_result"], detail["results"]) == (runs[1], runs[2], 2)
    assert detail["card"]["last_run"] == runs[2]
    assert detail["usual_seconds"] is not None
    assert app.runs(automation) == runs[::-1]
    assert app.get("/runs", order="summary", descending=False) == [runs[1], runs[2], runs[0]]
    assert app.get("/runs", order="started", descending=False, limit=1, offset=1) == [runs[1]]
