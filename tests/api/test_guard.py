import stat

import psutil


def test_only_the_users_own_requests_pass(app):
    def status(path="/automations", **headers):
        return app.http.get(path, headers=headers).status_code

    port = app.server["url"].rpartition(":")[2]
    assert status() == status(Origin=app.server["url"]) == status(Host=f"localhost:{port}") == 200
    assert status(Authorization="") == status(Authorization="Bearer wrong") == 401
    assert status("/events", Authorization="") == status("/nowhere", Authorization="") == 401
    assert status(Origin="https://example.invalid") == status(Origin="null") == 403
    assert status(Origin="http://127.0.0.1:1") == 403
    assert status(Host=f"example.invalid:{port}") == status(Host="127.0.0.1") == 403


def test_the_token_stays_in_a_private_file(app):
    app.script({"hang": True})
    app.wait(app.start_run(app.add()), "running")
    token = app.server["token"]

    assert stat.S_IMODE((app.data / "server.json").stat().st_mode) == 0o600
    assert stat.S_IMODE(app.data.stat().st_mode) == 0o700
    assert token not in " ".join(psutil.Process(app.process.pid).cmdline())
    holders = [
        file.name for file in app.data.rglob("*") if file.is_file() and token.encode() in file.read_bytes()
    ]
    assert holders == ["server.json"]
