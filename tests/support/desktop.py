"""A desktop of the test's own: buses, an X server, a panel and a notification daemon."""

import subprocess
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import psutil
from jeepney import DBusAddress, DBusErrorResponse, new_method_call
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from tests.support.waiting import until
from whileaway_shell.desktop.menu import pixels

BUS = """<busconfig>
  <listen>unix:abstract={name}</listen>
  <policy context="default"><allow own="*"/>
    <allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""
PANEL = """<channel name="xfce4-panel" version="1.0">
  <property name="configver" type="int" value="2"/>
  <property name="panels" type="array"><value type="int" value="1"/>
    <property name="panel-1" type="empty">
      <property name="position" type="string" value="p=6;x=0;y=0"/>
      <property name="position-locked" type="bool" value="true"/>
      <property name="size" type="uint" value="32"/>
      <property name="length" type="uint" value="100"/>
      <property name="plugin-ids" type="array"><value type="int" value="1"/></property>
    </property>
  </property>
  <property name="plugins" type="empty"><property name="plugin-1" type="string" value="systray"/></property>
</channel>"""
DUNST = """[global]
markup = full
width = 380
max_icon_size = 40
offset = 10x50
mouse_left_click = do_action, close_current
[urgency_normal]
timeout = 0
"""
TRAY_X = 12
MENU_ROW = 25  # pixels, in GTK's default theme
WATCHER = "org.kde.StatusNotifierWatcher"
NOTIFICATIONS = "org.freedesktop.Notifications"
DUNST_CONTROL = NOTIFICATIONS, "/org/freedesktop/Notifications", "org.dunstproject.cmd0"


class Desktop:
    """It points the app's environment at each part that it starts."""

    def __init__(self, app):
        self.env, self.folder = app.env, app.folder
        self._processes = []

    def close(self):
        while self._processes:
            self.end(self._processes[-1])

    def start(self, *command):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
        self._processes.append(subprocess.Popen(command, env=self.env, text=True, **pipes))
        return self._processes[-1]

    def end(self, process):
        self._processes.remove(process)
        with process, suppress(psutil.NoSuchProcess):
            children = psutil.Process(process.pid).children(recursive=True)
            process.terminate() if process.args[0] == "Xvfb" else process.kill()  # it has a socket to remove
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()

    def start_screen(self):
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24")
        self.env["DISPLAY"] = f":{server.stdout.readline().strip()}"
        self.start("openbox")
        until(lambda: self.x("get_num_desktops"))

    def start_buses(self):
        """Nothing starts on demand, so a service is there only if the test has started it."""
        for kind in ("SESSION", "SYSTEM"):
            config = self.folder / f"{kind}.conf"
            config.write_text(BUS.format(name=uuid4().hex))
            daemon = self.start("dbus-daemon", f"--config-file={config}", "--print-address")
            self.env[f"DBUS_{kind}_BUS_ADDRESS"] = daemon.stdout.readline().strip()
        self.env["NO_AT_BRIDGE"] = "1"

    def start_panel(self):
        if not self.has("org.xfce.Xfconf"):
            config = self.folder / "home/.config/xfce4/xfconf/xfce-perchannel-xml/xfce4-panel.xml"
            config.parent.mkdir(parents=True)
            config.write_text(PANEL)
            self.start(next(Path("/usr/lib").glob("*/xfce4/xfconf/xfconfd")))
            until(lambda: self.has("org.xfce.Xfconf"))
        return self.start("xfce4-panel", "--disable-wm-check", "--sm-client-disable")

    def start_notification_daemon(self):
        (self.folder / "dunstrc").write_text(DUNST)
        daemon = self.start("dunst", "-config", self.folder / "dunstrc")
        until(lambda: self.has(NOTIFICATIONS))
        return daemon

    def x(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.split()

    def windows(self, title="^Whileaway$"):
        return self.x("search", "--onlyvisible", "--name", title)

    def close_window(self):
        self.x("windowactivate", "--sync", *self.windows(), "key", "alt+F4")

    def click_tray(self, button=1):
        self.x("mousemove", TRAY_X, 16, "click", button)

    def menus(self):
        """The windows of the panel's tray: its own, and each open menu."""
        return self.x("search", "--onlyvisible", "--class", "wrapper")

    def open_menu(self):
        """Return the menu's window."""

        def opened():
            before = until(self.menus)
            self.click_tray(3)
            menu = self.new_menu(before)
            if int(self.x("getwindowgeometry", menu)[3].partition(",")[0]) < TRAY_X:
                return menu
            self.x("key", "Escape")  # the panel's own menu, at the pointer: the icon is not drawn yet
            until(lambda: menu not in self.menus())
            return None

        return until(opened)

    def new_menu(self, known):
        return until(lambda: set(self.menus()) - set(known)).pop()

    def click_row(self, window, row):
        """Count from the bottom, where the last is -1."""
        height = int(self.x("getwindowgeometry", window)[-1].partition("x")[2])
        self.x("mousemove", "--window", window, 60, height + row * MENU_ROW + 8, "click", 1)

    def connect(self, kind="SESSION", **options):
        return open_dbus_connection(self.env[f"DBUS_{kind}_BUS_ADDRESS"], auth_timeout=30, **options)

    def call(self, service, path, interface, method, *arguments):
        with self.connect() as bus:
            message = new_method_call(DBusAddress(path, service, interface), method, *arguments)
            return unwrap_msg(bus.send_and_get_reply(message, timeout=30))

    def has(self, service):
        with self.connect() as bus:
            return bus.send_and_get_reply(message_bus.NameHasOwner(service)).body[0]

    def read(self, service, path, interface, name):
        return self.call(service, path, "org.freedesktop.DBus.Properties", "Get", "ss", (interface, name))[0][
            1
        ]

    def tray(self):
        """The bus name of the item that the panel shows."""
        if self.has(WATCHER):
            with suppress(DBusErrorResponse):  # it has its name before its object
                for item in self.read(
                    WATCHER, "/StatusNotifierWatcher", WATCHER, "RegisteredStatusNotifierItems"
                ):
                    return item.partition("/")[0]
        return None

    def icon(self):
        item = until(self.tray), "/StatusNotifierItem", "org.kde.StatusNotifierItem"
        [(_, _, shown)] = self.read(*item, "IconPixmap")
        return next(icon for icon in ("idle", "working", "needs-you") if pixels(icon) == shown)

    def menu(self):
        layout = "GetLayout", "iias", (0, -1, [])
        _, (_, _, items) = self.call(until(self.tray), "/Menu", "com.canonical.dbusmenu", *layout)
        return {item["label"][1]: item for _, (_, item, _) in items if "label" in item}

    def notifications_shown(self):
        return self.read(*DUNST_CONTROL, "displayedLength")

    def dismiss_notifications(self):
        self.call(*DUNST_CONTROL, "NotificationCloseAll")
        return self.past_notifications()

    def past_notifications(self):
        """Their text as dunst drew it, in its markup, oldest first."""
        [history] = self.call(*DUNST_CONTROL, "NotificationListHistory")
        return [each["message"][1] for each in sorted(history, key=lambda each: each["id"])]
