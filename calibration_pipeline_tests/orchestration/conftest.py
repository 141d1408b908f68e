import pytest

from calibration_pipeline.orchestration.launch import open_instance


@pytest.fixture
def instance():
    with open_instance(None) as ephemeral:
        yield ephemeral
