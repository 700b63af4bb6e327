"""A run in play: gives the Adversary and the AI teammates their turns."""

from collections.abc import Callable
from itertools import accumulate

from companion.leather.cast.adversary import narrate
from companion.leather.cast.listener import Listener
from companion.leather.cast.scene import Scene
from companion.leather.cast.teammate import Teammate
from companion.leather.cast.turns import ai_up, for_the_adversary
from companion.leather.saved import SavedRun
from companion.llm.manager import ModelManager
from companion.session.pacing import Pacing
from companion.session.scheduler import Backstage
from companion.speech.speaker import Speaker
from engine.leather.moves import Award, Narrate, Play, Speech
from engine.log import Pointer
from engine.text.sentences import split_sentences

_ADVERSARYS_VOICE = "voss"


class RunSession(Backstage[SavedRun]):
    def __init__(self, table: SavedRun, models: ModelManager, speaker: Speaker, *, instant: bool = False) -> None:
        super().__init__(table, models, speaker, instant=instant)
        self.view = table.view()
        self.speaking: tuple[str | None, str] | None = (
            None  # a teammate, or None for the Adversary, and the line so far
        )
        self._pacing: Pacing | None = None
        self._listener = Listener(models)
        self._handed_back: int | None = None  # the entry at which a person left the Adversary to the AI

    def open(self) -> None:
        self.table.on_move = self._moved
        self._spawn(self.speaker.warm_up([_ADVERSARYS_VOICE, *self.table.header.characters.values()]))
        self._moved()

    def close(self) -> None:
        self._listener.close()
        super().close()

    @property
    def scene(self) -> Scene:
        return Scene(self.view, self.table.header.style, self.table.header.created, self.table.struck_lines())

    @property
    def ai_is_up(self) -> bool:
        if self.view.board.awaiting == "scene":
            return self._handed_back == self.view.head or not for_the_adversary(self.view)
        return ai_up(self.view) is not None

    def hand_back(self) -> None:
        self._handed_back = self.view.head
        self._moved()

    def hurry(self) -> None:
        self.speaker.skip()
        if self._pacing and not self._pacing.waiting:
            self._pacing.hurry()
        elif self.ai_is_up:
            self.retry(from_deck=True)

    def _moved(self) -> None:
        if any(isinstance(entry.events[0], Pointer) for entry in self.table.since(self.view.head)):
            self.speaker.skip()  # the words may have been struck, or undone
        self.view, self.speaking, self.stuck, self._pacing = self.table.view(), None, None, None
        self._take_turn(self._ai_moves if self.ai_is_up else None)
        self._listener.follow(self.scene)
        self.tell()

    async def _proposal(self, from_deck: bool) -> tuple[Play, str | None]:
        me, models, cast = ai_up(self.view), None if from_deck else self.models, self.table.header.characters

        async def speak(draft: Callable[[str], object]) -> tuple[Play, str | None]:
            trouble = None if me or from_deck else await self._listener.catch_up(self.scene)
            scene = self._listener.informed(self.scene)
            move, notice = await (Teammate(me, cast[me], scene).move(models) if me else narrate(scene, models))
            if isinstance(move, Speech | Narrate) and not isinstance(move, Award):
                for words in accumulate(split_sentences(move.text), "{} {}".format):
                    draft(words)
            return move, notice or trouble

        def show(words: str, fresh: str) -> None:
            self.speaking = me, words
            if not from_deck:
                self.speaker.say(cast[me] if me else _ADVERSARYS_VOICE, fresh)
            self.tell()

        await self._unheld()  # a line must not begin behind the Target
        self._pacing = Pacing(show, self.speaker, instant=from_deck or self._instant)
        return await self._pacing.run(speak)
