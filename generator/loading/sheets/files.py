"""A card list of any kind as its sheets. A format's library is imported only for that format."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO

from generator.loading.sheets.cells import Sheet, SheetRow
from generator.loading.sheets.delimited import delimited_rows, separators_of
from generator.loading.sheets.source import Spreadsheet
from generator.loading.text import MEGABYTE, decode, decode_as, read_bytes
from generator.model.problems import InputError, input_error
from generator.notes import note

MOST_BYTES = 10 * MEGABYTE
MOST_UNPACKED = 25 * MEGABYTE

_KINDS = "give a .csv, .tsv, .xlsx, .xls or .ods file, or a YAML or JSON list of cards"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_JSON = re.compile(r'\s*(\[\s*\{|\{\s*")')
_YAML = re.compile(r"(\s*+(#.*|---\r?)\n)*+\s*(\w+: *\r?\n\s*)?- +\w+: ")
_OTHER_KINDS = {  # by how their text starts
    "RTF": r"\{\\rtf",
    "HTML": r"\s*<(?i:!doctype html|html|table)",
    "XML": r"\s*<(\?xml|!DOCTYPE|[\w:]+( [^<>]*)?>\s*<[\w:]+[^<>]*>\s*[^,;\t|\s])",
    "TOML": r"(\s*+#.*\n)*+\s*\[\[?[\w.]+\]\]?\s+\w+ *= ",
    "binary data, or UTF-16 with no byte-order mark": r"[^\0]{0,20}\0",
}
_OTHER_SUFFIXES = re.compile(r"\.(toml|ini|xml|html?|lua|py|js|rb|jsonl|numbers|docx?|xlsb)")


def sheets_in(
    source: Spreadsheet, likelihood: Callable[[Iterator[SheetRow]], tuple[int, ...]]
) -> list[Sheet]:
    """Text is one sheet with no name, parted by the separator whose rows have the highest `likelihood`."""
    data, file, suffix = read_bytes(source.path, MOST_BYTES), str(source.path), source.path.suffix.lower()
    if _OTHER_SUFFIXES.fullmatch(suffix):
        raise input_error(f"a {suffix} file is not read as cards", _KINDS, source.at())
    if data.startswith((_ZIP, _OLD_EXCEL)):
        with _refusing_damage(source):
            return [sheet._replace(rows=_guarded(source, sheet.rows)) for sheet in _workbook(source, data)]
    if data.startswith((b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF89a", b"RIFF")):
        raise input_error("not a spreadsheet, but a PDF or a picture", _KINDS, source.at())
    text = decode_as(data, source.encoding, source.at()) if source.encoding else decode(data)
    start = text[:1000]
    is_yaml = suffix in (".yaml", ".yml") or bool(_YAML.match(start))
    if is_yaml or suffix == ".json" or _JSON.match(start):
        from generator.loading.sheets.card_lists import listed_sheets

        return listed_sheets(file, text, is_yaml, source.headings.get("body", ()))
    for kind, sign in _OTHER_KINDS.items():
        if re.match(sign, start):
            fix = f"{_KINDS}, or {source.option('encoding', 'utf-16-le')}" if "UTF" in kind else _KINDS
            raise input_error(f"not a spreadsheet, but {kind}", fix, source.at())
    separator = max(separators_of(text), key=lambda each: likelihood(delimited_rows(file, text, each)))
    return [Sheet("", delimited_rows(file, text, separator))]


def _workbook(source: Spreadsheet, data: bytes) -> list[Sheet]:
    if data.startswith(_OLD_EXCEL):
        from generator.loading.sheets.xls import xls_sheets

        return xls_sheets(data, source.encoding)
    from zipfile import ZipFile

    archive = ZipFile(BytesIO(data))
    # zipfile never yields more than a member's stated size, so the sum can be trusted.
    if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
        cause = f"unpacked, it is larger than the limit of {MOST_UNPACKED / MEGABYTE:g} MB"
        raise input_error(cause, "save the cards alone, as .csv", source.at())
    if source.encoding:
        note("a workbook names its own encoding, and is read by that", "", source.at())
    if any(name.startswith(("xl/media/", "Pictures/")) for name in archive.namelist()):
        fix = "save each as a file, and put its path in a column named art"
        note("pictures that are placed in a workbook are not read", fix, source.at())
    if "content.xml" in archive.namelist():
        from generator.loading.sheets.ods import ods_sheets

        return list(ods_sheets(archive))
    from generator.loading.sheets.xlsx import Workbook

    return list(Workbook(archive).sheets())


def _guarded(source: Spreadsheet, rows: Iterator[SheetRow]) -> Iterator[SheetRow]:
    with _refusing_damage(source):
        yield from rows


@contextmanager
def _refusing_damage(source: Spreadsheet) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # zipfile and xlrd meet a damaged file with errors of a dozen kinds
        if isinstance(error, InputError) and error.problems[0].origin == source.at():
            raise
        cause = "not an .xlsx, .xls or .ods workbook, or one that is damaged or has a password"
        raise input_error(cause, "save it again as one of those, or as .csv", source.at()) from None
