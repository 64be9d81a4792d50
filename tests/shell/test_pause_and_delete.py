from datetime import date, timedelta

DAILY = 'steps = [{ run = "true" }]\ntriggers = [{ type = "cron", cron = "@daily" }]'


def test_pause_and_resume(cli):
    cli.add(DAILY)
    assert not cli.json("pause", "Job")["enabled"]
    assert cli.json("resume", "Job")["next_due_at"]
    day = date.today() + timedelta(days=9)
    assert f"{day} 00:00" in cli.run("pause", "Job", "--until", day, TZ="JST-9")
    assert "paused until" in cli.run("list")


def test_a_deleted_automation_waits_in_the_trash(cli):
    added = cli.add(DAILY)
    cli.run("delete", "Job")
    assert "Job" in cli.run("show", "Job", code=1)
    assert [each["id"] for each in cli.json("list", "--trash")] == [added["id"]]
    assert "It is paused" in cli.run("restore", "Job")
    assert [each["id"] for each in cli.json("list")] == [added["id"]]


def test_live_runs_are_cancelled_only_when_that_is_asked_for(cli):
    cli.add_scripted({"wait_for": "never"})
    [run] = cli.json("run", "Job")
    assert "--cancel-runs" in cli.run("delete", "Job", code=1)
    cli.run("delete", "Job", "--cancel-runs")
    assert "cancelled" in cli.run("log", run["id"], "--follow")
