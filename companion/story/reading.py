"""What a line says happened, and the thing that it brings in: by rule, or from a model's note of it."""

import re
from typing import cast as as_type
from typing import get_args

from companion.story.details import Detail, details, keywords, listed_as
from companion.story.taboo import Taboo
from companion.story.vocabulary import FUNCTION_WORDS, NAMES, PAST_OF, SURE_NAMES, UNCHANGED_IN_THE_PAST
from engine.terms import Reading, ThingKind
from engine.text.lexicon.grammar import DETERMINERS, FILLERS
from engine.text.names import mentioned
from engine.text.plain import one_line
from engine.text.sameness import is_no_memory
from engine.text.sentences import split_sentences

_DEED_WORDS = range(3, 12)
_THING_WORDS = 5
_PAST = frozenset({*PAST_OF.values(), *UNCHANGED_IN_THE_PAST, "was", "were", "had", "saw", "heard", "said", "thought"})
_STATES = frozenset("said thought felt meant knew supposed guessed assumed did".split())  # they need what follows
_LEAD_IN = re.compile(
    rf"(?i)\A(?:(?:{'|'.join(FILLERS)}|and|but|because|cos|honestly|mostly|fine|then|lol|tbh)\b[\s,]*)+"
)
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
_THE_ONE_WHO = re.compile(r"(?i)(?:\bit was (\w+)|\b(\w+?)(?:['’]?s| was| is) the one) (?:who|that) ")
_NOT_PLAIN = re.compile(r"(?i)\b(?:your?|his|her|their)\b|[\"“”*]|.\b(?:i|we|im|ive)\b")
_UNTURNED = re.compile(r"\b(?:I|me|my|we|us|our|his|her|their)\b|\A[Tt]here ")
_DETACHABLE = frozenset({"to", "for", "at", "with", "without", "before", "after"})
_ARTICLES = frozenset({"a", "an", "the", "my", "our", "his", "her", "some", "those", "these"})
_WHERE = re.compile(r"(?i)\A(?:(?:in|at|on|under|behind|inside|down|up|to|by|round) )+")
_WITH = re.compile(r"(?i)\A(?:with|(?:i|we) (?:used|asked|got|hired)|it was|a (?:bit|piece) of) ")
_TRAILING = re.compile(
    r"(?i) (?:mostly|obviously|apparently|probably|of course|i think|again"
    r"|with|from|that|for|like|by|off|near|they|you)\b"
)
_ANYBODY = frozenset("natural friend mate guy bloke man woman lady kid boy girl dad mum mom baby ex".split())
_DENIED = r"(?i)(?:\b(?:not|never|no)\b|n['’]t)[^.,;!?]{0,14}"
_NEGATED = re.compile(r"(?i)(?:\b(?:not|never|(?:do|did|was|were|ca|wo|could|would)nt)|n['’]t) ((?:\w+ ?){1,3})")
_KINDS: dict[str | None, ThingKind] = {"vivid": "object", "animals": "animal", "people": "person", "places": "place"}


def read_by_rule(
    asked: str, text: str, by: str, cast: tuple[str, ...], taboo: Taboo, wanted: ThingKind | None
) -> Reading:
    """Only what is sure. `wanted` is the kind of thing that the question asked for."""
    sentences = [taboo.without_oaths(one_line(each)) for each in split_sentences(text[:1000], cast)]
    fit = [each for each in sentences if not taboo.forbids(each)]
    deed = next(filter(None, (_deed(clause, cast) for each in fit for clause in _clauses(each))), "")
    if wanted and fit[:1] == sentences[:1] and fit and (named := _bare_answer(fit[0], wanted, cast)):
        animal = listed_as(named.split()[-1].lower()) == "animals" and wanted != "place"
        return Reading(deed=deed, thing=named, kind="animal" if animal else wanted)
    known = set(keywords(asked))
    found = [
        (detail, kind)
        for sentence in fit
        for detail in details(sentence, cast, by)
        if detail.head not in known and (kind := _sure_kind(detail, sentence))
    ]
    asked_for = (pair for pair in found if fits(pair[1], wanted) and pair[0].phrase in fit[0])
    if not (best := next(asked_for, None) or max(found, key=lambda pair: pair[0].colour, default=None)):
        return Reading(deed=deed)
    return Reading(deed=deed, thing=best[0].called(by), kind=best[1])


def from_note(note: str, heard: str, text: str, cast: tuple[str, ...], taboo: Taboo) -> Reading | None:
    """A model's "deed | thing | kind", less any part that the words do not bear out. `heard` is all that it saw."""
    deed, bar, rest = one_line(note.strip().partition("\n")[0]).partition("|")
    if not bar:
        return None
    thing, _, kind = (part.strip(" .") for part in rest.partition("|"))
    deed, thing = (with_names(each.strip(" ."), cast) for each in (deed, thing))
    names = _stems(" ".join(cast))
    given, own = _stems(heard) | names, _stems(text)

    def is_plain(words: str) -> bool:
        renamed = any(f"{name} the " in words for name in cast) and not any(f" {name} the " in words for name in cast)
        return bool(re.fullmatch(r"[\w '’-]+", words)) and not (
            renamed or _LOOSE_WORD.search(words) or taboo.forbids(words)
        )

    # It may choose the verb, and nothing else. A deed that is mostly the question's words says nothing new.
    words = deed.split()
    verb = next((word for word in words[1:5] if _is_past(word)), None)
    told = _stems(deed) - names
    faithful = verb and told - _stems(verb) <= given and len(told & own) >= max(len(told) / 2, 1)
    denied = {word for words in _NEGATED.findall(text) for word in keywords(words)[:1]}
    same_people = set(mentioned(deed, cast)) <= set(mentioned(text, cast)) and not _UNTURNED.search(deed)
    if not (len(words) in _DEED_WORDS and faithful and same_people and is_plain(deed)) or denied & _stems(deed):
        deed = ""
    last = (thing.lower().split() or [""])[-1]
    real = _stems(thing) & own and _stems(thing) <= given and _stems(last) and last.isalpha() and is_plain(thing)
    # "Home" and "that wall" mean nothing in another round.
    vague = listed_as(last) == "dull" and len(keywords(thing)) < 2
    vague |= bool(re.search(rf"(?i)\b(?:its|that) {re.escape(last)}\b", text)) and kind == "place"
    too_long = len(thing.split()) > _THING_WORDS + 2
    if not real or vague or too_long or kind not in get_args(ThingKind) or mentioned(last, cast):
        return Reading(deed=deed)
    return Reading(deed=deed, thing=thing, kind=_KINDS.get(listed_as(last)) or as_type(ThingKind, kind))


def strangers_in(text: str, known: str, cast: tuple[str, ...]) -> list[str]:
    """Given names that are nobody's at the table, and are not among the `known` words."""
    words = dict.fromkeys(re.findall(r"[^\W\d_]{3,}", text.lower()))
    taken = re.findall(r"\w+", f"{known} {' '.join(cast)}".lower())
    strangers = (word for word in words if word in SURE_NAMES and word not in taken and not listed_as(word))
    return [word.title() for word in strangers if not mentioned(word.title(), cast)]


def as_detail(reading: Reading, by: str, cast: tuple[str, ...]) -> Detail | None:
    """The reading's thing, in a form that can be said to anyone."""
    if not (reading.thing and reading.kind):
        return None
    thing = re.sub(r"\b[A-Z]{5,}\b", lambda shouted: shouted[0].lower(), reading.thing)
    for name in strangers_in(thing, "", cast):
        thing = re.sub(rf"\b{name.lower()}\b", name, thing)
    first, _, rest = thing.partition(" ")
    kind = "object" if reading.kind == "animal" else reading.kind
    owners = (name for name in cast if re.match(rf"{re.escape(name)}['’]s ", thing))
    if owner := next(owners, None):
        return Detail(kind, thing[len(owner) + 3 :], owner)
    if rest and first.lower() in ("your", "my", "our", "the", "a", "an", "some", "his", "her", "their"):
        return Detail(kind, rest, by if first.lower() in ("your", "my") else None)
    if first in NAMES and (not rest or rest.startswith("the ")):
        return Detail(kind, thing[0].upper() + thing[1:], proper=True)
    return Detail(kind, thing, proper=first[0].isupper())


def fits(kind: ThingKind | None, wanted: ThingKind | None) -> bool:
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
    """What opens the sentence, and what follows its first comma."""
    parts = _THE_ONE_WHO.sub(r"\1\2 ", sentence).split(",")[:2]
    return [_CLAUSE_END.split(_LEAD_IN.sub("", part.strip()))[0].strip() for part in parts]


def _deed(clause: str, cast: tuple[str, ...]) -> str | None:
    """The whole clause, or as much as stands without a pronoun: "Jo let go of the rope [to answer her phone]"."""
    words = with_names(clause, cast).replace("’", "'").split()
    ends = (at for at in reversed(range(4, len(words))) if words[at] in _DETACHABLE and words[at - 2] in DETERMINERS)
    for kept in (words[:end] for end in (len(words), *ends)):
        told = " ".join(kept)
        if len(kept) not in _DEED_WORDS or _LOOSE_WORD.search(told) or _NOT_PLAIN.search(told):
            continue
        subject, verb = kept[0], kept[1 + (kept[1].lower() in ("just", "only", "already"))].lower()
        mine = subject.lower() in ("i", "we")
        past = _is_past(verb) and verb not in _STATES
        complete = kept[-1].lower() not in FUNCTION_WORDS and len(keywords(told)) > 2 - mine
        if past and (mine or subject in cast) and complete:
            turned = " ".join(_TURNED.get(word.lower(), word) for word in kept)
            return re.sub(r"\Ayou was\b", "you were", turned.lower() if clause.isupper() else turned)
    return None


def _bare_answer(sentence: str, wanted: ThingKind, cast: tuple[str, ...]) -> str | None:
    """An answer that opens by naming what was asked for: "a soup ladle mostly", "in the ball pit"."""
    clause = with_names(_TRAILING.split(_clauses(sentence)[0])[0], cast)
    if wanted == "person" and (called := re.search(r"(?i) (?:called|named) ([^\W\d_]+(?: \w+)?)$", clause)):
        return called[1].title()
    opening = _WHERE if wanted == "place" else _WITH
    words = opening.sub("", clause).split()
    named = words[(words or [""])[0].lower() in _ARTICLES :]
    if not 1 <= len(named) <= _THING_WORDS or not re.fullmatch(r"[\w '’-]+", " ".join(named)):
        return None
    inner = {word.lower() for word in named} - {"of", "the", "on", "behind"}
    last, listed = named[-1].lower(), _KINDS.get(listed_as(named[-1].lower()))
    if inner & (FUNCTION_WORDS | _PAST) or is_no_memory(sentence, cast) or last in FUNCTION_WORDS or named[-1] in cast:
        return None
    # With no article to show that it is a noun, it must be a known one, or a name.
    noun = listed_as(last) not in (None, "dull") or (wanted == "person" and last in NAMES) or named[0][:-2] in cast
    unfit = listed and len(named) < 3 and not fits(listed, wanted) and (wanted, listed) != ("place", "object")
    if unfit or not (noun or len(words) > len(named)) or not keywords(last) or last.endswith(("ly", "ed")):
        return None
    if len(words) > len(named):
        return f"{'your' if words[0].lower() in ('my', 'our') else 'the'} {' '.join(named)}"
    if last in NAMES or named[0][:-2] in cast or (len(named) > 1 and named[-1].istitle()):
        return " ".join(word.title() if last in NAMES and word.islower() else word for word in named)
    return f"the {' '.join(named).lower()}"


def _sure_kind(detail: Detail, sentence: str) -> ThingKind | None:
    """Of a thing that is brought in with its article, and not denied."""
    last = detail.phrase.partition(" of ")[0].split()[-1].lower()
    phrase = re.escape(detail.phrase)
    if detail.kind == "time" or detail.colour <= 0 or re.search(_DENIED + phrase, sentence):
        return None
    if detail.proper:
        return as_type(ThingKind, detail.kind)
    kind = _KINDS.get(listed_as(last))
    # "his dads" may be one man, and "a natural" none.
    unsure = kind == "person" and (last.endswith("s") or last in _ANYBODY)
    introduced = re.search(rf"(?i)(?:\b(?:an?|the|my|our|some|two|three)|['’]s) (?:\w+ )?{phrase}", sentence)
    return kind if introduced and not unsure else None


def with_names(text: str, cast: tuple[str, ...]) -> str:
    """People type names in lower case, and "tonys" for "Tony's"."""
    names = {name.casefold(): name for name in cast}
    pattern = rf"(?i)(?<!\w)({'|'.join(map(re.escape, cast))})(?:['’]?(s))?(?!\w)"
    return re.sub(pattern, lambda found: names.get(found[1].casefold(), found[1]) + "'s" * bool(found[2]), text)


def _is_past(verb: str) -> bool:
    return verb in _PAST or verb.endswith("ed")


def _stems(text: str) -> set[str]:
    return set(keywords(re.sub(r"['’]", "", text).replace("-", " ")))
