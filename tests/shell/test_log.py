def test_follow_prints_text_while_the_run_works_and_only_once(cli):
    gate = cli.folder / "gate"
    cli.add_scripted({"say": "First.\nStill"}, {"wait_for": str(gate)}, {"say": " going.\nOutcome: done"})
    [run] = cli.json("run", "Job")
    following = cli.start("log", run["id"], "--follow")
    assert "First.\n" in iter(following.stdout.readline, "")
    gate.touch()
    rest = following.stdout.read()
    assert rest.startswith("Still going.\n")
    assert "succeeded" in rest
    assert [entry["body"]["type"] for entry in cli.json("log", run["id"])][-2:] == ["prompt", "text"]


def test_an_agent_cannot_send_escapes_to_the_terminal(cli):
    cli.add_scripted({"say": "Fine \x1b]0;title\x07\x1b[2J\x9b2J.\nOutcome: done"})
    [run] = cli.json("run", "Job", "--wait")
    for command in (["log", run["id"]], ["log", run["id"], "--json"], ["runs"], ["show", "Job"]):
        printed = cli.run(*command)
        assert "Fine" in printed
        assert not set(printed) & set("\x1b\x07\x9b")


def test_an_unknown_run_is_named(cli):
    assert "no such?" in cli.run("log", "no such?", code=1)
