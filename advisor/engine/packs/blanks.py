"""What each rule gives for a blank paste, worked out when the packs are compiled.

A rule that reads nothing in which an input differs from that paste gives the same, so it is neither loaded nor run.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator

from advisor.engine.language.aggregates import Aggregate
from advisor.engine.language.nodes import Fact, LogFact, Node, Related, Threshold, Via
from advisor.engine.packs.model import Blank, Found, Rule, Sign
from advisor.engine.packs.scope import Scope
from advisor.facts.model import Facts, Subject, Value

_HOST: dict[str, Value] = {"input": "paste", "excerpt": True, "window": 0.0, "complaints": ""}


def blanks_of(rules: Iterable[Rule]) -> dict[Rule, Blank]:
    """Without the rules that would be a finding or a suspect even there."""
    facts = Facts()
    facts.host.update(_HOST, "")
    scope, found = Scope(facts), {}
    for rule in rules:
        subject = (facts.all(rule.kind) or [Subject(rule.kind, None)])[0]
        decision = scope.decide(rule, subject)
        if not isinstance(decision, Sign) and not (rule.hint and scope.value(rule.hint.node, subject)):
            found[rule] = Blank(_read_by(rule), decision is not None, decision is not None and decision is rule.only)
    return found


def differences(scope: Scope) -> set[str]:
    """From the blank paste, under the names of `Blank.reads`."""
    facts = scope.facts
    by_kind = {kind: list(facts.all(kind)) for kind in facts.kinds()}
    for subject in facts.departed:
        by_kind.setdefault(subject.kind, []).append(subject)
    found = {*facts.complete, *by_kind, *(f"host.{name}" for name in _HOST)}
    for kind, subjects in by_kind.items():
        names = set[str]().union(*(subject.values for subject in subjects), *(subject.links for subject in subjects))
        found.update(f"{kind}.{name}" for name in names)
    found -= {f"host.{name}" for name, value in _HOST.items() if facts.host.values.get(name) == value}
    found.update(signature.key for signature, _ in facts.matches)
    found.update(signature.key for signature, subjects in facts.searched.items() if subjects is None or subjects)
    if scope.configuration:
        found.update(f"${name}" for _, name in scope.configuration.thresholds)
    return found


def _read_by(rule: Rule) -> tuple[str, ...]:
    """By the conditions that decide it, and by its hint."""
    seen: set[tuple[Node, str]] = set()

    def of_rule(rule: Rule) -> Iterator[str]:
        for key, condition in rule.conditions():
            if key != "past":
                yield from of_node(condition.node, rule.kind)

    def of_node(node: Node | None, kind: str) -> Iterator[str]:
        if node is None or (node, kind) in seen:
            return
        seen.add((node, kind))
        if isinstance(node, LogFact):
            yield node.signature.key
        elif isinstance(node, Fact):
            yield f"{kind}.{node.name}"
        elif isinstance(node, Threshold):
            yield f"${node.name}"
        elif isinstance(node, Related):
            yield f"{kind}.{node.relation}"
        elif isinstance(node, Via):
            yield from of_node(node.target, kind)
            yield from of_node(node.inner, node.target.kind)
        elif isinstance(node, Aggregate):
            members = node.members
            owner = members.owner.kind if members.owner else kind
            yield members.kind if owner == "host" else f"{owner}.{members.relation}"
            yield from of_node(members.owner, kind)
            yield from of_node(node.value, members.kind)
            yield from of_node(node.condition, members.kind)
        elif isinstance(node, Found):
            yield from of_rule(node.rule)
        else:
            for operand in node.operands():
                yield from of_node(operand, kind)

    # Interned, a name is stored once for all the rules that read it.
    return tuple(map(sys.intern, sorted(map(str, set(of_rule(rule))))))
