"""What one scan of the source gives: every row counted once, under the step that took or dropped it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

import pandas as pd

from calibration_pipeline.stats.call_counts import Periods
from calibration_pipeline.stats.counts import Counts, Family
from calibration_pipeline.stats.evidence import Evidence
from calibration_pipeline.stats.review import FEWEST_UNREVIEWED, Review, review_strata
from calibration_pipeline.stats.scales import Scale
from calibration_pipeline.stats.threshold import Uncovered
from calibration_pipeline.stats.weights import weighed

# A row is excluded under the first of these that applies. Its code is the index; 0 means usable.
REASONS = (
    "",
    "too_young",
    "unsettled",
    "unreviewed",
    "no_outcome",
    "no_confidence",
    "late",
    "zero_weight",
    "off_scale",
    "unknown_pick",
    "no_match",
    "no_settlement_time",
    "bad_weight",
)
FIRST_MALFORMED = REASONS.index("off_scale")
UNREVIEWED = REASONS.index("unreviewed")
"""A call that lacks nothing but an outcome, which is blank. Reports count it under no_outcome."""
_ONLY_IF_ANY = ("too_young", "zero_weight", "bad_weight")
GROUPS = ("single", "two_way", "all")
RECENT_DAYS = 3


class Sizes(NamedTuple):
    """Of the two windows, in calls or in days."""

    train: int
    holdout: int


@dataclass(frozen=True, eq=False)
class Tallies:
    """Frames of sums.

    `levels` is keyed by `train`, `holdout`, `recent` (which windows; a row with no time at all is in none), `reason`,
    `group` (an index into GROUPS), `cell`, `model` and `segment`; by whether a call is `standing`, and the one `kept`
    for its match, `kept_in_model` and `kept_in_segment`; and by `tied`. See `stats.counts` for its sums, and
    `stats.weights` for what weights add. Where review is selective, each row has a `stratum` and its part of the
    `population`.
    `calls` is the table of `stats.call_counts`, by `group` and by whether calls are `standing` or were replaced.
    An audit has none.
    """

    levels: pd.DataFrame
    scale: Scale
    cells: int
    calls: pd.DataFrame = field(default_factory=pd.DataFrame)
    _counts: dict[str, Counts] = field(default_factory=dict, init=False, repr=False)

    @property
    def read(self) -> int:
        return int(self.levels["n"].sum())

    @property
    def usable(self) -> int:
        return int(self._usable["n"].sum())

    @property
    def used(self) -> int:
        return int(self._kept["n"].sum())

    @property
    def repeated(self) -> int:
        """Usable rows beyond one for each match and model."""
        usable = self._usable
        if not (usable["model"] != "").any():
            return self.usable - self.used
        return int(usable["n"][~usable["kept_in_model"]].sum())

    @property
    def ties(self) -> int:
        """Matches in which the time did not decide which call to keep."""
        return int(self._usable["n"][self._usable["tied"]].sum())

    @cached_property
    def reasons(self) -> dict[str, int]:
        totals = self.levels.groupby("reason")["n"].sum()
        found = {name: int(totals.get(code, 0)) for code, name in enumerate(REASONS) if code}
        found["no_outcome"] += found.pop("unreviewed")
        return {name: n for name, n in found.items() if n or name not in _ONLY_IF_ANY}

    @property
    def malformed(self) -> dict[str, int]:
        return {name: n for name, n in self.reasons.items() if name in REASONS[FIRST_MALFORMED:]}

    @property
    def excluded(self) -> dict[str, int]:
        plain = {name: n for name, n in self.reasons.items() if name not in self.malformed}
        return plain | {"malformed": sum(self.malformed.values())}

    @property
    def settled(self) -> int:
        return self.read - self.reasons["unsettled"] - self.reasons.get("too_young", 0)

    @cached_property
    def fresh(self) -> bool:
        """Whether any call was settled in the holdout."""
        return self.within("holdout").settled > 0

    def settled_by_window(self) -> pd.DataFrame:
        """Settled rows, `n`, by whether they are in the `holdout` and whether they are `recent`."""
        settled = self.levels[self.levels["reason"] != REASONS.index("unsettled")]
        return settled.groupby(["holdout", "recent"])["n"].sum().reset_index()

    @cached_property
    def groups(self) -> list[str]:
        """The groups that the data uses."""
        return [GROUPS[code] for code in sorted(self._kept["group"].unique())]

    def sizes(self) -> dict[str, Sizes]:
        """Each group's train and holdout calls."""
        kept = self._kept
        n = (kept[["train", "holdout"]].mul(kept["n"], axis=0)).groupby(kept["group"]).sum()
        return {GROUPS[code]: Sizes(train, holdout) for code, train, holdout in n.reset_index().to_numpy().tolist()}

    def within(self, window: Literal["holdout", "recent"]) -> "Tallies":
        return replace(self, levels=self.levels[self.levels[window]])

    def with_review_strata(self, mature: "pd.Series[bool]", least_unreviewed: float) -> "Tallies":
        """The same, unless having an outcome depends on the label, model or segment among the `mature` rows.

        With no more than the share `least_unreviewed` of them lacking one, those are taken to be void.
        """
        rows = self.levels[self.levels["reason"].isin([0, UNREVIEWED])]
        n = rows["n"].where(mature & rows["standing"], 0).to_numpy(float)
        reviewed = n * (rows["reason"] == 0).to_numpy()
        if not reviewed.any() or (n - reviewed).sum() <= least_unreviewed * n.sum():
            return self
        stratum = review_strata(rows, reviewed, n - reviewed)
        if not stratum.any():
            return self
        # Younger calls are taken to be spread like the mature ones.
        population = n * rows["n"][rows["standing"]].sum() / n.sum()
        found = pd.DataFrame({"stratum": stratum, "population": population}, rows.index)
        return replace(self, levels=self.levels.join(found))

    @cached_property
    def review(self) -> Review | None:
        """None unless it is selective."""
        if "stratum" not in self.levels:
            return None
        rows = self.levels
        reviewed = rows["n"].where(rows["standing"] & (rows["reason"] == 0), 0).groupby(rows["stratum"]).sum()
        shares = (reviewed / rows.groupby("stratum")["population"].sum())[reviewed > 0].clip(upper=1)
        return Review(
            reviewed=self.usable,
            unreviewed=int(rows["n"][rows["reason"] == UNREVIEWED].sum()),
            least_share=float(shares.min()),
            greatest_share=float(shares.max()),
            uncovered=int(sum(each.n for each in self.uncovered_by("group").values())),
            models_uncovered=sorted(self.uncovered_by("model").keys() - {""}),
        )

    def counts(self, group: str) -> Counts:
        if group not in self._counts:
            self._counts[group] = Counts.from_tally(_of(self._weighted(), group), self.scale, self.cells)
        return self._counts[group]

    def uncovered(self, group: str) -> Uncovered | None:
        return self.uncovered_by("group", group).get(str(GROUPS.index(group)))

    def uncovered_by(self, key: str, group: str | None = None) -> dict[str, Uncovered]:
        """For each value of a key that has any, its calls in strata in which none of them was reviewed."""
        if "stratum" not in self.levels:
            return {}
        rows = _of(self.levels[self.levels["stratum"].notna() & self.levels["standing"]], group)
        alike = rows.groupby([key, "stratum"], observed=True)
        rows = rows[(alike["reason"].transform("min") > 0) & (alike["n"].transform("sum") >= FEWEST_UNREVIEWED)]
        label = rows["cell" if self.scale.discrete else "highest"]
        sums = rows.assign(label=label).groupby(key, observed=True).agg({"n": "sum", "label": "max"})
        return {str(value): Uncovered(n, highest) for value, n, highest in sums.itertuples()}

    def evidence(self, group: str, periods: Periods, *, standing: bool = True) -> Evidence:
        """Every model's calls: those that stand, or else the holdout's that were replaced."""
        return Evidence.of(self.calls_of(GROUPS.index(group), standing), self.scale, periods, self.cells)

    def calls_of(self, group: int, standing: bool) -> pd.DataFrame:
        return self.calls[(self.calls["group"] == group) & (self.calls["standing"] == standing)]

    def segment_counts(self, group: str) -> dict[str, Counts]:
        """Each segment's calls, deduplicated within that segment."""
        if not (self._usable["segment"] != "").any():
            return {}
        return self._family("segment", group).members()

    def model_counts(self, group: str | None = None) -> Family:
        """Each model's calls, deduplicated within that model."""
        return self._family("model", group)

    def _family(self, key: str, group: str | None) -> Family:
        rows = _of(self._weighted(key), group)
        return Counts.by(key, rows[rows[key] != ""], self.scale, self.cells)

    def _weighted(self, key: str = "") -> pd.DataFrame:
        """The usable calls that are kept within each value of the key, with what each stands for."""
        kept = f"kept_in_{key}" if key else "kept"
        rows = self._usable[self._usable[kept]]
        if "weight_class" in rows and len(rows):
            return _with_their_peers(self._usable[self._usable["standing"]], kept)
        if "stratum" not in rows:
            return rows
        # A match with a doubtful call is the likeliest to be kept, so each stratum is brought to its full size.
        within = ["stratum", key] if key else ["stratum"]
        size = rows.join(self.levels.groupby(within)["population"].sum().rename("size"), on=within)["size"]
        # A model that has no mature calls is taken to be reviewed like the others.
        usual = rows["stratum"].map(
            self.levels.groupby("stratum")["population"].sum() / rows.groupby("stratum")["n"].sum()
        )
        return rows.assign(stands_for=(size / rows.groupby(within)["n"].transform("sum")).where(size > 0, usual))

    @cached_property
    def _usable(self) -> pd.DataFrame:
        return self.levels[self.levels["reason"] == 0]

    @cached_property
    def _kept(self) -> pd.DataFrame:
        return self._usable[self._usable["kept"]]


def _with_their_peers(standing: pd.DataFrame, kept: str) -> pd.DataFrame:
    """Weights are of rows, so a match's other calls must count too. They are not `counted` as further evidence."""
    rows = weighed(standing, ["model", "segment"])
    outcomes = {"if_hit": rows["hits"], "if_miss": rows["n"] - rows["hits"]}
    peers = {name: max(n.sum(), 1) / max(n[rows[kept]].sum(), 1) for name, n in outcomes.items()}
    return rows.assign(counted=rows[kept], **{name: rows[name] * times for name, times in peers.items()})


def _of(rows: pd.DataFrame, group: str | None) -> pd.DataFrame:
    return rows if group is None else rows[rows["group"] == GROUPS.index(group)]
