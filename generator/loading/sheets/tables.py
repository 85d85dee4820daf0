"""Which of a file's sheets are read. Where that is in doubt, its owner is asked."""

from __future__ import annotations

from collections.abc import Collection

from generator.loading.nodes import quote
from generator.loading.sheets.cells import Sheet
from generator.loading.sheets.columns import USES, column_name
from generator.loading.sheets.files import sheets_in
from generator.loading.sheets.header import (
    TITLE_AND_BODY,
    Table,
    choices,
    preview,
    separator_likelihood,
    table_of,
)
from generator.loading.sheets.source import Spreadsheet
from generator.model.names import suggest
from generator.model.problems import InputError, input_error
from generator.model.words import listed
from generator.notes import note


def find_tables(source: Spreadsheet, known: Collection[str]) -> list[Table]:
    """`known` is the names that would mark a row as the header."""
    sheets = sheets_in(source, lambda rows: separator_likelihood(rows, known, source.header or 0))
    wanted = [name.strip().casefold() for name in source.sheets]
    if wanted and (wanted != ["all"] or "all" in _by_name(sheets)):
        chosen = [sheet_named(source, sheets, name) for name in source.sheets]
        if len(set(chosen)) < len(chosen):
            raise input_error("a sheet is chosen twice", "for more copies, give a count", source.at())
        return [table_of(source, sheet, known) for sheet in chosen]
    tables = [table for sheet in sheets if (table := table_of(source, sheet, known)).first]
    if not tables:
        fix = "name the columns in its first row, as in title, body, count, and add a row for each card"
        raise input_error("the file is empty", fix, source.at())
    found = [table for table in tables if table.sheet.visible and table.has_cards]
    if len(tables) == 1 and tables[0].sheet.visible:
        return tables
    if not (read := found if wanted or not found else _likeliest(found, known, source.asks)):
        raise _which_sheet(source, tables)
    if others := [table.sheet.name for table in tables if table not in read]:
        cause = f"the cards are from {listed(quote(table.sheet.name) for table in read)}, and not from"
        fix = f"for another, give {source.option('sheet', others[0])}"
        note(f"{cause} {listed(map(quote, others), 'or')}", fix, source.at())
    return read


def _by_name(sheets: list[Sheet]) -> dict[str, Sheet]:
    numbered = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    return numbered | {sheet.name.strip().casefold(): sheet for sheet in sheets}


def sheet_named(source: Spreadsheet, sheets: list[Sheet], name: str) -> Sheet:
    named = _by_name(sheets)
    if len(sheets) == 1 and not sheets[0].name:
        cause = "only a workbook has sheets, and this is one list"
        raise input_error(cause, f"leave out {source.option('sheet', name)}", source.at())
    if name.strip().casefold() not in named:
        fix = suggest(name, [sheet.name for sheet in sheets])
        raise input_error(f"there is no sheet named {quote(name)}", fix, source.at())
    return named[name.strip().casefold()]


def _likeliest(found: list[Table], known: Collection[str], asks: bool) -> list[Table]:
    """The sheet with the most known names, if there is one and no other may hold the cards."""
    best, *rest = sorted(found, key=_rank, reverse=True)
    # A sheet that has only counts and values may well be a summary.
    only_figures = not _names(best) & {*known, "card"} - {*USES["count"], *USES["value"]}
    for other in rest:
        is_rival = _names(other) & {*USES["title"]} or (only_figures and other.verdict == "header")
        if _rank(other) == _rank(best) or (asks and is_rival):
            return []
    return [best]


def _which_sheet(source: Spreadsheet, tables: list[Table]) -> InputError:
    readings = {
        source.option("sheet", table.sheet.name): "hidden: " * (not table.sheet.visible)
        + ", then ".join(map(preview, table.first[max(table.place, 0) :][:2]))
        for table in tables
    }
    readings[source.option("sheet", "all")] = "every sheet that has cards and is not hidden"
    return input_error("it is not clear which sheets hold the cards", choices(readings), source.at())


def _rank(table: Table) -> tuple[bool, int]:
    return table.score == TITLE_AND_BODY, min(table.score, 2)


def _names(table: Table) -> set[str]:
    return set(map(column_name, table.header.filled if table.header else ()))
