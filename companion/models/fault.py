"""The limits on one turn's use of a model."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from companion.problems import Problem

MAX_REQUESTS = 6


class ModelFault(Problem):
    """The model gave nothing usable this turn."""


@dataclass
class Allowance:
    deadline: float
    requests: int = MAX_REQUESTS

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    def spend(self) -> None:
        if not self.requests:
            raise ModelFault(f"The model gave no usable line in {MAX_REQUESTS} requests.")
        self.requests -= 1


@asynccontextmanager
async def within(seconds: float) -> AsyncIterator[Allowance]:
    try:
        async with asyncio.timeout(seconds):
            yield Allowance(time.monotonic() + seconds)
    except TimeoutError:
        raise ModelFault(f"The model took over {seconds:g} s. Try a smaller one, or a longer --timeout.") from None
