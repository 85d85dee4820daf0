import shutil

import pytest

from generator.jobs.content import load_content, load_game
from generator.model.problems import InputError
from tests.editing import edit


def problems(folder):
    with pytest.raises(InputError) as error:
        load_content(folder)
    return str(error.value).splitlines()


@pytest.mark.slow
def test_every_problem_is_reported_at_once_with_file_line_and_nearest_name(content_copy, pitboard, tmp_path):
    cards = content_copy / "thunder-alley" / "cards.yaml"
    cars = content_copy / "world-supercars" / "cars.yaml"
    key = edit(cards, "speed: 8", "sped: 8", after="id: top-gear")
    reference = edit(cards, "wear: engine", "wear: engin", after="id: floor-it")
    wrong_type = edit(cars, "top-speed: 160", "top-speed: fast")
    twice = content_copy / "thunder-alley" / "more.yaml"
    twice.write_text(
        "teams:\n  - {id: Red, name: Again, colour: '#ff0000', emblem: star}\n", encoding="utf-8"
    )

    result = pitboard("build", "--content", content_copy, "--out", tmp_path / "out")

    assert result.exit_code == 2
    assert f"{cards}:{key}: unknown key 'sped'; did you mean 'speed'?" in result.stderr
    assert f"{cards}:{reference}: wear: unknown wear 'engin'; did you mean 'engine'?" in result.stderr
    assert f"{cars}:{wrong_type}: top-speed: expected a whole number, found 'fast'" in result.stderr
    assert f"{twice}:2: duplicate team id 'red'; the first is at" in result.stderr
    assert "4 problems." in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("speed: 4", "speed: 4.5", "expected a whole number, found '4.5'"),
        ("speed: 4", "speed: -1", "-1 is out of range; use 0 to 20"),
        ("speed: 4", "speed: [4]", "expected a whole number, found a list"),
        ("copies: 3", "copies: 100000", "out of range; use 1 to 500"),
        ("movement: draft", "movement: drfat", "did you mean 'draft'?"),
        ("speed: 4", "name: Twice", "'name' is given twice"),
        ("id: rubbin-is-racin", "id: ../../outside", "cannot be an id"),
        ("name: Teamwork", 'name: "Team\\awork"', "control character U+0007"),
        ("text: Until", "text: See [rule:bumpp] until", "unknown rule 'bumpp'"),
        ("text: Until", "text: For [=costs.forward-shov] until", "did you mean 'forward-shove'?"),
        ("text: Until", "text: Note: until", "put quotes round text that holds ': '"),
        ("    speed: 4", "\tspeed: 4", "indent with blanks, not tabs"),
        ("name: Teamwork", "name: !!python/name:os.getcwd ''", "are not read"),
    ],
)
def test_a_mistake_is_named_on_its_line(content_copy, old, new, message):
    cards = content_copy / "thunder-alley" / "cards.yaml"
    line = edit(cards, old, new)
    assert any(found.startswith(f"{cards}:{line}: ") and message in found for found in problems(content_copy))


@pytest.mark.slow
def test_a_colour_without_quotes_is_explained(content_copy):
    (content_copy / "thunder-alley" / "more.yaml").write_text(
        "teams:\n  - id: teal\n    name: Teal\n    colour: #008080\n    emblem: star\n", encoding="utf-8"
    )
    (found,) = problems(content_copy)
    assert "more.yaml:4: colour:" in found
    assert "in quotes" in found


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*that Pitboard has gained:UserWarning")
def test_a_newer_format_asks_for_an_upgrade(content_copy):
    edit(content_copy / "thunder-alley" / "game.yaml", "format: 2", "format: 3\nnew-key: 1")
    (found,) = problems(content_copy)
    assert "content format 3" in found
    assert "upgrade Pitboard" in found


@pytest.mark.slow
def test_an_empty_game_is_named(content_copy):
    shutil.rmtree(content_copy / "world-supercars")
    (content_copy / "world-supercars").mkdir()
    assert problems(content_copy) == [
        f"{content_copy / 'world-supercars'}: no content here; start from `pitboard init DIR`"
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "old", "new", "message"),
    [
        ("world-supercars", "fewest-players: 2", "fewest-players: 9", "but most-players only 8"),
        ("thunder-alley", "most-players: 7", "most-players: 8", "7 teams are too few for 8 players"),
        ("thunder-alley", "4: 4, ", "", "gives no cars for 4 players"),
    ],
)
def test_the_number_of_players_must_be_one_that_can_race(content_copy, game, old, new, message):
    path = content_copy / game / "game.yaml"
    line = edit(path, old, new)
    assert any(found.startswith(f"{path}:{line}: ") and message in found for found in problems(content_copy))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("thunder-alley/house.yaml", "penalties: [0, 1]", "'penalties' is given twice; the first is at"),
        ("thunder-alley/house.yaml", "points: [9, 6, 4]", "'points' is given twice; the first is at"),
        ("thunder-alley/house.yaml", "labels: {car: Auto}", "'car' is given twice; the first is at"),
        ("thunder-alley/house.yaml", "movements: [{id: solo, name: A, text: B}]", "duplicate movement id"),
        ("thunder-alley/house.yaml", "events: [{id: None, name: A, flag: green, text: B}]", "another id"),
        ("thunder-alley/cards/house.yaml", "cards: []", "files in this folder are not read"),
        ("house.yaml", "models: []", "move it into its game's folder"),
    ],
)
def test_an_addition_that_would_be_misread_or_unread_is_refused(content_copy, file, text, message):
    path = content_copy / file
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    (found,) = problems(content_copy)
    assert found.startswith(str(path))
    assert message in found


@pytest.mark.slow
def test_a_renamed_game_folder_is_not_taken_for_a_removed_one(content_copy):
    (content_copy / "world-supercars").rename(content_copy / "supercars")
    (found,) = problems(content_copy)
    assert "rename it world-supercars" in found


@pytest.mark.slow
def test_other_files_may_lie_among_the_content(content_copy, content):
    for file, text in {
        "last-night.yaml": "title: A case\ngame: thunder-alley\ncars: {red-1: 22a}",
        "notes.yml": "{{ not ours",
        "thunder-alley/~drafts/cards.yaml": "cards: [{id: unfinished}]",
        "thunder-alley/house.yaml": "cards:\n  # none yet",
    }.items():
        (content_copy / file).parent.mkdir(exist_ok=True)
        (content_copy / file).write_text(text, encoding="utf-8")
    assert len(load_game("thunder-alley", content_copy).cards) == len(content.game("thunder-alley").cards)


@pytest.mark.slow
def test_cards_in_a_file_of_ones_own_join_the_deck_at_its_end(content_copy):
    (content_copy / "thunder-alley" / "a-few-more.yaml").write_text(
        "Cards:\n  - {ID: Nitro Boost, Name: Nitro, Speed: 9.0, Pit Exit: 4, Movement: Solo, Wear: Tyres}\n",
        encoding="utf-8",
    )
    last = load_game("thunder-alley", content_copy).race_deck[-1]
    assert (last.number, last.design.id, last.design.speed, last.design.wear) == (
        85,
        "nitro-boost",
        9,
        "tires",
    )


@pytest.mark.slow
def test_numbers_in_prose_follow_the_data(content_copy):
    edit(content_copy / "thunder-alley" / "cards.yaml", "then: {speed: 3", "then: {speed: 7")
    cards = {card.id: card for card in load_game("thunder-alley", content_copy).cards}
    assert "7 MP" in cards["teamwork"].text
