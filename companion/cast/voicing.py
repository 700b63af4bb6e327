"""Has a model put the director's plan into words."""

import re
from itertools import cycle, islice

from companion.cast import cards
from companion.cast.case import Case
from companion.cast.director import Plan
from companion.cast.vetting import borrows, clumsiness, objection, tidy
from companion.models.client import Client
from companion.models.fault import Allowance, ModelFault
from engine.chance import pick, shuffled
from engine.text.plain import one_line
from engine.text.questions import read_turn
from prompts import chat
from prompts.load import Lead, briefed, narrow

_BRIEFED_TRIES = 2
_NARROW_TRIES = 4
_REPLY_TOKENS = 120
_ANSWER_CHARS = 600


async def question(client: Client, case: Case, plan: Plan, allowance: Allowance) -> str:
    await client.identify(allowance)
    why = None
    for _ in range(0 if client.small else _BRIEFED_TRIES):
        job = briefed().jobs[plan.tactic].format_map({**plan.blanks(case.suspects), "quote": plan.heard})
        request = briefed().turn.format(to=plan.to, job=job)
        if why:
            request += f" Your last try {why}."
        line, why = _vetted(tidy(await ask_briefed(client, case, request, allowance), case.suspects), plan, case)
        if why is None:
            return line
    return await _narrowly(client, case, plan, allowance)


async def ask_briefed(client: Client, case: Case, request: str, allowance: Allowance) -> str:
    """Sends the whole case, as far as it fits, and one request."""
    rounds = [
        (
            exchange.question[:_ANSWER_CHARS] or "(struck from the record)",
            "\n".join(f"{said.by}: {one_line(said.text)[:_ANSWER_CHARS]}" for said in exchange.answers if said.text)
            or "(nothing on the record)",
        )
        for exchange in case.rounds
    ]
    # The file goes with the request, which is never trimmed.
    file = "".join(f"On file for {exchange.to}: {exchange.fact}\n" for exchange in case.rounds if exchange.fact)
    blanks = {"suspects": ", ".join(case.suspects), "scene": case.crime.scene or "a holiday", "crime": case.crime.text}
    # Half the context: other tokenizers count higher than tiktoken, and the reply needs room.
    messages = chat.briefed_messages(blanks, rounds, file + request, client.context_tokens // 2, client.count_tokens)
    return await client.say(messages, allowance, max_tokens=_REPLY_TOKENS)


async def _narrowly(client: Client, case: Case, plan: Plan, allowance: Allowance) -> str:
    leads = shuffled((lead for lead in narrow().leads if plan.tactic in lead.tactics), *case.key)
    leads.sort(key=lambda lead: sum(_begins(lead, plan, case) in asked for asked in case.questions))
    heard = _in_first_person(plan.heard, plan.to) or pick(narrow().blank, *case.key)
    tries: list[tuple[int, str]] = []
    why = None
    for lead in islice(cycle(leads), _NARROW_TRIES):
        begins = _begins(lead, plan, case)
        messages = chat.narrow_messages(lead, begins, heard)
        reply = await client.say(messages, allowance, max_tokens=60, grammar=chat.question_grammar(begins))
        asked = tidy(reply, case.suspects)
        line, why = _vetted(asked, plan, case)
        if why is None and borrows(asked, narrow().giveaways, case):
            why = "copied its examples"
        if why is None:
            tries.append((clumsiness(asked.removeprefix(begins), plan.heard), line))
        best = min(tries, default=None)
        # Each further try lowers the bar, since the table is waiting.
        if not allowance.requests or (best and (best[0] < len(tries) or allowance.seconds_left < 5)):
            break
    if not tries:
        raise ModelFault(f"The model's line {why}.")
    return min(tries)[1]


def _begins(lead: Lead, plan: Plan, case: Case) -> str:
    return lead.begins.format_map(plan.blanks(case.suspects))


def _vetted(asked: str, plan: Plan, case: Case) -> tuple[str, str | None]:
    """The line, with the plan's set phrase added if the model left it out, and any objection to it."""
    line, turn = asked, read_turn(asked, case.suspects)
    if plan.tactic == "cite" and turn.move != "cite_file":
        line = f"{cards.file_card(case).citation} {asked}"
    elif plan.tactic == "force" and not turn.about:
        line = f"{asked} How well do you know {plan.other}?"
    why = objection(asked, case, plan.to)
    return line, why if why or line == asked else objection(line, case, plan.to)


def _in_first_person(heard: str, name: str) -> str:
    """What was said about a Suspect, as if they had said it: a small model cannot keep three people apart."""
    pattern = rf"(?i)(?<!\w){re.escape(name)}(['’]s)?(?!\w)"
    return re.sub(pattern, lambda found: "my" if found[1] else "I", heard)
