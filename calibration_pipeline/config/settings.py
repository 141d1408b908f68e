"""All the sections together, and what is said of a mistake in them."""

from datetime import date
from typing import Any, Self, cast

from pydantic import (
    Field,
    PrivateAttr,
    ValidationError,
    model_validator,
)

from calibration_pipeline.config.sections import (
    Acceptance,
    Checks,
    File,
    Map,
    Publish,
    Schedule,
    Section,
    Source,
    Tiers,
    Window,
)
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.scales import Scale

# Naming the outcome in one way replaces the other way.
_DISPLACES = {"outcome": ("predicted", "actual"), "predicted": ("outcome", "hit_values", "miss_values")}


class Settings(Section):
    source: Source = Field(default_factory=Source)
    window: Window = Field(default_factory=Window)
    map: Map = Field(default_factory=Map)
    checks: Checks = Field(default_factory=Checks)
    publish: Publish = Field(default_factory=Publish)
    schedule: Schedule = Field(default_factory=Schedule)
    tiers: Tiers = Field(default_factory=Tiers)
    file: File = Field(default_factory=File)
    accept: tuple[Acceptance, ...] = ()
    _path: str | None = PrivateAttr(None)

    @property
    def path(self) -> str | None:
        """The file that they were read from, in full; None if there was none."""
        return self._path

    def read_from(self, path: str | None) -> "Settings":
        copy = self.model_copy()
        copy._path = path
        return copy

    @model_validator(mode="after")
    def _accepted_levels_exist(self) -> Self:
        for levels in (entry.levels for entry in self.accept if entry.levels):
            if not _are_rising(levels, self.scale):
                raise ValueError(
                    f"accept.levels = {list(levels)} must be two rising levels of the scale {self.scale.name}"
                )
        return self

    @property
    def scale(self) -> Scale:
        return Scale.parse(self.source.scale, self.tiers.names)

    @property
    def fits_daily(self) -> bool:
        """Tiers whose only truth is a verified sample have nothing to fit each day."""
        return self.source.has_outcome or not self.scale.tiers

    def shaping_a_fit(self, fit_date: date) -> dict[str, Any]:
        """The settings that a fit and its verdicts depend on. They are stored with it."""
        shaping = {"source": True, "window": True, "map": True, "checks": True, "tiers": {"names"}}
        accepted = [entry.model_dump(mode="json") for entry in self.accepted_on(fit_date)]
        return self.model_dump(mode="json", include=cast(Any, shaping)) | {"accept": accepted}

    def accepted_on(self, fit_date: date) -> list[Acceptance]:
        return [entry for entry in self.accept if fit_date <= entry.until]

    def replace(self, **sections: dict[str, Any]) -> "Settings":
        """A copy with some keys set; None leaves a key as it is."""
        merged = self.model_dump(exclude_unset=True)
        source = sections.get("source", {})
        if source.get("scale") not in (None, self.source.scale):
            merged.pop("accept", None)  # their levels are on the other scale
        for key, displaced in _DISPLACES.items():
            if source.get(key):
                merged["source"] = {k: v for k, v in merged.get("source", {}).items() if k not in displaced}
        for section, keys in sections.items():
            merged[section] = merged.get(section, {}) | {k: v for k, v in keys.items() if v is not None}
        return parse_settings(merged).read_from(self.path)


def _are_rising(levels: tuple[int | float | str, ...], scale: Scale) -> bool:
    """False too for a level that is not on the scale."""
    are_words = any(isinstance(level, str) for level in levels)
    if are_words != bool(scale.tiers):
        return False
    low, high = scale.positions(list(levels))
    return bool(low <= high)


def parse_settings(values: dict[str, Any], origin: str = "settings") -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise InputError(f"{origin}: " + "; ".join(_explain(dict(e)) for e in error.errors())) from None


def _explain(problem: dict[str, Any]) -> str:
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] == "extra_forbidden":
        return f"unknown key {key}"
    if problem["type"] == "missing":
        return f"{key} is required"
    if problem["type"] == "value_error":
        return f"{key}: {problem['ctx']['error']}".removeprefix(": ")
    return f"{key} = {problem['input']!r}: {problem['msg'][0].lower()}{problem['msg'][1:]}"
