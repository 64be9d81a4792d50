from playwright.sync_api import expect

from e2e.window import go, press

UNTRUSTED = """<img src=x onerror="document.title='broken'"> <script>document.title='broken'</script>

![chart](http://127.0.0.1:9/chart.png) [script](javascript:alert(1)) [inside](#/settings)

Outcome: done"""


def test_requests_are_answered_in_place(app, page):
    app.script(
        {"ask": {"command": "deploy --dry-run staging"}},
        {"ask": {"command": "wipe-cache \u202e", "otherwise": [{"say": "I left the cache alone."}]}},
        {"say": "\n\nWhich region?\n\nOutcome: needs input"},
        rules=[
            {"when": "The northern one", "do": [{"say": "Going north."}, {"ask": {"command": "publish"}}]}
        ],
    )
    automation = app.add()
    run = app.start_run(automation)
    go(page, f"/runs/{run['id']}")
    chat, approval = page.get_by_role("log"), page.get_by_role("region", name="Approval")

    expect(chat).to_contain_text("Do the job.")
    expect(chat).not_to_contain_text("Outcome: nothing to report")
    press(page, "Added by Whileaway")
    expect(chat).to_contain_text("Outcome: nothing to report")

    press(approval, "Always for this automation")
    expect(approval.get_by_label("Grant")).to_have_value("deploy --dry-run staging")
    expect(approval).to_contain_text("Only this very command")
    approval.get_by_label("Grant").fill("deploy --dry-run")
    expect(approval).to_contain_text("Wider")
    page.keyboard.press("Enter")
    expect(approval).to_contain_text("wipe-cache <U+202E>")
    assert app.get(f"/automations/{automation['id']}")["card"]["automation"]["grants"] == ["deploy --dry-run"]
    press(approval, "Deny")
    expect(chat).to_contain_text("I left the cache alone.")

    page.get_by_label("Reply").fill("The northern")
    page.get_by_label("Reply").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    page.keyboard.type(" one")
    page.keyboard.press("Enter")
    expect(chat).to_contain_text("Going north.")
    expect(approval).to_contain_text("publish")
    page.keyboard.type("yes")
    expect(page.get_by_label("Reply")).to_have_value("yes")
    press(page, "Cancel")
    expect(page.get_by_role("status", name="Status")).to_have_text("Cancelled")

    ungranted = page.get_by_role("region", name="Not granted")
    expect(ungranted.get_by_role("listitem")).to_contain_text(["exactly publish"])
    press(ungranted, "Grant")
    expect(ungranted).to_have_count(0)
    assert "exact:publish" in app.get(f"/automations/{automation['id']}")["card"]["automation"]["grants"]

    app.script({"say": "Arrived.\n\nOutcome: done"})
    press(page, "Continue")
    expect(chat).to_contain_text("Arrived.")
    expect(page.get_by_role("status", name="Status")).to_have_text("Succeeded")


def test_a_long_chat_follows_its_tail_and_untrusted_markdown_stays_inert(app, page, tmp_path):
    go_on = tmp_path / "go-on"
    steps = [action for n in range(150) for action in ({"think": "Hmm."}, {"say": f"Part {n}."})]
    app.script({"wait_for": str(go_on)}, *steps, {"think": "Hmm."}, {"say": UNTRUSTED})
    run = app.start_run(app.add())
    app.post("/events", {"type": "show_window", "route": f"/runs/{run['id']}"})
    chat = page.get_by_role("log")
    expect(chat).to_contain_text("Do the job.")
    go_on.touch()

    expect(chat.get_by_text("Succeeded")).to_be_in_viewport()
    expect(chat.get_by_role("link")).to_have_text(["Image: chart"])
    expect(chat.get_by_role("link")).to_have_attribute("target", "_blank")
    expect(chat).to_contain_text("<script>")
    expect(chat.locator("img, script")).to_have_count(0)
    expect(chat).not_to_contain_text("Part 0.")
    assert page.title() == "Whileaway"

    chat.hover()
    page.mouse.wheel(0, -100_000)
    expect(chat.get_by_text("Part 0.")).to_be_in_viewport()
