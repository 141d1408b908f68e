"""The steps between counting and publishing. Each takes a draft and returns what it found, as plain data."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from calibration_pipeline.checks import fitted, source, summary
from calibration_pipeline.checks.verdicts import Judge, Verdict, may_publish, status
from calibration_pipeline.checks.words import GUIDES
from calibration_pipeline.config import Settings
from calibration_pipeline.errors import InputError
from calibration_pipeline.stats.maps.calibration_map import CalibrationMap
from calibration_pipeline.stats.maps.fitting import fit_map
from calibration_pipeline.stats.models import explain_shift
from calibration_pipeline.stats.scores import score_holdout
from calibration_pipeline.steps.auditing import Report, audit_label, count_rows
from calibration_pipeline.warehouse.history.drafts import Draft
from calibration_pipeline.warehouse.source.scan import Windows

Part = dict[str, Any]


def settled_rows(draft: Draft, settings: Settings) -> Part:
    tallies = draft.tallies
    checks = [source.rows_usable(tallies)] * _is_fresh(draft) + [source.source_fresh(tallies, settings)]
    return {"rows": count_rows(tallies, settings), "verdicts": _judge(draft, settings, always=True)(*checks)}


def deduped_calls(draft: Draft, settings: Settings) -> Part:
    rows = count_rows(draft.tallies, settings)
    return {"rows": rows, "notes": summary.row_notes(rows, draft.tallies.ties), "verdicts": []}


def calls_by_arity(draft: Draft, settings: Settings) -> Part:
    sizes = draft.tallies.sizes()
    return {
        "sizes": sizes,
        "verdicts": _judge(draft, settings)(source.min_n(sizes, draft.wider_windows, settings)),
    }


def confidence_audit(draft: Draft, settings: Settings) -> Part:
    found = audit_label(draft.tallies, settings, _judge(draft, settings))
    for group in found["groups"]:
        for segment in group["segments"]:
            del segment["buckets"]  # too much to keep every day for thousands; `calibrate audit` has them
    return found


def calibration_map(draft: Draft, settings: Settings) -> Part:
    tallies = draft.tallies
    maps = {
        group: fit_map(
            tallies.counts(group, "train"),
            settings.scale,
            method=settings.map.method,
            segments=tallies.segment_counts(group, "train"),
        )
        for group, (n_train, _) in tallies.sizes().items()
        if n_train
    }
    verdicts = _judge(draft, settings)(fitted.map_monotonic(maps, tallies.groups))
    return {"maps": {group: each.to_dict() for group, each in maps.items()}, "verdicts": verdicts}


def holdout_score(draft: Draft, settings: Settings) -> Part:
    tallies, scores, culprits = draft.tallies, {}, {}
    for group, each in stored_maps(draft, settings).items():
        if holdout := tallies.counts_as_served(group, "holdout"):
            score = scores[group] = score_holdout(each, tallies.counts(group, "train"), holdout)
            if settings.source.model and abs(score.drift.shift) > settings.checks.drift_gap:
                sums = tallies.holdout_model_sums(group)
                culprits[group] = explain_shift(sums, each, tallies.counts(group, "holdout"), score.drift.shift)
    verdicts = _judge(draft, settings)(
        fitted.holdout_skill(scores, tallies.groups),
        fitted.map_drift(scores, culprits, tallies.groups, settings.checks.drift_gap),
    )
    return {"scores": {group: asdict(score) for group, score in scores.items()}, "verdicts": verdicts}


Step = Callable[[Draft, Settings], Part]
STEPS: tuple[Step, ...] = (
    settled_rows,
    deduped_calls,
    calls_by_arity,
    confidence_audit,
    calibration_map,
    holdout_score,
)


def stored_maps(draft: Draft, settings: Settings) -> dict[str, CalibrationMap]:
    stored = _part(draft, calibration_map)["maps"]
    return {group: CalibrationMap.from_dict(settings.scale, knots) for group, knots in stored.items()}


def assemble(draft: Draft, settings: Settings) -> Report:
    """The fit's report, from what the steps stored."""
    parts = {step: _part(draft, step) for step in STEPS}
    order = list(GUIDES)
    verdicts: list[Verdict] = sorted(
        (v for part in parts.values() for v in part["verdicts"]), key=lambda v: order.index(v["name"])
    )
    maps, audit, sizes = stored_maps(draft, settings), parts[confidence_audit], parts[calls_by_arity]["sizes"]
    windows, a_day = Windows.of(draft.fit_date, settings.window), timedelta(1)
    return {
        "fit_date": str(draft.fit_date),
        "status": status(verdicts),
        "published": [group for group in sizes if may_publish(group, verdicts)],
        "scale": settings.source.scale,
        "tiers": list(settings.scale.tiers),
        "windows": {
            "train": [str(windows.train), str(windows.holdout - a_day)],
            "holdout": [str(windows.holdout), str(windows.end - a_day)],
        },
        "rows": parts[deduped_calls]["rows"],
        "checks": verdicts,
        "groups": [
            {
                "name": group,
                "n_train": n_train,
                "n_holdout": n_holdout,
                "band": maps[group].band if group in maps else None,
                "map": maps[group].to_rows() if group in maps else [],
                "segment_maps": len(maps[group].segments) if group in maps else 0,
                "holdout": parts[holdout_score]["scores"].get(group),
                "audit": of_the_label,
            }
            for (group, (n_train, n_holdout)), of_the_label in zip(sizes.items(), audit["groups"], strict=True)
        ],
        **{key: audit[key] for key in ("summary", "models", "models_too_thin", "min_model_n")},
        "notes": [*parts[deduped_calls]["notes"], *audit["notes"]],
    }


def _part(draft: Draft, step: Step) -> Part:
    if step.__name__ not in draft.parts:
        raise InputError(
            f"{step.__name__} has not run on the newest counts for {draft.fit_date}, so nothing after it can. "
            "Materialize the whole chain for that date."
        )
    part: Part = draft.parts[step.__name__]
    return part


def _is_fresh(draft: Draft) -> bool:
    return draft.tallies.within("holdout").settled > 0


def _judge(draft: Draft, settings: Settings, *, always: bool = False) -> Judge:
    # Late, so that a scan can be under way while Great Expectations is imported.
    from calibration_pipeline.checks.suites import validate

    # With nothing settled every other check would fail too, and hide the one cause.
    muted = not (always or _is_fresh(draft))
    return Judge(validate, settings.scale, settings.accepted_on(draft.fit_date), muted=muted)
