"""What a case file holds, whichever the game and the format. Its JSON is public, so add fields and never drop one."""

from typing import Literal

from engine.terms import Record


class Player(Record):
    name: str
    ai: bool
    about: str = ""

    @property
    def notes(self) -> str:
        return "; ".join(filter(None, ("AI" * self.ai, self.about)))


class TranscriptLine(Record):
    kind: Literal["host", "player", "note"]  # the host is the Interrogator or the Adversary
    text: str
    by: str | None = None
    aside: str = ""  # such as "to Tony"


class Chapter(Record):
    heading: str
    lines: tuple[TranscriptLine, ...]


class Quote(Record):
    who: str
    text: str
    note: str = ""


class ChargeRow(Record):
    target: str
    way: str
    by: str
    round: int
    text: str


class Track(Record):
    """One row of the chart, with a value for each round from 0."""

    name: str
    values: tuple[int, ...]


class Dossier(Record):
    format: Literal["threes-case-file"] = "threes-case-file"
    version: int = 1
    game: Literal["threes", "leather"]
    title: str
    created: str
    scene: str
    legend: str = ""  # explains any mark in the text
    crime: str | None = None  # None until a game of Threes has ended
    ending: str | None
    outcome: str
    report: str = ""
    players: tuple[Player, ...]
    file: tuple[Quote, ...]
    evidence: tuple[ChargeRow, ...] = ()
    chart_title: str
    chart: tuple[Track, ...]  # the bonds, as 1 or 0; or for a run, the Heat and the Traumas
    guesses: tuple[Quote, ...] = ()  # at the Crime, the nearest first
    best_lines: tuple[Quote, ...]
    transcript: tuple[Chapter, ...]

    @property
    def has_chart(self) -> bool:
        """It takes two rounds, and something to draw."""
        return any(len(track.values) > 1 and any(track.values) for track in self.chart)

    @property
    def the_crime(self) -> str | None:
        """For its heading. A run has none."""
        return self.crime or "Sealed until the game ends." if self.game == "threes" else None

    @property
    def credit(self) -> str:
        author = "its author" if self.game == "threes" else "Sebastian Hickey (Cobweb Games)"
        return f"Written up by the Threes companion. The game belongs to {author}."


class ChapterBuilder:
    """Collects a transcript."""

    def __init__(self) -> None:
        self._chapters: list[tuple[str, list[TranscriptLine]]] = []

    def begin(self, heading: str) -> None:
        self._chapters.append((heading, []))

    def add(self, line: TranscriptLine) -> None:
        if not self._chapters:
            self.begin("Before it began")
        self._chapters[-1][1].append(line)

    def note(self, text: str) -> None:
        self.add(TranscriptLine(kind="note", text=text))

    @property
    def chapters(self) -> tuple[Chapter, ...]:
        return tuple(Chapter(heading=heading, lines=tuple(lines)) for heading, lines in self._chapters)
