"""A kit and a site in another language."""

import json
import re
from dataclasses import fields, is_dataclass, replace

import jsonschema
import pypdfium2
import pytest
import yaml
from bs4 import BeautifulSoup

from generator import InputError
from generator.art.theme import RenderOptions
from generator.components.edition import Edition
from generator.drawing.pdf import to_pdf
from generator.jobs.content import load_content, load_game
from generator.jobs.init import start_translation
from generator.jobs.outputs import site_of, usual_kit
from generator.kinds.languages import read_labels, words_in
from generator.loading.fixed_words import words_of
from generator.notes import noting
from generator.printing.calibration import calibration_pages
from generator.printing.kit import kit_pages
from generator.printing.options import Printer
from generator.racing.examples.runner import run
from generator.racing.loading.examples import with_examples
from generator.website.build import run_mkdocs
from generator.website.editions import Printed, _offer
from tests.making import kit_of

# Accents leave a word as wide as it was, and any word that still has none was not translated.
ACCENTS = str.maketrans("aeiouyhAEIOUYH", "áéíóúýĥÁÉÍÓÚÝĤ")
TEXTS = {"name", "title", "text", "tagline", "credit", "published_as", "question", "answer", "term", "why"}
TEXTS |= {"about", "note", "back", "colour_name", "source", "details", "key", "captions"}
NOT_WORDS = re.compile(
    r"pitboard( calibrate)?|--[a-z-]+( [a-z]+-edge)?|\b(Letter|PDFs?|HTML|SVG|YAML|GMT|BSD)\b|\b[a-z]+-\d+\b",
    re.IGNORECASE,
)


def accented(text):
    pieces = re.split(r"(\{\w+\}|\[[^\]]*\])", text)
    return "".join(piece if n % 2 else piece.translate(ACCENTS) for n, piece in enumerate(pieces))


def translated(value, is_text=False):
    if isinstance(value, str):
        return accented(value) if is_text else value
    if isinstance(value, dict):
        return {key: translated(each, is_text) for key, each in value.items()}
    if type(value) is tuple:
        return tuple(translated(each, is_text) for each in value)
    if is_dataclass(value) and type(value).__name__ not in ("Space", "CarView"):
        own = {each.name: translated(getattr(value, each.name), each.name in TEXTS) for each in fields(value)}
        return replace(value, **own)
    return value


def english_in(text):
    return {
        word for word in re.findall(r"\w+", NOT_WORDS.sub(" ", text)) if re.fullmatch("[A-Za-z]{3,}", word)
    }


def pdf_text(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return " ".join(page.get_textpage().get_text_range() for page in pages)


def start(folder, labels, language="de", games=("thunder-alley",), more=""):
    (folder / "labels").mkdir(parents=True)
    (folder / "labels" / f"{language}.yaml").write_text(labels, encoding="utf-8")
    for game in games:
        (folder / game).mkdir()
        text = f"extends: {game}\nformat: 1\nlanguage: {language}\n{more}"
        (folder / game / "game.yaml").write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    """Both games, with every label and text accented, and a few examples played."""
    english = start_translation(start(tmp_path_factory.mktemp("english"), "", "fr"), "de")
    labels = translated(yaml.safe_load(english.read_bytes()), is_text=True)
    labels["site"]["rules"] += ' <b x="x">&'
    folder = tmp_path_factory.mktemp("pseudo")
    start(folder, yaml.safe_dump(labels), games=("thunder-alley", "world-supercars"))
    with noting() as notes:
        content = load_content(folder)
    assert not notes
    games = []
    for game in content.games:
        few = {
            lesson.example: game.scenarios[lesson.example] for lesson in game.lessons[-4:] if lesson.example
        }
        verdicts = {name: translated(run(game, scenario)) for name, scenario in few.items()}
        game = with_examples(replace(game, scenarios=few, variant_of=accented(game.title)), game.scenarios)
        circuits = {game.kit_circuit, *(game.circuit_of(scenario).id for scenario in few.values())}
        kept = {key: {name: getattr(game, key)[name] for name in circuits} for key in ("plans", "circuits")}
        games.append(replace(translated(replace(game, **kept)), verdicts=verdicts))
    return replace(content, games=tuple(games))


@pytest.fixture(scope="module")
def kits(pseudo):
    usual = (usual_kit(game, Printer(), RenderOptions(low_ink=True)) for game in pseudo.games)
    return [kit.like(edition=Edition(players=1, rivals=1, stand_ups=True)) for kit in usual]


def lean(kit):
    return kit.like(board="", edition=Edition(players=1, rivals=1, lean=True))


@pytest.mark.slow
def test_no_english_is_left_in_print(kits, pseudo):
    for kit in kits:
        pdf = kit.pdf(
            "",
            [
                *kit_pages(kit),
                *kit_pages(lean(kit)),
                *kit.more_files(every=True)["general-set"]().printed.pages,
            ],
        )
        assert b"/Lang (de)" in pdf
        assert english_in(pdf_text(pdf)) == set()
    pages = kits[0].more_files(every=True)[f"circuits/{kits[0].board}-pieces"]().printed.pages
    pages += calibration_pages(Printer(), words_in(pseudo.folder / "labels" / "de.yaml"))
    assert english_in(pdf_text(to_pdf(pages, ""))) == set()


@pytest.mark.slow
def test_no_english_is_left_on_the_site(kits, pseudo):
    site = site_of(pseudo, kits=True)
    site.theme = run_mkdocs(site.outline)
    downloads = site.guides[kits[0].game.id].downloads
    downloads.paper = "a4"
    downloads.kits.append(_offer(lean(kits[0]), "solo", Printed("")))
    found = {}
    for path in {page.frame: path for path, page in site.pages.all.items()}.values():
        page = BeautifulSoup(site.read(path), "html.parser")
        assert page.html["lang"] == "de"
        assert accented("ruling desk are in English") in page.footer.text
        assert not page.select("b[x]")
        for resolvers_or_typed in page.select(
            "[lang=en], code, script, style, .diagram, .walk ~ .beside th[scope=row]"
        ):
            resolvers_or_typed.clear()
        hidden = [
            each[name] for name in ("aria-label", "placeholder", "title") for each in page.select(f"[{name}]")
        ]
        if words := english_in(" ".join([page.get_text(" "), *hidden])):
            found[path] = words
    assert not found, str(found)
    assert '<b x="x">&' in BeautifulSoup(site.read("index.html"), "html.parser").select_one(".gates").text
    labels = {entry["label"] for entry in json.loads(site.read("search/search_index.json"))["docs"]}
    assert english_in(" ".join(labels)) == set()
    assert accented("Best matches") in site.read("scripts/frame.js").decode()


@pytest.mark.slow
def test_init_gives_a_file_that_its_schema_accepts(pitboard, tmp_path):
    assert pitboard("init", tmp_path, "--variant", "thunder-alley", "--language", "pt-BR").exit_code == 0
    file = tmp_path / "labels" / "pt-BR.yaml"
    schema = json.loads((tmp_path / "schemas" / "labels.schema.json").read_bytes())
    jsonschema.validate(yaml.safe_load(file.read_bytes()), schema)
    assert not jsonschema.Draft7Validator(schema).is_valid({"kit": {"tyle": "x"}})
    with noting() as notes:
        load_content(tmp_path)
    assert [note.fix for note in notes] == ["put 'language: pt-BR' in a game.yaml"]
    file.write_text("mine")
    assert pitboard("init", tmp_path, "--language", "pt-br").exit_code == 2
    assert file.read_text() == "mine"


def test_a_game_overrules_its_language_and_english_fills_the_gaps(tmp_path):
    labels = "book: {contents: Inhalt, glue: Kleben}\nboard: {line: Start / Ziel}\n"
    start(tmp_path, labels, more="labels: {book-glue: Leim, board-line: Start / Finish}")
    with noting() as notes:
        game = load_game("thunder-alley", tmp_path)
    book = words_of(game, "book")
    assert [book["contents"], book["glue"], book["glossary"]] == ["Inhalt", "Leim", "Glossary"]
    assert words_of(game, "board")["line"] == "Start / Ziel"
    total = sum(map(len, yaml.safe_load(start_translation(tmp_path, "fr").read_bytes()).values()))
    (note,) = notes
    assert f"lacks {total - 3} labels" in note.cause


def test_plurals_and_lists_follow_the_language(tmp_path):
    forms = '{one: "{count} rywal", few: "{count} rywale", other: "{count} rywali"}'
    start(tmp_path, f'kit:\n  rivals: {forms}\nbook:\n  list-and: "{{first}} i {{last}}"', "pl")
    with noting():
        words = words_in(tmp_path / "labels" / "pl.yaml")
    assert [words("rivals", count=n) for n in (1, 3, 5, 22)] == [
        "1 rywal",
        "3 rywale",
        "5 rywali",
        "22 rywale",
    ]
    assert words("sheets-of", count=3, paper="A4") == "3 sheets of A4"
    assert words.listed("abc") == "a, b i c"


def test_every_bad_label_is_told_with_its_line(tmp_path):
    lines = {
        "kit:": "",
        "  tyle: Kachel": "did you mean 'tile'?",
        "  tile: Kachel {nummer}": "no blank {nummer}; it has {number}",
        "  sheet: Bogen {number": "brace without its pair",
        "  cars:": "is empty",
        "  Cars: Autos": "given twice",
        "  map: {name}": "put quotes round",
        "  rivals: {one: Rivale}": "'other' is missing",
        "  boxes: 箱": "no font has",
        "seite: {}": "unknown heading",
    }
    with noting(), pytest.raises(InputError) as error:
        read_labels(start(tmp_path, "\n".join(lines)) / "labels" / "de.yaml")
    told = {problem.origin.line: str(problem) for problem in error.value.problems}
    assert sorted(told) == list(range(2, 11))
    assert all(words in told[line] for line, words in enumerate(lines.values(), 1) if words)


@pytest.mark.slow
def test_all_long_labels_are_told_in_one_run(tmp_path):
    long = "sehr " * 70
    labels = f"kit:\n  column-sides: {long}a\n  foot-tile: {long}b\n  step-cut: {long * 2}c\n"
    labels += f"book:\n  rules: {long}d\n  glue: {long}e\nboard:\n  grid: {long}f\n"
    start(tmp_path / "de", labels, games=["world-supercars"])
    with noting(), pytest.raises(InputError) as error:
        kit = kit_of(load_game("world-supercars", tmp_path / "de"), RenderOptions(low_ink=True))
        kit_pages(kit.like(edition=Edition(players=2)))
    assert sorted(re.findall(r"de\.yaml:(\d+): the label '\S+' is too long", str(error.value))) == list(
        "234679"
    )
