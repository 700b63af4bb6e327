"""A capable model's closing report."""

from companion.models.client import Client
from companion.models.fault import Allowance, ModelFault
from companion.threes.interrogator.report import inventions, is_fit, signed
from companion.threes.interrogator.voicing.briefed import ask
from companion.threes.story.case import Case
from engine.text.plain import one_line
from engine.threes.terms import Ending
from prompts.load import briefed

_REPORT_TOKENS = 260


async def report(client: Client, case: Case, ending: Ending, allowance: Allowance) -> str:
    found = "\n".join(
        f"- {item.detail.called()}, from {item.claim.by}: “{item.claim.heard}”" for item in inventions(case)
    )
    await client.survey(allowance)
    reply = await ask(client, case, briefed().report.format(inventions=found), allowance, _REPORT_TOKENS)
    text = one_line(reply.replace("**", ""))
    if not is_fit(text, case):
        raise ModelFault("The model's report was not fit to show.")
    return signed(text, case, ending)
