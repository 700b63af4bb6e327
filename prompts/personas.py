"""Finds the personas by their file names alone, so that `threes --help` parses no data.

Each is data/personas/NN-KEY.toml, where NN gives its place in lists.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

PERSONA_FILES = {
    path.stem.lstrip("0123456789-"): f"personas/{path.stem}"
    for path in sorted(Path(__file__).parent.glob("data/personas/[!.]*.toml"))
}

if TYPE_CHECKING:
    PersonaKey = str
else:
    PersonaKey = Literal[*PERSONA_FILES]
