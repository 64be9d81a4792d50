from asyncio import run

from tests.worktrees.folders import posix, write
from whileaway.worktrees import tidy


@posix
def test_disk_used_counts_each_file_once(tmp_path):
    write(tmp_path, {"trees/a/file": b"x" * 1000, "outside/big": b"x" * 9000})
    (tmp_path / "trees/twin").hardlink_to(tmp_path / "trees/a/file")
    (tmp_path / "trees/link").symlink_to(tmp_path / "outside")
    assert (run(tidy.disk_used(tmp_path / "trees")), run(tidy.disk_used(tmp_path / "none"))) == (1000, 0)
