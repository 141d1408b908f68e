"""Where the commands keep Dagster's record of runs, so that `calibrate ui` shows them. Imports no Dagster."""

import os
import shutil
from pathlib import Path

from calibration_pipeline.errors import InputError

LOCAL = Path(".calibration")
# A wheel has a copy beside this file; a checkout has the original at its top.
_INSTANCE_FILES = (Path(__file__).with_name("dagster.yaml"), Path(__file__).parents[2] / "dagster.yaml")


def home_folder() -> Path:
    return Path(os.environ.get("DAGSTER_HOME") or LOCAL / "dagster")


def dagster_home() -> Path:
    return prepare_home(home_folder())


def prepare_home(home: Path) -> Path:
    """A user's own dagster.yaml is left as it is."""
    try:
        home.mkdir(parents=True, exist_ok=True)
        if not (home / "dagster.yaml").exists():
            shutil.copyfile(next(filter(Path.exists, _INSTANCE_FILES)), copy := home / f"{os.getpid()}.yaml")
            copy.replace(home / "dagster.yaml")
    except OSError as error:
        raise InputError(
            f"cannot keep Dagster's runs in {home}: {error.strerror}. Set DAGSTER_HOME to a writable folder."
        ) from None
    return home.resolve()
