"""Workflows, link previews, the sitemap and the 404 page."""

import os
import subprocess
import sys
import sysconfig
import tomllib
from importlib.metadata import distributions
from xml.etree import ElementTree

import pytest
import yaml
from bs4 import BeautifulSoup
from PIL import Image
from playwright.sync_api import expect

from generator import shipped
from generator.jobs.publishing import WORKFLOW

SITE = "https://example.org/club/rules/"
WITH_ADDRESS = ("title: Harbour", f"site-url: {SITE}\ntitle: Harbour")


@pytest.fixture
def mine(pitboard, tmp_path):
    assert pitboard("init", tmp_path / "mine", "--game", "Harbour", "--github-pages").exit_code == 0
    return tmp_path / "mine"


def test_both_workflows_fit_githubs_schema_and_differ_only_in_what_they_install_and_build(mine):
    files = [shipped.ROOT / WORKFLOW, mine / WORKFLOW]
    checker = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", "vendor.github-workflows"]
    subprocess.run([*checker, *files], check=True)
    ours, theirs = (file.read_text("utf-8") for file in files)
    theirs = theirs.replace(".github/pitboard/*.whl", ".").replace("--content . ", "")
    assert yaml.safe_load(ours) == yaml.safe_load(theirs)


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="the workflow's commands are for bash")
def test_a_designers_workflow_builds_the_site_with_the_copy_in_their_folder(mine, tmp_path):
    *_, install, build, upload = yaml.safe_load((mine / WORKFLOW).read_bytes())["jobs"]["build"]["steps"]
    (wheel,) = mine.glob(install["run"].split()[-1])
    pytest.importorskip("uv")
    target = tmp_path / "installed"
    pip = [sys.executable, "-m", "uv", "pip", "install", "--offline", "--no-deps", "--no-cache"]
    subprocess.run([*pip, "--python", sys.executable, "--target", target, wheel], check=True)
    (installed,) = distributions(path=[str(target)])
    project = tomllib.loads((shipped.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert installed.requires == project["dependencies"]
    # Without `site`, the checkout is not on the path.
    command = f'pitboard() {{ "{sys.executable}" -S "{target}/bin/pitboard" "$@"; }}; {build["run"]}'
    libraries = os.pathsep.join([str(target), sysconfig.get_path("purelib"), *filter(_is_library, sys.path)])
    settings = {"PYTHONPATH": libraries, "SITE_URL": SITE.rstrip("/"), "RUNNER_TEMP": str(tmp_path)}
    subprocess.run(["bash", "-c", command], cwd=mine, env=os.environ | settings, check=True)
    site = upload["with"]["path"].replace("${{ runner.temp }}", str(tmp_path))
    assert f"{SITE}harbour/rules.html" in (tmp_path / site / "sitemap.xml").read_text("utf-8")


def _is_library(folder):
    return folder.endswith("site-packages")


def test_init_offers_it_and_keeps_a_workflow_that_was_changed(pitboard, mine, tmp_path):
    assert "--github-pages" in pitboard("init", tmp_path / "other", "--game", "Other").stdout
    assert not (tmp_path / "other" / ".github").exists()
    (mine / WORKFLOW).write_text("name: Mine\n", "utf-8")
    (mine / ".github" / "pitboard" / "pitboard-1.0.0-py3-none-any.whl").touch()
    result = pitboard("init", mine, "--github-pages")
    assert (result.exit_code, (mine / WORKFLOW).read_text("utf-8")) == (0, "name: Mine\n")
    assert "left as you have it" in result.stderr
    assert len(list(mine.glob(".github/pitboard/*"))) == 1


def preview_of(file):
    head = BeautifulSoup(file.read_text("utf-8").partition("</head>")[0], "html.parser")
    return {tag["property"][3:]: tag["content"] for tag in head.select("meta[property^='og:']")}


def test_every_page_has_a_preview_and_with_an_address_is_in_the_sitemap(harbour):
    site = harbour(*WITH_ADDRESS)
    pages = {path.relative_to(site).as_posix() for path in site.rglob("*.html") if "-rules" not in path.name}
    listed = {each.text for each in ElementTree.parse(site / "sitemap.xml").iterfind(".//{*}loc")}
    assert listed == {SITE + page for page in pages - {"404.html"}}
    for page in pages - {"404.html"}:
        preview = preview_of(site / page)
        assert preview["title"] and preview["description"] and preview["url"] == SITE + page
        with Image.open(site / preview["image"].removeprefix(SITE)) as image:
            assert (image.format, str(image.width)) == ("JPEG", preview["image:width"])
    assert not (harbour() / "sitemap.xml").exists()


def test_a_preview_tells_of_its_own_page(site):
    rain = preview_of(site / "thunder-alley" / "events" / "rain.html")
    assert rain["title"].startswith("Rain")
    assert "Rain" in rain["description"] or "flag" in rain["description"]
    assert "rain" in rain["image"]
    assert (site / "thunder-alley" / "events" / rain["image"]).is_file()
    assert preview_of(site / "desk" / "index.html")["title"].startswith("Ruling desk")


def test_games_that_share_a_site_cannot_name_two_addresses(pitboard, mine, tmp_path):
    pitboard("init", mine, "--game", "Other")
    for file in mine.glob("*/game.yaml"):
        file.write_text(f"{file.read_text('utf-8')}\nsite-url: {SITE}{file.parent.name}\n", "utf-8")
    result = pitboard("build", "--content", mine, "--out", tmp_path / "out")
    assert (result.exit_code, "share one site" in result.stderr) == (2, True)


@pytest.mark.parametrize("changes", [(), WITH_ADDRESS])
@pytest.mark.parametrize(
    "missing", ["black_pearls", "harbour/old/cards/black-pearls.html", "black%20pearls/"]
)
def test_a_missing_page_offers_the_search_filled_in(hosted, harbour, changes, missing):
    host, page = hosted(harbour(*changes))
    assert page.goto(host.url + missing).status == 404
    expect(page.locator("input[type=search]")).to_have_value("black pearls")
    expect(page.locator(".results")).to_contain_text("That page is not here")
    page.locator(".md-search-result__link").first.click()
    page.wait_for_url(f"{host.url}harbour/*/pearls.html")
