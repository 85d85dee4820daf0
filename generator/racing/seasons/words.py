"""What a season's page needs of its game's words, as plain data that the browser can be given too."""

from __future__ import annotations

from generator.loading.fixed_words import words_of
from generator.loading.label_files import keys_by_place
from generator.racing.game import RacingGame
from generator.website.addresses import address

_PREFIX = "season-"


def season_words(game: RacingGame) -> dict[str, str]:
    words = words_of(game, "site")
    return {
        key.removeprefix(_PREFIX): words[key] for key in keys_by_place()["site"] if key.startswith(_PREFIX)
    }


def rule_credits(game: RacingGame, site: str | None) -> dict[str, list[str]]:
    """Each rule's title, authority, badge and address. `site` leads to the site's root, if there is one."""
    words, published = words_of(game, "site"), game.published_as[:1].upper() + game.published_as[1:]
    return {
        rule.id: [
            rule.title,
            rule.authority,
            published if rule.authority == "published" else words[f"badge-{rule.authority}"],
            "" if site is None else site + address(game, "rule", rule.id),
        ]
        for rule in game.rules.values()
    }
