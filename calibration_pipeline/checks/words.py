"""The wording that messages share, and for each check what it means for publishing and what to do."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from calibration_pipeline.config import CheckName
from calibration_pipeline.stats.buckets import Bucket, Edges, Level, range_name
from calibration_pipeline.stats.departures import NOTABLE_GAP, Place, Reading
from calibration_pipeline.stats.gaps import odds_ratio
from calibration_pipeline.stats.scales import Scale

CALLS = {"single": "single calls", "two_way": "two-way calls", "all": "calls"}
# Below this a figure is the rounding of sums.
NEGLIGIBLE = 1e-14
# Within this of 0 or 1, points say little about a gap.
NEAR_AN_END = 0.05
_PART_OF_A_NAME = "\u00a0\u200c\u200d\u200e\u200f\u202f\u3000"


@dataclass(frozen=True, kw_only=True)
class Guide:
    purpose: str
    withholds: bool = False
    on_error: str = ""
    """What the pipeline does about an ERROR. Empty for a check that only warns."""
    action: str


_GROUP_WITHHELD = "This group is not published for this date; any earlier map goes on serving."
_ALL_WITHHELD = "Nothing is published for this date; any earlier maps go on serving."
GUIDES: dict[CheckName, Guide] = {
    "rows_usable": Guide(
        purpose="The settled rows can be read.",
        withholds=True,
        on_error=_ALL_WITHHELD,
        action="Correct these rows where they come from, or the settings that read them",
    ),
    "source_fresh": Guide(
        purpose="Calls are still being settled.",
        withholds=True,
        on_error=_ALL_WITHHELD,
        action="Look at the settlement job",
    ),
    "min_n": Guide(
        purpose="Each group has enough calls to fit and to score.",
        withholds=True,
        on_error=_GROUP_WITHHELD,
        action="Change the windows, or wait for more calls",
    ),
    "bucket_min_n": Guide(
        purpose="Few calls lie in buckets too thin to judge.",
        action="Read those levels with care, or gather more calls",
    ),
    "confidence_monotonic": Guide(
        purpose="A higher label hits at least as often as a lower one.",
        on_error="This does not stop publishing: the map never ranks a higher label below a lower one.",
        action="Tell the model's owner",
    ),
    "outcomes_plausible": Guide(
        purpose="The newest outcomes are neither one-sided nor reversed.",
        on_error="These calls are left out of the map and its score, so the served values stay as they were.",
        action="Look at the settlement job; if the outcomes are real, accept the finding and the map will follow them",
    ),
    "map_monotonic": Guide(
        purpose="The values to publish never fall, and are never 0 or 1.",
        withholds=True,
        on_error=_GROUP_WITHHELD,
        action="This is a fault in the pipeline itself: report it",
    ),
    "holdout_skill": Guide(
        purpose="On unseen calls the map is no worse than a constant or the raw label.",
        withholds=True,
        on_error=_GROUP_WITHHELD,
        action="Find out whether the label's meaning changed between the windows",
    ),
    "map_drift": Guide(
        purpose="Recent calls hit as often as the train window's map says, for every model and segment.",
        on_error="This does not stop publishing.",
        action="Ask whether a model or the settlement changed",
    ),
    "served_calibration": Guide(
        purpose="The values that were served came true, for every model and segment.",
        on_error="This does not stop publishing.",
        action="Look for a rollback, withheld or missing runs, or a change that the map does not follow",
    ),
    "tier_min_n": Guide(
        purpose="Each tier has enough verified rows.",
        on_error="This study sends every row to the most careful route.",
        action="Have more rows verified",
    ),
    "tier_monotonic": Guide(
        purpose="A higher tier is right at least as often as a lower one.",
        on_error="This does not stop routing: each tier is routed by its own accuracy.",
        action="Tell the model's owner",
    ),
    "tier_accuracy": Guide(
        purpose="No tier is less accurate than its label claims.",
        action="Tell the model's owner",
    ),
    "study_fresh": Guide(
        purpose="The routes rest on a recent study.",
        on_error="Until a new study is saved, every row takes the most careful route.",
        action="Run `calibrate sample --out sheet.xlsx`, have it filled, then run `calibrate study sheet.xlsx --save`",
    ),
    "study_coverage": Guide(
        purpose="The study covers the models, segments and tiers in the table.",
        on_error="Those rows take the most careful route.",
        action="Draw a sample that includes them, or correct their labels",
    ),
}
ROUTING_CHECKS: tuple[CheckName, ...] = (
    "tier_min_n",
    "tier_monotonic",
    "tier_accuracy",
    "study_fresh",
    "study_coverage",
)
DAILY_CHECKS = tuple(name for name in GUIDES if name not in ROUTING_CHECKS)


def quoted(name: str) -> str:
    r"""As `repr` has it, but for the joiners and spaces that Persian, Indic scripts and emoji are spelled with.

    >>> print(quoted("a\n"), len(quoted("a\u200cb")))
    'a\n' 5
    """
    spelled = (each if each in _PART_OF_A_NAME else repr(each)[1:-1] for each in name)
    quote = '"' if "'" in name else "'"
    return f"{quote}{''.join(spelled)}{quote}"


def calls(group: str, segment: str = "", model: str = "") -> str:
    of_model = f" of model {quoted(model)}" if model else ""
    in_segment = f" in segment {quoted(segment)}" if segment else ""
    return f"{CALLS[group]}{of_model}{in_segment}"


def counted(n: int, noun: str) -> str:
    return f"{n:,} {noun}" if n == 1 else f"{n:,} {noun}s"


def the_map(group: str) -> str:
    return "the map" if group == "all" else f"the map for {CALLS[group]}"


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def figure(value: float, decimals: int, digits: int = 2) -> str:
    """With these decimals, or as many more as it takes to show `digits` significant ones."""
    if not math.isfinite(value):
        return str(value)
    if abs(value) < NEGLIGIBLE:
        return f"{0:.{decimals}f}"
    scientific = f"{value:.{digits - 1}e}"
    exponent = int(scientific.partition("e")[2])
    return scientific if exponent < -6 else f"{value:.{max(decimals, digits - 1 - exponent)}f}"


def percent(share: float | None) -> str:
    """Near an end, it keeps two digits of the distance from that end. Empty for None and NaN.

    >>> [percent(share) for share in (0, 0.0002, 0.00123, 0.554, 0.9997, 0.9999987, 1)]
    ['0.0%', '0.020%', '0.12%', '55.4%', '99.97%', '99.99987%', '100.0%']
    """
    if share is None or math.isnan(share):
        return ""
    if not 0.99 < share < 1:
        return f"{figure(share * 100, 1)}%"
    short = max(1 - share, 1e-13) * 100
    decimals = min(1 - math.floor(math.log10(short)), 11)
    whole, _, fraction = f"{100 - short:.{decimals}f}".partition(".")
    return f"{whole}.{fraction.rstrip('0') or 0}%"


def score(value: float | None, *rivals: float | None) -> str:
    """A Brier score or a log loss, with the digits that tell it from its `rivals`. Empty for None.

    >>> score(0.21034), score(0.000912), score(0.004512, 0.004538), score(-1e-18)
    ('0.2103', '0.00091', '0.00451', '0.0000')
    """
    if value is None:
        return ""
    distinct = {f"{each:.4e}": each for each in (value, *rivals) if each is not None}.values()
    digits = next((k for k in (2, 3, 4) if len({figure(each, 4, k) for each in distinct}) == len(distinct)), 2)
    return figure(value, 4, digits)


def points(difference: float) -> str:
    size = abs(difference) * 100
    return f"{size:.1f} points" if size >= 0.1 else f"{figure(size, 1)} points"


def near_an_end(rate: float) -> bool:
    return min(rate, 1 - rate) < NEAR_AN_END


def gap(rate: float, other: float) -> str:
    """How far apart two rates are, to go before "below" or after "by". Near an end, points would hide it.

    >>> gap(0.554, 0.6), gap(0.001, 0.005), gap(0.999, 0.97)
    ('4.6 points', 'a factor of 5.0', 'a factor of 31 in odds')
    """
    low, high = sorted((rate, other))
    if low > 0 and high < NEAR_AN_END:
        return f"a factor of {factor(high / low)}"
    if high < 1 and low > 1 - NEAR_AN_END:
        return f"a factor of {factor(float(odds_ratio(high, low)))} in odds"
    return points(high - low)


def factor(ratio: float) -> str:
    if ratio < 1.1:
        return f"{ratio:.2f}"
    return f"{ratio:.1f}" if ratio < 10 else f"{ratio:,.0f}"


def level(scale: Scale, edge: Level, buckets: Sequence[Bucket] = ()) -> str:
    """The name of the bucket at this level. Reports stored by earlier versions have tenths, without names."""
    if name := next((bucket.name for bucket in buckets if bucket.level == edge), None):
        return name
    if scale.bucket_per_level or isinstance(edge, str) or not scale.proportional:
        return str(edge)
    return range_name(scale, max(round(edge / scale.high - 0.1, 9), 0), edge / scale.high)


def bucket_name(scale: Scale, bucket: Bucket) -> str:
    return level(scale, bucket.level, [bucket])


def confidence(scale: Scale, bucket: Bucket) -> str:
    return f"{bucket.level} confidence" if scale.tiers else f"confidence {bucket_name(scale, bucket)}"


def place(where: Place, edges: Edges) -> str:
    name = edges.levels[where.bucket] if edges.scale.bucket_per_level else edges.names[where.bucket]
    return (
        f"at confidence {name} it states {percent(where.stated)} and they hit {percent(where.hit_rate)} (n={where.n:,})"
    )


def far_in_odds(reading: Reading) -> bool:
    """Whether odds say more than points of how far off its average is."""
    small = abs(reading.stated - reading.hit_rate) <= NOTABLE_GAP
    return reading.in_odds and (small or near_an_end(reading.stated))


def listed(items: Sequence[str], most: int = 5) -> str:
    if len(items) > most:
        return f"{', '.join(items[:most])} and {len(items) - most:,} more"
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
