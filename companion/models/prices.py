"""What a request costs."""

from contextlib import suppress

from companion.models.meter import Usage
from companion.models.providers import is_private


def cost(usage: Usage, base_url: str, model: str, rates: tuple[float, float] | None) -> float | None:
    """In US dollars, from the user's rates for a million tokens or else from published prices."""
    if rates:
        return (usage.prompt * rates[0] + usage.completion * rates[1]) / 1e6
    if is_listed(base_url, model):
        from genai_prices import Usage as Counted
        from genai_prices import calc_price

        counted = Counted(input_tokens=usage.prompt, cache_read_tokens=usage.cached, output_tokens=usage.completion)
        with suppress(LookupError):
            return float(calc_price(counted, model, provider_api_url=base_url).total_price)
        with suppress(LookupError):  # OpenAI's models, through a proxy
            return float(calc_price(counted, model, provider_id="openai").total_price)
    return 0 if is_private(base_url) else None


def is_listed(base_url: str, model: str) -> bool:
    """Whether the price list, which is slow to import, is worth a look."""
    return not is_private(base_url) or (model.startswith("gpt-") and not model.startswith("gpt-oss"))
