"""The one way that a model is given a job. Slow to import, so it is loaded with the model."""

from collections.abc import Mapping, Sequence

from companion.models.client import Client, Listener
from companion.models.dialect import Wish
from companion.models.fault import Allowance, TooLong
from companion.models.reply import Spoken
from companion.style import Style
from prompts import chat
from prompts.load import Prompt, ratings


async def consult(
    client: Client,
    prompt: Prompt,
    request: str,
    allowance: Allowance,
    wish: Wish,
    blanks: Mapping[str, str] | None = None,
    notes: Sequence[str] = (),
    listener: Listener | None = None,
) -> Spoken:
    """`blanks` should hold for a whole game, so that a server reads the prompt's opening once.

    The first `notes` are dropped to fit the context. The caller sets the deadline.
    """

    def messages() -> chat.Messages:
        return chat.job_messages(prompt, blanks or {}, notes, request, client.budget(wish), client.count_tokens)

    await client.survey(allowance)
    client.count_tokens.load()
    try:
        return await client.reply(messages(), allowance, wish, listener)
    except TooLong:  # it has learnt the context's real size
        return await client.reply(messages(), allowance, wish, listener)


def limits(style: Style) -> str:
    topics = f" Never touch on these, even if the players do: {', '.join(style.avoid)}." * bool(style.avoid)
    return ratings().ratings[style.rating].brief + topics
