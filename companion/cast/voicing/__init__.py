"""Has a model put the director's plan into words, with the kind of job that it can do."""

from companion.cast.plan import Plan
from companion.cast.story.case import Case
from companion.cast.voicing import briefed, narrow, tuned
from companion.models.client import Client
from companion.models.fault import Allowance


async def question(client: Client, case: Case, plan: Plan, allowance: Allowance) -> str:
    await client.survey(allowance)
    if client.tuned:
        return await tuned.question(client, case, plan, allowance)
    line = None if client.small else await briefed.question(client, case, plan, allowance)
    return line or await narrow.question(client, case, plan, allowance)
