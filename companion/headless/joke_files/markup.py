"""Separates the words of a text or Markdown file from its bullets, numbers, headings and code fences."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from companion.headless.joke_files.columns import is_sentence
from companion.headless.joke_files.item import MAX_CHARS, Skipped

_FENCE = re.compile(r"\s*```+[\w -]*")
_NO_WORDS = re.compile(r"(?:[-=_*~•] ?){3,}|[-*+•%]|#{1,6}|<!--.*-->|!\[[^]]*\]\(\S*\)")
_HEADING = re.compile(r"#{1,6} +\S")
_BULLET = re.compile(r"(?:[-*+–—]\s|[•◦▪‣●○·☐☑✓])\s*(?:\[[ xX]\]\s+)?")
_NUMBER = re.compile(
    r"(?:(?:[(#]|Joke #?)(?=\d))?(\d{1,6})"
    r"(?:(?:[.):]|\.\))\s+|[.)](?=[A-Z\"“])|\t|\s[-–]\s(?=\D)|(?<=#\d)\s|(?<=#\d\d)\s)"
)
_LETTER = re.compile(r"[a-z](?:\)\s+|\.\t)")  # a word processor's second level
_STYLING = re.compile(r"(?<![\w*])(\*\*\*|\*\*|__|`)(?=\S)(.{1,2000}?)\1(?![\w*])|\A([*_])(?=\S)([^*_]+)\3\Z")
_LINK = re.compile(r"\[([^][]+)\]\(https?://[^\s)]*\)")

Marker = Literal["", "bullet", "number"]


@dataclass(frozen=True)
class TextLine:
    number: int
    text: str
    marker: Marker = ""
    indent: int = 0
    after_gap: bool = False
    after_break: bool = False  # a heading or a rule


def text_lines(lines: Iterable[str]) -> Iterator[TextLine | Skipped]:
    """It never looks ahead, so each line of a pipe is answered at once."""
    gap, broken, counted = True, True, 0
    for number, raw in enumerate(lines, 1):
        line = re.sub(r"\A(?:\s*>(?!\S))+ ?", "", raw.rstrip())  # a block quotation
        text, indent = line.strip(), len(line[:100].expandtabs(4)) - len(line[:100].expandtabs(4).lstrip())
        if len(text) > MAX_CHARS:
            yield TextLine(number, text, after_gap=gap)
            continue
        if not text or _FENCE.fullmatch(text) or _NO_WORDS.fullmatch(text) or _HEADING.match(text):
            if _HEADING.match(text):
                yield Skipped(f"line {number}", text)
            gap, broken = True, broken or bool(text)
            continue
        text = without_styling(text)
        marker: Marker = ""
        if (found := _NUMBER.match(text)) and (int(found[1]) < 1000 or int(found[1]) == counted + 1):  # not a year
            marker, counted = "number", int(found[1])
        elif found := _BULLET.match(text) or _LETTER.match(text):
            marker, indent = "bullet", indent + (found.re is _LETTER)
        yield TextLine(number, without_styling(text[found.end() :]) if found else text, marker, indent, gap, broken)
        gap = broken = False


def without_styling(text: str) -> str:
    """A *stage direction* inside a line keeps its asterisks, and so does a starred-out oath."""
    if len(text) > MAX_CHARS:
        return text
    return _STYLING.sub(lambda found: found[2] or found[4], _LINK.sub(r"\1", text))


def without_code(lines: Iterable[str], sample: list[str]) -> Iterator[str]:
    """Blanks front matter, and fenced code or else the words around it, whichever is not the material."""
    inside = [line for line, fenced in _fenced(sample) if fenced and line.strip()]
    outside = text_lines(line for line, fenced in _fenced(sample) if not fenced)
    words = [each for each in outside if isinstance(each, TextLine)]
    # Pasted from a chat, the material is in the fence, with at most a remark before and after.
    pasted = bool(inside) and (not words or (words[0].text.endswith(":") and len(words) <= 2))
    ends = [at for at, line in enumerate(sample[:30]) if line.strip() == "---"]
    front = ends[1] if len(ends) > 1 and ends[0] == 0 and re.match(r"[a-z_]+:", sample[1]) else -1
    for at, (line, fenced) in enumerate(_fenced(lines)):
        yield line if at > front and (fenced == pasted or (fenced and is_sentence(line.strip()))) else "\n"


def _fenced(lines: Iterable[str]) -> Iterator[tuple[str, bool]]:
    inside = False
    for line in lines:
        if fence := _FENCE.fullmatch(line.rstrip()):
            inside = not inside
        yield "\n" if fence else line, inside
