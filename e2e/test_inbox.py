from playwright.sync_api import expect

from e2e.window import go, press
from tests.support.repositories import commit, git, make_repository
from tests.support.waiting import until

# In one go, as a busy machine would leave gaps between real keys.
TYPE_AT_ONCE = """text => [...text]
    .map(key => new KeyboardEvent("keydown", {key, bubbles: true, cancelable: true}))
    .forEach(event => document.body.dispatchEvent(event))"""


def write(path, text):
    return {"write": {"path": path, "text": text}}


def done(text):
    return {"say": f"{text}\n\nOutcome: done"}


def test_an_inbox_of_mixed_runs_is_cleared_from_the_keyboard(app, page):
    shop = make_repository(app.home / "shop")

    def run(name, *actions, **definition):
        app.script(*actions)
        return app.run(app.add(name, **definition))

    def latest(run):
        return app.get(f"/runs/{run['id']}")

    unwanted = run("Unwanted", write("junk.txt", "junk\n"), done("Added junk."), folders=[shop])
    wanted = run("Wanted", write("README.md", "# Better shop\n"), done("Renamed it."), folders=[shop])
    broken = run("Broken", steps=[{"run": "exit 3"}])
    asking = run("Asking", {"ask": {"command": "deploy"}}, {"ask": {"command": "wipe"}}, done("Deployed."))
    inbox, view = page.get_by_role("navigation", name="Inbox"), page.get_by_role("region", name="Run")
    items, selected = inbox.get_by_role("listitem"), inbox.locator("[aria-current]")
    review, key = view.get_by_role("region", name="Review"), page.keyboard.press

    go(page, "/inbox")
    expect(inbox.get_by_role("heading")).to_have_text(["Needs input 1", "Failures 1", "Results 2"])
    expect(items).to_contain_text(["Asking", "Broken", "Wanted", "Unwanted"])
    expect(view.get_by_role("region", name="Approval")).to_contain_text("deploy")
    assert all(one["unread"] for one in app.get("/inbox"))

    key("y")
    expect(view.get_by_role("region", name="Approval")).to_contain_text("wipe")
    expect(view.get_by_role("button", name="Deny")).to_be_enabled()
    key("n")
    expect(view.get_by_role("status", name="Status")).to_have_text("Succeeded")
    assert [part["answer"] for part in app.chat(asking) if part["type"] == "request"] == [
        "approved",
        "denied",
    ]
    expect(items).to_contain_text(["Deployed.", "Broken", "Wanted", "Unwanted"])

    key("e")
    expect(selected).to_contain_text("Broken")
    until(lambda: not latest(broken)["unread"])
    expect(inbox.get_by_role("img", name="Unread")).to_have_count(2)
    expect(items).to_contain_text(["Broken", "Wanted", "Unwanted"])

    key("j")
    expect(items).to_have_count(2)
    expect(selected).to_contain_text("1 file+1\N{MINUS SIGN}1")
    key("t")
    expect(view.get_by_role("region", name="README.md")).to_contain_text("+# Better shop")
    key("p")
    expect(page.get_by_role("dialog")).to_contain_text("no remote")
    page.locator("body").dispatch_event("keydown", {"key": "d"})
    key("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.evaluate(TYPE_AT_ONCE, "hidden")
    key("Escape")
    key("a")
    expect(review).to_contain_text("Applied")
    assert (shop / "README.md").read_text() == "# Better shop\n"

    key("e")
    expect(selected).to_contain_text("Unwanted")
    key("d")
    expect(review).to_contain_text("Discarded")
    key("e")
    expect(page.get_by_role("heading", name="All clear")).to_be_visible()
    key("z")
    expect(review).to_contain_text("Unreviewed")
    key("d")
    expect(review).to_contain_text("Discarded")
    key("e")

    expect(page.get_by_role("heading", name="All clear")).to_be_visible()
    assert app.get("/inbox") == []
    assert [latest(wanted)["review"], latest(unwanted)["review"]] == ["applied", "discarded"]
    assert git(shop, "status", "--porcelain") == "M README.md"


def test_a_conflict_changes_nothing_until_the_agent_has_rebased(app, page):
    shop = make_repository(app.home / "shop")
    app.script(write("README.md", "# Their shop\n"), done("Renamed it."))
    run = app.run(app.add(folders=[shop]))
    commit(shop, {"README.md": "# My shop\n"})
    go(page, f"/inbox/{run['id']}")
    review = page.get_by_role("region", name="Review")

    press(review, "Apply")
    expect(review.get_by_role("alert")).to_contain_text("README.md")
    assert git(shop, "status", "--porcelain") == ""

    app.script(write("README.md", "# Our shop\n"), done("Settled it."))
    press(review, "Have the agent rebase")
    expect(page.get_by_role("log")).to_contain_text("Settled it.")
    press(review, "Apply")
    expect(review).to_contain_text("Applied")
    assert (shop / "README.md").read_text() == "# Our shop\n"


def test_what_apply_left_behind_stays_in_sight_until_it_is_discarded(app, page, repository):
    run = app.run(app.add(folders=[repository], steps=[{"run": "echo new > new.txt; git init -q inner"}]))
    app.post(f"/runs/{run['id']}/apply")

    go(page, f"/runs/{run['id']}")

    review = page.get_by_role("region", name="Review")
    expect(review).to_contain_text("Not all of its work was applied.")
    press(review, "Discard the rest")
    expect(review).not_to_contain_text("Not all of its work")
    expect(review).to_have_attribute("data-review", "applied")
