"""Seats the AI Suspects at a saved game."""

from collections.abc import Callable

from companion.coach import first_game
from companion.models.voice import Voice
from companion.story.jobs import PATIENCE
from companion.table.table import Table
from companion.threes.suspects.outlook import Outlook
from companion.threes.suspects.suspect import Turn, next_up
from engine.threes.moves import Play


class Partners:
    """They only propose."""

    def __init__(self, table: Table, voice: Voice | None = None) -> None:
        self._table = table
        self._voice = None if table.header.guided else voice
        self._hurried: int | None = None  # the round

    def up(self) -> Outlook | None:
        """The one whose move it is."""
        table, header = self._table, self._table.header
        view = table.view()
        names = [name for name in view.up if name in view.ai_suspects and not view.retake_done]
        scripted = first_game.next_speaker(view) if header.guided else None
        outlooks = [
            Outlook(name, header.characters[name], table.view(name), header.style, header.created)
            for name in names
            if scripted in (None, name)
        ]
        return outlooks[0] if scripted and outlooks else next_up(outlooks)

    async def move(
        self, outlook: Outlook, on_words: Callable[[str], object], *, from_deck: bool = False
    ) -> tuple[Play, str | None]:
        """Its proposal, and a notice if the model failed."""
        if self._table.header.guided and (move := first_game.suspects_move(outlook, self._table.allows)):
            on_words(getattr(move, "text", ""))
            return move, None
        # A model that has kept the table waiting once is not asked again this round.
        if from_deck:
            self._hurried = outlook.view.round
        voice = None if self._hurried == outlook.view.round else self._voice
        turn = Turn(outlook, self._table.allows, voice, on_words, PATIENCE)
        move = await turn.move()
        if turn.timed_out:
            self._hurried = outlook.view.round
        return move, turn.notice
