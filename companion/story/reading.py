"""What a line says happened, and the thing that it brings in: by rule, or from a model's note of it."""

import re
from typing import cast as as_type
from typing import get_args

from companion.story.details import Detail, details, keywords, listed_as
from companion.story.taboo import Taboo
from companion.story.vocabulary import FUNCTION_WORDS
from engine.terms import Kind, Reading
from engine.text.lexicon.grammar import BE, FILLERS, IRREGULAR, PREPOSITIONS
from engine.text.lexicon.people import GIVEN_NAMES
from engine.text.names import mentioned
from engine.text.plain import one_line
from engine.text.sentences import split_sentences

_DEED_WORDS = range(3, 12)
_THING_WORDS = 5
_PAST = frozenset(row.split()[1] for row in IRREGULAR.split(",") if row.split()[1:]) | {"was", "were", "had", "put"}
_STATES = frozenset("said thought felt meant knew supposed guessed assumed did".split())  # they need what follows
_LEAD_IN = re.compile(rf"(?i)\A(?:(?:{'|'.join(FILLERS)}|and|but|because|cos|honestly|fine|then|lol|tbh)\b[\s,]*)+")
_CLAUSE_END = re.compile(
    r"(?i)[,;:.!?()—…]|\s(?:-|and|but|because|cos|so|when|while|which|who|then|until|lol|tbh)(?!\w)"
)
# A clause with one of these leans on its context, or tells of nothing that happened.
_LOOSE_WORD = re.compile(
    r"(?i)\b(?:he|she|its?|they|him|them|that|this|these|those|t?here|one|too|same|not|never|no|nobody|nothing"
    r"|(?:did|do|was|were|had|have|ca|wo|could|would)n['’]?t)\b"
)
_TURNED = {"i": "you", "we": "you", "me": "you", "us": "you", "my": "your", "our": "your", "mine": "yours",
           "myself": "yourself", "ourselves": "yourselves"}  # fmt: skip
_DENIED = r"(?i)(?:\b(?:not|never|no)\b|n['’]t)[^.,;!?]{0,14}"
_KINDS: dict[str | None, Kind] = {"vivid": "object", "animals": "animal", "people": "person", "places": "place"}


def read_by_rule(asked: str, text: str, by: str, cast: tuple[str, ...], taboo: Taboo, wanted: Kind | None) -> Reading:
    """Only what is sure. `wanted` is the kind of thing that the question asked for."""
    sentences = [taboo.without_oaths(one_line(each)) for each in split_sentences(text[:1000], cast)]
    fit = [each for each in sentences if not taboo.forbids(each)]
    deed = next(filter(None, (_deed(clause, by, cast) for each in fit for clause in _clauses(each))), "")
    known = set(keywords(asked))
    found = [
        (detail, kind)
        for at, sentence in enumerate(fit)
        for detail in details(sentence, cast, by)
        if detail.head not in known and not re.search(_DENIED + re.escape(detail.phrase), sentence)
        if (kind := _sure_kind(detail, sentence, wanted if sentence == sentences[0] and not at else None))
    ]
    asked_for = [pair for pair in found if fits(pair[1], wanted)]
    if not (best := next(iter(asked_for), None) or max(found, key=lambda pair: pair[0].colour, default=None)):
        return Reading(deed=deed)
    return Reading(deed=deed, thing=best[0].called(by), kind=best[1])


def from_note(note: str, heard: str, text: str, by: str, cast: tuple[str, ...], taboo: Taboo) -> Reading | None:
    """A model's "deed | thing | kind", less any part that the words do not bear out. `heard` is all that it saw."""
    deed, bar, rest = one_line(note.strip().partition("\n")[0]).partition("|")
    if not bar:
        return None
    thing, _, kind = (part.strip(" .") for part in rest.partition("|"))
    deed, thing = (_with_names(each.strip(" ."), cast) for each in (deed, thing))
    given, own = set(keywords(_unpunctuated(f"{heard} {' '.join(cast)}"))), set(keywords(_unpunctuated(text)))
    told, named = (set(keywords(_unpunctuated(each))) for each in (deed, thing))
    # It may choose the verb, and nothing else.
    faithful = told & own and len(told - given) <= 1 and not (_LOOSE_WORD.search(deed) or taboo.forbids(deed))
    whole = (
        len(deed.split()) in _DEED_WORDS
        and re.fullmatch(r"[\w '’-]+", deed)
        and not re.search(r"\b(?:I|my|we)\b", deed)
    )
    real = named & own and named <= given and len(thing.split()) <= _THING_WORDS and not taboo.forbids(thing)
    if not (real and kind in get_args(Kind) and re.fullmatch(r"[\w '’-]+", thing)) or mentioned(
        thing.split()[-1], cast
    ):
        thing, kind = "", ""
    return Reading(deed=deed if faithful and whole else "", thing=thing, kind=as_type(Kind, kind) or None)


def as_detail(reading: Reading, by: str, cast: tuple[str, ...]) -> Detail | None:
    """The reading's thing, in a form that can be said to anyone."""
    if not (reading.thing and reading.kind):
        return None
    first, _, rest = reading.thing.partition(" ")
    kind = "object" if reading.kind == "animal" else reading.kind
    owners = (name for name in cast if re.match(rf"{re.escape(name)}['’]s ", reading.thing))
    if owner := next(owners, None):
        return Detail(kind, reading.thing[len(owner) + 3 :], owner)
    if rest and first.lower() in ("your", "my", "our", "the", "a", "an", "some", "his", "her", "their"):
        return Detail(kind, rest, by if first.lower() in ("your", "my") else None)
    return Detail(kind, reading.thing, proper=first[0].isupper())


def fits(kind: Kind | None, wanted: Kind | None) -> bool:
    """An animal can be used, or asked to help."""
    return kind is not None and (kind == wanted or (kind == "animal" and wanted in ("object", "person")))


def said_to(deed: str, by: str, to: str) -> str | None:
    """A deed from one player's line as it would be put to a player, if it can be."""
    if by == to:
        return deed
    if re.search(r"\byour?(?:s|self|selves)?\b", deed) or not deed.startswith(f"{to} "):
        return None
    told = re.sub(r"\A(\w+ly )?was\b", r"\1were", deed[len(to) + 1 :])
    if re.search(rf"\b(?:his|her|their|\w+self|{re.escape(to)})\b", told):
        return None  # it may be somebody else's
    return f"you {told}"


def _clauses(sentence: str) -> list[str]:
    """One that is cut at a bare "and" may have lost half of a pair, so only what opens a sentence is taken."""
    parts = sentence.split(",")[:2]
    return [_CLAUSE_END.split(_LEAD_IN.sub("", part.strip()))[0].strip() for part in parts]


def _deed(clause: str, by: str, cast: tuple[str, ...]) -> str | None:
    words = _with_names(clause, cast).replace("’", "'").split()
    if len(words) not in _DEED_WORDS or _LOOSE_WORD.search(clause) or re.search(r"(?i)\byour?\b|[\"“”*]", clause):
        return None
    subject, verb, last = words[0], words[1 + (words[1].lower() in ("just", "only"))].lower(), words[-1].lower()
    mine = subject.lower() in ("i", "we")
    past = (verb in _PAST or verb.endswith("ed")) and verb not in _STATES
    if not (past and (mine or subject in cast)) or last in FUNCTION_WORDS | BE or len(keywords(clause)) < 3 - mine:
        return None
    if re.search(r"(?i).\b(?:i|we|im|ive)\b", clause):
        return None
    turned = " ".join(_TURNED.get(word.lower(), word) for word in words)
    return re.sub(r"\Ayou was\b", "you were", turned.lower() if clause.isupper() else turned)


def _sure_kind(detail: Detail, sentence: str, wanted: Kind | None) -> Kind | None:
    if detail.kind == "time" or detail.colour <= 0:
        return None
    listed = listed_as(detail.phrase.partition(" of ")[0].split()[-1].lower())
    kind = as_type(Kind, detail.kind) if detail.proper else _KINDS.get(listed)
    # The opening words of an answer are what was asked for.
    before = _LEAD_IN.sub("", sentence.lower().partition(detail.phrase.lower())[0]).split()
    if wanted == "place" and kind in (None, "object") and set(before[-2:]) & (PREPOSITIONS - {"with", "of"}):
        return wanted
    if (
        wanted in ("object", "person")
        and kind is None
        and len(before) <= 3
        and (listed != "stuff" or wanted == "object")
    ):
        return wanted
    return kind


def _with_names(text: str, cast: tuple[str, ...]) -> str:
    """People type names in lower case, and "tonys" for "Tony's"."""
    names = {name.casefold(): name for name in cast}
    pattern = rf"(?i)(?<!\w)({'|'.join(map(re.escape, cast))})(?:['’]?(s))?(?!\w)"
    text = re.sub(pattern, lambda found: names.get(found[1].casefold(), found[1]) + "'s" * bool(found[2]), text)
    return re.sub(r"\b[a-z]{3,}\b", _as_a_name, text)


def _as_a_name(found: re.Match[str]) -> str:
    word = found[0]
    return word.title() if word in GIVEN_NAMES and word not in FUNCTION_WORDS and not listed_as(word) else word


def _unpunctuated(text: str) -> str:
    return re.sub(r"['’]", "", text).replace("-", " ")
