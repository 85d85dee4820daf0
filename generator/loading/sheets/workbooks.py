"""A zipped workbook, .xlsx or .ods, as its sheets."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZipFile

from generator.loading.sheets.cells import SheetRow
from generator.loading.text import MEGABYTE
from generator.model.problems import InputError, Origin, input_error
from generator.notes import note

MOST_UNPACKED = 25 * MEGABYTE
_PICTURE_FOLDERS = ("xl/media/", "Pictures/")


def workbook_sheets(file: str, data: bytes) -> Iterator[tuple[str, bool, Iterator[SheetRow]]]:
    """Each sheet's name, whether it is visible, and its rows, which are read on demand."""
    with _reading(file):
        archive = ZipFile(BytesIO(data))
        # zipfile never yields more than a member's stated size, so the sum can be trusted.
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
            cause = f"unpacked, it is larger than the limit of {MOST_UNPACKED / MEGABYTE:g} MB"
            raise input_error(cause, "save the cards alone, as .csv", Origin(file))
        if "content.xml" in archive.namelist():
            from generator.loading.sheets.ods import ods_sheets

            sheets = list(ods_sheets(archive))
        else:
            from generator.loading.sheets.xlsx import xlsx_sheets

            sheets = list(xlsx_sheets(archive, data))
    if any(name.startswith(_PICTURE_FOLDERS) for name in archive.namelist()):
        fix = "save each as a file, and put its path in a column named art"
        note("pictures that are placed in a workbook are not read", fix, Origin(file))
    return ((name, visible, _guarded(file, rows)) for name, visible, rows in sheets)


def _guarded(file: str, rows: Iterator[SheetRow]) -> Iterator[SheetRow]:
    while True:
        with _reading(file):
            row = next(rows, None)
        if row is None:
            return
        yield row


@contextmanager
def _reading(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Exception:  # openpyxl meets a damaged file with errors of a dozen kinds
        cause = "not an .xlsx or .ods workbook, or a damaged one"
        raise input_error(cause, "save it again as .xlsx, .ods or .csv", Origin(file)) from None
