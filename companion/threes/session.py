"""A game of Threes in play: gives the AI seats and the audience their turns."""

import asyncio
from functools import partial
from typing import Any, Literal

from companion.llm.manager import ModelManager
from companion.problems import Problem
from companion.session.pacing import Pacing
from companion.session.scheduler import Backstage
from companion.speech.speaker import Speaker
from companion.threes.ai_interrogator import InterrogatorsSeat
from companion.threes.ai_suspects import Partners
from companion.threes.audience import LiveAudience
from companion.threes.practice.games import record_game
from companion.threes.saved import ASIDES, SavedThrees
from engine.refusal import Refusal
from engine.threes import events as e
from engine.threes.moves import Play, Verdict
from engine.threes.view import Role

Judge = Literal["ai", "audience", "table", "interrogator"]


class ThreesSession(Backstage[SavedThrees]):
    def __init__(self, table: SavedThrees, models: ModelManager, speaker: Speaker, *, instant: bool = False) -> None:
        super().__init__(table, models, speaker, instant=instant)
        self.interrogator = InterrogatorsSeat(table, models)
        self.audience = LiveAudience()
        self.remote: frozenset[str | Role] = frozenset()  # the seats that phones hold
        self.view = table.view()
        self.speaking: tuple[str, str] | None = None  # an AI Suspect, and its line so far
        self._partners = Partners(table, models)
        self.partner = self._partners.up()  # the AI Suspect whose move it is
        self.judge = self._judge()
        self._pacing: Pacing | None = None
        self._reporting = asyncio.Lock()

    def open(self) -> None:
        self.table.on_move = self._moved
        header = self.table.header
        self._spawn(self.interrogator.warm_up())
        self._spawn(
            self.speaker.warm_up(
                [*[header.style.sounds_like] * (header.interrogator == "ai"), *header.characters.values()]
            )
        )
        self._cue()

    def close(self) -> None:
        self.interrogator.leave()
        super().close()

    @property
    def ai_is_up(self) -> bool:
        """Or the audience: either way, no seat has a move to make."""
        asking = self.table.header.interrogator == "ai" and self.view.awaiting == "ask"
        return self.partner is not None or ((asking or self.judge in ("ai", "audience")) and not self.view.retake_done)

    @property
    def echo(self) -> str | None:
        return self.interrogator.echo(self.view)

    def verdict(self, laughed: bool, **more: Any) -> Verdict:
        """People's, with an AI Interrogator's reaction to it."""
        return Verdict(laughed=laughed, text=self.interrogator.reaction(laughed), **more)

    def hurry(self) -> None:
        if self.speaker.skip() and not self.partner:
            return
        if self.partner and self._pacing and not self._pacing.waiting:
            self._pacing.hurry()
        elif self.ai_is_up and self.judge != "audience":
            self.retry(from_deck=True)

    async def report(self) -> str:
        """Written once, however many screens ask."""
        async with self._reporting:
            if filed := self.interrogator.filed_report:
                return filed
            report = await self.interrogator.report()
            try:
                self.table.play(report)
            except (Refusal, Problem) as error:
                self.on_notice(f"The closing report was not saved. {error}")
            return report.text

    def _moved(self) -> None:
        for entry in self.table.since(self.view.head):
            self._announce(entry.events[0])
        self.view, self.partner = self.table.view(), self._partners.up()
        self._cue()

    def _announce(self, event: e.Event) -> None:
        header = self.table.header
        if header.interrogator == "ai" and isinstance(event, e.Asked | e.Judged | e.Arrested):
            self.speaker.say(header.style.sounds_like, event.text)
        elif isinstance(event, e.Struck | e.Undone) or (isinstance(event, e.Said) and event.source == "human"):
            self.speaker.skip()

    def _cue(self) -> None:
        self._remember()
        aside = isinstance(self.table.since(self.view.head - 1)[0].events[0], ASIDES)
        if not (aside and self.judge == "audience" and self._turn):  # they are laughing already
            self.speaking, self.stuck, self.judge = None, None, self._judge()
            if self.judge == "audience":
                self.audience.listen(spoken=self._punchline_was_spoken)
            if self.ai_is_up:
                if self.partner and self.view.awaiting == "answer":
                    self._spawn(self.interrogator.prepare(idle=False))
                self._take_turn(self._ai_moves)
            else:
                listening = self.view.awaiting in ("answer", "shift", "finish_recall")
                self._take_turn(self.interrogator.prepare if listening else None)
        self.tell()

    def _judge(self) -> Judge | None:
        if self.view.awaiting != "verdict":
            return None
        if self.table.header.interrogator == "human":
            return "interrogator"
        if self.audience.judges and self.audience.present:
            return "audience"
        return "table" if self._punchline_was_spoken else "ai"

    @property
    def _punchline_was_spoken(self) -> bool:
        return next(beat.event.spoken for beat in reversed(self.view.story) if isinstance(beat.event, e.Said))

    def _remember(self) -> None:
        """The judge's taste and the practice history outlast the game."""
        if trouble := self.interrogator.learn(self.view):
            self.on_notice(trouble)
        try:
            record_game(self.table)
        except Problem as problem:
            self.on_notice(f"This game is not in your practice history. {problem}")

    async def _proposal(self, from_deck: bool) -> tuple[Play, str | None]:
        if self.judge == "audience":
            laughed, crowd = await self.audience.verdict()
            return self.verdict(laughed, crowd=crowd), None
        if (partner := self.partner) is None:
            return await self.interrogator.move(from_deck=from_deck)

        def show(words: str, fresh: str) -> None:
            self.speaking = partner.me, words
            if not from_deck:
                self.speaker.say(partner.plays, fresh)
            self.tell()

        self._pacing = Pacing(show, self.speaker, instant=from_deck or self._instant)
        return await self._pacing.run(partial(self._partners.move, partner, from_deck=from_deck))
