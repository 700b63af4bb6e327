"""Follows who each word of an answer is about, and whether it is being denied."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from engine.text.lexicon import grammar, words
from engine.text.lexicon.people import HONORIFICS, ROLES
from engine.text.line import Sentence
from engine.text.stems import looks_finite, stem
from engine.text.tokens import Word, word_at

_CLAUSE_STARTS = grammar.SUBORDINATORS | words("but so and then yet that why how where what who except")
_ENDS_A_DENIAL = words("but because so yet except until although though when while why how where and unless")
_SEEING = words("saw see seen heard overheard caught found spotted watched noticed witnessed smelled filmed")
_GIVING = words("gave lent loaned handed sold showed taught told left passed slipped let helped")
_TELLING = words("told promised warned assured")
_DOUBTING = words("think believe see saw seen hear heard imagine suppose notice")
_REPORTING = frozenset(map(stem, grammar.WITNESS_VERBS | {"watch", "told", "hope", "wonder", "admit", "feel"}))
_OPENS_WITH_A_THING = grammar.DETERMINERS | words("there it who")
_ENDS_A_NOUN_PHRASE = grammar.PREPOSITIONS | grammar.AUXILIARIES | words("last only")
_RELATIVES = words("mother mum mom father dad brother sister uncle aunt cousin grandma grandpa friend")


class Other(Enum):
    """Who a word is about, when it is not a Suspect."""

    OUTSIDER = "somebody else"
    NOBODY_YET = "no person so far"


Who = str | Other


@dataclass(frozen=True, slots=True)
class Focus:
    who: Who
    denied: bool


class Tracker:
    """Reads the sentences of one answer in order, carrying pronouns from each to the next."""

    def __init__(self, speaker: str | None) -> None:
        self._speaker: Who = speaker or Other.OUTSIDER
        self._who: Who = Other.NOBODY_YET
        self._antecedent: Who = Other.OUTSIDER
        self._named_subject = False
        self._denied = False

    def follow(self, sentence: Sentence) -> list[Focus]:
        """One focus for each word."""
        self._denied = self._named_subject = False
        if self._who == self._speaker and not looks_finite(sentence.words[0].text):
            self._who = Other.NOBODY_YET  # "Had a knife too." goes on about the speaker; "Ask Tony." does not
        return list(self._steps(sentence.words))

    def _steps(self, said: list[Word]) -> Iterator[Focus]:
        for at, word in enumerate(said):
            if word.pause or word.text in _ENDS_A_DENIAL:
                listing = word.pause and word_at(said, at + 1).text in {"or", "nor"}
                unknown = word_at(said, at - 1).text in {"idea", "clue", "know"} and word_at(said, at + 1).text == "to"
                self._denied = self._denied and (listing or unknown)  # "no idea how to pick a lock"
            self._step(said, at)
            yield Focus(self._who, self._denied)
            if _denies(said, at):
                self._denied = True
            elif word.text == "without" and self._denied:
                self._denied = False  # "never without her knife"

    def _step(self, said: list[Word], at: int) -> None:
        word, before = said[at], word_at(said, at - 1)
        subject = _in_subject_place(said, at)
        if word.name:
            self._meet_suspect(said, at, word.name, subject)
        elif _describes_a_suspect(said, at):
            return
        elif word.text == "i" and not word.quoted:
            if not (before.text == "and" and word_at(said, at - 2).name):
                self._turn_to(self._speaker, before)
                self._denied |= before.text in {"would", "could"}  # "why would I want him dead"
        elif word.text == "my" and subject and not _is_outsider(said, at):
            self._turn_to(self._speaker, before)
        elif word.text in {"he", "she"} or (word.text in {"his", "her"} and subject and before.text not in _SEEING):
            self._turn_to(self._antecedent, before)
        elif word.text in {"his", "her"} and self._who == self._speaker and word_at(said, at - 2).name:
            self._who = self._antecedent  # "I asked Tony about his knife"
        elif word.text in {"him", "her"} and before.text in _SEEING and self._who is Other.NOBODY_YET:
            self._who = self._antecedent
        elif word.text in {"we", "they", "you"} and subject:
            self._turn_to(Other.NOBODY_YET, before)
        elif (subject or _verb_follows_role(said, at)) and _is_outsider(said, at):
            self._turn_to(Other.OUTSIDER, before)
            if word.text not in grammar.SOMEBODIES and not self._named_subject:
                self._antecedent = Other.OUTSIDER
        elif self._looks_on(word, before) or (at == 0 and word.text in _OPENS_WITH_A_THING):
            self._who = Other.NOBODY_YET

    def _meet_suspect(self, said: list[Word], at: int, name: str, subject: bool) -> None:
        word, before, after = said[at], word_at(said, at - 1), word_at(said, at + 1)
        if word.possessive and after.text in _RELATIVES and subject and looks_finite(word_at(said, at + 2).text):
            self._turn_to(Other.OUTSIDER, before)
            return
        if before.text in _TELLING and after.text in {"he", "she"} and self._named_subject:
            return  # in "Chip told Ann he would", Chip would
        if subject or (
            before.text not in grammar.PREPOSITIONS and not after.pause and after.text in grammar.AUXILIARIES
        ):
            self._turn_to(name, before)
            self._antecedent, self._named_subject = name, True
            return
        if not self._named_subject:
            self._antecedent = name
        handed = before.text in _GIVING and not word.possessive
        if self._who is Other.NOBODY_YET or handed or (self._who == self._speaker and word.possessive):
            self._who = name

    def _turn_to(self, who: Who, before: Word) -> None:
        """A new subject ends a denial, except in "I don't think he…" and "it wasn't Rose who…"."""
        self._who = who
        self._denied = self._denied and (
            before.text in _DOUBTING or before.text in {"not", "neither", "nor", "was", "way", "did"}
        )

    def _looks_on(self, word: Word, before: Word) -> bool:
        """What a witness saw, or gave away, is not theirs."""
        if before.text in grammar.BE or before.text == "got":
            return False
        if self._who == self._speaker or (before.text == "i" and word.stem in _REPORTING):
            reports = word.stem in _REPORTING and word.stem != "know"
            return reports or word.text in _GIVING - {"left", "slipped", "let"}
        return word.text in {"saw", "heard", "noticed", "witnessed", "spotted", "overheard"}


def _in_subject_place(said: list[Word], at: int) -> bool:
    if not said[at].pause and said[at - 1].text in grammar.ADVERBS:
        at -= 1
    before = word_at(said, at - 1).text
    if before == "way" and word_at(said, at - 2).text == "no":
        return True
    if said[at].pause or said[at - 1].stem in _REPORTING or before in grammar.FILLERS:
        return True
    if before in grammar.BE and word_at(said, at + 1).text in {"who", "that"}:
        return True  # "it's Frank who…"
    if before in {"and", "that", "as", "before", "after"}:  # these also lead to objects
        return any(looks_finite(word.text) for word in said[at + 1 : at + 4]) and not word_at(said, at + 1).pause
    return before in _CLAUSE_STARTS


def _describes_a_suspect(said: list[Word], at: int) -> bool:
    """As in "Jo, my own daughter, had the key": the phrase between the commas is still Jo."""
    if not (said[at].pause and word_at(said, at - 1).name and said[at].text in grammar.DETERMINERS):
        return False
    resumed = next((word for word in said[at + 1 : at + 6] if word.pause), None)
    return resumed is not None and "," in said[at].marks and "," in resumed.marks and looks_finite(resumed.text)


def _is_outsider(said: list[Word], at: int) -> bool:
    """Whether a noun phrase for some other person starts here: "the purser", "Mr. Quill", "somebody"."""
    word = said[at]
    if word.text in grammar.SOMEBODIES:
        return word.text != "nobody"
    if word.text in HONORIFICS and not word_at(said, at + 1).pause:
        return word_at(said, at + 1).text not in grammar.SUBJECTS
    if word.text in grammar.DETERMINERS:
        return _heads_with_a_role(said[at + 1 : at + 5])
    return word.capital and not word.pause


def _verb_follows_role(said: list[Word], at: int) -> bool:
    """A subject may turn up anywhere: "I told April the pool boy had a crowbar"."""
    if said[at].text not in grammar.DETERMINERS or word_at(said, at - 1).text in grammar.PREPOSITIONS:
        return False
    return any(
        a.text in ROLES and b.text in grammar.AUXILIARIES and not b.pause for a, b in pairwise(said[at : at + 5])
    )


def _heads_with_a_role(phrase: Sequence[Word]) -> bool:
    for offset, word in enumerate(phrase):
        if word.pause or word.name or word.text in _ENDS_A_NOUN_PHRASE:
            return False
        if word.text in ROLES or word.stem in ROLES:
            after = phrase[offset + 1 : offset + 2]
            return not word.possessive and not (after and after[0].pause and after[0].name)
    return False


def _denies(said: list[Word], at: int) -> bool:
    word, after = said[at], word_at(said, at + 1)
    if word.text == "without" and any(each.text in {"never", "not"} for each in said[max(0, at - 5) : at]):
        return False
    if word.text not in grammar.NEGATIONS and word.text not in {
        "afraid",
        "scared",
        "terrified",
        "faints",
        "impossible",
    }:
        return False
    if word.text == "no" and (after.name or after.text in grammar.SUBJECTS or after.text in {"wonder", "doubt"}):
        return False
    if word.text in {"afraid", "scared", "terrified"}:
        return after.text == "of"
    asks = word_at(said, at - 1).pause and word_at(said, at - 1).text in grammar.AUXILIARIES and after.name
    return not asks and after.text not in {"only", "just", "stop", "stopped", "shut", "say", "saying"}
