import pytest

from calibration_pipeline.checks.expectations import validate_in_pandas
from calibration_pipeline.checks.verdicts import Judge, great_expectations
from calibration_pipeline.stats.scales import Scale


@pytest.fixture(params=[great_expectations, validate_in_pandas])
def judge(request):
    """Each test of a check runs both ways."""
    return Judge(Scale.parse("1-10"), validator=request.param)
