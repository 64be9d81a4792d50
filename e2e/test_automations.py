from playwright.sync_api import expect

from e2e.window import card, cards, choose, press
from tests.support.app import once_in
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
    page.get_by_role("combobox", name="Find or run").fill("r")
    expect(page.get_by_role("option").first).to_contain_text("Chores")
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


def test_the_strip_grants_a_pause_and_a_hold_act_on_the_backend(app, page):
    app.add("Alone", grants=["git log", "exact:git push origin fix"], triggers=[once_in(5 * 3600)])
    busy = app.add("Busy", triggers=[once_in(11 * 3600)])
    detail = page.get_by_role("region", name="Detail")
    press(page, "No thanks")
    until(lambda: app.get("/settings")["start_at_login"] is False)

    marks = page.get_by_role("toolbar", name="Next 24 hours").get_by_role("button")
    expect(marks).to_have_count(2)
    marks.last.hover()
    page.get_by_role("menuitem", name="Busy").click()
    expect(detail.get_by_role("heading", level=2)).to_have_text("Busy")
    marks.first.click()
    expect(detail).to_contain_text("exactly git push origin fix")
    press(detail, "Revoke exact:git push origin fix")
    until(lambda: app.get("/lookup", name="Alone")["grants"] == ["git log"])

    press(detail, "Actions")
    page.get_by_role("menuitem", name="Pause until").click()
    page.get_by_label("Resume date").fill("2020-01-01")
    press(page, "Pause")
    expect(page.get_by_role("alert")).to_contain_text("in the past")
    press(page, "In two weeks")
    press(page, "Pause")
    expect(card(page, "Alone")).to_contain_text("Paused until")
    expect(marks).to_have_count(1)

    app.script({"say": "You've hit your usage limit."})
    app.run(busy)
    expect(card(page, "Busy").get_by_role("img", name="1 in the inbox, with 1 failure")).to_be_visible()
    expect(page.get_by_role("navigation").get_by_title("1 in the inbox, with 1 failure")).to_have_text("1")
    expect(page.get_by_text("Automatic runs of Scripted are on hold")).to_be_visible()
    press(page, "Try now")
    expect(page.get_by_text("are on hold")).to_have_count(0)
    assert app.get("/status")["holds"] == []


def test_a_long_list_draws_only_the_cards_in_view(app, page):
    for number in range(60):
        app.add(f"Job {number:02}", steps=[{"run": "true"}])
    page.reload()
    card(page, "Job 00").get_by_role("link").press("End")
    expect(card(page, "Job 59").get_by_role("link")).to_be_focused()
    expect(card(page, "Job 59")).to_be_in_viewport()
    page.keyboard.press("ArrowUp")
    expect(card(page, "Job 58").get_by_role("link")).to_be_focused()
    assert cards(page).count() < 30
