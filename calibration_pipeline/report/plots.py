"""Plots as SVG."""

from collections.abc import Mapping
from typing import Any

from calibration_pipeline.stats.scales import Scale


def reliability_svg(group: Mapping[str, Any], scale: Scale) -> str:
    return '<svg xmlns="http://www.w3.org/2000/svg"/>'
