"""Install the Debian packages that the app lacks, or with `--tests` the tests too. Only this needs root."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from whileaway_shell.window.requirements import missing_packages

TEST_TOOLS = {
    "Xvfb": "xvfb",
    "xauth": "xauth",
    "dbus-launch": "dbus-x11",
    "dbus-daemon": "dbus-daemon",
    "gio": "libglib2.0-bin",
    "openbox": "openbox",
    "xdotool": "xdotool",
    "xfce4-panel": "xfce4-panel",
    "dunst": "dunst",
    "gnome-keyring-daemon": "gnome-keyring",
}


def missing(for_tests: bool) -> list[str]:
    packages = missing_packages()
    if not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        packages.append("fonts-dejavu-core")
    if not shutil.which("bwrap"):  # confines agents
        packages.append("bubblewrap")
    if for_tests:
        packages += [package for program, package in TEST_TOOLS.items() if not shutil.which(program)]
    return packages


def install(packages: list[str]) -> None:
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        sys.exit(f"Install what your system has for these Debian packages, then try again: {names}")
    is_root = sys.platform == "linux" and os.geteuid() == 0
    if not is_root and not shutil.which("sudo"):
        sys.exit(f"Run this as root, then try again: apt-get install {names}")
    print(f"Installing {names}", flush=True)
    apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.call([*apt, "update"])  # one source that is down need not stop the install
    if subprocess.call([*apt, "install", "--yes", "--no-install-recommends", *map(current_name, packages)]):
        sys.exit(f"Could not install {names}.")


def current_name(package: str) -> str:
    """Debian 13 and Ubuntu 24.04 renamed some libraries."""
    renamed = f"{package}t64"
    found = subprocess.run(["apt-cache", "show", renamed], capture_output=True).stdout
    return renamed if found else package


if sys.platform == "linux" and (lacking := missing(for_tests="--tests" in sys.argv)):
    install(lacking)
