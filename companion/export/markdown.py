"""The dossier as Markdown, in which nothing that a player wrote is markup."""

import re
from collections.abc import Iterator
from itertools import groupby

from companion.export.dossier import Dossier, Quote, Track
from engine.text.asides import pieces

# Anywhere; where it would start a link; and at the start of a line.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@{}]|(?<=\w):(?=\S)|(?<=www)\.|\A[-+=:]|(?<=\d)[.)](?=\s|\Z)", re.IGNORECASE)


def write(case: Dossier) -> str:
    return "\n\n".join(_blocks(case)) + "\n"


def _blocks(case: Dossier) -> Iterator[str]:
    yield from (f"# {_text(case.title)}", _text(case.created[:10]), _text(case.scene))
    if case.legend:
        yield _text(case.legend)
    if case.the_crime:
        yield from ("## The Crime", _text(case.the_crime))
    if case.guesses:
        yield from ("## The guesses", "\n".join(map(_quote, case.guesses)))
    yield from ("## The outcome", _text(case.outcome))
    yield "\n".join(f"- {_named(each.name, each.notes)}" for each in case.players)
    if case.report:
        yield from ("## The closing report", _text(case.report))
    yield from ("## The best lines", "\n".join(map(_quote, case.best_lines)) or "None yet.")
    yield from ("## The file", "\n".join(map(_quote, case.file)) or "Nothing was cited.")
    if case.game == "threes":
        charges = (
            Quote(who=each.target, text=each.text, note=f"{each.way}, from {each.by} in round {each.round}")
            for each in case.evidence
        )
        yield from ("## The evidence board", "\n".join(map(_quote, charges)) or "Nobody was implicated.")
    rows = (
        f"- {_named(track.name)}: {_spans(track) if case.game == 'threes' else ' '.join(map(str, track.values))}"
        for track in case.chart
    )
    if case.has_chart:
        yield from (f"## {case.chart_title}", "\n".join(rows))
    yield "## The transcript"
    for chapter in case.transcript:
        yield f"### {_text(chapter.heading)}"
        for line in chapter.lines:
            yield f"{_named(line.by, line.aside)}: {_speech(line.text)}" if line.by else f"> {_text(line.text)}"
    yield from ("---", case.credit)


def _text(text: str) -> str:
    return "  \n".join(_MARKUP.sub(r"\\\g<0>", line.strip()) for line in text.splitlines() if line.strip())


def _speech(text: str) -> str:
    """With its stage directions in italics."""

    def one(line: str) -> str:
        escaped = ((_MARKUP.sub(r"\\\g<0>", piece), unspoken) for piece, unspoken in pieces(line.strip()))
        return "".join(f"*{piece}*" if unspoken else piece for piece, unspoken in escaped)

    return "  \n".join(one(line) for line in text.splitlines() if line.strip())


def _named(name: str, aside: str = "") -> str:
    return f"**{_text(name)}**" + f" ({_text(aside)})" * bool(aside)


def _quote(quote: Quote) -> str:
    return f"- {_named(quote.who, quote.note)}: {_speech(quote.text)}"


def _spans(track: Track) -> str:
    held = (
        [number for number, _ in run] for value, run in groupby(enumerate(track.values), lambda pair: pair[1]) if value
    )
    return ", ".join(f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in held) or "never"
