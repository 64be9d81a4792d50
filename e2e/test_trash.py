from pathlib import Path

from playwright.sync_api import expect

from e2e.window import card, press


def test_the_trash_shows_history_restores_and_asks_twice_before_losing_changes(app, page, repository):
    writer = app.add(
        "Writer", folders=[repository], steps=[{"run": "echo new > notes.txt; echo wrote notes"}]
    )
    workspace = Path(app.run(writer)["workspace"])
    for automation in (writer, app.add("Spare")):
        app.call("DELETE", f"/automations/{automation['id']}")
    page.get_by_role("link", name="Trash").click()
    deleted = page.get_by_role("listitem", name="Writer")
    expect(deleted).to_contain_text("30 days left")
    deleted.get_by_role("button", name="Writer").click()
    deleted.get_by_role("table", name="History").get_by_role("link").click()
    expect(page.get_by_role("log")).to_contain_text("wrote notes")
    page.go_back()

    press(deleted, "Delete for good")
    press(page.get_by_role("alertdialog"), "Delete for good")
    expect(page.get_by_role("alertdialog")).to_contain_text("not reviewed")
    assert (workspace / "notes.txt").exists()
    press(page, "Discard changes and delete")
    expect(deleted).to_have_count(0)
    assert not workspace.exists()

    press(page, "Restore")
    expect(page.get_by_text("The Trash is empty")).to_be_visible()
    press(page, "Show")
    expect(card(page, "Spare")).to_contain_text("Paused")
