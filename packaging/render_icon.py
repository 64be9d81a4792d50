"""Write the window's icons from icon.svg. Run it on Linux, where Qt is installed, after changing that."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

ROOT = Path(__file__).parent.parent

for name, size in [("icon.png", 256), ("icon.ico", 64)]:
    reader = QImageReader(str(ROOT / "packaging/icon.svg"))
    reader.setScaledSize(QSize(size, size))
    assert reader.read().save(str(ROOT / "shell/whileaway_shell/window" / name))
