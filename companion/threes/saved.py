"""A saved game of Threes, with what its table can take back: a question, a verdict, a whole round."""

from collections.abc import Callable
from contextlib import suppress

from companion.saves.saved_game import SavedGame, Summary
from companion.threes.header import Header
from companion.threes.story.rounds import exchanges
from engine import log
from engine.refusal import Refusal
from engine.terms import Record, Role
from engine.threes import events as e
from engine.threes import moves as m
from engine.threes.game import Entry, Game
from engine.threes.rules import allows, decide
from engine.threes.terms import Crowd
from engine.threes.view import View, view

# They leave the turn as it was, so an undo or a late move passes over them.
ASIDES = (e.HandRaised, e.Covered, e.Struck, e.Reported, e.Remarked, e.Guessed, e.Regraded)
SpokenEvent = (
    e.Asked | e.Answered | e.RecollectionBegun | e.RecollectionEnded | e.Testified | e.Confessed | e.LastWordsSaid
)


class SavedThrees(SavedGame[Header, Game]):
    key, header_type, log_type = "threes", Header, Game

    @classmethod
    def create(cls, header: Header, start: m.Start) -> "SavedThrees":
        return cls.saved_anew(header, Game.start(start))

    @staticmethod
    def summary(header: Header, game: Game) -> Summary:
        state = game.state
        progress = state.ended.ending.replace("_", " ") if state.ended else f"round {state.round}"
        return Summary(progress, header.scenario.title if header.scenario else state.scene, bool(state.ended), state.up)

    def view(self, seat: Role | str = Role.TABLE) -> View:
        seen: View = self._views.get(seat) or self._views.setdefault(seat, view(self.log, seat, self.stand_ins))
        return seen

    @property
    def taken_back(self) -> SpokenEvent | None:
        """A person's line that has just been undone, so that they can mend it."""
        last = self.log.entries[-1].events
        if not isinstance(last[0], e.Undone) or any(isinstance(each, e.TakeKept) for each in last):
            return None
        line = self._undone(last[0].entry)
        return line if isinstance(line, SpokenEvent) and line.source == "human" else None

    @property
    def undoable(self) -> log.Entry | None:
        """The last move that a person made."""
        return self._last_move(self._is_a_persons)

    def undo(self) -> None:
        """Takes back the last move that a person made, with the AI's moves since. It uncovers no secret."""
        if entry := self.undoable:
            self.play(m.Undo(entry=entry.id))
        elif self.log.state.retake:
            self.play(m.KeepTake(take="first"))
        else:
            raise Refusal("out_of_turn", "There is nothing to undo.")

    def allows(self, move: m.Play, whole: bool = True) -> bool:
        return allows(self.log.state, move, whole)

    def objection(self, answer: m.Answer) -> Refusal | None:
        """What the referee would say to it now, apart from its count."""
        try:
            decide(self.log.state, answer, whole=False)
        except Refusal as refusal:
            return refusal
        return None

    def got_the_last_laugh(self, answer: object) -> bool:
        rounds = exchanges(self.view().story)[-2:]
        return any(each.laughed and each.answers[-1].entries[-1] == answer for each in rounds)

    def strike(self, entry: int) -> None:
        """With the AI's lines that were built from it. An unanswered question is thrown out too."""
        retake = self.log.state.retake
        struck = self._with_echoes(entry, self.head, *([retake.entry] if retake else []))
        question = self.fresh_question
        withdrawal = [m.Undo(entry=question.id)] if question and question.id in struck else []
        self.play(*(m.Strike(entry=each) for each in struck), *withdrawal)

    @property
    def fresh_question(self) -> Entry | None:
        """The question on the table, while no person has answered it."""
        return self._latest(e.Asked)

    @property
    def fresh_verdict(self) -> Entry | None:
        """The last verdict, while no human Suspect has moved since."""
        return self._latest(e.Judged, e.Asked, e.Arrested)

    def withdraw_question(self) -> None:
        if (entry := self.fresh_question) is None:
            raise Refusal("out_of_turn", "A question can be thrown out only before its first answer.")
        self.play(m.Undo(entry=entry.id))

    def overrule_verdict(self, react: Callable[[bool], str] | None = None, crowd: Crowd | None = None) -> None:
        """`react` gives an AI Interrogator's words for the new outcome."""
        entry = self.fresh_verdict
        if entry is None or not isinstance(judged := entry.events[0], e.Judged):
            raise Refusal("out_of_turn", "A verdict can be overruled only until the next answer.")
        # As the table sees it, so that a reason which was struck stays struck.
        mark = next(beat.event.mark for beat in reversed(self.view().story) if isinstance(beat.event, e.Judged))
        words = react(not judged.laughed) if react else ""
        verdict = m.Verdict(laughed=not judged.laughed, text=words, mark=mark, crowd=crowd, overrule=True)
        flip = m.Undo(entry=entry.id), verdict
        question = self.fresh_question
        if question and isinstance(asked := question.events[0], e.Asked):
            again = m.Ask(to=asked.to, text=asked.text, overrule=asked.overruled, source=asked.source)
            declared = {
                "spoken": asked.spoken,
                "cites": asked.fact is not None,
                "forces": asked.about,
                "notes": asked.notes,
            }
            with suppress(Refusal):  # the new verdict may end the game
                return self.play(*flip, again.model_copy(update=declared | {"built_from": question.built_from}))
        return self.play(*flip)

    def withdrawn_questions(self) -> tuple[str, ...]:
        """Questions that were thrown out or struck, which must not come back."""
        firsts = [entry.events[0] for entry in self.log.entries]
        gone = [firsts[event.entry] for event in firsts if isinstance(event, e.Undone | e.Struck)]
        return tuple(event.text for event in gone if isinstance(event, e.Asked))

    def _latest(self, kind: type[e.Event], *past: type[e.Event]) -> Entry | None:
        for entry in self.log.backwards():
            if isinstance(first := entry.events[0], kind):
                return entry
            aside = isinstance(first, (*ASIDES, e.Undone, e.TakeKept, *past)) and not isinstance(first, e.Guessed)
            if self.log.state.retake in entry.events or not (aside or self._by_an_ai_suspect(first)):
                break
        return None

    def _is_a_persons(self, event: Record) -> bool:
        unseen = isinstance(event, (*ASIDES, e.Advanced)) or getattr(event, "crowd", None)
        return not (unseen or getattr(event, "source", "human") != "human" or self._by_an_ai_suspect(event))

    def _by_an_ai_suspect(self, event: Record) -> bool:
        return e.mover(event) in self.view().ai_suspects
