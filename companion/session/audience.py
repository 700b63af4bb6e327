"""People who watch on their phones, and whose laughs can stand in for the judge."""

import asyncio
import math
import time
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, field

from engine.threes.terms import Crowd

LISTENS_FOR = 6.0  # seconds
_SAID_BEFORE = 10.0  # a spoken punchline gets its laugh before anyone has tapped it in


@dataclass
class LiveAudience:
    judges: bool = False
    listening: bool = False  # for a verdict
    present: frozenset[Hashable] = frozenset()
    _laughs: dict[Hashable, float] = field(default_factory=dict)
    _since: float = math.inf
    _carried: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def needed(self) -> int:
        return max(1, math.ceil(len(self.present) / 2))

    @property
    def laughing(self) -> int:
        return sum(self._laughs.get(who, -math.inf) >= self._since for who in self.present)

    def laugh(self, who: Hashable) -> None:
        self._laughs[who] = time.monotonic()
        if self.laughing >= self.needed:
            self._carried.set()

    def listen(self, *, spoken: bool) -> None:
        self.listening, self._since = True, time.monotonic() - _SAID_BEFORE * spoken
        self._carried.clear()

    async def verdict(self) -> tuple[bool, Crowd]:
        """It comes as soon as half of them have laughed, or else when time is up."""
        if self.laughing < self.needed:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._carried.wait(), LISTENS_FOR)
        heard = self.laughing >= self.needed, Crowd(laughs=self.laughing, of=len(self.present))
        self._laughs.clear()
        return heard
