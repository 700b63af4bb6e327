"""What a run asks of the keyboard, and when."""

from collections.abc import Callable, Sequence

from companion.leather.cast.turns import ai_up, for_the_adversary, in_the_spotlight
from companion.leather.session import RunSession
from engine.leather import moves as m
from engine.leather.run import Beat
from engine.log import Proposal
from tui.leather import steps
from tui.leather.steps import Manner
from tui.play.keyboard import Talk
from tui.play.steps import Choose, Step


class RunTalk(Talk[RunSession]):
    def __init__(self, session: RunSession, act: Callable[[str], object]) -> None:
        super().__init__(session, act)
        self.view = session.view
        self._chosen: str | None = None  # picked with Tab
        self._manners: dict[str, Manner] = {}  # how each last threw
        self._usual: Manner = "aimed"

    @property
    def names(self) -> Sequence[str]:
        return self.view.board.names

    @property
    def story(self) -> Sequence[Beat]:
        return self.view.story

    @property
    def _people_up(self) -> list[str]:
        return [name for name in in_the_spotlight(self.view) if name in self.view.people]

    def pass_along(self) -> None:
        people = self._people_up
        self._chosen = people[(people.index(self._chosen or people[0]) + 1) % len(people)]

    def allows(self, action: str) -> bool:
        playing = self.view.board.awaiting == "play" and not (self.session.ai_is_up or self.detour)
        return playing if action in ("pass_along", "hint") else True

    def catch_up(self) -> None:
        before, self.view = self.view, self.session.view
        if self.view.board != before.board:
            self._chosen = None
            self.detour.clear()
            self.drop_complaint()

    def undo(self) -> str:
        table = self.session.table
        entry = table.undoable
        if not self.attempt(table.undo):
            return ""
        if entry and self.view.board.awaiting == "play":
            self._chosen = entry.events[0].by
        return table.taken_back

    def _awaited(self) -> Step:
        view, board = self.view, self.view.board
        if self.session.ai_is_up:
            return steps.waiting(board, ai_up(view))
        if board.awaiting is None:
            return self._afterwards()
        by = self._chosen or self._people_up[0]
        match board.awaiting:
            case "scene":
                return steps.narrate(board, for_the_adversary(view) or by, self.session.hand_back)
            case "award":
                return steps.award(board, self._people_up)
            case "throw":
                return steps.throw(
                    board, by, self._manners.get(by, self._usual), self._action("aim"), view.thrown_before
                )
            case "play":
                return steps.play(board, by, len(self._people_up) > 1)
        return {"felony": steps.felony, "recover": steps.recover, "tell": steps.tell}[board.awaiting](board, by)

    def _afterwards(self) -> Choose:
        def bring_in(three: Sequence[str]) -> None:
            self._act(f"interrogate({list(map(self.names.index, three))})")

        options: steps.Options = [
            (
                "Get interrogated for it: a game of Threes",
                lambda: steps.round_up(self.names, self.view.people, bring_in),
            ),
            ("Another run", self._action("again")),
            ("Back to the title", self._action("leave")),
            ("Write the case file, to print or share", self._action("export")),
        ]
        prompt = "Something else happened that night, and the police would like a word."
        return Choose(title=str(self.view.board.ending).upper(), prompt=prompt, options=options)

    def _play(self, move: Proposal) -> bool:
        if isinstance(move, m.Throw) and not self.view.thrown_before:
            self._usual = self._manners[move.by] = "aimed" if move.aim else "real" if move.real else "seeded"
        typed = isinstance(move, m.Throw) and move.real is not None and move.real.outcome != "hit"
        return self.attempt(lambda: self.session.table.play(move), move) and (typed or bool(getattr(move, "text", "")))
