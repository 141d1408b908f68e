"""The real Dagster UI and daemon, as a process of their own."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress

import requests
import tenacity

from calibration_pipeline_tests.support.postgres import free_port


def eventually(condition, seconds=180):
    """The first true value that `condition` gives."""
    again = tenacity.retry_if_not_result(bool) | tenacity.retry_if_exception_type(requests.ConnectionError)
    return tenacity.Retrying(retry=again, stop=tenacity.stop_after_delay(seconds), wait=tenacity.wait_fixed(0.5))(
        condition
    )


@contextmanager
def process_group(command, **options):
    """A process that is ended on leaving, with all that it started."""
    with subprocess.Popen([*map(str, command)], start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


class Dagster:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}"

    def query(self, text, **variables):
        answer = requests.post(f"{self.url}/graphql", json={"query": text, "variables": variables}, timeout=60).json()
        assert "errors" not in answer, answer
        (data,) = answer["data"].values()
        return data

    def assets(self):
        """Those that can be backfilled."""
        nodes = self.query("{ assetNodes { isPartitioned assetKey { path } } }")
        return [node["assetKey"] for node in nodes if node["isPartitioned"]]

    def backfill(self, **parameters):
        """What the UI's "Launch backfill" sends."""
        text = """mutation ($p: LaunchBackfillParams!) {
            launchPartitionBackfill(backfillParams: $p) {
                ... on LaunchBackfillSuccess { backfillId } ... on Error { message } } }"""
        launched = self.query(text, p=parameters)
        assert "backfillId" in launched, launched
        return launched["backfillId"]


@contextmanager
def dagster_ui(command, **options):
    port = free_port()
    with process_group([*command, "--port", port], **options):
        ui = Dagster(port)
        eventually(lambda: ui.query("{ assetNodes { id } }"))
        yield ui
