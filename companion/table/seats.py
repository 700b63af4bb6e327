"""Gives the AI its turn at a saved game."""

import asyncio
from contextlib import suppress

from companion.cast.case import Case
from companion.cast.interrogator import Interrogator
from companion.models.voice import Voice
from companion.table.table import Table
from engine.threes.moves import Play
from engine.threes.view import Seat

_START_SECONDS = 15.0


async def interrogators_move(table: Table, voice: Voice | None) -> tuple[Play, str | None]:
    """Its proposal, and a notice if the model failed. With no voice, the deck plays."""
    seen = table.view(Seat.INTERROGATOR)
    case = Case.seen_in(seen, table.withdrawn_questions(), table.header.created)
    if voice is None:
        return await Interrogator(length=table.header.length).move(seen, case)
    with suppress(TimeoutError):
        await asyncio.wait_for(voice.settled(), min(voice.settings.timeout, _START_SECONDS))
    client = voice.client
    move, notice = await Interrogator(client, voice.settings.timeout, table.header.length).move(seen, case)
    return move, notice if voice.client is client else None  # a model that was replaced mid-turn is no fault
