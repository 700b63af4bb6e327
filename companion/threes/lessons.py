"""Teaches the judge from a game's overrules."""

from companion.judge.taste import Lesson, Taste, load_taste, store_taste
from companion.threes.story.rounds import exchanges
from engine.threes.view import View


class Lessons:
    def __init__(self, game: str, view: View) -> None:
        self._game = game
        self._known = self._overrules(view)

    def catch_up(self, view: View) -> None:
        """Learns new overrules, and unlearns those that were undone, flipped back or struck. Raises Problem."""
        before, self._known = self._known, self._overrules(view)
        if before == self._known:
            return
        # Only the changes, so that a reset holds even in the middle of a game.
        kept = [lesson for lesson in load_taste().lessons if lesson in self._known or lesson not in before]
        store_taste(Taste(lessons=(*kept, *(lesson for lesson in self._known if lesson not in before))))

    def _overrules(self, view: View) -> list[Lesson]:
        return [
            Lesson(game=self._game, text=exchange.answers[-1].text, laughed=exchange.laughed)
            for exchange in exchanges(view.story)
            if exchange.mark and exchange.mark.clears != exchange.laughed and exchange.answers[-1].text
        ]
