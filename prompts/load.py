"""Reads the Crimes, the deck and the prompts from their data files."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal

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
Cards = dict[Tactic | Remark, tuple[str, ...]]
Parts = dict[str, tuple[str, ...]]  # a closing report's sentences, by the kind of detail that they take


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Crime(_Data):
    text: str
    scene: str = ""
    exhibits: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    parts: Parts = {}


class FileCard(_Data):
    fact: str
    question: str

    @property
    def citation(self) -> str:
        return f"It says here that you {self.fact}."


class Deck(_Data):
    exhibits: tuple[tuple[str, ...], ...]
    file: tuple[FileCard, ...]
    no_parts: str
    parts: Parts
    cards: Cards
    adult: Cards


class ReportForm(_Data):
    opens: tuple[str, ...]
    quotes: tuple[str, ...]
    closes: dict[str, str]  # by ending


class Persona(_Data):
    name: str
    blurb: str
    voice: str
    example: str
    cards: Cards
    report: ReportForm


class Rating(_Data):
    blurb: str
    brief: str
    bars: tuple[str, ...]


class Topic(_Data):
    called: str
    words: str


class Ratings(_Data):
    ratings: dict[str, Rating]
    topics: dict[str, Topic]


class Briefed(_Data):
    system: str
    turn: str
    verdict: str
    reactions: str
    report: str
    hints: tuple[str, ...]
    jobs: dict[Tactic, str]


class Rubric(_Data):
    marks: str
    system: str
    line: str


class Lead(_Data):
    tactics: tuple[Tactic, ...]
    begins: str
    endings: tuple[str, ...]


class Narrow(_Data):
    system: str
    examples: tuple[str, ...]
    giveaways: str
    blank: tuple[str, ...]
    shrugs: tuple[str, ...]
    orders: tuple[str, ...]
    leads: tuple[Lead, ...]


class Script(_Data):
    names: tuple[str, ...]
    alibis: tuple[str, ...]
    asides: tuple[str, ...]
    blanks: tuple[str, ...]
    charges: tuple[str, ...]
    first_halves: tuple[str, ...]
    second_halves: tuple[str, ...]
    testimony: tuple[str, ...]
    confessions: tuple[str, ...]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files("prompts").joinpath("data", f"{name}.toml").read_text(encoding="utf-8"))


@cache
def crimes() -> tuple[Crime, ...]:
    return tuple(Crime(**crime) for crime in _read("crimes")["crimes"])


def crime_called(text: str) -> Crime:
    """The written Crime with this text, or a bare one for a Crime that someone made up."""
    return next((crime for crime in crimes() if crime.text == text), Crime(text=text))


@cache
def deck() -> Deck:
    return Deck(**_read("deck"))


@cache
def personas() -> dict[str, Persona]:
    return {key: Persona(**persona) for key, persona in _read("personas").items()}


@cache
def ratings() -> Ratings:
    return Ratings(**_read("ratings"))


@cache
def nouns() -> dict[str, str]:
    return _read("nouns")


@cache
def briefed() -> Briefed:
    return Briefed(**_read("chat")["briefed"])


@cache
def rubric() -> Rubric:
    return Rubric(**_read("chat")["rubric"])


@cache
def narrow() -> Narrow:
    return Narrow(**_read("chat")["narrow"])


@cache
def script() -> Script:
    return Script(**_read("script"))
