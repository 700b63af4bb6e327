"""Boils an answer down to the ideas in it, so that two wordings can be compared."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from engine.text.lexicon import grammar
from engine.text.lexicon.echoes import CALLED_OR_MEANT, EMPTY_WORDS, ME_TOO, PADDING, PATTER
from engine.text.lexicon.people import GIVEN_NAMES, ROLES, WORDLIKE_NAMES
from engine.text.lexicon.synonyms import SYNONYMS
from engine.text.line import parse
from engine.text.phrases import Phrases
from engine.text.stems import is_inflected, looks_finite, stem
from engine.text.tokens import Word, word_at

SPEAKER = "<speaker>"
SOMEONE = "<he or she>"
NOT = "not"
HAS = "<has>"

_PHRASES = Phrases({**SYNONYMS, "": PADDING + ME_TOO})
_EMPTY_STEMS = frozenset(map(stem, EMPTY_WORDS))
_PATTER_STEMS = frozenset(map(stem, PATTER)) | {SPEAKER, NOT, HAS}
# These prepositions carry meaning: "before dinner" is not "after dinner".
OPPOSITES = frozenset({"before", "after", "under", "behind", "above", "below"})
_GLUE = (
    grammar.DETERMINERS
    | grammar.PREPOSITIONS
    | grammar.AUXILIARIES
    | grammar.ADVERBS
    | grammar.FILLERS
    | grammar.COORDINATORS
    | grammar.SUBORDINATORS
    | grammar.QUESTION_WORDS
    | grammar.SECOND_PERSON
    | {"it", "oclock", "pm"}
) - OPPOSITES
_THIRD_PERSON = frozenset({"he", "she", "him", "her", "they", "them"})
_CLAUSE_STARTS = frozenset({"and", "but", "because", "so"})


@dataclass
class Gist:
    """`order` lists the ideas and pronouns as spoken. `stance` says of each idea whether it was affirmed or denied."""

    order: list[str] = field(default_factory=list)
    stance: dict[str, set[bool]] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)
    roles: set[str] = field(default_factory=set)
    verbs: set[str] = field(default_factory=set)
    clauses: list[list[str]] = field(default_factory=list)
    owners: dict[str, bool] = field(default_factory=dict)  # for each thing owned: is it the speaker's?
    passive: bool = False
    anonymous: bool = False  # "somebody" is the subject

    @property
    def people(self) -> set[str]:
        return self.names | self.roles | {SPEAKER, SOMEONE}


def gist_of(text: str, cast: Sequence[str], speaker_is: str | None = None) -> Gist:
    """With `speaker_is`, "I" is read as that name. Gists are cached and shared, so callers must not alter them."""
    return _gist_of(text, tuple(cast), speaker_is)


@lru_cache(maxsize=8)
def _gist_of(text: str, cast: tuple[str, ...], speaker_is: str | None) -> Gist:
    gist = Gist()
    clauses = [clause for sentence in parse(text, cast) for clause in _clauses(sentence.words, gist, speaker_is)]
    for clause in [clause for clause in clauses if not _PATTER_STEMS.issuperset(clause)] or clauses:
        affirmed = NOT not in clause
        gist.clauses.append([idea for idea in clause if idea != NOT])
        for idea in clause:
            if idea not in (NOT, HAS):
                gist.order.append(idea)
            if idea not in (NOT, SPEAKER, SOMEONE, HAS):
                gist.stance.setdefault(idea, set()).add(affirmed)
    return gist


def _clauses(words: list[Word], gist: Gist, speaker_is: str | None) -> Iterator[list[str]]:
    phrases = {found.start: found for found in _PHRASES.longest(words)}
    clause: list[str] = []
    at = 0
    while at < len(words):
        if words[at].pause or words[at].text in _CLAUSE_STARTS:
            yield clause
            clause = []
        known = len(clause)
        if found := phrases.get(at):
            clause += (idea for idea in map(stem, found.label.split()) if idea not in _EMPTY_STEMS)
            clause += (_note_name(word.name, gist) for word in words[at : found.end] if word.name and found.label)
        elif idea := _idea(words, at, gist, speaker_is):
            clause.append(idea)
        if _is_verb(words, at):
            # "Carrying" leaves no idea of its own, but still has a doer.
            if len(clause) == known and found and found.label == "have":
                clause.append(HAS)
            gist.verbs.update(clause[known : known + 1])
        at = found.end if found else at + 1
    yield clause


def _is_verb(words: list[Word], at: int) -> bool:
    before = word_at(words, at - 1)
    if words[at].pause or before.possessive or before.text in grammar.DETERMINERS | grammar.PREPOSITIONS:
        return False
    return (
        is_inflected(words[at].text) or before.text in grammar.MODALS or words[at].text in {"hit", "bit", "cut", "put"}
    )


def _is_meant(words: list[Word], at: int) -> bool:
    """Tells "a tall man ran" from "i was at the bar man"."""
    after = word_at(words, at + 1)
    if words[at].pause or words[at].text == "men":
        return words[at].text == "men"
    introduced = words[at - 1].text in grammar.DETERMINERS - {"no", "that", "this"}
    return introduced or (not after.pause and looks_finite(after.text))


def _idea(words: list[Word], at: int, gist: Gist, speaker_is: str | None) -> str | None:
    word, after = words[at], word_at(words, at + 1)
    if word.name or (word.text in GIVEN_NAMES and (word.capital or word.text not in WORDLIKE_NAMES)):
        return _note_name(word.name or word.text, gist)
    if word.text in {"am", "pm"} and word_at(words, at - 1).text[:1].isdigit():
        return "morning" if word.text == "am" else "night"
    if word.text in grammar.POSSESSIVES and after.text:
        gist.owners.setdefault(after.stem, word.text in grammar.FIRST_PERSON)
    if word.text in grammar.NEGATIONS:
        return None if word.text == "no" and after.text in grammar.SUBJECTS else NOT
    if word.text in grammar.FIRST_PERSON:
        return _note_name(speaker_is, gist) if speaker_is and word.text in {"i", "me", "my"} else SPEAKER
    if word.text in _THIRD_PERSON:
        return SOMEONE
    if word.text == "by":
        verb = word_at(words, at - 1).text
        if verb not in grammar.BE and is_inflected(verb) and not verb.endswith(("ing", "s")):
            gist.passive = True
        elif after.text == "the":
            return "near"
    gist.anonymous |= word.pause and word.text in grammar.SOMEBODIES
    if word.text in CALLED_OR_MEANT and _is_meant(words, at):
        return stem(CALLED_OR_MEANT[word.text])
    if word.text in _GLUE or word.stem in _EMPTY_STEMS:
        return None
    if word.text in ROLES or (word.capital and not word.pause):
        gist.roles.add(word.stem)
    return word.stem


def _note_name(name: str, gist: Gist) -> str:
    gist.names.add(name)
    return name
