"""Small seasons, whose points are worked out beside them."""

import json

from generator import shipped

EXAMPLE = shipped.CONTENT / "thunder-alley/seasons/bot-cup.yaml"
HEAD = "format: 2\ntitle: Thursday League\ngame: thunder-alley\n"

# Race 1: red-1 46+1+1, blue-1 42, blue-2 41+1, red-2 40. Red has 88 and blue 84.
# Race 2: blue-1 46+1+1, red-2 42, blue-2 41, red-1 40. Blue has 89, red 82 - 5 = 77, and green 77 - 5 = 72.
RACES = """races:
  - {circuit: tinpot-bullring, date: 2027-01-07, order: red-1 blue-1 blue-2 red-2, led: {red-1: 3, blue-2: 1}}
  - {circuit: coyote-canyon, order: blue-1 red-2 blue-2 red-1, absent: [green], stand-ins: [red]}
  - {circuit: kestrel-ridge-tri-oval}
"""
TEAMS = [("blue", 173, 1), ("red", 165, 1), ("green", 72, 0)]
CARS = [("blue-1", 90, 1), ("red-1", 88, 1), ("blue-2", 83, 0), ("red-2", 82, 0)]

# Red-1 wins with the winner's marker alone: 46+1. Blue-1 has led twice: 42+1+1.
SAVED = """title: A short race
game: thunder-alley
cars: {red-1: {at: 48a, lap: 3}, blue-1: {at: 46b, lap: 3, led: 2}}
steps:
  - {activate: red-1, card: Clean Air, path: 1a}
  - {end-turn: none}
"""

NASTY = '=1+1 <i>zq</i> "{team}"'
VARIANT = f"""extends: thunder-alley
points: [10, 6, 4, 3, 2, 1]
bonuses: {{led: 2, most-led: 3}}
teams:
  - {{id: red, drivers: [{{number: 24, name: First Pilot}}, {{number: 88, name: {json.dumps(NASTY)}}}]}}
  - {{id: blue, drivers: [{{number: 9, name: "Third Pilot, Jr."}}]}}
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def variant_in(folder, more=""):
    return write(folder / "variant/thunder-alley/game.yaml", VARIANT + more).parent.parent


def scored(pitboard, file, *flags):
    result = pitboard("season", file, "--json", *flags)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def rows(table):
    return [(row["id"], row["points"], row["wins"]) for row in table]
