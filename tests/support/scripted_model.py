"""A model on loopback that says what a test tells it to, in the wire format of each real agent.

Each main request takes the next of `steps`; with none left it replies "Done.\\nOutcome: done". Side requests,
such as for a title, take none. A step is an object with one key, or a function that returns one:

    say      text
    write    {path, text}, through the agent's own tool
    read     a path, likewise
    fetch    a URL, likewise; Codex runs curl for it, and cat for `read`
    shell    a command
    unconfined   a command, for which Codex asks to leave its sandbox; `shell` for the others
    tool     {name, input}: any tool whose name ends so
    fail     an HTTP status, or {status, message?, type?, headers?, error?}: for this and every later request
    hang     anything: no answer until the model is closed
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.scripted_model_formats import FORMATS, Call

DEFAULT = {"say": "Done.\nOutcome: done"}
ERROR_TYPES = {401: "authentication_error", 429: "rate_limit_error", 529: "overloaded_error"}
ERROR_MESSAGES = {401: "Invalid API key", 429: "Rate limit reached", 529: "Overloaded"}
SIDE_SIGNS = ("Managed memory has TWO",)  # Qwen's memory keeper, which is offered tools too


class ScriptedModel:
    def __init__(self):
        self.steps = []
        self.requests = []  # the bodies of the main requests
        self.fetched = []  # the paths of GET requests
        self.closed = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.model = self
        self._server.handle_error = lambda *_: None  # agents hang up when they are stopped
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def script(self, *steps):
        self.steps = list(steps)

    def close(self):
        """From now on, connections are refused."""
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()

    def heard(self, text):
        return any(json.dumps(text)[1:-1] in json.dumps(body) for body in self.requests)

    def next_step(self, main):
        if self.steps and not callable(self.steps[0]) and "fail" in self.steps[0]:
            return self.steps[0]
        if not main:
            return {"say": "ok"}
        step = self.steps.pop(0) if self.steps else DEFAULT
        return step() if callable(step) else step


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self.server.model.fetched.append(self.path)
        self.send(404, "application/json", "{}")

    def do_POST(self):
        text = self.body().decode()
        wire = next((wire for part, wire in FORMATS.items() if part in self.path), None)
        if wire is None or "count" in self.path.lower():
            return self.send(200, "application/json", '{"input_tokens": 10, "totalTokens": 10}')
        model, body = self.server.model, json.loads(text)
        tools = tool_names(body)
        main = len(tools) > 3 and not any(sign in text for sign in SIDE_SIGNS)
        if main:
            model.requests.append(body)
        [(action, argument)] = model.next_step(main).items()
        if action == "hang":
            return model.closed.wait()
        if action == "fail":
            return self.fail(**argument if isinstance(argument, dict) else {"status": argument})
        whole, events = wire(argument if action == "say" else tool_call(action, argument, tools), body)
        if body.get("stream") or "stream" in self.path:
            return self.send(200, "text/event-stream", "".join(map(server_event, events)))
        return self.send(200, "application/json", json.dumps(whole))

    def body(self):
        if "content-length" in self.headers:
            return self.rfile.read(int(self.headers["content-length"]))
        chunks = []
        while size := int(self.rfile.readline(), 16):
            chunks.append(self.rfile.read(size + 2)[:-2])
        return b"".join(chunks)

    def fail(self, status, message=None, type=None, headers=None, error=None):
        type = type or ERROR_TYPES.get(status, "api_error")
        code = status if "enerateContent" in self.path else type
        message = message or ERROR_MESSAGES.get(status, "Scripted failure")
        body = {"type": "error", "error": {"type": type, "code": code, "message": message} | (error or {})}
        self.send(status, "application/json", json.dumps(body), headers)

    def send(self, status, content_type, text, headers=None):
        data = text.encode()
        self.send_response(status)
        for name, value in (
            {"content-type": content_type, "content-length": len(data)} | (headers or {})
        ).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)


def server_event(event):
    if isinstance(event, str):
        return f"data: {event}\n\n"
    return (f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"


def tool_names(body):
    holders = [body, *(item for item in body.get("input", []) if isinstance(item, dict))]
    names = []
    for tool in (tool for holder in holders for tool in holder.get("tools") or []):
        prefix = f"{tool['name']}/" if tool.get("type") == "namespace" else ""
        for member in tool.get("functionDeclarations") or tool.get("tools") or [tool.get("function", tool)]:
            names.append(prefix + member.get("name", member.get("type", "")))
    return names


def tool_call(action, argument, tools):
    """A tool is called even if it was not on offer, as a careless model might."""
    if action == "tool":
        name = next((name for name in tools if name.endswith(argument["name"])), argument["name"])
        return Call(name, argument["input"])
    codex, claude, opencode = "exec_command" in tools, "Read" in tools, "read" in tools
    if action == "write":
        path, text = str(argument["path"]), argument["text"]
        if codex:
            added = "".join(f"+{line}\n" for line in text.splitlines())
            patch = f"*** Begin Patch\n*** Add File: {path}\n{added}*** End Patch\n"
            if "apply_patch" in tools:
                return Call("apply_patch", patch)
            return Call("exec_command", {"cmd": f"apply_patch <<'PATCH'\n{patch}PATCH"})
        if opencode:
            return Call("write", {"filePath": path, "content": text})
        return Call("Write" if claude else "write_file", {"file_path": path, "content": text})
    if action == "read" and not codex:
        name = "Read" if claude else "read" if opencode else "read_file"
        return Call(name, {"filePath" if opencode else "file_path": str(argument)})
    if action == "fetch" and not codex:
        if opencode:
            return Call("webfetch", {"url": argument, "format": "text"})
        if "google_web_search" in tools:  # Gemini
            return Call("web_fetch", {"prompt": f"Read {argument}"})
        return Call("WebFetch" if claude else "web_fetch", {"url": argument, "prompt": "Read it."})
    if codex:
        argument = {"read": f"cat {argument}", "fetch": f"curl {argument}"}.get(action, argument)
        leave = {"sandbox_permissions": "require_escalated", "justification": "It needs more."}
        return Call("exec_command", {"cmd": argument} | (leave if action == "unconfined" else {}))
    name = "Bash" if claude else "bash" if opencode else "run_shell_command"
    return Call(name, {"command": argument, "description": "Run a command"})
