import asyncio

import psutil
import pytest

from tests.support.waiting import until
from whileaway.model.agents import Usage
from whileaway.model.transcript import Plan, PlanItem, Text, Thought, ToolCall

pytestmark = pytest.mark.anyio


async def test_a_turn_is_streamed_in_order_and_its_reply_is_what_follows_the_last_tool(bench):
    words = [{"say": f"{number} "} for number in range(300)]
    turn = await bench.turn(
        {"think": "Hm."},
        {"say": "First."},
        {"plan": ["Write"]},
        {"write": {"path": "a.txt", "text": "hi\n"}},
        {"shell": "echo out"},
        *words,
    )

    assert (turn.stop, turn.fault, turn.used_tools) == ("end_turn", None, True)
    assert turn.reply == "".join(word["say"] for word in words)
    assert bench.heard.parts[:3] == [
        Thought(text="Hm."),
        Text(text="First."),
        Plan(items=[PlanItem("Write", "pending")]),
    ]
    _, write, _, shell = bench.heard.of(ToolCall)
    assert (write.title, write.kind, write.status) == ("Write a.txt", "edit", "completed")
    assert "+hi" in write.input
    assert (shell.input, shell.output.strip()) == ("echo out", "out")
    assert (bench.workspace / "a.txt").read_text() == "hi\n"


async def test_tokens_add_up_over_turns_and_cost_is_the_latest_total(bench):
    async with bench.open() as session:
        for cost in (0.25, 0.75):
            bench.script({"usage": {"tokens": 100, "cost": cost}})
            await session.prompt("Go")

    assert bench.heard.of(Usage)[-1] == Usage(tokens=200, cost=0.75, context_tokens=100)


async def test_a_resumed_session_reports_only_what_it_has_cost_since(bench):
    await bench.turn({"usage": {"cost": 0.5}})
    costs = []
    for total in (0.75, 2.0, 0.125):  # the last one has lost count
        await bench.turn({"usage": {"cost": total}}, resume=bench.session.id)
        costs.append(bench.heard.of(Usage)[-1].cost)

    assert costs == [0.25, 1.25, 0.125]


async def test_huge_broken_and_unknown_updates_end_nothing(bench):
    output = {"toolCallId": "1", "title": "Big", "rawOutput": "head" + "x" * 3_000_000 + "tail"}
    turn = await bench.turn(
        {"update": {"sessionUpdate": "tool_call", **output}},
        {"update": {"sessionUpdate": "plan", "entries": 7}},
        {"update": {"sessionUpdate": "from_the_future"}},
        {"say": "half \ud83d"},
        {"stop": "a_new_reason"},
    )

    call = bench.heard.of(ToolCall)[0]
    assert (call.output[:4], call.output[-4:]) == ("head", "tail")
    assert len(call.output) <= 50_000
    assert (turn.stop, turn.reply) == ("a_new_reason", "half ?")


async def test_an_update_that_breaks_the_host_ends_the_turn(bench):
    turn = await bench.turn({"update": {"sessionUpdate": "usage_update", "used": 2**70}}, {"hang": True})

    assert turn.fault.reason == "agent_error"
    assert "OverflowError" in turn.fault.message


async def test_a_request_that_cannot_be_read_ends_the_turn(bench):
    request = '{"jsonrpc": "2.0", "id": 1, "method": "session/request_permission", "params": {}}'
    turn = await bench.turn({"line": request}, {"hang": True})

    assert "could not handle a `session/request_permission`" in turn.fault.message


async def test_a_message_too_deep_to_parse_ends_the_turn(bench):
    turn = await bench.turn({"line": "[" * 100_000 + "]" * 100_000}, {"hang": True})

    assert turn.fault.reason == "crashed"


async def test_an_agent_that_dies_is_a_fault_even_if_its_child_holds_the_pipes(bench):
    command = bench.settings.agents["mine"].command
    command[:0] = [str(bench.program("wrapper", 'sleep 300 &\necho "out of memory" >&2\nexec "$@"'))]
    bench.script({"exit": 3})
    async with bench.open() as session:
        turn = await session.prompt("Go")
        again = await session.prompt("Go")

    assert turn.fault.reason == again.fault.reason == "crashed"
    assert "code 3" in turn.fault.message
    assert "out of memory" in turn.fault.message


async def test_a_host_that_is_killed_is_a_fault(bench):
    bench.script({"shell": "kill -9 $(ps -o ppid= -p $PPID)"}, {"hang": True})
    async with bench.open(access="full") as session:
        turn = await session.prompt("Go")

    assert turn.fault.reason == "crashed"


async def test_an_error_ends_the_turn_but_not_the_session(bench):
    async with bench.open() as session:
        bench.script({"error": {"code": -32603, "message": "API Error: 529 Overloaded"}})
        failed = await session.prompt("Go")
        bench.script({"say": "Fine."})
        fine = await session.prompt("Go")

    assert (failed.stop, failed.fault.reason) == ("error", "overloaded")
    assert (fine.reply, fine.fault) == ("Fine.", None)


async def test_a_limit_notice_given_as_the_reply_is_a_fault(bench):
    turn = await bench.turn({"say": "You've hit your limit · resets 3pm (Europe/Berlin)"})

    assert turn.fault.reason == "usage_limit"
    assert turn.fault.resets_at.hour in (13, 14)


async def test_a_codex_failure_that_ends_like_a_success_is_a_fault(bench):
    bench.configure("codex")
    sign = {
        "sessionUpdate": "session_info_update",
        "_meta": {"codex": {"threadStatus": {"type": "systemError"}}},
    }
    turn = await bench.turn({"update": sign}, {"say": "last status: 429 Too Many Requests"}, agent="codex")

    assert (turn.stop, turn.fault.reason) == ("end_turn", "usage_limit")


async def test_cancelling_tells_the_agent_and_ends_its_whole_tree(bench):
    child = bench.folder / "child"
    detach = f"nohup sleep 300 >/dev/null 2>&1 & echo $! > {child}.new; mv {child}.new {child}"
    running = asyncio.create_task(bench.turn({"shell": detach}, {"hang": True}))
    await asyncio.to_thread(until, child.exists)
    pids = [bench.lines("LOG")[0]["pid"], int(child.read_text())]
    assert all(map(psutil.pid_exists, pids))

    running.cancel()
    with pytest.raises(asyncio.CancelledError):
        await running

    assert not any(map(psutil.pid_exists, pids))
    assert bench.lines("CALLS")[-1]["method"] == "session/cancel"
