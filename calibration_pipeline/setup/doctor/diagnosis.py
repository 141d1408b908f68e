"""What `doctor` reports."""

from dataclasses import dataclass
from typing import Literal

from calibration_pipeline.results import Result, Status


@dataclass(frozen=True)
class Diagnosis:
    status: Literal["pass", "warn", "fail", "skipped"]
    message: str
    fix: str = ""
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class Examination(Result):
    status: Status
    checks: list[Diagnosis]

    @property
    def failed(self) -> bool:
        return self.status == "fail"
