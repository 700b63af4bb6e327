"""Runs the turns that are no person's, one at a time, and a game's other background work."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any

from companion.problems import Problem
from companion.session.changes import Changes
from companion.session.pacing import Pacing
from companion.speech.speaker import Speaker
from engine.log import Proposal
from engine.refusal import Refusal


@dataclass(frozen=True)
class AiTurn:
    name: str  # whom the table is waiting for
    doing: str
    # Takes whether to play from the written deck, and where to send a line as it grows. Gives any notice too.
    propose: Callable[[bool, Callable[[str], object]], Awaitable[tuple[Proposal, str | None]]]
    sounds_like: str | None = None  # with one, its line is shown a sentence at a time
    may_hurry: bool = True


class Scheduler:
    def __init__(
        self, play: Callable[[Proposal], object], changes: Changes, speaker: Speaker, *, instant: bool = False
    ) -> None:
        """`instant` shows a line without pacing it."""
        self.turn: AiTurn | None = None
        self.so_far = ""  # of the line that is being spoken
        self.stuck: str | None = None  # why the AI's move could not be made
        self.running = False  # until then, whoever wants a turn played must play it
        self.instant = instant
        self._play, self._changes, self._speaker = play, changes, speaker
        self._unpaused = asyncio.Event()
        self._unpaused.set()
        self._pacing: Pacing | None = None
        self._current: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def busy(self) -> bool:
        return bool(self._tasks) and self._unpaused.is_set()

    def pause(self, paused: bool) -> None:
        """So that a menu does not vanish under someone's fingers."""
        self._unpaused.clear() if paused else self._unpaused.set()

    def take(self, turn: AiTurn | None, *, from_deck: bool = False) -> None:
        """Drops the turn that was under way."""
        self.turn, self.so_far, self.stuck, self._pacing = turn, "", None, None
        if self._current and self._current is not asyncio.current_task():
            self._current.cancel()
        self._current = self.spawn(partial(self._run, turn, from_deck)) if turn else None

    def retry(self) -> None:
        self.take(self.turn)

    def hurry(self) -> None:
        """Skips the speech or the pacing, or else stops waiting for the model."""
        if self._speaker.skip() and not self._pacing:
            return
        if self._pacing and not self._pacing.waiting:
            self._pacing.hurry()
        elif self.turn and self.turn.may_hurry:
            self.take(self.turn, from_deck=True)

    def spawn(self, job: Callable[[], Coroutine[Any, Any, None]]) -> asyncio.Task[None] | None:
        async def after_the_screens() -> None:
            await asyncio.sleep(0)
            await job()

        if not self.running:
            return None
        task = asyncio.create_task(after_the_screens())
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def close(self) -> None:
        self.running = False
        for task in self._tasks:
            task.cancel()
        self._speaker.skip()

    async def _run(self, turn: AiTurn, from_deck: bool) -> None:
        def show(words: str, fresh: str) -> None:
            self.so_far = words
            if turn.sounds_like and not from_deck:
                self._speaker.say(turn.sounds_like, fresh)
            self._changes.publish()

        if turn.sounds_like:
            await self._unpaused.wait()
            self._pacing = Pacing(show, self._speaker, instant=from_deck or self.instant)
            move, notice = await self._pacing.run(partial(turn.propose, from_deck))
        else:
            move, notice = await turn.propose(from_deck, lambda words: None)
        await self._unpaused.wait()
        if notice:
            self._changes.publish(notice)
        try:
            self._play(move)
        except (Refusal, Problem) as error:
            self.stuck = str(error)
            self._changes.publish()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.stuck = f"The AI's turn failed: {error!r}."
            self._changes.publish()
