"""Splits text into rows of cells: CSV with any usual separator, or a Markdown table."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence

from companion.headless.joke_files.columns import Cells, Named, mostly
from companion.headless.joke_files.item import Unusable
from companion.headless.joke_files.markup import without_styling
from companion.headless.joke_files.table import Row, find_header, width

ONE_COLUMN = "\x1f"  # a separator that no line holds, so that a joke keeps its commas
MARKDOWN = "markdown"
_SEPARATORS = ",;\t|"
_MAX_COLUMNS = 1000
_UNDER_THE_HEADER = re.compile(r"(?=.*\|)(?=.*--)[-|: ]+")

csv.field_size_limit(2**31 - 1)  # or the rest of a long cell would be read as rows


def separator_of(sample: Sequence[str], named: Named) -> str:
    if any(_UNDER_THE_HEADER.fullmatch(line.strip()) for line in sample):
        return MARKDOWN
    best = max(_SEPARATORS, key=lambda each: _strength(sample, each, named))
    return best if any(_strength(sample, best, named)) else ONE_COLUMN


def cells_in(sample: Sequence[str], separator: str) -> list[Cells]:
    return [row.cells for row in rows(sample, separator) if isinstance(row, Row) and width(row.cells)]


def rows(lines: Iterable[str], separator: str) -> Iterator[Row | Unusable]:
    return _markdown_rows(lines) if separator == MARKDOWN else _csv_rows(lines, separator)


def _strength(sample: Sequence[str], separator: str, named: Named) -> tuple[int, bool, int]:
    """The evidence that it separates columns: names in the header, a header at all, and the width."""
    table = cells_in(sample, separator)
    at = find_header(table, named)
    below = table[0 if at is None else at + 1 :]
    split = sum(len(row) > 1 for row in below)
    # Prose has commas and semicolons too, but puts a space after them.
    spaced = separator in ",;" and not any(re.search(rf"{separator}(?![\"”'’]? |\d{{3}}\b)", line) for line in sample)
    numbers = any(mostly(str.isdigit, below, column) for column in range(max(map(len, below), default=0)))
    punctuation = spaced and not numbers
    if at is not None and len(header := table[at]) > 1:
        known = named.known(header)
        if (2 * split > len(below) and (known or not punctuation)) or (known and at == 0 and not punctuation):
            return known, True, width(header)
    regular = split and split >= 0.8 * len(below) and not punctuation
    return 0, False, max(map(len, below)) if regular else 0


def _csv_rows(lines: Iterable[str], separator: str) -> Iterator[Row | Unusable]:
    last = ""
    # Strict, so that a quotation mark which never closes cannot swallow rows in silence.
    reader = csv.reader(
        (last := line for line in lines), delimiter=separator, skipinitialspace=separator != ONE_COLUMN, strict=True
    )
    while True:
        first = reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            one_line = reader.line_num == first
            if one_line and separator == ONE_COLUMN and "end of data" not in str(error):  # "Hello," he said.
                yield Row(f"line {first}", [last.strip()])
                continue
            yield Unusable(
                f"line {first}" if one_line else f"lines {first} to {reader.line_num}",
                f"A cell cannot be read ({error}). Look for a quotation mark that is not doubled or closed.",
            )
        else:
            if len(cells) > _MAX_COLUMNS and any(cells[_MAX_COLUMNS:]):  # a long text that lacks its quotation marks
                yield Unusable(f"line {first}", f"It has {len(cells):,} cells; the limit is {_MAX_COLUMNS:,}.")
            elif not (first == 1 and re.fullmatch(r"(?i)sep=.\s*", last)):  # a note to Excel
                yield Row(f"line {first}", cells[:_MAX_COLUMNS])


def _markdown_rows(lines: Iterable[str]) -> Iterator[Row | Unusable]:
    for number, line in enumerate(map(str.strip, lines), 1):
        if "|" in line and not _UNDER_THE_HEADER.fullmatch(line):
            cells = re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"))
            texts = (re.sub("<br ?/?>", "\n", without_styling(cell.strip())).replace(r"\|", "|") for cell in cells)
            yield Row(f"line {number}", list(texts))
        elif "|" not in line and re.match(r"(?:[-*+]|\d+[.)]) ", line):
            yield Unusable(f"line {number}", "It is outside the table. Judge the list as a file of its own.")
