"""What a table's overrules have taught the judge, and the file that keeps it."""

from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from companion.files import home
from companion.files.versioned_json import read_json, write_json
from companion.judge import encoder
from companion.judge.cheats import bare
from companion.problems import Problem
from engine.terms import Record, Text
from engine.text.plain import MAX_CHARS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

VERSION = 1
KEPT = 200
MAX_BYTES = 5_000_000
_MAX_ADJUSTMENT = 2.5  # log-odds
_UNLIKE, _ALIKE = 0.18, 0.5  # cosines: below the first a lesson does not apply, and above the second it does in full


class Lesson(Record):
    """Kept as words, which will outlast any one set of weights."""

    game: str
    text: Text = Field(max_length=2 * MAX_CHARS + 1)
    laughed: bool


class _TasteFile(Record):
    format: Literal["threes-taste"] = "threes-taste"
    version: int = VERSION
    lessons: tuple[Lesson, ...]


class Taste(Record):
    lessons: tuple[Lesson, ...] = ()

    @property
    def lean(self) -> float:
        """From -1 to 1: whether the table mostly takes laughs away, or gives them."""
        recent = self.lessons[-20:]
        return sum(1 if lesson.laughed else -1 for lesson in recent) / (len(recent) + 4)

    def adjustment(self, embedding: "NDArray[np.float32]") -> float:
        """Log-odds to add to a line, by how like the overruled ones it is."""
        weights = [
            (1 if lesson.laughed else -1)
            * min(1, max(0, float(_embedding(lesson.text) @ embedding - _UNLIKE) / (_ALIKE - _UNLIKE)))
            for lesson in self.lessons
        ]
        return _MAX_ADJUSTMENT * sum(weights) / (0.5 + sum(map(abs, weights)))


def load_taste() -> Taste:
    way_out = "It has been left as it is; `threes taste --reset` starts again."
    file = read_json(home.taste_file(), _TasteFile, VERSION, MAX_BYTES, way_out)
    return Taste(lessons=file.lessons[-KEPT:] if file else ())


def store_taste(taste: Taste) -> None:
    write_json(home.taste_file(), _TasteFile(lessons=taste.lessons[-KEPT:]))


def forget_game(game: str) -> None:
    lessons = load_taste().lessons
    if len(kept := tuple(lesson for lesson in lessons if lesson.game != game)) < len(lessons):
        store_taste(Taste(lessons=kept))


def forget_taste() -> None:
    try:
        home.taste_file().unlink(missing_ok=True)
    except OSError as error:
        raise Problem(f"Could not remove {home.taste_file()}: {error.strerror}.") from error


@lru_cache(maxsize=2 * KEPT)
def _embedding(text: str) -> "NDArray[np.float32]":
    return encoder.read(bare(text)).embedding
