"""Chooses between the two judges, or blends them. docs/measurements.md has the evidence."""

from contextlib import suppress
from typing import TYPE_CHECKING

from companion.config.settings import Settings
from companion.judge.records import result_for
from companion.judge.score import Judge, JudgedLine, Score, to_odds, to_value
from companion.llm.fault import ModelFault
from companion.problems import Problem
from engine.threes.terms import JudgeName

if TYPE_CHECKING:
    from companion.llm.client import Client

_MODELS_SHARE = 0.65


def choose_judge(settings: Settings, client: "Client | None") -> JudgeName:
    """Left to itself, it asks only a model that is known to help: most make the local scorer worse."""
    if client is None:
        return "local"
    if settings.judge != "auto":
        return settings.judge
    with suppress(Problem):  # the check reports it
        if not settings.uses_embedded and (result := result_for(client)) and result.helps:
            return "blend"
    return "local"


def blend(local: Score, model: Score) -> Score:
    odds = _MODELS_SHARE * to_odds(model.value) + (1 - _MODELS_SHARE) * to_odds(local.value)
    return Score(
        to_value(odds), f"Model {model.value:.2f}. {model.reason} Local {local.value:.2f}. {local.reason}", "blend"
    )


class CombinedJudge:
    """The local scorer always scores a line first, so a cheat never reaches the model, and a fault costs no verdict."""

    def __init__(self, name: JudgeName, local: Judge, model: Judge | None = None) -> None:
        self.name = name
        self.local = local
        self.model = model
        self.fault: ModelFault | None = None  # with the last line

    async def score(self, line: JudgedLine) -> Score:
        return (await self.scores(line))[self.name]

    async def scores(self, line: JudgedLine) -> dict[JudgeName, Score]:
        """What each judge would say. Where the model gave no marks, all three are the local scorer's."""
        local, self.fault = await self.local.score(line), None
        if self.model and self.name != "local" and not local.void:
            try:
                model = await self.model.score(line)
            except ModelFault as fault:
                self.fault = fault
            else:
                return {"local": local, "model": model, "blend": blend(local, model)}
        return {"local": local, "model": local, "blend": local}
