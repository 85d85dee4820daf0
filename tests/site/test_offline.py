"""The site kept on a phone, with its server gone or holding a new build."""

import json
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect

from generator import shipped
from generator.output import files_in
from generator.website import offline
from generator.website.build import write_files
from tests.desk.test_other_browsers import finder, firefox, webkit
from tests.site.hosting import Host
from tests.site.reading import search

PATIENCE = 240_000
RENAMED = ("title: Harbour", "title: Zebra Quay")


def keep(host, page, state="kept"):
    page.goto(f"{host.url}offline.html")
    page.get_by_role("button", name="Keep on this phone").click()
    page.wait_for_selector(f".keep[data-state={state}] [role=status]:not(:empty)", timeout=PATIENCE)


def await_new_build(page):
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".toast")).to_be_visible(timeout=PATIENCE)


def index_titles(page):
    return page.evaluate("Pitboard.load(Pitboard.root + 'search/search_index.js').then(() => __index.games)")


def test_everything_works_with_the_server_gone_and_a_race_survives_a_new_build(hosted, site, tmp_path):
    host, page = hosted(site)
    page.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    keep(host, page)
    assert page.evaluate("askedToKeep")
    assert page.locator("progress").evaluate("bar => bar.value") > 0.9
    stored = sum(length for _, length in json.loads((site / "offline.json").read_bytes())["files"].values())
    assert float(page.locator(".keep b").text_content().removesuffix(" MB")) == pytest.approx(
        stored / 1e6, abs=0.1
    )
    assert not [path for path in host.asked if path.endswith(".pdf")]

    def race():
        page.wait_for_selector("#desk[aria-busy=false] [data-car]", timeout=PATIENCE)
        return page.locator("[data-car]").evaluate_all(
            "all => all.map(car => car.dataset.car + car.dataset.at)"
        )

    page.goto(f"{host.url}desk/index.html#learn=world-supercars")
    before = race(), page.url
    newer = shutil.copytree(site, tmp_path / "newer", ignore=shutil.ignore_patterns("*.pdf"))
    with (newer / "desk" / "index.html").open("a", encoding="utf-8") as file:
        file.write("<p id=newer>")
    shutil.copy(shipped.SITE / offline.WORKER, newer)
    write_files(offline.worker_files(newer, files_in(newer)), newer)
    host.folder, host.asked = newer, []
    await_new_build(page)
    assert set(host.asked) == {"sw.js", "offline.json", "desk/index.html"}
    host.stop()
    page.reload()
    assert (race(), page.url) == before
    assert page.locator("#newer").count() == 1

    page.goto(f"{host.url}thunder-alley")
    search(page, "bump")
    page.locator(".md-search-result__link").first.click()
    page.locator("#bump").get_by_label("Go to the start").click()
    expect(page.locator("#bump .said")).to_contain_text("at the start")
    page.goto(f"{host.url}thunder-alley/cards/slingshot.html")
    page.evaluate("Promise.all([...document.images].map(each => (each.loading = 'eager') && each.decode()))")
    page.goto(f"{host.url}downloads/thunder-alley/kit.pdf")
    expect(page.get_by_text("downloads are not kept")).to_be_visible()
    page.goto(f"{host.url}thunder-alley/examples/blown-engine-gone.html")
    expect(page.locator("input[type=search]")).to_have_value("blown engine gone")


def test_a_download_with_no_signal_says_that_it_is_not_kept_and_leads_back(hosted, harbour):
    host, page = hosted(harbour())
    keep(host, page)
    page.reload()
    link, said = page.locator("a[download]"), page.get_by_text("are not kept").locator("visible=true")
    with page.expect_download() as started, page.expect_response(lambda each: each.request.method == "HEAD"):
        link.click()
    assert (started.value.failure(), said.count()) == (None, 0)
    host.stop()
    for is_known in (False, True):  # whether the phone knows that it has no signal
        page.context.set_offline(is_known)
        link.click()
        expect(said).to_be_visible()
        said.get_by_text("Go back").click()
        expect(said).to_have_count(0)
    page.goto(f"{host.url}harbour/rules.html")
    page.goto(f"{host.url}downloads/harbour/kit.pdf")
    said.get_by_text("Go back").click()
    expect(page).to_have_url(f"{host.url}harbour/rules.html")


def test_an_open_page_keeps_to_its_build_and_the_next_has_all_of_the_new_one(hosted, harbour):
    host, page = hosted(harbour())
    keep(host, page)
    page.goto(f"{host.url}harbour/rules.html")
    host.folder = harbour(*RENAMED)
    await_new_build(page)
    host.stop()
    other = page.context.new_page()
    other.goto(f"{host.url}harbour/rules.html")
    assert "Zebra Quay" in other.title()
    assert index_titles(other) == {"harbour": "Zebra Quay"}
    assert index_titles(page) == {"harbour": "Harbour"}
    page.close()
    other.reload()
    other.wait_for_function("async () => (await caches.keys()).length === 1")


def test_a_build_that_is_half_uploaded_is_not_taken(hosted, harbour, tmp_path):
    mixed = shutil.copytree(harbour(*RENAMED), tmp_path / "mixed")
    shutil.copy(harbour() / "search" / "search_index.js", mixed / "search")
    host, page = hosted(mixed)
    keep(host, page, "ready")
    expect(page.locator(".keep [role=status]")).to_contain_text("one version")
    host.folder = harbour()
    keep(host, page)
    host.folder = mixed
    outcome = """async () => {
      const { installing } = await (await Pitboard.keptCopy()).update();
      return new Promise((done) => (installing.onstatechange = () => done(installing.state)));
    }"""
    assert page.evaluate(outcome) == "redundant"
    page.goto(f"{host.url}harbour/rules.html")
    assert "Zebra Quay" not in page.title()
    assert index_titles(page) == {"harbour": "Harbour"}


def test_nothing_is_stored_unasked_and_the_copy_can_be_removed_and_kept_again(hosted, harbour):
    host, page = hosted(harbour())
    page.goto(f"{host.url}harbour/index.html")
    page.locator("article").get_by_role("link", name="Use it offline").click()
    page.wait_for_selector(".keep[data-state=ready]")
    assert page.evaluate("caches.keys()") == []
    keep(host, page)
    page.get_by_role("button", name="Remove the copy").click()
    expect(page.get_by_text("The copy is removed")).to_be_visible()
    assert page.evaluate("caches.keys()") == []
    keep(host, page)
    host.stop()
    page.goto(f"{host.url}harbour/rules.html")
    assert "Rules" in page.title()


def test_a_preview_at_the_same_address_clears_the_copy(hosted, harbour, tmp_path):
    preview = shutil.copytree(harbour(*RENAMED), tmp_path / "preview")
    shutil.copy(shipped.SITE / offline.WORKER, preview)  # as `serve` sends it
    host, page = hosted(harbour())
    keep(host, page)
    host.folder = preview
    page.evaluate("Pitboard.keptCopy().then((kept) => kept.update()).then(() => 0)")
    while page.evaluate("caches.keys()"):
        page.wait_for_timeout(50)
    page.goto(f"{host.url}harbour/rules.html")
    assert "Zebra Quay" in page.title()


def test_from_a_folder_there_is_nothing_to_keep(visit, harbour):
    page = visit("offline.html", harbour())
    expect(page.get_by_text("works with no signal already")).to_be_visible()
    expect(page.get_by_role("button", name="Keep on this phone")).to_be_hidden()


def test_it_installs_with_its_own_name_and_icon(hosted, harbour, site):
    host, page = hosted(harbour())
    page.goto(f"{host.url}harbour/rules.html")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["parsed"]["scope"]) == ([], host.url)
    manifest = json.loads(found["data"])
    assert (manifest["name"], manifest["display"]) == ("Harbour", "standalone")
    for icon in manifest["icons"]:
        with Image.open(harbour() / icon["src"]) as image:
            assert icon["sizes"] == f"{image.width}x{image.height}"
        assert (harbour() / icon["src"]).read_bytes() != (site / icon["src"]).read_bytes()


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore")  # the drivers' own
@pytest.mark.parametrize("browser_in", [webkit, firefox])
def test_other_browsers_keep_it_too(browser_in, harbour, tmp_path):
    host = Host(harbour())
    with browser_in(tmp_path) as (visit, find_all):
        find = finder(find_all)
        try:
            visit(f"{host.url}offline.html")
            find(".keep[data-state=ready] .primary", click=True)
            find(".keep[data-state=kept]")
        finally:
            host.stop()
        visit(f"{host.url}harbour/rules.html")
        find("input[type=search]").send_keys("pearls")
        find(".results a", "Pearls")
