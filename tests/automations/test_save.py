import pytest

from tests.support.app import App


@pytest.fixture(scope="module")
def shared_app(tmp_path_factory):
    app = App(tmp_path_factory.mktemp("save")).start()
    app.add("Taken")
    yield app
    app.stop()


@pytest.mark.parametrize(
    ("given", "field", "cause"),
    [
        ({"name": " "}, "name", "name"),
        ({"name": " taken "}, "name", "already named"),
        ({"prompt": ""}, "prompt", "what should the agent do"),
        ({"prompt": "x" * 200_001}, "prompt", "200000"),
        ({"prompt": "a\0b"}, "prompt", "NUL"),
        ({"steps": [{"run": "ls"}]}, "prompt", "not both"),
        ({"prompt": "", "steps": [{"run": "ls", "prompt": "x"}]}, "steps[0]", "either"),
        ({"promt": "x"}, "promt", "not a known key"),
        ({"access": "all"}, "access", "'all'"),
        ({"agent": "nobody"}, "agent", "not a known agent"),
        ({"folders": ["code"]}, "folders[0]", "not a full path"),
        ({"folders": ["~/nowhere"]}, "folders[0]", "does not exist"),
        ({"folders": ["~"]}, "folders[0]", "worktree"),
        ({"catch_up_within": "soon"}, "catch_up_within", "not a duration"),
        ({"triggers": [{"type": "cron", "cron": "0 9 30 2 *"}]}, "triggers[0].cron", "never"),
        ({"triggers": [{"type": "cron", "corn": "@daily"}]}, "triggers[0].corn", "not a known key"),
        ({"triggers": [{"type": "sometimes"}]}, "triggers[0].type", "sometimes"),
    ],
)
def test_a_bad_definition_is_refused_at_its_field(shared_app, given, field, cause):
    response = shared_app.http.post("/automations", json={"name": "New", "prompt": "Do it."} | given)

    assert response.is_client_error
    assert response.json()["field"] == field
    assert cause in response.json()["message"]
    assert len(shared_app.get("/automations")) == 1


def test_an_unknown_base_is_refused(shared_app, repository):
    definition = {"name": "New", "prompt": "Do it.", "folders": [str(repository)], "base": "nope"}
    assert shared_app.http.post("/automations", json=definition).json()["field"] == "base"


def test_a_definition_inherits_the_defaults(app):
    app.call("PATCH", "/settings", {"agents": {"scripted": {"model": "large", "effort": "high"}}})

    automation = app.add()
    app.run(automation)

    assert automation["agent"] == "scripted"
    assert (app.prompts()[0]["model"], app.prompts()[0]["effort"]) == ("large", "high")


def test_every_template_saves_with_its_schedule(app, repository):
    for template in app.get("/templates"):
        app.add(**template["definition"] | {"folders": [repository]})

    assert {card["automation"]["name"]: card["schedule"] for card in app.get("/automations")} == {
        "Code review": "Weekdays at 09:00",
        "Dependency updates": "Mondays at 09:00",
        "Test coverage": "Mondays at 09:00",
        "Security audit": "Mondays at 09:00",
        "TODO sweep": "Manual",
        "CI triage": "Manual",
        "Release notes": "Manual",
    }


def test_a_copy_is_paused_and_has_its_own_name(app):
    original = app.add(triggers=[{"type": "cron", "cron": "@daily"}])

    copies = [app.post(f"/automations/{original['id']}/duplicate") for _ in range(2)]

    assert [(copy["name"], copy["next_due_at"]) for copy in copies] == [
        ("Job copy", None),
        ("Job copy 2", None),
    ]
    assert app.run(copies[0])["status"] == "succeeded"


@pytest.mark.parametrize(("cron", "count"), [("0 9 * * 1-5", 5), ("*/5 * * * *", 2016), ("@monthly", 0.23)])
def test_the_preview_counts_runs_a_week(shared_app, cron, count):
    preview = shared_app.post("/schedule/preview", {"triggers": [{"type": "cron", "cron": cron}]})
    assert (preview["runs_per_week"], len(preview["next_times"])) == (count, 3)
