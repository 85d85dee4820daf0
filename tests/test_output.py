import errno
import json
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
import time
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from generator.model.problems import InputError
from generator.notes import noting
from generator.output import MANIFEST, Output, files_in, staging, write_file
from generator.output.manifest import digest
from generator.shipped import CONTENT
from generator.workers import workers


def publish(root, files, whole=True, then=None):
    with noting() as notes, Output(root) as output:
        folder = output.folder("site", whole=whole)
        for name, text in files.items():
            write_file(folder / name, text.encode())
        if then:
            raise then
    return [str(each) for each in notes]


def contents(root):
    return {name: (root / name).read_text() for name in files_in(root) if not name.endswith(MANIFEST)}


def test_our_stale_files_go_and_other_files_stay(tmp_path):
    publish(tmp_path, {"index.html": "1", "old/page.html": "1", "kept/page.html": "1"})
    (tmp_path / "site" / "kept" / "CNAME").write_text("mine")
    publish(tmp_path, {"index.html": "2"})
    assert contents(tmp_path) == {"site/index.html": "2", "site/kept/CNAME": "mine"}
    assert not (tmp_path / "site" / "old").exists()


def test_a_part_leaves_the_rest(tmp_path):
    publish(tmp_path, {"a": "1", "b": "1"})
    publish(tmp_path, {"a": "2"}, whole=False)
    assert contents(tmp_path) == {"site/a": "2", "site/b": "1"}


@pytest.mark.parametrize("theirs", ["pages/index.html", "pages"])
def test_a_file_that_we_did_not_write_is_never_overwritten(tmp_path, theirs):
    write_file(tmp_path / "site" / theirs, b"mine")
    with pytest.raises(InputError, match="did not write this"):
        publish(tmp_path, {"pages/index.html": "ours", "other.html": "ours"})
    assert contents(tmp_path) == {f"site/{theirs}": "mine"}


@pytest.mark.parametrize("trouble", [KeyboardInterrupt, OSError, SystemExit])
def test_a_failed_run_leaves_the_last_good_output(tmp_path, trouble):
    publish(tmp_path, {"index.html": "good"})
    with pytest.raises(trouble):
        publish(tmp_path, {"index.html": "half", "new.html": "half"}, then=trouble)
    assert contents(tmp_path) == {"site/index.html": "good"}


def test_a_failed_first_run_leaves_nothing(tmp_path):
    with pytest.raises(OSError, match="full"):
        publish(tmp_path / "new" / "out", {"index.html": "half"}, then=OSError("full"))
    assert list(tmp_path.iterdir()) == []


def test_an_edited_list_of_files_leads_nowhere_else(tmp_path):
    (tmp_path / "precious").write_text("mine")
    publish(tmp_path / "out", {"a": "1"})
    (tmp_path / "out" / "site" / MANIFEST).write_text(
        json.dumps(
            {name: [digest(tmp_path / "precious")] for name in ("../../precious", f"{tmp_path}/precious")}
        )
    )
    publish(tmp_path / "out", {"b": "1"})
    assert (tmp_path / "precious").read_text() == "mine"


def test_a_changed_file_is_kept_and_ours_goes_beside_it(tmp_path):
    publish(tmp_path, {"card.svg": "1", "gone.svg": "1", "other.svg": "1"})
    for name in ("card.svg", "gone.svg"):
        (tmp_path / "site" / name).write_text("mine")
    for version in "23":
        card, gone = publish(tmp_path, {"card.svg": version, "other.svg": version})
        kept = {"site/card.svg": "mine", "site/gone.svg": "mine"}
        assert contents(tmp_path) == {**kept, "site/card.new.svg": version, "site/other.svg": version}
        assert card.startswith(f"{tmp_path / 'site' / 'card.svg'}: kept")
        assert "card.new.svg" in card
        assert "gone.svg: no longer made, but kept" in gone
    for name in kept:
        (tmp_path / name).unlink()
    assert publish(tmp_path, {"card.svg": "4"}) == []
    assert contents(tmp_path) == {"site/card.svg": "4"}


def test_a_list_without_digests_makes_no_file_ours(tmp_path):
    write_file(tmp_path / "site" / "a", b"old")
    write_file(tmp_path / "site" / MANIFEST, b'["a"]')
    with pytest.raises(InputError, match="did not write this"):
        publish(tmp_path, {"a": "new"})
    assert contents(tmp_path) == {"site/a": "old"}


def test_one_file_that_cannot_be_replaced_leaves_the_whole_set(tmp_path, monkeypatch):
    publish(tmp_path, {"a": "A4", "m": "A4", "stale": "A4", "z": "A4"})
    before, move = contents(tmp_path), Path.replace

    def open_in_a_viewer(source, target):
        if target == tmp_path / "site" / "m":
            raise PermissionError(errno.EACCES, "In use")
        move(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", open_in_a_viewer)
        with pytest.raises(InputError, match="m: cannot be written: in use; nothing was changed"):
            publish(tmp_path, dict.fromkeys(("a", "b/new", "m", "z"), "Letter"))
    assert contents(tmp_path) == before
    assert publish(tmp_path, {"a": "Letter"}) == []
    assert contents(tmp_path) == {"site/a": "Letter"}


def killed_at(step, run):
    """Whether a copy of this process was cut off, just before its so-manieth change to a folder."""

    def counted(change):
        return lambda *given, **named: os._exit(9) if next(steps) == step else change(*given, **named)

    steps = count()
    if not (child := os.fork()):
        try:
            for name in ("rename", "replace", "unlink", "rmdir"):
                setattr(os, name, counted(getattr(os, name)))
            run()
        finally:
            os._exit(0)
    return os.waitpid(child, 0)[1] != 0


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_wherever_a_run_is_killed_the_next_one_succeeds(tmp_path):
    for step in count():
        root = tmp_path / str(step)
        publish(root, {"a": "1", "stale/b": "1"})
        if not killed_at(step, partial(publish, root, {"a": "2", "c": "2"})):
            break
        assert (root / "site" / "a").read_text() in ("1", "2")
        assert publish(root, {"a": "3"}) == []
        assert contents(root) == {"site/a": "3"}
    assert step > 10


def test_drafts_lie_in_a_folder_that_others_may_read_as_usual(tmp_path):
    (tmp_path / "usual").mkdir()
    with staging(tmp_path) as draft:
        assert draft.parent.stat().st_mode == (tmp_path / "usual").stat().st_mode


def test_a_folder_linked_to_another_disk_is_written(tmp_path, monkeypatch):
    def rename_within_a_disk(source, target, rename=os.rename):
        if ("site" in Path(source).parts) != ("site" in Path(target).parts):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        rename(source, target)

    (tmp_path / "disk").mkdir()
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "site").symlink_to(tmp_path / "disk")
    monkeypatch.setattr(os, "rename", rename_within_a_disk)
    publish(tmp_path / "out", {"a": "1", "b": "1"})
    publish(tmp_path / "out", {"a": "2"})
    assert contents(tmp_path / "disk") == {"a": "2"}


def test_a_full_disk_is_named(tmp_path):
    with pytest.raises(InputError) as error:
        publish(tmp_path / "out", {}, then=OSError(errno.ENOSPC, "No space left on device"))
    assert str(error.value).startswith(f"{tmp_path / 'out'}: cannot be written: no space left")


def test_a_killed_runs_drafts_are_cleared_and_a_live_runs_are_not(tmp_path):
    write_file(tmp_path / ".pitboard-k1ll3d_0" / "site" / "a", b"half")
    with Output(tmp_path) as live:
        write_file(live.folder("print") / "kit", b"1")
        publish(tmp_path, {"a": "1"})
    assert contents(tmp_path) == {"print/kit": "1", "site/a": "1"}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["print", "site"]


def test_no_command_writes_over_a_file_that_it_read(pitboard, tmp_path):
    mill = Path(shutil.copy(CONTENT / "thunder-alley/circuits/tinpot-bullring.yaml", tmp_path / "mill.yaml"))
    before, alias = mill.read_bytes(), tmp_path / "sub" / ".." / "mill.yaml"
    (tmp_path / "sub").mkdir()
    result = pitboard("simulate", "thunder-alley", "--races", 1, "--circuit", mill, "--save", alias)
    assert (result.exit_code, mill.read_bytes()) == (2, before)
    assert "reads the file" in result.stderr


def test_schema_replaces_the_schemas_that_init_wrote(pitboard, tmp_path):
    assert pitboard("init", tmp_path).exit_code == 0
    result = pitboard("schema", "--out", tmp_path)
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_killed_simulation_leaves_no_workers():
    command = [sys.executable, "-m", "generator", "simulate", "thunder-alley", "--races=9999", "--cores=2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while len(children.read_bytes().split()) < 2 and process.poll() is None:
            time.sleep(0.05)
        process.kill()
        try:
            process.communicate(timeout=60)  # the pipe closes only when every worker has gone
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    assert process.returncode == -signal.SIGKILL


@pytest.mark.parametrize(("task", "size"), [(time.sleep, 3600), (bytes, 5_000_000)])
def test_a_failed_command_awaits_neither_a_long_task_nor_half_a_result(task, size):
    with pytest.raises(KeyboardInterrupt), workers(2) as pool:
        first, *rest = pool.submit(int), *(pool.submit(task, size) for _ in range(50))
        first.result()
        raise KeyboardInterrupt
    assert rest[-1].done()
    assert multiprocessing.active_children() == []


@pytest.mark.slow
def test_a_build_removes_a_removed_game_and_points_past_an_edited_kit(pitboard, tmp_path):
    mine, out = tmp_path / "mine", tmp_path / "out"
    for name in ("dock", "quay"):
        pitboard("init", mine, "--game", name)
    assert pitboard("build", "--content", mine, "--out", out).exit_code == 0
    (mine / "quay").rename(mine / ".quay")
    for name in ("dock", "quay"):
        (out / "print" / name / "kit.pdf").write_bytes(b"with my notes")
    result = pitboard("build", "--content", mine, "--out", out)
    assert "quay is not in this content" in result.stderr
    assert not (out / "svg" / "quay").exists()
    assert [path.read_bytes() for path in (out / "print" / "quay").glob("*.pdf")] == [b"with my notes"]
    assert str(out / "print" / "dock" / "kit.new.pdf") in result.stdout
    assert "kit.new.pdf" in pitboard("print", "dock", "--content", mine, "--out", out).stdout
