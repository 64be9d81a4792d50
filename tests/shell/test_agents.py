def test_lists_the_agents_and_checks_one(cli):
    assert {"claude", "codex", "scripted"} <= {agent["id"] for agent in cli.json("agents")}
    assert "small, large" in cli.run("agents", "check", "scripted")
    assert cli.json("agents", "check", "goose", code=1)["state"] == "missing"


def test_an_unknown_agent_cannot_be_installed(cli):
    assert "nope" in cli.run("agents", "install", "nope", code=1)
