"""Walks the table through steps until they make a move, in either game, and holds on to a refusal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from companion.problems import Problem
from companion.session.scheduler import Backstage
from engine.log import Beat, Proposal, Strike
from engine.refusal import Refusal
from engine.terms import Record
from tui.play.steps import Choose, Outcome, Step, Write

_ALOUD = "Say it aloud, then press Enter. A few words here are optional."
Staged = TypeVar("Staged", bound=Backstage[Any])


class Talk(ABC, Generic[Staged]):
    def __init__(self, session: Staged, act: Callable[[str], object]) -> None:
        """`act` runs one of the screen's actions."""
        self.session = session
        self.aloud = False
        self.detour: list[Step] = []  # steps taken since the awaited one
        self.complaint: str | None = None
        self._act = act

    @property
    @abstractmethod
    def names(self) -> Sequence[str]: ...

    @property
    @abstractmethod
    def story(self) -> Sequence[Beat[Record]]: ...

    @abstractmethod
    def allows(self, action: str) -> bool: ...

    @abstractmethod
    def catch_up(self) -> None: ...

    @abstractmethod
    def undo(self) -> str:
        """Returns the words that were taken back, so that they can be mended."""

    @abstractmethod
    def _awaited(self) -> Step: ...

    @abstractmethod
    def _play(self, move: Proposal) -> bool:
        """True if it used up the typed text."""

    @property
    def step(self) -> Step:
        step = self.detour[-1] if self.detour else self._awaited()
        if self.aloud and isinstance(step, Write) and step.speech:
            return replace(step, optional=True, read=None, placeholder=_ALOUD)
        return step

    def follow(self, outcome: Outcome) -> bool:
        """Takes the next step or makes the move. True if that used up the typed text."""
        self.drop_complaint()
        if outcome is None:
            self._close_menus()
        elif isinstance(outcome, Step):
            self.detour.append(outcome)
        elif isinstance(outcome, Strike):
            self.attempt(lambda: self.session.table.strike(outcome.entry))
        else:
            return self._play(outcome)
        return False

    def attempt(self, change: Callable[[], object], move: Proposal | None = None) -> bool:
        try:
            change()
        except Refusal as refusal:
            self._refused(refusal, move)
            return False
        except Problem as problem:
            self.complaint = str(problem)
            return False
        self.catch_up()
        self._close_menus()
        self.drop_complaint()
        return True

    def drop_complaint(self) -> None:
        self.complaint = None

    def _refused(self, refusal: Refusal, move: Proposal | None) -> None:
        self.complaint = str(refusal)
        self._close_menus()

    def _close_menus(self) -> None:
        """Goes back to whatever was being written."""
        while self.detour and not isinstance(self.detour[-1], Write):
            self.detour.pop()

    def _action(self, action: str) -> Callable[[], None]:
        def act() -> None:
            self._act(action)

        return act

    def _only(self, title: str, prompt: str, label: str, action: str) -> Choose:
        return Choose(title=title, prompt=prompt, options=[(label, self._action(action))])
