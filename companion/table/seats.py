"""Gives the AI its turn at a saved game."""

from companion.cast.case import Case
from companion.cast.interrogator import Interrogator
from companion.models.voice import Voice
from companion.table.table import Table
from engine.threes.moves import Play
from engine.threes.view import Seat


async def interrogators_move(table: Table, voice: Voice | None) -> tuple[Play, str | None]:
    """Its proposal, and a notice if the model failed. With no voice, the deck plays."""
    seen = table.view(Seat.INTERROGATOR)
    case = Case.seen_in(seen, table.withdrawn_questions(), table.header.created)
    if voice is None:
        return await Interrogator(length=table.header.length).move(seen, case)
    await voice.settled()
    return await Interrogator(voice.client, voice.settings.timeout, table.header.length).move(seen, case)
