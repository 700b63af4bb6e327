"""Reads what the coach says, the drills and the guided first game from their data files."""

from functools import cache
from typing import Literal

from prompts.load import CharacterKey, Data, read

Skill = Literal["sentences", "implicate", "justify", "top", "turn", "clock"]
GuidedRole = Literal["you", "friend", "rival"]


class GuidedLesson(Data):
    to: GuidedRole
    question: str
    order: tuple[GuidedRole, ...]
    says: dict[GuidedRole, tuple[str, ...]]
    advice: str
    laughed: bool | None = None  # whatever the judge would say
    rolls_over: bool = False


class FirstGame(Data):
    scene: str
    friend: CharacterKey
    rival: CharacterKey
    dice: tuple[int, ...]
    rounds: tuple[GuidedLesson, ...]
    advice: dict[str, str]
    ending: str


class DrillText(Data):
    title: str
    trains: str
    blurb: str
    tip: str  # after a miss
    in_a_game: str


class DrillScene(Data):
    setting: str
    questions: tuple[str, ...]
    facts: tuple[str, ...]
    set_ups: tuple[tuple[str, str, str], ...]
    stories: tuple[str, ...]


class Drills(Data):
    drills: dict[Skill, DrillText]
    scenes: tuple[DrillScene, ...]


@cache
def first_game() -> FirstGame:
    return FirstGame(**read("first_game"))


@cache
def drills() -> Drills:
    return Drills(**read("drills"))


@cache
def angles() -> dict[str, list[str]]:
    return read("hints")
