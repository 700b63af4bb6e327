"""Writes judged lines as JSON Lines, CSV or a table, a row at a time."""

import csv
import json
import re
from collections.abc import Collection, Iterable
from itertools import chain, islice
from typing import TextIO

from rich.console import Console
from rich.text import Text

from companion.files.jsonl import Fields
from companion.judge.meter import meter
from engine.text.plain import one_line, plain

LINE_COLUMNS = ("rank", "score", "laughed", "text", "reason", "source", "by", "round")
# Where the list separator is a semicolon, a spreadsheet starts a new cell at each one or line break, quoted or not.
_FORMULA = re.compile(r"""^(?=[=+\-@＝＋－＠])|(?<=[;\n])(?=[ "]*[=+\-@＝＋－＠])""")
_SHOWN = 200  # characters of another column, on a screen
_NEGATIVE = re.compile(r"-\d+(?:[.,]\d+)*%?")


def write_jsonl(rows: Iterable[Fields], out: TextIO) -> None:
    for row in rows:
        print(json.dumps(row), file=out, flush=True)


def write_csv(
    rows: Iterable[Fields], out: TextIO, others: Collection[str] = (), own: Iterable[str] = LINE_COLUMNS
) -> None:
    """`others` are the input's columns, which are all known once the first row has come."""
    rest = iter(rows)
    first = list(islice(rest, 1))
    names = [name for name in own if first and name in first[0]]
    kept = [name for name in others if not (name.casefold() == "by" and "by" in names)]
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow([*names, *(_cell(f"{name} (input)" if name.casefold() in names else name) for name in kept)])
    for row in chain(first, rest):
        theirs = (row.get("columns", {}).get(name, "") for name in kept)
        numbers_kept = (cell if _NEGATIVE.fullmatch(str(cell)) else _cell(cell) for cell in theirs)
        writer.writerow([*(_cell(row.get(name, "")) for name in names), *numbers_kept])


def write_table(rows: Iterable[Fields], out: TextIO) -> None:
    console = Console(file=out, highlight=False)
    for number, row in enumerate(rows, 1):
        if number == 1:
            console.print(Text(f"{'#':>4}  {'Score':<20} Line", "bold"))
        colour = "green" if row["laughed"] else "none"
        lead = Text.assemble(
            f"{row.get('rank', number):>4}  ",
            (f"{row['score']:.2f} {meter(row['score'])}", colour),
            (" HA!  " if row["laughed"] else "      ", "bold green"),
        )
        when = f", round {row['round']}" if "round" in row else ""
        speaker = f"{row['by']}{when}: " if row.get("by") else ""
        words = Text.assemble((speaker, "bold"), one_line(row["text"]), (f"\n{row['reason']} ({row['source']})", "dim"))
        others = [(name, cell) for name, cell in row.get("columns", {}).items() if cell not in ("", row.get("by"))]
        if others:
            words.append("\n" + " · ".join(one_line(f"{name}: {cell}"[:_SHOWN]) for name, cell in others), "dim")
        wrapped = words.wrap(console, max(20, console.width - lead.cell_len))
        console.print(lead + Text(f"\n{' ' * lead.cell_len}").join(wrapped), soft_wrap=True)


def _cell(value: object) -> object:
    text = plain(value) if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return _FORMULA.sub("'", text.strip())
