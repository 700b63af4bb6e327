"""`threes judge`: scores lines one at a time, each alone."""

from collections.abc import Callable

from companion.headless.lines import Fields
from companion.judge import rubric
from companion.judge.audience import lone_bar
from companion.judge.local import LocalJudge
from companion.judge.panel import Panel, chosen
from companion.judge.taste import Taste
from companion.material.item import Item, Unusable
from companion.material.ratings import Ratings
from companion.models.voice import Voice

_FAULTS_IN_A_ROW = 5  # after which a long file stops waiting for the model


class Judging:
    def __init__(self, voice: Voice, taste: Taste | None, tell: Callable[[str], object]) -> None:
        client, settings = voice.client, voice.settings
        model = rubric.alone(client, settings.timeout) if client else None
        self.panel = Panel(chosen(settings, client), LocalJudge(taste), model)
        self.ratings = Ratings()
        self.unmarked = 0  # lines that the model was meant to judge, and did not
        self._bar = lone_bar(settings.audience)
        self._voice = voice
        self._tell = tell
        self._faults = 0
        self._notice: str | None = None

    async def reply(self, item: Item | Unusable) -> Fields:
        if isinstance(item, Unusable):
            place = f" ({item.place})" if item.place else ""
            return {"ok": False, "rule": "bad_input", "reason": item.reason + place}
        scores = await self.panel.scores(item.line)
        if (name := chosen(self._voice.settings, self._voice.client)) != self.panel.name:
            self.panel.name = name  # the server has said how small its model is
        score = scores[self.panel.name]
        self.ratings.add(item, {name: each for name, each in scores.items() if each.source == name or each.void})
        reply: Fields = {"ok": True, "text": item.line.text, **item.credits, "score": float(score.value)}
        reply |= {"laughed": score.value >= self._bar, "reason": score.reason, "source": score.source}
        if score.source == self.panel.name:
            self._faults = 0
        elif not score.void:
            reply["notice"] = self._fell_back()
        return reply

    def _fell_back(self) -> str | None:
        self.unmarked += 1
        if fault := self.panel.fault:
            self._notice = f"{fault} The local scorer judged this line."
            self._faults += 1
            if self.unmarked == 1:
                self._tell(self._notice)
            if self._faults == _FAULTS_IN_A_ROW:
                self.panel.model = None
                self._tell(f"{self._faults} lines in a row got no marks, so the local scorer judges the rest.")
        return self._notice
