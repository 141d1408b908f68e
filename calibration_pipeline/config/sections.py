"""The sections of calibration.toml: every setting and its default, once. docs/settings.md explains them."""

from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    field_validator,
    model_validator,
)

from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.scales import DEFAULT_TIERS, Scale

CheckName = Literal[
    "rows_usable",
    "source_fresh",
    "min_n",
    "bucket_min_n",
    "confidence_monotonic",
    "outcomes_plausible",
    "map_monotonic",
    "holdout_skill",
    "map_drift",
    "served_calibration",
    "tier_min_n",
    "tier_monotonic",
    "tier_accuracy",
    "study_fresh",
    "study_coverage",
]
Target = Literal["table", "view"]
Seconds = Annotated[float, Field(strict=True, gt=0, le=1e6)]
Count = Annotated[int, Field(strict=True, ge=1)]
MOST_DAYS = 73_000
Days = Annotated[int, Field(strict=True, ge=1, le=MOST_DAYS)]
Share = Annotated[float, Field(strict=True, ge=0, le=1)]
Name = Annotated[str, Field(min_length=1)]
Names = Annotated[tuple[Name, ...], BeforeValidator(lambda v: ([v] if v else []) if isinstance(v, str) else v)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Source(Section):
    """Where the calls are. "" means that the data has no such column."""

    table: Name = "ai_predictions"
    name: str = ""
    id: str = "id"
    match: Names = ("match_id",)
    model: str = "model_id"
    pick: str = "pick"
    confidence: Name = "confidence"
    outcome: str = "hit_1x2"
    predicted: str = ""
    actual: str = ""
    weight: str = ""
    hit_values: Names = ()
    miss_values: Names = ()
    settled: str = "settled"
    created_at: str = "created_at"
    join_table: str = "matches"
    join_key: Names = ("id",)
    settled_at: str = "matches.settled_at"
    starts_at: str = "matches.kickoff_at"
    segment: Annotated[Names, Field(max_length=4)] = ()
    where: str = ""
    row_security: bool = False
    scale: str = "1-10"
    dedupe: Literal["latest", "earliest", "none"] = "latest"
    single_picks: Names = ("1", "X", "2", "home", "draw", "away")
    two_way_picks: Names = ("1X", "X1", "X2", "2X", "12", "21")

    @property
    def title(self) -> str:
        """What messages and reports call the source."""
        return self.name or self.table

    @property
    def has_outcome(self) -> bool:
        return bool(self.outcome or self.predicted)

    @property
    def segment_by(self) -> str:
        """The segment columns as one name."""
        return ",".join(self.segment)

    def given(self, role: str) -> str | None:
        """The column that the settings name for a role; None if they leave it to the default."""
        return getattr(self, role) if role in self.model_fields_set else None

    @model_validator(mode="after")
    def _defaults_follow_other_settings(self) -> Self:
        joined = self.join_table if self.match or "join_table" in self.model_fields_set else ""
        implied = {
            "outcome": "" if self.predicted else self.outcome,
            "join_table": joined,
            "settled_at": joined and f"{joined}.settled_at",
            "starts_at": joined and f"{joined}.kickoff_at",
        }
        vars(self).update({key: value for key, value in implied.items() if key not in self.model_fields_set})
        return self

    @field_validator("scale")
    @classmethod
    def _known_scale(cls, name: str) -> str:
        return Scale.parse(name).name

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for one, other in (("single_picks", "two_way_picks"), ("hit_values", "miss_values")):
            both = {v.lower() for v in getattr(self, one)} & {v.lower() for v in getattr(self, other)}
            if both:
                raise ValueError(f"{min(both)!r} is in both {one} and {other}")
        if len(set(self.segment)) < len(self.segment):
            raise ValueError("segment names a column twice")
        if bool(self.predicted) != bool(self.actual):
            raise ValueError("predicted and actual go together: set both")
        if self.predicted and (self.outcome or self.hit_values):
            other = "outcome" if self.outcome else "hit_values"
            raise ValueError(f"predicted and actual take the place of an outcome, so {other} cannot be set too")
        if self.predicted and self.predicted == self.actual:
            raise ValueError("predicted and actual name the same column")
        if bool(self.hit_values) != bool(self.miss_values):
            raise ValueError("hit_values and miss_values go together: set both")
        return self


class Window(Section):
    train_days: Days = 90
    holdout_days: Days = 14
    label_delay_days: Annotated[int, Field(strict=True, ge=0, le=3_650)] | None = None
    """None has the product look for outcomes that arrive late; 0 says that there are none."""
    timezone: str = "UTC"

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        if name in ("CET", "EET", "MET", "WET"):
            raise ValueError(f'PostgreSQL reads {name!r} without summer time; name a place, such as "Europe/Paris"')
        try:
            ZoneInfo(name)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError(f'{name!r} is not a time zone such as "Europe/London"') from None
        return name

    def today(self) -> date:
        return datetime.now(ZoneInfo(self.timezone)).date()

    def end_for(self, fit_date: date) -> date:
        """The day at whose start the windows end."""
        return fit_date - timedelta(self.label_delay_days or 0)

    def start_of(self, day: date) -> datetime:
        return datetime.combine(day, time(), ZoneInfo(self.timezone))


class Map(Section):
    method: Literal["smooth", "isotonic"] = "smooth"
    follow: Annotated[bool, Field(strict=True)] = True


class Checks(Section):
    min_bucket_n: Count = 30
    min_train_n: Count = 200
    min_holdout_n: Count = 30
    min_model_n: Count = 200
    inversion_gap: Share = 0.04
    alpha: Annotated[Share, Field(gt=0)] = 0.05
    drift_gap: Share = 0.05
    odds_gap: Annotated[float, Field(strict=True, gt=1, le=1e6)] = 1.5


class Publish(Section):
    target: Target | None = None
    """None keeps the target that the source has, and gives a new source the view."""
    subscribers_ready: str = ""
    keep: Annotated[Count, Field(le=200)] = 7
    wait_seconds: Seconds = 30
    statement_seconds: Seconds = 300
    connections: Annotated[Count, Field(le=8)] = 2


class Schedule(Section):
    at: time = time(6)
    catch_up_days: Annotated[int, Field(strict=True, ge=0, le=366)] = 7
    first_fit_date: date = date(2020, 1, 1)
    executor: Literal["in_process", "celery"] = "in_process"
    ui_url: str = "http://127.0.0.1:3000"


class Acceptance(Section):
    """A known finding that shows as WARN on fit dates up to `until`."""

    check: CheckName
    group: Literal["", "single", "two_way", "all"] = ""
    model: str = ""
    """A model's finding is accepted only by its name, or by "*"."""
    segment: str | None = None
    """None is any, and "" only a finding that names no segment."""
    levels: tuple[int | float | str, int | float | str] | None = None
    reason: Name
    until: date


class Tiers(Section):
    """Tiers from lowest to highest; `bounds` are the accuracies at which one gives way to the next."""

    names: Names = DEFAULT_TIERS
    bounds: tuple[Share, ...] = (0.7, 0.9)
    routes: Names = ("human_review", "spot_check", "auto_process")
    min_n: Count = 50
    sample_size: Count = 60
    max_age_days: Days = 92
    show: Names = ()

    @property
    def routable(self) -> bool:
        return len(self.names) == len(self.routes) == len(self.bounds) + 1

    def require_routes(self) -> None:
        if not self.routable:
            raise InputError(
                f"a tier study routes each of the {len(self.names)} tiers. Under [tiers], give a route for each name "
                "in routes, and one bound fewer in bounds."
            )

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        distinct = len({name.lower() for name in self.names})
        if distinct < len(self.names) or not 2 <= distinct <= 11:
            raise ValueError("names must list 2 to 11 different tiers")
        # An audit and a daily fit need only the names, so the default routes and bounds need not suit them.
        usual = all(getattr(self, key) == Tiers.model_fields[key].default for key in ("routes", "bounds"))
        if not (usual or self.routable):
            raise ValueError("give a route for each name, and one bound fewer")
        if list(self.bounds) != sorted(set(self.bounds)):
            raise ValueError("bounds must rise")
        return self


class File(Section):
    """What settles a file that can be read in two ways. "" means that the file must be unambiguous."""

    encoding: str = ""
    separator: str = ""
    decimal: Literal["", ".", ","] = ""
    date_order: Literal["", "dmy", "mdy"] = ""
    sheet: str = ""
