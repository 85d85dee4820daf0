import json

import pytest

from generator.model.problems import InputError
from generator.output import MANIFEST, Output, files_in, write_file


def publish(root, files, whole=True, then=None):
    with Output(root) as output:
        folder = output.folder("site", whole=whole)
        for name, text in files.items():
            write_file(folder / name, text.encode())
        if then:
            raise then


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
        json.dumps(["../../precious", str(tmp_path / "precious")])
    )
    publish(tmp_path / "out", {"b": "1"})
    assert (tmp_path / "precious").read_text() == "mine"
