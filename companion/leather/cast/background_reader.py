"""A lightweight model's job in a run: it reads people's lines while the table plays on."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from companion.leather.cast.scene import Scene
from companion.llm.fault import ModelFault, TurnBudget
from companion.llm.manager import ModelManager
from companion.story.claims import gives_orders
from companion.story.details import keywords
from companion.story.jobs import MAX_WAIT, Job, Jobs
from engine.leather.events import Said

if TYPE_CHECKING:
    from companion.llm.client import Client


_ASKED = "What did you do next?"  # so that the reply is in the past tense
_BACKLOG = 6  # lines


class BackgroundReader:
    def __init__(self, models: ModelManager) -> None:
        self._models = models
        self._jobs = Jobs()
        self._task: asyncio.Task[None] | None = None
        self._notice: str | None = None

    def informed(self, scene: Scene) -> Scene:
        """With what the model has read and the log does not hold yet."""
        read = ((entry, self._jobs.results.get((line.by, line.text))) for entry, line in _unread(scene))
        return replace(scene, heard=tuple(each.model_copy(update={"entry": entry}) for entry, each in read if each))

    def follow(self, scene: Scene) -> None:
        """Reads the run as it now stands, in the background. A reading under way goes on if it is still wanted."""
        if self._task:
            self._task.cancel()
        self._task = asyncio.create_task(self._read(scene)) if scene.view.people else None

    async def catch_up(self, scene: Scene) -> str | None:
        """Waits a little for this scene's lines, if none has given anything yet. Gives a notice if the model failed."""
        lately = any(entry > scene.episodes[-1].entry for entry, _ in _unread(scene))
        offers = self.informed(scene).offers(lately=True)
        lightweight = self._models.client and self._models.client.lightweight
        if self._task and lightweight and lately and not any(each.by_a_person for each in offers):
            await asyncio.wait([self._task], timeout=MAX_WAIT)
        notice, self._notice = self._notice, None
        return notice

    def close(self) -> None:
        self._jobs.cancel()
        if self._task:
            self._task.cancel()

    async def _read(self, scene: Scene) -> None:
        await self._models.wait_for_startup()
        if not ((client := self._models.client) and client.lightweight):
            return
        budget = TurnBudget(self._models.settings.timeout)
        try:
            await self._jobs.work(partial(self._wanted, client, scene), budget)
        except ModelFault as fault:
            if budget.seconds_left > 0 and self._jobs.results.keys() <= {"warm"}:  # not just slow, or busy
                self._notice = f"{fault} The run goes on from the written deck."

    def _wanted(self, client: "Client", scene: Scene) -> Iterator[Job]:
        from companion.story.reader import read

        names, taboo = scene.board.names, scene.taboo
        for _, line in reversed(_unread(scene)[-_BACKLOG:]):
            yield Job((line.by, line.text), partial(read, client, _ASKED, line.text, (), names, taboo))
        if not self._jobs.results:  # has the server read the job's examples before anyone is waiting
            yield Job("warm", partial(read, client, _ASKED, "", (), names, taboo, max_tokens=1))


def _unread(scene: Scene) -> list[tuple[int, Said]]:
    """People's lines in which the rules miss the deed or the thing."""
    known = {each.entry for each in scene.offers() if each.did and each.detail} | scene.logged.keys()
    return [
        (entry, line)
        for episode in scene.episodes
        for entry, line in episode.lines
        if line.source == "human" and entry not in known
        if len(keywords(line.text)) > 1 and not gives_orders(line.text) and scene.allows(line.text)
    ]
