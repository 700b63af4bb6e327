"""The values that both games use."""

from collections.abc import Sequence
from enum import Enum
from typing import Annotated, Literal
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictInt

from engine.refusal import Refusal
from engine.text.plain import one_line, plain, too_long

MAX_NAME = 40

Text = Annotated[str, AfterValidator(plain)]
Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(lambda name: normalize("NFC", one_line(name)))]
Face = Annotated[StrictInt, Field(ge=1, le=6)]
Source = Literal["human", "model", "deck"]
ThingKind = Literal["object", "person", "animal", "place"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, validate_by_name=True, defer_build=True)


class Reading(Record):
    """What a line was understood to say."""

    entry: int = 0
    deed: Text = ""  # a clause in the past tense, with "you" for the speaker
    thing: Text = ""
    kind: ThingKind | None = None


def check_names(names: Sequence[str], called: str = "Suspect") -> None:
    if not all(any(letter.isalnum() for letter in name) for name in names):
        raise Refusal("bad_input", f"Each {called} needs a name with a letter or a digit in it.")
    if len({normalize("NFKC", name).casefold() for name in names}) < len(names):
        raise Refusal("bad_input", f"Two {called}s share a name. Give one of them a nickname.")


def check_said(text: str, what: str) -> None:
    if not text.strip():
        raise Refusal("bad_input", f"{what} needs some words.")


def check_length(*texts: str) -> None:
    for text in texts:
        if problem := too_long(text):
            raise Refusal("bad_input", problem)


class Role(Enum):
    """The seats that are not a named player's."""

    TABLE = "the shared screen"
    INTERROGATOR = "the Interrogator"
