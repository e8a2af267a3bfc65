"""Facts: typed values on subjects. A fact that is absent is unknown."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Callable, NamedTuple

from advisor.facts.logs import Match, Signature
from advisor.facts.precedence import HIGHER_IS_WORSE, Exactness, Source, disagree, is_newer
from advisor.facts.precedence import Quality as Quality
from advisor.facts.units import Value as Value
from advisor.formats.regex import regex

UNLIMITED = math.inf
HEX_ID = re.compile(r"(?<![0-9a-f])(?:[0-9a-f]{64}|[0-9a-f]{12})(?![0-9a-f])")
SHORT_ID = 12
_START_OF_ID = regex(r"[0-9a-f]{3,63}")
_REPLICA = regex(r".+[-_]\d+")  # Compose prefixes a line with `web-1` for the container `shop-web-1`


class Unnamed(str):
    """Stands where the input does not say which subject it is about."""

    placeholder = ""  # what a printed command shows instead, such as CONTAINER


class Subject:
    __slots__ = ("kind", "links", "notes", "qualities", "sources", "values", "whole_links")

    def __init__(self, kind: str, name: str | None, notes: list[str] | None = None) -> None:
        self.kind = kind
        self.notes = [] if notes is None else notes  # the reader is told here where inputs disagree
        self.values: dict[str, Value] = {"name": name or _unnamed(kind)}
        self.sources: dict[str, str] = {}
        self.qualities: dict[str, Quality] = {}  # only those that are weaker than measured
        self.links: dict[str, list[Subject]] = {}
        self.whole_links: tuple[str, ...] = ()  # relations that are complete although their kind is not

    def __repr__(self) -> str:
        return f"<{self.kind} {self.name}>"

    @property
    def name(self) -> str:
        return self.values["name"]  # type: ignore[return-value]

    def set(self, fact: str, value: Value | None, source: str, quality: Quality = Quality.MEASURED) -> None:
        """Record a fact; None leaves it as it was."""
        if value is None:
            return
        if fact in self.sources or quality < Quality.MEASURED:
            self.update({fact: value}, source, quality)
        else:
            self.values[fact], self.sources[fact] = value, source

    def update(self, values: Mapping[str, Value | None], source: str, quality: Quality = Quality.MEASURED) -> None:
        """Record each fact unless a better observation of it is held. Facts given together win or lose together."""
        if quality is Quality.MEASURED and self.sources.keys().isdisjoint(values):  # nearly always
            for fact, value in values.items():
                if value is not None:
                    self.values[fact], self.sources[fact] = value, source
            return
        rank = (quality, _exactness(source))
        held = {fact: self._rank(fact) for fact in values if fact in self.sources and values[fact] is not None}
        rivals = {fact: values[fact] for fact, other in held.items() if other[0] == quality}
        wins = self._outranks(rivals, source) if rivals else None
        for fact, value in values.items():
            if value is not None and (
                fact not in held or (held[fact] <= rank if wins is None or fact not in rivals else wins)
            ):
                self.values[fact] = value
                self.sources[fact] = source
                if quality < Quality.MEASURED:
                    self.qualities[fact] = quality
                elif self.qualities:
                    self.qualities.pop(fact, None)

    def forget(self, *facts: str) -> None:
        for fact in facts:
            for table in (self.values, self.sources, self.qualities):
                table.pop(fact, None)

    def _rank(self, fact: str) -> tuple[Quality, Exactness]:
        return self.quality(fact), _exactness(self.sources[fact])

    def _outranks(self, values: Mapping[str, Value | None], new: str) -> bool | None:
        """Whether these replace what is held at the same quality; None leaves that to the sources' exactness."""
        fact = next((fact for fact in values if fact in HIGHER_IS_WORSE), next(iter(values)))
        held, ours, theirs = self.sources[fact], values[fact], self.number(fact)
        if not (isinstance(new, Source) and new.origin):
            return None
        newer, tied = is_newer(new, held), _exactness(held) == new.exactness
        if fact in HIGHER_IS_WORSE and theirs is not None and isinstance(ours, (int, float)) and disagree(ours, theirs):
            wins = (ours > theirs) == HIGHER_IS_WORSE[fact] if newer is None else newer
            read = f"the {'worse' if newer is None else 'newer'} is read ({new if wins else held})"
            self.notes.append(f"{held} and {new} disagree on {fact} of {self.name}; {read}")
            return wins
        earlier = isinstance(held, Source) and held.origin == new.origin and new.line < held.line
        return False if tied and (earlier if newer is None else not newer) else None

    def quality(self, fact: str) -> Quality:
        return self.qualities.get(fact, Quality.MEASURED)

    def number(self, fact: str) -> float | None:
        value = self.values.get(fact)
        return None if isinstance(value, str) else value

    def text(self, fact: str) -> str | None:
        value = self.values.get(fact)
        return value if isinstance(value, str) else None

    def link(self, relation: str, other: Subject) -> None:
        self.links.setdefault(relation, []).append(other)

    def related(self, relation: str) -> Subject | None:
        others = self.links.get(relation)
        return others[0] if others else None


@dataclass(eq=False, repr=False)
class Log:
    """Lines for the packs' signatures to search."""

    name: str  # one of facts.logs.LOGS, or `text` for pasted lines
    text: str
    source: str
    age_of: Callable[[str], float | None]  # seconds from a line to the capture's time
    complete: bool = True  # a signature that does not match is then false, not unknown
    first_line: int | None = None  # set when evidence should cite line numbers
    owner: Subject | None = None  # the container that printed it, or that it is about
    key: str = ""  # in the capture
    stamped: bool = False  # Docker put the time before each line, and evidence leaves it out
    stored: list[dict[str, Any]] | None = None  # what signatures matched, where the text was not kept
    stored_for: Collection[str] = ()  # the keys of the signatures that were looked for then
    stored_failures: list[dict[str, Any]] | None = None  # their records, where the text was not kept
    answers: dict[str, Any] = field(default_factory=dict)  # what the second pass found for its owner
    answered_at: float | None = None
    found: dict[str, Value] = field(default_factory=dict)  # facts that a rule's test gives to its failures
    is_build: bool = False  # a step of a build printed it, so it is about no container
    is_foreign: bool = False  # nothing in the input shows that it has to do with Docker

    @cached_property
    def rows(self) -> int:
        return self.text.count("\n") + 1


class Gap(NamedTuple):
    """Something that could not be seen, and why."""

    what: str
    why: str
    facts: tuple[str, ...] = ()  # prefixes of the facts that it leaves unknown, as `kind.fact`
    essential: bool = False  # containers are there and went unseen, so finding nothing means nothing


@dataclass(eq=False, repr=False)
class Facts:
    """All that is known of one host: its subjects, its logs, and what could not be seen."""

    source: str = "live"
    taken_at: float | None = None
    window_seconds: float = 0.0
    complete: set[str] = field(default_factory=set)  # kinds of which every subject was seen
    logs: list[Log] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    complaints: dict[str, str] = field(default_factory=dict)  # name: where a ticket's own words make it
    topics: dict[str, str] = field(default_factory=dict)  # the same, where they only suggest it
    has_output: bool = True  # false for a ticket with no more than words and error lines
    has_listings: bool = True  # commands' output, which alone can have been cut or filtered
    is_api_alone: bool = False  # faults that leave no container, and the host's own, cannot be seen
    mentions: dict[str, str] = field(default_factory=dict)  # a signature's key: where a person wrote its words
    since: float = math.inf  # seconds of history that the user asked for

    def __post_init__(self) -> None:
        self._subjects: dict[str, list[Subject]] = {}
        self._by_alias: dict[tuple[str, str], Subject] = {}
        self.departed: list[Subject] = []  # named in a log, but no longer on the host
        self.has_all_running = False  # every running container was seen, if only by its cgroup
        self.last_search: tuple[list[Signature], list[Log]] | None = None
        self.matches: dict[tuple[Signature, Subject], Match] = {}
        self.unplaced: dict[Signature, Match] = {}  # failures in a text that has nothing to do with Docker
        self.searched: dict[Signature, set[Subject] | None] = {}  # for whom its logs were read whole; None is everyone
        self.host = self.subject("host", None)
        self.daemon = self.subject("daemon", "dockerd")

    def forget_logs(self) -> None:
        """Lets go of the logs and the capture behind them. What the last search found in them stays."""
        self.logs = []
        for match in (*self.matches.values(), *self.unplaced.values()):
            match.settle()
        self.last_search = self.last_search and (self.last_search[0], [])

    def forget_matches(self) -> None:
        """Before the logs are searched again."""
        self.matches, self.unplaced, self.searched = {}, {}, {}
        self._subjects.pop("failure", None)
        for subject in (self.daemon, *self.all("container")):
            subject.links.pop("failures", None)

    def all(self, kind: str) -> list[Subject]:
        return self._subjects.get(kind, [])

    def kinds(self) -> list[str]:
        return list(self._subjects)

    def get(self, kind: str, alias: str) -> Subject | None:
        return self._by_alias.get((kind, alias))

    def subject(self, kind: str, name: str | None, aliases: Iterable[str] = ()) -> Subject:
        """The subject known by this name or one of these aliases, made if new. None is the unnamed one of its kind."""
        names = [*aliases, name or ""]
        found = next(filter(None, (self.get(kind, alias) for alias in names)), None) or self.add(kind, name)
        self.alias(found, *names)
        return found

    def add(self, kind: str, name: str | None) -> Subject:
        """A new subject, for kinds whose names repeat, such as processes."""
        subject = Subject(kind, name, self.notes)
        self._subjects.setdefault(kind, []).append(subject)
        return subject

    def alias(self, subject: Subject, *aliases: str) -> None:
        for alias in aliases:
            self._by_alias.setdefault((subject.kind, alias), subject)

    def container(self, mention: str | None, name: str | None = None) -> Subject:
        """The container with this id or name, made if new; with neither, the unnamed one.

        `mention` may be short, as `find_container` allows. `name` is the whole name, where a listing gives it.
        """
        if not mention:  # an old listing has the id in place of the name
            return self.container(name) if HEX_ID.fullmatch(name or "") else self.subject("container", name or None)
        if not (name or HEX_ID.fullmatch(mention)):
            return self.find_container(mention) or self.subject("container", mention)
        # An id alone decides where there is one: daemons of different users can use the same name.
        short = mention[:SHORT_ID]
        found, namesake = self.get("container", short), self.get("container", name) if name else None
        if found is None and namesake and not namesake.text("id"):
            found = namesake
        container = found or self.add("container", name or short)
        self.alias(container, mention, short, name or short)
        container.update({"id": max(mention, container.text("id") or "", key=len), "name": name or None}, "docker ps")
        return container

    def find_container(self, mention: str) -> Subject | None:
        """By its name or id, or by the start of an id or Compose's short name where only one container fits."""
        found = self.get("container", mention[:SHORT_ID] if HEX_ID.fullmatch(mention) else mention)
        fitting = []
        if found is None and _START_OF_ID.fullmatch(mention):
            fitting = [one for one in self.all("container") if (one.text("id") or "").startswith(mention)]
        elif found is None and _REPLICA.fullmatch(mention):
            ending = "-" + mention.replace("_", "-")
            fitting = [one for one in self.all("container") if one.name.replace("_", "-").endswith(ending)]
        return fitting[0] if len(fitting) == 1 else found

    def was_searched(self, signature: Signature, subject: Subject) -> bool:
        """Whether the lack of a matching line means anything."""
        subjects = self.searched.get(signature, ())
        return subjects is None or subject in subjects

    def mentioned(self, kind: str, text: str) -> Subject | None:
        """The subject that a log line means by a name, an id, or a path that holds an id."""
        ids = HEX_ID.findall(text)
        # A device's name ends at a colon, as in `sda2: state A`, and figures alone are a time or an address.
        name = ids[-1][:SHORT_ID] if ids else text.partition(": ")[0]
        found = self.get(kind, text) or self.get(kind, name)
        if found or "/" in name or not (ids or re.search(r"[^\W\d]", name)):
            return found
        is_gone = kind == "container" and bool(ids) and self.has_all_running
        if kind not in self.complete and not is_gone:
            short = (one for one in self.all(kind) if _REPLICA.fullmatch(one.name) and not one.text("id"))
            fitting = [one for one in short if name.endswith((f"-{one.name}", f"_{one.name}"))]
            return fitting[0] if len(fitting) == 1 else self.subject(kind, name)
        self.departed.append(Subject(kind, name))
        self.alias(self.departed[-1], name)
        if kind == "container":
            self.daemon.link("departed", self.departed[-1])
        return self.departed[-1]


def _exactness(source: str) -> Exactness:
    return source.exactness if isinstance(source, Source) else Exactness.DIRECT


def _unnamed(kind: str) -> Unnamed:
    name = Unnamed("the host" if kind == "host" else f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}")
    name.placeholder = kind.upper()
    return name
