"""Any other small model's job: it hears one line, never the Crime, and finishes a question that a lead begins."""

import re
from itertools import cycle

from companion.models.client import Client
from companion.models.dialect import Wish
from companion.models.fault import Allowance
from companion.story.details import keywords
from companion.threes.interrogator.plan import Plan
from companion.threes.interrogator.voicing.takes import Takes
from companion.threes.story.case import Case
from engine.chance import pick, shuffled
from prompts import chat
from prompts.load import narrow


async def question(client: Client, case: Case, plan: Plan, allowance: Allowance) -> str:
    blanks = {"other": plan.other or case.others(plan.to)[0], "exhibit": plan.exhibit or ""}
    fitting = shuffled((lead for lead in narrow().leads if plan.tactic in lead.tactics), *case.key)
    leads = [(lead, lead.begins.format_map(blanks)) for lead in fitting]
    leads.sort(key=lambda pair: sum(pair[1] in asked for asked in case.questions))
    claim = plan.beside if plan.tactic == "callback" else plan.heard
    heard = _in_first_person(claim.gist.text, plan.to) if claim else pick(narrow().blank, *case.key)
    takes = Takes(case, plan)
    for lead, begins in cycle(leads):
        wish = Wish(60, llama_cpp={"grammar": chat.sentence_grammar(begins, "?")})
        reply = await client.say(chat.narrow_messages(lead, begins, heard), allowance, wish)
        if _borrows(reply, case):
            takes.why = "copied its examples"
        else:
            takes.add(reply, begins)
        if takes.good_enough(allowance):
            break
    return takes.best


def _borrows(line: str, case: Case) -> bool:
    return bool(set(keywords(line)) & set(keywords(narrow().giveaways)) - case.public_words)


def _in_first_person(heard: str, name: str) -> str:
    """What was said about a Suspect, as if they had said it: a small model cannot keep three people apart."""
    pattern = rf"(?i)(?<!\w){re.escape(name)}(['’]s)?(?!\w)"
    return re.sub(pattern, lambda found: "my" if found[1] else "I", heard)
