"""A season's page: on the site, and standing alone."""

from __future__ import annotations

import json
from base64 import b64encode, urlsafe_b64encode
from dataclasses import replace

from generator.model.site_url import site_root
from generator.model.to_yaml import to_plain
from generator.racing.seasons.page import Html, SeasonPage, tag
from generator.racing.seasons.standings import Standings
from generator.racing.seasons.words import rule_credits, season_words
from generator.shipped import SITE, TEMPLATES

KEEPER = "desk/season/index.html"
_CHECKSUM = 1679609


def link_text(plain: object) -> str:
    """As site/desk/link.js writes it: JSON in base64url, a dot, and a checksum in base 36."""
    data = json.dumps(plain, ensure_ascii=False, separators=(",", ":")).encode()
    text, checksum, digits = urlsafe_b64encode(data).rstrip(b"="), 0, ""
    for letter in text:
        checksum = (checksum * 31 + letter) % _CHECKSUM
    while checksum or not digits:
        checksum, digit = divmod(checksum, 36)
        digits = "0123456789abcdefghijklmnopqrstuvwxyz"[digit] + digits
    return f"{text.decode()}.{digits}"


def season_html(standings: Standings, site: str | None) -> str:
    """`site` leads to the root of the site that has the rules and the desk, if there is one."""
    game, words, whole = standings.game, season_words(standings.game), standings.whole_file()
    replays = {
        each.number: f"{site}/desk/index.html#position={link_text(to_plain(replace(race, expect=None)))}"
        for each in standings.run
        if (race := each.race.replay) and site is not None
    }
    file = f"data:application/yaml;base64,{b64encode(standings.as_yaml().encode()).decode()}"
    doors = [tag("a.button", words["download"], href=file, download="season.yaml")]
    if site is not None:
        doors.append(
            tag("a.button", words["keep"], href=f"{site}/{KEEPER}#season={link_text(to_plain(whole))}")
        )
    page = SeasonPage(standings, words, rule_credits(game, site), replays)
    return page.html() + tag("p.doors", doors).text


def standing_alone(standings: Standings) -> str:
    """It loads nothing and runs no script, so it reads in a phone's preview too."""
    site = site_root(standings.game.site_url).rstrip("/") if standings.game.site_url else None
    sheets = (TEMPLATES / "site/season-alone.css", SITE / "styles/season.css")
    styles = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    head = [
        Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
        tag("title", standings.season.title),
        tag("style", Html(styles)),
    ]
    body = [tag("main", Html(season_html(standings, site))), tag("footer", standings.game.credit)]
    page = tag("html", [tag("head", head), tag("body.md-typeset", body)], lang=standings.game.language)
    return f"<!doctype html>\n{page.text}\n"
