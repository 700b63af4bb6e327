"""Works out what kind of file or pipe the material is in, and hands it to that kind's reader."""

import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from typing import Literal

from companion.files import decoding
from companion.headless.joke_files import delimited, document, markup, objects, saved_game, subtitles, table, workbook
from companion.headless.joke_files.columns import Named, names_jokes, tidy
from companion.headless.joke_files.item import Material
from companion.problems import Problem
from companion.saves.format import SaveError

InputKind = Literal["jsonl", "csv", "text", "paragraphs"]
SUFFIXES: dict[str, InputKind] = {".csv": "csv", ".tsv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl"}

_WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAMPLE_LINES = 400
_MAX_LINE_CHARS = 500_000_000  # in a file, since a whole JSON array may be on one line
_OPENS_JSON = re.compile(r'\s*(?:\{\s*(?:["}]|$)|\[\s*(?:["{\]]|$))')

TextLines = Iterator[str | decoding.BadLine]


def read(stream: io.BufferedReader, name: str, kind: InputKind | None, named: Named) -> Material:
    """Raises Problem where it cannot tell what the jokes are, and so may the material, later in a pipe."""
    piped = not decoding.is_file(stream)
    if stream.peek().startswith((b"%PDF", b"{\\rtf")):
        raise Problem(f"{name} is not plain text. Save it as text or CSV first.")
    if not piped and stream.peek().startswith(_WORKBOOK):
        with _about(name):
            return workbook.read(stream, named)
    if piped:
        # Only what has already arrived is looked at, so that a caller can hold a conversation over a pipe.
        arrived = io.StringIO(stream.peek().decode("utf-8-sig", "replace"), newline=None)
        lines, sample = decoding.lines(stream, name), [row for row in islice(arrived, _SAMPLE_LINES) if "\0" not in row]
    else:
        whole = _readable(decoding.lines(stream, name, _MAX_LINE_CHARS), name)
        sample = list(islice(whole, _SAMPLE_LINES))
        lines = chain(sample, whole)
        if kind != "csv" or "".join(sample[:3]).lstrip().startswith("```"):
            lines, sample = markup.without_code(chain(sample, whole), sample), list(markup.without_code(sample, sample))
    with _about(name):
        return _text(lines, sample, name, kind, named, piped=piped)


@contextmanager
def _about(name: str) -> Iterator[None]:
    try:
        yield
    except (SaveError, decoding.BadLine):  # these name the file already
        raise
    except Problem as problem:
        raise Problem(f"{name}: {problem}") from None


def _text(
    lines: TextLines, sample: list[str], name: str, kind: InputKind | None, named: Named, *, piped: bool
) -> Material:
    whole, written = _readable(lines, name), [line for line in sample if line.strip()]
    first = written[0] if written else ""
    if kind == "text":
        return document.one_a_line(whole)
    if kind == "paragraphs":
        return document.read(whole, paragraphs=True)
    if re.match(r'\s*\{.*"format": ?"threes-save"', first):
        return saved_game.read(whole, name)
    if kind != "csv" and _OPENS_JSON.match(first) and objects.is_document(written, named):
        return objects.read_document("".join(whole), named)
    if kind == "jsonl" or (kind is None and _OPENS_JSON.match(first)):
        return objects.read_lines(lines, named)
    if kind is None and any(map(subtitles.TIMING.match, sample)):
        return subtitles.read("".join(whole))
    if kind == "csv" or named.text or named.rating:
        return _table(whole, named)
    if _is_a_table(sample, separator := delimited.separator_of(sample, named), piped):
        arrived = delimited.cells_in(sample, separator) if piped else None
        return table.read(delimited.rows(whole, separator), named, arrived)
    return _piped_text(lines, name, named) if piped else document.read(whole)


def _table(lines: Iterator[str], named: Named) -> Material:
    sample = list(islice(lines, _SAMPLE_LINES))
    return table.read(delimited.rows(chain(sample, lines), delimited.separator_of(sample, named)), named)


def _is_a_table(sample: Sequence[str], separator: str, piped: bool) -> bool:
    """Plain text may hold commas too, and may open with a word such as "Jokes"."""
    rows = delimited.cells_in(sample, separator)
    at = table.find_header(rows, Named())
    lines = [line for line in markup.text_lines(sample) if isinstance(line, markup.TextLine)]
    if separator != delimited.ONE_COLUMN:
        below = rows[0 if at is None else at + 1 :]
        if at is None:
            listed = separator == "\t" and all(line.marker for line in lines[:5])
            return not (piped or listed) and len(below) > 1 and all(sum(map(bool, row)) > 1 for row in below[:5])
        return 2 * sum(len(row) > 1 for row in below) > len(below) or (at == 0 and not below)
    with_commas = [line.text for line in lines if "," in line.text]
    if not piped and with_commas and all(text[0] == text[-1] == '"' for text in with_commas):
        return not any(line.after_gap for line in lines[1:])  # one column, as a spreadsheet saves it
    if at is None or not names_jokes(rows[at][0]) or (len(rows) == 1 and tidy(rows[0][0]) != "text"):
        return False
    rest = lines[at + 1 :]
    return len(lines) > at and lines[at].after_gap and not any(line.marker or line.after_gap for line in rest)


def _piped_text(lines: TextLines, name: str, named: Named) -> Material:
    """One joke a line, until a JSON object shows that it is JSON Lines with a bad start."""
    numbered = enumerate(lines, 1)
    later: list[str | decoding.BadLine] = []

    def until_json() -> Iterator[str | decoding.BadLine]:
        for number, line in numbered:
            if isinstance(line, str) and _is_json(line):
                later.extend([*["\n"] * (number - 1), line])
                return
            yield line

    text = document.one_a_line(_readable(until_json(), name))
    rest = objects.read_lines(chain(later, (line for _, line in numbered)), named)
    return Material(text.how, chain(text.found, rest.found))


def _is_json(line: str) -> bool:
    try:
        return isinstance(json.loads(line), dict | list)
    except (ValueError, RecursionError):
        return False


def _readable(lines: Iterable[str | decoding.BadLine], name: str) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        if isinstance(line, decoding.BadLine):
            raise decoding.BadLine(f"{name}, line {number}: {line}")
        yield line
