"""`threes simulate`: AI seats play whole games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from companion.config.style import Style
from companion.files.jsonl import Fields, as_sent
from companion.llm.manager import ModelManager
from companion.packs.dealing import Premise, classics, draw
from companion.threes.interrogator.interrogator import Interrogator
from companion.threes.story.case import Case
from companion.threes.suspects.casting import partners
from companion.threes.suspects.context import SuspectContext
from companion.threes.suspects.suspect import SuspectTurn, next_up
from engine.threes.game import Game
from engine.threes.moves import Play, Start
from engine.threes.rules import allows
from engine.threes.terms import HouseRules
from engine.threes.view import Role, view
from prompts.load import STOCK_NAMES


@dataclass
class Simulation:
    seed: int
    style: Style = field(default_factory=Style)
    models: ModelManager | None = None
    wanted: Sequence[str] = ()  # characters or tempers
    rules: HouseRules = field(default_factory=HouseRules)
    on_notice: Callable[[str], object] = lambda notice: None
    among: list[Premise] = field(default_factory=classics)

    def __post_init__(self) -> None:
        premise = draw(self.among, self.style, self.seed)
        self.style = self.style.model_copy(update={"scenario": premise.scenario})
        self.cast = dict(zip(STOCK_NAMES, partners(3, self.wanted, self.seed), strict=True))
        start = Start(
            suspects=STOCK_NAMES,
            seed=self.seed,
            house_rules=self.rules,
            ai_suspects=STOCK_NAMES,
            **premise.started,
        )
        self.game = Game.start(start)
        self._moves: list[Start | Play] = [start]
        self._interrogator = Interrogator(self.models)

    async def play(self) -> Fields:
        """Each move is proposed once: a refusal is a fault in the cast, and is raised."""
        game = self.game
        while not game.state.ended:
            move, notice = await (self.suspects_move() if game.state.up else self.interrogators_move())
            if notice:
                self.on_notice(notice)
            game.play(move)
            self._moves.append(move)
        return {
            "seed": self.seed,
            "rounds": game.state.round,
            "ending": game.state.ended.ending,
            "jailed": list(game.state.ended.jailed),
            "characters": self.cast,
            "report": (await self._interrogator.report(view(game, Role.INTERROGATOR), self._case())).text,
            "moves": [as_sent(move) for move in self._moves],
        }

    def turn(self) -> SuspectTurn:
        game = self.game
        contexts = (
            SuspectContext(name, self.cast[name], view(game, name), self.style, str(self.seed))
            for name in game.state.up
        )
        context = next_up(list(contexts))
        assert context
        return SuspectTurn(context, lambda move, whole: allows(game.state, move, whole), self.models)

    async def suspects_move(self) -> tuple[Play, str | None]:
        turn = self.turn()
        return await turn.move(), turn.notice

    async def interrogators_move(self) -> tuple[Play, str | None]:
        return await self._interrogator.move(view(self.game, Role.INTERROGATOR), self._case())

    def _case(self) -> Case:
        return Case.seen_in(view(self.game, Role.INTERROGATOR), self.style, salt=str(self.seed))
