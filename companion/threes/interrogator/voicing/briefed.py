"""A capable model's job: it gets the Crime, the ledger and the latest rounds, and writes the whole turn."""

from contextlib import suppress
from typing import Any

from companion.models.client import Client
from companion.models.dialect import Wish
from companion.models.fault import Allowance, TooLong
from companion.style import Style
from companion.threes.interrogator.director import progress
from companion.threes.interrogator.plan import Plan
from companion.threes.interrogator.voicing.takes import Takes
from companion.threes.story.case import Case
from companion.threes.story.notes import notes
from companion.threes.story.rounds import Exchange
from engine.text.plain import one_line
from prompts import chat
from prompts.load import briefed, ratings

_TRIES = 2
_BLOCK = 3  # rounds move from the transcript to the ledger this many at once, so that the prefix seldom changes
_REPLY_TOKENS = 120
_ANSWER_CHARS = 600


async def question(client: Client, case: Case, plan: Plan, allowance: Allowance) -> str | None:
    """None if the model is not up to the brief, or the brief does not fit."""
    takes = Takes(case, plan)
    with suppress(TooLong):
        for _ in range(_TRIES):
            again = f" Your last try {takes.why}." if takes.why else ""
            takes.add(await ask(client, case, _request(case, plan) + again, allowance))
            if takes.usable or not allowance.requests:
                return takes.best
            if allowance.requests == 1:
                break  # the last is better spent on the narrow job
    return None


async def ask(
    client: Client,
    case: Case,
    request: str,
    allowance: Allowance,
    max_tokens: int = _REPLY_TOKENS,
    schema: dict[str, Any] | None = None,
    temperature: float = Wish.temperature,
) -> str:
    """Sends the case, as far as it fits, and one request."""
    wish = Wish(max_tokens, temperature, schema)
    client.count_tokens.load()
    try:
        return await client.say(_messages(client, case, request, wish), allowance, wish)
    except TooLong:
        return await client.say(_messages(client, case, request, wish), allowance, wish)


def limits(style: Style) -> str:
    topics = f" Never touch on these, even if the Suspects do: {', '.join(style.avoid)}." * bool(style.avoid)
    return ratings().ratings[style.rating].brief + topics


def _messages(client: Client, case: Case, request: str, wish: Wish) -> chat.Messages:
    persona = case.style.interrogator
    blanks = {
        "voice": persona.voice,
        "example": persona.example,
        "who": "runaways, picked up after a chase," if case.file else "hung-over holidaymakers",
        "suspects": ", ".join(case.suspects),
        "scene": case.crime.scene or "a holiday",
        "crime": case.crime.text,
        "limits": limits(case.style),
    }
    older = max(0, len(case.rounds) - _BLOCK) // _BLOCK * _BLOCK
    # The file goes with the request, which is never trimmed.
    file = "".join(f"On file for {name}: {fact[:_ANSWER_CHARS]}\n" for name, fact in case.ledger.facts[-3:])
    rounds = [_transcribed(exchange) for exchange in case.rounds[older:]]
    ledger = notes(case.up_to(older).ledger)
    messages = chat.briefed_messages(blanks, ledger, rounds, file + request, client.budget(wish), client.count_tokens)
    if messages is None:
        raise TooLong
    return messages


def _transcribed(exchange: Exchange) -> tuple[str, str]:
    answers = (f"{said.by}: “{one_line(said.text)[:_ANSWER_CHARS]}”" for said in exchange.answers if said.text)
    return exchange.question[:_ANSWER_CHARS] or "(struck from the record)", "\n".join(answers) or "(nothing on record)"


def _request(case: Case, plan: Plan) -> str:
    brief = briefed()
    claim = plan.heard or plan.beside
    blanks = {
        "to": plan.to,
        "other": plan.other or plan.to,
        "exhibit": plan.exhibit or "",
        "quote": claim.heard if claim else "nothing of use",
        "earlier": plan.beside.heard if plan.beside else "",
    }
    hint = brief.hints[min(int(progress(case) * len(brief.hints)), len(brief.hints) - 1)]
    job = brief.jobs[plan.tactic].format_map(blanks)
    if plan.fact and case.file:
        job = brief.on_file.format(citation=plan.fact.citation)
    return brief.turn.format(to=plan.to, job=job, hint=hint)
