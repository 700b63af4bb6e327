"""Has a model put the director's plan into words, with the kind of job that it can do."""

from companion.models.client import Client
from companion.models.fault import Allowance
from companion.threes.interrogator.plan import Plan
from companion.threes.interrogator.voicing import briefed, narrow, tuned
from companion.threes.story.case import Case


async def question(client: Client, case: Case, plan: Plan, allowance: Allowance) -> str:
    await client.survey(allowance)
    if client.tuned:
        return await tuned.question(client, case, plan, allowance)
    line = None if client.small else await briefed.question(client, case, plan, allowance)
    return line or await narrow.question(client, case, plan, allowance)
