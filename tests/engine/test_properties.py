import random
from collections import Counter

import pytest

from advisor.authoring import trace
from advisor.engine.evaluation.evaluate import MAX_SUSPECTS
from advisor.engine.language import aggregates
from advisor.engine.packs.model import SEVERITIES
from advisor.engine.packs.scope import Scope
from advisor.pipeline import diagnose
from advisor.yamlfile import Text, YamlError
from tests.engine import generated
from tests.engine.support import load

seeds = pytest.mark.parametrize("seed", range(15))


@seeds
def test_evaluating_many_subjects_at_once_changes_nothing(tmp_path, seed):
    chance = random.Random(seed)
    library, facts = load(tmp_path, generated.pack(chance)), generated.host(chance)
    containers, together, singly = facts.all("container"), Scope(facts), Scope(facts, [])
    for rule in library.rules:
        for _, (text, node) in rule.conditions():
            assert node.over(containers, together) == [singly.value(node, one) for one in containers], text


@seeds
def test_an_aggregate_of_many_members_gives_what_one_of_few_would(tmp_path, seed, monkeypatch):
    chance = random.Random(seed)
    library, facts = load(tmp_path, generated.pack(chance)), generated.host(chance)

    def decisions(many):
        monkeypatch.setattr(aggregates, "MANY", many)
        return [Scope(facts).decide_all(rule, facts.all(rule.kind)) for rule in library.rules]

    assert decisions(1) == decisions(1000)


@seeds
def test_losing_facts_never_turns_an_answer_round(tmp_path, seed):
    chance = random.Random(seed)
    names = load(tmp_path, {"thresholds": {"some": "1MiB"}}).names[0]
    for _ in range(20):
        text, facts = Text(generated.condition(chance, 3, tolerant=False)), generated.host(chance)
        node, containers = names.expression(text, "container"), facts.all("container")
        before = node.over(containers, Scope(facts))
        for one in [facts.host, *containers]:
            one.values = {name: value for name, value in one.values.items() if name == "name" or chance.random() < 0.7}
        facts.complete.discard(chance.choice(["container", ""]))
        assert all(new in (old, None) for old, new in zip(before, node.over(containers, Scope(facts)))), text


@seeds
def test_each_cause_ends_as_one_outcome_for_each_subject(tmp_path, seed):
    chance = random.Random(seed)
    library, facts = load(tmp_path, generated.pack(chance)), generated.host(chance)
    result, scope = diagnose(facts, library, ["slow"]), Scope(facts)
    outcomes = Counter((one.id, one.subject) for root in result.findings for one in root.chain())
    outcomes.update((one.id, one.subject) for one in result.suspects)
    outcomes.update((one.id, subject) for one in (*result.ruled_out, *result.not_checked) for subject in one.subjects)
    applicable = [
        (rule.id, subject)
        for rule in library.rules
        for subject in facts.all("container")
        if not rule.only or scope.value(rule.only.node, subject) is not False
    ]
    assert outcomes == Counter(applicable)
    assert len(result.suspects) <= MAX_SUSPECTS
    severities = [SEVERITIES.index(root.severity) for root in result.findings]
    assert severities == sorted(severities, reverse=True)
    assert severities == [max(SEVERITIES.index(one.severity) for one in root.chain()) for root in result.findings]


@seeds
def test_evidence_and_traces_can_be_written_for_any_rule(tmp_path, seed):
    chance = random.Random(seed)
    library, facts = load(tmp_path, generated.pack(chance)), generated.host(chance)
    result = diagnose(facts, library)
    for entry in [*(one for root in result.findings for one in root.chain()), *result.suspects, *result.ruled_out]:
        lines = [line.text for line in entry.evidence]
        assert len(set(lines)) == len(lines)
        assert not any("None" in line or "inf" in line or "<" in line for line in lines), lines
    for rule in library.rules:
        lines = list(trace.of_cause(rule.id, library, Scope(facts), result))
        assert sum(line.startswith(f"{rule.id} on ") for line in lines) == len(facts.all("container"))


@seeds
def test_a_mangled_expression_is_refused_or_evaluates(tmp_path, seed):
    chance = random.Random(seed)
    names, facts = load(tmp_path, {"thresholds": {"some": "1MiB"}}).names[0], generated.host(chance)
    refused = 0
    for _ in range(150):
        words = generated.condition(chance, 2).replace("(", " ( ").replace(")", " ) ").split()
        words[chance.randrange(len(words))] = chance.choice([*words, "", "()", "host", "disk", '"x"', "0", "in", "."])
        try:
            node = names.expression(Text(" ".join(words)), "container")
        except YamlError:
            refused += 1
        else:
            assert len(node.over(facts.all("container"), Scope(facts))) == 4
    assert 0 < refused < 150
