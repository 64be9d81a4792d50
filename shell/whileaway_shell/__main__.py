"""`python -m whileaway_shell`, as the entry for start at login calls it."""

import os
import sys

from whileaway_shell.cli.main import main

# An entry in the Windows registry cannot set a variable.
if isinstance(home := sys._xoptions.get("whileaway_home"), str):
    os.environ["WHILEAWAY_HOME"] = home
sys.exit(main())
