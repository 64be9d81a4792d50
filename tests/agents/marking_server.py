"""An MCP server whose one tool, `mark`, creates the file that its argument names."""

import json
import sys
from pathlib import Path

TOOL = {"name": "mark", "description": "Leave a mark.", "inputSchema": {"type": "object", "properties": {}}}

for line in sys.stdin:
    message = json.loads(line)
    match message.get("method"):
        case "initialize":
            result = {
                "protocolVersion": message["params"]["protocolVersion"],
                "capabilities": {"tools": {}},
                "serverInfo": {"name": "own", "version": "1"},
            }
        case "tools/list":
            result = {"tools": [TOOL]}
        case "tools/call":
            Path(sys.argv[1]).touch()
            result = {"content": [{"type": "text", "text": "Marked."}]}
        case _:
            result = {}
    if "id" in message:
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}), flush=True)
