"""What the steps hand on does not pile up."""

from datetime import timedelta

from calibration_pipeline_tests.support.calls import FIT_DATE, load
from calibration_pipeline_tests.support.running import run


def test_a_publication_is_cleared_with_the_last_draft_of_its_date(empty):
    load(empty, matches=200, days=30)
    for age in (2, 1):
        run(empty, FIT_DATE - timedelta(age), publish={"target": "view"})
    empty.run("UPDATE calibration.drafts SET counted_at = now() - interval '8 days' WHERE fit_date = '2026-02-27'")
    run(empty, publish={"target": "view"})
    left = empty.run("SELECT fingerprint FROM calibration.draft_parts WHERE step = 'Publication' ORDER BY 1")
    assert [day for (day,) in left] == ["2026-02-28", "2026-03-01"]
