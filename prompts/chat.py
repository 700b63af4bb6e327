"""Builds the messages that a model is sent. Slow to import, so it is loaded with the model."""

import re
from collections.abc import Callable, Mapping, Sequence

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, convert_to_openai_messages, trim_messages
from langchain_core.prompts import ChatPromptTemplate, MessagesPlaceholder

from prompts.load import Lead, briefed, narrow

Messages = list[dict[str, str]]

# Servers act on a chat template's markers wherever they stand, even inside a player's answer.
_MARKER = re.compile(r"<[|｜/]?[\w▁]{1,24}[|｜]?>|\[/?(?:INST|SYS\w{0,12})\]")


def briefed_messages(
    blanks: Mapping[str, str],
    rounds: Sequence[tuple[str, str]],
    request: str,
    budget: int,
    count: Callable[[str], int],
) -> Messages:
    """The case, as many of the latest rounds (question, answers) as fit the budget, and the request."""
    story: list[BaseMessage] = [HumanMessage("The Suspects are seated.")]
    for question, answers in rounds:
        story += [AIMessage(question), HumanMessage(answers)]
    # Some chat templates refuse two user messages in a row.
    story[-1] = HumanMessage(f"{story[-1].text}\n\n{request}")
    template = ChatPromptTemplate([("system", briefed().system), MessagesPlaceholder("story")])
    whole = template.format_messages(story=story, **blanks)
    kept = trim_messages(
        whole,
        max_tokens=budget,
        token_counter=lambda messages: sum(count(message.text) + 4 for message in messages),
        include_system=True,
        start_on="human",
    )
    return _plain(kept if len(kept) > 1 else [whole[0], HumanMessage(request)])


def narrow_messages(lead: Lead, begins: str, heard: str) -> Messages:
    template = ChatPromptTemplate([("system", narrow().system), MessagesPlaceholder("examples"), ("human", "{heard}")])
    examples: list[BaseMessage] = []
    for said, ending in zip(narrow().examples, lead.endings, strict=True):
        examples += [HumanMessage(said), AIMessage(f"{begins} {ending}?")]
    return _plain(template.format_messages(examples=examples, heard=heard))


def question_grammar(begins: str) -> str:
    """A llama.cpp grammar for one question that opens with these words."""
    literal = begins.replace("\\", "\\\\").replace('"', '\\"')
    return f'root ::= "{literal} " [a-zA-Z0-9 ,\'$\\u00C0-\\u017F-]{{4,100}} "?"'


def _plain(messages: list[BaseMessage]) -> Messages:
    return [
        {"role": message["role"], "content": _MARKER.sub(lambda found: f"({found[0][1:-1]})", message["content"])}
        for message in convert_to_openai_messages(messages)
    ]
