"""A game's fonts, in place of Pitboard's."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from generator.drawing.fonts import in_place_of, lacks_style, styled
from generator.drawing.shapes import Font, FontList
from generator.drawing.text import Run, Setting, Words
from generator.loading.font_files import read_fonts
from generator.model.game import Game
from generator.model.problems import NOWHERE, Origin
from generator.notes import note


@dataclass(frozen=True)
class Fonts:
    """Text is written for our fonts, by their names. This gives what each stands for."""

    heading: FontList | None = None
    text: FontList | None = None
    slanted: bool = False  # headings lean, as in a racing game
    origin: Origin = NOWHERE

    def __call__(self, font: Font) -> Font:
        if not isinstance(font, str):
            return font
        if font in ("condensed", "display", "display-italic"):
            ours = "display" if font == "display-italic" and (self.heading or not self.slanted) else font
            return in_place_of(ours, self.heading, bold=True)
        if not self.text:
            return font
        own = styled(self.text, bold="bold" in font, italic="italic" in font)
        if not lacks_style(own):
            return own
        # If the theme's font lacks this style, ours is used, so that the emphasis still shows.
        cause = f"the text font has no {font}, so Pitboard's is used for that"
        note(cause, "list the family's other files too, as in text-font: [a.ttf, a-bold.ttf]", self.origin)
        return font

    def setting(self, setting: Setting) -> Setting:
        font = self(setting.font)
        return setting if font == setting.font else replace(setting, font=font)

    def words(self, words: Words) -> Words:
        if isinstance(words, str) or (self.slanted and not (self.heading or self.text)):
            return words
        return [Run(run.text, self(run.font), run.fill) if isinstance(run, Run) else run for run in words]

    def title(self, text: str) -> str:
        """Capitals suit our own headings, and few others."""
        return text if self.heading else text.upper()


USUAL_FONTS, RACING_FONTS = Fonts(), Fonts(slanted=True)


def theme_fonts(game: Game, *, slanted: bool = False) -> Fonts:
    theme = game.theme
    heading, text = (
        read_fonts(names, theme.origin, Path(game.folder)) if names else None
        for names in (theme.heading_font, theme.text_font)
    )
    return Fonts(heading, text, slanted, theme.origin)
