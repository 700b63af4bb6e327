"""Connects the headless commands to files and pipes."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.files import decoding
from companion.files.jsonl import Fields, replies
from companion.problems import Problem
from engine.text.plain import plain

_BUFFER = 65_536


@contextmanager
def opened(file: Path | str | None) -> Iterator[tuple[io.BufferedReader, str]]:
    """A file, or standard input for none or "-", with what to call it."""
    standard = file is None or str(file) == "-"
    name = "standard input" if standard else str(file)
    if standard and sys.stdin is None:
        raise Problem("Standard input is closed. Name a file.")
    try:
        with io.FileIO(sys.stdin.fileno() if standard else name, closefd=not standard) as raw:
            yield io.BufferedReader(raw, _BUFFER), name
    except OSError as error:
        raise Problem(f"Could not read {name}: {error.strerror}.") from error


def emit(reply: Fields) -> None:
    print(json.dumps(reply), flush=True)


def show(text: str) -> None:
    print(plain(text), flush=True)


def tell(notice: str) -> None:
    print(notice, file=sys.stderr, flush=True)


def answer_each(file: Path | None, answer: Callable[[Fields], Fields], extra: Callable[[], Fields] = dict) -> None:
    """Prints a reply to each JSON line. `extra` is added to every reply, a refusal included."""
    for reply in replies(_lines(file), answer):
        emit(reply | extra())


def _lines(file: Path | None) -> Iterator[str | decoding.BadLine]:
    with opened(file) as (stream, name):
        yield from decoding.lines(stream, name)
