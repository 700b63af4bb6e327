"""The Interrogator's theory: the players' inventions that are still alive, and the open parts that they fill."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import get_args

from companion.story.claims import gives_orders
from companion.story.details import Detail, keywords
from companion.story.reading import as_detail, fits, read_by_rule, strangers_in
from companion.story.taboo import Taboo
from companion.threes.story.rounds import REMEMBERED, Exchange, Statement
from engine.terms import Reading, ThingKind
from engine.text.plain import one_line
from engine.text.sameness import is_no_memory
from engine.text.sentences import split_sentences
from prompts.load import OpenPart

KINDS: dict[str, ThingKind] = {"who": "person", "what": "object", "where": "place"}  # the other parts are quotations
ALIVE = 4  # inventions
_LEADS = 4  # keywords, among which an answer names what was asked for
_PREPOSITIONS = "in|inside|on top of|on|under|underneath|behind|beside|outside|up"
_QUOTE_WORDS = range(2, 23)
_by_rule = lru_cache(maxsize=512)(read_by_rule)


@dataclass
class Invention:
    detail: Detail
    kind: ThingKind
    by: str
    entries: tuple[int, ...]
    round: int  # in which a player last brought it up
    by_model: bool  # whether it was a model that picked it out
    by_rule: bool = True  # whether the rules found it without one
    at: str = "at"  # the player's preposition for it, as a place
    mentions: int = 1

    def is_named_in(self, text: str) -> bool:
        """By its last word, or by a name in it: "Gerald the donkey"."""
        names = re.findall(r"\b[A-Z]\w+(?= the )", self.detail.phrase)
        return bool({self.detail.head, *keywords(" ".join(names))} & set(keywords(text)))


@dataclass(frozen=True)
class Quotation:
    text: str
    by: str


@dataclass
class Theory:
    inventions: list[Invention] = field(default_factory=list)
    parts: dict[str, Invention] = field(default_factory=dict)
    quotations: dict[str, Quotation] = field(default_factory=dict)
    deeds: list[tuple[Statement, str]] = field(default_factory=list)  # the latest round's

    @property
    def loose(self) -> list[Invention]:
        """Alive, and with no part yet. The liveliest comes first."""
        free = (each for each in reversed(self.inventions) if not any(each is part for part in self.parts.values()))
        return sorted(free, key=lambda each: -each.round - min(each.mentions, 3))[: max(2, ALIVE - len(self.parts))]

    @property
    def alive(self) -> list[Invention]:
        return [*self.parts.values(), *self.loose]

    @property
    def witnesses(self) -> list[Invention]:
        """Those whom the players have named, and keep coming back to."""
        return [each for each in self.loose if each.detail.proper and each.kind != "place" and each.mentions > 2]


def theory_of(rounds: Sequence[Exchange], cast: tuple[str, ...], taboo: Taboo) -> Theory:
    theory = Theory()
    for number, exchange in enumerate(rounds, 1):
        opens = exchange.notes.opens
        if not opens and number <= len(rounds) - REMEMBERED:
            continue
        for seat, said in enumerate(exchange.answers[:3]):
            if not is_worth_reading(said) or (exchange.forced and not seat):
                continue
            reading = _reading(exchange, said, cast, taboo)
            about = reading.deed.startswith(("you ", *cast)) or any(
                each.is_named_in(" ".join(reading.deed.split()[:3])) for each in theory.parts.values()
            )
            if about and number == len(rounds):
                theory.deeds.append((said, reading.deed))
            # The rest of a round that forces a recollection is mostly about that other night.
            if exchange.forced:
                continue
            invention = _take_in(theory, reading, said, number, exchange, cast, taboo)
            _take_in_names(theory, said, number, cast, taboo)
            # A later answer may be an aside, unless it was written for the question.
            leads = _place_in(said.text, reading.thing) < _LEADS and not said.text.rstrip().endswith("?")
            answers_it = said.source == "deck" or (not seat and leads)
            if invention and answers_it and opens not in theory.parts and fits(invention.kind, KINDS.get(opens)):
                if not any(invention is part for part in theory.parts.values()):
                    theory.parts[opens] = invention
            elif opens in set(get_args(OpenPart)) - {*KINDS, *theory.quotations} and (
                text := _quotable(said, cast, taboo)
            ):
                theory.quotations[opens] = Quotation(text, said.by)
    return theory


def preposition(parts: Mapping[str, Invention]) -> str:
    return parts["where"].at if "where" in parts else "at"


def is_worth_reading(said: Statement) -> bool:
    """A recollection is about another night."""
    return bool(keywords(said.text)) and not (said.recollection or gives_orders(said.text))


def unbracketed(line: str) -> str:
    """A written answer marks what it invents with square brackets."""
    return re.sub(r"[\[\]]", "", line)


def _reading(exchange: Exchange, said: Statement, cast: tuple[str, ...], taboo: Taboo) -> Reading:
    wanted = KINDS.get(exchange.notes.opens)
    # The rest of an AI Suspect's answer may be its character's patter.
    text = said.text if said.source == "human" else " ".join(split_sentences(said.text, cast)[:1])
    by_rule = _by_rule(exchange.question, text, said.by, cast, taboo, wanted)
    # The rule keeps to the player's own words, so a model's reading is for what the rule could not read.
    read, thing, kind = said.reading or Reading(), by_rule.thing, by_rule.kind
    sure = fits(kind, wanted) and _place_in(text, thing) <= _place_in(text, read.thing)  # an answer leads with it
    if wanted and said is exchange.answers[0] and read.thing and not sure:
        # A thing that somebody hides under is a place.
        thing, kind = read.thing, wanted if (wanted, read.kind) == ("place", "object") else read.kind
    elif read.kind in ("animal", "person") and re.match(r"[A-Z]\w+ the ", read.thing):
        thing, kind = read.thing, read.kind
    if said.source == "deck":
        thing, kind = "", None
    for line in exchange.notes.lines.get("answer", ()):
        if (marked := re.search(r"\[(.+?)\]", line)) and marked[1].casefold() in said.text.casefold():
            thing, kind = marked[1], wanted
    return Reading(deed=by_rule.deed or read.deed, thing=thing, kind=kind)


def _place_in(text: str, thing: str) -> int:
    words = keywords(text)
    return next((at for at, word in enumerate(words) if word in keywords(thing)), len(words))


def _take_in(
    theory: Theory,
    reading: Reading,
    said: Statement,
    number: int,
    exchange: Exchange,
    cast: tuple[str, ...],
    taboo: Taboo,
) -> Invention | None:
    """The invention that the answer is about, old or new."""
    for each in theory.inventions:
        if said.source == "human" and each.is_named_in(said.text):
            each.round, each.mentions = number, each.mentions + 1
    if (detail := as_detail(reading, said.by, cast)) is None or reading.kind is None:
        return None
    if known := next((each for each in theory.inventions if each.is_named_in(reading.thing)), None):
        if detail.proper and " the " in detail.phrase and not known.detail.proper:  # it has been given a name
            known.detail, known.entries = replace(detail, kind=known.detail.kind), (*known.entries, *said.entries)
        known.round = number if said.source == "human" else known.round
        return known
    if detail.head in keywords(exchange.question):  # it was the Interrogator's
        return None
    by_model = bool(said.reading and (said.reading.thing, said.reading.kind) == (reading.thing, reading.kind))
    by_rule = reading.thing == _reading(exchange, replace(said, reading=None), cast, taboo).thing
    at = _preposition_before(detail.phrase, said.text)
    theory.inventions.append(Invention(detail, reading.kind, said.by, said.entries, number, by_model, by_rule, at))
    return theory.inventions[-1]


def _preposition_before(phrase: str, text: str) -> str:
    found = re.search(rf"(?i)\b({_PREPOSITIONS}) (?:[\w'’]+ )?{re.escape(phrase.split()[0])}\b", text)
    return found[1].lower() if found else "at"


def _take_in_names(theory: Theory, said: Statement, number: int, cast: tuple[str, ...], taboo: Taboo) -> None:
    known = " ".join(each.detail.phrase for each in theory.inventions)
    for name in strangers_in(said.text[:1000], known, cast) if said.source == "human" else ():
        if not taboo.forbids(name):
            detail = Detail("person", name, proper=True)
            theory.inventions.append(Invention(detail, "person", said.by, said.entries, number, by_model=False))


def _quotable(said: Statement, cast: tuple[str, ...], taboo: Taboo) -> str | None:
    sentences = split_sentences(said.text[:1000], cast)
    first = next((one_line(each).strip(" .!?…") for each in sentences if len(each.split()) > 2), "")
    fit = len(first.split()) in _QUOTE_WORDS and not (re.search(r'["“”*]', first) or taboo.forbids(first))
    return first if fit and not is_no_memory(first, cast) else None
