"""Asks for an action's fields one at a time, as steps."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from companion.files.jsonl import Fields
from companion.session.actions import Action, Field, Option, Pick, Seat, Words, merged
from companion.story.prose import Parts
from tui.play.steps import Aiming, Choose, Next, Submission, Write

_ALOUD = "Say it aloud, then press Enter. A few words here are optional."


class Preset(NamedTuple):
    """What was chosen for an implicit pick, with Tab or F2."""

    adds: Fields
    then: Sequence[Field] = ()


@dataclass(frozen=True)
class Form:
    seat: Seat
    action: Action
    aloud: bool
    presets: Mapping[str, Preset]
    read: Callable[[Fields], Parts]
    given: Fields = field(default_factory=dict)
    typed: bool = False

    def begin(self) -> Next:
        action = self.action
        start = partial(replace(self, given={"move": action.key, **action.adds}).ask, action.fields)
        if action.private:
            options = [("Everyone else, look away: show me", start)]
            return Choose(**self._about("A covered die is in play."), options=options)
        if action.confirm:
            return Choose(
                **self._about(), options=[(str(action.send), start), *[("Not yet", lambda: None)] * (not action.due)]
            )
        return start()

    def ask(self, fields: Sequence[Field]) -> Next:
        if not fields:
            return Submission(self.seat, self.given, self.typed)
        first, *rest = fields
        if isinstance(first, Words):
            return self._write(first, rest)
        if not isinstance(first, Pick):
            return Aiming(lambda aim: self._with({"aim": aim}).ask(rest))
        if first.only == ("typed" if self.aloud else "aloud"):
            return self.ask(rest)
        if first.implicit:
            preset = self.presets.get(first.name) or Preset({}, first.options[first.start or 0].then)
            return self._with(preset.adds).ask([*preset.then, *rest])
        return self._choose(first, rest, ())

    def _write(self, words: Words, rest: Sequence[Field]) -> Write:
        spoken = self.aloud and words.speech

        def said(text: str) -> "Form":
            form = self._with({words.name: text} | ({"spoken": True} if spoken else {}))
            return replace(form, typed=self.typed or bool(text))

        def read(text: str) -> Parts:
            return self.read(
                merged(said(text).given, {k: v for each in self.presets.values() for k, v in each.adds.items()})
            )

        return Write(
            **self._about(words.prompt, words.hint),
            then=lambda text: said(text).ask(rest),
            placeholder=_ALOUD if spoken else words.placeholder,
            optional=spoken or words.optional,
            number=words.number,
            read=read if words.live and not spoken else None,
        )

    def _choose(self, pick: Pick, rest: Sequence[Field], chosen: tuple[Option, ...]) -> Choose:
        def choose(option: Option) -> Next:
            form = self._with(option.adds)
            if len(chosen) + 1 < pick.count:
                return form._choose(pick, rest, (*chosen, option))
            return form.ask([*option.then, *rest])

        prompt = f"{pick.prompt} Which {'second' if chosen else 'first'}?" if pick.count > 1 else pick.prompt
        options = [(each.label, partial(choose, each)) for each in pick.options if each not in chosen]
        return Choose(**self._about(prompt, pick.hint), options=options, at=pick.start or 0)

    def _with(self, adds: Fields) -> "Form":
        return replace(self, given=merged(self.given, adds))

    def _about(self, prompt: str = "", hint: str = "") -> dict[str, Any]:
        action, seat = self.action, self.seat
        whose = {"who": seat} if isinstance(seat, str) else {"title": seat.name}
        if action.shared and not action.due:
            whose = {}
        return whose | {"prompt": prompt or action.prompt, "owes": action.owes, "hint": hint, "action": action.key}
