import re

from playwright.sync_api import expect

from e2e.window import card, choose, field, go, press
from tests.support.repositories import commit, make_repository
from tests.support.waiting import until


def saved(app):
    [only] = app.get("/automations")
    return only["automation"]


def unfold(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}")).click()


def test_errors_show_at_their_field_and_typing_is_kept(app, page, repository):
    name, prompt = page.get_by_role("textbox", name="Name"), page.get_by_role("textbox", name="Prompt")
    press(page, "Create")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_have_text("Give the automation a name.")
    expect(name).to_be_focused()
    name.press_sequentially("Nightly")
    prompt.fill("Tidy up.")

    page.get_by_label("Folder path").fill(str(repository / "gone"))
    page.keyboard.press("Tab")
    press(page, "Save")
    expect(field(page, "Folder").get_by_role("alert")).to_contain_text("does not exist")

    def answer_for_the_picker(route):
        if asked := route.request.post_data_json:
            picked = {"type": "folder_picked", "id": asked["id"], "path": str(repository)}
            route.continue_(post_data=picked)
        else:
            route.continue_()

    page.route("**/api/events", answer_for_the_picker)
    press(page, "Choose…")
    expect(page.get_by_label("Folder path")).to_have_value(str(repository))
    page.unroute("**/api/events")

    choose(page, "Repeat", "Cron")
    page.get_by_label("Cron").fill("0 0 9 * * *")
    expect(field(page, "Schedule").get_by_role("alert")).to_contain_text("five")
    page.get_by_label("Cron").fill("0 9 * * 1,4")
    expect(page.get_by_label("Preview")).to_contain_text("2 runs a week")

    advanced = page.get_by_role("button", name="Advanced")
    advanced.click()
    unfold(page, "Workspace")
    page.get_by_label("Base branch").fill("nowhere")
    page.keyboard.press("Tab")
    advanced.click()
    press(page, "Save")
    expect(field(page, "Base").get_by_role("alert")).to_contain_text("nowhere")
    page.get_by_label("Base branch").fill("main")

    until(lambda: '"base":"main"' in app.get("/drafts/new-blank")["text"])
    page.reload()
    expect(name).to_have_value("Nightly")
    expect(prompt).to_have_value("Tidy up.")
    press(page, "Discard")
    press(page, "Undo")
    expect(name).to_have_value("Nightly")

    choose(page, "Model", "Large")
    press(page, "Save and run")
    expect(page.get_by_role("status", name="Status")).to_have_text("Succeeded")
    assert app.prompts()[0]["model"] == "large"
    assert saved(app)["base"] == "main"
    assert app.get("/drafts/new-blank")["text"] is None


def test_a_schedule_reopens_as_it_was_made_and_untouched_keys_are_kept(app, page):
    automation = app.add("Report", overlap="queue", catch_up_within="2h", grants=["ls", "pwd", "id"])
    go(page, f"/automations/{automation['id']}/edit")
    repeat, times = page.get_by_role("combobox", name="Repeat"), page.get_by_label("Time", exact=True)
    press(page, "Weekdays at 9")
    expect(page.get_by_label("Preview")).to_contain_text("5 runs a week")
    choose(page, "Repeat", "Once")
    page.get_by_label("Due date").press_sequentially("0102")
    expect(page.get_by_label("Due time")).to_have_value("09:00:00")
    choose(page, "Repeat", "Weeks")
    page.get_by_label("Interval").fill("2")
    press(page, "Thu")
    press(page, "Add time")
    times.last.fill("17:30")
    press(page, "Add trigger")
    choose(page, repeat.last, "Months")
    choose(page, "Day of the month", "the last day")
    press(page, "Zone, start and end")
    page.get_by_label("Time zone").first.fill("Tokyo")
    page.get_by_role("option", name="Asia/Tokyo").click()
    choose(page, "End", "Ends after")
    page.get_by_label("Spread the load").check()
    press(page, "Add step")
    choose(page, page.get_by_role("combobox", name="Kind of step").last, "Command")
    page.get_by_label("Command of step 2").fill("make test")
    unfold(page, "Advanced")
    unfold(page, "Access")
    press(page, "Revoke ls")
    app.post(f"/automations/{automation['id']}/grants", {"grant": "pwd", "revoke": True})
    app.post(f"/automations/{automation['id']}/grants", {"grant": "make"})
    expect(field(page, "Grants").get_by_role("button").last).to_have_accessible_name("Revoke make")
    page.keyboard.press("ControlOrMeta+Enter")

    words = (
        "Every 2 weeks on Monday and Thursday at 09:00 and 17:30 (Asia/Tokyo); every month on the last day"
    )
    expect(card(page, "Report")).to_contain_text(words)
    first = saved(app)
    assert first["steps"] == [{"prompt": "Do the job."}, {"run": "make test"}]
    assert (first["overlap"], first["catch_up_within"], first["max_runs"]) == ("queue", "2h", 10)
    assert first["grants"] == ["id", "make"]
    assert 0 < first["delay_seconds"] < 120

    press(page, "Edit")
    expect(repeat).to_have_text(["Weeks", "Months"])
    expect(page.get_by_role("button", pressed=True)).to_have_text(["Mon", "Thu"])
    expect(times.nth(1)).to_have_value("17:30")
    expect(page.get_by_label("Time zone").first).to_have_value("Asia/Tokyo")
    press(page, "Save")
    expect(card(page, "Report")).to_be_visible()
    assert saved(app) == first


def test_advanced_saves_what_it_shows_and_takes_the_folders_suggestions(app, page, repository, tmp_path):
    commit(repository, {"package-lock.json": "{}", ".gitignore": ".env\n"})
    (repository / ".env").write_text("PORT=1\n")
    other = str(make_repository(tmp_path / "other"))
    app.configure(allow_full_access=False)
    nightly = [{"type": "cron", "cron": "0 3 * * *"}]
    automation = app.add(folders=[repository, other], triggers=nightly)
    go(page, f"/automations/{automation['id']}/edit")
    page.get_by_role("switch", name="Keep the computer awake").click()
    expect(page.get_by_role("switch", name="Keep awake")).to_be_checked()

    for name in ("Advanced", "Workspace", "Access", "Checks", "Limits", "Notifications"):
        unfold(page, name)
    press(page, ".env")
    press(page, "npm ci")
    page.get_by_label(f"{other} has its own").check()
    field(page, other).get_by_label("Setup command").fill("make")
    expect(page.get_by_role("radio", name="Full")).to_be_disabled()
    press(page, "Deny and go on")
    press(page, "Failures")
    page.get_by_label("no new commit").check()
    page.get_by_label("Verify command").fill("make test")
    page.get_by_label("Cost limit").press_sequentially("0.05")
    page.get_by_label("Time limit").fill("soon")
    unfold(page, "Limits")
    press(page, "Save")
    expect(page.get_by_label("Time limit")).to_be_focused()
    page.get_by_label("Time limit").fill("45m")
    press(page, "Save")

    expect(card(page, "Job")).to_be_visible()
    assert saved(app) == automation | {
        "copy": [".env"],
        "setup": "npm ci",
        "per_folder": {other: {"copy": [".env"], "setup": "make"}},
        "on_request": "deny",
        "notify": "failures",
        "only_if_changed": True,
        "verify": "make test",
        "max_cost": 0.05,
        "timeout": "45m",
    }
