"""Put uv into .tools/bin, with whatever this Python has: pip, or the means to make one."""

import subprocess
import sys
import tempfile
import venv
from importlib.util import find_spec
from pathlib import Path

TOOLS = Path(__file__).resolve().parent.parent / ".tools"

if not find_spec("pip") and not find_spec("ensurepip"):
    sys.exit(
        "This Python has no pip. Install uv, or on Debian or Ubuntu `sudo apt-get install python3-venv`."
    )
with tempfile.TemporaryDirectory() as scratch:
    python = Path(sys.executable)
    if not find_spec("pip"):
        venv.create(scratch, with_pip=True)
        python = Path(scratch, "Scripts" if sys.platform == "win32" else "bin", "python")
    options = ["--quiet", "--disable-pip-version-check", "--upgrade", "--target", str(TOOLS)]
    sys.exit(subprocess.call([python, "-m", "pip", "install", *options, "uv>=0.8,<1"]))
