"""The fixed words of a kit. A game's label `book-<key>` takes the place of any of them."""

from __future__ import annotations

import re

from generator.model.game import Game

# fmt: off
_ENGLISH = {
    "rulebook": "Rulebook", "cover": "Cover",
    "unofficial": "Unofficial print-and-play edition",
    "welcome": "Before you race", "welcome-play": "Before you play",
    "contents": "Contents", "kit": "In a full kit", "key": "Who says so?",
    "lessons": "How to play", "rules": "The rules", "reference": "Reference",
    "quick-reference": "Quick reference", "glossary": "Glossary", "options": "Options",
    "example": "Example", "see": "See", "option": "Option", "refused": "Not allowed",
    "reading-used": "We play", "reading-other": "Another reading",
    "published": "Published", "faq": "FAQ", "house": "House",
    "key-intro": "Each numbered rule carries one mark, which shows where it comes from.",
    "key-published": "It comes from the source below, put in our own words.",
    "key-faq": "An online rules reference credits it to the game's FAQ, which we have not seen ourselves.",
    "key-house": "It is our own ruling, where the source is silent. Your table may decide otherwise.",
    "key-source": "Source", "key-section": "A figure after § is its section there.",
    "key-example": (
        "Cars in a diagram drive to the right. A dashed outline shows where a car started, an arrow its "
        "route, and a cross a move that is not allowed. Cars go by their colours."
    ),
    "name": "Name", "count": "No.", "effect": "Effect", "markers": "Markers",
    "cars": "Cars", "cars-use": "Two-sided counters, in each player's colour and emblem.",
    "race-cards": "Race cards", "race-cards-use": "Played to move a car. The Team Bar on each breaks ties.",
    "events": "Event cards", "events-use": "One is drawn at the end of each turn.",
    "team-sheets": "Team sheets", "team-sheets-use": "Hold each car's wear and Turn Leader markers.",
    "wear": "Wear markers", "wear-use": "Round ones are temporary, and eight-sided ones permanent.",
    "circuit": "Circuit", "circuit-use": "Printed as tiles, to trim and tape together.",
    "temporary": "Temporary", "permanent": "Permanent", "movements": "Movement types",
    "penalties": "Speed penalties", "mp-lost": "MP lost", "out": "Out",
    "points": "Points", "place": "Place", "numbers": "Nos.", "speed": "Speed", "pit-exit": "Pit exit",
    "type": "Type", "gives": "Wear", "special": "Special", "flag": "Flag",
    "car-sheets": "Car sheets", "car-sheets-use": "One for each model, and the Standard on the backs.",
    "speed-cards": "Sets of speed cards",
    "speed-cards-use": "One for each player, to choose a speed in secret.",
    "weather-cards": "Weather cards", "weather-cards-use": "Used only with the weather option.",
    "models": "Car models", "start-speed": "Start", "acceleration": "Accel.", "deceleration": "Decel.",
    "top-speed": "Top", "tyres": "Tyres", "brakes": "Brakes", "engine": "Engine", "weather": "Weather",
    "costs": "Costs and limits", "mph": "mph",
    "cost-engine": "Speed gained for an Engine point", "cost-brakes": "Speed shed for a Brake point",
    "cost-corner": "Tyre points for going over a corner's limit",
    "cost-slipstream": "Spaces added by a slipstream", "cost-pit": "Speed limit in the pit lane",
    "cost-water": "Change of speed allowed in water", "cost-spray": "Speed lost to spray",
    "cost-water-brakes": "Brake points for braking in water",
    "race-cards-about": "Race cards move the cars.", "event-cards-about": "An Event is drawn each turn.",
    "speed-cards-about": "Speed cards choose a speed in secret.",
    "weather-cards-about": "Weather cards are for the weather option.",
    "cars-about": "Cars come in each player's colour and emblem.",
    "wear-markers-about": "Wear markers slow a car down.", "markers-about": "Markers keep track of the race.",
    "team-sheets-about": "A team sheet holds each car's wear.",
    "car-sheets-about": "A car sheet tracks speed, Tyres, Brakes and Engine.",
    "player-aids-about": "Each player has an aid that sums up the rules.",
    "score-sheets-about": "The score sheet records the results.",
    "pace-charts-about": "The pace chart gives rivals their speed and lane.",
    "rival-cards-about": "The rival card moves the cars that have no player.",
    "log-sheets-about": "A log records speeds and paths, turn by turn.",
    "circuit-about": "The board, as tiles to trim and tape together.",
    "boxes-about": "A box to fold for each deck.", "rulebook-about": "How to play, and every rule.",
    "quick-start-about": "How to make the kit, and enough of the rules for a whole race.",
    "own-edition": "Print-and-play edition", "variant": "Variant", "variant-of": "A house variant of {title}",
    "key-variant": "This variant changed it, or added it.", "changes": "What this variant changes",
    "quick-start": "Quick start", "model": "Model",
    "pick-model": "Pick a model, and start each marker on its figure.",
    "any-players": "{fewest} to {most} players",
    "some-players": "{players} players", "one-player": "1 player",
    "some-rivals": "{rivals} rivals", "one-rival": "1 rival", "sheets-of": "{sheets} sheets of {paper}",
    "lean-print": "Print: every page one-sided, at 100%. Check the ruler. Use card for pages {pages}.",
    "lean-duplex": "Print: every page two-sided, at 100%. Check the ruler. Use card for pages {pages}.",
    "lean-cut": (
        "Cut: from mark to mark, and stop short of the paper's edge so that the marks last. Cards have no "
        "backs: sleeve them if they show through."
    ),
    "lean-fold": "Fold: each piece that has a dashed line, with the print outside, and glue it.",
    "lean-track": "Lay the track: trim pages {pages} as their edges say, and tape them together.",
    "lean-apart": "Add a circuit: each is a file of its own, to trim and tape together.",
    "lean-rivals": "Rivals: they follow their own card, in place of these rules.",
    "stand-ups": (
        "Stand-ups: fold each into a tent, and glue its flaps together. To flip one, turn it end for end: "
        "the face toward the outside of the track counts as up."
    ),
    "cards": "cards", "box": "Tuck box", "glue": "Glue",
    "box-holds": "unsleeved cards fit, if none is thicker than", "box-inside": "Inside, it measures",
    "box-steps": (
        "Print on card, on one side. Score the dashed lines, and cut along the solid ones. Fold with the "
        "picture outside, glue the flap inside the far edge, fold in the small flaps and tuck in both ends."
    ),
}
# fmt: on


def words_of(game: Game) -> dict[str, str]:
    own = {
        key.removeprefix("book-"): label.text for key, label in game.labels.items() if key.startswith("book-")
    }
    own_game = {} if game.published_as else {"unofficial": _ENGLISH["own-edition"]}
    return _ENGLISH | own_game | own


def phrase(game: Game, key: str, **blanks: object) -> str:
    """Fixed words with their {blanks} filled in."""
    return re.sub(r"\{(\w+)\}", lambda blank: str(blanks.get(blank[1], blank[0])), words_of(game)[key])


def players_of(game: Game, players: int | None = None) -> str:
    """So many players, or else the game's range."""
    fewest, most = (players, players) if players else (game.fewest_players, game.most_players)
    key = "any-players" if fewest != most else "one-player" if most == 1 else "some-players"
    return phrase(game, key, players=most, fewest=fewest, most=most)


def edition_of(game: Game) -> str:
    """What a cover calls this printing."""
    return (
        phrase(game, "variant-of", title=game.variant_of) if game.variant_of else phrase(game, "unofficial")
    )
