"""Turns a sentence into plain words: folded, with contractions and shorthand spelled out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.text.enclosures import find_enclosures
from engine.text.lexicon import grammar
from engine.text.lexicon.abbreviations import TITLES
from engine.text.lexicon.people import GIVEN_NAMES, WORDLIKE_NAMES
from engine.text.stems import fold, is_inflected, stem

# Combining accents and Indic vowel signs are not word characters to `re`, yet belong to the word.
_LETTER = r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff\u064b-\u065f])"
_WORD = rf"(?i:[ap]\.m\b)|\d++(?:[.,:]\d++)*+|{_LETTER}++(?:['’‘]{_LETTER}++)*+"
_UNSPACED = r"\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # a name may touch the next word in these scripts
_ODD_NAME = re.compile(rf"[{_UNSPACED}]|[^\w\s'’.\-\u0300-\u0dff]|^\W*+$")
_PAUSE = re.compile(r"[,;:()!?…—–，、]|\.\.|\s-|-\s|--|\.\s")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}+")
_CLITICS = {"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would", "s": "is"}
_NEVER_POSSESSIVE = grammar.SUBJECTS | grammar.QUESTION_WORDS | grammar.SOMEBODIES | {"that", "there", "here"}
_CONTRACTIONS = {each.replace("'", ""): each for each in grammar.CONTRACTIONS}
_WORDLIKE = {each.replace("'", ""): each for each in grammar.WORDLIKE_CONTRACTIONS | {"it's"}}
_NEVER_OWNED = (
    grammar.DETERMINERS - {"every"}
    | grammar.SUBJECTS
    | grammar.OBJECTS
    | grammar.SOMEBODIES
    | grammar.QUESTION_WORDS
    | grammar.PREPOSITIONS - {"inside", "outside", "past", "down", "near", "off", "under"}
    | {name + ending for name in GIVEN_NAMES - WORDLIKE_NAMES for ending in ("", "s")}
    | TITLES
    | {"not", "because", "been", "got", "mine", "yours", "hers", "ours", "theirs", "nothing", "something", "here"}
)
_OPINIONS = frozenset({"think", "guess", "bet", "swear", "suppose", "reckon", "sure", "say", "said", "mean", "hope"})
_BEFORE_A_CLAUSE = (
    _OPINIONS
    | grammar.COORDINATORS
    | grammar.FILLERS
    | grammar.ADVERBS
    | {"because", "if", "when", "that", "why", "no", "yes", "know", "believe", "you", "officer", "sir"}
)
_AFTER_A_STATE = _NEVER_OWNED | grammar.PREPOSITIONS | grammar.ADVERBS | {"now", "there", "though", "today", "officer"}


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
    return list(_with_apostrophes(words, cast)) if any(word.text in _WORDLIKE for word in words) else words


def _with_apostrophes(words: list[Word], cast: tuple[str, ...]) -> Iterator[Word]:
    """Spells out "its" and "ill" where the words around them show that "it's" and "I'll" were meant."""
    names = {part + ending for name in cast for part in fold(name).split()[:1] for ending in ("", "s")}
    for at, word in enumerate(words):
        if word.text in _WORDLIKE and not word.possessive and word.text not in names and _contracted(words, at, names):
            (first, second), _ = _spell_out(_WORDLIKE[word.text])
            yield replace(word, text=first, stem=stem(first))
            yield Word(second, stem(second), " ", quoted=word.quoted)
        else:
            yield word


def _contracted(words: list[Word], at: int, names: set[str]) -> bool:
    before, after = word_at(words, at - 1), word_at(words, at + 1)
    opens = words[at].pause or before.text in _BEFORE_A_CLAUSE
    if after.pause:
        return False
    if words[at].text != "its":
        return opens and after.text in grammar.AFTER_WILL
    if opens and after.text in grammar.ADVERBS - {"only", "very", "once"}:
        return True
    # These adverbs settle nothing: "its only me", "its only friend".
    head = next((each for each in range(at + 1, at + 4) if word_at(words, each).text not in grammar.ADVERBS), at + 1)
    word, following = word_at(words, head), word_at(words, head + 1)
    if word.pause or word.text in _NEVER_OWNED or word.text in names:
        return True
    participle = word.text.endswith(("ing", "ed", "ken", "len", "one")) and is_inflected(word.text)
    described = word.text in grammar.STATES | grammar.PREPOSITIONS or word.capital
    described = described or (participle and before.text != "and")  # not "the ship and its rigging"
    ends = following.pause or following.text in _AFTER_A_STATE
    return opens and ((word.capital and word.possessive) or (ends and (described or before.text in _OPINIONS)))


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
    word = _CONTRACTIONS.get(word, word)
    if word in grammar.SHORTHAND:
        return tuple(grammar.SHORTHAND[word].split()), False
    if word in {"a.m", "p.m"}:
        return (word.replace(".", ""),), False
    auxiliary = word.removesuffix("n't") if word.endswith("n't") else word.removesuffix("nt")
    if auxiliary != word and auxiliary in grammar.AUXILIARIES:
        return (auxiliary, "not"), False
    host, _, clitic = word.rpartition("'")
    if not host or clitic not in _CLITICS:
        return (word,), False
    if clitic == "s" and host not in _NEVER_POSSESSIVE:
        return (host,), True
    return (host, _CLITICS[clitic]), False
