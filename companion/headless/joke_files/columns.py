"""Which column of a table, or field of an object, holds what."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.problems import Problem
from engine.refusal import listed
from engine.text.plain import one_line

_TEXT = ("line", "joke", "caption", "punchline", "punch line", "answer", "quote", "gag", "dialogue", "one liner")
TEXT = ("text", *_TEXT, *(f"{name}s" for name in _TEXT))
SELDOM_TEXT = ("punch", "delivery", "body", "selftext")
CONTEXT = ("context", "setup", "set up", "premise", "question", "prompt")
BY = ("by", "who", "author", "writer", "speaker", "name", "your name", "character", "submitted by", "written by")
RATING = ("funny", "rating", "human rating", "human", "human score", "ratings", "funniness", "label", "votes")
_OTHERS = ("#", "id", "date", "time", "timestamp", "stars", "score", "category", "topic", "notes", "email")
_PUNCHLINES = ("punchline", "punch line", "answer", "punch", "delivery")
_POSTS = ("body", "selftext")  # a forum's, whose set-up is the title
_ABOUT = re.compile(r"\b(?:notes?|comments?|feedback|explanation|title)\b")
_TEXT_WORD = re.compile(rf"\b(?:{'|'.join(TEXT)})\b")
_CHOOSE = "Choose with --column NAME or --column NUMBER."

Cells = Sequence[str]


def tidy(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name[:300]).strip(" :*").casefold()


@dataclass(frozen=True)
class Named:
    """What the user named, or counted from 1."""

    text: str | None = None
    rating: str | None = None
    sheet: str | None = None

    @property
    def ratings(self) -> tuple[str, ...]:
        if _is_number(self.rating):
            return ()
        return (tidy(self.rating),) if self.rating else RATING

    def heads_jokes(self, cell: str) -> bool:
        return tidy(cell) == tidy(self.text) if self.text and not _is_number(self.text) else names_jokes(cell)

    def known(self, row: Cells) -> int:
        """How many of a row's cells are names that a column may have. Names for the jokes count once."""
        others = (*CONTEXT, *BY, *RATING, *self.ratings, *_OTHERS)
        return any(map(self.heads_jokes, row)) + sum(tidy(cell) in others for cell in row if not self.heads_jokes(cell))


@dataclass(frozen=True)
class Columns:
    text: int
    context: int | None = None
    rating: int | None = None
    by: int | None = None

    @classmethod
    def of(cls, header: Cells, rows: Sequence[Cells], named: Named) -> "Columns":
        text = _asked_for(named.text, header) if named.text else _likeliest(header, rows)
        names = ["" if at == text else tidy(cell) for at, cell in enumerate(header)]
        rating, by = first_of(named.ratings, names), first_of(BY, names)
        context = first_of(set_ups(tidy(header[text])), names)
        if named.rating and rating is None:
            rating = number(named.rating, len(header))
            if rating is None:
                raise Problem(f"There is no column of ratings called “{named.rating}”. {_listing(header)}")
        elif named.rating and names.count(tidy(named.rating)) > 1:
            raise Problem(f"Two columns are called “{named.rating}”. Choose with --ratings NUMBER.")
        return cls(text, context, rating, by)


def set_ups(text: str) -> tuple[str, ...]:
    """The names under which the context of that column may be."""
    return (*CONTEXT, *["joke"] * (text in _PUNCHLINES), *["title"] * (text in _POSTS))


def first_of(wanted: Sequence[str], names: Sequence[str]) -> int | None:
    return next((names.index(name) for name in wanted if name in names), None)


def names_jokes(cell: str) -> bool:
    """Such as "Jokes", "My joke", or a form's "What is your best joke?"."""
    name = tidy(cell)
    short = len(name.split()) <= 3 and not is_sentence(name) and "," not in name
    asks = re.search(r"\byour (?:\w+ ){0,2}(?:joke|gag|caption|one liner|punchline)\b[^.!]*$", name)
    return bool(_TEXT_WORD.search(name) and (short or asks))


def is_sentence(text: str) -> bool:
    return text.rstrip(" \"'”’)*_").endswith((".", "!", "?", "…"))


def is_prose(text: str) -> bool:
    return not is_data(text) and (len(text.split(maxsplit=4)) >= 4 or is_sentence(text))


def is_data(text: str) -> bool:
    """A number, date, code or address."""
    text = text.strip()[:100]
    return bool(re.search(r"[\d@]", text)) and (" " not in text or not re.search(r"[^\W\d]{4}", text))


def mostly(test: Callable[[str], bool], rows: Sequence[Cells], at: int) -> bool:
    """Whether it holds for over half of a column's filled cells."""
    cells = [row[at] for row in rows if at < len(row) and row[at].strip()]
    return 2 * sum(map(test, cells)) > len(cells)


def number(given: str | None, width: int) -> int | None:
    return int(given) - 1 if given and _is_number(given) and 1 <= int(given) <= width else None


def _asked_for(given: str, header: Cells) -> int:
    if (counted := number(given, len(header))) is not None:
        return counted
    if found := [at for at, cell in enumerate(header) if tidy(cell) == tidy(given)]:
        return _only(found, header)
    raise Problem(f"No column is called “{given}”. {_listing(header)} {_CHOOSE}")


def _likeliest(header: Cells, rows: Sequence[Cells]) -> int:
    """By its name if it can, and else by holding sentences. "Line" over 1, 2 and 3 is a count."""
    names = [tidy(cell) for cell in header]
    worded = [at for at in range(len(header)) if not mostly(is_data, rows, at)]
    varied = [at for at in worded if len(rows) < 3 or len({row[at] for row in rows if at < len(row)}) > 1]
    prose = [at for at in varied if mostly(is_prose, rows, at) and not _ABOUT.search(names[at])]
    unnamed = [at for at in prose if names[at] not in (*CONTEXT, *BY, *_OTHERS)]
    named = [at for at in worded if names[at] in TEXT]
    for found in (
        [at for at, name in enumerate(names) if name == "text"],
        named if not named or set(named) & set(prose) else sorted({*named, *unnamed}),  # "Joke" may hold its title
        [at for at in prose if _TEXT_WORD.search(names[at])],
        unnamed,
        [at for at in worded if names[at] in SELDOM_TEXT],
        [at for at in worded if names_jokes(header[at])],
        worded if len(worded) == 1 else [],
        [at for at, name in enumerate(names) if name in TEXT or len(names) == 1],
    ):
        if found:
            return _only(found, header)
    raise Problem(f"No column looks like jokes. {_listing(header)} {_CHOOSE}")


def _only(found: Sequence[int], header: Cells) -> int:
    if len(found) > 1:
        rivals = listed([f"“{one_line(header[at])[:60]}” (column {at + 1})" for at in found[:12]], "or")
        raise Problem(f"The jokes could be in {rivals}. {_CHOOSE}")
    return found[0]


def _is_number(given: str | None) -> bool:
    return bool(re.fullmatch("[0-9]{1,3}", given or ""))  # "2024" is a name


def _listing(header: Cells) -> str:
    return f"It has {listed([f'“{one_line(cell)[:30]}”' for cell in header[:12]], 'and')}."
