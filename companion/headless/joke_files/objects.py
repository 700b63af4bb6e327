"""Reads JSON Lines, or one JSON document that holds a list of jokes."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from companion.files.decoding import BadLine
from companion.files.jsonl import request
from companion.headless.joke_files.columns import BY, CONTEXT, SELDOM_TEXT, TEXT, Named, first_of, set_ups, tidy
from companion.headless.joke_files.item import FoundItems, Item, Material, Unusable, item
from companion.problems import Problem
from engine.refusal import Refusal, listed
from engine.text.plain import one_line


def read_lines(lines: Iterable[str | BadLine], named: Named) -> Material:
    def found() -> Iterator[FoundItems]:
        for number, line in enumerate(lines, 1):
            if isinstance(line, BadLine) or line.strip():
                try:
                    yield _item(request(line), named, f"line {number}")
                except Refusal as refusal:
                    yield Unusable(f"line {number}", refusal.reason)

    return Material("as JSON Lines", found())


def read_document(text: str, named: Named) -> Material:
    try:
        document = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Problem(
            f"It is not valid JSON: {error.msg} at line {error.lineno}, column {error.colno}. "
            "For plain text, give --input text."
        ) from None
    except (ValueError, RecursionError):
        raise Problem("It has a number too long, or brackets too deep, to read.") from None
    how, jokes = "from a JSON array", document if isinstance(document, list) else [document]
    if lists := _lists_in(document, named):
        if len(lists) > 1:
            rivals = listed([f"“{one_line(name)[:30]}”" for name in lists[:12]], "or")
            raise Problem(f"The jokes could be in {rivals}. Save the one list as a file of its own.")
        how, jokes = f"from the JSON array {one_line(lists[0])[:30]}", document[lists[0]]
    return Material(how, (_item(each, named, f"item {number}") for number, each in enumerate(jokes, 1)))


def is_document(lines: Sequence[str], named: Named) -> bool:
    """Whether JSON that begins with these lines is one value, and not an object on each line."""
    try:
        value = json.loads(lines[0], strict=False)
    except (ValueError, RecursionError):
        return lines[0].rstrip().endswith(("{", "[")) or lines[0].lstrip().startswith("[")
    return len(lines) == 1 and (isinstance(value, list) or bool(_lists_in(value, named)))


def _lists_in(value: Any, named: Named) -> list[str]:
    """The fields that may hold the jokes of an object such as {"jokes": [...]}."""
    if not isinstance(value, dict) or "text" in value or _text_fields(value, named):
        return []
    lists = [name for name, inner in value.items() if isinstance(inner, list) and tidy(name) not in CONTEXT]
    return [name for name in lists if tidy(name) in TEXT] or lists


def _text_fields(fields: dict[str, Any], named: Named) -> list[str]:
    texts = [name for name, value in fields.items() if isinstance(value, str)]
    wanted = [name for name in texts if tidy(name) == tidy(named.text or "text")]
    if wanted or named.text or "text" in fields:
        return ["text"] if "text" in wanted else wanted[:1]
    return [name for name in texts if tidy(name) in TEXT] or [name for name in texts if tidy(name) in SELDOM_TEXT]


def _item(value: Any, named: Named, place: str) -> FoundItems:
    if not isinstance(value, dict):
        return item(value, place=place) if isinstance(value, str) else Unusable(place, "It is not text or an object.")
    if len(texts := _text_fields(value, named)) > 1:
        return Unusable(place, f"The joke could be in {listed(texts)}. Choose with --column NAME.")
    if not texts:
        wanted = named.text or "text"
        if wanted in value:
            return Unusable(place, f"{wanted}: it should be a string.")
        fields = one_line(", ".join(list(value)[:8]))[:200] or "no fields"
        return Unusable(place, f"{wanted}: it is missing. This has {fields}; --column NAME chooses one.")
    others = {name: inner for name, inner in value.items() if name != texts[0] and inner is not None}
    names, values = [tidy(name) for name in others], list(others.values())
    context, rating, by = (first_of(wanted, names) for wanted in (set_ups(tidy(texts[0])), named.ratings, BY))
    before = [] if context is None else values[context]
    before = before.splitlines() if isinstance(before, str) else before
    if not isinstance(before, list) or not all(isinstance(each, str) for each in before):
        if "context" in names:
            return Unusable(place, "context: it should be a list of strings.")
        before = []
    if not isinstance(found := item(value[texts[0]], before, place), Item):
        return found
    return replace(
        found,
        rating=None if rating is None else (names[rating], values[rating]),
        credits={"by": one_line(values[by])[:200]} if by is not None and isinstance(values[by], str) else {},
        columns=others,
    )
