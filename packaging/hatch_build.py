"""Puts the built front end into the wheel. An editable install leaves that to `make`."""

import runpy
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

node = runpy.run_path(str(Path(__file__).with_name("node.py")))  # hatch does not put this folder on the path


class FrontEndHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return [] if node["has_own_node"]() else [node["NODE_PACKAGE"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # A copy is built, so that the checkout's node_modules and page stay as they are.
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        if version == "editable":
            return
        root = Path(self._scratch.name)
        frontend = root / "frontend"
        shutil.copytree(Path(self.root, "frontend"), frontend, ignore=shutil.ignore_patterns("node_modules"))
        node["npm"](frontend, "ci", "--include=dev")
        node["npm"](frontend, "run", "build")
        build_data["force_include"][str(root / "backend/whileaway/static")] = "whileaway/static"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
