"""The laugh meter."""

_CELLS = 10


def meter(score: float, bar: float | None = None) -> str:
    """With a bar, the fill passes it only if the score does."""
    filled = round(score * _CELLS)
    if bar is None:
        return "█" * filled + "░" * (_CELLS - filled)
    at = max(1, min(_CELLS - 1, round(bar * _CELLS)))
    filled = max(filled, at + 1) if score >= bar else min(filled, at - 1)
    cells = "█" * filled + "░" * (_CELLS - filled)
    return f"{cells[:at]}┃{cells[at:]}"
