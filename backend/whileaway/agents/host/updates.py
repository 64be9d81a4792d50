"""Turn the protocol's session updates into our own parts, and sum up each turn."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from whileaway.agents import faults, wire
from whileaway.agents.catalogue import Agent
from whileaway.agents.host.costs import SessionCost
from whileaway.agents.host.peer import Json, local_now
from whileaway.agents.host.tools import Tool
from whileaway.model.agents import Fault, Turn, Usage
from whileaway.model.transcript import Note, Plan, PlanItem, Text, Thought, ToolCall


class Updates:
    def __init__(self, agent: Agent, send: Callable[[wire.FromHost], None], cost: SessionCost) -> None:
        self._agent = agent
        self._cost = cost
        self._send = send
        self._usage = Usage()
        self._tools: dict[str, Tool] = {}
        self._running: dict[str, ToolCall] = {}
        self._reply: list[str] = []
        self._message_id: object = None
        self._used_tools = False
        self._failed = False

    def take(self, update: Json) -> None:
        match update.get("sessionUpdate"):
            case "agent_message_chunk":
                self._say(update)
            case "agent_thought_chunk" if text := _text(update):
                self._send(wire.Update(Thought(text=text)))
            case "tool_call" | "tool_call_update":
                self._show(self.tool(update).call())
            case "plan":
                self._send(wire.Update(Plan(items=[_plan_item(entry) for entry in update["entries"]])))
            case "usage_update":
                self._usage.context_tokens = _count(update.get("used"))
                if (cost := update.get("cost") or {}).get("currency") == "USD":
                    self._usage.cost = self._cost.since_start(float(cost["amount"]))
                self._send(wire.Spent(self._usage))
            case "session_info_update" if sign := self._agent.failure_sign:
                self._failed |= _at(update, "_meta", *sign.path) == sign.value

    def tool(self, update: Json) -> Tool:
        id = str(update.get("toolCallId"))
        if id not in self._tools:
            self._tools[id] = Tool(id, self._agent.title_is_command)
            self._reply.clear()
            self._used_tools = True
        self._tools[id].merge(update)
        return self._tools[id]

    def end_turn(self, result: Json, fault: Fault | None) -> Turn:
        if tokens := _tokens(result):
            self._usage.tokens = (self._usage.tokens or 0) + tokens
            self._send(wire.Spent(self._usage))
        while self._running:
            self._show(replace(next(iter(self._running.values())), status="failed"))
        reply = "".join(self._reply)
        stop = "error" if fault else str(result.get("stopReason") or "error")
        if not fault and (self._failed or stop == "error"):
            fault = faults.from_text(self._agent, reply[-1000:], local_now())
        fault = fault or faults.from_reply(self._agent, reply, local_now())
        turn = Turn(stop=stop, reply=reply, fault=fault, used_tools=self._used_tools)
        self._tools, self._reply, self._used_tools, self._failed = {}, [], False, False
        return turn

    def _show(self, call: ToolCall) -> None:
        self._running[call.id] = call
        if call.status != "running":
            del self._running[call.id]
        self._send(wire.Update(call))

    def _say(self, update: Json) -> None:
        if not (text := _text(update)):
            return
        message_id = update.get("messageId")
        if self._agent.warning_prefix and message_id is None and text.startswith(self._agent.warning_prefix):
            self._send(wire.Update(Note(text=f"{self._agent.name}: {text.strip()}")))
            return
        if self._reply and message_id != self._message_id and not self._reply[-1].endswith("\n"):
            text = f"\n\n{text}"
        self._message_id = message_id
        self._reply.append(text)
        self._send(wire.Update(Text(text=text)))


def _at(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(update: Json) -> str:
    return str(_at(update, "content", "text") or "")


def _count(value: Any) -> int | None:
    return int(value) if isinstance(value, int | float) else None


def _tokens(result: Json) -> int | None:
    counted = _at(result, "_meta", "quota", "token_count")  # Gemini's way
    return _count(_at(result, "usage", "totalTokens")) or sum(
        _count(_at(counted, key)) or 0 for key in ("input_tokens", "output_tokens")
    )


def _plan_item(entry: Json) -> PlanItem:
    status = entry.get("status")
    return PlanItem(
        str(entry.get("content")), status if status in ("in_progress", "completed") else "pending"
    )
