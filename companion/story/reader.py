"""Has a model read a line. Slow to import, so it is loaded with the model."""

from collections.abc import Sequence

from companion.llm.client import Client
from companion.llm.fault import TurnBudget
from companion.llm.request_format import RequestOptions
from companion.story.prompting import run_prompt
from companion.story.reading import from_note, with_names
from companion.story.taboo import Taboo
from engine.terms import Reading
from engine.text.plain import one_line
from prompts.load import prompt

_CHARS = 240
_GRAMMAR = r"""root ::= "\n"? words " | " ("none" | words " | " ("object" | "person" | "animal" | "place"))
words ::= [a-zA-Z0-9\u00C0-\u017F] [a-zA-Z0-9 '\u00C0-\u017F-]+"""


async def read(
    client: Client,
    asked: str,
    text: str,
    known: Sequence[str],
    cast: tuple[str, ...],
    taboo: Taboo,
    budget: TurnBudget,
    max_tokens: int = 36,
) -> Reading | None:
    """`asked` is empty for a line that is not a direct reply, since a lightweight model would force it to be one.

    `known` are the people and animals that a name in the line may mean. None if the reply was not a note.
    """
    rows = {"Known": ", ".join(known), "Q": one_line(asked)[-_CHARS:], "A": with_names(one_line(text), cast)[:_CHARS]}
    request = "\n".join(f"{label}: {row}" for label, row in rows.items() if row or label == "A")
    options = RequestOptions(max_tokens, 0, scored=client.lightweight, llama_cpp={"grammar": _GRAMMAR})
    note = await run_prompt(client, prompt("read"), request, budget, options)
    return from_note(note.text, request, text, cast, taboo)
