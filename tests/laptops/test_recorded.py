"""Faults of the lab, as `tests.lab.api_alone` captured them from a real daemon through its Engine API alone."""

from pathlib import Path

import pytest

from tests.lab.api_alone import grade

RECORDED = Path(__file__).parents[1] / "fixtures/api_alone"
EXPECTED = {
    "commands": {
        "ledger-api-cache-1": ("container.command-not-found", "the cause"),
        "mail-sync-render-1": ("container.command-not-found", "the cause"),
        "mail-store-web-1": ("container.not-executable", "the cause"),
        "search-runner-batch-1": ("container.device-missing", "the cause"),
        "reports-gateway-render-1": ("mount.hides-image-files", "a suspect"),
        "billing-gateway-worker-1": ("mount.source-missing", "a suspect"),
    },
    "settings": {
        "auth-worker-worker-1": ("container.failed", "the cause"),
        "crm-indexer": ("mount.source-missing", "a suspect"),
        "feed-batch-worker-1": ("mount.read-only", "the cause"),
        "ledger-worker-api-1": ("mount.noexec", "the cause"),
        "geo-worker-gateway-1": ("security.capability-missing", "the cause"),
        "shop-cron-web-1": ("app.setting-missing", "the cause"),
    },
    # The daemon did not describe the last two in time, since it was restarting them.
    "loops": {
        "crm-store-cron-1": ("mount.read-only", "the cause"),
        "billing-cache-runner-1": ("container.restart-loop", "the cause"),
        "feed-gateway-cache-1": ("container.restart-loop", "the cause"),
    },
}


def test_a_container_that_failed_to_start_with_rm_is_suspected(check_json):
    _, report = check_json("--from", RECORDED / "removed.json.gz")
    assert [(suspect["id"], suspect["subject"]["name"]) for suspect in report["suspects"]] == [
        ("container.failed", "zen_bouman")
    ]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_fault_is_found_or_suspected(check_json, name):
    _, report = check_json("--from", RECORDED / f"{name}.json.gz")
    graded = {container: (cause, grade(cause, container, report)) for container, (cause, _) in EXPECTED[name].items()}
    assert graded == EXPECTED[name]
