"""Picks the question to ask, from those that were written for the turn and those that a model drafted."""

import math
from collections.abc import Iterable
from dataclasses import replace

from companion.threes.interrogator.director import direct, listening
from companion.threes.interrogator.plan import Plan, Question
from companion.threes.interrogator.vetting import objection
from companion.threes.interrogator.written import written_questions
from companion.threes.story.case import Case

_OFF_PLAN = 30


def best_question(case: Case, drafts: Iterable[Question]) -> Question:
    written = best_written(case, direct(case))
    return _best([written, *drafts], case) or written


def best_written(case: Case, plans: list[Plan]) -> Question:
    planned = _best(written_questions(case, plans), case)
    if planned and planned.worth > -_OFF_PLAN:
        return planned
    others = (replace(each, worth=each.worth - _OFF_PLAN) for each in written_questions(case, listening(case)))
    # A very long game has used every card.
    last_resort = Question(Plan("fog", plans[0].to), f"Round {len(case.rounds) + 1}, and what else?", -1000)
    return _best([*filter(None, [planned]), *others], case) or last_resort


def _best(questions: Iterable[Question], case: Case) -> Question | None:
    for question in sorted(questions, key=lambda each: -each.worth):
        plan = question.plan
        of_the_plot = bool(plan.evidence or plan.fact or plan.tactic in case.crime.cards)
        if question.worth > -math.inf and not objection(question.text, case, plan.to, of_the_plot):
            return question
    return None
