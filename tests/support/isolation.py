"""An empty home and a bare environment, so that no test meets the developer's agents, logins or keys."""

import os
import shutil
import sys
from pathlib import Path


def bare_environment(home):
    home.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        system = os.environ["SYSTEMROOT"]
        folders = [Path(shutil.which(program)).parent for program in ("git", "powershell", "cmd")]
        return {"USERPROFILE": str(home), "SYSTEMROOT": system, "PATH": os.pathsep.join(map(str, folders))}
    basics = {"HOME": str(home), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "SHELL": "/bin/sh", "TZ": "UTC"}
    # Left unset, these fall back to the machine's own buses.
    nowhere = "unix:path=/nonexistent/bus"
    return basics | {"DBUS_SESSION_BUS_ADDRESS": nowhere, "DBUS_SYSTEM_BUS_ADDRESS": nowhere}
