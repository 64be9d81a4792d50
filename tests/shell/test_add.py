from tests.support.repositories import make_repository

NIGHTLY = 'steps = [{ run = "true" }]\n[[triggers]]\ntype = "cron"\ncron = "0 3 * * *"\ntimezone = "UTC"\n'


def test_what_is_added_is_listed_and_shown_in_local_time(cli):
    added = cli.add(NIGHTLY, name="Nächtlich / 夜 & more?")
    assert "T03:00:00" in added["next_due_at"]
    assert cli.json("list") == [added]
    assert cli.json("show", added["name"]) == cli.json("show", added["id"]) == added
    assert "12:00" in cli.run("list", TZ="JST-9")
    assert "$ true" in cli.run("show", added["name"])


def test_a_relative_folder_starts_from_the_file_or_else_the_current_folder(cli):
    shop = make_repository(cli.folder / "shop")
    (shop / "job.toml").write_text('name = "File"\nfolders = ["."]\n' + NIGHTLY)
    assert cli.json("add", "shop/job.toml")["folders"] == [str(shop)]
    assert cli.add('folders = ["shop"]\n' + NIGHTLY)["folders"] == [str(shop)]


def test_the_backends_refusal_points_at_the_line(cli):
    (cli.folder / "job.toml").write_text('name = "Job"\n' + NIGHTLY.replace("0 3 * *", "0 3 30 2"))
    assert cli.run("add", "job.toml", code=1).startswith("job.toml, line 5: `triggers[0].cron`")
    assert "Cannot read gone.toml" in cli.run("add", "gone.toml", code=1)
    assert cli.json("list") == []


def test_a_template_is_added_for_a_folder(cli):
    shop = make_repository(cli.folder / "shop")
    template = cli.json("templates")[0]
    assert template["id"] in cli.run("add", "--template", "nope", "--folder", "shop", code=1)
    assert "--folder" in cli.run("add", "--template", template["id"], code=1)
    added = cli.json("add", "--template", template["id"], "--folder", "shop")
    assert (added["prompt"], added["folders"]) == (template["definition"]["prompt"], [str(shop)])


def test_an_export_is_added_back_unchanged(cli):
    cli.add(
        'prompt = "One.\\nTwo."\ngrants = ["git log"]\n'
        '[[triggers]]\ntype = "every"\nunit = "days"\ntimes = [09:00]'
    )
    exported, before = cli.run("export", "Job"), cli.json("export", "Job")
    cli.run("delete", "Job")
    cli.run("add", "-", input=exported)
    assert cli.json("export", "Job") == before
    assert "worktree" not in exported
