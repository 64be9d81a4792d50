"""Opens a pull request with the user's own `gh` or `glab`."""

import asyncio
import json
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from whileaway.processes.children import start
from whileaway.processes.environment import user_environment
from whileaway.worktrees.errors import WorkspaceError
from whileaway.worktrees.git import detail
from whileaway.worktrees.restraints import NO_PROMPTS

Tool = Literal["gh", "glab"]
SECONDS = 120.0
QUIET = NO_PROMPTS | {"GH_PROMPT_DISABLED": "1", "GLAB_NO_PROMPT": "1", "NO_COLOR": "1"}
SSH_ONLY_HOSTS = {"ssh.github.com": "github.com", "altssh.gitlab.com": "gitlab.com"}
ADDRESS = re.compile(
    r"(?:\w+://)?(?:[^@/]+@)?(?P<host>[\w-]+(?:\.[\w-]+)+)(?::\d+)?[:/](?P<path>.+?)(?:\.git)?/?"
)


@dataclass(frozen=True)
class Request:
    folder: Path
    url: str | None  # of the remote, when the tool would have several to choose from
    head: str
    base: str
    title: str
    body: str


async def find_tool(url: str) -> tuple[Tool, bool]:
    """The one for this remote, and whether it is installed. An unknown host gets whichever is."""
    address = ADDRESS.fullmatch(url)
    host = address["host"].lower() if address else ""
    tools: list[Tool] = ["glab"] if "gitlab" in host else ["gh"] if "github" in host else ["gh", "glab"]
    path = (await user_environment())["PATH"]
    installed = [tool for tool in tools if await asyncio.to_thread(shutil.which, tool, path=path)]
    return (installed or tools)[0], bool(installed)


async def submit(tool: Tool, request: Request) -> str:
    """The URL of the new pull request, or of the one that is already open for the branch."""
    where = []
    if address := ADDRESS.fullmatch(request.url or ""):
        scheme = "" if tool == "gh" else "https://"
        where = ["--repo", f"{scheme}{await _web_host(address, request.folder)}/{address['path']}"]
    if tool == "gh":
        create = ["pr", "create", "--head", request.head, "--base", request.base, "--body-file", "-"]
        view = ["pr", "view", request.head, "--json", "url,state"]
    else:
        # glab asks for a description that is empty, and opens an editor for "-".
        description = request.title if request.body.strip() in ("", "-") else request.body
        create = ["mr", "create", "--source-branch", request.head, "--target-branch", request.base]
        create += ["--description", description, "--yes"]
        view = ["mr", "view", request.head, "--output", "json"]
    try:
        said = await _run([tool, *create, "--title", request.title, *where], request.folder, request.body)
        if urls := re.findall(r"https?://\S+", said):
            return str(urls[-1])
        raise WorkspaceError(f"{tool} did not say where the pull request is. Look for it on the remote.")
    except WorkspaceError:
        with suppress(WorkspaceError, ValueError, KeyError, TypeError):
            existing = json.loads(await _run([tool, *view, *where], request.folder, ""))
            if existing["state"] in ("OPEN", "opened"):
                return str(existing["url" if tool == "gh" else "web_url"])
        raise


async def _web_host(address: re.Match[str], folder: Path) -> str:
    """The host of an SSH address may be an alias, which only ssh can spell out. -G connects to nothing."""
    host = address["host"]
    if not address.string.startswith(("http://", "https://")):
        with suppress(WorkspaceError):
            if named := re.search(r"(?m)^hostname (\S+)", await _run(["ssh", "-G", "--", host], folder, "")):
                host = named[1]
    return SSH_ONLY_HOSTS.get(host, host)


async def _run(argv: list[str], folder: Path, stdin: str) -> str:
    try:
        child = await start(argv, cwd=folder, env=await user_environment() | QUIET)
    except OSError as error:
        raise WorkspaceError(f"{argv[0]} cannot be started: {error.strerror or error}.") from error
    try:
        child.send_all(stdin.encode())
        async with asyncio.timeout(SECONDS):
            output, complaint, code = await asyncio.gather(
                child.stdout.read(), child.stderr.read(), child.wait()
            )
    except TimeoutError:
        raise WorkspaceError(f"{argv[0]} gave no answer within {SECONDS:g} seconds. Try again.") from None
    finally:
        await child.stop()
    if code:
        raise WorkspaceError(
            f"The branch is pushed, but {argv[0]} failed: {detail(complaint or output)}. "
            f"Check `{argv[0]} auth status` and try again."
        )
    return output.decode(errors="replace")
