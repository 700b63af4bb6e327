"""What any game in play needs: one AI turn at a time, and word to every screen when anything has changed."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any, Generic, TypeVar

from companion.llm.manager import ModelManager
from companion.problems import Problem
from companion.saves.saved_game import SavedGame
from companion.speech.speaker import Speaker
from engine.log import Proposal
from engine.refusal import Refusal

Seated = TypeVar("Seated", bound=SavedGame[Any, Any])


class Backstage(ABC, Generic[Seated]):
    def __init__(self, table: Seated, models: ModelManager, speaker: Speaker, *, instant: bool = False) -> None:
        """`instant` shows an AI seat's line without pacing it."""
        self.table, self.models, self.speaker = table, models, speaker
        self.watchers: list[Callable[[], object]] = []
        self.on_notice: Callable[[str], object] = lambda notice: None
        self.held: Callable[[], bool] = lambda: False  # while true, the AI makes no move
        self.stuck: str | None = None  # why the AI's move could not be made
        self.closed = False
        self._instant = instant
        self._turn: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    @abstractmethod
    def ai_is_up(self) -> bool: ...

    @abstractmethod
    def hurry(self) -> None: ...

    @abstractmethod
    async def _proposal(self, from_deck: bool) -> tuple[Proposal, str | None]:
        """The AI's move, and a notice if the model failed."""

    def close(self) -> None:
        if not self.closed:
            self.closed, self.table.on_move = True, lambda: None
            for task in self._tasks:
                task.cancel()
            self.speaker.skip()
            self.table.close()
            self.tell()

    def tell(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def retry(self, *, from_deck: bool = False) -> None:
        self.stuck = None
        self._take_turn(partial(self._ai_moves, from_deck))

    async def _ai_moves(self, from_deck: bool = False) -> None:
        move, notice = await self._proposal(from_deck)
        await self._unheld()
        if notice:
            self.on_notice(notice)
        try:
            self.table.play(move)
        except (Refusal, Problem) as error:
            self.stuck = str(error)
            self.tell()

    async def _unheld(self) -> None:
        while self.held():
            await asyncio.sleep(0.1)

    def _take_turn(self, job: Callable[[], Awaitable[None]] | None) -> None:
        async def after_the_screens() -> None:
            await asyncio.sleep(0)
            if job:
                await job()

        if self._turn and self._turn is not asyncio.current_task():
            self._turn.cancel()
        self._turn = self._spawn(after_the_screens()) if job else None

    def _spawn(self, job: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.stuck = f"The AI's turn failed: {error!r}."
            self.tell()
