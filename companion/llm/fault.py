"""How a model can fail, and the limits on one turn's use of it."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from companion.problems import Problem

MAX_REQUESTS = 6


class ModelFault(Problem):
    """The model gave nothing usable this turn."""

    def __init__(self, message: str, *, quotes_server: bool = False) -> None:
        super().__init__(message)
        self.quotes_server = quotes_server


class Unreachable(ModelFault):
    """The connection failed, or broke."""


class BadReply(ModelFault):
    """The server worked, and what the model gave was of no use."""


class TooLong(ModelFault):
    """The prompt did not fit. The client now knows the context's size better."""

    def __init__(self) -> None:
        super().__init__("The prompt does not fit the model's context. Give the server a larger one.")


@dataclass
class TurnBudget:
    seconds: float
    requests: int = MAX_REQUESTS

    def __post_init__(self) -> None:
        self.renewed()

    def renewed(self, less: float = 0) -> "TurnBudget":
        """Starts the clock again, less some seconds already used. Requests that are spent stay spent."""
        # A little is kept back, so that the deck's line is in time too.
        self._deadline = time.monotonic() + self.seconds - min(0.25, self.seconds / 10) - less
        return self

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def spend(self) -> None:
        if self.requests <= 0:
            raise ModelFault(f"The model gave no usable line in {MAX_REQUESTS} requests.")
        self.requests -= 1

    @asynccontextmanager
    async def timed(self, at_most: float = math.inf) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(min(at_most, self.seconds_left)):
                yield
        except TimeoutError:
            took = min(at_most, self.seconds)
            raise ModelFault(f"The model took over {took:g} s. Try a smaller one, or a longer --timeout.") from None
