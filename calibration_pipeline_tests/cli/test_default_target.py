"""With no target in the settings."""

import io

import pytest
import sqlalchemy as sa

from calibration_pipeline_tests.support.calls import COLUMN, FIT_DATE, checksum
from calibration_pipeline_tests.support.real_data import REPOSITORY, real_data
from calibration_pipeline_tests.support.running import run

VIEW = "calibration.ai_predictions_dated"


def assert_no_client_notices(db, publish):
    """Long-lived clients that rely on the table's list of columns, before and after."""
    db.run("CREATE TABLE archive (LIKE ai_predictions)")
    versions = checksum(db, "xmin, ctid, *")
    engine = sa.create_engine(db.url.replace("postgresql:", "postgresql+psycopg:"))
    reflected = sa.Table("ai_predictions", sa.MetaData(), autoload_with=engine)
    with db.connect() as client, engine.connect() as orm:
        exported = io.BytesIO()
        with client.cursor().copy("COPY (SELECT * FROM ai_predictions WHERE id = 1) TO STDOUT") as copy:
            exported.writelines(copy)

        def use():
            for _ in range(10):
                assert (
                    len(client.execute("SELECT * FROM ai_predictions WHERE id = %s", [1], prepare=True).fetchone()) == 8
                )
            client.execute("INSERT INTO archive SELECT * FROM ai_predictions WHERE id = 1")
            with client.transaction(force_rollback=True):
                client.execute("DELETE FROM ai_predictions WHERE id = 1 RETURNING *", prepare=True)
                with client.cursor().copy("COPY ai_predictions FROM STDIN") as copy:
                    copy.write(exported.getvalue())
            assert len(orm.execute(reflected.select().limit(1)).one()) == 8
            orm.commit()

        use()
        report = publish()
        use()
    engine.dispose()
    assert checksum(db, "xmin, ctid, *") == versions
    assert (report["column_on"], report["rows_written"], report["settings_file"]) == (VIEW, 0, None)
    assert any('set target = "table"' in note for note in report["notes"])
    return report


def test_a_new_source_gets_the_view_and_no_client_notices(db, calibrate):
    assert_no_client_notices(db, lambda: calibrate("run", "--date", FIT_DATE, "--json").json)
    assert db.value(f"SELECT count({COLUMN}) FROM {VIEW}") == 8000


def test_the_same_on_the_premier_league(empty, calibrate):
    empty.run((REPOSITORY / "sql" / "schema.sql").read_text())
    for table in ("matches", "ai_predictions"):
        empty.copy(table, real_data(f"epl/{table}.csv").read_text())
    # No 90 days of one league hold the 200 matches that a fit needs, so its years are squeezed into weeks up to now.
    squeezed = "{0} = now() - ((SELECT max(settled_at) FROM matches) - {0}) / 50".format
    empty.run(f"UPDATE ai_predictions SET {squeezed('created_at')}")
    empty.run(f"UPDATE matches SET {squeezed('kickoff_at')}, {squeezed('settled_at')}")
    report = assert_no_client_notices(empty, lambda: calibrate("run", "--json").json)
    assert empty.value(f"SELECT count({report['column']}) FROM {VIEW}") == 60_663


@pytest.mark.parametrize(("target", "holder"), [("table", "public.ai_predictions"), ("view", VIEW)])
def test_a_source_keeps_the_target_that_it_has(db, calibrate, target, holder):
    run(db, publish={"target": target})
    assert calibrate("history", "--json").json["fits"][0]["column"] == COLUMN
    assert run(db, FIT_DATE.replace(month=2, day=28), publish={"target": None})["column_on"] == holder
    assert calibrate("init", "--json").json["settings"]["publish"] == {"target": target}


def test_a_table_that_was_swapped_for_a_bare_copy_gets_its_columns_back(db):
    run(db)
    db.run(f"ALTER TABLE ai_predictions DROP {COLUMN}")
    assert run(db, publish={"target": None})["column_on"] == "public.ai_predictions"


def test_with_both_it_asks(db, calibrate):
    for target in ("table", "view"):
        run(db, publish={"target": target})
    for command in (["run", "--date", "2026-02-28"], ["pin", FIT_DATE], ["repair"], ["doctor"]):
        result = calibrate(*command)
        assert (result.code, 'set target = "table" or target = "view"' in result.out + result.err) == (2, True)
    assert (db.value("SELECT count(*) FROM calibration.fits"), db.run("TABLE calibration.pins")) == (1, [])
    assert calibrate("rollback", FIT_DATE).code == calibrate("history").code == 0
    assert "--target table or --target view" in calibrate("init").err
    assert calibrate("init", "--target", "table", "--json").json["settings"]["publish"] == {"target": "table"}
