"""A capable model's verdict on the third answer."""

import re

from companion.cast.story.case import Case
from companion.cast.tidying import as_json, tidy
from companion.cast.vetting import objection
from companion.cast.voicing.briefed import ask
from companion.models.client import Client
from companion.models.fault import Allowance
from prompts.load import briefed

_SCHEMA = {
    "type": "object",
    "properties": {"laughed": {"type": "boolean"}, "reaction": {"type": "string"}},
    "required": ["laughed", "reaction"],
    "additionalProperties": False,
}
_IN_PLAIN_TEXT = re.compile(r"\W*(?:laughed\W+(?=true|false))?(laugh|true|straight|false)\b\W*(.*)", re.I | re.S)


async def opinion(client: Client, case: Case, allowance: Allowance) -> tuple[bool | None, str | None]:
    """Whether it laughed, if it said, and its reaction, if that is fit to show."""
    assert case.last_answer
    await client.survey(allowance)
    # On the table's own computer every token is a wait, so it gives one word and the deck reacts.
    brief, limit, schema = (briefed().nod, 4, None) if client.local else (briefed().verdict, 60, _SCHEMA)
    reply = await ask(client, case, brief.format(by=case.last_answer.by), allowance, limit, schema)
    fields = as_json(reply)
    if isinstance(laughed := fields.get("laughed"), bool):
        words = str(fields.get("reaction", ""))
    elif found := _IN_PLAIN_TEXT.match(reply):
        laughed, words = found[1].lower() in ("laugh", "true"), re.sub(r"(?i)\Areaction\W+", "", found[2])
    else:
        laughed, words = None, reply
    reaction = tidy(words, case.suspects)
    stale = reaction in (exchange.reaction for exchange in case.rounds)
    return laughed, None if client.local or stale or objection(reaction, case) else reaction
