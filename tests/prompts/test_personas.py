import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pydantic import ValidationError

import prompts
from companion.config.style import Style

ROOT = Path(prompts.__file__).parents[1]
USE_IT = """
import sys
from tui.cli.commands import app
app(["--persona", "marlowe", "--help"], standalone_mode=False)
assert not {"pydantic", "tomllib", "jinja2"} & set(sys.modules), "--help has grown slow"

from companion.config.settings import Settings
from companion.config.style import Style
from companion.speech.profiles import VOICE_PROFILES
key = Settings(persona="Marlowe").persona
print(Style(persona=key).interrogator.name, VOICE_PROFILES[key].openai)
"""


def test_a_new_persona_needs_only_its_file(tmp_path):
    folder = shutil.copytree(ROOT / "prompts", tmp_path / "prompts") / "data" / "personas"
    text = (folder / "01-graves.toml").read_text("utf-8").replace("Graves", "Marlowe").replace("onyx", "verse")
    (folder / "99-marlowe.toml").write_text(text, "utf-8")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    done = subprocess.run([sys.executable, "-c", USE_IT], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.stderr == ""
    assert "|marlowe" in done.stdout
    assert done.stdout.endswith("Inspector Marlowe verse\n")


def test_an_unknown_persona_is_refused_with_the_choices():
    with pytest.raises(ValidationError, match="'graves', 'pym', 'voss'"):
        Style(persona="nobody")
