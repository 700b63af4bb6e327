"""Runs a model's jobs one at a time, and keeps each result. A job outlives whoever was waiting for it."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable, Iterable
from typing import Any, NamedTuple

from companion.llm.fault import TurnBudget

MAX_WAIT = 4.0  # seconds that a table will wait for a better line, when there is one to say already


class Job(NamedTuple):
    key: Hashable  # all that the result depends on, so that an undone or struck line's is never used
    run: Callable[[TurnBudget], Coroutine[Any, Any, Any]]


class Jobs:
    def __init__(self) -> None:
        self.results: dict[Hashable, Any] = {}
        self._running: tuple[Hashable, asyncio.Task[None]] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._running and not self._running[1].done())

    async def work(self, wanted: Callable[[], Iterable[Job]], budget: TurnBudget) -> None:
        """Until none is left. `wanted` is asked again after each, and a job that it has dropped is stopped.

        Raises ModelFault.
        """
        while left := [job for job in wanted() if job.key not in self.results]:
            if not (self._running and self.busy and self._running[0] in (job.key for job in left)):
                self.cancel()
                if budget.requests <= 0:
                    return
                task = asyncio.create_task(self._run(left[0], budget))
                task.add_done_callback(lambda done: done.cancelled() or done.exception())  # nobody may be waiting
                self._running = left[0].key, task
            task = self._running[1]
            await asyncio.wait([task])
            if not task.cancelled():
                task.result()

    def cancel(self) -> None:
        if self._running:
            self._running[1].cancel()
        self._running = None

    async def _run(self, job: Job, budget: TurnBudget) -> None:
        async with budget.timed():
            self.results[job.key] = await job.run(budget)
