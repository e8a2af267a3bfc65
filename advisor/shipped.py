"""The YAML that ships with advisor, as it was parsed and compiled when the package was built."""

from __future__ import annotations

import io
import os
import pickle
import zlib
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar

ARCHIVE = "compiled.pickle"
PACKAGE = Path(__file__).parent
IN_ZIP = not PACKAGE.is_dir()
INSTALLED = IN_ZIP or (PACKAGE / "builtin").is_dir()
ROOT = PACKAGE / "builtin" if INSTALLED else PACKAGE.parent  # of rules/ and knowledge/
PROTOCOL = 4
Table = TypeVar("Table")


def data(name: str) -> bytes:
    """A file of the package, which may be inside a zip."""
    if not IN_ZIP:
        return (PACKAGE / name).read_bytes()
    import pkgutil

    return pkgutil.get_data("advisor", name) or b""


def name_of(path: Path | str) -> str | None:
    """What the archive calls a file, wherever the package now is."""
    path = os.path.normpath(path)
    tops = (("knowledge", ROOT / "knowledge"), ("rules", ROOT / "rules"), ("advisor", PACKAGE))
    for name, top in tops:
        if f"{path}{os.sep}".startswith(f"{top}{os.sep}"):
            return name + path[len(str(top)) :].replace(os.sep, "/")
    return None


def path_of(name: str) -> Path:
    return PACKAGE.parent / name if name.startswith("advisor") else ROOT / name


def sources() -> list[str]:
    """All that the archive is made from: the packs, the vocabulary, and the code that compiles them."""
    code = (PACKAGE / name for name in ("engine", "facts", "catalogue", "formats", "failures"))
    folders = (ROOT / "rules", ROOT / "knowledge", *code)
    walked = (step for folder in folders for step in os.walk(folder))
    found = [
        f"{parent}/{name}"
        for parent, _, names in walked
        if not parent.endswith((f"{os.sep}tests", "__"))
        for name in names
    ]
    return sorted(found)


def stamp() -> list[tuple[int, int]]:
    return [(status.st_size, status.st_mtime_ns) for status in map(os.stat, sources())]


@cache
def _archive() -> dict[str, Any]:
    """Empty if there is none, or if the checkout has changed since it was made."""
    try:
        with io.BytesIO(data(ARCHIVE)) if IN_ZIP else (PACKAGE / ARCHIVE).open("rb") as stream:
            found: dict[str, Any] = pickle.load(stream)
    except OSError:
        return {}
    return found if INSTALLED or found["stamp"] == stamp() else {}


def ignore_archive() -> None:
    """For making a new one."""
    _archive().clear()


def holds(name: str | None) -> bool:
    return name in _archive()


def part_of(name: str) -> Callable[[int], bytes]:
    """Gives each part of an entry by its position."""
    sample, parts = _archive()["sample"], _archive()[name]
    return lambda position: zlib.decompressobj(-zlib.MAX_WBITS, sample).decompress(parts[position])


def pickled(value: object, left_out: object = ...) -> bytes:
    """For `restored`, which puts another object wherever `left_out` stood."""

    class Writer(pickle.Pickler):
        def persistent_id(self, member: object) -> str | None:
            return "left out" if member is left_out else None

        def reducer_override(self, member: object) -> Any:
            return as_plain_tuple(member)

    stream = io.BytesIO()
    Writer(stream, PROTOCOL).dump(value)
    return stream.getvalue()


def as_plain_tuple(value: object) -> Any:
    """For a pickler: a named tuple then loads without a call to its constructor, which is written in Python."""
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return tuple.__new__, (type(value), tuple(value))
    return NotImplemented


def restored(name: str, left_out: object = None) -> Any:
    class Reader(pickle.Unpickler):
        def persistent_load(self, key: Any) -> object:
            return left_out

    return Reader(io.BytesIO(part_of(name)(0))).load()


def prebuilt(make: Callable[[], Table]) -> Callable[[], Table]:
    """For a table that is made from the package's own files. The archive holds it under the function's name."""

    @cache
    @wraps(make)
    def table() -> Any:
        return restored(make.__name__) if holds(make.__name__) else make()

    return table


def packed(entries: dict[str, list[bytes]]) -> bytes:
    """An archive. Its parts are small and alike, so a sample of them serves each as its dictionary."""
    from pickletools import optimize  # it drops the memo entries that nothing refers to

    entries = {name: list(map(optimize, parts)) for name, parts in entries.items()}
    every = [part for parts in entries.values() for part in parts]
    sample = b"".join(part[:512] for part in every[:: len(every) // 40 + 1])

    def compressed(part: bytes) -> bytes:
        packer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=sample)
        return packer.compress(part) + packer.flush()

    found = {name: list(map(compressed, parts)) for name, parts in entries.items()}
    return pickle.dumps({**found, "stamp": stamp(), "sample": sample}, PROTOCOL)


def exists(path: Path) -> bool:
    return os.path.lexists(path) or (IN_ZIP and holds(name_of(path)))


def matching(folder: Path, pattern: str) -> list[Path]:
    if not (IN_ZIP and (inside := name_of(folder))):
        return sorted(folder.glob(pattern))
    depth = f"{inside}/{pattern}".count("/")
    return sorted(
        path for name in _archive() if name.count("/") == depth and (path := path_of(name)).match(f"{folder}/{pattern}")
    )
