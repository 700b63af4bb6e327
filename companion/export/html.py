"""The dossier as one printable page, with no script and nothing to fetch."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from companion.export.dossier import Dossier
from engine.text.asides import pieces
from engine.text.implication import WAYS

_TEMPLATES = Environment(
    loader=PackageLoader("companion.export", "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


def write(case: Dossier) -> str:
    return _TEMPLATES.get_template("page.html.jinja").render(case=case, ways=WAYS, pieces=pieces) + "\n"
