"""The tasks that each drill sets, and how a reply is marked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple, get_args

from companion.judge.audience import lone_bar
from companion.judge.local import LocalJudge
from companion.judge.score import JudgedLine
from companion.story.details import keywords
from companion.threes.coach import craft
from companion.threes.story.offers import uptake
from companion.threes.story.warmth import Warmth, turn_of
from engine.chance import shuffled
from engine.text.address import to_interrogator
from engine.text.implication import Way, read_implication
from engine.text.sameness import is_no_memory
from engine.text.sentences import count_sentences
from prompts.load import STOCK_NAMES, deck
from prompts.practice import Skill, drills

YOU = "You"
FRIENDS = STOCK_NAMES[1:]
_CLOCK_SECONDS = (25, 22, 20, 17, 14, 12)
_WAYS = {
    "means": "the Means: a key, a tool or a skill",
    "motive": "a Motive: a want, a debt or a grudge",
    "opportunity": "the Opportunity: time alone, or an absence",
}


class Marked(NamedTuple):
    hit: bool
    why: str
    arguable: bool = True  # it rests on reading the words, so the player may overrule it


@dataclass(frozen=True)
class Task:
    heard: tuple[tuple[str | None, str], ...]  # speakers and their lines; None is the Interrogator
    order: str
    mark: Callable[[str], Marked]
    count: int | None = None
    seconds: int | None = None


def tasks(skill: Skill, seed: int) -> Iterator[Task]:
    """More than one drill needs, and easiest first where that matters."""
    data = drills()
    questions = shuffled(data.questions, seed)
    match skill:
        case "sentences":
            counts = cycle([*shuffled((1, 2, 3), seed)[:2], *sorted(shuffled((4, 5, 6), seed)[:2])])
            return map(_on_the_count, questions, counts)
        case "implicate":
            return map(_point_the_finger, questions, cycle(FRIENDS), cycle(shuffled(get_args(Way), seed)))
        case "justify":
            return (_justify(card.citation) for card in shuffled(deck().file, seed))
        case "top":
            return (_top(*each) for each in shuffled(data.set_ups, seed))
        case "turn":
            turns: list[Warmth] = ["close", "apart", "close", "apart"]
            return map(_turn, shuffled(data.stories, seed), cycle(FRIENDS), cycle(shuffled(turns, seed)))
        case "clock":
            return map(_beat_the_clock, questions, cycle(_CLOCK_SECONDS))


def _on_the_count(question: str, count: int) -> Task:
    def mark(text: str) -> Marked:
        said = count_sentences(text, FRIENDS)
        hit = count in said.accepted
        return Marked(hit, f"That's {count if hit else said.best}{'' if hit else f', not {count}'}.")

    return Task(((None, question),), f"Answer in exactly {count} sentence{'s' * (count > 1)}.", mark, count)


def _point_the_finger(question: str, target: str, way: Way) -> Task:
    def mark(text: str) -> Marked:
        read = read_implication(text, FRIENDS, None)
        if not to_interrogator(text, FRIENDS, None):
            return Marked(False, f"That's spoken to {target}. Say it to the Interrogator.")
        if read is None or read.target != target:
            return Marked(False, f"The referee reads that as implicating {read.target if read else 'nobody'}.")
        if read.way != way:
            return Marked(False, f"The referee reads that as {read.way.title()}, not {way.title()}.")
        gift = craft.gift(text, target, FRIENDS)
        return Marked(bool(gift), f"{way.title()}, and {target} has {f'“{gift}”' if gift else 'nothing'} to play with.")

    return Task(((None, question),), f"Answer, and give {target} {_WAYS[way]}.", mark)


def _justify(fact: str) -> Task:
    def mark(text: str) -> Marked:
        if craft.justifies(text, fact):
            return Marked(True, "You took it as true, and gave it a reason.")
        blocked = uptake(text, fact) == "blocked"
        return Marked(False, "That reads as a denial, and the file is never wrong." if blocked else "Yes, but why?")

    return Task(((None, f"{fact} Why?"),), "The file is never wrong. Make it make sense.", mark)


def _top(question: str, first: str, second: str) -> Task:
    def mark(text: str) -> Marked:
        score, bar = LocalJudge().score_now(JudgedLine(text, (question, first, second), cast=FRIENDS)), lone_bar("fair")
        return Marked(
            score.value >= bar, f"In the judge's opinion {score.value:.2f}, needing {bar:.2f}. {score.reason}"
        )

    return Task(((None, question), (FRIENDS[0], first), (FRIENDS[1], second)), "Top them with a third answer.", mark)


def _turn(story: str, other: str, rolled: Warmth) -> Task:
    def mark(text: str) -> Marked:
        read = turn_of(text)
        if read == rolled and len(set(keywords(text)) - set(keywords(other))) < 3:
            return Marked(False, "It turns the right way, but what happened?")
        meaning = {"close": "brings you closer", "apart": "drives you apart", "neither": "does not say how you stand"}
        return Marked(read == rolled, f"As the coach reads it, that {meaning[read]}.")

    mine, theirs = shuffled(range(1, 7), story)[:2]
    roll = f"{mine} and {mine}, a bond" if rolled == "close" else f"{mine} and {theirs}, no bond"
    why = f"you and {other} are close" if rolled == "close" else f"you don't trust {other}"
    return Task(((YOU, story.format(other=other)),), f"You roll {roll}. End the story with why {why}.", mark)


def _beat_the_clock(question: str, seconds: int) -> Task:
    def mark(text: str) -> Marked:
        if is_no_memory(text) or not keywords(text):
            return Marked(False, "In time, but it gives nobody anything.")
        taken = uptake(text, question)
        return Marked(taken != "blocked", "In time, but it reads as a denial." if taken == "blocked" else "In time.")

    return Task(((None, question),), "Say yes to your first idea.", mark, seconds=seconds)
