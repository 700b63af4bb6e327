"""Short ways to write a story for the Interrogator."""

from companion.config.style import Style
from companion.threes.story.case import Case
from companion.threes.story.rounds import Exchange, Statement
from engine.threes.terms import Notes
from tests.support.games import CAST, CRIME, D, P, T

FILLER = [(D, "I walked about."), (P, "I waited around."), (T, "I whistled loudly.")]


def exchange(*answers, to=D, question="Well?", **more):
    return Exchange(to, question, answers=[Statement(*answer) for answer in answers], **more)


def opening(part, *answers, **more):
    """A round in which the test Crime's own question asked for that part."""
    piece = next(each for each in CRIME.trail if each.opens == part)
    return exchange(*answers, question=piece.questions[0], notes=Notes(evidence=piece.evidence, opens=part), **more)


def story(*rounds, crime=CRIME, style=None, **more):
    """Each round is an Exchange, or a list of (by, text, accuses) answers."""
    played = [
        each if isinstance(each, Exchange) else exchange(*each, to=CAST[number % 3], question=f"Round {number}?")
        for number, each in enumerate(rounds)
    ]
    return Case(crime, CAST, played, style=Style(**style or {}), **more)


def case(*answers, **more):
    return story(answers, **more)
