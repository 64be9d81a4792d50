"""Write the window's icons from icon.svg. Run it on Linux, where Qt is installed, after changing that."""

from pathlib import Path

from PySide6.QtGui import QImageReader

ROOT = Path(__file__).parent.parent

image = QImageReader(str(ROOT / "packaging/icon.svg")).read()
for name in ("icon.png", "icon.ico"):
    assert image.save(str(ROOT / "shell/whileaway_shell/window" / name))
