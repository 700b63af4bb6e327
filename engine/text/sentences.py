"""Counts sentences as a fair table would. Where a text can be read two ways, both counts are accepted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from engine.text.asides import UNSPOKEN, separate
from engine.text.breaks import STOPS, judge, runs_on
from engine.text.enclosures import Enclosure, find_enclosures
from engine.text.gaps import Break, Gap
from engine.text.items import ITEM
from engine.text.lexicon.abbreviations import TITLES
from engine.text.plain import without_escape_codes

# A word keeps the dots that cannot end a sentence. Every repeat is bounded or possessive, so matching is linear.
_WORD = re.compile(
    r"""
    # a web address
      (?:https?://|www\.) \S{0,2000} [\w/]
    # an email address
    | [\w.+-]{1,64}+ @ [\w-]++ (?:\.[a-z][a-z-]*+)++ (?<=\w)
    # a bare domain, or a file name
    | (?:[a-z\d-]{1,63}+\.){1,4} (?:com|org|net|edu|gov|uk|pdf|jpe?g|png|txt|docx?|xlsx?|zip) \b
    # a.m, 3p.m, U.S.A, Ph.D
    | (?:\d{1,2}[:.]?\d{0,2})? (?i:ph|[^\W\d_]) (?:\.[^\W\d_](?![\w'’]))++
    # don't, flip-flop, 4,500.50
    | [^\W_]++ (?: ['’-][^\W_]++ | (?<=\d)[.,:]\d[^\W_]*+ )*+
    """,
    re.VERBOSE,
)
_PUNCTUATION = re.compile(f"[{STOPS}{ITEM},;\n]")
_STACCATO = 3  # this many one-word sentences in a row may be one sentence, said slowly


@dataclass(frozen=True)
class Count:
    """`accepted` is sorted and includes `best`."""

    best: int
    accepted: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class _Boundary:
    """A place where a sentence ends or may end."""

    verdict: Break
    word: int  # the index of the word after it
    cut: int
    enclosed: bool


@dataclass(frozen=True)
class _Reading:
    speech: str
    length: int
    boundaries: tuple[_Boundary, ...]


def count_sentences(text: str, cast: Sequence[str] = ()) -> Count:
    """The best count of spoken sentences, and every count that the referee should pass."""
    reading = _read(text, tuple(cast))
    if not reading.length:
        return Count(0, (0,))
    verdicts = [boundary.verdict for boundary in reading.boundaries]
    best = 1 + sum(verdict.taken for verdict in verdicts)
    accepted = set(range(best - verdicts.count(Break.LIKELY), best + verdicts.count(Break.UNLIKELY) + 1))
    accepted.add(best - _staccato_breaks(reading))
    return Count(best, tuple(sorted(accepted)))


def split_sentences(text: str, cast: Sequence[str] = ()) -> list[str]:
    """The sentences of the best reading, without stage directions."""
    return _split(_read(text, tuple(cast)), inside_quotes=True)


def split_outside_quotes(text: str, cast: Sequence[str] = ()) -> list[str]:
    """Like `split_sentences`, but a quotation stays whole, in the sentence that quotes it."""
    return _split(_read(text, tuple(cast)), inside_quotes=False)


def _split(reading: _Reading, *, inside_quotes: bool) -> list[str]:
    if not reading.length:
        return []
    cuts = [each.cut for each in reading.boundaries if each.verdict.taken and (inside_quotes or not each.enclosed)]
    pieces = (reading.speech[start:end] for start, end in pairwise([0, *cuts, len(reading.speech)]))
    return [" ".join(piece.replace(UNSPOKEN, " ").replace(ITEM, " ").split()) for piece in pieces]


@lru_cache(maxsize=256)  # the story is read again at every turn
def _read(text: str, cast: tuple[str, ...]) -> _Reading:
    text = without_escape_codes(text)
    speech = separate(text).speech
    matches = list(_WORD.finditer(speech))
    return _Reading(speech, len(matches), tuple(_boundaries(speech, matches, cast)))


def _boundaries(speech: str, matches: list[re.Match[str]], cast: tuple[str, ...]) -> Iterator[_Boundary]:
    words = [match[0] for match in matches]
    names, inside_names = _cast_words(cast)
    unpunctuated = not _PUNCTUATION.search(speech.rstrip(STOPS))
    capitalised = bool(words) and not words[0][0].islower() and not speech.isupper()
    enclosures = find_enclosures(speech)[::-1]
    quoted_from = {each.start + 1 for each in enclosures}
    start = after_comma = outer_start = 0
    for at, (left, right) in enumerate(pairwise(matches)):
        marks = speech[left.end() : right.start()]
        if (marks == " " and not unpunctuated) or (left[0].lower(), marks.strip(), right[0].lower()) in inside_names:
            continue
        while enclosures and enclosures[-1].end < right.start():
            enclosures.pop()
        enclosure = enclosures[-1] if enclosures and enclosures[-1].start < left.start() else None
        opens_with_quote = matches[outer_start].start() in quoted_from
        gap = Gap(words, at, start, marks, names, capitalised, opens_with_quote, after_comma)
        verdict = (Break.UNLIKELY if runs_on(gap) else Break.NO) if marks == " " else judge(gap)
        if enclosure and verdict.taken:
            verdict = _inside(enclosure, speech, opens_sentence=enclosure.start < matches[outer_start].start())
        if verdict is not Break.NO:
            yield _Boundary(verdict, at + 1, left.end() + _cut(marks), enclosure is not None)
        if verdict.taken:
            start = after_comma = at + 1
            outer_start = outer_start if enclosure else start
        elif "," in marks:
            after_comma = at + 1


@lru_cache(maxsize=8)
def _cast_words(cast: tuple[str, ...]) -> tuple[frozenset[str], frozenset[tuple[str, str, str]]]:
    """The first word of each name, and each gap inside one: the dot in "Prof. X. Ray" ends nothing."""
    parts = [list(_WORD.finditer(name.lower())) for name in cast]
    gaps = ((a[0], a.string[a.end() : b.start()].strip(), b[0]) for name in parts for a, b in pairwise(name))
    return frozenset(name[0][0] for name in parts if name) - TITLES, frozenset(gaps)


def _inside(enclosure: Enclosure, speech: str, *, opens_sentence: bool) -> Break:
    """Sentences within a quotation count, or not; the likelier reading depends on whether the outer one goes on."""
    following = speech[enclosure.end + 1 : enclosure.end + 4].lstrip(" ")[:1]
    goes_on = following.islower() or following == ","
    return Break.UNLIKELY if goes_on and not opens_sentence else Break.LIKELY


def _cut(marks: str) -> int:
    """Where in a gap the next sentence starts: closing marks stay behind, opening marks go ahead."""
    last_stop = max(marks.rfind(stop) for stop in STOPS)
    for at in range(len(marks) - 1, last_stop, -1):
        if marks[at].isspace():
            return at
    return len(marks.rstrip("“‘«「『(（¿¡@$"))


def _staccato_breaks(reading: _Reading) -> int:
    """How many breaks vanish if "Worst. Cruise. Ever." is one sentence."""
    taken = [each for each in reading.boundaries if each.verdict.taken]
    edges = pairwise([0, *(each.word for each in taken), reading.length])
    cuts = [*(each.cut for each in taken), len(reading.speech)]
    single = (
        end - start == 1 and reading.speech[cut - 1] not in "?\n" for (start, end), cut in zip(edges, cuts, strict=True)
    )
    runs = (len(list(run)) for is_single, run in groupby(single) if is_single)
    return sum(length - 1 for length in runs if length >= _STACCATO)
