"""The views give a reader what the table would, and ask nothing of the table but SELECT."""

import psycopg
import pytest

from calibration_pipeline_tests.support.publishing import Source

VIEWS = ("calibration.calls_current", "calibration.calls_dated")


def reader_of_views(db):
    reader = db.role("reader")
    db.run(f"GRANT USAGE ON SCHEMA calibration TO {reader.user}; GRANT SELECT ON {', '.join(VIEWS)} TO {reader.user}")
    return reader


def test_select_and_a_schema_are_all_that_it_needs(pg):
    role = pg.role("pipeline")
    pg.run(f"CREATE SCHEMA calibration AUTHORIZATION {role.user}; GRANT SELECT ON calls TO {role.user}")
    source = Source(role, target="view", keep=1)
    with pg.connect(autocommit=False) as other:
        other.execute("LOCK calls IN EXCLUSIVE MODE")  # stops all but SELECT
        source.publish(1, 2)
    assert source.dated() == {2: {21}}


def test_a_reader_needs_privileges_on_the_table_and_sees_only_the_rows_of_its_policy(pg):
    Source(pg, target="view").publish(1)
    reader = reader_of_views(pg)
    for view in VIEWS:
        with pytest.raises(psycopg.errors.InsufficientPrivilege, match="table calls"):
            reader.run(f"TABLE {view}")
    pg.run(f"""GRANT SELECT ON calls TO {reader.user}; ALTER TABLE calls ENABLE ROW LEVEL SECURITY;
               CREATE POLICY few ON calls USING (id < 3)""")
    for view in VIEWS:
        assert reader.run(f"SELECT id FROM {view} ORDER BY id") == [(1,), (2,)]


def test_grants_options_and_dependent_views_survive_each_publish(pg):
    source = Source(pg, target="view", keep=2)
    source.publish(1)
    reader = reader_of_views(pg)
    pg.run(f"""GRANT SELECT ON calls TO {reader.user}; ALTER VIEW calibration.calls_dated SET (security_barrier);
               CREATE VIEW report AS SELECT id, confidence_calibrated FROM calibration.calls_current""")
    source.publish(2, 3, 4)
    assert Source(reader, target="view").dated() == {3: {31}, 4: {41}}
    assert source.stamps("confidence_calibrated", "report") == {41}
    assert pg.value("SELECT reloptions FROM pg_class WHERE relname = 'calls_dated'") == ["security_barrier=true"]


def test_a_smaller_keep_frees_columns_that_a_larger_one_uses_again(pg):
    Source(pg, target="view", keep=3).publish(1, 2, 3)
    for keep, dates in [(1, [3]), (3, [1, 2, 3])]:
        source = Source(pg, target="view", keep=keep)
        source.publish()
        assert source.dated() == {number: {number * 10 + 1} for number in dates}
        assert len(pg.columns(source.holder)) == 4
