"""Reads rows of cells, from CSV, a workbook or Markdown: a title, a header, the jokes and any totals."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, takewhile
from statistics import mode
from typing import NamedTuple

from companion.headless.joke_files.columns import Cells, Columns, Named, is_data, is_prose, is_sentence, mostly, tidy
from companion.headless.joke_files.item import FoundItems, Item, Material, Skipped, Unusable, item
from engine.text.plain import one_line

SAMPLE_ROWS = 200
TOTAL = re.compile(
    r"(?i)(?:(?:grand|sub)[ -]?)?(?:total|sum|average|avg|mean|count|summe|gesamt|moyenne|totale|totaal)s?"
    r"(?: (?:\w+ ){0,2}(?:jokes?|lines|rows|score|rating|votes|time|mins|minutes|length|laughs))?"
    r"[ :=(]*(?:\d[\d.,]* ?(?:jokes|lines|rows)?\)?)?|\d+ (?:jokes|lines|rows)(?: in)?(?: total)?"
)
_SURVEY_HEADER = re.compile(r'Open-Ended Response$|\{"ImportId"')  # SurveyMonkey's second, and Qualtrics' third
_HEADER_WITHIN = 20  # rows that are not empty
_TITLE_ROWS = 3


class Row(NamedTuple):
    place: str
    cells: list[str]


def read(rows: Iterable[Row | Unusable], named: Named, arrived: Sequence[Cells] | None = None) -> Material:
    """`arrived` stands for the first rows of a pipe, where the rest may be still to come."""
    rest: Iterator[Row | Unusable] = (row for row in rows if isinstance(row, Unusable) or width(row.cells))
    if arrived is None:
        first = list(islice(rest, SAMPLE_ROWS))
        arrived, rest = [row.cells for row in first if isinstance(row, Row)], chain(first, rest)
    at = find_header(arrived, named)
    above = 0 if at is None else at + 1
    given = [""] * _usual_width(arrived) if at is None else arrived[at]
    header = [one_line(cell) or f"column {number}" for number, cell in enumerate(given, 1)]
    columns = Columns.of(header, arrived[above:], named)
    how = f"from column {header[columns.text][:60] if given[columns.text].strip() else columns.text + 1}"
    if columns.context is not None:
        how += f", with {header[columns.context]} as context"
    return Material(how + " (no header)" * (at is None), _items(rest, above, given, header, columns))


def find_header(rows: Sequence[Cells], named: Named) -> int | None:
    """Its place among rows that are not empty."""
    if len(rows) > 2 and rows[2][0].startswith('{"ImportId"'):
        return 1  # which has the questions, under their codes
    usual = _usual_width(rows)
    found = [at for at in range(min(len(rows), _HEADER_WITHIN)) if _names_the_jokes(rows, at, named)]
    full = next((at for at, row in enumerate(rows[:_HEADER_WITHIN]) if width(row) >= usual), None)
    if usual == 1:  # a title is as wide as the header, so the last label over the sentences is taken
        labels = list(takewhile(lambda row: not is_sentence(row[0]), rows[: _TITLE_ROWS + 2]))
        full = next((at for at in reversed(range(len(labels))) if _unlike_the_rest(rows[at], rows[at + 1 :])), full)
    if full is not None and (named.known(rows[full]) or _unlike_the_rest(rows[full], rows[full + 1 :])):
        found.append(full)
    return max(found, key=lambda at: (width(rows[at]) >= usual, named.known(rows[at]), -at), default=None)


def width(row: Cells) -> int:
    """Without the empty cells that pad its end."""
    return max((at + 1 for at, cell in enumerate(row) if cell.strip()), default=0)


def _usual_width(rows: Sequence[Cells]) -> int:
    """A title is narrower than the table, and a row with a stray comma is wider."""
    return mode([width(row) for row in rows if width(row) > 1] or [1])


def _names_the_jokes(rows: Sequence[Cells], at: int, named: Named) -> bool:
    """A row of material may hold a word like "joke", so whatever is above it has to pass for a title."""
    row = rows[at]
    if not any(map(named.heads_jokes, row)):
        return False
    if width(row) == 1:
        return at <= _TITLE_ROWS and not any(is_sentence(above[0]) for above in rows[:at])
    rivals = [named.known(above) for above in rows[:at] if width(above) >= width(row)]
    return not rivals or (named.known(row) > max(1, *rivals)) or ("text" in map(tidy, row) and not any(rivals))


def _unlike_the_rest(row: Cells, below: Sequence[Cells]) -> bool:
    """Words over a column of numbers, or a label over a column of sentences."""
    if [cell.strip() for cell in row] == ["", "0"]:  # pandas' for a column with no name
        return True
    if any(is_data(cell) or (is_prose(cell) and cell.rstrip().endswith(".")) for cell in row):
        return False
    return any(
        mostly(is_data, below, at) or (not is_prose(cell) and mostly(is_prose, below, at))
        for at, cell in enumerate(row)
        if cell.strip()
    )


def _items(
    rows: Iterable[Row | Unusable], above: int, given: Cells, header: Cells, columns: Columns
) -> Iterator[FoundItems]:
    names = [tidy(cell) for cell in given]
    for row in rows:
        if isinstance(row, Unusable):
            yield row
        elif above:
            above -= 1
            if above:
                yield Skipped(row.place, " ".join(row.cells))
        elif not any(names) or [tidy(cell) for cell in row.cells] != names:  # a header may come again on each page
            yield _item(row, given, header, columns)


def _item(row: Row, given: Cells, header: Cells, columns: Columns) -> FoundItems:
    cells = row.cells + [""] * (len(header) - len(row.cells))
    text = cells[columns.text].strip()
    if TOTAL.fullmatch(text) or (not is_prose(text) and any(TOTAL.fullmatch(cell.strip()) for cell in cells[:1])):
        return Skipped(row.place, " ".join(cells))
    filled = [cell for cell in cells if cell.strip()]
    alone = len(filled) == 1 < len(header) and len(filled[0].split()) <= 4 and not is_sentence(filled[0])
    if _SURVEY_HEADER.match(text) or (alone and not is_data(filled[0]) and (not text or text.isupper())):
        return Skipped(row.place, " ".join(filled))  # more header, or a heading over some of the rows
    if width(cells) > len(header):
        return Unusable(row.place, "It has more cells than the header. Put text that holds a separator in quotes.")
    if not text:
        total = next((cell for cell in cells if TOTAL.fullmatch(cell.strip())), None)
        return Skipped(row.place, total) if total else Unusable(row.place, "Its text is empty.")
    found = item(text, () if columns.context is None else _context(cells[columns.context]), row.place)
    if not isinstance(found, Item):
        return found
    others: dict[str, object] = {}
    for at, name in enumerate(header):
        if at != columns.text and (given[at].strip() or cells[at].strip()):
            others[f"{name} (column {at + 1})" if name in others else name] = cells[at]
    return replace(
        found,
        rating=None if columns.rating is None else (header[columns.rating], cells[columns.rating]),
        credits={} if columns.by is None else {"by": one_line(cells[columns.by])[:200]},
        columns=others,
    )


def _context(cell: str) -> list[str]:
    with suppress(ValueError, RecursionError):
        if isinstance(listed := json.loads(cell), list) and all(isinstance(each, str) for each in listed):
            return listed
    return cell.splitlines()
