"""Word lists: data for the readers, with no rules of their own. All entries are lower case."""


def words(listing: str) -> frozenset[str]:
    """The whitespace-separated words of a listing."""
    return frozenset(listing.split())
