"""Pickles a graph of objects in many parts, so that each object's attributes are read only when they are first used.

Until then an object is a *proxy*: an instance of a subclass whose descriptors load the part that holds the attribute.
Once all its parts are loaded, it is an ordinary instance of its own class.
"""

from __future__ import annotations

import io
import pickle
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from operator import attrgetter
from typing import Any, NamedTuple

PROTOCOL = 4


class Split(NamedTuple):
    """How the attributes of a class are stored. Those that neither field names go in one last part."""

    eager: Sequence[str] = ()  # loaded at once, for every object of the class
    parts: Sequence[Sequence[str]] = ()


class _Layout(NamedTuple):
    module: str
    name: str
    parts: tuple[tuple[str, ...], ...]


def dump(
    root: object,
    splits: Mapping[type, Split],
    reference: Callable[[Any], str | None],
    reduce: Callable[[Any, object], Any],
) -> list[bytes]:
    """`reference` gives a key for a value that is left out. `reduce` takes a value and its owner, as pickle's does."""
    parts: list[bytes] = [b"", b""]  # the layouts, and the root with the attributes that are loaded at once
    keys: dict[int, int] = {}
    layouts: dict[_Layout, int] = {}
    headers: list[tuple[object, dict[str, Any]]] = []
    waiting: list[tuple[int, object, tuple[str, ...]]] = []
    layout_of: dict[int, int] = {}

    def key_of(value: object, split: Split) -> tuple[int, int]:
        """An object is known by the number of its first part."""
        if id(value) not in keys:
            named = {*split.eager, *(name for part in split.parts for name in part)}
            names = (*map(tuple, split.parts), tuple(name for name in vars(value) if name not in named))
            layout = _Layout(type(value).__module__, type(value).__name__, names)
            keys[id(value)], layout_of[id(value)] = len(parts), layouts.setdefault(layout, len(layouts))
            waiting.extend((len(parts) + place, value, part) for place, part in enumerate(names))
            parts.extend([b""] * len(names))
            if split.eager:
                headers.append((value, {name: getattr(value, name) for name in split.eager}))
                pickled(headers[-1][1], value)  # to meet the objects in it
        return keys[id(value)], layout_of[id(value)]

    def pickled(content: object, owner: object) -> bytes:
        class Writer(pickle.Pickler):
            def persistent_id(self, value: Any) -> Any:
                if type(value) in splits:
                    return key_of(value, splits[type(value)])
                return reference(value)

            def reducer_override(self, value: Any) -> Any:
                return reduce(value, owner)

        stream = io.BytesIO()
        Writer(stream, PROTOCOL).dump(content)
        return stream.getvalue()

    pickled(root, None)
    while waiting:
        number, owner, names = waiting.pop()
        parts[number] = pickled([getattr(owner, name) for name in names], owner)
    parts[0] = pickle.dumps([tuple(layout) for layout in layouts], PROTOCOL)
    parts[1] = pickled((root, headers), None)
    return parts


class Reader:
    """`part` gives the bytes that `dump` put at a position, and `resolve` the value that a reference stands for."""

    def __init__(self, part: Callable[[int], bytes], resolve: Callable[[str], Any]) -> None:

        class Unpickler(pickle.Unpickler):
            persistent_load = staticmethod(cache(self._referred_to))  # one proxy for each object
            find_class = staticmethod(_global)

        self._part, self._resolve, self._unpickler = part, resolve, Unpickler
        self._classes: dict[int, type] = {}
        self._lock = threading.RLock()
        self._layouts = pickle.loads(part(0))
        self.root, headers = self._load(part(1))
        for proxy, attributes in headers:
            vars(proxy).update(attributes)

    def fill(self, proxy: Any, place: int, layout: _Layout) -> None:
        with self._lock:
            attributes = vars(proxy)
            if "_first_part" not in attributes:  # another thread was sooner
                return
            for name, value in zip(layout.parts[place], self._load(self._part(attributes["_first_part"] + place))):
                attributes.setdefault(name, value)
            if all(attributes.keys() >= set(part) for part in layout.parts):
                del attributes["_first_part"]
                proxy.__class__ = type(proxy).__base__

    def _load(self, data: bytes) -> Any:
        return self._unpickler(io.BytesIO(data)).load()

    def _referred_to(self, key: Any) -> Any:
        if type(key) is str:
            return self._resolve(key)
        number, layout = key
        proxy: object = object.__new__(self._classes.get(layout) or self._proxy_class(layout))
        proxy.__dict__["_first_part"] = number
        return proxy

    def _proxy_class(self, number: int) -> type:
        layout = _Layout(*self._layouts[number])
        descriptors = {
            name: _Deferred(self, name, place, layout) for place, names in enumerate(layout.parts) for name in names
        }
        own_class = _global(layout.module, layout.name)
        self._classes[number] = type(layout.name, (own_class,), {**descriptors, "__slots__": ()})
        return self._classes[number]


@cache  # every part names the same few classes, and pickle would go through the import system for each
def _global(module: str, name: str) -> Any:
    return attrgetter(name)(import_module(module))


class _Deferred:
    def __init__(self, reader: Reader, name: str, place: int, layout: _Layout) -> None:
        self.reader, self.name, self.place, self.layout = reader, name, place, layout

    def __get__(self, proxy: object, owner: type) -> Any:
        self.reader.fill(proxy, self.place, self.layout)
        return vars(proxy)[self.name]
