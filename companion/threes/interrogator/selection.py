"""Picks the question to ask."""

from collections.abc import Iterable

from companion.story.choosing import Candidate, best
from companion.threes.interrogator.director import listening
from companion.threes.interrogator.plan import Plan, Question
from companion.threes.interrogator.vetting import objection
from companion.threes.interrogator.written import written_questions
from companion.threes.story.case import Case

_OFF_PLAN = 30


def best_question(case: Case, plans: list[Plan], drafts: Iterable[Candidate[Question]] = ()) -> Question:
    found = best([best_written(case, plans), *drafts], lambda question: _is_allowed(question, case))
    return found.line if found else _last_resort(case, plans).line


def best_written(case: Case, plans: list[Plan]) -> Candidate[Question]:
    def allowed(question: Question) -> bool:
        return _is_allowed(question, case)

    planned = best(written_questions(case, plans), allowed)
    if planned and planned.worth > -_OFF_PLAN:
        return planned
    others = (Candidate(each.line, each.worth - _OFF_PLAN) for each in written_questions(case, listening(case)))
    return best([*filter(None, [planned]), *others], allowed) or _last_resort(case, plans)


def _is_allowed(question: Question, case: Case) -> bool:
    plan = question.plan
    return (
        objection(question.text, case, plan.to, bool(plan.evidence or plan.fact or plan.tactic in case.crime.cards))
        is None
    )


def _last_resort(case: Case, plans: list[Plan]) -> Candidate[Question]:
    """A very long game has used every card."""
    return Candidate(Question(Plan("fog", plans[0].to), f"Round {len(case.rounds) + 1}, and what else?"), -1000)
