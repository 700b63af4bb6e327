"""Finds where each joke starts and ends in a text or Markdown file."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise

from companion.headless.joke_files.columns import is_sentence, names_jokes
from companion.headless.joke_files.item import FoundItems, Material, Skipped, item
from companion.headless.joke_files.markup import TextLine, text_lines
from companion.headless.joke_files.table import TOTAL
from companion.problems import Problem

_SAMPLE_LINES = 1000
_LONGEST_JOKE = 8  # lines, unless they plainly run on
_LEADS_ON = re.compile(r"(?i)(?:[?,:;…—–-]|\.\.\.|\bknock[.!]?)[\"”’*]*\Z")
_FOLLOWS = re.compile(r"(?:He|She|They|It|But|So|And|Then|Now|Because)\b")
# What a chat assistant puts around its list.
_REMARK = re.compile(
    r"(?i)\W*(?:(?:sure|certainly|of course)\W+here|here are\b.*:$|let me know|want me to|would you like"
    r"|hope (?:you|these)|feel free|(?:why it works|explanation|delivery|(?:delivery )?tips?|notes?)\W{0,3}:)"
)
_SPEAKER = re.compile(r"[A-Z]\w{0,15}: |[\"“]")

Block = list[TextLine]


@dataclass(frozen=True)
class _Shape:
    paragraphs: bool = False  # blank lines separate the jokes
    sections: bool = False  # headings or rules do
    pairs: bool = False  # a question goes with the line after it
    listed: bool = False  # most of it is a list
    one_list: bool = False  # in which only a marker starts a joke


def one_a_line(lines: Iterable[str]) -> Material:
    found = (each if isinstance(each, Skipped) else _joke([each]) for each in text_lines(lines))
    return Material("at one a line", found)


def read(lines: Iterable[str], *, paragraphs: bool = False) -> Material:
    """`paragraphs` is the user's word that blank lines separate the jokes."""
    rest = _without_headings(text_lines(lines))
    sample = list(islice(rest, _SAMPLE_LINES))
    shape = _Shape(paragraphs=True) if paragraphs else _shape([each for each in sample if isinstance(each, TextLine)])
    how = (
        (shape.listed and "from a list")
        or (shape.paragraphs and "with blank lines between them")
        or (shape.sections and "with headings or rules between them")
        or (shape.pairs and "as questions and answers")
        or "at one a line"
    )
    return Material(how, _jokes(chain(sample, rest), shape))


def _without_headings(lines: Iterable[TextLine | Skipped]) -> Iterator[TextLine | Skipped]:
    """A label such as "Jokes", a few words that stand over the rest, or a remark that introduces a list."""
    top, headed = True, False
    for line, then in pairwise(chain(lines, [None])):
        assert line
        if headed and isinstance(line, TextLine):
            line, headed = replace(line, after_gap=True, after_break=True), False
        if isinstance(line, TextLine) and isinstance(then, TextLine):
            label = len(line.text.split()) <= 5 and not _LEADS_ON.search(line.text) and not is_sentence(line.text)
            introduces = line.text.endswith(":")
            over_a_group = len(line.text.split()) <= 3 and (introduces or (label and line.text.isupper()))
            if line.marker:
                heading = (label or introduces) and bool(then.marker) and then.indent > line.indent
            elif then.marker:
                heading = line.after_gap and (label or introduces)
            else:
                titles = (label or introduces) and then.after_gap and (is_sentence(then.text) or names_jokes(then.text))
                heading = top and (titles or (names_jokes(line.text) and not line.text.endswith("?")))
                heading = heading or (over_a_group and line.after_gap and not then.after_gap)
            top = top and heading
            if heading:
                line = Skipped(f"line {line.number}", line.text)
                headed = True
        yield line


def _shape(lines: Sequence[TextLine]) -> _Shape:
    blocks, sections = _split(lines, lambda line: line.after_gap), _split(lines, lambda line: line.after_break)
    plain = [block for block in blocks if not any(line.marker for line in block)]
    marked = [line for line in lines if line.marker]
    if marked and (2 * len(plain) <= len(blocks) or len(plain) <= 2):
        kinds = {line.marker for line in marked if line.indent <= marked[0].indent}
        if kinds == {"bullet"} and len(marked) == len(lines) and len(sections) == 1 and _are_jokes(blocks):
            return _Shape(paragraphs=True)  # the dashes mark speakers
        regular = kinds == {"number"} or all(line.after_gap for line in marked[1:])
        one_list = len(marked) > 1 and len(kinds) == 1 and regular and marked[0].after_gap
        return _Shape(paragraphs=any(map(_runs_on, plain)), listed=True, one_list=one_list)
    if not marked and len(blocks) > len(sections) and _are_jokes(sections) and not any(map(_runs_on, blocks)):
        return _Shape(sections=True)
    if len(blocks) in (1, len(lines)):
        asks = "".join("?" if line.text.endswith("?") else "." for line in lines)
        verse = len(lines) > 3 and sum(is_sentence(line.text) for line in lines[:-1]) <= (len(lines) > 4)
        single = len(blocks) == 1 and len(lines) <= _LONGEST_JOKE and (verse or lines[0].text.startswith("Knock"))
        pairs = "??" not in asks and asks.endswith(".") and 5 * asks.count("?") > 2 * len(asks)
        return _Shape(paragraphs=True) if single and _runs_on(blocks[0]) else _Shape(pairs=pairs)
    if len(blocks) == len(sections) > 1 and not any(map(_runs_on, blocks)) and min(map(len, blocks)) > 2:
        return _Shape()  # groups of one-liners, each under its heading
    return _Shape(paragraphs=_are_paragraphs(plain))


def _split(lines: Sequence[TextLine], starts: Callable[[TextLine], bool]) -> list[Block]:
    blocks: list[Block] = []
    for line in lines:
        if starts(line) or not blocks:
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def _are_jokes(blocks: Sequence[Block]) -> bool:
    short = all(len(block) <= _LONGEST_JOKE for block in blocks)
    return len(blocks) > 1 and short and 2 * sum(map(_runs_on, blocks)) >= len(blocks)


def _are_paragraphs(blocks: Sequence[Block]) -> bool:
    """Whether lines with no gap between them are one joke, or a group of jokes. Raises Problem if either could be."""
    several = [block for block in blocks if len(block) > 1]
    doubtful = [block for block in several if not _runs_on(block)]
    some_run_on = 3 * len(doubtful) <= 2 * len(several)
    if not several:
        return False
    if any(len(block) > _LONGEST_JOKE for block in doubtful):
        if not some_run_on:
            return False
    elif some_run_on or 2 * sum(bool(_FOLLOWS.match(block[-1].text)) for block in several) >= max(3, len(several)):
        return True
    first = doubtful[0]
    raise Problem(
        f"Lines {first[0].number} to {first[-1].number} could be one joke or {len(first)}. "
        "Give --input paragraphs if blank lines separate the jokes, or --input text if each line is one."
    )


def _runs_on(block: Block) -> bool:
    """Whether at least half of its line breaks fall inside a joke."""
    links = [
        _LEADS_ON.search(line.text)
        or (_SPEAKER.match(line.text) and _SPEAKER.match(then.text) and line.text[:2] != then.text[:2])
        or (not is_sentence(line.text) and is_sentence(block[-1].text))
        or then.text.startswith(('"', "“"))
        or then.indent > line.indent
        for line, then in pairwise(block)
    ]
    return bool(links) and 2 * sum(map(bool, links)) >= len(links)


def _jokes(lines: Iterable[TextLine | Skipped], shape: _Shape) -> Iterator[FoundItems]:
    joke: Block = []
    for line in chain(lines, [None]):
        if shape.listed and isinstance(line, TextLine) and _is_remark(line):
            line = Skipped(f"line {line.number}", line.text)
        if joke and not (isinstance(line, TextLine) and _continues(joke, line, shape)):
            yield _joke(joke)
            joke = []
        if isinstance(line, TextLine):
            joke.append(line)
        elif line:
            yield line


def _is_remark(line: TextLine) -> bool:
    return bool(_REMARK.match(line.text) and (line.indent or not line.marker))


def _continues(joke: Block, line: TextLine, shape: _Shape) -> bool:
    first, last = joke[0], joke[-1]
    indented, leads_on = line.indent > first.indent, bool(_LEADS_ON.search(last.text))
    if shape.sections:
        return not line.after_break
    if shape.pairs:
        return len(joke) == 1 and last.text.endswith("?")
    if shape.paragraphs and not (shape.listed and (first.marker or line.marker)):
        return not line.after_gap
    if line.marker:
        return bool(first.marker) and indented and (leads_on or len(joke) > 1)
    if first.marker:
        return indented or (leads_on if line.after_gap else leads_on or shape.one_list or not is_sentence(last.text))
    return line.text.startswith("A: ") or (indented and leads_on and not line.after_gap)


def _joke(lines: Block) -> FoundItems:
    text, place = "\n".join(line.text for line in lines), f"line {lines[0].number}"
    return Skipped(place, text) if TOTAL.fullmatch(text) else item(text, place=place)
