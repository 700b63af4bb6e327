"""Writes a file so that it appears whole or not at all."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.files import home
from companion.problems import Problem

_STORED = re.compile(rb'"format": ?"threes-(?!case-file)')


@contextmanager
def atomic_write(path: Path, *, private: bool = False, sync: bool = False) -> Iterator[Path]:
    """A file to write, which then takes the place of `path`, or of what it links to.

    Only its owner may read a `private` one. With `sync`, it is on disk when the block ends.
    """
    target = path.resolve()
    draft = target.parent / f".{target.name}-{os.getpid()}.tmp"
    try:
        if path.exists() and not path.is_file():
            raise Problem(f"{path} is not a file. Give a file's name.")
        # Renaming over a file ignores its permissions, and so does root.
        if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
            raise Problem(f"{path} is read-only, and has been left as it is.")
        if private:
            target.parent.mkdir(parents=True, exist_ok=True)
            draft.touch(mode=0o600)
        yield draft
        if sync:
            _sync(draft, os.O_RDWR)
        if not private:
            with suppress(OSError):
                shutil.copymode(target, draft)
        draft.replace(target)
        if sync:
            with suppress(OSError):  # Windows, and some file systems, cannot sync a folder
                _sync(target.parent, os.O_RDONLY)
    except OSError as error:
        raise Problem(f"Could not write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def atomic_output(path: Path) -> Iterator[Path]:
    """For a file that the user named. It never takes the place of one that Threes keeps, or of a copy of one."""
    with atomic_write(path) as draft:
        if home.is_kept(path) or (path.exists() and _STORED.search(_start_of(path))):
            raise Problem(f"{path} is a saved game, or another file that Threes keeps. Write to another file.")
        yield draft


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(200)
