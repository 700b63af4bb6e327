"""A score, drawn."""

_CELLS = 10


def meter(score: float) -> str:
    filled = round(score * _CELLS)
    return "█" * filled + "░" * (_CELLS - filled)
