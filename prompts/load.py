"""Reads the Crimes, the deck and the prompts from their data files."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict

Tactic = Literal[
    "open",
    "press",
    "confront",
    "clash",
    "callback",
    "draw",
    "wedge",
    "deal",
    "corner",
    "cite",
    "force",
    "exhibit",
    "close",
    "rebuff",
    "fog",
]
Remark = Literal[
    "echo", "rivals", "clue", "last_clue", "last", "arrest",
    "laugh", "nearly", "straight", "heard_it", "nice_try", "late_laugh", "taken_back",
]  # fmt: skip
Job = Literal[
    "explain", "justify", "build", "setup", "defend", "means", "motive", "opportunity", "callback", "blank", "leak",
    "recall", "close", "apart", "testify", "confess",
]  # fmt: skip
CharacterKey = Literal["maureen", "brody", "nigel", "tansy", "vivian", "rocco"]
PersonaKey = Literal["graves", "pym", "voss", "quill"]
Temper = Literal["generous", "wily", "difficult"]
STOCK_NAMES = ("Douglas", "Priya", "Tony")
Cards = dict[Tactic | Remark, tuple[str, ...]]
Parts = dict[str, tuple[str, ...]]  # a closing report's sentences, by the kind of detail that they take


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Crime(Data):
    text: str
    scene: str = ""
    exhibits: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    parts: Parts = {}


class FileCard(Data):
    fact: str
    question: str

    @property
    def citation(self) -> str:
        return f"It says here that you {self.fact}."


class Deck(Data):
    exhibits: tuple[tuple[str, ...], ...]
    file: tuple[FileCard, ...]
    no_parts: str
    parts: Parts
    cards: Cards
    adult: Cards


class ReportForm(Data):
    opens: tuple[str, ...]
    quotes: tuple[str, ...]
    closes: dict[str, str]  # by ending


class Persona(Data):
    name: str
    blurb: str
    voice: str
    example: str
    cards: Cards
    report: ReportForm


class Rating(Data):
    blurb: str
    brief: str
    bars: tuple[str, ...]


class Topic(Data):
    called: str
    words: str


class Ratings(Data):
    ratings: dict[str, Rating]
    topics: dict[str, Topic]


class Briefed(Data):
    system: str
    turn: str
    on_file: str
    verdict: str
    reactions: str
    report: str
    hints: tuple[str, ...]
    jobs: dict[Tactic, str]


class CheckPair(Data):
    context: str
    witty: str
    hollow: str


class Rubric(Data):
    marks: str
    system: str
    line: str


class Lead(Data):
    tactics: tuple[Tactic, ...]
    begins: str
    endings: tuple[str, ...]


class Narrow(Data):
    system: str
    examples: tuple[str, ...]
    giveaways: str
    blank: tuple[str, ...]
    shrugs: tuple[str, ...]
    orders: tuple[str, ...]
    leads: tuple[Lead, ...]


class Character(Data):
    name: str
    temper: Temper
    blurb: str
    voice: str
    want: str
    secret: str
    example: str
    runs: tuple[tuple[str, ...], ...]  # each follows any opener, and may stop after any sentence
    cards: dict[Job, tuple[str, ...]]


class Spares(Data):
    charge: str
    fillers: tuple[str, ...]
    cards: dict[Job, tuple[str, ...]]


class Part(Data):
    system: str
    turn: str
    more: str
    bland: str
    leads: dict[Job, tuple[str, ...]]
    jobs: dict[Job, str]


def read(name: str) -> dict[str, Any]:
    return tomllib.loads(files("prompts").joinpath("data", f"{name}.toml").read_text(encoding="utf-8"))


@cache
def crimes() -> tuple[Crime, ...]:
    return tuple(Crime(**crime) for crime in read("crimes")["crimes"])


def crime_called(text: str) -> Crime:
    """The written Crime with this text, or a bare one for a Crime that someone made up."""
    return next((crime for crime in crimes() if crime.text == text), Crime(text=text))


@cache
def deck() -> Deck:
    return Deck(**read("deck"))


@cache
def personas() -> dict[str, Persona]:
    return {key: Persona(**persona) for key, persona in read("personas").items()}


@cache
def stand_in() -> Persona:
    return Persona(**read("stand_in"))


@cache
def ratings() -> Ratings:
    return Ratings(**read("ratings"))


@cache
def nouns() -> dict[str, str]:
    return read("nouns")


@cache
def briefed() -> Briefed:
    return Briefed(**read("chat")["briefed"])


@cache
def rubric() -> Rubric:
    return Rubric(**read("chat")["rubric"])


@cache
def check_pairs() -> tuple[CheckPair, ...]:
    return tuple(CheckPair(**pair) for pair in read("judge_check")["pairs"])


@cache
def narrow() -> Narrow:
    return Narrow(**read("chat")["narrow"])


@cache
def spares() -> Spares:
    return Spares(**read("suspects/spares"))


@cache
def part() -> Part:
    return Part(**read("chat")["part"])


@cache
def characters() -> dict[CharacterKey, Character]:
    return {key: Character(**read(f"suspects/{key}")) for key in get_args(CharacterKey)}
