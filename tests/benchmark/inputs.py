"""Made-up input of any size."""

import csv
import json
import math
import re
import shutil
from random import Random

import yaml
from PIL import Image

from generator.shipped import CONTENT

WORDS = (
    "lane lap car pit flag grid wall tyre fuel gear line turn inside outside overtake caution restart "
    "shove follow leader steer slide wear the a of to and your may must take when two next space"
)
COPIED = ("cards", "events", "models", "faq")


def cards(path, count):
    """Distinct cards of thirty words each."""
    chance, words = Random(count), WORDS.split()
    with path.open("w", newline="", encoding="utf-8") as file:
        sheet = csv.writer(file)
        sheet.writerow(["title", "body", "value"])
        for number in range(count):
            body = " ".join(chance.choices(words, k=30)).capitalize()
            sheet.writerow([f"{chance.choice(words[:12]).title()} {number:04}", f"{body}.", number % 9 + 1])
    return path


def illustrated(path, count, photographs):
    """The same cards, each with one of so many photographs of 1,200 by 900 pixels."""
    photos(path.parent, photographs)
    header, *rows = cards(path, count).read_text(encoding="utf-8").splitlines()
    lines = [
        f"{header},image",
        *(f"{row},photo-{number % photographs}.jpg" for number, row in enumerate(rows)),
    ]
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def photos(folder, photographs):
    chance = Random(photographs)
    for number in range(photographs):
        blotches, grain = (
            Image.frombytes("RGB", size, chance.randbytes(size[0] * size[1] * 3))
            for size in ((12, 9), (600, 450))
        )
        layers = (layer.resize((1200, 900), Image.Resampling.BICUBIC) for layer in (blotches, grain))
        Image.blend(*layers, 0.15).save(folder / f"photo-{number}.jpg", quality=88)


def long_book(folder, chapters=12):
    """A content folder with one game, whose rules.md has ten rules and five photographs a chapter."""
    game, chance, words = folder / "long-book", Random(chapters), WORDS.split()
    game.mkdir(parents=True)
    cards(game / "cards.csv", 12)
    photos(game, 5 * chapters)

    def said(least, most=0):
        return " ".join(chance.choices(words, k=chance.randint(least, most or least))).capitalize()

    def table(number):
        columns = (3, 4, 7, 12)[number % 4]
        rows = [
            [
                f"T{number}r{row}",
                *(said(1, 12 // columns + 1) for _ in range(columns - 2)),
                f"E{number}r{row}",
            ]
            for row in range(chance.choice((4, 9, 30)))
        ]
        return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * columns, *rows[1:]))

    blocks = [f"{said(60)}."]
    for rule in range(10 * chapters):
        blocks += [f"# Chapter {said(2)}"] if rule % 10 == 0 else []
        blocks += [f"## Rule {said(1, 4)}"]
        extras = [
            *([f"![Figure {rule // 2}: {said(3, 12)}](photo-{rule // 2}.jpg)"] if rule % 2 else []),
            *([table(rule // 5)] if rule % 5 == 0 else []),
            *([f"1. {said(9, 25)}.\n   - {said(5, 15)}.\n2. {said(9, 25)}."] if rule % 3 == 0 else []),
            *([f"> **Example.** {said(20, 50)}."] if rule % 4 == 0 else []),
            *([f"### Topic {said(2)}\n\n{said(20, 40)}."] if rule % 6 == 0 else []),
            f"{said(90, 160)}, **{said(2)}** and *{said(2)}*.",
        ]
        blocks += chance.sample(extras, len(extras))
    (game / "rules.md").write_text("\n\n".join(blocks), encoding="utf-8")
    about = "format: 2\ntitle: Long Book\nfewest-players: 2\nmost-players: 4\nrulebook: rules.md\n"
    parts = "parts: [{id: cards, name: Cards, data: cards.csv}]\n"
    (game / "game.yaml").write_text(about + parts, encoding="utf-8")
    return folder


def outline(path):
    """A lap of about 5 km with several hairpins, as GeoJSON."""
    angles = [step * math.tau / 160 for step in range(161)]
    radii = [0.005 * (1 + 0.45 * math.sin(3 * angle) + 0.2 * math.cos(5 * angle + 1)) for angle in angles]
    points = [[10 + 1.6 * r * math.cos(a), 45 + r * math.sin(a)] for a, r in zip(angles, radii, strict=True)]
    path.write_text(json.dumps({"type": "LineString", "coordinates": points}), encoding="utf-8")
    return path


def content(folder, times):
    """The shipped content with each card, event, car, question, chapter, circuit and scenario repeated."""
    shutil.copytree(CONTENT, folder)
    for path in sorted(folder.glob("*/**/*.yaml")):
        documents = list(filter(None, yaml.load_all(path.read_bytes(), yaml.CSafeLoader)))
        for copy in range(2, times + 1):
            again = [_again(document, f"-copy{copy}") for document in documents]
            if all(again):
                text = yaml.dump_all(again, Dumper=yaml.CSafeDumper, sort_keys=False)
                path.with_stem(f"{path.stem}-copy{copy}").write_text(text, encoding="utf-8")
    return folder


def _again(document, suffix):
    def renamed(thing):
        return thing | {"id": thing["id"] + suffix}

    if "sections" in document:
        return {key: value for key, value in document.items() if key != "id"}
    if "cars" in document:
        return document | {"id": re.sub(r"\W+", "-", document.get("id", document["title"]))[:100] + suffix}
    lists = {key: list(map(renamed, document[key])) for key in COPIED if key in document}
    if "chapters" in document:
        lists["chapters"] = [
            renamed(chapter) | {"rules": [renamed(rule) | {"proof": "none"} for rule in chapter["rules"]]}
            for chapter in document["chapters"]
        ]
    return lists


def season(path, races):
    """Seven teams of three, in a shuffled order each time."""
    chance, teams = Random(1), ("red", "blue", "black", "green", "pink", "yellow", "purple")
    cars = [f"{team}-{number}" for team in teams for number in (1, 2, 3)]
    lines = ["format: 2", "title: Benchmark", "game: thunder-alley", "drop-worst: 3", "races:"]
    for _ in range(races):
        order = " ".join(chance.sample(cars, len(cars)))
        led = ", ".join(f"{car}: {chance.randint(1, 4)}" for car in chance.sample(cars, 4))
        lines.append(f"  - {{circuit: tinpot-bullring, order: {order}, led: {{{led}}}}}")
    path.write_text("\n".join(lines), encoding="utf-8")
    return path
