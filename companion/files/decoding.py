"""Turns bytes into text. A file may be in any of three encodings, and a pipe is UTF-8."""

import io
import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import CharsetMatch, from_bytes

from companion.problems import Problem

MAX_LINE_CHARS = 2_000_000
_NOT_UTF_8 = re.compile("[\0\udc80-\udcff]")


class BadLine(Problem):
    """Stands in the place of a line that could not be read."""


def decode(data: bytes, name: Path | str) -> str:
    return str(_match(data, name))


def is_file(stream: BinaryIO) -> bool:
    """Whether it was named or redirected, and is not a pipe or a terminal."""
    return stat.S_ISREG(os.fstat(stream.fileno()).st_mode)


def lines(stream: BinaryIO, name: Path | str, limit: int = MAX_LINE_CHARS) -> Iterator[str | BadLine]:
    """Each line as soon as it arrives. The stream is left open."""
    piped, encoding = not is_file(stream), "utf-8"
    if not piped:
        start, encoding = stream.tell(), _match(stream.read(), name).encoding
        stream.seek(start)
    text = io.TextIOWrapper(stream, encoding, errors="surrogateescape")
    try:
        while line := text.readline(limit + 1):
            if len(line) > limit:
                yield BadLine(f"That line is over the limit of {limit:,} characters.")
                while line and not line.endswith("\n"):
                    line = text.readline(limit)
            elif piped and _NOT_UTF_8.search(line):
                yield BadLine("That line is not UTF-8, which a pipe must be. Give the file by name, or with <.")
            else:
                yield line.lstrip("\ufeff")
    finally:
        if not stream.closed:
            text.detach()


def _match(data: bytes, name: Path | str) -> CharsetMatch:
    # These options turn off the guess from how the text looks, which takes a short UTF-8 "£5" for Windows-1252.
    found = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=100,
        preemptive_behaviour=False,
    ).best()
    if found is None or str(found).count("\0", 0, 100) > 2:
        raise Problem(f"{name} is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark. Save it as UTF-8.")
    return found
