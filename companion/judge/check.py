"""The short check that decides whether a model may help to judge. docs/measurements.md has the evidence."""

from typing import TYPE_CHECKING

from companion.config.settings import Settings
from companion.judge import records, rubric
from companion.judge.score import JudgedLine
from companion.llm.fault import BadReply, TurnBudget
from companion.llm.meter import Usage
from companion.problems import Problem
from prompts.load import check_pairs

if TYPE_CHECKING:
    from companion.llm.client import Client

_MISSES_ALLOWED = 1  # of twelve pairs, so that a coin passes 3 times in 1,000
_RESERVE = Usage(30_000, 6000)  # four times what it takes, so that it neither stops part-way nor uses up a cap


class JudgeCheck:
    """It keeps its place, so it can be cancelled whenever the model is wanted for something else."""

    def __init__(self, client: "Client", settings: Settings) -> None:
        self.client = client
        self._settings = settings
        self._judge = rubric.standalone_judge(client, settings.timeout)
        self._scores: list[float | None] = []  # each witty line's, and then its partner's

    async def is_due(self) -> bool:
        """Raises Problem."""
        if self._settings.judge != "auto" or self._settings.uses_embedded:
            return False
        async with (budget := TurnBudget(self._settings.timeout)).timed():
            await self.client.identify(budget)
        if self.client.tiny or records.result_for(self.client):
            return False
        if not (self._scores or self.client.affords(_RESERVE)):
            raise Problem("The cap is too low to pay for checking the model as a judge.")
        return True

    async def run(self) -> bool:
        """Whether it passed, which is remembered. Raises Problem, and remembers nothing, if the server fails."""
        lines = [JudgedLine(text, (pair.context,)) for pair in check_pairs() for text in (pair.witty, pair.hollow)]
        while len(self._scores) < len(lines) and self._misses <= _MISSES_ALLOWED:
            try:
                self._scores.append((await self._judge.score(lines[len(self._scores)])).value)
            except BadReply:
                self._scores.append(None)
        records.record(self.client, helps=(passed := self._misses <= _MISSES_ALLOWED), by="check")
        return passed

    @property
    def _misses(self) -> int:
        pairs = zip(self._scores[::2], self._scores[1::2], strict=False)
        return sum(witty is None or hollow is None or witty <= hollow for witty, hollow in pairs)
