"""What a study comes to, in plain words, and what to do next."""

from calibration_pipeline.checks.words import counted, listed, percent, quoted
from calibration_pipeline.config import Tiers
from calibration_pipeline.results import Conclusion, Tone
from calibration_pipeline.tiers.checks import stratum_name
from calibration_pipeline.tiers.next_steps import NextSteps
from calibration_pipeline.tiers.results import ModelResult, StudyResult, TierResult

_MOST_NAMED = 3


def conclude(result: StudyResult, tiers: Tiers, steps: NextSteps) -> Conclusion:
    failed = {check.name: check for check in result.checks if check.severity == "ERROR"}
    if stale := failed.get("study_fresh"):
        headline = f"No study is in force, so every row goes to {tiers.routes[0]}"
        return Conclusion(tone="unknown", headline=headline, action=f"{steps.new_study}.", worst=[stale.cause])
    if result.rows.blank and not result.rows.verified:
        action = "Have people put yes or no in the column `correct`, then run this again."
        return Conclusion(tone="unknown", headline="No row has a verdict yet, so nothing can be said", action=action)
    tone, headline = _headline(result, tiers, out_of_order="tier_monotonic" in failed)
    found = [*_models_held_back(result, tiers), _provisional(result), result.hint]
    actions = [_more_verdicts(result, tiers, steps)]
    if uncovered := failed.get("study_coverage"):
        tone = "off" if tone == "off" else "unknown"
        headline += f". Rows of a model that the study does not cover go to {tiers.routes[0]}"
        found.insert(0, uncovered.cause)
        actions = [*(actions if _unstudied(result) else ()), f"A new model needs a new study. {steps.new_study}."]
    if tone == "off":
        actions.insert(0, "Go by the study's routes, not by the label, and tell the model's owner.")
    if steps.save and "tier_min_n" not in failed:
        actions.append(f"{steps.save}.")
    action = " ".join(filter(None, actions)) or "Nothing more to do: these routes are in force."
    return Conclusion(tone=tone, headline=headline, action=action, worst=list(filter(None, found)))


def _headline(result: StudyResult, tiers: Tiers, *, out_of_order: bool) -> tuple[Tone, str]:
    judged = [tier for tier in result.tiers if tier.verdict != "insufficient_sample"]
    if not judged:
        return "unknown", f"Too few verdicts to trust any tier, so every row goes to {tiers.routes[0]}"
    if out_of_order:
        return "off", "The tiers are out of order: a higher one is right less often than a lower one"
    if over := [tier for tier in judged if tier.verdict == "overconfident"]:
        worst = max(over, key=lambda tier: _shortfall(tier, tier))
        verb = "is" if worst.surely_short(worst) else "looks"
        headline = f"Tier {_name(worst)} {verb} overconfident: {_against_its_claim(worst, worst)}"
        if others := [_name(tier) for tier in over if tier is not worst]:
            headline += f". Also short of the claim: {listed(others, _MOST_NAMED)}"
        return "off", headline
    # The highest tier comes first, since its errors get the least review.
    cells = [(tier, model) for tier in judged for model in tier.models]
    cells.sort(key=lambda cell: (tiers.names.index(cell[0].tier), _shortfall(*cell)), reverse=True)
    for tier, model in cells:
        if tier.surely_short(model):
            claim = f"{_name(tier)} from {quoted(model.model)} is {_against_its_claim(tier, model)}"
            return "off", f"The tiers do not hold for every model: {claim}"
    for tier, model in cells:
        if _shortfall(tier, model) > 0 and model.verdict != "model_not_studied" and _below_its_rank(tier, model, tiers):
            claim = f"{_name(tier)} from {quoted(model.model)} is {_against_its_claim(tier, model)}"
            return "unknown", f"The tiers may not hold for every model: in {counted(model.n, 'verdict')}, {claim}"
    if thin := [_name(tier) for tier in result.tiers if tier.verdict == "insufficient_sample"]:
        return "unknown", f"Too few verdicts to judge {listed(thin, _MOST_NAMED)}; no other tier is overconfident"
    if unsettled := sum(map(_is_provisional, judged)):
        routes = f"{unsettled:,} of {counted(len(judged), 'route')} {'is' if unsettled == 1 else 'are'}"
        return "unknown", f"No tier is overconfident in this sample, but {routes} provisional"
    if _unstudied(result):
        return "unknown", "No tier is overconfident, but some models have too few verdicts to be judged"
    return "good", "Every tier is at least as accurate as it claims, and its route is settled"


def _below_its_rank(tier: TierResult, model: ModelResult, tiers: Tiers) -> bool:
    return model.route in tiers.routes[: tiers.names.index(tier.tier)]


def _name(tier: TierResult) -> str:
    return stratum_name(tier.segment, tier.tier)


def _shortfall(tier: TierResult, judged: TierResult | ModelResult) -> float:
    return tier.expected[0] - (judged.accuracy or 0)


def _against_its_claim(tier: TierResult, judged: TierResult | ModelResult) -> str:
    return f"right {percent(judged.accuracy)} of the time where it claims at least {tier.expected[0] * 100:g}%"


def _is_provisional(tier: TierResult) -> bool:
    return tier.provisional or any(model.provisional for model in tier.models)


def _unstudied(result: StudyResult) -> list[str]:
    cells = ((tier, model) for tier in result.tiers for model in tier.models)
    return [f"{quoted(model.model)} in {_name(tier)}" for tier, model in cells if model.verdict == "model_not_studied"]


def _models_held_back(result: StudyResult, tiers: Tiers) -> list[str]:
    sentences = []
    for tier in result.tiers:
        best = max((model.route for model in tier.models), key=tiers.routes.index, default=tier.route)
        held = [
            f"{quoted(model.model)} ({percent(model.accuracy)} of {model.n:,} right) gets {model.route}"
            for model in sorted(tier.models, key=lambda model: model.hits / model.n)
            if model.route != best and model.verdict != "model_not_studied"
        ]
        if held:
            sentences.append(f"In {_name(tier)}, {listed(held, _MOST_NAMED)}; other models get {best}.")
    if len(sentences) > _MOST_NAMED:
        sentences[_MOST_NAMED:] = [f"Models are held back in {counted(len(sentences) - _MOST_NAMED, 'more tier')}."]
    if unstudied := listed(_unstudied(result), _MOST_NAMED):
        sentences.append(f"Too few verdicts for {unstudied}; such rows go to {tiers.routes[0]}.")
    return sentences


def _provisional(result: StudyResult) -> str:
    named = []
    for tier in result.tiers:
        if _is_provisional(tier) and tier.verdict != "insufficient_sample":
            models = sum(model.provisional for model in tier.models)
            about = f"for {models:,} of {len(tier.models):,} models" if models else tier.route
            named.append(f"{_name(tier)} ({about})")
    return f"Provisional, since more verdicts could change the route: {listed(named)}." if named else ""


def _more_verdicts(result: StudyResult, tiers: Tiers, steps: NextSteps) -> str:
    unsettled = [tier for tier in result.tiers if tier.unsettled]
    if not (steps.top_up or steps.no_top_up):
        return f"This sample was drawn over {tiers.max_age_days} days ago, too long to add to. {steps.new_study}."
    if not unsettled:
        return ""
    if not steps.top_up:
        return f"{steps.no_top_up}."
    rows = sum(min(tiers.sample_size, _left(tier, tiers)) for tier in unsettled)
    if not rows:
        return "Have the blanks filled." if result.rows.blank else "No row is left for `--top-up` to draw."
    return (
        f"For more verdicts, {steps.top_up} draws up to {counted(rows, 'more row')}; "
        f"once they are filled in, run {steps.after_top_up}."
    )


def _left(tier: TierResult, tiers: Tiers) -> int:
    return tiers.sample_size if tier.population is None else max(tier.population - tier.n - tier.blank, 0)
