"""The entry point. It imports a command's module only when that command is run."""

import io
import os
import sys
from importlib import import_module

from whileaway.model.errors import Refusal
from whileaway_shell.cli.output import warn
from whileaway_shell.cli.parser import build_parser


def main() -> int:
    arguments = build_parser().parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    module, function = ("app.version" if arguments.version else arguments.handler).split(".")
    try:
        return getattr(import_module(f"whileaway_shell.cli.{module}"), function)(arguments) or 0
    except Refusal as refusal:
        warn(refusal.problem.message)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `whileaway log RUN | head`; Python would flush once more at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
