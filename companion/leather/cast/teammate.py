"""An AI teammate: it plays its Pips by its temper, and speaks from the deck or a strong model."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from companion.leather.cast import praise, written
from companion.leather.cast.scene import Scene
from companion.leather.cast.turns import ai_judge
from companion.llm.fault import TurnBudget
from companion.llm.manager import ModelManager, ModelResult
from engine.chance import pick
from engine.leather import events as e
from engine.leather import moves as m
from prompts.load import CharacterKey, Temper, characters

if TYPE_CHECKING:
    from companion.llm.client import Client

_NERVE: dict[Temper, tuple[int, ...]] = {"generous": (3, 3, 2), "wily": (3, 2, 2), "difficult": (2, 2, 1)}  # Pips


@dataclass(frozen=True)
class Teammate:
    me: str
    plays: CharacterKey
    scene: Scene

    async def move(self, models: ModelManager | None) -> tuple[m.Play, str | None]:
        """Its move, and a notice if the model failed."""
        move, notice = self._choice(), None
        if isinstance(move, m.Speech) and not isinstance(move, m.Award):
            job, card = written.line(self.scene, move)

            async def speak(client: "Client", budget: TurnBudget) -> str:
                from companion.leather.cast import drafting

                return await drafting.teammate(client, self.scene, self.me, job, budget)

            result = await models.ask(speak, only_if=lambda client: not client.lightweight) if models else ModelResult()
            text, notice = result.value, result.notice
            move = move.model_copy(update={"text": text or card, "source": "model" if text else "deck"})
        if isinstance(move, m.Speech):
            move = move.model_copy(update={"built_from": self.scene.sources_of(move.text)})
        return move.model_copy(update={"after": self.scene.view.head}), notice

    def _choice(self) -> m.Play:
        me, board = self.me, self.scene.board
        if ai_judge(self.scene.view) == me:
            return praise.award(self.scene, me)
        match board.awaiting:
            case "throw":
                return m.Throw(by=me)
            case "felony":
                return m.CommitFelony(by=me) if self._tempted else m.TakeMiss(by=me)
            case "recover":
                worst = max(board.hurt, key=lambda name: (board.team[name].trauma, name not in board.ai_seats))
                return m.Recover(by=me, who=worst)
            case "tell":
                return m.Tell(by=me)
        needed = board.rules.progress.victory_points - board.cup - board.team[me].pips
        return m.Challenge(by=me, talent=needed > 0 and board.has_talent(me)) if self._dares else m.Contribute(by=me)

    @property
    def _temper(self) -> Temper:
        return characters()[self.plays].temper

    @property
    def _dares(self) -> bool:
        me, scene, board = self.me, self.scene, self.scene.board
        if not (pips := board.team[me].pips) or not board.may_earn(me):
            return bool(pips)
        enough = board.rules.progress.victory_points - board.cup - board.talent_pips * board.has_talent(me)
        played_with = any(isinstance(event, e.Contributed) for event in scene.since)
        return played_with and pips >= min(enough, pick(_NERVE[self._temper], scene.salt, me, board.challenges))

    @property
    def _tempted(self) -> bool:
        board = self.scene.board
        assert board.thrown
        row = board.rules.row(board.thrown.total or 0)
        return row.lose_pips or row.trauma != "nobody" or self._temper == "difficult"
