"""A capable model's verdict on the third answer."""

import re

from companion.cast.case import Case
from companion.cast.vetting import objection, tidy, without_thinking
from companion.cast.voicing import ask_briefed
from companion.models.client import Client
from companion.models.fault import Allowance, ModelFault
from prompts.load import briefed

_VERDICT = re.compile(r"\W*(laugh|straight)\w*[\s:*.,—–-]*(.*)", re.IGNORECASE | re.DOTALL)


async def opinion(client: Client, case: Case, allowance: Allowance) -> tuple[bool, str | None]:
    """Whether it laughed, and its reaction if that is fit to show."""
    assert case.last_answer
    await client.identify(allowance)
    reply = await ask_briefed(client, case, briefed().verdict.format(by=case.last_answer.by), allowance)
    found = _VERDICT.match(without_thinking(reply))
    if not found:
        raise ModelFault("The model gave no verdict.")
    reaction = tidy(found[2], case.suspects)
    return found[1].lower() == "laugh", None if objection(reaction, case) else reaction
