"""Each function gives a reply, which is a text or a Call, as one JSON body and as a stream of events."""

import json
import uuid
from typing import NamedTuple

TOKENS_IN, TOKENS_OUT = 1000, 50


class Call(NamedTuple):
    name: str
    input: dict | str


def new_id(prefix):
    return f"{prefix}_{uuid.uuid4().hex[:16]}"


def anthropic_messages(reply, request):
    if isinstance(reply, Call):
        empty = {"type": "tool_use", "id": new_id("toolu"), "name": reply.name, "input": {}}
        block, stop = empty | {"input": reply.input}, "tool_use"
        delta = {"type": "input_json_delta", "partial_json": json.dumps(reply.input)}
    else:
        empty = {"type": "text", "text": ""}
        block, stop = empty | {"text": reply}, "end_turn"
        delta = {"type": "text_delta", "text": reply}
    usage = {"input_tokens": TOKENS_IN, "output_tokens": TOKENS_OUT}
    head = {
        "id": new_id("msg"),
        "type": "message",
        "role": "assistant",
        "model": request["model"],
        "usage": usage,
    }
    return head | {"content": [block], "stop_reason": stop}, [
        {"type": "message_start", "message": head | {"content": [], "stop_reason": None}},
        {"type": "content_block_start", "index": 0, "content_block": empty},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage},
        {"type": "message_stop"},
    ]


def openai_responses(reply, _):
    response = {"id": new_id("resp")}
    events = [{"type": "response.created", "response": response}]
    if isinstance(reply, Call):
        namespace, _, name = reply.name.rpartition("/")
        item = {"call_id": new_id("call"), "name": name} | ({"namespace": namespace} if namespace else {})
        if isinstance(reply.input, str):
            item |= {"type": "custom_tool_call", "input": reply.input}
        else:
            item |= {"type": "function_call", "arguments": json.dumps(reply.input)}
    else:
        empty = {"type": "message", "id": new_id("msg"), "role": "assistant", "content": []}
        item = empty | {"content": [{"type": "output_text", "text": reply}]}
        place = {"item_id": item["id"], "output_index": 0, "content_index": 0}
        events.append({"type": "response.output_item.added", "output_index": 0, "item": empty})
        events.append({"type": "response.output_text.delta", "delta": reply, **place})
    usage = {"input_tokens": TOKENS_IN, "output_tokens": TOKENS_OUT, "total_tokens": TOKENS_IN + TOKENS_OUT}
    whole = response | {"output": [item], "usage": usage}
    events.append({"type": "response.output_item.done", "output_index": 0, "item": item})
    return whole, [*events, {"type": "response.completed", "response": whole}]


def openai_chat(reply, request):
    if isinstance(reply, Call):
        function = {"name": reply.name, "arguments": json.dumps(reply.input)}
        call = {"index": 0, "id": new_id("call"), "type": "function", "function": function}
        message, stop = {"role": "assistant", "tool_calls": [call]}, "tool_calls"
    else:
        message, stop = {"role": "assistant", "content": reply}, "stop"
    usage = {
        "prompt_tokens": TOKENS_IN,
        "completion_tokens": TOKENS_OUT,
        "total_tokens": TOKENS_IN + TOKENS_OUT,
    }
    head = {"id": new_id("chat"), "created": 1, "model": request["model"]}
    chunk, ending = head | {"object": "chat.completion.chunk"}, {"index": 0, "finish_reason": stop}
    return head | {"object": "chat.completion", "choices": [ending | {"message": message}], "usage": usage}, [
        chunk | {"choices": [{"index": 0, "delta": message}]},
        chunk | {"choices": [ending | {"delta": {}}], "usage": usage},
        "[DONE]",
    ]


def gemini(reply, _):
    call = isinstance(reply, Call)
    part = {"functionCall": {"name": reply.name, "args": reply.input}} if call else {"text": reply}
    whole = {
        "candidates": [{"index": 0, "content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}],
        "usageMetadata": {
            "promptTokenCount": TOKENS_IN,
            "candidatesTokenCount": TOKENS_OUT,
            "totalTokenCount": TOKENS_IN + TOKENS_OUT,
        },
    }
    return whole, [whole]


# By a part of the request's path.
FORMATS = {
    "/messages": anthropic_messages,
    "/responses": openai_responses,
    "/chat/completions": openai_chat,
    "enerateContent": gemini,
}
