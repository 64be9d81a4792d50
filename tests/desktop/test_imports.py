import sys

import psutil
import pytest

from tests.support.waiting import until


@pytest.mark.skipif(sys.platform != "linux", reason="reads the libraries that a process has mapped")
def test_the_resident_process_loads_no_toolkit_and_no_pydantic(stopped_app):
    app = stopped_app.start(["--background"])
    assert app.run(app.add(steps=[{"run": "true"}]))["status"] == "succeeded"

    def libraries():
        return " ".join(each.path for each in psutil.Process(app.process.pid).memory_maps())

    until(lambda: "dbus_fast" in libraries())
    assert [name for name in ("pydantic", "PySide6", "PIL") if name in libraries()] == []
