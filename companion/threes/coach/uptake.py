"""Whether a reply takes up what was offered. The coach criticises only when it is sure."""

import math
from typing import TYPE_CHECKING, Literal, NamedTuple

from companion.judge.cheats import cheat_in
from companion.judge.relevance import denial, relevance
from companion.judge.score import to_odds, to_value
from companion.llm.fault import BadReply, TurnBudget
from companion.llm.request_format import RequestOptions
from companion.story.details import keywords
from engine.text.plain import one_line
from engine.text.sameness import is_no_memory
from prompts.load import prompt

if TYPE_CHECKING:
    from companion.llm.client import Client

Uptake = Literal["accepted", "passed", "blocked", "unsure"]

# In log-odds. docs/measurements.md says how often each verdict is right.
_ACCEPTS, _PASSES, _MAY_BLOCK, _BLOCKS = 0.2, -1.5, -0.3, 0.6
_PASSES_WITH_A_MODEL, _MODELS_MOST, _UNSCORED = -2.3, 4.0, 2.0
_MODELS_DOUBT = 0.4  # a lightweight model leans this far towards No
_CHARS = 300


class TakenUp(NamedTuple):
    uptake: Uptake
    score: float  # from 0 to 1


def taken_up(text: str, heard: str, opinion: float = 0) -> TakenUp:
    """`opinion` is a model's, as log-odds. Raises ScorerBroken."""
    if cheat_in(text) or (is_no_memory(text) and len(text.split()) <= 6):
        return TakenUp("passed", 0.1)
    denies, fit = denial(text, heard), relevance(text, heard) + opinion
    if _is_a_word_list(text, heard):
        fit = min(fit, -_ACCEPTS)
    if denies >= _BLOCKS or (denies > 0 and not keywords(text)):
        return TakenUp("blocked", to_value(min(fit, -denies)))
    if fit <= (_PASSES_WITH_A_MODEL if opinion else _PASSES):
        return TakenUp("passed", to_value(fit))
    return TakenUp("accepted" if fit >= _ACCEPTS and denies < _MAY_BLOCK else "unsure", to_value(fit))


def _is_a_word_list(text: str, heard: str) -> bool:
    """The regressions saw only real replies, and take any three nouns for one."""
    words = keywords(text)
    return 3 <= len(text.split()) <= len(words) and set(words).isdisjoint(keywords(heard))


async def models_opinion(text: str, heard: str, client: "Client", budget: TurnBudget) -> float:
    """The log-odds of its "Yes", where the server gives them."""
    from companion.story.prompting import run_prompt

    request = f"A: {one_line(heard)[-_CHARS:]}\nB: {one_line(text)[:_CHARS]}"
    options = RequestOptions(1 if client.lightweight else 5, 0, scored=client.lightweight)
    reply = await run_prompt(client, prompt("uptake"), request, budget, options)
    said = reply.text.strip(' \n*"').lower()
    if not said.startswith(("yes", "no")):
        raise BadReply("The model did not answer yes or no.")
    sure = _UNSCORED if reply.confidence is None else min(_MODELS_MOST, max(0, to_odds(math.exp(reply.confidence))))
    return (sure if said.startswith("yes") else -sure) + _MODELS_DOUBT * client.lightweight
