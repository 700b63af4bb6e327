"""Gets the closing report and the night's best lines ready, while the table plays the finale."""

import asyncio
from collections.abc import Callable

from companion.problems import Problem
from companion.session.changes import Changes
from companion.threes.ai_interrogator import AiInterrogator
from companion.threes.best_lines import BestLine
from companion.threes.saved import SavedThrees
from engine.log import Proposal
from engine.refusal import Refusal
from engine.threes.events import Reported


class Closing:
    def __init__(self, table: SavedThrees, play: Callable[[Proposal], object], changes: Changes) -> None:
        self.honours: list[BestLine] = []
        self._table, self._play, self._changes = table, play, changes
        self._unsaved: str | None = None
        self._writing = asyncio.Lock()

    @property
    def filed_report(self) -> str | None:
        events = (beat.event for beat in reversed(self._table.view().story))
        return next((event.text for event in events if isinstance(event, Reported) and event.text), self._unsaved)

    async def prepare(self, interrogator: AiInterrogator) -> None:
        self.honours, self._unsaved = [], None
        await self.report(interrogator)
        self.honours = await interrogator.best_lines()
        self._changes.publish()

    async def report(self, interrogator: AiInterrogator) -> str:
        """Written once, however many ask."""
        async with self._writing:
            if filed := self.filed_report:
                return filed
            report = await interrogator.report()
            try:
                self._play(report)
            except (Refusal, Problem) as error:
                self._unsaved = report.text
                self._changes.publish(f"The closing report was not saved. {error}")
            return report.text
