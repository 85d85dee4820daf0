"""A variant in one small file, and what marks a copied folder as a variant."""

import pytest

from generator import InputError
from generator.jobs.checking import check_content
from generator.jobs.content import load_content, load_game
from generator.notes import noting
from generator.racing.examples.worked import played
from tests.editing import edit

HEAD = "format: 1\nextends: thunder-alley\n"


@pytest.fixture
def variant(tmp_path):
    def load(text, head=HEAD, folder="thunder-alley"):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / "game.yaml").write_text(head + text, encoding="utf-8")
        return load_game(folder, tmp_path)

    return load


@pytest.fixture(scope="module")
def alley(content):
    return content.game("thunder-alley")


def by_id(things):
    return {thing.id: thing for thing in things}


def own_rules(game):
    return {rule.id for rule in game.rules.values() if rule.authority == "variant"}


@pytest.mark.slow
def test_values_replace_and_entries_merge_by_id(variant, alley):
    game = variant("costs: {forward-shove: 2}\ncards:\n  - {id: top-gear, name: Flat Out}\n")
    assert (game.costs.forward_shove, game.costs.sideways_shove) == (2, 2)
    assert [card.id for card in game.cards] == [card.id for card in alley.cards]
    card = by_id(game.cards)["top-gear"]
    assert (card.name, card.speed, card.origin.line) == ("Flat Out", 8, 5)
    assert game.circuits.keys() == alley.circuits.keys()
    assert game.variant_of == "Thunder Alley"
    assert [(change.name, change.text) for change in game.changes] == [("Costs", "forward shove 2 (was 3)")]


@pytest.mark.slow
def test_only_the_rules_that_state_a_changed_figure_are_the_variants_own(variant, alley):
    game = variant("costs: {forward-shove: 2}\n")
    assert "forward-shove" in own_rules(game)
    assert own_rules(game) == {key for key, rule in game.rules.items() if rule.text != alley.rules[key].text}
    assert game.rules["forward-shove"].source == ""
    assert game.rules["apron"].authority == "published"


@pytest.mark.slow
def test_nested_values_merge_and_null_clears_one(variant):
    game = variant(
        "cards:\n"
        "  - {id: Teamwork, special: {then: {speed: 5}}}\n"
        "  - {id: top-gear, wear: null}\n"
        "  - {id: nitro, name: Nitro, speed: 10, pit-exit: 4, movement: solo}\n"
        "penalties: [0, 1]\nmost-players: 6\ncars-per-team: {2: 4, 7: null}\nevents:\n"
    )
    cards = by_id(game.cards)
    assert (cards["teamwork"].special.then.speed, cards["teamwork"].special.then.movement) == (5, "draft")
    assert "5 MP" in cards["teamwork"].text
    assert cards["top-gear"].wear is None
    assert game.cards[-1].id == "nitro"
    assert game.penalties == (0, 1)
    assert game.cars_per_team == {2: 4, 3: 5, 4: 4, 5: 3, 6: 3}
    assert game.events
    told = {change.id: change.text for change in game.changes if change.key == "cards"}
    assert told == {
        "teamwork": "special then speed 5 (was 3)",
        "top-gear": "wear none (was transmission)",
        "nitro": "new",
    }


@pytest.mark.slow
def test_rules_need_no_chapter(variant, alley):
    game = variant(
        "rules:\n  - {id: apron, text: Drive on it.}\n  - {id: snacks, title: Snacks, text: Share.}\n"
        "  - {id: aim, title: The point}\n"
    )
    assert own_rules(game) == {"apron", "snacks"}
    assert game.rule_numbers["apron"] == alley.rule_numbers["apron"]
    assert (game.chapters[-1].title, game.rules["snacks"].proof) == ("House rules", "none")


@pytest.mark.slow
@pytest.mark.parametrize("key", ["cards", "events", "faq"])
def test_all_but_one_entry_can_be_removed_though_shipped_texts_name_them(variant, alley, key):
    first, *rest = getattr(alley, key)
    game = variant(f"{key}:\n" + "".join(f"  - {{id: {each.id}, remove: true}}\n" for each in rest))
    assert [each.id for each in getattr(game, key)] == [first.id]
    assert not game.set_aside


def test_a_removed_team_gives_up_its_seat(variant):
    game = variant("most-players: 6\nteams: [{id: red, remove: yes}]\n")
    assert game.seats[0].id == "blue"
    assert game.change_to("teams", "red").text == "removed"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("cards:\n  - {id: top-gaer, name: X}\n", 4, "did you mean 'top-gear'?"),
        ("cards:\n  - {id: top-gaer, remove: true}\n", 4, "no 'top-gaer' to remove"),
        ("cards:\n  - {id: top-gear, remove: maybe}\n", 4, "expected true or false"),
        ("cards:\n  - id: top-gear\n    sped: 9\n", 5, "did you mean 'speed'?"),
        ("cards:\n  - {id: charge, speed: 5}\n  - {id: charge, speed: 6}\n", 5, "given twice"),
        ("\ncosts: {forward-shove: 0}\n", 4, "out of range"),
        ("\nevents: [{id: blown-engine, what: {spin: 2}}]\n", 4, "two places"),
        ("\nwear: [{id: engine, remove: true}]\n", 4, "'engine' is removed, but the shipped"),
        ("rules: [{id: bump, remove: true}]\n", 3, "the referee applies"),
        ("rules: [{id: bumb, text: No.}]\n", 3, "did you mean 'bump'?"),
        ("teams: [{id: pink, remove: true}]\n", 1, "lower most-players"),
    ],
)
def test_a_mistake_is_reported_in_the_variants_file(variant, tmp_path, text, line, said):
    with pytest.raises(InputError) as error:
        variant(text)
    assert said in str(error.value)
    where = {(problem.origin.file, problem.origin.line) for problem in error.value.problems}
    assert where == {(str(tmp_path / "thunder-alley" / "game.yaml"), line)}


@pytest.mark.slow
def test_the_folder_may_have_any_name_but_what_it_extends_must_exist(variant):
    assert variant("", folder="sprint").id == "thunder-alley"
    with pytest.raises(InputError, match=r"game.yaml:2: unknown game 'thunder-ally'; did you mean"):
        variant("", head="format: 1\nextends: thunder-ally\n", folder="sprint")


def test_a_new_effect_under_the_old_words_is_noted(variant):
    with noting() as notes:
        variant("events: [{id: blown-engine, who: {pick: most-wear}, what: {retire: false, spin: 3}}]\n")
    assert [(each.origin.line, each.fix) for each in notes] == [(3, "give it a 'text'")]


@pytest.mark.slow
def test_examples_that_change_are_left_out_and_listed(variant, tmp_path, pitboard):
    variant("costs: {forward-shove: 2}\n")
    report = check_content(load_content(tmp_path))
    (game,) = report.content.games
    assert report.passed
    assert "forward-shove" not in game.scenarios
    assert not game.rules["forward-shove"].example
    assert game.rules["apron"].example in report.content.game(game.id).verdicts
    result = pitboard("check", "--content", tmp_path)
    assert result.exit_code == 0
    assert result.stderr.count("LEFT OUT") == len(game.left_out) > 0


@pytest.mark.slow
def test_a_variants_own_scenario_must_hold(variant, tmp_path):
    variant("")
    (tmp_path / "thunder-alley" / "scenarios").mkdir()
    (tmp_path / "thunder-alley" / "scenarios" / "mine.yaml").write_text(
        "title: Mine\ngame: thunder-alley\ncars: {red-1: 22a}\nexpect: {cars: {red-1: 23a}}\n",
        encoding="utf-8",
    )
    report = check_content(load_content(tmp_path))
    assert (report.failed, report.failures[0]) == (1, "FAILED  Mine")


@pytest.mark.slow
def test_examples_call_a_restyled_team_by_its_name(variant):
    game = variant('teams: [{id: red, name: Harbour, colour: "#12a5a5"}, {id: green, colour: "#777777"}]\n')
    verdicts = played(game).values()
    told = " ".join(frame.text for verdict in verdicts for frame in verdict.frames)
    for words in (
        "Harbour 1",
        "Cloverleaf Speed 1",
        "blue-1",
        "a green card",
        "stays green",
        "Harbour's hand",
    ):
        assert words in told
    assert "red-1" not in told.lower()
    assert not any(car.name == "red-1" for verdict in verdicts for car in verdict.start.cars)


@pytest.mark.slow
def test_a_copy_is_a_variant_only_once_its_figures_differ(content_copy):
    folder = content_copy / "thunder-alley"
    edit(folder / "cards.yaml", "name: Top Gear", "name: Vollgas")
    edit(folder / "rules.yaml", "runs a team", "führt ein Team")
    assert load_game("thunder-alley", content_copy).variant_of == ""
    edit(folder / "game.yaml", "forward-shove: 3", "forward-shove: 2")
    edit(folder / "cards.yaml", "speed: 8", "speed: 9", after="id: top-gear")
    game = load_game("thunder-alley", content_copy)
    assert game.variant_of == "Thunder Alley"
    assert "forward-shove" in own_rules(game)
    assert "aim" not in own_rules(game)
    assert game.change_to("cards", "top-gear").text == "speed 9 (was 8)"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["thunder-alley", "world-supercars"])
def test_init_starts_a_variant_whose_remarks_are_the_shipped_values(pitboard, tmp_path, name):
    assert pitboard("init", tmp_path, "--variant", name).exit_code == 0
    assert load_game(name, tmp_path).changes == ()
    file = tmp_path / name / "game.yaml"
    head, _, rest = file.read_text(encoding="utf-8").partition("# title")
    file.write_text(head + "title" + rest.replace("\n# ", "\n"), encoding="utf-8")
    game = load_game(name, tmp_path)
    assert (game.changes, own_rules(game)) == ((), {"snacks"})
    again = pitboard("init", tmp_path, "--variant", name)
    assert (again.exit_code, "there already" in again.stderr) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("penalties", "harmless", "told"),
    [
        ("[0, 0, 1, 3, 4, 5]", 1, "With 2, 3, 4 or 5 markers: it loses 1, 3, 4 or 5 MP"),
        ("[0, 0, 0, 3, 4, 5, 7]", 2, "With 3, 4, 5 or 6 markers: it loses 3, 4, 5 or 7 MP"),
        ("[0, 0, 0, 2]", 2, "With 3 markers: it loses 2 MP"),
    ],
)
def test_the_rule_follows_the_whole_list_of_penalties(variant, penalties, harmless, told):
    rule = variant(f"penalties: {penalties}\n").rules["penalty"]
    assert f"Up to {harmless}: no penalty" in rule.text and told in rule.text
    assert rule.authority == "variant"


@pytest.mark.slow
def test_the_rule_follows_the_whole_list_of_points(variant):
    points = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1, *[0] * 11]
    assert "are 12, 10, 8, 6, 4, 2, 1, 0" in variant(f"points: {points}\n").rules["lower-points"].text
