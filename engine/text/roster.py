"""Finds the Suspects among the words of a sentence, by name, nickname or typo."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from functools import lru_cache

from engine.text.lexicon import grammar
from engine.text.lexicon.people import GIVEN_NAMES, HONORIFICS, NAME_FAMILIES, ROLES, WORDLIKE_NAMES
from engine.text.stems import looks_finite, one_slip_apart
from engine.text.tokens import Word, tokenize, word_at

_FUNCTION_WORDS = (
    grammar.OPENERS | grammar.PREPOSITIONS | grammar.AUXILIARIES | grammar.OBJECTS | grammar.ADVERBS | grammar.NUMBERS
)
_LEADS_TO_A_NAME = grammar.WITNESS_VERBS | grammar.COORDINATORS | grammar.SUBORDINATORS | grammar.FILLERS
_TAKES_A_PERSON = grammar.WITNESS_VERBS | {"ask", "told", "blame", "with", "thanks", "was"}
_ARTICLES = grammar.DETERMINERS - {"that", "no", "her"}
_PET_ENDINGS = ("y", "i", "ie", "ey", "s", "o", "ster")
_REPEATS = re.compile(r"(.)\1+")


class _Match(Enum):
    SURE = "the name or a known form of it"
    WORDLIKE = "the name, but also an everyday word"
    GUESS = "a clipping or a typo, which may be some other word"


class Roster:
    """The ways in which a table may refer to its cast."""

    def __init__(self, cast: tuple[str, ...]) -> None:
        spelled = {name: tuple(word.text for word in tokenize(name, cast)) for name in cast}
        # Nobody types the emoji or the quotation marks in a friend's name.
        bare = {name: tuple(word.text for word in tokenize(name)) for name in cast}
        phrases = [(parts, name) for name, parts in (*spelled.items(), *bare.items()) if len(parts) > 1]
        self._phrases = sorted(phrases, key=lambda each: -len(each[0]))
        self._parts = _unshared({name: {*_distinctive(spelled[name]), *_distinctive(bare[name])} for name in cast})
        self._parts |= {parts[0]: name for name, parts in spelled.items() if len(parts) == 1}
        own = {name: [part for part, owner in self._parts.items() if owner == name] for name in cast}
        self._known = _unshared({name: {f for p in own[name] for f in known_forms(p)} for name in cast}) | self._parts
        self._initials = frozenset(form[0] for form in self._known)
        self._clipped = _unshared({name: {f for p in own[name] for f in _clippings(p)} for name in cast})

    def mark(self, words: list[Word]) -> list[Word]:
        """The words with `name` set wherever a Suspect is meant. A name of several words becomes one."""
        marked: list[Word] = []
        at = 0
        while at < len(words):
            word, length = self._full_name(words, at) or (self._single_word(words, at), 1)
            if word.name and marked and marked[-1].text in HONORIFICS and not word.pause:
                title = marked.pop()
                word = replace(word, pause=title.pause, marks=title.marks)
            marked.append(word)
            at += length
        return marked

    def _full_name(self, words: list[Word], at: int) -> tuple[Word, int] | None:
        for parts, name in self._phrases:
            if words[at].text == parts[0] and tuple(word.text for word in words[at : at + len(parts)]) == parts:
                text, possessive = " ".join(parts), words[at + len(parts) - 1].possessive
                return replace(words[at], text=text, stem=text, name=name, possessive=possessive), len(parts)
        return None

    def _single_word(self, words: list[Word], at: int) -> Word:
        word = words[at]
        found = self._look_up(word.text) if word.text[0] in self._initials else None
        if found is None:
            return word
        name, match, possessive = found
        if possessive and match is _Match.GUESS and _could_own(words, at):
            match = _Match.SURE
        if match is _Match.SURE or word.marks.endswith("@") or _used_as_name(words, at, match):
            return replace(word, name=name, possessive=word.possessive or possessive)
        return word

    def _look_up(self, text: str) -> tuple[str, _Match, bool] | None:
        """The Suspect a word may mean, how surely, and whether it is a possessive typed with no apostrophe."""
        for form in (text, text.removesuffix("s")):
            if form in self._known and (form == text or text not in _FUNCTION_WORDS):
                wordlike = form in WORDLIKE_NAMES or form in _FUNCTION_WORDS or form in ROLES or len(form) == 1
                match = _Match.SURE if not wordlike else _Match.WORDLIKE if form == text else _Match.GUESS
                return self._known[form], match, form != text
        if text in _FUNCTION_WORDS or text in ROLES:
            return None
        if text in self._clipped:
            return self._clipped[text], _Match.GUESS, False
        if len(text) < 3 or text in GIVEN_NAMES:
            return None
        near = {name for part, name in self._parts.items() if part[0] == text[0] and _is_typo(text, part)}
        return (near.pop(), _Match.GUESS, False) if len(near) == 1 else None


@lru_cache(maxsize=8)
def roster_for(cast: tuple[str, ...]) -> Roster:
    return Roster(cast)


@lru_cache(maxsize=256)
def known_forms(name: str) -> frozenset[str]:
    """The listed forms of a folded name: its short forms, or the full name and its other short forms."""
    return frozenset(form for family in NAME_FAMILIES if name in family for form in _relatives(name, family)) | {name}


def _relatives(name: str, family: list[str]) -> list[str]:
    """A full name answers to all its short forms; Bill answers to William and Billy, but not to Liam."""
    return family if name == family[0] else [family[0], *(form for form in family if form[:2] == name[:2])]


def _distinctive(parts: tuple[str, ...]) -> Iterator[str]:
    """What a long name can be shortened to: "Mary", "Jane", "MJ", "Maryjane"."""
    proper = [part for part in parts if part not in HONORIFICS and part not in _FUNCTION_WORDS]
    yield from (part for part in proper if len(part) > 1)
    if len(parts) > 1:
        yield "".join(parts)
    if len(proper) > 1 and (initials := "".join(part[0] for part in proper)) not in _FUNCTION_WORDS:
        yield initials


def _clippings(name: str) -> Iterator[str]:
    """Forms such as "Pri", "Yus", "Rosie" and "Marky"."""
    for length in range(3, min(len(name), 12) + 1):
        root = name[:length]
        yield root
        if root[-1] not in "aeiouy":
            yield from (root + double + ending for ending in _PET_ENDINGS for double in ("", root[-1]))


def _unshared(forms: dict[str, set[str]]) -> dict[str, str]:
    """Each form with its owner, leaving out those that two Suspects could claim."""
    owners: defaultdict[str, list[str]] = defaultdict(list)
    for name, each in forms.items():
        for form in each:
            owners[form].append(name)
    return {form: names[0] for form, names in owners.items() if len(names) == 1}


def _is_typo(text: str, name: str) -> bool:
    """Short names have too many real words for neighbours (Rose, rope), so only swaps and doubled letters count."""
    if _REPEATS.sub(r"\1", text) == _REPEATS.sub(r"\1", name):
        return True
    if len(name) <= 4:
        return sorted(text) == sorted(name) and one_slip_apart(text, name)
    return one_slip_apart(text, name)


def _used_as_name(words: list[Word], at: int, match: _Match) -> bool:
    """Tells "Rose had a gun" from "the water rose" and "a rose on the pillow"."""
    word, after = words[at], word_at(words, at + 1)
    before = "" if word.pause else words[at - 1].text
    if before in _ARTICLES or (before in HONORIFICS and match is _Match.GUESS):
        return False
    if word.capital and not word.pause and word.text != "i":
        return not (word.text in {"may", "april", "june", "august"} and before in {"in", "since", "last", "of"})
    if before in grammar.SUBJECTS - {"you", "it"} or _ends_a_noun_phrase(words, at):
        return False
    if word.possessive:
        return True
    verb_follows = not after.pause and (looks_finite(after.text) or after.text in grammar.ADVERBS)
    if match is _Match.GUESS:
        if not before or before in _LEADS_TO_A_NAME:
            return (
                verb_follows
                or after.pause
                or after.text in {"you", "and", "please", "stop"}
                or after.text.endswith("ing")
            )
        return before in _TAKES_A_PERSON - {"was"} and (after.pause or after.text in grammar.PREPOSITIONS)
    if word.text in grammar.MODALS:
        return _modal_is_a_name(before, after)
    if word.text in _FUNCTION_WORDS:  # a Suspect called A or So
        return verb_follows
    object_follows = not after.pause and after.text in grammar.DETERMINERS | (grammar.OBJECTS - {"you"})
    if object_follows and (not before or before in grammar.MODALS | {"to", "not", "and"}):
        return False
    if not before or verb_follows or after.pause:
        return not (before == "of" or (before in grammar.BE and word.text in {"rich", "frank", "sandy", "rusty"}))
    return before in _LEADS_TO_A_NAME or before in grammar.PREPOSITIONS or looks_finite(before) or before == "ask"


def _could_own(words: list[Word], at: int) -> bool:
    """Tells "bills business" and "check roses bag" from "the bills" and "roses are red"."""
    after = word_at(words, at + 1)
    placed = words[at].pause or words[at - 1].text in _TAKES_A_PERSON | {"check", "search", "in", "is", "under"}
    return placed and not after.pause and after.text not in _FUNCTION_WORDS and not after.text.endswith(("ed", "ing"))


def _ends_a_noun_phrase(words: list[Word], at: int) -> bool:
    """As in "the bar bill", "a red rose" or "Beaumont's will"."""
    before = word_at(words, at - 1)
    if words[at].pause or before.text in _FUNCTION_WORDS or before.text in _TAKES_A_PERSON:
        return False
    return before.possessive or (word_at(words, at - 2).text in _ARTICLES and not before.pause)


def _modal_is_a_name(before: str, after: Word) -> bool:
    """The verb "will" comes before a bare verb or a subject; Will the Suspect does not."""
    if after.pause:
        return before not in {"it", "you", "at", "that", "in"}
    if after.text in grammar.SUBJECTS or after.text in {"have", "do", "be", "not"}:
        return False
    if after.text in grammar.ADVERBS:
        return not before or before in _LEADS_TO_A_NAME
    return looks_finite(after.text) or after.text in grammar.PREPOSITIONS | {"and"} or before in _TAKES_A_PERSON
