"""`threes judge`: scores lines one at a time, each alone."""

from collections.abc import Callable

from companion.files.jsonl import Fields
from companion.headless.joke_files.item import Item, Unusable
from companion.headless.joke_files.ratings import Ratings
from companion.judge import records, rubric
from companion.judge.audience import lone_bar
from companion.judge.check import JudgeCheck
from companion.judge.combined import CombinedJudge, choose_judge
from companion.judge.local import LocalJudge
from companion.judge.taste import Taste
from companion.llm.manager import ModelManager
from companion.problems import Problem

_FAULTS_IN_A_ROW = 5  # after which a long file stops waiting for the model


class Judging:
    def __init__(self, models: ModelManager, taste: Taste | None, tell: Callable[[str], object]) -> None:
        client, settings = models.client, models.settings
        model = rubric.standalone_judge(client, settings.timeout) if client else None
        self.combined = CombinedJudge("local", LocalJudge(taste), model)
        self.ratings = Ratings()
        self.unmarked = 0  # lines that the model was meant to judge, and did not
        self._bar = lone_bar(settings.audience)
        self._models = models
        self._tell = tell
        self._faults = 0
        self._notice: str | None = None

    async def choose_judge(self) -> None:
        """Under `auto`, a model that has not been used before is checked first."""
        client, settings = self._models.client, self._models.settings
        try:
            if client and await (check := JudgeCheck(client, settings)).is_due():
                self._tell(f"Checking, this once, whether {client.name} can tell wit from its imitation…")
                await client.load()
                if await check.run():
                    self._tell("It can, so it helps to judge.")
                else:
                    self._tell("It cannot, so the local scorer judges alone.")
        except Problem as problem:
            self._notice = f"{problem} The model was not checked, so the local scorer judges alone."
            self._tell(self._notice)
        self.combined.name = choose_judge(settings, client)
        if client and self.combined.name != "local":
            await client.load()

    def learn_from_ratings(self) -> None:
        """People's ratings outrank the check."""
        client, helps = self._models.client, self.ratings.blend_helps()
        if client and helps is not None and not self._models.settings.uses_embedded:
            try:
                records.record(client, helps=helps, by="ratings")
            except Problem as problem:
                self._tell(str(problem))
            else:
                self._tell(f"From now on, --judge auto {'blends in' if helps else 'leaves out'} {client.name}.")

    async def reply(self, item: Item | Unusable) -> Fields:
        if isinstance(item, Unusable):
            place = f" ({item.place})" if item.place else ""
            return {"ok": False, "rule": "bad_input", "reason": item.reason + place}
        scores = await self.combined.scores(item.line)
        score = scores[self.combined.name]
        self.ratings.add(item, {name: each for name, each in scores.items() if each.source == name or each.void})
        reply: Fields = {"ok": True, "text": item.line.text, **item.credits, "score": float(score.value)}
        reply |= {"laughed": score.value >= self._bar, "reason": score.reason, "source": score.source}
        if score.source == self.combined.name:
            self._faults = 0
        elif not score.void:
            reply["notice"] = self._fell_back()
        if self._notice and self.combined.name == "local":
            reply["notice"] = self._notice
        return reply

    def _fell_back(self) -> str | None:
        self.unmarked += 1
        if fault := self.combined.fault:
            self._notice = f"{fault} The local scorer judged this line."
            self._faults += 1
            if self.unmarked == 1:
                self._tell(self._notice)
            if self._faults == _FAULTS_IN_A_ROW:
                self.combined.model = None
                self._tell(f"{self._faults} lines in a row got no marks, so the local scorer judges the rest.")
        return self._notice
