"""A language model as judge: it marks a line against a short rubric, and the marks make the score."""

import re
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from companion.judge.score import JudgedLine, Score, to_value
from companion.llm.fault import BadReply, TurnBudget
from companion.llm.request_format import RequestOptions
from prompts.load import rubric

if TYPE_CHECKING:
    from companion.llm.client import Client

QUALITIES = ("surprise", "specificity", "callback", "character")
MARKS = (*QUALITIES, "funny")
REPLY_TOKENS = 60
_TOP = 9
_MARK = r"""(?: \(?0-9\)?)?(?:["'*:= ]|- ){1,6}(\d{1,3}(?:\.\d+)?)"""
_LINE_CHARS, _CONTEXT_CHARS, _CONTEXT_LINES = 1500, 300, 6


class RubricJudge:
    """Raises ModelFault when the model gives no marks."""

    def __init__(self, ask: Callable[[JudgedLine], Awaitable[str]]) -> None:
        self._ask = ask

    async def score(self, line: JudgedLine) -> Score:
        reply = await self._ask(line)
        found = {name: re.search(rf"(?i)\b{name}\b{_MARK}", reply) for name in MARKS}
        marks = {name: float(match[1]) for name, match in found.items() if match}
        if len(marks) < len(MARKS) or max(marks.values()) > _TOP + 1:
            raise BadReply("The model did not give the rubric's five marks.")
        return from_marks({name: min(_TOP, round(mark)) for name, mark in marks.items()})


def from_marks(marks: dict[str, int]) -> Score:
    """The overall mark counts for as much as the four qualities together."""
    mean = (marks["funny"] + sum(marks[name] for name in QUALITIES) / len(QUALITIES)) / 2
    told = ", ".join(f"{name} {marks[name]}" for name in MARKS)
    return Score(to_value(0.8 * (mean - 3.5)), f"Marks out of {_TOP}: {told}.", "model")


def schema(*words: str) -> dict[str, Any]:
    """The marks, and any fields of text that follow them."""
    fields = {name: {"type": "integer", "enum": list(range(_TOP + 1))} for name in MARKS}
    fields |= {name: {"type": "string"} for name in words}
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def standalone_judge(client: "Client", seconds: float) -> RubricJudge:
    """For lines outside a game."""

    async def ask(line: JudgedLine) -> str:
        from prompts import chat

        before = [said[-_CONTEXT_CHARS:] for said in (*line.earlier, *line.context)[-_CONTEXT_LINES:]]
        messages = chat.rubric_messages(rubric(), before, line.text[-_LINE_CHARS:])
        budget = TurnBudget(seconds)
        async with budget.timed():
            await client.probe(budget)
            reply = await client.reply(messages, budget, RequestOptions(REPLY_TOKENS, temperature=0, schema=schema()))
        return reply.text

    return RubricJudge(ask)
