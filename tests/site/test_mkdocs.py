"""A plain `mkdocs build` in the checkout."""

import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from mkdocs.config import load_config
from mkdocs.exceptions import PluginError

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
    assert written == {name for name in files_in(site) if not name.startswith("downloads/")}
    assert written == set(json.loads((tmp_path / MANIFEST).read_bytes()))
    differing = {name for name in written if (tmp_path / name).read_bytes() != (site / name).read_bytes()}
    # The fonts are cut down to the letters on the pages, which the list of downloads adds to.
    assert {name for name in differing if not name.endswith(".woff2")} == {
        name
        for name in written
        if any(map(Path(name).match, ("downloads.html", "print.html", "circuits/*.html")))
    }
    assert not [name for name in written if "sitemap" in name]


def test_the_site_is_not_built_among_its_own_sources(content):
    with pytest.raises(InputError, match="choose another --out"):
        build(content, {}, None, None, shipped.SITE / "out", print)


@pytest.mark.slow
def test_a_failing_example_stops_it(content_copy, monkeypatch):
    wrong = "{title: Wrong, game: thunder-alley, cars: {red-1: 5a}, expect: {cars: {red-1: 6a}}}"
    (content_copy / "thunder-alley" / "scenarios" / "wrong.yaml").write_text(wrong, encoding="utf-8")
    monkeypatch.setattr(hook, "load_content", lambda: load_content(content_copy))
    with pytest.raises(PluginError, match="FAILED"):
        hook.on_files(None, None)


@pytest.fixture
def no_pages(monkeypatch):
    """The hook, after a run of MkDocs that left it nothing to write."""
    site = SimpleNamespace(
        pages=SimpleNamespace(all={}),
        theme_files=dict,
        guides={},
        shared_files=dict,
        game_files=dict,
        download_pages=dict,
    )
    monkeypatch.setattr(hook, "_SITES", [site])
    monkeypatch.setattr("generator.website.build.kit_styles", lambda _: {})


def test_hidden_files_that_were_there_are_not_recorded_as_ours(tmp_path, no_pages):
    (tmp_path / ".git").mkdir()
    for name in (".git/HEAD", ".nojekyll", "index.html"):
        (tmp_path / name).touch()
    hook.on_post_build(SimpleNamespace(site_dir=tmp_path))
    assert list(json.loads((tmp_path / MANIFEST).read_bytes())) == ["index.html"]


def test_a_dead_anchor_stops_it(tmp_path, no_pages):
    (tmp_path / "index.html").write_text('<a href="#nowhere">', encoding="utf-8")
    with pytest.raises(PluginError, match="#nowhere"):
        hook.on_post_build(SimpleNamespace(site_dir=tmp_path))
