"""Writes a file so that it appears whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.problems import Problem


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A file to write, which then takes the place of `path`, or of what it links to."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}-{os.getpid()}.tmp")
    try:
        yield draft
        draft.replace(target)
    except OSError as error:
        raise Problem(f"Could not write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
