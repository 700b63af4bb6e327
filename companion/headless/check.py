"""`threes check`: reads one line of play."""

from dataclasses import asdict
from typing import Literal

from pydantic import Field

from companion.files.jsonl import Fields
from engine.terms import Name, Record, Text, check_length
from engine.text.address import to_interrogator
from engine.text.implication import read_implication
from engine.text.questions import read_turn
from engine.text.sameness import same_answer
from engine.text.sentences import count_sentences


class _CheckRequest(Record):
    text: Text
    cast: tuple[Name, ...] = Field((), max_length=12)
    speaker: Name | None = None
    earlier: Text | None = None
    role: Literal["suspect", "interrogator"] = "suspect"


def check(fields: Fields) -> Fields:
    request = _CheckRequest.model_validate(fields)
    text, cast, speaker = request.text, request.cast, request.speaker
    check_length(text, request.earlier or "")
    count, implication = count_sentences(text, cast), read_implication(text, cast, speaker)
    reply: Fields = {
        "sentences": count.best,
        "accepted": list(count.accepted),
        "implicates": asdict(implication) if implication else None,
        "same": request.earlier is not None and same_answer(request.earlier, text, cast, by=speaker),
        "to_interrogator": to_interrogator(text, cast, speaker),
    }
    if request.role == "interrogator":
        turn = read_turn(text, cast)
        reply |= {"legal": turn.legal, "move": turn.move, "problem": turn.problem}
    return reply
