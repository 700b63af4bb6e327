"""Reads text as editors and shells really save it."""

import codecs
import io
from collections.abc import Iterator

MAX_LINE_CHARS = 2_000_000
LINE_TOO_LONG = f"That line is over the limit of {MAX_LINE_CHARS:,} characters."


def lines(stream: io.BufferedReader) -> Iterator[str | None]:
    """Each line as soon as it arrives, or None in place of one that is over the limit."""
    encoding = _wide_encoding(stream.peek(4)[:4])
    # Latin-1 keeps the bytes as they are, so that each line can be tried as UTF-8 by itself.
    text = io.TextIOWrapper(stream, encoding or "latin-1", errors="replace")
    while line := text.readline(MAX_LINE_CHARS + 1):
        if len(line) > MAX_LINE_CHARS:
            yield None
            while line and not line.endswith("\n"):
                line = text.readline(MAX_LINE_CHARS)
        else:
            yield (line if encoding else _narrow(line.encode("latin-1"))).lstrip("\ufeff")


def decode(data: bytes) -> str:
    encoding = _wide_encoding(data[:4])
    return (data.decode(encoding, errors="replace") if encoding else _narrow(data)).lstrip("\ufeff")


def _wide_encoding(start: bytes) -> str | None:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    zeros = [byte == 0 for byte in start]
    if zeros == [False, True, False, True]:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False, True, False] else None


def _narrow(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
