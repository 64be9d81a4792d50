from playwright.sync_api import expect

from e2e.window import card, choose, field, go, press
from tests.support.waiting import until


def saved(app):
    [only] = app.get("/automations")
    return only["automation"]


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


def test_a_schedule_reopens_as_it_was_made_and_unseen_keys_are_kept(app, page):
    automation = app.add("Report", overlap="queue", catch_up_within="2h")
    go(page, f"/automations/{automation['id']}/edit")
    repeat, times = page.get_by_role("combobox", name="Repeat"), page.get_by_label("Time", exact=True)
    press(page, "Weekdays at 9")
    expect(page.get_by_label("Preview")).to_contain_text("5 runs a week")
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
    page.keyboard.press("ControlOrMeta+Enter")

    words = (
        "Every 2 weeks on Monday and Thursday at 09:00 and 17:30 (Asia/Tokyo); every month on the last day"
    )
    expect(card(page, "Report")).to_contain_text(words)
    first = saved(app)
    assert first["steps"] == [{"prompt": "Do the job."}, {"run": "make test"}]
    assert (first["overlap"], first["catch_up_within"], first["max_runs"]) == ("queue", "2h", 10)
    assert 0 < first["delay_seconds"] < 120

    press(page, "Edit")
    expect(repeat).to_have_text(["Weeks", "Months"])
    expect(page.get_by_role("button", pressed=True)).to_have_text(["Mon", "Thu"])
    expect(times.nth(1)).to_have_value("17:30")
    expect(page.get_by_label("Time zone").first).to_have_value("Asia/Tokyo")
    press(page, "Save")
    expect(card(page, "Report")).to_be_visible()
    assert saved(app) == first
