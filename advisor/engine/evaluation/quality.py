"""How good the values were that decided a condition."""

from __future__ import annotations

from advisor.engine.evaluation import wording
from advisor.engine.language.aggregates import Aggregate
from advisor.engine.language.nodes import Apply, Fact, FailureOf, Logic, Node, Via, walk
from advisor.engine.packs.scope import Scope
from advisor.facts.model import Quality, Subject

WORDS = {
    Quality.TOTAL: "from totals since the start",
    Quality.SNAPSHOT: "from one snapshot",
    Quality.INFERRED: "inferred",
}


def quality_of(node: Node, subject: Subject | None, scope: Scope) -> Quality:
    """That of its weakest deciding value. Where several parts would each decide it alone, the best one counts."""
    value = node.evaluate(subject, scope) if subject else None
    if subject is None or value is None:
        return Quality.MEASURED
    node = wording.chosen(node, subject, scope)
    if isinstance(node, Fact):
        return subject.quality(node.name)
    if isinstance(node, Via):
        return quality_of(node.inner, node.target.evaluate(subject, scope), scope)
    if isinstance(node, Apply) and (node.name == "known" or (node.name == "surely" and not value)):
        return Quality.MEASURED  # a reservation decides nothing
    parts = [(part, subject) for part in node.operands()]
    one_decides = isinstance(node, Logic) and value is node.decisive
    if isinstance(node, Aggregate):
        if not _may_be_weak(node, scope):  # it may have a thousand members
            return Quality.MEASURED
        owner = node.members.owner_of(subject, scope)
        members = node.members.of(owner, scope)[0] if owner else []
        parts = [(part, member) for member in members for part in (node.value, node.condition) if part]
        one_decides = node.name in ("any", "all") and value is (node.name == "any")
    if one_decides:
        return max(quality_of(part, one, scope) for part, one in parts if part.evaluate(one, scope) is value)
    return min((quality_of(part, one, scope) for part, one in parts), default=Quality.MEASURED)


def _may_be_weak(node: Node, scope: Scope) -> bool:
    """The failure of a matched line is made only when it is asked for, so it is not among the subjects."""
    facts = (part for part in walk([node]) if isinstance(part, Fact))
    return any(isinstance(fact, FailureOf) or fact.name in scope.weak_facts for fact in facts)
