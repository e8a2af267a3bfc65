"""Decides one rule for all its subjects, without running it where the result is already known."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from advisor.engine.evaluation import outcomes
from advisor.engine.packs.blanks import differences
from advisor.engine.packs.library import Library
from advisor.engine.packs.model import Blank, Rule, Sign
from advisor.engine.packs.scope import Decision, Scope
from advisor.engine.packs.triggers import Trigger
from advisor.facts.model import Subject
from advisor.facts.precedence import is_partial


class Tally(NamedTuple):
    """One rule's results."""

    rule: Rule
    first: Subject | None  # of those that it decided
    signs: dict[Subject, Sign]
    cleared: list[Subject]
    undecided: list[Subject]
    ran: bool = True  # false if it could not fire, and so was not even loaded
    is_blank: bool = False  # it reads nothing that the input holds, so its result was known


class RuleRunner:
    def __init__(self, library: Library, scope: Scope) -> None:
        self.library, self.scope, self.facts = library, scope, scope.facts
        self.matched = {signature for signature, _ in self.facts.matches}
        self.unmatched: dict[object, tuple[list[Subject], list[Subject]]] = {}

    def tally(self, rule: Rule) -> Tally:
        subjects, trigger = self.facts.all(rule.kind), self.library.triggers.get(rule)
        if trigger and trigger.signature not in self.matched and trigger.signature.key not in self.facts.mentions:
            cleared, undecided = self._without_a_line(trigger, subjects, rule.kind)
            if not (undecided and trigger.has_exceptions):
                return Tally(rule, None, {}, cleared, undecided, ran=False)
        departed = [subject for subject in self.facts.departed if subject.kind == rule.kind]
        if not (subjects or departed) and rule.kind in self.facts.complete:
            return Tally(rule, None, {}, [], [], ran=False)
        if (blank := self.library.blanks.get(rule)) and self._differences.isdisjoint(blank.reads):
            return self._blank_tally(rule, blank, subjects)
        if not subjects and rule.kind not in self.facts.complete:
            # None was seen, yet there may be some: the host's facts and the user's symptom can still point here.
            stand_in = Subject(rule.kind, None)
            decision = self.scope.decide(rule, stand_in)
            if decision is None or isinstance(decision, Sign):
                return Tally(rule, None, {}, [], [stand_in])
            return Tally(rule, stand_in, {}, [stand_in], [])
        decisions, left_out = self.scope.decide_all(rule, subjects), rule.only
        tally = Tally(rule, next(iter(subjects), None), {}, [], [])
        in_part = self._partly_counted
        for subject, decision in decisions.items():
            if decision is None or (
                in_part and decision is not left_out and self._rests_on_a_part(rule, decision, subject)
            ):
                tally.undecided.append(subject)
            elif type(decision) is Sign:
                tally.signs[subject] = decision
            elif decision is not left_out:
                tally.cleared.append(subject)
        for subject, decision in self.scope.decide_all(rule, departed).items():
            if isinstance(decision, Sign):
                tally.signs[subject] = decision
            elif decision is None and rule.hint and self.scope.value(rule.hint.node, subject):
                tally.undecided.append(subject)  # so little is known of one that is gone that only a hint counts
        return tally

    @cached_property
    def _differences(self) -> set[str]:
        return differences(self.scope)

    def _blank_tally(self, rule: Rule, blank: Blank, seen: list[Subject]) -> Tally:
        subjects = self._or_a_stand_in(seen, rule.kind)
        cleared = subjects if blank.is_decided and not (seen and blank.is_left_out) else []
        undecided = [] if blank.is_decided else subjects
        return Tally(rule, next(iter(subjects), None), {}, cleared, undecided, is_blank=True)

    def _without_a_line(self, trigger: Trigger, seen: list[Subject], kind: str) -> tuple[list[Subject], list[Subject]]:
        """The subjects that are clear of a message that no log holds, and those of which that is not known."""
        searched = self.facts.searched.get(trigger.signature, ())
        key = trigger.family, searched if searched is None else frozenset(searched)
        if key not in self.unmatched:
            subjects = self._or_a_stand_in(seen, kind)
            results = list(zip(subjects, trigger.message.over(subjects, self.scope)))
            cleared = [subject for subject, result in results if result is False]
            self.unmatched[key] = cleared, [subject for subject, result in results if result is None]
        return self.unmatched[key]

    def _or_a_stand_in(self, seen: list[Subject], kind: str) -> list[Subject]:
        return seen if seen or kind in self.facts.complete else [Subject(kind, None)]

    def _rests_on_a_part(self, rule: Rule, decision: Decision, subject: Subject) -> bool:
        if isinstance(decision, Sign):
            return False
        return any(is_partial(one.source) for one in outcomes.evidence_against(rule, decision, subject, self.scope))

    @cached_property
    def _partly_counted(self) -> bool:
        if not self.facts.has_listings:
            return False
        subjects = (self.facts.host, *self.facts.all("container"))
        sources = {id(source): source for subject in subjects for source in subject.sources.values()}
        return any(map(is_partial, sources.values()))
