"""Other people's data sets, which are not part of the repository."""

import os
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[2]
DATA = Path(os.environ.get("CALIBRATION_TEST_DATA", REPOSITORY.parent / "shared" / "data"))


def real_data(name):
    """The path of a data set; skips the test if it is absent."""
    if not (DATA / name).exists():
        pytest.skip(f"the data set {name} is absent; CALIBRATION_TEST_DATA names its folder")
    return DATA / name
