"""The tasks that each drill sets, and how a reply is marked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

from companion.judge.audience import lone_bar
from companion.judge.local import LocalJudge
from companion.judge.score import JudgedLine
from companion.story.details import keywords
from companion.threes.coach import craft, endings
from companion.threes.coach.uptake import taken_up
from companion.threes.story.warmth import Warmth
from engine.chance import shuffled
from engine.text.address import to_interrogator
from engine.text.implication import UNSURE, WAYS, Situation, Way, suspicions
from engine.text.sameness import is_no_memory
from engine.text.sentences import count_sentences
from prompts.load import STOCK_NAMES
from prompts.practice import DrillScene, Skill

YOU = "You"
FRIENDS = STOCK_NAMES[1:]
_STRAYS, _FOLLOWS_ON = 0.33, 0.78  # a third answer has two others to take up, so more is asked of it
_CLOCK_SECONDS = (25, 22, 20, 17, 14, 12)
_WAYS = {
    "means": "the Means: a key, a tool or a skill",
    "motive": "a Motive: a want, a debt or a grudge",
    "opportunity": "the Opportunity: time alone, or an absence",
}


class Marked(NamedTuple):
    hit: bool | None  # None when the coach cannot tell, and then it is not counted
    why: str
    arguable: bool = True  # it rests on reading the words, so the player may overrule it


@dataclass(frozen=True)
class Task:
    heard: tuple[tuple[str | None, str], ...]  # speakers and their lines; None is the Interrogator
    order: str
    mark: Callable[[str], Marked]
    count: int | None = None
    seconds: int | None = None


_NO_VERDICT = Marked(None, "The scene goes on.")


def tasks(skill: Skill, scene: DrillScene, seed: int) -> Iterator[Task]:
    """In the scene's order, and easiest first where that matters."""
    match skill:
        case "sentences":
            counts = [*shuffled((1, 2, 3), seed)[:2], *sorted(shuffled((4, 5, 6), seed)[:2])]
            return map(_on_the_count, scene.questions, counts)
        case "implicate":
            return map(_point_the_finger, scene.questions[:4], cycle(FRIENDS), cycle(shuffled(WAYS, seed)))
        case "justify":
            return (_justify(f"It says here that you {fact}.") for fact in scene.facts)
        case "top":
            return (_top(*each) for each in scene.set_ups)
        case "turn":
            turns: list[Warmth] = ["close", "apart", "close", "apart"]
            return map(_turn, scene.stories, cycle(FRIENDS), shuffled(turns, seed))
        case "clock":
            return map(_beat_the_clock, scene.questions, _CLOCK_SECONDS)


def _on_the_count(question: str, count: int) -> Task:
    def mark(text: str) -> Marked:
        said = count_sentences(text, FRIENDS)
        hit = count in said.accepted
        return Marked(hit, f"That's {count if hit else said.best}{'' if hit else f', not {count}'}.")

    return Task(((None, question),), f"Answer in exactly {count} sentence{'s' * (count > 1)}.", mark, count)


def _point_the_finger(question: str, target: str, way: Way) -> Task:
    def mark(text: str) -> Marked:
        found = suspicions(text, FRIENDS, None, Situation(owed=True, question=question))
        read = next((each for each in found if each.target == target), None)
        if not to_interrogator(text, FRIENDS, None):
            return Marked(False, f"That's spoken to {target}. Say it to the Interrogator.")
        if read is None or read.odds <= -UNSURE:
            return Marked(False, f"That gives the Interrogator nothing on {target}.")
        if read.odds <= 0 or read.ways[1] == way:
            return _NO_VERDICT
        if read.ways[0] != way:
            return Marked(False, f"The referee reads that as {read.ways[0].title()}, not {way.title()}.")
        gift = craft.gift(text, target, FRIENDS)
        return Marked(bool(gift), f"{way.title()}, and {target} has {f'“{gift}”' if gift else 'nothing'} to play with.")

    return Task(((None, question),), f"Answer, and give {target} {_WAYS[way]}.", mark)


def _justify(fact: str) -> Task:
    def mark(text: str) -> Marked:
        (uptake, fit), reason = taken_up(text, f"{fact} Why?"), set(keywords(text)) - set(keywords(fact))
        if uptake == "blocked":
            return Marked(False, "That reads as a denial, and the file is never wrong.")
        if uptake == "passed" or not reason:
            return Marked(False, "That passes the file by." if reason else "Yes, but why?")
        explains = uptake == "accepted" or (fit >= _STRAYS and len(reason) >= 3)
        return Marked(True, "You took it as true, and added to it.") if explains else _NO_VERDICT

    return Task(((None, f"{fact} Why?"),), "The file is never wrong. Make it make sense.", mark)


def _top(question: str, first: str, second: str) -> Task:
    def mark(text: str) -> Marked:
        uptake, fit = taken_up(text, f"{question} {first} {second}")
        if uptake == "blocked":
            return Marked(False, "That denies what they built.")
        if fit < _STRAYS:
            return Marked(False, "That could follow any two answers. Build on these.")
        score = LocalJudge().score_now(JudgedLine(text, (question, first, second), cast=FRIENDS))
        if score.value < lone_bar("fair") / 2:
            return Marked(False, f"It follows on, but the judge gives it {score.value:.2f}. {score.reason}")
        tops = fit >= _FOLLOWS_ON and score.value >= lone_bar("fair")
        return Marked(True, f"It follows on, and the judge gives it {score.value:.2f}.") if tops else _NO_VERDICT

    return Task(((None, question), (FRIENDS[0], first), (FRIENDS[1], second)), "Top them with a third answer.", mark)


def _turn(story: str, other: str, rolled: Warmth) -> Task:
    def mark(text: str) -> Marked:
        fits = endings.fits(text, rolled)
        if fits and len(set(keywords(text)) - set(keywords(other))) < 2:
            return Marked(False, "It turns the right way, but what happened?")
        meaning = "brings you closer" if rolled == "close" else "drives you apart"
        why = f"That {meaning}." if fits else f"The roll asks for an ending that {meaning}."
        return _NO_VERDICT if fits is None else Marked(fits, why)

    mine, theirs = shuffled(range(1, 7), story)[:2]
    roll = f"{mine} and {mine}, a bond" if rolled == "close" else f"{mine} and {theirs}, no bond"
    why = f"you and {other} are close" if rolled == "close" else f"you don't trust {other}"
    return Task(((YOU, story.format(other=other) + "…"),), f"You roll {roll}. End the story with why {why}.", mark)


def _beat_the_clock(question: str, seconds: int) -> Task:
    def mark(text: str) -> Marked:
        if is_no_memory(text) or not keywords(text):
            return Marked(False, "In time, but it gives nobody anything.")
        taken = taken_up(text, question).uptake
        return Marked(taken != "blocked", "In time, but it reads as a denial." if taken == "blocked" else "In time.")

    return Task(((None, question),), "Say yes to your first idea.", mark, seconds=seconds)
