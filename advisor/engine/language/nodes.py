"""A compiled expression: a tree that evaluates to a value, or to None for unknown."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from typing import Any, Callable, Protocol

from advisor.facts.logs import Signature
from advisor.facts.model import Facts, Subject, Value
from advisor.facts.vocabulary import Term

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
}


class Scope(Protocol):
    """What an expression is evaluated in."""

    facts: Facts
    bound: dict[str, Subject]  # `host`, `daemon`, `this`, and the other end of a link
    memo: dict[object, dict[Subject, Any]]
    columns: dict[Named | str, tuple[Sequence[Subject], list[Any]]]
    visits: int

    def value(self, node: Node | None, subject: Subject) -> Any: ...

    def threshold(self, threshold: Threshold, subjects: Sequence[Subject]) -> list[float]: ...

    def holds(self, rule: Any, subjects: Sequence[Subject]) -> list[bool | None]: ...


class Node:
    unit: str  # one of facts.units.UNITS, or `subject`
    kind = ""  # for a subject: which kind
    is_shorthand = False  # it stands for an expression that is written elsewhere
    extent: tuple[int, int] | None = None  # kept by the compiler, which limits it

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        raise NotImplementedError

    def over(self, subjects: Sequence[Subject], scope: Scope) -> list[Any]:
        """What `evaluate` gives for each of a rule's subjects. The common nodes do it without a call for each."""
        return [scope.value(self, subject) for subject in subjects]

    def operands(self) -> Sequence[Node]:
        """The parts that are evaluated on the same subject."""
        return ()

    def children(self) -> Sequence[Node]:
        """Every part, on whichever subject."""
        return self.operands()

    def written_out(self) -> Sequence[Node]:
        """As `children`, but for a name that stands for more: what it stands for."""
        return self.children()


def walk(roots: Iterable[Node]) -> Iterator[Node]:
    """Each node of these expressions once, in reading order."""
    seen, waiting = set(), list(roots)[::-1]
    while waiting:
        node = waiting.pop()
        if node not in seen:
            seen.add(node)
            yield node
            waiting += node.children()[::-1]


def _all_are(value: object, values: list[Any]) -> bool:
    """On a sound host, most parts of a rule give the same for every subject. This finds that out quickly."""
    return values == [value] * len(values)


class Constant(Node):
    """A number, a text or a list of them, as it was written."""

    def __init__(self, value: Any, unit: str) -> None:
        self.value, self.unit = value, unit

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        return self.value

    def over(self, subjects: Sequence[Subject], scope: Scope) -> list[Any]:
        return [self.value] * len(subjects)


class Threshold(Node):
    """A pack's `$name`, which the configuration may change."""

    def __init__(self, pack: str, name: str, value: float, unit: str) -> None:
        self.pack, self.name, self.value, self.unit = pack, name, value, unit

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        return scope.threshold(self, [subject])[0]

    def over(self, subjects: Sequence[Subject], scope: Scope) -> list[Any]:
        return scope.threshold(self, subjects)


class Fact(Node):
    def __init__(self, term: Term) -> None:
        self.term, self.name, self.unit = term, term.name, term.unit

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        return subject.values.get(self.name)

    def over(self, subjects: Sequence[Subject], scope: Scope) -> list[Any]:
        name = self.name
        column = scope.columns.get(name)
        if column is None or column[0] != subjects:
            column = scope.columns[name] = subjects, [subject.values.get(name) for subject in subjects]
        return list(column[1])


class LogFact(Fact):
    """Part of a signature's match. `absent` is its value when the whole log was read and no line matched."""

    def __init__(self, term: Term, signature: Signature, part: str, absent: Value | None) -> None:
        super().__init__(term)
        self.signature, self.part, self.absent = signature, part, absent

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        match = scope.facts.matches.get((self.signature, subject))
        if match is not None:
            return match.parts.get(self.part)
        return self.absent if scope.facts.was_searched(self.signature, subject) else None

    def over(self, subjects: Sequence[Subject], scope: Scope) -> list[Any]:
        if not scope.facts.matches.keys().isdisjoint(zip(repeat(self.signature), subjects)):
            return [self.evaluate(subject, scope) for subject in subjects]
        searched, absent = scope.facts.searched.get(self.signature, ()), self.absent
        if searched is None or absent is None:
            return [absent] * len(subjects)
        return [absent if subject in searched else None for subject in subjects]


class FailureOf(LogFact):
    """The failure of a signature's newest line."""

    kind = "failure"

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        match = scope.facts.matches.get((self.signature, subject))
        return match and match.failure()


class Named(Node):
    """A symptom or a derived value, worked out once for each subject."""

    is_shorthand = True

    def __init__(self, name: str, label: str, body: Node, unit: str, kind: str = "", text: str = "") -> None:
        self.name, self.label, self.body, self.unit, self.kind = name, label, body, unit, kind
        self.text = text  # as its author wrote it

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        known = self._known(scope)
        if subject not in known:
            outer = scope.bound.get("this", subject)
            known[subject] = scope.value(self.body, subject)
            scope.bound["this"] = outer
        return known[subject]

    def over(self, subjects: Sequence[Subject], scope: Scope) -> list[Any]:
        if (column := scope.columns.get(self)) and column[0] == subjects:
            return list(column[1])
        try:
            return list(map(self._known(scope).__getitem__, subjects))
        except KeyError:
            values = self.body.over(subjects, scope)
            scope.columns[self] = subjects, values
            return list(values)

    def _known(self, scope: Scope) -> dict[Subject, Any]:
        """Most are only ever asked about the same subjects, so this larger table waits for another question."""
        known = scope.memo[self]
        if self in scope.columns:
            known.update(zip(*scope.columns.pop(self)))
        return known

    def operands(self) -> Sequence[Node]:
        return (self.body,)


class Related(Node):
    """One subject: a relation of the current one, `host`, `daemon`, `this` or `effect`."""

    unit = "subject"

    def __init__(self, relation: str, kind: str) -> None:
        self.relation, self.kind = relation, kind

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        return scope.bound.get(self.relation) or subject.related(self.relation)


class Via(Node):
    """`inner`, evaluated on another subject."""

    def __init__(self, target: Node, inner: Node) -> None:
        self.target, self.inner, self.unit, self.kind = target, inner, inner.unit, inner.kind

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        other = self.target.evaluate(subject, scope)
        return None if other is None else self.inner.evaluate(other, scope)

    def over(self, subjects: Sequence[Subject], scope: Scope) -> list[Any]:
        if not isinstance(self.target, Related) and _all_are(None, targets := self.target.over(subjects, scope)):
            return targets  # as when it is the failure of a message that no log holds
        if not (isinstance(self.target, Related) and isinstance(self.inner, (Fact, Named))):
            return super().over(subjects, scope)
        relation = self.target.relation
        if relation == "this":
            return self.inner.over(subjects, scope)
        if relation in scope.bound:
            return [self.inner.evaluate(scope.bound[relation], scope)] * len(subjects)
        others = [subject.related(relation) for subject in subjects]
        values = {other: other and self.inner.evaluate(other, scope) for other in set(others)}
        return [values[other] for other in others]

    def children(self) -> Sequence[Node]:
        return (self.target, self.inner)


class Compare(Node):
    """Unknown if either side is."""

    unit = "bool"

    def __init__(self, left: Node, sign: str, right: Node, test: Callable[[Any, Any], bool | None]) -> None:
        self.left, self.right, self.test = left, right, test
        self.sign = sign  # a key of COMPARISONS, `in` or `not in`

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        left = self.left.evaluate(subject, scope)
        if left is None:
            return None
        right = self.right.evaluate(subject, scope)
        return None if right is None else self.test(left, right)

    def over(self, subjects: Sequence[Subject], scope: Scope) -> list[Any]:
        lefts = self.left.over(subjects, scope)
        if _all_are(None, lefts):
            return lefts
        test, pairs = self.test, zip(lefts, self.right.over(subjects, scope))
        return [None if left is None or right is None else test(left, right) for left, right in pairs]

    def operands(self) -> Sequence[Node]:
        return (self.left, self.right)


class Logic(Node):
    """`or` when one true part decides, `and` when one false part does."""

    unit = "bool"

    def __init__(self, decisive: bool, parts: list[Node]) -> None:
        self.decisive, self.parts = decisive, parts

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        decisive = self.decisive
        result: bool | None = not decisive
        for part in self.parts:
            value = part.evaluate(subject, scope)
            if value is decisive:
                return decisive
            if value is None:
                result = None
        return result

    def over(self, subjects: Sequence[Subject], scope: Scope) -> list[Any]:
        decisive = self.decisive
        results = self.parts[0].over(subjects, scope)
        for part in self.parts[1:]:
            if _all_are(decisive, results):
                break
            if _all_are(not decisive, results):
                results = part.over(subjects, scope)
                continue
            undecided = [index for index, result in enumerate(results) if result is not decisive]
            for index, value in zip(undecided, part.over([subjects[index] for index in undecided], scope)):
                if value is decisive or value is None:
                    results[index] = value
        return results

    def operands(self) -> Sequence[Node]:
        return self.parts


class Apply(Node):
    """An operator or function. Unless it is `tolerant`, one unknown argument makes it unknown."""

    def __init__(
        self,
        name: str,
        function: Callable[..., Any],
        arguments: list[Node],
        unit: str,
        tolerant: bool = False,
        kind: str = "",
    ) -> None:
        self.name, self.function, self.arguments = name, function, arguments
        self.unit, self.tolerant, self.kind = unit, tolerant, kind

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        return self._apply(*[argument.evaluate(subject, scope) for argument in self.arguments])

    def over(self, subjects: Sequence[Subject], scope: Scope) -> list[Any]:
        columns = [argument.over(subjects, scope) for argument in self.arguments]
        if subjects and all(_all_are(column[0], column) for column in columns):
            return [self._apply(*(column[0] for column in columns))] * len(subjects)
        rows = list(zip(*columns))
        results = {row: self._apply(*row) for row in set(rows)}  # most subjects have the same values
        return list(map(results.__getitem__, rows))

    def _apply(self, *values: Any) -> Any:
        if not self.tolerant and None in values:
            return None
        try:
            result = self.function(*values)
        except (ZeroDivisionError, OverflowError, ValueError):
            return None
        return result if result == result else None  # unlimited - unlimited is not a number

    def operands(self) -> Sequence[Node]:
        return self.arguments
