"""A game of Threes in play. companion/session/session.py says what each method is for."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from companion.files.jsonl import Fields
from companion.llm.manager import ModelManager
from companion.problems import Problem
from companion.session.actions import Action, Seat, Unsure, available
from companion.session.changes import Changes
from companion.session.lobby import Setting
from companion.session.room_state import RoomState
from companion.session.scheduler import AiTurn, Scheduler
from companion.session.session import TakenBack
from companion.speech.speaker import Speaker
from companion.story.prose import Paragraph, Parts
from companion.threes.actions import SeatActions, in_turn
from companion.threes.ai_interrogator import AiInterrogator
from companion.threes.ai_suspects import AiSuspects
from companion.threes.board import board
from companion.threes.closing import Closing
from companion.threes.coach.hints import hints
from companion.threes.effort import EffortMeter
from companion.threes.finale import actions as finale
from companion.threes.finale.closeness import graded
from companion.threes.laughter import (
    LISTENS_FOR,
    NO_PUNCHLINE,
    JudgedBy,
    Laughter,
    judged_by,
    laughs_setting,
    open_punchline,
)
from companion.threes.narration import Narrator
from companion.threes.practice.games import record_game
from companion.threes.readings import as_options, doubts, read_answer, read_question
from companion.threes.saved import ASIDES, SavedThrees
from companion.threes.story.case import Case, crime_in
from companion.threes.story.notes import notes, verdicts
from companion.threes.submitted import NEWS, as_a_move, counted_already, seat_of
from engine.log import Proposal
from engine.refusal import Refusal
from engine.terms import Record, Role
from engine.threes import events as e
from engine.threes import moves as m
from engine.threes.rules import decide
from engine.threes.rules.turns import waiting_for
from engine.threes.terms import Spectator


class ThreesSession:
    def __init__(self, table: SavedThrees, models: ModelManager, speaker: Speaker, *, instant: bool = False) -> None:
        self.table, self.models, self.speaker = table, models, speaker
        self.changes = Changes()
        self.turns = Scheduler(self.play, self.changes, speaker, instant=instant)
        self.closed = False
        self.room = RoomState()
        self.view = table.view()
        self.judge: JudgedBy | None = None  # while a verdict is awaited
        self.laughter = Laughter(open_punchline(table))
        self.interrogator = AiInterrogator(table, models)
        self.closing = Closing(table, self.play, self.changes)
        self._partners = AiSuspects(table, models)
        self._effort = EffortMeter()
        self._meanwhile: asyncio.Task[None] | None = None
        self._next_turn()

    @property
    def names(self) -> tuple[str, ...]:
        return self.view.suspects

    @property
    def places(self) -> dict[str, Seat]:
        header = self.table.saved_header
        seats: dict[str, Seat] = {
            str(at): name for at, name in enumerate(self.names, 1) if name not in header.characters
        }
        return seats | ({"interrogator": Role.INTERROGATOR} if header.interrogator == "human" else {})

    @property
    def up(self) -> list[Seat]:
        view = self.view
        if view.retake_done:
            return [Role.TABLE]
        if self.turns.turn or self.over:
            return []
        people: list[Seat] = [name for name in in_turn(view) if name in view.up and name in view.people]
        return people or ([Role.TABLE, *self.places.values()] if view.finale else [Role.INTERROGATOR])

    @property
    def waiting(self) -> str:
        view = self.view
        return finale.waiting_for(view, self.room.audience) if view.finale else waiting_for(view.awaiting, view.up)

    @property
    def under_way(self) -> bool:
        return self.table.undoable is not None

    @property
    def over(self) -> bool:
        return self.view.finale == "crime_shown"

    @property
    def taken_back(self) -> TakenBack | None:
        if line := self.table.taken_back:
            chose = {"to": line.to} if isinstance(line, e.Asked) else {}
            return TakenBack(seat_of(line), NEWS[line.event][0], line.text, chose)
        return None

    def open(self) -> None:
        header, self.turns.running = self.table.header, True
        parts = [*[header.style.sounds_like] * (header.interrogator == "ai"), *header.characters.values()]
        self.turns.spawn(self.interrogator.warm_up)
        self.turns.spawn(partial(self.speaker.warm_up, parts))
        if header.interrogator == "ai" and header.previously and not self.table.head:
            with suppress(Problem):  # the first question reports it
                self.play(self.interrogator.greeting())
        self._remember()
        self._start_afresh()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.interrogator.leave()
            self.turns.close()
            self.table.close()
            self.changes.publish()

    def follow_room(self, room: RoomState) -> None:
        before, self.room = self.room, room
        if room.stand_ins != before.stand_ins:
            self.table.hand_to_the_ai(room.stand_ins)
            self._recast()
        elif self.judge and self.judge != judged_by(self.table, room, self.laughter.punchline):
            self._next_turn()
        self._moved()  # those who are left may be enough
        self.changes.publish()

    def rename(self, old: str, new: str) -> None:
        self.table.rename(old, new)
        self.table.hand_to_the_ai(self.room.stand_ins)
        self._recast()

    def settings(self) -> list[Setting]:
        header = self.table.header
        chosen, human_chair = self.room.chosen.get("laughs", header.laughs), header.interrogator == "human"
        return [laughs_setting(chosen, human_chair=human_chair, people=len(self.view.people))]

    def actions(self, seat: Seat | Spectator, *, public: bool = False) -> list[Action]:
        if self.closed:
            return []
        if isinstance(seat, Spectator):
            return finale.spectators_turns(self.view, seat)
        return SeatActions(self.table, seat, self.room, self.laughter, up=self.up, public=public).actions()

    def submit(self, seat: Seat | Spectator, fields: Fields) -> None:
        table, key = self.table, fields.get("move")
        if key == "laugh":
            self._laugh(seat, fields)
        elif not counted_already(table, seat, fields):
            match available(self.actions(seat), key).key:
                case "undo":
                    table.undo()
                case "flip":
                    table.overrule_verdict(self.interrogator.second_thoughts)
                case "another_question":
                    table.withdraw_question()
                case _:
                    self._make(as_a_move(self.view, seat, fields))
        self._moved()

    def play(self, move: Proposal) -> None:
        self.table.play(graded(move, self.table))
        self._moved()

    def reading(self, seat: Seat, fields: Fields, *, public: bool = False) -> Parts:
        view = self.table.view(Role.TABLE if public else seat)
        match as_a_move(view, seat, fields):
            case m.Answer() as answer:
                return read_answer(view, answer, self.table.objection(answer))
            case m.Ask() as ask:
                return read_question(view, ask)
        return ()

    def transcript(self, controls: Mapping[str, str], seat: Seat | None = None) -> list[Paragraph]:
        turn, so_far = self.turns.turn, self.turns.so_far
        narrator = Narrator(self.table.view(seat or Role.TABLE), self.table.header, controls)
        return narrator.paragraphs(self.interrogator.echo(self.view), (turn.name, so_far) if turn and so_far else None)

    def notes(self) -> list[tuple[str, str]]:
        """Only the Interrogator's view has what the AI Suspects invented. Its theory holds no secret."""
        case = Case.seen_in(self.table.view(Role.INTERROGATOR), self.table.header.style)
        return [*notes(case), *verdicts(case)]

    def hint(self, who: str | None) -> str:
        """The next one. `who` is None for a human Interrogator."""
        style = self.table.header.style
        alive = Case.seen_in(self.table.view(Role.INTERROGATOR), style).theory.alive
        angles = hints(self.table.view(who or Role.TABLE), who, style, alive)
        self._effort.hints += 1
        return angles[(self._effort.hints - 1) % len(angles)]

    def sees_more(self, seat: Seat) -> bool:
        return seat in self.view.covered

    def board(self, seat: Seat) -> Fields:
        return board(self.table.view(seat), self.table.header, self.closing, self.laughter, self.room.audience)

    def secrets(self, seat: Seat) -> Fields:
        if seat is not Role.INTERROGATOR or self.over:
            return {}
        crime = crime_in(self.table.view(seat))
        return {"crime": {"text": crime.text, "exhibits": crime.exhibits}}

    async def report(self) -> str:
        return await self.closing.report(self.interrogator)

    def _laugh(self, seat: Seat | Spectator, fields: Fields) -> None:
        """A second laugh at the same answer changes nothing."""
        laughter = self.laughter
        answer = fields.get("answer", laughter.punchline and laughter.punchline.entry)
        if laughter.punchline is None or laughter.punchline.entry != answer:
            if not self.table.got_the_last_laugh(answer):
                raise Refusal("out_of_turn", NO_PUNCHLINE)
        elif isinstance(seat, Spectator):
            laughter.spectators.add(seat.id)
        elif not (laughter.from_a_player and "answer" in fields):
            available(self.actions(seat), "laugh")
            laughter.from_a_player = True
            self.changes.publish()

    def _make(self, move: Proposal) -> None:
        view, table = self.view, self.table
        match move:
            case m.Strike():
                table.strike(move.entry)
            case m.Verdict():
                table.play(m.Verdict(laughed=move.laughed))
            case m.Recall(rolled=rolled) if rolled and not table.header.real_dice:
                raise Refusal("wrong_dice", "This table rolls on screen, so leave the result out.")
            case m.Answer(spoken=True, implicates=None) if view.owes_implication and not view.bonded(move.by):
                raise Refusal("must_implicate", "You're last and nobody has been implicated. Say whom you implicated.")
            case m.Speech():
                mended = getattr(move, "overrule", False) or getattr(move, "confirmed_count", None)
                timed = move.model_copy(update={"effort": self._effort.of(move.by, overruled=bool(mended))})
                try:
                    self._ask_if_unsure(timed)
                    table.play(graded(timed, table))
                except Unsure:
                    raise
                except Refusal as refusal:
                    self._effort.refused(move.by, refusal.rule)
                    raise
            case m.Cover() if move.covered == (move.by in view.covered):
                pass
            case m.RaiseHand() if not (move.raised or move.by in view.hands):
                pass
            case _:
                table.play(graded(move, table))

    def _ask_if_unsure(self, move: m.Speech) -> None:
        if isinstance(move, m.Answer) and (charges := doubts(self.view, move)):
            decide(self.table.log.state, move.model_copy(update={"implicates": charges[0]}))  # other faults come first
            raise Unsure(
                "Does that implicate anyone?" if None in charges else "What does that give them?", as_options(charges)
            )

    def _moved(self) -> None:
        try:
            self._follow_on(self.table.since(self.view.head))
        except Problem as problem:
            self.laughter = Laughter()
            self.changes.publish(str(problem))
        header, news = self.table.header, self.table.since(self.view.head)
        if not news:
            return
        for event in news:
            if header.interrogator == "ai" and isinstance(event, e.Asked | e.Judged | e.Arrested | e.Remarked):
                self.speaker.say(header.style.sounds_like, event.text)
            elif isinstance(event, e.Struck | e.Undone) or (isinstance(event, e.Said) and event.source == "human"):
                self.speaker.skip()
        ended, self.view = self.view.ended, self.table.view()
        if (punchline := open_punchline(self.table)) != self.laughter.punchline:
            self.laughter = Laughter(punchline)
        story_changed = not ended or any(isinstance(event, e.Struck | e.Undone | e.TakeKept) for event in news)
        if story_changed:
            self._remember()
            self._prepare()
        still_listening = self.judge in LISTENS_FOR and all(isinstance(event, ASIDES) for event in news)
        if not (still_listening or all(isinstance(event, e.Reported) for event in news)):
            self._next_turn()
        self.changes.publish()

    def _follow_on(self, news: list[Record]) -> None:
        """Makes the moves that nobody has to propose."""
        table, laughter, audience = self.table, self.laughter, self.room.audience
        for told in (each for each in news if isinstance(each, e.Testified | e.Confessed)):
            if table.header.interrogator == "ai" and self.turns.running:
                table.play(self.interrogator.on_hearing(told))
        if laughter.punchline and laughter.carries(audience) and laughter.punchline == open_punchline(table):
            crowd = None if laughter.from_a_player else laughter.crowd(audience)
            if table.view().awaiting == "verdict":
                table.play(self.interrogator.laugh(crowd))
            elif table.view().awaiting != "shift":  # or else it waits for the die
                table.overrule_verdict(self.interrogator.second_thoughts, crowd)
        if finale.all_have_guessed(table.view(), audience):
            table.play(m.Advance(stage="guesses_shown"))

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

    def _recast(self) -> None:
        """After a change of who sits where, or of what they are called."""
        self.interrogator.leave()
        self.interrogator = AiInterrogator(self.table, self.models)
        self.view, self.laughter = self.table.view(), Laughter(open_punchline(self.table))
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._prepare()
        self._next_turn()
        self.changes.publish()

    def _prepare(self) -> None:
        """Work that goes on while the table plays."""
        view = self.view
        if self._meanwhile and self._meanwhile is not asyncio.current_task():
            self._meanwhile.cancel()
        idle = not (self._partners.up() or view.retake_done)
        if view.awaiting == "answer" or (idle and view.awaiting in ("shift", "finish_recall")):
            self._meanwhile = self.turns.spawn(partial(self.interrogator.prepare, idle=idle))
        elif view.ended and not view.retake:
            self._meanwhile = self.turns.spawn(partial(self.closing.prepare, self.interrogator))

    def _next_turn(self) -> None:
        view = self.view
        self._effort.follow(view)
        self.judge = judged_by(self.table, self.room, self.laughter.punchline) if view.awaiting == "verdict" else None
        self.turns.take(None if view.retake_done else self._ai_turn())

    def _ai_turn(self) -> AiTurn | None:
        header, judge = self.table.header, self.judge

        async def listen(hurried: bool, on_words: Callable[[str], object]) -> tuple[m.Play, str | None]:
            if not (hurried or (self.turns.instant and judge == "table")):
                await asyncio.sleep(LISTENS_FOR[str(judge)])
            return m.Verdict(laughed=False, source="deck"), None

        if judge in LISTENS_FOR:
            return AiTurn(header.host_name, "is listening for a laugh…", listen, may_hurry=judge == "table")
        if partner := self._partners.up():
            aloud = None if self.view.finale == "guessing" else partner.plays
            return AiTurn(partner.me, "has the floor…", partial(self._partners.move, partner), aloud)
        if judge == "judge" or (header.interrogator == "ai" and self.view.awaiting == "ask"):
            doing = "is keeping a very straight face…" if judge else "is studying the file…"
            return AiTurn(header.host_name, doing, lambda from_deck, _: self.interrogator.move(from_deck=from_deck))
        return None
