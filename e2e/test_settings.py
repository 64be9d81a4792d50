from contextlib import suppress

from playwright.sync_api import Error, expect

from e2e.window import card, choose, press
from tests.support.waiting import until


def test_settings_reach_the_backend_and_new_automations(app, page):
    app.configure(agents={"gone": {"name": "Gone", "command": ["no-such-agent"]}})
    app.add("Orphan", agent="gone")
    expect(card(page, "Orphan")).to_contain_text("Needs setup")
    press(page, "Open Settings")
    expect(page.get_by_role("listitem", name="Scripted")).to_contain_text("Ready")
    expect(page.get_by_role("listitem", name="Gone")).to_contain_text("Not installed")

    choose(page, "Effort", "High")
    page.get_by_label("Runs at once").fill("7")
    page.get_by_label("Days of history").fill("3")
    assert app.get("/settings")["keep_days"] == 30  # half-typed, it must not yet cost any history
    page.get_by_label("Days of history").fill("365")
    page.get_by_label("Editor command").fill("zed .")
    choose(page, "Keep awake", "Whenever anything")
    page.get_by_role("switch", name="Keep awake").click()
    expect(page.get_by_role("combobox", name="Keep awake")).to_have_text("While a run works")
    press(page, "Tidy now")
    expect(page.get_by_text("Tidied").first).to_be_visible()
    page.get_by_role("switch", name="Running").click()
    expect(page.get_by_text("Running is off.")).to_be_visible()
    settings = app.get("/settings")
    assert (settings["max_running"], settings["keep_days"], settings["editor"]) == (7, 365, "zed .")

    page.keyboard.press("ControlOrMeta+n")
    expect(page.get_by_role("textbox", name="Name")).to_be_focused()
    expect(page.get_by_role("combobox", name="Effort")).to_have_text("High")

    page.get_by_role("link", name="Settings").click()
    with suppress(Error):  # the window may be gone before the click is acknowledged
        press(page, "Quit Whileaway")
    until(lambda: app.process.poll() is not None)


def test_a_lost_connection_shows_and_mends_itself(app, page):
    page.route("**/api/events", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Connection lost")
    expect(page.get_by_role("list", name="Templates")).to_be_visible()
    app.add("Added meanwhile")
    page.unroute("**/api/events")
    expect(card(page, "Added meanwhile")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
