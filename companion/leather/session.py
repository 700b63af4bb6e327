"""A run of Hell for Leather in play. companion/session/session.py says what each method is for."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import accumulate

from pydantic import TypeAdapter

from companion.files.jsonl import Fields
from companion.leather import actions
from companion.leather.board import board
from companion.leather.cast.adversary import narrate
from companion.leather.cast.background_reader import BackgroundReader
from companion.leather.cast.scene import Scene
from companion.leather.cast.teammate import Teammate
from companion.leather.cast.turns import ai_up, for_the_adversary, in_turn, needs_a_pip
from companion.leather.narration import RunNarrator
from companion.leather.saved import SavedRun
from companion.llm.manager import ModelManager
from companion.session.actions import Action, Seat, available
from companion.session.changes import Changes
from companion.session.lobby import Setting
from companion.session.room_state import RoomState
from companion.session.scheduler import AiTurn, Scheduler
from companion.session.session import TakenBack
from companion.session.submissions import made_already, parsed
from companion.speech.speaker import Speaker
from companion.story.prose import Paragraph, Parts
from engine.leather import events as e
from engine.leather import moves as m
from engine.log import Pointer, Proposal, Strike, Undo
from engine.refusal import Refusal, listed
from engine.terms import Role
from engine.text.sentences import split_sentences
from engine.threes.terms import Spectator
from prompts.leather import briefs
from prompts.load import CharacterKey

_ADVERSARY_SOUNDS_LIKE = "voss"
_MOVES: TypeAdapter[m.Move] = TypeAdapter(m.Move)
_NEWS: dict[str, tuple[str, str | None]] = {
    "narrated": ("narrate", "The Adversary spoke first."),
    "contributed": ("play", None),
    "awarded": ("award", None),
    "struck": ("", None),
    "challenged": ("play", "{by} made a Challenge first."),
    "thrown": ("throw", "{by} threw first."),
    "felony_committed": ("felony", "{by} committed a felony first."),
    "settled": ("felony", "{by} took the Miss first."),
    "recovered": ("recover", "{by} chose first."),
    "told": ("tell", "{by} told it first."),
    "took_over": ("carry_on", "{by} took over a teammate first."),
    "undone": ("undo", "A move was taken back first."),
}
_DOING = {
    "scene": "speak for the Adversary",
    "play": "say what they do",
    "throw": "throw",
    "felony": "choose between a felony and the Miss",
    "recover": "choose who recovers",
    "tell": "tell how it went",
}


class RunSession:
    def __init__(self, table: SavedRun, models: ModelManager, speaker: Speaker, *, instant: bool = False) -> None:
        self.table, self.models, self.speaker = table, models, speaker
        self.changes = Changes()
        self.turns = Scheduler(self.play, self.changes, speaker, instant=instant)
        self.closed = False
        self.room = RoomState()
        self.view = table.view()
        self.skipping = False  # to the end
        self._listener = BackgroundReader(models)
        self._handed_back: int | None = None  # the entry at which a person left the Adversary to the AI
        self._stays = False  # a solo player who is out has chosen to speak for the Adversary
        self._ways: dict[str | None, str] = {None: "aimed"}  # how each last threw, and how anyone did
        self._next_turn()

    @property
    def names(self) -> tuple[str, ...]:
        return self.view.board.names

    @property
    def places(self) -> dict[str, Seat]:
        """A player who takes over a teammate keeps their place."""
        seats = {
            str(at): name for at, name in enumerate(self.names, 1) if name not in self.table.saved_header.characters
        }
        for took in (beat.event for beat in self.view.story if isinstance(beat.event, e.TookOver)):
            seats = {place: took.who if name == took.by else name for place, name in seats.items()}
        return dict(seats)

    @property
    def up(self) -> list[Seat]:
        view = self.view
        if self.turns.turn:
            return []
        if needs_a_pip(view):
            return list(view.people)
        if speaker := for_the_adversary(view):
            return [speaker]
        return [name for name in in_turn(view) if name in view.people]

    @property
    def waiting(self) -> str:
        doing = "award a Pip" if needs_a_pip(self.view) else _DOING.get(self.view.board.awaiting or "")
        return f"Waiting for {listed(self.up)} to {doing}." if doing and self.up else ""

    @property
    def under_way(self) -> bool:
        return self.table.undoable is not None

    @property
    def over(self) -> bool:
        return self.view.board.awaiting is None

    @property
    def taken_back(self) -> TakenBack | None:
        line = self.table.taken_back
        if isinstance(line, e.Contributed | e.Challenged | e.FelonyCommitted | e.Told | e.Narrated) and line.by:
            return TakenBack(line.by, _NEWS[line.event][0], line.text)
        return None

    @property
    def scene(self) -> Scene:
        return Scene(self.view, self.table.header.style, self.table.header.created, self.table.log.struck_lines())

    def open(self) -> None:
        self.turns.running = True
        self.turns.spawn(
            partial(self.speaker.warm_up, [_ADVERSARY_SOUNDS_LIKE, *self.table.header.characters.values()])
        )
        self._next_turn()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._listener.close()
            self.turns.close()
            self.table.close()
            self.changes.publish()

    def follow_room(self, room: RoomState) -> None:
        before, self.room = self.room, room
        if room.stand_ins != before.stand_ins:
            self.table.hand_to_the_ai(room.stand_ins)
            self._next_turn()
        self.changes.publish()

    def rename(self, old: str, new: str) -> None:
        self.table.rename(old, new)
        self.table.hand_to_the_ai(self.room.stand_ins)
        self._next_turn()

    def settings(self) -> list[Setting]:
        return []

    def actions(self, seat: Seat | Spectator, *, public: bool = False) -> list[Action]:
        if self.closed or isinstance(seat, Spectator):
            return []
        view, board = self.view, self.view.board
        if not isinstance(seat, str):
            here = tuple(name for name in view.people if name not in self.room.remote)
            return [actions.award(view, here), *actions.corrections(self.table, seat)]
        owed = needs_a_pip(view)
        alone, up = len(view.people) == 1, seat in self.up and not owed
        undecided = up and alone and not self._stays and bool(board.may_take_over(seat))
        if up and not undecided:
            turn = actions.turn(view, seat, self._ways.get(seat, self._ways[None]))
        else:
            ahead = seat in board.standing and not board.ending
            later = {"due": False, "ahead": ahead, "why_not": "It is not your turn.", "prompt": "", "owes": ""}
            turn = actions.play(board, seat).model_copy(update=later)
        carry_on = actions.carry_on(board, seat, alone=alone, due=undecided)
        return [
            turn,
            actions.award(view, (seat,)).model_copy(update={"due": owed}),
            carry_on,
            *actions.corrections(self.table, seat),
        ]

    def submit(self, seat: Seat | Spectator, fields: Fields) -> None:
        if isinstance(seat, Spectator):
            raise Refusal("out_of_turn", "The audience makes no moves in a run. Take a seat first.")
        table, key = self.table, fields.get("move")
        since = table.since(fields.get("after", table.head))
        if key != "strike" and made_already(since, seat, fields, lambda event: getattr(event, "by", None), _NEWS):
            return
        available(self.actions(seat), key)
        if key == "award" and seat is Role.TABLE and fields.get("by") in self.view.people:
            seat = fields["by"]
        if key == "undo" and (entry := table.undoable):
            table.play(Undo(entry=entry.id))
            self.skipping = False
        elif key == "carry_on" and "who" not in fields:
            self._stays, self.skipping = True, bool(fields.get("skip")) and len(self.view.people) == 1
        elif key == "narrate" and not fields.get("text"):
            self._handed_back = table.head
        elif isinstance(move := parsed(_MOVES, seat, actions.as_a_move(fields)), Strike):
            table.strike(move.entry)
        else:
            table.play(move)
            if isinstance(move, m.Throw) and not self.view.thrown_before:
                self._ways[None] = self._ways[move.by] = "aimed" if move.aim else "real" if move.real else "seeded"
        self._next_turn()

    def play(self, move: Proposal) -> None:
        self.table.play(move)
        self._next_turn()

    def reading(self, seat: Seat, fields: Fields, *, public: bool = False) -> Parts:
        return ()

    def transcript(self, controls: Mapping[str, str], seat: Seat | None = None) -> list[Paragraph]:
        so_far = self.turns.so_far
        return RunNarrator(self.view, controls).paragraphs((ai_up(self.view), so_far) if so_far else None)

    def notes(self) -> list[tuple[str, str]]:
        frame = self.view.board.frame
        return [(briefs().advice[name].called, str(value)) for name, value in frame]

    def sees_more(self, seat: Seat) -> bool:
        return False

    def board(self, seat: Seat) -> Fields:
        return board(self.view, ai_up(self.view) or next(map(str, self.up), None))

    def secrets(self, seat: Seat) -> Fields:
        return {}

    def _next_turn(self) -> None:
        if any(isinstance(event, Pointer) for event in self.table.since(self.view.head)):
            self.speaker.skip()  # the words may have been struck, or undone
        view = self.view = self.table.view()
        board, turn = view.board, None
        handed_back = self.skipping or self._handed_back == view.head or not for_the_adversary(view)
        if me := ai_up(view):
            turn = AiTurn(me, "has the floor…", self._propose, self._plays(me))
        elif board.awaiting == "scene" and handed_back:
            turn = AiTurn(board.frame.adversary[:30], "is closing in…", self._propose, _ADVERSARY_SOUNDS_LIKE)
        self.turns.take(turn, from_deck=self.skipping)
        if self.turns.running:
            self._listener.follow(self.scene)
        self.changes.publish()

    def _plays(self, name: str) -> CharacterKey:
        return self.table.header.cast(self.view.board)[name]

    async def _propose(self, from_deck: bool, on_words: Callable[[str], object]) -> tuple[m.Play, str | None]:
        me, models = ai_up(self.view), None if from_deck else self.models
        trouble = None if me or from_deck else await self._listener.catch_up(self.scene)
        scene = self._listener.informed(self.scene)
        move, notice = await (Teammate(me, self._plays(me), scene).move(models) if me else narrate(scene, models))
        if isinstance(move, m.Speech | m.Narrate) and not (isinstance(move, m.Award) or self.skipping):
            for words in accumulate(split_sentences(move.text), "{} {}".format):
                on_words(words)
        return move, notice or trouble
