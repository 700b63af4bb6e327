"""Draws the Interrogator's lines from the written deck."""

import re
from collections.abc import Iterator, Mapping, Sequence

from companion.cast.case import Case
from companion.cast.details import things
from companion.cast.director import Plan
from companion.cast.vetting import names_crime, objection
from engine.chance import pick, shuffled
from engine.text.questions import read_turn
from prompts.load import FileCard, Remark, deck

_BLANK = re.compile(r"\{(\w+)\}")


def question(case: Case, plan: Plan) -> str:
    if plan.tactic == "cite":
        card = file_card(case)
        return f"{card.citation} {card.question}"
    blanks = plan.blanks(case.suspects)
    for tactic in (plan.tactic, "fog"):
        cards = shuffled(deck().cards[tactic], *case.key)
        # Fresh cards first, and of those the ones that use the players' words.
        cards.sort(key=lambda card: (_times_drawn(card, case.questions), not re.search("{thing}|{quote}", card)))
        for line in _filled(cards, blanks):
            if objection(line, case) is None:
                return line
    # A very long game has used every card.
    return f"For the record, in round {len(case.rounds) + 1}, what are you still not telling me?"


def file_card(case: Case) -> FileCard:
    cards = sorted(shuffled(deck().file, *case.key), key=lambda card: _times_drawn(card.fact, case.questions))
    return next((card for card in cards if not names_crime(f"{card.fact} {card.question}", case)), cards[0])


def remark(kind: Remark, case: Case) -> str:
    """A reaction to the last answer, or the words of an arrest."""
    found = things(case.last_answer.text, case.suspects) if case.last_answer else []
    # One shuffle a game, so that no remark comes round again before the others have.
    cards = shuffled(deck().cards[kind], case.salt, case.crime.text)
    at = len(case.rounds) % len(cards)
    lines = _filled(cards[at:] + cards[:at], {"thing": pick(found, *case.key)} if found else {})
    return next(line for line in lines if read_turn(line, case.suspects).legal)


def _filled(cards: Sequence[str], blanks: Mapping[str, str]) -> Iterator[str]:
    return (card.format_map(blanks) for card in cards if set(_BLANK.findall(card)) <= blanks.keys())


def _times_drawn(card: str, questions: Sequence[str]) -> int:
    fixed = max(_BLANK.split(card), key=len)
    return sum(fixed in asked for asked in questions)
