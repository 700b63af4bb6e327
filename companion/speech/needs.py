"""What sound needs that may be missing."""

from importlib.util import find_spec

from companion.config.catalogue import Model
from companion.problems import Problem


def need_extra() -> None:
    if not all(map(find_spec, ("miniaudio", "piper", "faster_whisper"))):
        raise Problem('The voice extra is not installed. In the checkout, run `uv tool install ".[voice]"`.')


def need_model(model: Model) -> None:
    if not model.installed:
        raise Problem("The speech models are not installed. Run `threes download voice`.")
