"""The one way that a model is given a job. Slow to import, so it is loaded with the model."""

from collections.abc import Mapping, Sequence

from companion.config.style import Style
from companion.llm.client import Client, TextCallback
from companion.llm.fault import TooLong, TurnBudget
from companion.llm.reply import ReplyText
from companion.llm.request_format import RequestOptions
from prompts import chat
from prompts.load import Prompt, ratings


async def run_prompt(
    client: Client,
    prompt: Prompt,
    request: str,
    budget: TurnBudget,
    options: RequestOptions,
    blanks: Mapping[str, str] | None = None,
    notes: Sequence[str] = (),
    listener: TextCallback | None = None,
) -> ReplyText:
    """`blanks` should hold for a whole game, so that a server reads the prompt's opening once.

    The first `notes` are dropped to fit the context. The caller sets the deadline.
    """

    def messages() -> chat.Messages:
        return chat.job_messages(
            prompt, blanks or {}, notes, request, client.prompt_limit(options), client.count_tokens
        )

    await client.probe(budget)
    if not client.lightweight:  # its prompts are short, and playing on this computer should fetch nothing
        client.count_tokens.load()
    try:
        return await client.reply(messages(), budget, options, listener)
    except TooLong:  # it has learnt the context's real size
        return await client.reply(messages(), budget, options, listener)


def limits(style: Style) -> str:
    topics = f" Never touch on these, even if the players do: {', '.join(style.avoid)}." * bool(style.avoid)
    return ratings().ratings[style.rating].brief + topics
