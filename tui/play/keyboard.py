"""The seats that no phone holds, at one keyboard: whose turn it is, which step it has reached, and any refusal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from companion.problems import Problem
from companion.session.actions import Action, Option, Pick, Seat, Unsure
from companion.session.session import Session
from companion.story.prose import counted
from engine.refusal import Refusal
from engine.terms import Role
from tui.play.form import Form, Preset
from tui.play.steps import Choose, Next, Step, Submission, Write


class Keyboard:
    def __init__(self, session: Session, *, aloud: bool = False) -> None:
        self.session, self.aloud = session, aloud
        self.detour: list[Step] = []  # steps taken since the awaited one
        self.presets: dict[str, Preset] = {}
        self.complaint: str | None = None
        self.overrulable: Submission | None = None
        self.dictated = False
        self._chosen: Seat | None = None  # picked with Tab
        self._turn: object = None
        self.catch_up()

    @cached_property
    def actions(self) -> list[tuple[Seat, Action]]:
        session = self.session
        seats = [Role.TABLE, *(seat for seat in session.places.values() if seat not in session.room.remote)]
        return [(seat, action) for seat in seats for action in session.actions(seat, public=True)]

    def offers(self, key: str) -> list[tuple[Seat, Action]]:
        return [(seat, action) for seat, action in self.actions if action.key == key and not action.why_not]

    @property
    def due(self) -> tuple[Seat, Action] | None:
        due = {seat: action for seat, action in self.actions if action.due}
        return next(((seat, due[seat]) for seat in (self._chosen, *self.session.up) if seat and seat in due), None)

    @property
    def why_not(self) -> str:
        """For a form that is open on an action which has closed."""
        step = self.detour[-1] if self.detour else None
        own = (action for seat, action in self.actions if step and (seat, action.key) == (step.who, step.action))
        return next((action.why_not for action in own), "")

    @property
    def step(self) -> Step:
        session = self.session
        if self.detour:
            return self.detour[-1]
        if turn := session.turns.turn:
            hint = "Esc hurries them along. You can type meanwhile." * turn.may_hurry
            return Step(
                who=turn.name if turn.name in session.names else None, title=turn.name, prompt=turn.doing, hint=hint
            )
        if due := self.due:
            step = self._form(*due).begin()
            assert isinstance(step, Step)
            return replace(step, prompt=step.prompt + self._who_else(*due)) if isinstance(step, Write) else step
        first, *rest = [seat if isinstance(seat, str) else seat.name for seat in session.up] or [""]
        theirs = (each for seat in session.up[:1] for each in session.actions(seat, public=True))
        asked = next((each.prompt for each in theirs if each.due and not each.private), "")
        title, prompt = ("Phones", session.waiting) if rest else (first, f"is on a phone. {asked}")
        who = first if first in session.names and not rest else None
        return Step(who=who, title=title, prompt=prompt, hint="F9 shows the room code, and can free a seat.")

    def catch_up(self) -> None:
        """After any change. Covering dice or striking a line leaves the turn as it was."""
        vars(self).pop("actions", None)
        turn = tuple(self.session.up), [(seat, action.key) for seat, action in self.actions if action.due]
        if turn != self._turn:
            self._turn, self._chosen, self.presets = turn, None, {}
            # Someone else's move must not turn half a confession into an answer.
            kept = {action.key for _, action in self.actions if action.help and not action.due}
            self.detour = [step for step in self.detour[-1:] if isinstance(step, Write) and step.action in kept]
            self.drop_complaint()

    def begin(self, key: str, seat: Seat | None = None) -> Next:
        """Asks who is taking it, unless that makes no difference."""
        offers = [offer for offer in self.offers(key) if seat in (None, offer[0])]
        if not offers or seat or offers[0][1].shared:
            return self._form(*offers[0]).begin() if offers else None
        options = [(f"{each}: {action.title}", self._form(each, action).begin) for each, action in offers]
        return Choose(prompt=f"{offers[0][1].prompt} Who?".strip(), options=options, action=key)

    def pass_along(self) -> None:
        """To the next option of a pick that opens the action, or else to the next seat."""
        if self.detour or not (due := self.due):
            return
        if pick := _opening_pick(due[1]):
            adds = [each.adds for each in pick.options]
            at = adds.index(self.presets[pick.name].adds) if pick.name in self.presets else pick.start or 0
            self.preset(pick.name, pick.options[(at + 1) % len(adds)].label)
        else:
            seats = self._up_here
            self._chosen, self.presets = seats[(seats.index(due[0]) + 1) % len(seats)], {}

    def preset(self, name: str, label: str) -> None:
        if (due := self.due) and (pick := _opening_pick(due[1])) and pick.name == name:
            chosen = next(each for each in pick.options if each.label == label)
            self.presets[name] = Preset(chosen.adds, chosen.then)

    def correct(self, name: str, readings: Sequence[Option]) -> Choose:
        """Asks an implicit pick after all, as one list."""

        def take(reading: Option) -> None:
            self.presets[name] = Preset(reading.adds)

        options = [(each.label, partial(take, each)) for each in readings]
        return Choose(who=self.step.who, prompt="Whom does this answer implicate, and how?", options=options)

    def follow(self, following: Step | Submission | None) -> bool:
        """Takes the next step or makes the move. True if that used up the typed text."""
        self.drop_complaint()
        if isinstance(following, Step):
            self.detour.append(following)
            return False
        while self.detour and not isinstance(self.detour[-1], Write):  # back to whatever was being written
            self.detour.pop()
        return following is not None and self._submit(following)

    def undo(self) -> str:
        """Returns the words that were taken back, so that they can be mended."""
        if not self.offers("undo"):
            reasons = [action.why_not for _, action in self.actions if action.key == "undo"]
            self.complaint = reasons[-1]
            return ""
        self.follow(Submission(self.offers("undo")[0][0], {"move": "undo"}))
        self.detour.clear()
        if self.complaint or not (line := self.session.taken_back) or line.seat in self.session.room.remote:
            return ""
        self._chosen = line.seat
        for name, label in line.chose.items():
            self.preset(name, label)
        return line.text

    def drop_complaint(self) -> None:
        self.complaint = self.overrulable = None

    @property
    def _up_here(self) -> list[Seat]:
        return [seat for seat in self.session.up if seat not in self.session.room.remote]

    def _who_else(self, seat: Seat, action: Action) -> str:
        others = [each for each in self._up_here if each != seat]
        if _opening_pick(action):
            return " Tab picks someone else."
        return f" Or Tab, and {others[0]} goes first." if len(others) == 1 else " Tab passes it on." * bool(others)

    def _form(self, seat: Seat, action: Action) -> Form:
        return Form(seat, action, self.aloud, self.presets, partial(self.session.reading, seat, public=True))

    def _submit(self, sent: Submission) -> bool:
        try:
            self.session.submit(sent.seat, sent.fields)
        except Unsure as unsure:
            self.detour.append(_which(sent, unsure))
            return False
        except Refusal as refusal:
            if self.dictated and refusal.rule == "sentence_count" and "confirmed_count" not in sent.fields:
                self.detour.append(_how_many(sent))
            else:
                self.complaint, self.overrulable = str(refusal), sent if refusal.overrulable else None
            return False
        except Problem as problem:
            self.complaint = str(problem)
            return False
        self.catch_up()
        self.detour = [step for step in self.detour if step.action != sent.fields["move"]]
        self.dictated &= not sent.typed
        return sent.typed


def _opening_pick(action: Action) -> Pick | None:
    return next((each for each in action.fields[:1] if isinstance(each, Pick) and each.implicit), None)


def _which(sent: Submission, unsure: Unsure) -> Choose:
    options = [(each.label, partial(sent._replace, fields=sent.fields | each.adds)) for each in unsure.options]
    return Choose(who=str(sent.seat), prompt=unsure.reason, options=options)


def _how_many(sent: Submission) -> Choose:
    def confirmed(count: int) -> Submission:
        return sent._replace(fields=sent.fields | {"confirmed_count": count})

    options = [(counted(count, "sentence"), partial(confirmed, count)) for count in range(1, 7)]
    prompt = "The punctuation was a guess. How many sentences did you say?"
    return Choose(who=str(sent.seat), prompt=prompt, options=options)
