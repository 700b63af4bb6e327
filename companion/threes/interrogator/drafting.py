"""A model's jobs for the Interrogator: questions, marks, a trail, a report. Slow to import, so loaded with it."""

import math
import re
from collections import Counter
from dataclasses import replace
from typing import Any

from companion.judge.rubric import REPLY_TOKENS, schema
from companion.llm.client import Client
from companion.llm.fault import BadReply, TurnBudget
from companion.llm.reply import ReplyText
from companion.llm.request_format import RequestOptions
from companion.story.claims import gives_orders
from companion.story.details import keywords
from companion.story.prompting import limits, run_prompt
from companion.threes.interrogator import report as reports
from companion.threes.interrogator.plan import Plan, Question
from companion.threes.interrogator.tidying import tidy
from companion.threes.interrogator.verdicts import REACTIONS
from companion.threes.interrogator.vetting import addressee, is_fit, objection, out_of_character
from companion.threes.story.case import Case
from companion.threes.story.notes import prompt_rows
from companion.threes.story.rounds import Statement
from engine.text.names import mentioned
from engine.text.plain import one_line
from engine.text.questions import read_turn
from engine.text.sentences import split_sentences
from engine.threes.view import View
from prompts.load import prompt, rubric

_TRIES = 3
_ROUNDS = 4  # that a strong model reads in full
_LINE_CHARS, _SHORT_CHARS = 600, 200
_MOST_WORDS = 21
_LIKELY_ENOUGH = -0.85
_ONE_QUESTION = 'root ::= "\\n"? [A-Z] [^?.!:*"\\n]+ "?"'
_CLUE = re.compile(r"(?:an?|the|one|two|three|half|some|several) [\w '’,-]{4,70}")


async def ask_about_the_case(
    client: Client, case: Case, request: str, budget: TurnBudget, max_tokens: int = 120, **options: Any
) -> ReplyText:
    """With the Crime, the theory and the latest rounds."""
    persona, ask = case.style.interrogator, prompt("ask")
    told = ask.requests["case"].format(
        who="runaways, picked up after a chase," if case.file else "hung-over holidaymakers",
        suspects=", ".join(case.suspects),
        scene=case.crime.scene or "a holiday",
        crime=case.crime.text,
        example=persona.example,
        limits=limits(case.style),
    )
    rows = []
    for exchange in case.rounds[-_ROUNDS:]:
        rows.append(f"You asked {exchange.to or 'them'}: {exchange.question or '(struck from the record)'}")
        rows += [f"{said.by}: “{said.text}”" for said in exchange.answers if said.text]
    rows += prompt_rows(case)
    blanks, clipped = {"voice": persona.voice, "case": told}, [one_line(row)[:_LINE_CHARS] for row in rows]
    return await run_prompt(client, ask, request, budget, RequestOptions(max_tokens, **options), blanks, clipped)


async def whole_turn(client: Client, case: Case, written: Question, budget: TurnBudget) -> Question:
    """The model is shown the best written question, and need not keep any of it."""
    plan, again = written.plan, ""
    for _ in range(_TRIES):
        reply = await ask_about_the_case(
            client, case, _request(case, written) + again, budget, scored=client.lightweight
        )
        asked = tidy(reply.text, case.suspects)
        line = _with_set_words(asked, case, plan)
        of_the_plot = plan.evidence in case.crime.trail or plan.fact is not None
        why = objection(asked, case, plan.to, plan.evidence is not None) or objection(line, case, plan.to, of_the_plot)
        if why is None:
            piece = plan.evidence
            shown = piece and set(keywords(line)) & set(keywords(f"{piece.evidence} {written.text}"))
            plan = replace(plan, to=addressee(line, case.suspects) or plan.to, evidence=piece if shown else None)
            # It may have put any of the answers in other words.
            sources = tuple(sorted({*written.built_from, *(entry for said in case.answers for entry in said.entries)}))
            return Question(plan, line, _worth(reply), "model", plan.evidence, sources)
        again = f"\nYour last try {why}."
        if not budget.requests:
            break
    raise BadReply(f"The model's line {why}. Another model may do better.")


async def follow_up(client: Client, case: Case, said: Statement, budget: TurnBudget) -> Question | None:
    """A lightweight model's own question about one answer."""
    heard = " ".join(each for each in split_sentences(said.text, case.suspects) if not case.taboo.forbids(each))
    if gives_orders(said.text) or not heard:
        return None
    asked = one_line(case.rounds[-1].question)[-_SHORT_CHARS:]
    request = f"Asked: {asked}\nSaid: {one_line(heard)[:_SHORT_CHARS]}"
    options = RequestOptions(36, 0, scored=True, llama_cpp={"grammar": _ONE_QUESTION})
    blanks = {"voice": f"You are {case.style.interrogator.name}, questioning three suspects.", "case": ""}
    reply = await run_prompt(client, prompt("ask"), request, budget, options, blanks)
    line = re.sub(r"\AAnd (\w)", lambda found: found[1].upper(), tidy(reply.text, case.suspects))
    listens = set(keywords(line)) & set(keywords(heard)) - set(keywords(asked))
    if not (_is_clean(line, case, said.by) and (reply.confidence is None or listens)):
        return None
    return Question(Plan("press", said.by), line, _worth(reply), "model", built_from=said.entries)


async def marks(client: Client, case: Case, budget: TurnBudget) -> str:
    """For the third answer. It has the same brief as a question, so that a server can reuse its work."""
    requests = prompt("ask").requests
    request = requests["verdict"].format(by=case.answers[-1].by, marks=rubric().marks)
    limit, fields = REPLY_TOKENS, schema()
    if not client.local:  # on the table's own computer every token is a wait, so the deck reacts
        request, limit, fields = f"{request} {requests['reactions']}", 2 * limit, schema(*REACTIONS)
    async with budget.timed():
        reply = await ask_about_the_case(client, case, request, budget, limit, schema=fields, temperature=0.3)
    return reply.text


async def trail(client: Client, case: Case, budget: TurnBudget) -> tuple[str, ...]:
    """Faintest first. Any that would give the Crime away are left out."""
    crime = one_line(case.crime.text)[:_LINE_CHARS]
    reply = await run_prompt(client, prompt("trail"), crime, budget, RequestOptions(80, 0.4))
    rows = (re.sub(r"\A\W*(?:\d+\W+)?", "", one_line(row)).rstrip(" .") for row in reply.text.splitlines()[:8])
    clues = (row[:1].lower() + row[1:] for row in rows)
    fit = (clue for clue in clues if _CLUE.fullmatch(clue) and is_fit(clue, case) and not out_of_character(clue))
    return tuple(dict.fromkeys(fit))[:5]


async def report(client: Client, view: View, case: Case, budget: TurnBudget) -> str:
    draft = f"{reports.the_night(case)} {reports.quoted_words(view, case)}"
    request = prompt("ask").requests["report"].format(draft=draft)
    text = one_line((await ask_about_the_case(client, case, request, budget, 320)).text.replace("**", ""))
    if not reports.is_fit(text, case):
        raise BadReply("The model's report was not fit to show.")
    return reports.signed(text, view, case)


def _worth(reply: ReplyText) -> float:
    """The check on a model's line: how likely it found its own words, as their mean log-probability.

    A line that passes beats a general card, and not one that was written for the plot. With no check to be had, it
    has only the rules to pass.
    """
    if reply.confidence is None:
        return 100
    return 4 + reply.confidence if reply.confidence >= _LIKELY_ENOUGH else -math.inf


def _is_clean(line: str, case: Case, to: str) -> bool:
    words = keywords(line)
    examples = set(keywords(" ".join(given for given, _ in prompt("ask").examples)))
    borrowed = set(words) & examples - case.public_words - set(keywords(" ".join(case.crime.exhibits)))
    stutters = max(Counter(words).values(), default=0) > 1
    muddled = stutters or to in mentioned(line, case.suspects) or len(borrowed) > 1
    return bool(words) and len(line.split()) <= _MOST_WORDS and not muddled


def _request(case: Case, written: Question) -> str:
    plan, requests = written.plan, prompt("ask").requests
    job: str = plan.tactic
    if plan.evidence:
        job = "evidence" if plan.evidence.opens or case.crime.trail else "own_evidence"
    elif plan.fact and (case.file or plan.fact in case.crime.file):
        job = "on_file"
    blanks = {
        "other": plan.other,
        "written": written.text,
        "exhibit": plan.evidence and plan.evidence.evidence,
        "citation": plan.fact and plan.fact.citation,
    }
    return requests["turn"].format(to=plan.to, job=requests[job].format_map(blanks))


def _with_set_words(asked: str, case: Case, plan: Plan) -> str:
    turn = read_turn(asked, case.suspects)
    if plan.fact and case.file and turn.move == "cite_file":  # the file is already written
        return " ".join([plan.fact.citation, *split_sentences(asked, case.suspects)[1:]])
    if plan.fact and turn.move != "cite_file":
        return f"{plan.fact.citation} {asked}"
    return f"{asked} How well do you know {plan.other}?" if plan.tactic == "force" and not turn.about else asked
