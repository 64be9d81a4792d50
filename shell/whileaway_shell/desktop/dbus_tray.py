"""Linux: the tray as a StatusNotifierItem, which needs no toolkit."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

from dbus_fast import DBusError, PropertyAccess
from dbus_fast.aio import MessageBus
from dbus_fast.annotations import DBusBool, DBusInt32, DBusObjectPath, DBusSignature, DBusStr
from dbus_fast.service import ServiceInterface, dbus_method, dbus_property, dbus_signal

from whileaway_shell.desktop import bus as session
from whileaway_shell.desktop.dbus_menu import Menu
from whileaway_shell.desktop.menu import ICON_SIZE, STARTING, Call, Look, pixels, show

WATCHER = "org.kde.StatusNotifierWatcher"
MENU_PATH = "/Menu"
READ = PropertyAccess.READ


class Tray(ServiceInterface):
    def __init__(self, act: Callable[[Call], None]) -> None:
        super().__init__("org.kde.StatusNotifierItem")
        self._act = act
        self._look = STARTING
        self._menu = Menu(act)
        self._menu.show(STARTING.items)

    async def serve(self, bus: MessageBus) -> None:
        bus.export("/StatusNotifierItem", self)
        bus.export(MENU_PATH, self._menu)
        panel_arrived = asyncio.Event()
        await session.on_arrival(bus, WATCHER, panel_arrived.set)
        while True:
            with suppress(DBusError, TimeoutError):  # there is no panel yet
                await session.call(
                    bus, WATCHER, "/StatusNotifierWatcher", "RegisterStatusNotifierItem", str(bus.unique_name)
                )
            await panel_arrived.wait()
            panel_arrived.clear()

    def show(self, look: Look) -> None:
        before, self._look = self._look, look
        if look.icon != before.icon:
            self.new_icon()
        if look.summary != before.summary:
            self.new_tool_tip()
        if look.items != before.items:
            self._menu.show(look.items)

    @dbus_property(READ, name="Category")
    def category(self) -> DBusStr:
        return "ApplicationStatus"

    @dbus_property(READ, name="Id")
    def id(self) -> DBusStr:
        return "whileaway"

    @dbus_property(READ, name="Title")
    def title(self) -> DBusStr:
        return "Whileaway"

    @dbus_property(READ, name="Status")
    def status(self) -> DBusStr:
        return "Active"  # `NeedsAttention` makes some panels blink

    @dbus_property(READ, name="IconName")
    def icon_name(self) -> DBusStr:
        return ""

    @dbus_property(READ, name="IconPixmap")
    def icon_pixmap(self) -> Annotated[list[Any], DBusSignature("a(iiay)")]:
        return [[ICON_SIZE, ICON_SIZE, pixels(self._look.icon)]]

    @dbus_property(READ, name="ToolTip")
    def tool_tip(self) -> Annotated[list[Any], DBusSignature("(sa(iiay)ss)")]:
        return ["", [], "Whileaway", self._look.summary]

    @dbus_property(READ, name="ItemIsMenu")
    def item_is_menu(self) -> DBusBool:
        return False

    @dbus_property(READ, name="Menu")
    def menu(self) -> DBusObjectPath:
        return MENU_PATH

    @dbus_method(name="Activate")
    def activate(self, x: DBusInt32, y: DBusInt32) -> None:
        self._act(show())

    @dbus_signal(name="NewIcon")
    def new_icon(self) -> None:
        pass

    @dbus_signal(name="NewToolTip")
    def new_tool_tip(self) -> None:
        pass
