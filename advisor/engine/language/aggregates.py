"""`any`, `all`, `count`, `sum` and `top`: expressions over related subjects."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from advisor.engine.language.nodes import Fact, Node, Related, Scope, Via, walk
from advisor.facts.model import Subject

MAX_VISITS = 3_000_000  # lets a rule compare each of 1,000 containers with every other, but not nest that
MANY = 10  # members, from which it is quicker to work on all at once
_OUTER = ("this", "effect", "cause")


class Members:
    """The subjects that `relation` leads to from `owner`, which is the current subject when None."""

    def __init__(self, owner: Node | None, relation: str, kind: str, many: bool = True) -> None:
        self.owner, self.relation, self.kind, self.many = owner, relation, kind, many

    def owner_of(self, subject: Subject, scope: Scope) -> Subject | None:
        return subject if self.owner is None else self.owner.evaluate(subject, scope)

    def of(self, owner: Subject, scope: Scope) -> tuple[list[Subject], bool]:
        """The members, and whether there can be no others."""
        if self.relation in scope.bound:
            return [scope.bound[self.relation]], True
        if owner.kind == "host":
            return scope.facts.all(self.kind), self.kind in scope.facts.complete
        members = owner.links.get(self.relation)
        is_whole = not self.many or self.kind in scope.facts.complete or self.relation in owner.whole_links
        return members or [], members is not None and is_whole


class Aggregate(Node):
    """One of these functions, on the members that pass its condition."""

    def __init__(
        self,
        name: str,
        members: Members,
        value: Node | None,
        condition: Node | None,
        unit: str,
        kind: str,
        shareable: bool,
    ) -> None:
        self.name, self.members, self.value, self.condition = name, members, value, condition
        self.unit, self.kind = unit, kind
        self.shareable = shareable  # false when it mentions `this` or `effect`

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        owner = self.members.owner_of(subject, scope)
        if owner is None:
            return None
        if self.inputs is None:
            return self._reduce(owner, scope)
        known = scope.memo[self]  # without this, a sum over the host in a rule for containers would be quadratic
        key: Any = (owner, *(one.evaluate(subject, scope) for one in self.inputs)) if self.inputs else owner
        if key not in known:
            known[key] = self._reduce(owner, scope)
        return known[key]

    @cached_property
    def inputs(self) -> list[Via] | None:
        """The facts of `this` or `effect` that the result depends on, or None when it depends on more than facts."""
        if self.shareable:
            return []
        nodes = list(walk(filter(None, [self.value, self.condition])))
        outer = {node for node in nodes if isinstance(node, Related) and node.relation in _OUTER}
        if any(isinstance(node, Aggregate) and node.members.relation in _OUTER for node in (self, *nodes)):
            return None
        facts = [
            node for node in nodes if isinstance(node, Via) and node.target in outer and isinstance(node.inner, Fact)
        ]
        return facts if outer == {node.target for node in facts} else None

    def children(self) -> Sequence[Node]:
        return [part for part in (self.members.owner, self.value, self.condition) if part]

    def _reduce(self, owner: Subject, scope: Scope) -> Any:
        members, complete = self.members.of(owner, scope)
        if not self.shareable:
            scope.visits += len(members)
            if scope.visits > MAX_VISITS:
                raise RuntimeError("it compares too many pairs of subjects")
        tests = self._each(self.condition, members, scope) if self.condition else [True] * len(members)
        if self.name in ("any", "all"):
            decisive = self.name == "any"
            if decisive in tests:
                return decisive
            return None if None in tests or not complete else not decisive
        chosen = [one for one, test in zip(members, tests) if test]
        values = self._each(self.value, chosen, scope) if self.value else [1] * len(chosen)
        if self.name == "top":
            known = [(value, one) for value, one in zip(values, chosen) if value is not None]
            return max(known, key=lambda pair: pair[0])[1] if known else None
        if None in tests or None in values or not (complete or chosen):
            return None
        return sum(values)

    def _each(self, node: Node, members: list[Subject], scope: Scope) -> list[Any]:
        if not self.shareable or len(members) < MANY:
            return [node.evaluate(member, scope) for member in members]
        outer = scope.bound.get("this", members[0])
        values = node.over(list(members), scope)
        scope.bound["this"] = outer
        return values
