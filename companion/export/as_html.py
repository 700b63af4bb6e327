"""The dossier as one printable page, with no script and nothing to fetch."""

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from itertools import groupby
from typing import get_args

from companion.export.dossier import Dossier, Quote, Track, TranscriptLine
from engine.text.implication import Way

_WIDTH, _ROW, _BAR = 700, 46, 20


def write(case: Dossier) -> str:
    style = files("companion.export").joinpath("page.css").read_text(encoding="utf-8")
    head = (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">',
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">",
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"{_tag('title', case.title)}<style>\n{style}</style></head><body><main>",
    )
    return "\n".join([*head, *_body(case), "</main></body></html>\n"])


def _body(case: Dossier) -> Iterator[str]:
    yield _tag("div", (case.ending or "open").replace("_", " "), "stamp")
    yield from (
        _tag("small", f"CASE FILE · {case.created[:10]}"),
        _tag("h1", case.title),
        _tag("p", case.scene, "scene"),
    )
    if case.the_crime:
        yield from (_tag("h2", "The Crime"), _tag("p", case.the_crime, "crime"))
    yield from (_tag("h2", "The outcome"), _tag("p", case.outcome))
    for each in case.players:
        yield f"<p>{_tag('bdi', each.name, 'who')} {_tag('small', each.notes)}</p>"
    if case.report:
        yield from (_tag("h2", "The closing report"), _tag("p", case.report))
    yield _tag("h2", "The best lines")
    yield from [f"<blockquote>{_quote(each)}</blockquote>" for each in case.best_lines] or [_tag("p", "None yet.")]
    yield _tag("h2", "The file")
    yield from [_quote(each) for each in case.file] or [_tag("p", "Nothing was cited.")]
    if case.game == "threes":
        yield from (_tag("h2", "The evidence board"), _board(case))
    yield from (_tag("h2", case.chart_title), _chart(case.chart), _tag("h2", "The transcript"))
    for chapter in case.transcript:
        yield from (_tag("h3", chapter.heading), *map(_line, chapter.lines))
    yield _tag("footer", case.credit)


def _tag(name: str, text: str, kind: str = "") -> str:
    """All text goes through here."""
    return f"""<{name}{f' class="{kind}"' * bool(kind)}>{escape(text)}</{name}>"""


def _said(who: str, aside: str, text: str, kind: str = "player") -> str:
    note = " " + _tag("small", f"({aside})") if aside else ""
    return f'<p class="{kind}">{_tag("bdi", who, "who")}{note}: {_tag("bdi", text)}</p>'


def _quote(quote: Quote) -> str:
    return _said(quote.who, quote.note, quote.text)


def _line(line: TranscriptLine) -> str:
    return _said(line.by, line.aside, line.text, line.kind) if line.by else _tag("p", line.text, "note")


def _board(case: Dossier) -> str:
    rows = ["".join(_tag("th", each.title()) for each in ("Suspect", *get_args(Way)))]
    for player in case.players:
        charges = [each for each in case.evidence if each.target == player.name]
        cells = (
            "".join(_said(each.by, f"round {each.round}", each.text) for each in charges if each.way == way)
            for way in get_args(Way)
        )
        rows.append(_tag("th", player.name) + "".join(f"<td>{cell}</td>" for cell in cells))
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"


def _chart(tracks: Sequence[Track]) -> str:
    count = len(tracks[0].values)
    step, parts = _WIDTH / count, []
    for row, track in enumerate(tracks):
        floor, top, at = (row + 1) * _ROW - 4, max(1, *track.values), 0
        label = _tag("text", track.name + f" (up to {top})" * (top > 1))
        parts.append(f'<g transform="translate(0 {floor - _BAR - 6})">{label}</g>')
        parts.append(f'<line x2="{_WIDTH}" y1="{floor}" y2="{floor}"/>')
        for value, run in groupby(track.values):
            length, height = len(list(run)), _BAR * value / top
            size = f'width="{length * step:.1f}" height="{height:.1f}"'
            parts.append(f'<rect x="{at * step:.1f}" y="{floor - height:.1f}" {size}/>' * bool(value))
            at += length
    foot = len(tracks) * _ROW + 14
    for number in range(0, count, count // 22 + 1):
        parts.append(f'<text x="{(number + 0.5) * step:.1f}" y="{foot}" text-anchor="middle">{number}</text>')
    return f'<svg role="img" aria-label="Chart" viewBox="-14 0 {_WIDTH + 28} {foot + 4}">{"".join(parts)}</svg>'
