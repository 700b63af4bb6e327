"""Whether a line gives the Crime away."""

from companion.story.details import keywords
from engine.text.lexicon.grammar import NUMBERS
from prompts.load import Crime

# One of these alone gives away a Crime that holds it.
_DEEDS = frozenset(
    keywords(
        "arson blackmail bribe burglary drown embezzle forge fraud hijack kidnap kidnapping kill murder poison ransom "
        "rob robbery sabotage sink smuggle stab steal strangle theft"
    )
)
_NUMBERS = frozenset(keywords(" ".join(NUMBERS)))


def gives_away(line: str, crime: Crime, public_words: set[str], of_the_plot: bool = False) -> bool:
    """A line of the Crime's own plot may use its lesser words. With no secrets listed, no word is lesser."""
    said, whole = set(keywords(line)), set(keywords(crime.text))
    listed = set(keywords(" ".join(crime.secrets)))
    lesser = set(keywords(" ".join(crime.exhibits)))
    fresh, secrets = said - public_words, (listed or whole - lesser - _NUMBERS) | (whole & _DEEDS - lesser)
    if fresh & secrets:
        return True
    # A longer word may hold one: "buses", "kidnapper".
    stems = tuple(word if len(word) > 4 else f"{word}e" for word in secrets - public_words)
    if not of_the_plot and (len(fresh & whole - lesser) >= 2 or any(word.startswith(stems) for word in fresh)):
        return True
    # Even in the players' own words, it must not lay out the whole thing.
    return len(whole) > 2 and len(said & whole) >= 0.8 * len(whole)
