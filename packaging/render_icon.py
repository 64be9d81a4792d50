"""Write the window's and the tray's icons from the SVG files. Run it on Linux, where Qt is installed."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader

from whileaway_shell.desktop.menu import ICON_SIZE

PACKAGING = Path(__file__).parent
SHELL = PACKAGING.parent / "shell/whileaway_shell"


def render(drawing: Path, size: int) -> QImage:
    reader = QImageReader(str(drawing))
    reader.setScaledSize(QSize(size, size))
    return reader.read()


for name, size in [("icon.png", 256), ("icon.ico", 64)]:
    assert render(PACKAGING / "icon.svg", size).save(str(SHELL / "window" / name))

for drawing in PACKAGING.glob("tray/*.svg"):
    image = render(drawing, ICON_SIZE).convertToFormat(QImage.Format.Format_ARGB32)
    pixels = [image.pixel(x, y).to_bytes(4, "big") for y in range(ICON_SIZE) for x in range(ICON_SIZE)]
    (SHELL / "desktop/icons" / f"{drawing.stem}.argb").write_bytes(b"".join(pixels))
