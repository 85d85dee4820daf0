"""Stepping through worked examples."""

import pytest
from playwright.sync_api import expect

from generator.racing.examples.runner import run
from tests.site.reading import GAMES, html_of

EXAMPLES = [("thunder-alley", "draft"), ("world-supercars", "slipstream")]


@pytest.fixture(params=EXAMPLES, ids=dict(EXAMPLES))
def example(request, content):
    """A rule's address, and the verdict of its example."""
    game, rule = content.game(request.param[0]), request.param[1]
    return f"{game.id}/rules.html#{rule}", run(game, game.scenarios[game.rules[rule].example])


def car_positions(figure):
    return figure.locator("[data-layer=cars] > *").evaluate_all(
        "cars => cars.map(car => car.style.transform)"
    )


def test_taps_step_through_the_resolvers_trace_and_back(visit, example):
    address, verdict = example
    figure = visit(address, has_touch=True).locator(":target .example")
    figure.get_by_label("Go to the start").tap()
    expect(figure.locator(".said")).to_contain_text("The position at the start.")
    start = car_positions(figure)
    for frame in verdict.frames:
        figure.get_by_label("Next step").tap()
        expect(figure.locator(".said")).to_contain_text(frame.text)
        assert figure.locator(".said a").get_attribute("href").endswith(f"rules.html#{frame.rule}")
    ends = {car.name: car.at for car in verdict.frames[-1].board.cars}
    moved = [after != before for before, after in zip(start, car_positions(figure), strict=True)]
    assert any(moved)
    assert moved == [car.at != ends[car.name] for car in verdict.start.cars]
    for _ in verdict.frames:
        figure.get_by_label("Previous step").tap()
    expect(figure.locator(".count")).to_have_text("Start")
    assert car_positions(figure) == start


def test_keys_a_swipe_and_the_list_step_too(visit, example):
    _, verdict = example
    scenario, last = verdict.scenario, len(verdict.frames)
    page = visit(f"{scenario.game}/examples/{scenario.id}.html")
    count = page.locator(".count")
    page.get_by_label("Next step").focus()
    for key, shown in (("Enter", 1), ("End", last), ("ArrowLeft", last - 1), ("ArrowRight", last)):
        page.keyboard.press(key)
        expect(count).to_have_text(f"{shown} of {last}")
    board = page.locator(".example .diagram")
    board.drag_to(board, source_position={"x": 60, "y": 30}, target_position={"x": 200, "y": 30})
    expect(count).to_have_text(f"{last - 1} of {last}")
    page.locator(".trace li").first.click(position={"x": 5, "y": 5})
    expect(count).to_have_text(f"1 of {last}")
    desk = page.get_by_role("link", name="Open in the desk").get_attribute("href")
    assert desk.endswith(f"/desk/index.html#example={scenario.game}/{scenario.id}")


def test_an_example_reads_without_javascript(visit, example):
    address, verdict = example
    page = visit(address, java_script_enabled=False)
    figure = page.locator(":target .example")
    expect(figure.get_by_role("img")).to_be_visible()
    assert any(frame.text in figure.locator(".said").text_content() for frame in verdict.frames)
    figure.get_by_role("link", name=verdict.scenario.title).click()
    expect(page.locator(".trace li")).to_contain_text([frame.text for frame in verdict.frames])


def test_on_a_phone_the_board_and_the_line_in_hand_stay_in_view(visit, site):
    longest = max(
        (site / "thunder-alley" / "examples").glob("*.js"),
        key=lambda path: path.read_bytes().count(b'"text"'),
    )
    page = visit(f"thunder-alley/examples/{longest.stem}.html")
    lines = page.locator(".walk .trace > li")

    def both_show():
        figure, line = (
            page.locator("figure.example").bounding_box(),
            page.locator(".trace .now").bounding_box(),
        )
        top, bottom = page.locator(".md-header").bounding_box(), page.locator(".thumb-bar").bounding_box()
        in_order = top["height"] - 1 <= figure["y"] <= line["y"] - figure["height"] + 1
        return in_order and line["y"] + line["height"] <= bottom["y"] + 1

    for step in range(1, lines.count() + 1):
        page.get_by_label("Next step").dispatch_event("click")
        expect(page.locator(".count")).to_have_text(f"{step} of {lines.count()}")
        assert both_show(), step
    lines.nth(1).dispatch_event("click")
    expect(lines.nth(1)).to_have_class("now")
    assert both_show()


def test_the_lessons_link_to_a_race_against_rivals(site):
    for game in GAMES:
        assert f'href="../desk/index.html#learn={game}"' in html_of(site, f"{game}/how-to-play.html")
