from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect

from e2e.window import card, choose, field, press
from tests.support.repositories import git

TEMPLATES = {
    "Code review": "Weekdays at 09:00",
    "Test coverage": "Mondays at 09:00",
    "Security audit": "Mondays at 09:00",
    "TODO sweep": "only when you start it",
    "CI triage": "only when you start it",
    "Release notes": "only when you start it",
    "Dependency updates": "Mondays at 09:00",
}


def checkout_state(repository):
    return [git(repository, *asked) for asked in (["status", "-sb", "--ignored"], ["rev-parse", "HEAD"])]


def save_due_soon(page):
    """A busy machine may take so long that the time has passed, and then it is given longer."""
    for seconds in (4, 15, 45):
        due = datetime.now(UTC) + timedelta(seconds=seconds)
        page.get_by_label("Due date").fill(f"{due:%Y-%m-%d}")
        page.get_by_label("Due time").fill(f"{due:%H:%M:%S}")
        with page.expect_response(
            lambda it: it.url.endswith("/automations") and it.request.post_data
        ) as saved:
            press(page, "Save")
        if saved.value.ok:
            return
    raise AssertionError(saved.value.text())


def test_a_template_fires_streams_asks_and_succeeds_in_a_worktree(app, page, repository, tmp_path):
    before = checkout_state(repository)
    go_on = tmp_path / "go-on"
    update = {"write": {"path": "versions.txt", "text": "left-pad 2\n"}}
    app.script(
        {"say": "Looking for **outdated**"},
        {"wait_for": str(go_on)},
        {"say": " packages."},
        {"ask": {"command": "bump-versions --minor", "then": [update]}},
        {"say": "Updated left-pad.\n\nOutcome: done"},
    )
    prompts = {it["definition"]["name"]: it["definition"]["prompt"] for it in app.get("/templates")}
    assert prompts.keys() == TEMPLATES.keys()

    for name, schedule in TEMPLATES.items():
        page.get_by_role("navigation").get_by_role("link", name="Automations").click()
        press(page, "More ways to create")
        expect(page.get_by_role("menuitem")).to_have_text(["Set up manually", "Start from a template"])
        page.get_by_role("menuitem", name="Start from a template").click()
        expect(page.get_by_role("heading", name="Start from a template")).to_be_visible()
        page.get_by_role("heading", name=name).click()
        expect(page.get_by_role("textbox", name="Name")).to_have_value(name)
        expect(page.get_by_role("textbox", name="Prompt")).to_have_value(prompts[name])
        expect(field(page, "Schedule")).to_contain_text(schedule)

    page.get_by_label("Folder path").fill(str(repository))
    page.keyboard.press("Tab")
    choose(page, "Repeat", "Once")
    save_due_soon(page)

    expect(card(page, "Dependency updates")).to_contain_text("Running")
    history = page.get_by_role("table", name="History")
    history.get_by_role("link").click()
    chat = page.get_by_role("log")
    expect(chat.locator("strong")).to_have_text("outdated")
    expect(chat).not_to_contain_text("outdated packages.")
    go_on.touch()
    expect(chat).to_contain_text("Looking for outdated packages.")

    expect(page.get_by_role("region", name="Approval")).to_contain_text("bump-versions --minor")
    expect(page.get_by_role("status", name="Status")).to_have_text("Needs input")
    press(page, "Approve once")
    expect(page.get_by_role("status", name="Status")).to_have_text("Succeeded")

    page.get_by_role("link", name="Dependency updates").click()
    row = history.get_by_role("row").filter(has=page.get_by_role("img", name="Succeeded"))
    expect(row).to_contain_text("Schedule")
    expect(row).to_contain_text("Updated left-pad.")
    [run] = app.get("/runs")
    assert (Path(run["workspace"]) / "versions.txt").read_text() == "left-pad 2\n"
    assert checkout_state(repository) == before
    assert app.server["token"] not in page.url
