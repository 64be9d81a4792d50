"""Writes every screen to screenshots/, light and dark, large and small: `python -m e2e.screenshots`.

Given names, such as `form trash`, it writes only the screens that begin with one of them.
"""

import base64
import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from e2e import sample_data
from e2e.window import card, choose, field, go, open_window, press
from tests.support.app import App

OUTPUT = Path(__file__).parent.parent / "screenshots"
SIZES = [(1280, 800), (900, 600)]


class Camera:
    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)

    def shoot(self, name, showing=None):
        if not name.startswith(tuple(sys.argv[1:]) or ""):
            return
        for width, height in reversed(SIZES):
            size = {"width": width, "height": height, "deviceScaleFactor": 0, "mobile": False}
            self.devtools.send("Emulation.setDeviceMetricsOverride", size)
            for scheme in ("dark", "light"):
                self.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
                if showing:
                    showing.scroll_into_view_if_needed()
                self.page.wait_for_timeout(250)  # for queries and layout; nothing is asserted on it
                picture = self.devtools.send("Page.captureScreenshot")["data"]
                (OUTPUT / f"{name}-{scheme}-{width}.png").write_bytes(base64.b64decode(picture))


def first_steps(page, shoot):
    expect(page.get_by_role("link", name="Code review")).to_be_visible()
    shoot("welcome")
    press(page, "Create")
    press(page, "Save")
    shoot("form-blank")
    go(page, "/settings")
    shoot("settings-fresh")


def automations(page, shoot):
    shoot("login-offer")
    press(page, "No thanks")
    card(page, "Code review").click()
    page.mouse.move(0, 0)
    shoot("automations")
    shoot("history", page.get_by_role("row").last)
    page.get_by_role("toolbar").get_by_role("button", name="automations").first.click()
    shoot("strip")
    page.keyboard.press("Escape")
    card(page, "Code review").click(button="right")
    page.get_by_role("menuitem", name="Pause until").click()
    shoot("pause")
    press(page, "Cancel")
    card(page, "Dependency updates").click(button="right")
    shoot("menu")
    page.get_by_role("menuitem", name="Delete").click()
    shoot("confirm")
    press(page, "Not now")
    page.get_by_role("searchbox").fill("kubernetes")
    shoot("no-match")
    page.get_by_role("searchbox").fill("TODO sweep")
    shoot("history-changes", page.get_by_role("table", name="History"))
    page.get_by_role("searchbox").clear()
    card(page, "Dependency updates").click()
    page.keyboard.press("ControlOrMeta+k")
    page.get_by_role("combobox", name="Find or run").fill("re")
    shoot("palette")
    page.keyboard.press("Escape")


def form(page, shoot):
    go(page, "/new/code-review")
    page.get_by_role("combobox", name="Folder path").fill("~/code/shop")
    page.keyboard.press("Tab")
    shoot("form")
    choose(page, "Repeat", "Weeks")
    press(page, "Thu")
    press(page, "Add time")
    press(page, "Zone, start and end")
    choose(page, "End", "Ends after")
    shoot("form-schedule", page.get_by_role("button", name="Advanced"))
    press(page, "Fewer options")
    page.get_by_role("button", name="Advanced").click()
    shoot("form-advanced", page.get_by_role("button", name="Notifications"))
    press(page, "Add folder")
    page.get_by_role("combobox", name="Folder path").last.fill("~/code/docs")
    page.keyboard.press("Tab")
    for name in ("Workspace", "Access", "Checks", "Limits", "Context", "Timing", "Notifications"):
        page.get_by_role("button", name=re.compile(f"^{name}")).click()
    page.get_by_label("~/code/docs has its own").check()
    for name in ("By folder", "Verify", "Notify me"):
        shoot(f"form-{name.lower().replace(' ', '-')}", field(page, name))
    page.get_by_label("Time", exact=True).first.fill("03:00")
    shoot("form-night", page.get_by_text("This runs at night"))
    press(page, "Add step")
    press(page, "Add trigger")
    choose(page, page.get_by_role("combobox", name="Repeat").last, "Once")
    page.get_by_role("combobox", name="Agent").click()
    shoot("form-steps")
    page.keyboard.press("Escape")
    press(page, "Discard")
    shoot("toast")
    press(page, "More ways to create")
    page.get_by_role("menuitem", name="Start from a template").click()
    shoot("templates")


def troubles(page, shoot):
    go(page, "/")
    page.reload()
    card(page, "Archive check").click()
    shoot("troubles")
    go(page, "/trash")
    page.get_by_role("button", name="Prose review").click()
    shoot("trash")


def main():
    OUTPUT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        app = App(Path(folder).resolve())
        sample_data.stand_in_for(app, "claude")
        app.env["ANTHROPIC_API_KEY"] = "made-up"
        try:
            with open_window(app.start(), QT_SCALE_FACTOR="1.5") as page:
                shoot = Camera(page).shoot
                first_steps(page, shoot)
                runs = sample_data.fill(app)
                go(page, "/")
                page.reload()
                automations(page, shoot)
                form(page, shoot)
                for name, run in runs.items():
                    go(page, f"/runs/{run['id']}")
                    shoot(f"run-{name}")
                go(page, f"/runs/{runs['approval']['id']}")
                press(page, "Always for this automation")
                shoot("run-grant")
                go(page, "/settings")
                shoot("settings")
                shoot("settings-more", page.get_by_role("button", name="Tidy now"))
                go(page, f"/inbox/{runs['changed']['id']}")
                shoot("inbox")
                page.get_by_role("tab", name="Changes").click()
                expect(page.get_by_role("region", name="src/cart.ts")).to_contain_text("coupon.expires")
                shoot("inbox-changes")
                sample_data.add_troubles(app)
                troubles(page, shoot)
        finally:
            app.stop()


if __name__ == "__main__":
    main()
