"""What a request costs."""

import re
from contextlib import suppress

from companion.config.providers import is_private
from companion.llm.listing import ListedModel
from companion.llm.meter import Usage

# Nobody runs these on their own machine, so a private address that serves one is a proxy.
_HOSTED = re.compile(
    r"(?i)(?:^|[/.])(?:gpt-[3-9]|chatgpt|o[134](?:-|$)|claude|gemini|grok|deepseek-(?:chat|reasoner)|sonar)"
    r"|^(?:anthropic|azure|bedrock|fireworks_ai|groq|mistral|openrouter|together_ai|vertex_ai|xai)/|-latest$"
)
_RUNTIMES = ("llamacpp", "vllm", "library", "organization_owner")  # by `owned_by`, with Ollama and LM Studio


def is_free(base_url: str, model: ListedModel) -> bool:
    """Whether it runs on the user's own machine or network."""
    return is_private(base_url) and not (model.remote or _HOSTED.search(model.name))


def cost(
    usage: Usage, base_url: str, model: ListedModel, rates: tuple[float, float] | None, *, capped: bool = False
) -> float | None:
    """In US dollars, from the user's rates for a million tokens or else from published prices. None if unknown."""
    if rates:
        return (usage.prompt * rates[0] + usage.completion * rates[1]) / 1e6
    free = is_free(base_url, model)
    # Under a cap, a server that we do not know may be a proxy, so any published price for the name counts.
    if free and (model.owner in _RUNTIMES or not capped):
        return 0
    from genai_prices import Usage as Counted  # slow to import
    from genai_prices import calc_price

    counted = Counted(input_tokens=usage.prompt, cache_read_tokens=usage.cached, output_tokens=usage.completion)
    with suppress(LookupError):
        return float(calc_price(counted, model.name.removeprefix("models/"), provider_api_url=base_url).total_price)
    provider, _, rest = model.name.partition("/")  # as a proxy names it
    with suppress(LookupError):
        return float(calc_price(counted, rest, provider_id=provider).total_price)
    with suppress(LookupError):
        return float(calc_price(counted, model.name.rpartition("/")[2]).total_price)
    return 0 if free else None
