"""The `calibrate` command. It exits 0 on a pass or WARN, 1 on an ERROR check, 2 on any other trouble."""

import atexit
import gc
import os
import sys
from collections.abc import Callable

import typer

from calibration_pipeline.cli import audit, demo, ending, options, run, runbook, setup, tiers, versions
from calibration_pipeline.errors import CalibrationError

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def calibrate(config: options.Config = None) -> None:
    """Audit a confidence label, and publish an honest, versioned probability beside it."""


PANELS: dict[str, tuple[Callable[..., None], ...]] = {
    "Start here": (demo.demo, audit.audit),
    "Your own database": (setup.init, setup.doctor, versions.repair, setup.schema),
    "The pipeline": (run.run, run.backfill, demo.ui, runbook.runbook),
    "Tier studies": (tiers.sample, tiers.study),
    "Versions": (
        versions.history,
        versions.export,
        versions.pin,
        versions.unpin,
        versions.rollback,
        versions.uninstall,
    ),
}
for panel, commands in PANELS.items():
    for command in commands:
        app.command(rich_help_panel=panel)(ending.explaining(command))


def main() -> None:
    os.environ["DAGSTER_DISABLE_TELEMETRY"] = "1"
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # Arrow's own pool holds on to what it frees
    # The matrices are small, and a waiting thread spins on a core that the database could use.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Collecting garbage while large libraries load, and again on the way out, is a fifth of a small run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    try:
        ending.explaining(app)(prog_name="calibrate")
    except CalibrationError as error:
        print(f"calibrate: {error}", file=sys.stderr)
        sys.exit(2)
