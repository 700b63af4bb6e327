"""Reads the Crimes, the deck and the prompts from their data files."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

Tactic = Literal["open", "exhibit", "press", "confront", "callback", "wedge", "corner", "force", "fog", "cite"]
Remark = Literal["laugh", "straight", "arrest"]


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Crime(_Data):
    text: str
    scene: str = ""
    exhibits: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()


class FileCard(_Data):
    fact: str
    question: str

    @property
    def citation(self) -> str:
        return f"It says here that you {self.fact}."


class Deck(_Data):
    exhibits: tuple[str, ...]
    file: tuple[FileCard, ...]
    cards: dict[Tactic | Remark, tuple[str, ...]]


class Briefed(_Data):
    system: str
    turn: str
    verdict: str
    jobs: dict[Tactic, str]


class Lead(_Data):
    tactics: tuple[Tactic, ...]
    begins: str
    endings: tuple[str, ...]


class Narrow(_Data):
    system: str
    examples: tuple[str, ...]
    giveaways: str
    blank: tuple[str, ...]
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
    return next((crime for crime in crimes() if crime.text == text), Crime(text=text, exhibits=deck().exhibits))


@cache
def deck() -> Deck:
    return Deck(**_read("deck"))


@cache
def briefed() -> Briefed:
    return Briefed(**_read("chat")["briefed"])


@cache
def narrow() -> Narrow:
    return Narrow(**_read("chat")["narrow"])


@cache
def script() -> Script:
    return Script(**_read("script"))
