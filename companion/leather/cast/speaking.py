"""Gives a model one turn's time for a line."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from companion.llm.fault import ModelFault, TurnBudget
from companion.llm.manager import ModelManager

if TYPE_CHECKING:
    from companion.llm.client import Client

T = TypeVar("T")


async def voiced(
    models: ModelManager | None, job: Callable[["Client", TurnBudget], Awaitable[T]], able: Callable[["Client"], bool]
) -> tuple[T | None, str | None]:
    """What the job gave, or None for the deck to play, with a notice if that is because the model failed."""

    async def surveyed(client: "Client") -> T | None:
        await client.survey(budget)
        return await job(client, budget) if able(client) else None

    # The embedded model is seldom able, so nobody waits for it to start.
    if models is None or (models.settings.uses_embedded and not models.client):
        return None, None
    budget = TurnBudget(models.settings.timeout)
    if (client := await models.ready(budget)) is None or not able(client):
        return None, None
    try:
        async with budget.timed():
            return await models.through(client, surveyed), None
    except ModelFault as fault:
        return None, f"{fault} That line is from the written deck."
