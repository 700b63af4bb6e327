"""Completes a turn with the set words that its tactic needs, whoever wrote the question."""

from itertools import chain

from companion.story.details import keywords
from companion.threes.interrogator import cards
from companion.threes.interrogator.plan import Plan
from companion.threes.interrogator.vetting import objection
from companion.threes.story.case import Case
from companion.threes.story.ledger import names_exhibit
from engine.text.questions import read_turn
from engine.text.sentences import split_sentences
from prompts.load import Remark, Tactic


def written_question(case: Case, plan: Plan) -> str:
    """The whole turn from the deck."""
    tactic: Tactic = "exhibit" if plan.tactic == "close" else plan.tactic
    asked = chain(
        [plan.fact.question] if plan.fact and case.file else [],
        cards.draw(tactic, case, plan.blanks, case.questions),
        [plan.fact.question] if plan.fact else [],
        cards.draw("fog", case, {}, case.questions),
    )
    for line in (each if plan.tactic == "clash" else framed(each, case, plan) for each in asked):
        if objection(line, case, plan.to) is None:
            return line
    # A very long game has used every card.
    return f"Round {len(case.rounds) + 1}, and what else?"


def framed(asked: str, case: Case, plan: Plan) -> str:
    turn = read_turn(asked, case.suspects)
    if plan.fact and case.file and turn.move == "cite_file":  # the file is already written
        return " ".join([plan.fact.citation, *split_sentences(asked, case.suspects)[1:]])
    if plan.fact and turn.move != "cite_file":
        return f"{plan.fact.citation} {asked}"
    if plan.tactic == "force" and not turn.about:
        return f"{asked} How well do you know {plan.other}?"
    kind = _lead_in(asked, plan)
    drawn = cards.draw(kind, case, plan.blanks, case.questions) if kind and not turn.fact else ()
    return f"{next((line for line in drawn if cards.is_fit(line, case)), '')} {asked}".strip()


def _lead_in(asked: str, plan: Plan) -> Remark | None:
    shown = not plan.exhibit or names_exhibit(asked, plan.exhibit)
    match plan.tactic:
        case "close":
            return "last" if shown else "last_clue"
        case "exhibit" if not shown:
            return "clue"
        case "clash" if plan.heard and plan.beside:
            said = set(keywords(asked))
            both = plan.beside.words & said and (plan.heard.words - plan.beside.words) & said
            return None if both else "rivals"
    return None
