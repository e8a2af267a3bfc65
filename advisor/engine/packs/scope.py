"""One evaluation of the rules over one set of facts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, Union

from advisor.engine.language.nodes import Named, Node, Threshold
from advisor.engine.packs.model import Condition, Rule, Sign
from advisor.facts.model import Facts, Subject
from advisor.facts.vocabulary import kinds

if TYPE_CHECKING:
    from advisor.engine.packs.configuration import Configuration

# The true Sign; the Condition that rules the cause out; False if every sign is false; None if unknown.
Decision = Union[Sign, Condition, bool, None]


class Scope:
    def __init__(self, facts: Facts, configuration: Configuration | None = None) -> None:
        self.facts, self.configuration = facts, configuration
        self.bound = {name: facts.all(name)[0] for name, kind in kinds().items() if kind.single}
        self.memo: dict[object, dict[Subject, Any]] = defaultdict(dict)
        self.columns: dict[Named | str, tuple[Sequence[Subject], list[Any]]] = {}  # of the subjects last asked about
        self.visits = 0  # to members of aggregates that cannot be memoised, by the rule that is running

    @cached_property
    def weak_facts(self) -> set[str]:
        """The names of those that some subject holds in less than measured quality."""
        subjects = chain(self.facts.departed, *map(self.facts.all, self.facts.kinds()))
        return set[str]().union(*(subject.qualities for subject in subjects))

    def forget(self) -> None:
        self.memo.clear()
        self.columns.clear()

    def value(self, node: Node | None, subject: Subject) -> Any:
        self.bound["this"] = subject
        return node.evaluate(subject, self) if node else None

    def threshold(self, threshold: Threshold, subjects: Sequence[Subject]) -> list[float]:
        if self.configuration and (threshold.pack, threshold.name) in self.configuration.thresholds:
            return [self.configuration.threshold(threshold, subject) for subject in subjects]
        return [threshold.value] * len(subjects)

    def decide(self, rule: Rule, subject: Subject) -> Decision:
        return self.decide_all(rule, [subject])[subject]

    def decide_all(self, rule: Rule, subjects: Sequence[Subject]) -> dict[Subject, Decision]:
        """Each condition runs once, over the subjects that those before it left open."""
        decisions: dict[Subject, Decision] = dict.fromkeys(subjects, False)
        steps: list[tuple[Sign | Condition | None, bool]] = [(rule.only, False), (rule.unless, True)]
        steps += [*((sign, True) for sign in rule.signs), (rule.ruled_out_by, True)]
        for step, decisive in steps:
            if step is None or not subjects:
                continue
            values = (step.condition if isinstance(step, Sign) else step).node.over(subjects, self)
            if isinstance(step, Sign) and None in values:
                decisions.update({one: None for one, value in zip(subjects, values) if value is None})
            if decisive in values:
                decisions.update({one: step for one, value in zip(subjects, values) if value is decisive})
                subjects = [one for one, value in zip(subjects, values) if value is not decisive]
        return decisions

    def holds(self, rule: Rule, subjects: Sequence[Subject]) -> list[bool | None]:
        """For `found()`: whether the cause is a finding."""
        known: dict[Subject, bool | None] = self.memo[rule]
        if new := [subject for subject in subjects if subject not in known]:
            outer = self.bound.get("this", new[0])
            for subject, decision in self.decide_all(rule, new).items():
                known[subject] = None if decision is None else isinstance(decision, Sign)
            self.bound["this"] = outer
        return [known[subject] for subject in subjects]
