"""A game of Threes in play. companion/session/session.py says what each method is for."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from pydantic import TypeAdapter

from companion.files.jsonl import Fields
from companion.llm.manager import ModelManager
from companion.problems import Problem
from companion.session.actions import Action, Seat, available
from companion.session.audience import LiveAudience
from companion.session.changes import Changes
from companion.session.scheduler import AiTurn, Scheduler
from companion.session.session import TakenBack
from companion.session.submissions import made_already, parsed
from companion.speech.speaker import Speaker
from companion.story.prose import Paragraph, Parts
from companion.threes.actions import JudgedBy, SeatActions, in_turn
from companion.threes.ai_interrogator import AiInterrogator
from companion.threes.ai_suspects import AiSuspects
from companion.threes.board import board
from companion.threes.effort import EffortMeter
from companion.threes.narration import Narrator
from companion.threes.practice.games import record_game
from companion.threes.readings import read_answer, read_question
from companion.threes.saved import ASIDES, SavedThrees
from companion.threes.story.case import Case, crime_in
from companion.threes.story.notes import notes
from engine.log import Proposal
from engine.refusal import Refusal
from engine.terms import Record, Role
from engine.text.names import mentioned
from engine.threes import events as e
from engine.threes import moves as m

_MOVES: TypeAdapter[m.Move] = TypeAdapter(m.Move)
_RETAKES: dict[str, TypeAdapter[Proposal]] = {"retake": TypeAdapter(m.Retake), "keep_take": TypeAdapter(m.KeepTake)}
_NEWS: dict[str, tuple[str, str | None]] = {
    "asked": ("ask", "A question was asked first."),
    "answered": ("answer", "{by} answered first."),
    "die_moved": ("shift", "{by} moved a die first."),
    "judged": ("verdict", "The verdict was given first."),
    "recollection_begun": ("recall", "{by} began a recollection first."),
    "recollection_ended": ("finish_recall", "{by} finished the recollection first."),
    "rolled_over": ("roll_over", "{by} rolled over first."),
    "sided": ("side", "{by} picked a side first."),
    "testified": ("testify", "{by} testified first."),
    "confessed": ("confess", "{by} confessed first."),
    "arrested": ("arrest", "The arrest came first."),
    "undone": ("undo", "A move was taken back first."),
} | dict.fromkeys(("hand_raised", "covered", "struck", "reported"), ("", None))
_ANY_TIME = ("raise_hand", "cover", "strike")


class ThreesSession:
    def __init__(self, table: SavedThrees, models: ModelManager, speaker: Speaker, *, instant: bool = False) -> None:
        self.table, self.models, self.speaker = table, models, speaker
        self.changes = Changes()
        self.turns = Scheduler(self.play, self.changes, speaker, instant=instant)
        self.closed = False
        self.remote: frozenset[Seat] = frozenset()
        self.audience: LiveAudience | None = None
        self.view = table.view()
        self.judge: JudgedBy | None = None
        self.interrogator = AiInterrogator(table, models)
        self._partners = AiSuspects(table, models)
        self._effort = EffortMeter()
        self._meanwhile: asyncio.Task[None] | None = None
        self._reporting = asyncio.Lock()
        self._reveal: Fields = {}
        self._next_turn()

    @property
    def names(self) -> tuple[str, ...]:
        return self.view.suspects

    @property
    def places(self) -> dict[str, Seat]:
        seats: dict[str, Seat] = {str(at): name for at, name in enumerate(self.names, 1) if name in self.view.people}
        return seats | ({"interrogator": Role.INTERROGATOR} if self.table.header.interrogator == "human" else {})

    @property
    def up(self) -> list[Seat]:
        view = self.view
        if view.retake_done:
            return [Role.TABLE]
        if self.turns.turn or view.ended:
            return []
        if self.judge == "table":
            return [Role.TABLE, *self.places.values()]
        return [name for name in in_turn(view) if name in view.up and name in view.people] or [Role.INTERROGATOR]

    @property
    def under_way(self) -> bool:
        return self.table.undoable is not None

    @property
    def over(self) -> bool:
        return self.view.ended is not None

    @property
    def taken_back(self) -> TakenBack | None:
        if line := self.table.taken_back:
            chose = {"to": line.to} if isinstance(line, e.Asked) else {}
            return TakenBack(_mover(line), _NEWS[line.event][0], line.text, chose)
        return None

    def open(self) -> None:
        header, self.turns.running = self.table.header, True
        parts = [*[header.style.sounds_like] * (header.interrogator == "ai"), *header.characters.values()]
        self.turns.spawn(self.interrogator.warm_up)
        self.turns.spawn(partial(self.speaker.warm_up, parts))
        self._remember()
        self._next_turn()
        self.changes.publish()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.interrogator.leave()
            self.turns.close()
            self.table.close()
            self.changes.publish()

    def seat_phones(self, remote: frozenset[Seat], audience: LiveAudience | None) -> None:
        newly_hosted = audience and not self.audience
        self.remote, self.audience = remote, audience
        if newly_hosted and self.over:
            self._next_turn()
        self.changes.publish()

    def actions(self, seat: Seat, *, public: bool = False) -> list[Action]:
        offer = SeatActions(self.table, seat, ai_is_up=bool(self.turns.turn), judge=self.judge, public=public)
        return offer.actions(self.remote)

    def submit(self, seat: Seat, fields: Fields) -> None:
        table, key = self.table, fields.get("move")
        since = table.since(fields.get("after", table.head))
        if key not in _ANY_TIME and made_already(since, seat, fields, _mover, _NEWS):
            return
        match available(self.actions(seat), key).key:
            case "undo":
                table.undo()
            case "flip":
                table.overrule_verdict(self.interrogator.second_thoughts)
            case "another_question":
                table.withdraw_question()
            case key if key in _RETAKES:
                table.play(parsed(_RETAKES[key], seat, fields))
            case _:
                self._make(self._move(seat, fields))
        self._moved()

    def play(self, move: Proposal) -> None:
        self.table.play(move)
        self._moved()

    def reading(self, seat: Seat, fields: Fields, *, public: bool = False) -> Parts:
        view = self.table.view(Role.TABLE if public else seat)
        match self._move(seat, fields):
            case m.Answer() as answer:
                return read_answer(view, answer)
            case m.Ask() as ask:
                return read_question(view, ask)
        return ()

    def transcript(self, controls: Mapping[str, str], seat: Seat | None = None) -> list[Paragraph]:
        turn, so_far = self.turns.turn, self.turns.so_far
        narrator = Narrator(self.table.view(seat or Role.TABLE), self.table.header, controls)
        return narrator.paragraphs(self.interrogator.echo(self.view), (turn.name, so_far) if turn and so_far else None)

    def sees_more(self, seat: Seat) -> bool:
        return seat in self.view.covered

    def board(self, seat: Seat) -> Fields:
        return board(self.table.view(seat), self.table.header, self._reveal)

    def secrets(self, seat: Seat) -> Fields:
        if seat is not Role.INTERROGATOR or self.over:
            return {}
        crime = crime_in(self.table.view(seat))
        return {"crime": {"text": crime.text, "exhibits": crime.exhibits}}

    def story_so_far(self) -> list[tuple[str, str]]:
        """The Interrogator's theory, in which nothing is secret. Only its view has what the AI Suspects invented."""
        return notes(Case.seen_in(self.table.view(Role.INTERROGATOR), self.table.header.style))

    async def report(self) -> str:
        """Written once, however many screens ask."""
        async with self._reporting:
            if filed := self.interrogator.filed_report:
                return filed
            report = await self.interrogator.report()
            try:
                self.play(report)
            except (Refusal, Problem) as error:
                self.changes.publish(f"The closing report was not saved. {error}")
            return report.text

    def _move(self, seat: Seat, fields: Fields) -> m.Move:
        if fields.get("move") == "ask" and "to" not in fields:  # one that opens with a name goes to that Suspect
            opening = "" if fields.get("spoken") else " ".join(str(fields.get("text"))[:80].split()[:1])
            fields = fields | {"to": (*mentioned(opening, self.names), *in_turn(self.view))[0]}
        return parsed(_MOVES, seat, fields)

    def _make(self, move: m.Move) -> None:
        view, table = self.view, self.table
        match move:
            case m.Strike():
                table.strike(move.entry)
            case m.Verdict():
                table.play(m.Verdict(laughed=move.laughed, text=self.interrogator.reaction(move.laughed)))
            case m.Recall(rolled=rolled) if rolled and not table.header.real_dice:
                raise Refusal("wrong_dice", "This table rolls on screen, so leave the result out.")
            case m.Answer(spoken=True, implicates=None) if view.owes_implication and not view.bonded(move.by):
                raise Refusal("must_implicate", "You're last and nobody has been implicated. Say whom you implicated.")
            case m.Speech():
                mended = getattr(move, "overrule", False) or getattr(move, "confirmed_count", None)
                try:
                    table.play(move.model_copy(update={"effort": self._effort.of(move.by, overruled=bool(mended))}))
                except Refusal as refusal:
                    self._effort.refused(move.by, refusal.rule)
                    raise
            case m.Cover() if move.covered == (move.by in view.covered):
                pass
            case m.RaiseHand() if not (move.raised or move.by in view.hands):
                pass
            case _:
                table.play(move)

    def _moved(self) -> None:
        header, news = self.table.header, self.table.since(self.view.head)
        if not news:
            return
        for event in news:
            if header.interrogator == "ai" and isinstance(event, e.Asked | e.Judged | e.Arrested):
                self.speaker.say(header.style.sounds_like, event.text)
            elif isinstance(event, e.Struck | e.Undone) or (isinstance(event, e.Said) and event.source == "human"):
                self.speaker.skip()
        self.view = self.table.view()
        self._remember()
        if not (self.judge == "audience" and isinstance(news[-1], ASIDES)):  # they are laughing already
            self._next_turn()
        self.changes.publish()

    def _remember(self) -> None:
        """The judge's taste and the practice history outlast the game."""
        if not self.table.is_saved:
            return
        if trouble := self.interrogator.learn(self.view):
            self.changes.publish(trouble)
        try:
            record_game(self.table)
        except Problem as problem:
            self.changes.publish(f"This game is not in your practice history. {problem}")

    def _next_turn(self) -> None:
        view, self._reveal = self.view, {}
        self._effort.follow(view)
        if self.audience:
            self.audience.listening = False
        self.judge = self._judge()
        self.turns.take(turn := None if view.retake_done else self._ai_turn())
        if self._meanwhile and self._meanwhile is not asyncio.current_task():
            self._meanwhile.cancel()
        if view.awaiting == "answer" or (not turn and view.awaiting in ("shift", "finish_recall")):
            self._meanwhile = self.turns.spawn(partial(self.interrogator.prepare, idle=not turn))
        elif view.ended and self.audience:
            self._meanwhile = self.turns.spawn(self._prepare_the_reveal)

    def _judge(self) -> JudgedBy | None:
        if self.view.awaiting != "verdict":
            return None
        if self.table.header.interrogator == "human":
            return "interrogator"
        spoken = next(beat.event.spoken for beat in reversed(self.view.story) if isinstance(beat.event, e.Said))
        if self.audience and self.audience.judges and self.audience.present:
            self.audience.listen(spoken=spoken)
            return "audience"
        return "table" if spoken else "ai"

    def _ai_turn(self) -> AiTurn | None:
        header, audience = self.table.header, self.audience

        async def laugh(from_deck: bool, on_words: Callable[[str], object]) -> tuple[m.Play, str | None]:
            assert audience
            laughed, crowd = await audience.verdict()
            return m.Verdict(laughed=laughed, crowd=crowd, text=self.interrogator.reaction(laughed)), None

        if self.judge == "audience":
            return AiTurn("The audience", "decides: was that funny?", laugh, may_hurry=False)
        if partner := self._partners.up():
            return AiTurn(partner.me, "has the floor…", partial(self._partners.move, partner), partner.plays)
        if self.judge == "ai" or (header.interrogator == "ai" and self.view.awaiting == "ask"):
            doing = "is keeping a very straight face…" if self.judge else "is studying the file…"
            return AiTurn(header.host_name, doing, lambda from_deck, _: self.interrogator.move(from_deck=from_deck))
        return None

    async def _prepare_the_reveal(self) -> None:
        report, head = await self.report(), self.view.head
        best_lines = [vars(each) for each in await self.interrogator.best_lines()]
        if head == self.view.head:
            self._reveal = {"report": report, "honours": best_lines}
            self.changes.publish()


def _mover(event: Record) -> Seat:
    return e.mover(event) or Role.INTERROGATOR
