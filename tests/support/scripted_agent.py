"""A small ACP agent that does what a script says. Run it with `python -I -S scripted_agent.py`.

At every prompt it reads the JSON file named by the variable SCRIPT: a list of rules, each
`{"when": "part of the prompt", "do": [actions]}`. `when` is optional and the first match wins.
With no match it replies "Done.\\nOutcome: done". An action is an object with one key:

    say, think   text
    write        {path, text}: writes a real file, as a tool call
    shell        a command: really runs it, as a tool call
    ask          {kind, title, command?, path?, url?, then?: [actions], otherwise?: [actions]}
    plan         a list of texts, or of {content, status}
    usage        {tokens, cost}
    wait_for     a file's path: waits until it exists, or the turn is cancelled
    hang         anything: never goes on, and ignores a cancel
    stop         a stop reason: ends the turn
    error        {code, message, data?}: fails the turn
    exit         an exit code
    update       a raw session update
    line         a raw line of its output

It offers the models `small` and `large`, the efforts `low` and `high`, and the option `fast`. Variables:

    LOG        a file that gets a JSON line for each prompt: prompt, cwd, session, model, effort, mode, pid
    CALLS      a file that gets every message received, as JSON lines
    NO_LOAD    it cannot resume a session
    NO_LOGIN   a file's path: while that exists, the agent is signed out
    MODES      the modes on offer, between commas; it starts in the first
    STALL      a method that it never answers
"""

import json
import os
import queue
import subprocess
import sys
import threading
import time
from pathlib import Path

DEFAULT = [{"say": "Done.\nOutcome: done"}]
CHOICES = {
    "model": ("model", ["small", "large"]),
    "effort": ("thought_level", ["low", "high"]),
    "fast": ("other", ["off", "on"]),
}
MODES = [mode for mode in os.environ.get("MODES", "").split(",") if mode]


class End(Exception):
    """Carries the body of the response."""


def send(**message):
    sys.stdout.write(json.dumps({"jsonrpc": "2.0", **message}) + "\n")
    sys.stdout.flush()


def append(variable, entry):
    if name := os.environ.get(variable):
        with Path(name).open("a", encoding="utf-8") as file:
            file.write(json.dumps(entry) + "\n")


def new_id():
    return os.urandom(6).hex()


def text_block(text):
    return {"type": "text", "text": text}


def signed_out():
    return "NO_LOGIN" in os.environ and Path(os.environ["NO_LOGIN"]).exists()


class Agent:
    def __init__(self):
        self.requests = queue.Queue()
        self.answers = queue.Queue()
        self.cancelled = threading.Event()
        self.chosen = {id: values[0] for id, (_, values) in CHOICES.items()}
        self.mode = MODES[0] if MODES else None
        self.session = self.cwd = self.tokens = None

    def read(self):
        for line in sys.stdin.buffer:
            message = json.loads(line)
            append("CALLS", message)
            if "method" not in message:
                self.answers.put(message)
            elif message["method"] == "session/cancel":
                self.cancelled.set()
            elif "id" in message and message["method"] != os.environ.get("STALL"):
                self.requests.put(message)
        os._exit(0)

    def serve(self):
        threading.Thread(target=self.read, daemon=True).start()
        while request := self.requests.get():
            try:
                send(id=request["id"], result=self.answer(request["method"], request.get("params", {})))
            except End as end:
                send(id=request["id"], **end.args[0])

    def answer(self, method, params):
        match method:
            case "initialize":
                abilities = {"loadSession": "NO_LOAD" not in os.environ, "auth": {"status": {}}}
                return {"protocolVersion": 1, "agentCapabilities": abilities}
            case "auth/status":
                return {"state": "unauthenticated" if signed_out() else "authenticated"}
            case "session/new":
                self.session, self.cwd = f"scripted-{new_id()}", Path(params["cwd"])
                return {"sessionId": self.session, **self.state()}
            case "session/load" if params["sessionId"].startswith("scripted-"):
                self.session, self.cwd = params["sessionId"], Path(params["cwd"])
                self.do_say("A replay of the history.")
                return self.state()
            case "session/set_config_option":
                self.chosen[params["configId"]] = params["value"]
                return self.state()
            case "session/set_mode":
                self.mode = params["modeId"]
                return {}
            case "session/prompt":
                return self.prompt("".join(block.get("text", "") for block in params["prompt"]))
        raise End({"error": {"code": -32601, "message": f"Cannot do {method}"}})

    def state(self):
        options = [
            {"id": id, "name": id, "type": "select", "category": category, "currentValue": self.chosen[id]}
            | {"options": [{"value": value, "name": value.title()} for value in values]}
            for id, (category, values) in CHOICES.items()
        ]
        modes = {"currentModeId": self.mode, "availableModes": [{"id": id, "name": id} for id in MODES]}
        return {"configOptions": options} | ({"modes": modes} if MODES else {})

    def prompt(self, text):
        self.cancelled.clear()
        self.tokens = None
        entry = {"prompt": text, "cwd": str(self.cwd), "session": self.session, "pid": os.getpid()}
        append("LOG", entry | self.chosen | {"mode": self.mode})
        if signed_out():
            self.do_error({"code": -32000, "message": "Authentication required"})
        script = Path(os.environ.get("SCRIPT", ""))
        rules = json.loads(script.read_text(encoding="utf-8")) if script.is_file() else []
        self.perform(next((rule["do"] for rule in rules if rule.get("when", "") in text), DEFAULT))
        self.do_stop("end_turn")

    def perform(self, actions):
        for action in actions:
            [(name, argument)] = action.items()
            getattr(self, f"do_{name}")(argument)
            if self.cancelled.is_set():
                self.do_stop("cancelled")

    def update(self, name, **fields):
        self.do_update({"sessionUpdate": name, **fields})

    def begin_tool(self, **fields):
        id = new_id()
        self.update("tool_call", toolCallId=id, status="in_progress", **fields)
        return id

    def end_tool(self, id, succeeded, output=""):
        content = {"content": [{"type": "content", "content": text_block(output)}]} if output else {}
        self.update(
            "tool_call_update", toolCallId=id, status="completed" if succeeded else "failed", **content
        )

    def do_update(self, update):
        send(method="session/update", params={"sessionId": self.session, "update": update})

    def do_line(self, line):
        print(line, flush=True)

    def do_say(self, text):
        self.update("agent_message_chunk", content=text_block(text))

    def do_think(self, text):
        self.update("agent_thought_chunk", content=text_block(text))

    def do_write(self, file):
        path = self.cwd / file["path"]
        diff = {"type": "diff", "path": str(path), "oldText": None, "newText": file["text"]}
        id = self.begin_tool(title=f"Write {file['path']}", kind="edit", content=[diff])
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(file["text"], encoding="utf-8")
        except OSError as error:
            self.end_tool(id, False, str(error))
        else:
            self.end_tool(id, True)

    def do_shell(self, command):
        id = self.begin_tool(title=command, kind="execute", rawInput={"command": command})
        done = subprocess.run(
            command, shell=True, cwd=self.cwd, stdin=subprocess.DEVNULL, capture_output=True
        )
        self.end_tool(id, done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace"))

    def do_ask(self, ask):
        id = self.begin_tool(
            title=ask.get("title") or ask.get("command", "A tool"),
            kind=ask.get("kind", "execute"),
            rawInput={key: ask[key] for key in ("command", "url") if key in ask},
            locations=[{"path": str(self.cwd / ask["path"])}] if "path" in ask else [],
        )
        kinds = ("allow_always", "allow_once", "reject_once")
        options = [{"optionId": f"my-{kind}", "name": kind, "kind": kind} for kind in kinds]
        params = {"sessionId": self.session, "toolCall": {"toolCallId": id}, "options": options}
        send(id=id, method="session/request_permission", params=params)
        allowed = self.answers.get()["result"]["outcome"].get("optionId") == "my-allow_once"
        self.end_tool(id, allowed)
        self.perform(ask.get("then" if allowed else "otherwise", []))

    def do_plan(self, items):
        entries = [{"content": item} if isinstance(item, str) else item for item in items]
        self.update(
            "plan", entries=[{"status": "pending", "priority": "medium"} | entry for entry in entries]
        )

    def do_usage(self, usage):
        self.tokens = usage.get("tokens")
        cost = {"cost": {"amount": usage["cost"], "currency": "USD"}} if "cost" in usage else {}
        self.update("usage_update", used=self.tokens or 0, size=200_000, **cost)

    def do_wait_for(self, path):
        while not (self.cwd / path).exists() and not self.cancelled.wait(0.02):
            pass

    def do_hang(self, _):
        while True:
            time.sleep(60)

    def do_stop(self, reason):
        usage = {"totalTokens": self.tokens, "inputTokens": self.tokens, "outputTokens": 0}
        raise End({"result": {"stopReason": reason} | ({"usage": usage} if self.tokens else {})})

    def do_error(self, error):
        raise End({"error": error})

    def do_exit(self, code):
        os._exit(code)


if __name__ == "__main__":
    Agent().serve()
