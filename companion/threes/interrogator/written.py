"""Fills each written question that a plan could use, and weighs how well it listens."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from companion.story.cards import blanks_in, fill, times_drawn
from companion.story.details import keywords
from companion.story.reading import said_to
from companion.threes.interrogator.plan import Plan, Question
from companion.threes.story.case import Case
from companion.threes.story.theory import Invention, preposition
from engine.chance import below
from engine.text.names import mentioned
from prompts.load import Remark, Tactic, WithAnswers, deck, general

_LONG = 18  # words
_SNAPPY = 3  # words in an invention
OF_THE_PLOT = 6  # a general card seldom moves the story or gets a smile
_STALE = 50  # it was asked in a recent game
_BLANKS_FOR = {"object": ("object", "thing"), "animal": ("person", "thing"), "person": ("person",), "place": ("place",)}
_NEEDS_YOU = re.compile(r"\{claim\},? (?:and|but|then) (?!you\b|that|wh|how)")  # "So {claim}, and still found time"
_NEEDS_AN_ADMISSION = re.compile(r"(?i)admit|confess|told me|tell me|you say|telling me|you mention|own up|your word")
_NEEDS_AN_EVENT = re.compile(r"(?i)\b(?:after|once|before) \{claim\}")
_A_STATE = re.compile(r"\b(?:was|were|had|needed|wanted|owed|looked|liked|loved|hated|thought|knew|kept \w+ing)\b")


class Filling(NamedTuple):
    text: str
    worth: float = 0
    entries: tuple[int, ...] = ()
    by_model: bool = False
    own: bool = True  # a deed that the Suspect has told of themselves
    head: str = ""  # of an invention


def written_questions(case: Case, plans: Iterable[Plan]) -> Iterator[Question]:
    for plan in plans:
        fillings = _fillings(case, plan)
        blanks = {name: filling.text for name, filling in fillings.items()}
        for card, answers, worth in _cards(case, plan):
            if not blanks_in(card) <= blanks.keys() or ("{claim}" in card and not _takes(card, fillings["claim"])):
                continue
            used = [fillings[name] for name in blanks_in(card)]
            if any(each.head in keywords(fill(card, dict.fromkeys(blanks, " "))) for each in used):
                continue  # "What did the farmer say when the farmer showed him?"
            text = f"{plan.fact.citation} {card}" if plan.fact else fill(card, blanks, preposition(case.theory.parts))
            worth += max((each.worth for each in used), default=0) + _fairness(case, plan.to)
            worth -= 0.3 * max(0, len(text.split()) - _LONG)
            worth -= 2 * _STALE * times_drawn(card, case.questions) * (plan.fact is None)
            worth -= _STALE * bool(times_drawn(card, case.history)) * (plan.fact is None)
            worth += below(100, *case.key, card) / 100
            entries = tuple(sorted({entry for each in used for entry in each.entries}))
            by_model = any(each.by_model for each in used)
            yield Question(plan, text, worth, "model" if by_model else "deck", answers, entries)


def own_cards(case: Case, kind: Tactic | Remark) -> tuple[str, ...]:
    """The persona's, the pack's and the deck's."""
    local = {str(name): cards for name, cards in case.style.scenario.questions.items()} if case.style.scenario else {}
    adult = deck().adult.get(kind, ()) if case.style.rating == "adult" else ()
    return (*case.style.interrogator.cards.get(kind, ()), *local.get(kind, ()), *deck().cards.get(kind, ()), *adult)


def _cards(case: Case, plan: Plan) -> Iterator[tuple[str, WithAnswers | None, float]]:
    if plan.fact:
        yield plan.fact.question, plan.fact, OF_THE_PLOT
        return
    piece = plan.evidence
    if piece:
        yield from ((card, piece, OF_THE_PLOT) for card in piece.questions)
    yield from ((card.question, card, OF_THE_PLOT) for card in case.crime.cards.get(plan.tactic, ()))
    tactic: Tactic = "exhibit" if piece else plan.tactic
    own = own_cards(case, "open" if plan.tactic == "open" else tactic)
    # A card with no blank has not listened, and an AI Suspect can answer only one that comes with answers.
    base = -_STALE / 2 if piece and piece.questions else -3 if tactic == "fog" else 0
    unanswered = 3 * any(said.source != "human" for said in case.answers)
    yield from ((card, None, base - unanswered) for card in own if not piece or "{exhibit}" in card)
    yield from ((card.question, card, base) for card in general().cards.get(tactic, ()))


def _takes(card: str, claim: Filling) -> bool:
    return not (
        (_NEEDS_YOU.search(card) and not claim.text.startswith("you "))
        or (_NEEDS_AN_ADMISSION.search(card) and not claim.own)
        or (_NEEDS_AN_EVENT.search(card) and _A_STATE.search(claim.text))
    )


def _fairness(case: Case, to: str) -> float:
    asked = [exchange.to for exchange in case.rounds]
    return -0.5 * (asked.count(to) - len(asked) / 3) - 0.7 * (asked[-1:] == [to]) + below(50, *case.key, to) / 100


def _fillings(case: Case, plan: Plan) -> dict[str, Filling]:
    theory, to = case.theory, plan.to
    found = {part: _invention(case, each, to, *_worth_as(part, each)) for part, each in theory.parts.items()}
    for each in reversed(theory.loose):
        # One that was only mentioned in passing is as likely to muddle a line as to help it. So is one that no model
        # has read: by rule, Gerald is a person even when he is a tractor.
        if_fresh, otherwise = (1.5, 0.5) if each.mentions > 1 and each.by_model else (-1.5, -3)
        found |= dict.fromkeys(_BLANKS_FOR[each.kind], _invention(case, each, to, if_fresh, otherwise))
    if plan.tactic == "witness":
        found["person"] = _invention(case, case.uncalled[0], to, 3, 3)
    if older := next((each for each in theory.alive if each.round < len(case.rounds) and each.kind == "object"), None):
        found["earlier"] = _invention(case, older, to, 0, 1.4)
        if found["earlier"].text == found.get("thing", Filling("")).text:
            del found["earlier"]
    for said, deed in theory.deeds:
        if (told := said_to(deed, said.by, to)) and not mentioned(told.split()[0], case.suspects):
            by_model = bool(said.reading and said.reading.deed == deed)
            # A long one costs the question its snap.
            worth = 2 + (said.source == "human") - 0.2 * max(0, len(told.split()) - 8)
            filling = Filling(told, worth, said.entries, by_model, own=said.by == to and told.startswith("you "))
            if "claim" not in found or worth >= found["claim"].worth:
                found["claim"] = filling
            if said.by == plan.other:
                found["charge"] = filling._replace(worth=worth + 1)
    if plan.clash:
        account, against = plan.clash.account, plan.clash.against
        sides = {"earlier_quote": account.quote, "earlier_claim": account.turned, "quote": against.quote}
        sides["claim"] = against.turned if against.by == to else None
        entries = case.entries_of((account, against))
        found |= {name: Filling(text, 2 + (name == "quote"), entries) for name, text in sides.items() if text}
    given = {"other": plan.other, "exhibit": plan.evidence and plan.evidence.evidence}
    return found | {name: Filling(text) for name, text in given.items() if text}


def _worth_as(part: str, invention: Invention) -> tuple[float, float]:
    """When it is fresh, and afterwards. Under 0, the plain wording is the better line."""
    if len(invention.detail.phrase.split()) > _SNAPPY and not invention.detail.proper:
        return -2, -3
    # The night moves on from a place, and what only a model could find was seldom the point of the answer.
    return 4.5, -3 if part == "where" or (not invention.by_rule and invention.mentions < 2) else 1


def _invention(case: Case, invention: Invention, to: str, if_fresh: float, otherwise: float) -> Filling:
    asked_about = sum(invention.is_named_in(question) for question in case.questions[-2:])
    worth = (if_fresh if invention.round == len(case.rounds) else otherwise) - 0.8 * asked_about
    detail, worth = invention.detail, worth + 0.8 * (invention.by == to)
    name = re.sub(r"\A([A-Z]\w+) the .+", r"\1", detail.called(to))  # the table knows who Gerald is
    return Filling(name, worth, invention.entries, invention.by_model, head=detail.head)
