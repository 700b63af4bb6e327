"""Reads a sheet of an Excel or OpenDocument workbook."""

from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from companion.headless.joke_files import table
from companion.headless.joke_files.columns import Named, is_prose, number, tidy
from companion.headless.joke_files.item import Item, Material
from companion.problems import Problem
from engine.refusal import listed
from engine.text.plain import one_line

_ABOUT = ("read me", "readme", "about", "instructions", "notes")


def read(stream: BinaryIO, named: Named) -> Material:
    try:
        book = CalamineWorkbook.from_filelike(stream)
        shown = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        sheets = [book.get_sheet_by_name(name) for name in (_asked_for(named.sheet, shown) if named.sheet else shown)]
    except CalamineError as error:
        raise Problem(f"It is not text, or a workbook that can be opened ({error}). Save it as CSV.") from None
    if not (sheets := [sheet for sheet in sheets if sheet.height]):
        return Material("from an empty workbook", iter(()))
    sheets = [sheet for sheet in sheets if tidy(sheet.name) not in _ABOUT] or sheets
    if len(sheets) > 1 and len(sheets := [each for each in sheets if _holds_jokes(each, named)] or sheets) > 1:
        raise Problem(f"The jokes could be on {_listing([each.name for each in sheets])}. Choose with --sheet NAME.")
    found = table.read(_rows(sheets[0]), named)
    return Material(f"{found.how}, on sheet {one_line(sheets[0].name)}", found.found)


def _asked_for(given: str, names: list[str]) -> list[str]:
    if found := [name for name in names if tidy(name) == tidy(given)]:
        return found[:1]
    if (at := number(given, len(names))) is None:
        raise Problem(f"No sheet is called “{given}”. Choose {_listing(names)}.")
    return [names[at]]


def _holds_jokes(sheet: CalamineSheet, named: Named) -> bool:
    with suppress(Problem):
        found = table.read(_rows(sheet), named).found
        return any(is_prose(each.line.text) for each in found if isinstance(each, Item))
    return any(is_prose(cell) for row in _rows(sheet) for cell in row.cells) and not named.text


def _rows(sheet: CalamineSheet) -> Iterator[table.Row]:
    for at, cells in enumerate(sheet.to_python(skip_empty_area=False), 1):
        yield table.Row(f"row {at}", [f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in cells])


def _listing(names: list[str]) -> str:
    return listed([f"“{one_line(name)}”" for name in names[:12]], "or")
