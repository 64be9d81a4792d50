"""What the tray shows, on any system."""

from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from msgspec import Struct

from whileaway.model.events import ShowWindow
from whileaway.model.settings import Settings
from whileaway.model.views import AppStatus
from whileaway_shell.desktop.text import count, one_line

Icon = Literal["idle", "working", "needs-you"]
ICON_SIZE = 64
APP_ICON = Path(__file__).parents[1] / "window" / "icon.png"
KEEP_AWAKE = {"off": "Off", "running": "While a run works", "scheduled": "Whenever anything is scheduled"}


class Call(Struct, frozen=True):
    """What a click asks of the API."""

    method: str
    path: str
    body: object = None


class Item(Struct, frozen=True):
    key: str  # the same for as long as a click means the same
    label: str = ""  # blank for a separator
    call: Call | None = None
    checked: bool | None = None
    radio: bool = False
    children: tuple["Item", ...] = ()

    @property
    def enabled(self) -> bool:
        return bool(self.call or self.children)


class Look(Struct, frozen=True):
    icon: Icon
    summary: str
    items: tuple[Item, ...]


def show(route: str | None = None) -> Call:
    return Call("POST", "events", ShowWindow(route))


def pixels(icon: Icon) -> bytes:
    """Rows of A, R, G, B bytes: what a panel takes, so that Linux needs no image library."""
    return (Path(__file__).with_name("icons") / f"{icon}.argb").read_bytes()


OPEN = Item("open", "Open Whileaway", show())
STARTING = Look("idle", "Starting", (OPEN,))


def look_of(status: AppStatus, settings: Settings) -> Look:
    icon, summary = _state(status, settings)
    urgent = show(f"/runs/{status.urgent_run_id}") if status.urgent_run_id else None
    items = (
        OPEN,
        Item("above state"),
        *([Item("state", summary, urgent)] if icon != "idle" else []),
        _next_run(status, settings),
        Item("above switches"),
        Item("running", "Running", _change(running=not settings.running), checked=settings.running),
        _keep_awake(status, settings),
        Item("above quit"),
        _quit(status),
    )
    return Look(icon, summary, items)


def _state(status: AppStatus, settings: Settings) -> tuple[Icon, str]:
    facts = {
        "Whileaway has a problem": status.problem,
        f"{count(status.waiting_runs, 'run')} waiting for you": status.waiting_runs,
        count(status.unread_failures, "unread failure"): status.unread_failures,
        f"{count(status.running_runs, 'run')} at work": status.running_runs,
    }
    summary = ", ".join(words for words, holds in facts.items() if holds)
    if status.problem or status.urgent_run_id:
        return "needs-you", summary
    if status.running_runs:
        return "working", summary
    return "idle", "Idle" if settings.running else "Running is off"


def _next_run(status: AppStatus, settings: Settings) -> Item:
    if not (run := status.next_run):
        return Item("next", "Nothing is scheduled" if settings.running else "Schedules are off")
    due = run.due_at.astimezone(ZoneInfo(status.timezone))
    label = f"Next: {one_line(run.name, 32)}, {due:%a} {due.day} {due:%b %H:%M}"
    return Item("next", label, show(f"/automations/{run.automation_id}"))


def _keep_awake(status: AppStatus, settings: Settings) -> Item:
    choices = [
        Item(f"awake {mode}", label, _change(keep_awake=mode), settings.keep_awake == mode, radio=True)
        for mode, label in KEEP_AWAKE.items()
    ]
    if status.keep_awake.held:
        state = "Staying awake; a closed lid still sleeps"
    else:
        state = "The system refused: it may sleep" if status.keep_awake.wanted else "Free to sleep now"
    return Item("awake", "Keep awake", children=(*choices, Item("above held"), Item("held", state)))


def _quit(status: AppStatus) -> Item:
    call = Call("POST", "quit")
    if status.running_runs:
        confirm = Item("stop and quit", f"Stop {count(status.running_runs, 'run')} and quit", call)
    elif status.waiting_runs:
        confirm = Item("leave and quit", f"Quit with {count(status.waiting_runs, 'run')} unanswered", call)
    else:
        return Item("quit", "Quit", call)
    return Item("ask before quit", "Quit", children=(confirm,))


def _change(**changes: object) -> Call:
    return Call("PATCH", "settings", changes)
