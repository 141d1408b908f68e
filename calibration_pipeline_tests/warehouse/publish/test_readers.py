"""When the views come to read other columns of the source, their readers keep what they had."""

import re

import pytest

from calibration_pipeline.errors import InputError
from calibration_pipeline_tests.support.calls import FIT_DATE, checksum
from calibration_pipeline_tests.support.publishing import Source, column
from calibration_pipeline_tests.warehouse.history.test_migrations import DUMPS, SETTINGS, VERSION

COLUMNS = "id, pick, confidence, created_at"
VIEWS = "calibration.calls_current, calibration.calls_dated"


def refusal(source):
    with pytest.raises(InputError, match="would read more of the source") as raised:
        source.publish()
    return re.findall(r"GRANT .*?;", str(raised.value))


def test_an_upgrade_stops_before_it_would_lock_the_application_out(empty, calibrate):
    empty.psql("-f", DUMPS[1])
    # As format 0002 defined it for a source with no segment.
    function = empty.value("SELECT pg_get_functiondef('calibration.ai_predictions_calls'::regproc)")
    empty.run(function.replace("ai_predictions.model_id", "NULL"))
    app, view = empty.role("app"), "calibration.ai_predictions_current"
    empty.run(f"""GRANT USAGE ON SCHEMA calibration TO {app.user}; GRANT SELECT ON {view} TO {app.user};
                  GRANT SELECT ({COLUMNS}) ON ai_predictions TO {app.user}""")
    before = checksum(app, "*", view)

    grant = f"GRANT SELECT (model_id) ON public.ai_predictions TO {app.user};"
    settings = SETTINGS | {"source": {}}
    for command in (["run", "--date", FIT_DATE], ["pin", "2026-02-27"], ["doctor", "--json"]):
        result = calibrate(*command, **settings)
        assert result.code == 2
        assert grant in " ".join((result.out + result.err).split())
    assert (empty.value(VERSION), empty.value("SELECT count(*) FROM calibration.fits")) == ("0002", 4)
    assert grant in " ".join(calibrate("repair").err.split())
    assert checksum(app, "*", view) == before

    empty.run(grant)
    assert calibrate("repair").code == 0
    assert checksum(app, "*", view) == before


def test_the_grants_that_are_named_are_all_that_a_joined_segment_needs(pg):
    pg.run("""ALTER TABLE calls ADD "Match %" integer, ADD note_2 text;
              CREATE TABLE matches (id integer PRIMARY KEY, league text, secret text)""")
    Source(pg, {"model": "note_2"}, target="view").publish(1)
    app, team = pg.role("app"), pg.role("team")
    pg.run(f"""GRANT USAGE ON SCHEMA calibration TO {team.user}; GRANT SELECT ON {VIEWS} TO {team.user};
               GRANT SELECT ({COLUMNS}, note_2) ON calls TO {team.user}; GRANT {team.user} TO {app.user}""")
    source = Source(pg, {"match": "Match %", "model": "note", "segment": "matches.league"}, target="view")
    grants = refusal(source)
    assert grants == [
        f'GRANT SELECT (note, "Match %") ON public.calls TO {team.user};',
        f"GRANT SELECT (id, league) ON public.matches TO {team.user};",
    ]
    pg.run(" ".join(grants))
    source.publish()
    assert app.value(f"SELECT count({column(1)}) FROM calibration.calls_dated") == 60

    # A column that the views already read is the operator's to withhold.
    pg.run(f'REVOKE SELECT ("Match %") ON calls FROM {team.user}')
    source.publish()


def test_only_roles_that_can_read_a_view_now_stop_it(pg):
    Source(pg, target="view").publish(1)
    of_view, of_table, of_both = (pg.role(name).user for name in ("of_view", "of_table", "of_both"))
    pg.run(f"""GRANT SELECT ON {VIEWS} TO {of_view}, {of_both}; GRANT SELECT ({COLUMNS}) ON calls TO {of_table};
               GRANT SELECT ON calls TO {of_both}""")
    Source(pg, {"model": "note"}, target="view").publish()

    pg.run("ALTER TABLE calls ADD version text; GRANT SELECT (id) ON calibration.calls_dated TO PUBLIC")
    source = Source(pg, {"model": "note", "segment": "version"}, target="view")
    assert refusal(source) == [f"GRANT SELECT (version) ON public.calls TO {of_table};"]
    pg.run(f"GRANT SELECT ({COLUMNS}) ON calls TO PUBLIC")
    assert refusal(source) == ["GRANT SELECT (version) ON public.calls TO PUBLIC;"]


def test_users_views_and_grants_outlive_a_change_of_the_functions_columns(pg):
    Source(pg, target="view").publish(1)
    app = pg.role("app")
    pg.run(f"""CREATE VIEW tips AS SELECT id, confidence_calibrated, {column(1)}
                   FROM calibration.calls_current JOIN calibration.calls_dated USING (id);
               GRANT USAGE ON SCHEMA calibration TO {app.user}; GRANT SELECT ON calls, tips, {VIEWS} TO {app.user}""")
    views = ["tips", *VIEWS.split(", ")]
    before = [checksum(app, "*", view) for view in views]
    for roles in ({"model": "note"}, {"model": "note", "segment": "pick"}, {}):
        Source(pg, roles, target="view").publish()
        assert [checksum(app, "*", view) for view in views] == before
        assert pg.run("SELECT proname FROM pg_proc WHERE pronamespace = 'calibration'::regnamespace") == [
            ("calls_calls",)
        ]
