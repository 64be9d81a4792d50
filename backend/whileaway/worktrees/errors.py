from whileaway.model.errors import Conflict


class WorkspaceError(Conflict):
    """A workspace cannot be made or used. The message names the fix."""


class GitError(WorkspaceError):
    """git failed or ran out of time. `detail` is what it said."""

    def __init__(self, command: str, detail: str, code: int | None = None, output: bytes = b"") -> None:
        super().__init__(f"git {command} failed: {detail}")
        self.detail = detail
        self.code = code
        self.output = output
