"""Builds the messages that a model is sent. Slow to import, so it is loaded with the model."""

import json
import re
from collections.abc import Callable, Mapping, Sequence

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, convert_to_openai_messages, trim_messages
from langchain_core.prompts import ChatPromptTemplate, MessagesPlaceholder

from prompts.load import Prompt, Rubric

Messages = list[dict[str, str]]

# Servers act on a chat template's markers wherever they stand, even inside a player's answer.
_MARKER = re.compile(r"<[|｜/]?[\w▁]{1,24}[|｜]?>|\[/?(?:INST|SYS\w{0,12})\]")


def job_messages(
    prompt: Prompt,
    blanks: Mapping[str, str],
    notes: Sequence[str],
    request: str,
    budget: int,
    count: Callable[[str], int],
) -> Messages:
    """What changes least comes first: the brief, its examples, the notes and the request."""
    template = ChatPromptTemplate([("system", prompt.system), MessagesPlaceholder("examples"), ("human", "{request}")])
    examples = [turn for given, reply in prompt.examples for turn in (HumanMessage(given), AIMessage(reply))]

    def size(messages: Sequence[BaseMessage]) -> int:
        return sum(count(message.text) + 4 for message in messages)

    room = budget - size(template.format_messages(examples=examples, request=request, **blanks))
    kept = trim_messages([HumanMessage(note) for note in notes], max_tokens=max(room, 0), token_counter=size)
    whole = "\n".join([*(note.text for note in kept), request])
    return _plain(template.format_messages(examples=examples if room > 0 else [], request=whole, **blanks))


def rubric_messages(rubric: Rubric, before: Sequence[str], text: str) -> Messages:
    """The words are given as JSON strings, so that none can pass for the end of the line."""
    template = ChatPromptTemplate([("system", rubric.system), ("human", rubric.line)])
    said, line = (json.dumps(words, ensure_ascii=False) for words in (list(before), text))
    return _plain(template.format_messages(marks=rubric.marks, before=said, line=line))


def _plain(messages: list[BaseMessage]) -> Messages:
    return [
        {"role": message["role"], "content": _MARKER.sub(lambda found: f"({found[0][1:-1]})", message["content"])}
        for message in convert_to_openai_messages(messages)
    ]
