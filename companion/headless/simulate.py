"""`threes simulate`: AI seats play whole games, through the session that a table would use. Nothing is saved."""

from collections.abc import Callable, Sequence

from companion.config.settings import Settings
from companion.config.style import Style
from companion.files.jsonl import Fields, as_sent
from companion.leather.frame_draft import FrameDraft
from companion.leather.saved import RunHeader, SavedRun
from companion.leather.session import RunSession
from companion.leather.setup import ai_cast, fitting_frames
from companion.llm.manager import ModelManager
from companion.packs.dealing import Premise, classics, draw
from companion.session.session import Session
from companion.speech.speaker import Speaker
from companion.threes.header import Header
from companion.threes.saved import SavedThrees
from companion.threes.session import ThreesSession
from companion.threes.suspects.casting import partners
from engine.chance import pick
from engine.leather import house
from engine.leather import moves as leather
from engine.leather.run import Run
from engine.leather.terms import TEAM_SIZES
from engine.log import Proposal
from engine.threes.game import Game
from engine.threes.moves import Start
from engine.threes.terms import HouseRules
from prompts.load import STOCK_NAMES


class Simulation:
    """One game. `session` is there afterwards, to be looked at."""

    session: Session

    def __init__(
        self,
        seed: int,
        style: Style | None = None,
        models: ModelManager | None = None,
        on_notice: Callable[[str], object] = print,
    ) -> None:
        self._seed, self._style, self._on_notice = seed, style or Style(), on_notice
        self._models, self._silent = models or ModelManager(Settings(no_model=True)), Speaker(Settings(voice=False))

    async def threes(
        self, wanted: Sequence[str] = (), rules: HouseRules | None = None, among: list[Premise] | None = None
    ) -> Fields:
        """`wanted` are characters or tempers."""
        seed, style = self._seed, self._style
        premise = draw(among or classics(), style, seed)
        cast = dict(zip(STOCK_NAMES, partners(3, wanted, seed), strict=True))
        header = Header(**dict(style) | {"scenario": premise.scenario}, created=str(seed), characters=cast)
        rules = rules or HouseRules()
        start = Start(suspects=STOCK_NAMES, seed=seed, house_rules=rules, ai_suspects=STOCK_NAMES, **premise.started)
        session = self.session = ThreesSession(SavedThrees(header, Game.start(start)), self._models, self._silent)
        moves = await self._play(start, until=lambda: session.view.ended)
        ended = session.view.ended
        assert ended
        outcome = {"seed": seed, "rounds": session.view.round, "ending": ended.ending, "jailed": list(ended.jailed)}
        return outcome | {"characters": cast, "report": await session.report(), "moves": moves}

    async def leather(self, rules: house.HouseRules, size: int | None = None) -> Fields:
        seed, style = self._seed, self._style
        key, ready = pick(list(fitting_frames(style).items()), seed, "frame")
        names = tuple(role.name for role in ready.roles[: size or pick(TEAM_SIZES, seed, "size")])
        draft = FrameDraft.of_ready_frame(ready)
        team = tuple(draft.team(names))
        start = leather.Start(frame=draft.frame(), characters=team, seed=seed, house_rules=rules, ai_seats=names)
        header = RunHeader(
            created=str(seed), rating=style.rating, avoid=style.avoid, characters=dict(ai_cast(names, seed))
        )
        session = self.session = RunSession(SavedRun(header, Run.start(start)), self._models, self._silent)
        moves = await self._play(start)
        board = session.view.board
        outcome = {"seed": seed, "rounds": board.challenges, "ending": board.ending, "frame": key, "team": list(names)}
        return outcome | {"out": list(board.out), "cleared": board.cleared, "circle": board.circle, "moves": moves}

    async def _play(self, start: Proposal, until: Callable[[], object] = lambda: False) -> list[Fields]:
        """Each move is proposed once: a refusal is a fault in the cast, and is raised."""
        moves = [start]
        if self._models.settings.no_model:
            await self._models.start(download=False)
        while not until() and (turn := self.session.turns.turn):
            move, notice = await turn.propose(False, lambda words: None)
            if notice:
                self._on_notice(notice)
            self.session.play(move)
            moves.append(move)
        return list(map(as_sent, moves))
