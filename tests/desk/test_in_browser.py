"""The ruling desk in Chromium, opened from a folder at a phone's width."""

from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from generator.engine.runner import run
from generator.model.to_yaml import to_plain
from generator.website.desk.controls import opening
from generator.website.desk.desk_state import outcome
from tests.desk.tables import table_for

SLOW = 120_000
FOCUSED_BUTTON = "document.activeElement.matches('button') ? document.activeElement.textContent : ''"
ASK = """async ([scenario, method, argument]) => {
  const game = await Desk.data(scenario.game);
  const circuit = await Desk.data(`${game.id}/${scenario.circuit ?? game.practice}`);
  return (await Desk.table(game, circuit, async () => {}))(method, argument);
}"""


@pytest.fixture(scope="module")
def page(browser, built):
    context = browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True, offline=True)
    context.set_default_timeout(SLOW)
    page, trouble = context.new_page(), []
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("requestfailed", lambda request: trouble.append(request.url))
    page.goto((built / "site" / "desk" / "index.html").as_uri())
    expect(page.locator("#desk-progress")).to_be_visible(timeout=SLOW)
    page.wait_for_selector("#desk-board svg")
    yield page
    context.close()
    assert trouble == []


def follow(page, link):
    page.evaluate("document.querySelector('#desk-board svg').id = 'old'")
    page.evaluate("document.getElementById('desk-alert').textContent = ''")
    page.evaluate("(link) => { location.hash = link }", link)
    page.wait_for_function(
        "!document.getElementById('old') || document.getElementById('desk-alert').textContent"
    )


def link_to(page, game, cars, **more):
    return page.evaluate(
        "(scenario) => Desk.link.write(scenario)", {"title": "t", "game": game, "cars": cars} | more
    )


def press(page, name):
    page.locator("#desk").get_by_role("button", name=name).first.click()


def tap(page, space):
    page.locator(f'[data-space="{space}"]').tap()


def lit(page):
    return set(
        page.locator(".desk-cells .end").evaluate_all("cells => cells.map(cell => cell.dataset.space)")
    )


def test_a_thunder_alley_ruling_by_touch(page, pitboard, tmp_path):
    follow(page, "#game=thunder-alley")
    press(page, "black-1")
    tap(page, "22a")
    for kind in ("Tires", "Tires", "Fuel", "Engine"):
        press(page, f"Add {kind}")
    press(page, "2. Make a move")
    press(page, "black-1")
    press(page, "Top Gear")
    # Four markers leave 4 of 8 MP: four steps forward or sideways, never back into a space.
    assert lit(page) == {"26a", "25b", "24c", "24a", "23b"}
    tap(page, "26a")
    ruling = page.locator(".desk-step.legal")
    expect(ruling).to_contain_text("8 - 4 = 4 MP")
    assert ruling.locator("a").first.get_attribute("href").startswith("../thunder-alley/rules.html#")

    with page.expect_download() as download:
        press(page, "Save as a scenario")
    download.value.save_as(tmp_path / "position.yaml")
    explained = pitboard("explain", tmp_path / "position.yaml")
    assert explained.exit_code == 0
    assert "8 - 4 = 4 MP" in explained.stdout

    shared = page.url.partition("#")[2]
    follow(page, "#game=world-supercars")
    follow(page, shared)
    expect(ruling).to_contain_text("8 - 4 = 4 MP")


def test_a_world_supercars_ruling_by_keyboard(page):
    follow(page, link_to(page, "world-supercars", {"red": {"at": "10b", "speed": 120}}))

    def key_in(name):
        for _ in range(60):
            if page.evaluate(FOCUSED_BUTTON).startswith(name):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        return pytest.fail(f"{name} cannot be reached")

    page.locator("#desk-example").focus()
    for name in ("2. Make a move", "120 mph", "11b", "12b", "13b", "14b", "15b", "16b"):
        key_in(name)
    expect(page.locator(".desk-step.legal")).to_contain_text("2 Tyre points")


def test_a_route_of_ones_own_is_refused_with_its_rule(page):
    follow(page, link_to(page, "thunder-alley", {"red-1": "22a"}))
    for name in ("2. Make a move", "red-1", "Top Gear", "Try my own route"):
        press(page, name)
    tap(page, "23b")
    press(page, "Get the ruling")
    expect(page.locator(".desk-step.refused")).to_contain_text("cannot step from 22a to 23b")
    press(page, "Undo the last step")
    expect(page.locator(".desk-step")).to_have_count(0)


def test_an_event_is_settled(page):
    follow(
        page, link_to(page, "thunder-alley", {"red-1": {"at": "30a", "wear": ["engine"]}, "blue-1": "25b"})
    )
    for name in ("2. Make a move", "End the turn", "Blown Engine", "No more"):
        press(page, name)
    expect(page.locator(".desk-step.legal")).to_contain_text("red-1 takes the lowest Position")
    expect(page.locator('[data-car="red-1"]')).to_have_count(0)


def test_an_example_opens(page, content):
    example = next(
        each for each in content.game("world-supercars").scenarios.values() if len(each.steps) == 2
    )
    follow(page, f"#example=world-supercars/{example.id}")
    expect(page.locator(".desk-title")).to_have_text(example.title)
    expect(page.locator(".desk-step")).to_have_count(2)


def test_a_damaged_link_gets_a_message(page):
    good = link_to(page, "thunder-alley", {"red-1": "22a"})
    damaged = [
        good[:-12],
        good.replace("e", "f"),
        "#position=%%%",
        "#example=thunder-alley/nothing",
        "#game=x",
    ]
    damaged += [link_to(page, "chess", {}), link_to(page, "thunder-alley", {"red-1": "99z"})]
    for link in damaged:
        follow(page, link)
        expect(page.locator("#desk-alert")).to_contain_text("This link is damaged")


def test_text_from_a_link_stays_text(page):
    text = '<img src="x" id="planted"> {{ 7*7 }}'
    steps = [{"turn": {text: {"speed": 60, "path": "4b 5b 6b"}}}]
    follow(page, link_to(page, "world-supercars", {text: "3b"}, title=text, steps=steps))
    expect(page.locator(".desk-title")).to_have_text(text)
    expect(page.locator(".desk-step")).to_contain_text(text)
    expect(page.locator("#planted")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_both_tabs_are_accessible_and_fit_a_phone(page, content, scheme):
    page.emulate_media(color_scheme=scheme)
    example = next(
        each
        for each in content.game("thunder-alley").scenarios.values()
        if each.steps and each.steps[0].illegal
    )
    follow(page, f"#example=thunder-alley/{example.id}")
    for tab in ("2. Make a move", "1. Place the cars"):
        press(page, tab)
        violations = Axe().run(page, options={"preload": False}).response["violations"]
        assert [each["id"] for each in violations if each["impact"] in ("serious", "critical")] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize("name", ["thunder-alley", "world-supercars"])
def test_every_scenario_gives_the_same_result_as_in_cpython(page, content, name):
    game = content.game(name)
    for scenario in game.scenarios.values():
        plain = to_plain(scenario)
        assert page.evaluate(ASK, [plain, "judge", plain]) == outcome(run(game, scenario)), scenario.id


@pytest.mark.parametrize("name", ["thunder-alley", "world-supercars"])
def test_the_same_choices_are_offered_as_in_cpython(page, content, name):
    game, chance = content.game(name), Random(1)
    circuit = game.circuits[game.practice_circuit]
    table, position = table_for(game, circuit), opening(game, circuit)
    move = ("open", position)
    for _ in range(40):
        view = table.answer(*move)
        assert page.evaluate(ASK, [position, *move]) == view
        method, offered = (
            ("go", view["destinations"]) if view["destinations"] else ("choose", view["choices"])
        )
        move = (method, chance.randrange(len(offered)))


def test_a_ruling_stands_without_a_rule_that_a_variant_dropped(page):
    follow(page, "#game=thunder-alley")
    page.evaluate("""async () => {
      const game = await Desk.data("thunder-alley");
      window.putBack = ((rules) => () => { game.rules = rules; })(game.rules);
      game.rules = {};
    }""")
    follow(
        page, link_to(page, "thunder-alley", {"red-1": "22a", "blue-1": "25a"}, steps=[{"retire": "red-1"}])
    )
    said, links = page.inner_text("#desk-verdict"), page.locator("#desk-verdict a").count()
    page.evaluate("putBack()")
    assert "retires" in said
    assert links == 0
