"""Fonts to test with, all under the SIL Open Font License, from the packages of the `test` extra."""

from importlib.resources import files

from generator.loading.font_files import read_fonts

MONTSERRAT = files("fontpkg_montserrat") / "files" / "Montserrat[wght].ttf"
MONTSERRAT_ITALIC = files("fontpkg_montserrat") / "files" / "Montserrat-Italic[wght].ttf"
JAPANESE = files("pylopdf_fonts_jp") / "NotoSansJP-Regular.otf"  # with PostScript outlines
EMOJI = files("manimgx_fonts") / "NotoEmoji[wght].ttf"


def noto(script=""):
    return files("manimgx_fonts") / f"NotoSans{script}[wght].ttf"


def own(*paths):
    return read_fonts(map(str, paths))
