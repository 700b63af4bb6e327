"""Has a model read a line. Slow to import, so it is loaded with the model."""

from collections.abc import Sequence

from companion.models.client import Client
from companion.models.dialect import Wish
from companion.models.fault import Allowance
from companion.story.prompting import consult
from companion.story.reading import from_note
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
    by: str,
    known: Sequence[str],
    cast: tuple[str, ...],
    taboo: Taboo,
    allowance: Allowance,
    max_tokens: int = 36,
) -> Reading | None:
    """`known` are the things from earlier that the line may mean. None if the reply was not a note."""
    # What a round's answers share comes first, so that a server reads it once.
    rows = [f"Known: {', '.join(known)}"] if known else []
    request = "\n".join([*rows, f"Q: {one_line(asked)[-_CHARS:]}", f"A: {one_line(text)[:_CHARS]}"])
    note = await consult(
        client, prompt("read"), request, allowance, Wish(max_tokens, 0, llama_cpp={"grammar": _GRAMMAR})
    )
    return from_note(note.text, request, text, by, cast, taboo)
