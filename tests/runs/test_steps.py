def test_commands_alone_need_no_agent(app):
    run = app.run(app.add(agent="gemini", steps=[{"run": "true"}, {"run": "echo 3 files"}]))

    assert (run["status"], run["summary"], run["step"], run["step_count"]) == ("succeeded", "3 files", 2, 2)
    assert app.get("/automations")[0]["needs_setup"] is None


def test_steps_stop_at_a_failure(app, tmp_path):
    run = app.run(
        app.add(steps=[{"run": "echo no such table >&2; exit 3"}, {"run": f"touch {tmp_path}/ran"}])
    )

    assert (run["status"], run["reason"]) == ("failed", "command")
    assert run["error"].endswith("exited with code 3: no such table")
    assert not (tmp_path / "ran").exists()


def test_prompts_share_a_chat_and_get_the_output_before_them(app):
    steps = [{"prompt": "First."}, {"run": "printf '```\\nfour %s' failures"}, {"prompt": "Second."}]

    assert app.run(app.add(steps=steps))["status"] == "succeeded"

    first, second = app.prompts()
    assert first["session"] == second["session"]
    assert "```\nfour failures\n````" in second["prompt"]


def test_endless_output_is_kept_as_its_start_and_end(app):
    run = app.run(app.add(steps=[{"run": "seq 1 2000000"}]))

    output = app.chat(run)[0]["output"]
    assert len(output) < 101_000
    assert output.startswith("1\n2\n")
    assert output.endswith("\n2000000\n")
