"""A plain `mkdocs build` in the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort, PluginError

from generator import shipped
from generator.cli import mkdocs_hook as hook
from generator.jobs.building import build
from generator.jobs.content import load_content
from generator.model.problems import InputError
from generator.output import MANIFEST, files_in


def test_it_reads_site_and_writes_under_build():
    config = load_config(str(shipped.MKDOCS_CONFIG))
    assert Path(config.docs_dir) == shipped.SITE
    assert Path(config.site_dir) == shipped.ROOT / "build" / "site"


def test_it_writes_the_same_bytes_as_pitboard_but_for_the_downloads(site, tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--quiet", "--site-dir", tmp_path]
    subprocess.run(command, cwd=shipped.ROOT, check=True)
    written = files_in(tmp_path)
    assert written == {
        name for name in files_in(site) if not name.startswith("downloads/") or ".html" in name
    }
    assert written == set(json.loads((tmp_path / MANIFEST).read_bytes()))
    differing = {name for name in written if (tmp_path / name).read_bytes() != (site / name).read_bytes()}
    # The fonts are cut down to the letters on the pages, which the list of downloads adds to.
    assert {name for name in differing if not name.endswith((".woff2", "-rules.html"))} == {
        name
        for name in written
        if any(
            map(
                Path(name).match,
                ("downloads.html", "print.html", "circuits/*.html", "offline.html", "offline.json", "sw.js"),
            )
        )
    }
    assert not [name for name in written if "sitemap" in name]


def test_the_site_is_not_built_among_its_own_sources(content):
    with pytest.raises(InputError, match="choose another --out"):
        build(content, None, None, shipped.SITE / "out", print)


@pytest.mark.slow
def test_a_failing_example_stops_it(content_copy, monkeypatch):
    wrong = "{title: Wrong, game: thunder-alley, cars: {red-1: 5a}, expect: {cars: {red-1: 6a}}}"
    (content_copy / "thunder-alley" / "scenarios" / "wrong.yaml").write_text(wrong, encoding="utf-8")
    monkeypatch.setattr(hook, "load_content", lambda: load_content(content_copy))
    with pytest.raises(PluginError, match="FAILED"):
        hook.on_files(None, None)


@pytest.fixture
def small_site(pitboard, tmp_path, monkeypatch):
    """Runs MkDocs and its hook on the starter game."""
    pitboard("init", tmp_path / "mine", "--game", "harbour")
    monkeypatch.setattr(hook, "load_content", lambda: load_content(tmp_path / "mine"))

    def run(folder, docs=shipped.SITE):
        config = load_config(str(shipped.MKDOCS_CONFIG), site_dir=str(folder), docs_dir=str(docs), hooks=[])
        config.plugins["pitboard"] = hook
        mkdocs_build(config)

    return run


@pytest.mark.slow
def test_hidden_files_that_were_there_are_not_recorded_as_ours(tmp_path, small_site):
    out = tmp_path / "out"
    (out / ".git").mkdir(parents=True)
    for name in (".git/HEAD", ".keep"):
        (out / name).touch()
    small_site(out)
    ours = set(json.loads((out / MANIFEST).read_bytes()))
    assert "harbour/rules.html" in ours
    assert (out / ".keep").exists()
    assert not ours & {".git/HEAD", ".keep"}


@pytest.mark.slow
def test_a_dead_anchor_stops_it(tmp_path, small_site, caplog):
    docs = shutil.copytree(shipped.SITE, tmp_path / "docs")
    (docs / "extra.html").write_text('<a href="#nowhere">', encoding="utf-8")
    with pytest.raises(Abort):
        small_site(tmp_path / "out", docs)
    assert "#nowhere" in caplog.text
