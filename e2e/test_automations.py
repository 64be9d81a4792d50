from playwright.sync_api import expect

from e2e.window import card, cards, choose, press
from tests.support.waiting import until

ACTIONS = ["Run now", "Pause", "Edit", "Duplicate", "Delete"]


def test_search_filters_and_the_keyboard_find_an_automation(app, page, repository):
    app.add("Audit", prompt="Look for secrets.", folders=[repository])
    app.run(app.add("Build", steps=[{"run": "exit 3"}]))
    chores = app.add("Chores", steps=[{"run": "echo swept"}], enabled=False)
    names = cards(page).get_by_role("heading")
    expect(names).to_have_count(3)

    search = page.get_by_role("searchbox")
    for query, found in {
        "audit": "Audit",
        "failed": "Build",
        "SECRETS shop": "Audit",
        "swept": "Chores",
    }.items():
        search.fill(query)
        expect(names).to_have_text([found])
    search.fill("nothing like it")
    press(page, "Clear filters")
    press(page, "Disabled")
    expect(names).to_have_text(["Chores"])
    press(page, "Enabled")
    expect(names).to_have_count(2)
    choose(page, "Folder", "shop")
    expect(names).to_have_text(["Audit"])
    choose(page, "Folder", "All folders")

    title = page.get_by_role("region", name="Detail").get_by_role("heading", level=2)
    names.first.get_by_role("link").press("ArrowDown")
    expect(title).to_have_text(names.nth(1).inner_text())

    page.keyboard.press("ControlOrMeta+k")
    page.get_by_role("combobox", name="Find or run").fill("run cho")
    expect(page.get_by_role("option")).to_have_count(1)
    page.keyboard.press("Enter")
    [run] = until(lambda: app.runs(chores))
    assert app.wait(run)["status"] == "succeeded"

    page.keyboard.press("ControlOrMeta+k")
    expect(page.get_by_role("combobox", name="Find or run")).to_have_value("")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog", name="Find")).to_have_count(0)


def test_both_menus_act_and_a_delete_can_be_undone(app, page):
    automation = app.add("Watch", steps=[{"run": "sleep 600"}])
    watch = card(page, "Watch")

    def pick(action):
        watch.click(button="right")
        page.get_by_role("menuitem", name=action).click()

    press(watch, "Actions")
    expect(page.get_by_role("menuitem")).to_have_text(ACTIONS)
    page.get_by_role("menuitem", name="Pause").click()
    expect(watch.get_by_role("switch")).not_to_be_checked()
    pick("Run now")
    expect(watch).to_contain_text("Running")
    watch.get_by_role("switch").click()
    expect(watch).not_to_contain_text("Paused")

    pick("Delete")
    press(page.get_by_role("alertdialog"), "Cancel run and delete")
    expect(page.get_by_role("list", name="Templates")).to_be_visible()
    press(page, "Undo")
    expect(watch).to_contain_text("Cancelled")
    expect(watch.get_by_role("switch")).to_be_checked()

    app.call("PUT", f"/automations/{automation['id']}", {"name": "Watch", "steps": [{"run": "echo hello"}]})
    app.run(automation)
    outcomes = page.get_by_role("table", name="History").get_by_role("img")
    expect(outcomes.first).to_have_accessible_name("Succeeded")
    press(page, "Start")
    expect(outcomes.first).to_have_accessible_name("Cancelled")

    pick("Duplicate")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Watch copy")
