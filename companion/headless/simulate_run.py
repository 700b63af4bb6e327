"""`threes simulate --game leather`: AI seats play whole runs."""

from collections.abc import Callable
from dataclasses import dataclass, field

from companion.config.style import Style
from companion.files.jsonl import Fields, as_sent
from companion.leather.cast.adversary import narrate
from companion.leather.cast.scene import Scene
from companion.leather.cast.teammate import Teammate
from companion.leather.cast.turns import ai_up
from companion.leather.frame_draft import FrameDraft
from companion.leather.setup import ai_cast, fitting_frames
from companion.llm.manager import ModelManager
from engine.chance import pick
from engine.leather.house import HouseRules
from engine.leather.moves import Play, Start
from engine.leather.run import Run
from engine.leather.terms import TEAM_SIZES


@dataclass
class RunSimulation:
    seed: int
    rules: HouseRules
    style: Style = field(default_factory=Style)
    models: ModelManager | None = None
    size: int | None = None
    on_notice: Callable[[str], object] = lambda notice: None

    def __post_init__(self) -> None:
        self._frame, ready_frame = pick(list(fitting_frames(self.style).items()), self.seed, "frame")
        names = tuple(role.name for role in ready_frame.roles[: self.size or pick(TEAM_SIZES, self.seed, "size")])
        sketch = FrameDraft.of_ready_frame(ready_frame)
        team = tuple(sketch.team(names))
        start = Start(frame=sketch.frame(), characters=team, seed=self.seed, house_rules=self.rules, ai_seats=names)
        self.run = Run.start(start)
        self._cast = ai_cast(names, self.seed)
        self._moves: list[Start | Play] = [start]

    async def play(self) -> Fields:
        """Each move is proposed once: a refusal is a fault in the cast, and is raised."""
        while self.run.state.board.awaiting:
            scene = Scene(self.run.view(), self.style, str(self.seed))
            me = ai_up(scene.view)
            move, notice = await (
                Teammate(me, self._cast[me], scene).move(self.models) if me else narrate(scene, self.models)
            )
            if notice:
                self.on_notice(notice)
            self.run.play(move)
            self._moves.append(move)
        board = self.run.state.board
        return {
            "seed": self.seed,
            "rounds": board.challenges,
            "ending": board.ending,
            "frame": self._frame,
            "team": list(board.names),
            "out": list(board.out),
            "cleared": board.cleared,
            "circle": board.circle,
            "moves": [as_sent(move) for move in self._moves],
        }
