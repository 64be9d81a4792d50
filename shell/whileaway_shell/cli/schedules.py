"""The `next` command, which needs no backend."""

from argparse import Namespace
from datetime import UTC, datetime

from whileaway.model.schedule import next_cron_times
from whileaway_shell.cli.output import report


def next_times(arguments: Namespace) -> None:
    after = arguments.after or datetime.now(UTC)
    times = [
        each.isoformat()
        for each in next_cron_times(arguments.cron, arguments.timezone, after, arguments.count)
    ]
    report(arguments.json, times, "\n".join(times))
