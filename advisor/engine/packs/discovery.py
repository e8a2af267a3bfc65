"""Finds packs: built in, installed, in the configuration folders, and named by the user."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from advisor import shipped

HEADER = "pack.yaml"
ENTRY_POINT = "advisor.packs"
SYSTEM_FOLDER = Path("/etc/advisor")


@cache
def _builtin() -> list[Path]:
    return [header.parent for header in shipped.matching(shipped.ROOT / "rules", f"*/{HEADER}")]


def builtin_folders() -> list[Path]:
    return list(_builtin())


def configuration_folders() -> list[Path]:
    """The system's, then the user's."""
    user = os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")
    return [SYSTEM_FOLDER, *([Path(user, "advisor")] if os.path.isabs(user) else [])]


def configuration_files(named: str | None = None) -> list[Path]:
    """A named file stands instead of the usual ones."""
    named = named or os.environ.get("ADVISOR_CONFIG")
    if named:
        return [Path(named)]
    return [path for folder in configuration_folders() if os.path.lexists(path := folder / "config.yaml")]


def pack_folders(named: Iterable[str] = ()) -> list[Path]:
    """Each pack once. A named place that holds no pack is kept, so that it is reported as skipped."""
    others = [*_installed(), *chosen_folders(named)]
    unique: dict[str, Path] = {}
    for folder in [*builtin_folders(), *others]:
        unique.setdefault(os.path.realpath(folder) if others else str(folder), folder)
    return list(unique.values())


def chosen_folders(named: Iterable[str]) -> list[Path]:
    """The packs that the user put in a configuration folder, or named."""
    found = [pack for folder in configuration_folders() for pack in packs_in(folder / "packs")]
    for path in filter(None, [*os.environ.get("ADVISOR_RULES", "").split(os.pathsep), *named]):
        found += packs_in(Path(path)) or [Path(path)]
    return found


def packs_in(folder: Path) -> list[Path]:
    """The folder if it is a pack, or else the packs directly inside it."""
    if os.path.lexists(folder / HEADER):
        return [folder]
    return [folder / name for name in _names(folder) if os.path.lexists(folder / name / HEADER)]


def _names(folder: str | Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def _installed() -> Iterator[Path]:
    """An entry point names a package's folder. It is looked up on the path and never imported, so no code runs."""
    places = [place for place in sys.path if place]
    for package in _entry_points(places):
        candidates = [Path(place, *package.split(".")) for place in places]
        yield from next(filter(None, map(packs_in, candidates)), [Path(package)])


def _entry_points(places: list[str]) -> Iterator[str]:
    # importlib.metadata takes longer to import than a whole paste to diagnose, so it is only asked about likely files.
    for place in places:
        for name in _names(place):
            if name.endswith((".dist-info", ".egg-info")) and _mentions_us(f"{place}/{name}/entry_points.txt"):
                from importlib.metadata import Distribution

                points = Distribution.at(Path(place, name)).entry_points
                yield from (point.value.partition(":")[0].strip() for point in points if point.group == ENTRY_POINT)


def _mentions_us(path: str) -> bool:
    try:
        with open(path, "rb", buffering=0) as listed:
            return f"[{ENTRY_POINT}]".encode() in listed.read()
    except OSError:
        return False
