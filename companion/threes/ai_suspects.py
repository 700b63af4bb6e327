"""Seats the AI Suspects at a saved game."""

from collections.abc import Callable

from companion.llm.manager import ModelManager
from companion.story.jobs import MAX_WAIT
from companion.threes.coach import first_game
from companion.threes.saved import SavedThrees
from companion.threes.suspects.context import SuspectContext
from companion.threes.suspects.suspect import SuspectTurn, next_up
from engine.threes.moves import Play


class AiSuspects:
    """They only propose."""

    def __init__(self, table: SavedThrees, models: ModelManager | None = None) -> None:
        self._table = table
        self._models = None if table.header.guided else models
        self._hurried: int | None = None  # the round

    def up(self) -> SuspectContext | None:
        """The one whose move it is."""
        table, header = self._table, self._table.header
        view = table.view()
        names = [name for name in view.up if name in view.ai_suspects and not view.retake_done]
        scripted = first_game.next_speaker(view) if header.guided and not view.ended else None
        contexts = [
            SuspectContext(name, header.characters[name], table.view(name), header.style, header.created)
            for name in names
            if scripted in (None, name)
        ]
        return contexts[0] if scripted and contexts else next_up(contexts)

    async def move(
        self, context: SuspectContext, from_deck: bool, on_words: Callable[[str], object]
    ) -> tuple[Play, str | None]:
        """Its proposal, and a notice if the model failed."""
        scripted = self._table.header.guided and not context.view.ended
        if scripted and (move := first_game.suspects_move(context, self._table.allows)):
            on_words(getattr(move, "text", ""))
            return move, None
        # A model that has kept the table waiting once is not asked again this round.
        if from_deck:
            self._hurried = context.view.round
        models = None if self._hurried == context.view.round else self._models
        turn = SuspectTurn(context, self._table.allows, models, on_words, MAX_WAIT if self._table.is_saved else None)
        move = await turn.move()
        if turn.timed_out:
            self._hurried = context.view.round
        return move, turn.notice
