"""Describes what a rule decided for a subject: its evidence, steps and missing facts."""

from __future__ import annotations

import math

from advisor.engine.evaluation.accounts import account_of
from advisor.engine.evaluation.diagnosis import Evidence, Finding, Suspect
from advisor.engine.evaluation.evidence import Witness, missing
from advisor.engine.evaluation.quality import quality_of
from advisor.engine.evaluation.steps import steps_for
from advisor.engine.language.nodes import Fact, LogFact, walk
from advisor.engine.packs.model import Condition, Knowledge, Rule, Sign
from advisor.engine.packs.scope import Decision, Scope
from advisor.facts.model import Quality, Subject
from advisor.facts.vocabulary import kinds

MISSING_SHOWN = 3


def finding(rule: Rule, sign: Sign, subject: Subject, knowledge: Knowledge, scope: Scope) -> Finding:
    doubtful = rule.unless is not None and scope.value(rule.unless.node, subject) is None
    scope.bound["this"] = subject
    doubtful = doubtful or quality_of(sign.condition.node, subject, scope) < Quality.MEASURED
    evidence = _evidence(rule, [sign.condition], subject, scope)
    doubtful = doubtful or _rests_on_a_condition(sign, subject, scope)
    culprit = scope.value(rule.culprit, subject) or (None if kinds()[subject.kind].single else subject)
    steps = steps_for(knowledge.remedies.get(rule.kind, []), subject, scope)
    scope.bound["this"] = subject
    verify = knowledge.verify.get(rule.kind)
    return Finding(
        id=str(rule.id),
        title=sign.title.fill(subject, scope),
        severity=sign.severity,
        confidence="likely" if doubtful else sign.confidence,
        subject=subject,
        culprit=culprit,
        evidence=evidence,
        steps=steps,
        verify=verify.fill_command(subject, scope) if verify else None,
        harm=min(1.0, max(0.0, scope.value(rule.harm, subject) or 0.0)),
        past=rule.past is not None and scope.value(rule.past.node, subject) is True,
        age=age if (age := scope.value(rule.age, subject)) != math.inf else None,
        account=account_of(rule, sign, subject, evidence, scope),
    )


def _rests_on_a_condition(sign: Sign, subject: Subject, scope: Scope) -> bool:
    """An inferred condition confirms nothing. Nor does a pasted one, unless the paste also shows its container."""
    read = (node.signature for node in walk([sign.condition.node]) if isinstance(node, LogFact))
    matches = [match for signature in read if (match := scope.facts.matches.get((signature, subject)))]
    if any(match.is_inferred for match in matches):
        return True
    return bool(matches) and all(match.by_condition_alone for match in matches) and "mounts" not in subject.links


def suspect(rule: Rule, subject: Subject, complaint: str | None, knowledge: Knowledge, scope: Scope) -> Suspect:
    hinted = rule.hint is not None and scope.value(rule.hint.node, subject) is True
    unknown = [fact for fact, _ in _deciding(rule, subject, scope)]
    is_unplaced = any(isinstance(fact, LogFact) and fact.signature in scope.facts.unplaced for fact in unknown)
    settle = knowledge.settle.get(rule.kind)
    command = settle.fill_command(subject, scope) if settle else None
    command = command or next((fact.term.command for fact in unknown if fact.term.command), None)
    return Suspect(
        id=str(rule.id),
        summary=rule.summary,
        subject=subject,
        evidence=_evidence(rule, [rule.hint] if rule.hint and hinted else [], subject, scope),
        missing=[fact.name for fact in unknown],
        missing_labels=["the container that printed it"] if is_unplaced else _labels(unknown),
        command=None if subject in scope.facts.departed else command,
        complaint=complaint,
    )


def why_cleared(rule: Rule, subject: Subject, scope: Scope) -> list[Evidence]:
    """It is decided again, since few of a large host's decisions are ever shown."""
    return evidence_against(rule, scope.decide(rule, subject), subject, scope)


def why_left_out(rule: Rule, subject: Subject, scope: Scope) -> list[Evidence]:
    return evidence_against(rule, rule.only, subject, scope)


def why_no_sign(rule: Rule, subject: Subject, scope: Scope) -> list[Evidence]:
    return evidence_against(rule, False, subject, scope)


def evidence_against(rule: Rule, decision: Decision, subject: Subject, scope: Scope) -> list[Evidence]:
    witness = Witness(subject, scope, against=True)
    for condition in [decision] if isinstance(decision, Condition) else [sign.condition for sign in rule.signs]:
        witness.condition(condition.node)
    own_name = f"{rule.summary}: not in the log"  # a cause from a message is labelled by its own summary
    return [
        line._replace(text="its message is not in the log") if line.text == own_name else line
        for line in witness.evidence
    ]


def why_unchecked(rule: Rule, subject: Subject, scope: Scope) -> str:
    unknown = _deciding(rule, subject, scope)
    for fact, owner in unknown:
        names = [f"log.{log}" for log in fact.signature.logs] if isinstance(fact, LogFact) else []
        for gap in scope.facts.gaps:
            if any(name.startswith(gap.facts) for name in (f"{owner.kind}.{fact.name}", *names)):
                return f"{gap.what}: {gap.why}"
    return "not known: " + (", ".join(_labels([fact for fact, _ in unknown])) or "the facts that decide it")


def _deciding(rule: Rule, subject: Subject, scope: Scope) -> list[tuple[Fact, Subject]]:
    return missing([sign.condition.node for sign in rule.signs], subject, scope)


def _labels(facts: list[Fact]) -> list[str]:
    labels = (fact.signature.label if isinstance(fact, LogFact) else fact.term.label for fact in facts)
    return list(dict.fromkeys(labels))[:MISSING_SHOWN]


def _evidence(rule: Rule, conditions: list[Condition], subject: Subject, scope: Scope) -> list[Evidence]:
    witness = Witness(subject, scope)
    for condition in conditions:
        witness.condition(condition.node)
    for template in rule.show:
        witness.context(template)
    return witness.evidence
