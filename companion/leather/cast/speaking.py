"""Gives a model one turn's time for a line."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from companion.models.fault import Allowance, ModelFault
from companion.models.voice import Voice

if TYPE_CHECKING:
    from companion.models.client import Client

T = TypeVar("T")


async def voiced(
    voice: Voice | None, job: Callable[["Client", Allowance], Awaitable[T]], able: Callable[["Client"], bool]
) -> tuple[T | None, str | None]:
    """What the job gave, or None for the deck to play, with a notice if that is because the model failed."""

    async def surveyed(client: "Client") -> T | None:
        await client.survey(allowance)
        return await job(client, allowance) if able(client) else None

    # The embedded model is seldom able, so nobody waits for it to start.
    if voice is None or (voice.settings.uses_embedded and not voice.client):
        return None, None
    allowance = Allowance(voice.settings.timeout)
    if (client := await voice.ready(allowance)) is None or not able(client):
        return None, None
    try:
        async with allowance.timed():
            return await voice.through(client, surveyed), None
    except ModelFault as fault:
        return None, f"{fault} That line is from the written deck."
