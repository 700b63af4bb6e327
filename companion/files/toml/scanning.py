"""What the parser does not say about a text: how deep it nests, and the line that each value is on."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

MAX_DEPTH = 8
KeyPath = Sequence[str | int]

# A string need not close, or each quotation mark in an open one would start the search again.
_STRING = r'''"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)|\'\'\'.*?(?:\'{3,5}|\Z)|"(?:\\[^\n]|[^"\\\n])*"?|'[^'\n]*'?'''
_WORDS = re.compile(rf"{_STRING}|#[^\n]*", re.DOTALL)
_OTHER_VALUE = r"""=[ \t]*(?:[^\s\["'{][^,\]}#\n]*|\[\s*\]|\{\s*\})"""
_VALUE = re.compile(rf"#[^\n]*|(?P<text>{_STRING})(?=(?P<key>[ \t]*[=.])?)|(?P<other>{_OTHER_VALUE})", re.DOTALL)


def bare(text: str) -> str:
    """Without its strings and comments, on the same lines."""
    return _WORDS.sub(lambda found: "\n" * found[0].count("\n"), text)


def too_deep(text: str) -> int | None:
    """The line. This comes before the parser, which takes minutes over a long enough dotted key."""
    lines = bare(text).split("\n")
    for number, line in enumerate(lines, 1):
        keys = (key for key in re.split("[=,]", line) if not re.search(r"\w \w|\.\.", key[:200]))
        if line.count(".") > 1000 or any(key.count(".") > MAX_DEPTH for key in keys):
            return number
    return next((opened[-1] for opened in _brackets(lines) if len(opened) > MAX_DEPTH), None)


def left_open(text: str) -> int | None:
    """The line of a bracket that never closes."""
    *_, opened = _brackets(bare(text).split("\n"))
    return opened[0] if opened else None


def _brackets(lines: Sequence[str]) -> Iterator[list[int]]:
    """The lines of those that are open, at the start and after each bracket."""
    yield (opened := list[int]())
    for number, line in enumerate(lines, 1):
        for mark in re.findall(r"[][{}]", line):
            yield (opened := [*opened, number] if mark in "[{" else opened[:-1])


class Lines:
    """No parser keeps lines, so valid TOML is parsed again with each value replaced by its line."""

    def __init__(self, text: str) -> None:
        line, at = 1, 0

        def numbered(found: re.Match[str]) -> str:
            nonlocal line, at
            line, at = line + text.count("\n", at, found.start()), found.start()
            return f'="{line}"' if found["other"] else f'"{line}"' if found["text"] and not found["key"] else found[0]

        self._tree: dict[str, Any] = {}
        with suppress(ValueError):
            self._tree = tomllib.loads(_VALUE.sub(numbered, text))

    def of(self, place: KeyPath) -> int | None:
        """That of the nearest value that exists."""
        item: Any = self._tree
        for step in place:
            with suppress(LookupError, TypeError):
                item = item[step] if isinstance(item, dict | list) else item  # type: ignore[index]
        while item is not self._tree and isinstance(item, dict | list) and item:
            item = next(iter(item.values() if isinstance(item, dict) else item))
        return int(item) if isinstance(item, str) and item.isdigit() else None
