"""The ledger in a few lines, for a model or for the table. Their number is fixed, however long the game."""

from companion.story.details import Kind
from companion.threes.story.ledger import Item, Ledger

_SHOWN: dict[Kind, tuple[str, int]] = {
    "person": ("People", 3),
    "object": ("Objects", 6),
    "place": ("Places", 3),
    "time": ("Times", 2),
}
_QUOTE_CHARS = 90


def notes(ledger: Ledger) -> list[tuple[str, str]]:
    """Headings and their entries."""
    rows = [(heading, ", ".join(map(_credited, ledger.best(kind)[:most]))) for kind, (heading, most) in _SHOWN.items()]
    for found in ledger.contradictions[:1]:
        both = (f"{claim.by} said {_quoted(claim.heard)}" for claim in (found.account, found.against))
        rows.append(("Contradiction", ", but ".join(both)))
    loose = list(dict.fromkeys(item.claim for item in ledger.threads))[:3]
    rows.append(("Loose ends", " ".join(f"{claim.by}: {_quoted(claim.gist.text)}" for claim in loose)))
    return [(heading, entries) for heading, entries in rows if entries]


def _credited(item: Item) -> str:
    return item.detail.called() + ("" if item.detail.owner == item.claim.by else f" ({item.claim.by})")


def _quoted(text: str) -> str:
    return f"“{text if len(text) <= _QUOTE_CHARS else text[:_QUOTE_CHARS].rpartition(' ')[0] + '…'}”"
