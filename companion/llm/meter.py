"""Adds up tokens and cost for one run of Threes, and holds them to the user's caps."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.llm.fault import ModelFault


@dataclass(frozen=True)
class Usage:
    prompt: int = 0
    completion: int = 0
    cached: int = 0  # of the prompt
    estimated: bool = False
    charged: float = 0  # dollars, where the server says


@dataclass
class Meter:
    token_cap: int | None = None
    cost_cap: float | None = None
    on_change: Callable[[], object] = lambda: None
    prompt: int = 0
    completion: int = 0
    cost: float = 0
    estimated: bool = False

    @property
    def tokens(self) -> int:
        return self.prompt + self.completion

    def admit(self, most: Usage, cost: float | None) -> None:
        """Refuses a request that could pass a cap."""
        if self.token_cap is not None and self.tokens + most.prompt + most.completion > self.token_cap:
            raise ModelFault(f"The cap of {self.token_cap:,} tokens is reached. Raise it in Settings or --token-cap.")
        if self.cost_cap is not None and cost is None:
            raise ModelFault(
                "This model's price is unknown, so the cost cap cannot be kept. Set price_in and price_out."
            )
        if self.cost_cap is not None and cost and self.cost + cost > self.cost_cap:
            raise ModelFault(f"The cap of {dollars(self.cost_cap)} is reached. Raise it in Settings or --cost-cap.")

    def add(self, usage: Usage, cost: float | None) -> None:
        self.prompt += usage.prompt
        self.completion += usage.completion
        self.cost += cost or 0
        self.estimated |= usage.estimated
        self.on_change()

    def since(self, before: "Meter") -> "Meter":
        used = {name: getattr(self, name) - getattr(before, name) for name in ("prompt", "completion", "cost")}
        return Meter(**used, estimated=self.estimated)

    def absorb(self, other: "Meter") -> None:
        self.add(Usage(other.prompt, other.completion, estimated=other.estimated), other.cost)

    def __str__(self) -> str:
        cap = f" of {dollars(self.cost_cap)}" if self.cost_cap is not None else ""
        cost = f", {dollars(self.cost)}{cap}" if self.cost else ""
        return f"{'~' * self.estimated}{self.tokens:,} tokens{cost}"


def dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 0.1 or amount == round(amount, 2) else f"${amount:.4f}"
