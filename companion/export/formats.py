"""The table of formats. Each is written by `write(case)` in the module of its name, beside this one.

`threes --help` reads the table, so it imports no writer.
"""

from typing import NamedTuple


class ExportFormat(NamedTuple):
    label: str  # in the library's menu
    suffixes: tuple[str, ...]  # a new file takes the first
    aliases: tuple[str, ...] = ()  # for --format


FORMATS = {
    "html": ExportFormat("A dossier to print (HTML)", (".html", ".htm")),
    "markdown": ExportFormat("Markdown", (".md", ".markdown"), aliases=("md",)),
    "fountain": ExportFormat("A screenplay (Fountain)", (".fountain",)),
    "json": ExportFormat("JSON", (".json",)),
}
FORMAT_NAMES = {name: form for form, entry in FORMATS.items() for name in (form, *entry.aliases)}
