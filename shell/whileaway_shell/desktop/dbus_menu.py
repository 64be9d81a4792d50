"""The tray's menu as `com.canonical.dbusmenu`, which the panel draws."""

from collections.abc import Callable
from typing import Annotated, Any

from dbus_fast import PropertyAccess, Variant
from dbus_fast.annotations import DBusBool, DBusInt32, DBusSignature, DBusStr, DBusUInt32, DBusVariant
from dbus_fast.service import ServiceInterface, dbus_method, dbus_property, dbus_signal

from whileaway_shell.desktop.menu import Call, Item

Ids = Annotated[list[int], DBusSignature("ai")]
Names = Annotated[list[str], DBusSignature("as")]


class Menu(ServiceInterface):
    def __init__(self, act: Callable[[Call], None]) -> None:
        super().__init__("com.canonical.dbusmenu")
        self._act = act
        self._revision = 0
        self._ids = {"root": 0}  # never reused, so a click on a stale menu cannot hit another item
        self._items = {0: Item("root")}

    def show(self, items: tuple[Item, ...]) -> None:
        before, self._items = self._items, {}
        self._index(Item("root", children=items))
        self._revision += 1
        # Panels keep the properties of the items that they know, whatever a new layout says.
        changed = [id for id, item in self._items.items() if before.get(id, item) != item]
        self.properties_updated(changed)
        self.layout_updated()

    @dbus_property(PropertyAccess.READ, name="Version")
    def version(self) -> DBusUInt32:
        return 3

    @dbus_property(PropertyAccess.READ, name="Status")
    def status(self) -> DBusStr:
        return "normal"

    @dbus_method(name="GetLayout")
    def get_layout(
        self, parent: DBusInt32, depth: DBusInt32, names: Names
    ) -> Annotated[list[Any], DBusSignature("u(ia{sv}av)")]:
        return [self._revision, self._layout(parent, depth)]

    @dbus_method(name="GetGroupProperties")
    def get_group_properties(
        self, ids: Ids, names: Names
    ) -> Annotated[list[Any], DBusSignature("a(ia{sv})")]:
        return [[id, _properties(self._items[id])] for id in ids or self._items if id in self._items]

    @dbus_method(name="Event")
    def event(self, id: DBusInt32, kind: DBusStr, data: DBusVariant, time: DBusUInt32) -> None:
        if kind == "clicked" and (item := self._items.get(id)) and item.call:
            self._act(item.call)

    @dbus_method(name="EventGroup")
    def event_group(self, events: Annotated[list[Any], DBusSignature("a(isvu)")]) -> Ids:
        for event in events:
            self.event(*event)
        return [id for id, *_ in events if id not in self._items]

    @dbus_method(name="AboutToShow")
    def about_to_show(self, id: DBusInt32) -> DBusBool:
        return False

    @dbus_method(name="AboutToShowGroup")
    def about_to_show_group(self, ids: Ids) -> Annotated[list[Any], DBusSignature("aiai")]:
        return [[], []]

    @dbus_signal(name="LayoutUpdated")
    def layout_updated(self) -> Annotated[list[int], DBusSignature("ui")]:
        return [self._revision, 0]

    @dbus_signal(name="ItemsPropertiesUpdated")
    def properties_updated(self, ids: list[int]) -> Annotated[list[Any], DBusSignature("a(ia{sv})a(ias)")]:
        return [[[id, _properties(self._items[id])] for id in ids], []]

    def _index(self, item: Item) -> None:
        self._items[self._ids.setdefault(item.key, len(self._ids))] = item
        for child in item.children:
            self._index(child)

    def _layout(self, id: int, depth: int) -> list[Any]:
        """A depth of -1 means all."""
        item = self._items.get(id, Item("gone"))
        children = [self._layout(self._ids[child.key], depth - 1) for child in item.children if depth]
        return [id, _properties(item), [Variant("(ia{sv}av)", child) for child in children]]


def _properties(item: Item) -> dict[str, Variant]:
    if not item.label and not item.children:
        return {"type": Variant("s", "separator")}
    # A lone underscore would mark an access key.
    properties = {"label": Variant("s", item.label.replace("_", "__")), "enabled": Variant("b", item.enabled)}
    if item.children:
        properties["children-display"] = Variant("s", "submenu")
    if item.checked is not None:
        properties["toggle-type"] = Variant("s", "radio" if item.radio else "checkmark")
        properties["toggle-state"] = Variant("i", int(item.checked))
    return properties
