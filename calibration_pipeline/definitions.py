"""What Dagster loads."""

import sys
from pathlib import Path

from calibration_pipeline.config import load_settings
from calibration_pipeline.orchestration.build import build_definitions

# Dagster does not change into a code location's working directory. It puts it first on the path while it loads this.
defs = build_definitions(load_settings(folder=Path(sys.path[0])))
