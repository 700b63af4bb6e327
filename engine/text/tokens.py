"""Turns a sentence into plain words: folded, with contractions and shorthand spelled out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.text.enclosures import find_enclosures
from engine.text.lexicon.abbreviations import TITLES
from engine.text.lexicon.grammar import AUXILIARIES, QUESTION_WORDS, SHORTHAND, SOMEBODIES, SUBJECTS
from engine.text.stems import fold, stem

# Combining accents and Indic vowel signs are not word characters to `re`, yet belong to the word.
_LETTER = r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff\u064b-\u065f])"
_WORD = rf"(?i:[ap]\.m\b)|\d++(?:[.,:]\d++)*+|{_LETTER}++(?:['’‘]{_LETTER}++)*+"
_UNSPACED = r"\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # a name may touch the next word in these scripts
_ODD_NAME = re.compile(rf"[{_UNSPACED}]|[^\w\s'’.\-\u0300-\u0dff]|^\W*+$")
_PAUSE = re.compile(r"[,;:()!?…—–，、]|\.\.|\s-|-\s|--|\.\s")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}+")
_CLITICS = {"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would", "s": "is"}
_NEVER_POSSESSIVE = SUBJECTS | QUESTION_WORDS | SOMEBODIES | {"that", "there", "here"}


@dataclass(slots=True)
class Word:
    """One word. `name` is the Suspect it refers to, once a roster has looked."""

    text: str
    stem: str
    marks: str = ""  # what stands between this word and the one before
    pause: bool = False  # it opens the sentence, or follows a comma or the like
    capital: bool = False
    quoted: bool = False
    possessive: bool = False  # it ends in 's, which may also mean "is" or "has"
    name: str | None = None


# Stands in beyond either end of a sentence.
EDGE = Word("", "", pause=True)


def word_at(words: Sequence[Word], at: int) -> Word:
    return words[at] if 0 <= at < len(words) else EDGE


def tokenize(sentence: str, cast: tuple[str, ...] = ()) -> list[Word]:
    """The words of a sentence. A cast name made of symbols, or in a script without spaces, is kept as one word."""
    quotations = [each for each in reversed(find_enclosures(sentence)) if each.quotation]
    shouting = sentence.isupper()
    words: list[Word] = []
    end = 0
    for match in _word_pattern(cast).finditer(sentence):
        while quotations and quotations[-1].end < match.start():
            quotations.pop()
        quoted = bool(quotations) and quotations[-1].start < match.start()
        marks, end = sentence[end : match.start()], match.end()
        abbreviated = marks == ". " and bool(words) and (words[-1].text in TITLES or len(words[-1].text) <= 3)
        pause = not words or (marks != " " and not abbreviated and bool(_PAUSE.search(marks)))
        (first, *rest), possessive = _spell_out(match[0])
        if marks in {"'", "’"} and first == "s" and words:
            words[-1].possessive = True
            continue
        words.append(Word(first, stem(first), marks, pause, match[0][0].isupper() and not shouting, quoted, possessive))
        for part in rest:
            words.append(Word(part, stem(part), " ", quoted=quoted))
    return words


@lru_cache(maxsize=8)
def _word_pattern(cast: tuple[str, ...]) -> re.Pattern[str]:
    odd = sorted((name.strip() for name in cast if name.strip() and _ODD_NAME.search(name)), key=len, reverse=True)
    if not odd:
        return re.compile(_WORD)
    names = "|".join(map(re.escape, odd))
    return re.compile(rf"(?i:{names})|(?:(?!{names})[{_UNSPACED}])++|{_WORD}")


@lru_cache(maxsize=4096)
def _spell_out(written: str) -> tuple[tuple[str, ...], bool]:
    """The words that a written form stands for, and whether it is a possessive."""
    word = _DRAWN_OUT.sub(r"\1", fold(written) or written)
    if word in SHORTHAND:
        return tuple(SHORTHAND[word].split()), False
    if word in {"a.m", "p.m"}:
        return (word.replace(".", ""),), False
    auxiliary = word.removesuffix("n't") if word.endswith("n't") else word.removesuffix("nt")
    if auxiliary != word and auxiliary in AUXILIARIES:
        return (auxiliary, "not"), False
    host, _, clitic = word.rpartition("'")
    if not host or clitic not in _CLITICS:
        return (word,), False
    if clitic == "s" and host not in _NEVER_POSSESSIVE:
        return (host,), True
    return (host, _CLITICS[clitic]), False
