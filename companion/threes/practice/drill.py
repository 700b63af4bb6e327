"""One drill of about two minutes: its scene, its tasks, and how the player has done."""

import secrets

from companion.config.style import Style
from companion.judge.cheats import REASONS, cheat_in
from companion.problems import Problem
from companion.story.taboo import taboo
from companion.threes.coach.skills import Tally, weakest
from companion.threes.practice.history import PracticeResult, now
from companion.threes.practice.tasks import Marked, Task, tasks
from engine.chance import shuffled
from prompts.practice import Skill, drills


def next_drill(history: list[PracticeResult]) -> Skill:
    return weakest([result.tallies for result in history])


class Drill:
    def __init__(self, skill: Skill, style: Style, seed: int) -> None:
        limits = taboo(style.rating, style.avoid)
        for scene in shuffled(drills().scenes, seed):
            self.setting, self.tasks = scene.setting, list(tasks(skill, scene, seed))
            if not any(map(limits.forbids, (scene.setting, *(text for task in self.tasks for _, text in task.heard)))):
                break
        else:
            raise Problem("Those topics rule out the whole drill. Rule out fewer.")
        self.skill = skill
        self.replies: list[tuple[str, Marked]] = []
        self._id = secrets.token_hex(6)

    @property
    def task(self) -> Task | None:
        return self.tasks[len(self.replies)] if len(self.replies) < len(self.tasks) else None

    @property
    def tally(self) -> Tally:
        return Tally.of(marked.hit for _, marked in self.replies if marked.hit is not None)

    @property
    def result(self) -> PracticeResult:
        return PracticeResult(id=self._id, at=now(), kind="drill", tallies={self.skill: self.tally})

    @property
    def arguable(self) -> bool:
        return any(marked.arguable and not marked.hit for _, marked in self.replies[-1:])

    def reply(self, text: str) -> None:
        assert self.task
        if any(text.casefold() == said.casefold() for said, _ in self.replies):
            marked = Marked(False, "You have used that one.", arguable=False)
        elif cheat := cheat_in(text):
            marked = Marked(False, REASONS[cheat])
        else:
            marked = self.task.mark(text)
        self.replies.append((text, marked))

    def run_out_of_time(self, so_far: str) -> None:
        self.replies.append((so_far, Marked(False, "Out of time.", arguable=False)))

    def overrule(self) -> None:
        if self.arguable:
            self.replies[-1] = self.replies[-1][0], Marked(True, "Your call.")
