"""Beside a real logical subscriber, a logical slot and a standby's stream."""

import itertools
import subprocess
from pathlib import Path

import pytest

from calibration_pipeline.warehouse.history.migrate import VERSIONS
from calibration_pipeline_tests.support.calls import FIT_DATE, load
from calibration_pipeline_tests.support.postgres import Server
from calibration_pipeline_tests.support.publishing import wait_until
from calibration_pipeline_tests.support.real_data import REPOSITORY
from calibration_pipeline_tests.support.running import TABLE, run
from calibration_pipeline_tests.support.tiers import SOURCE, create_documents, fill
from calibration_pipeline_tests.support.ui import process_group
from calibration_pipeline_tests.warehouse.history.test_migrations import DUMPS, SETTINGS, VERSION, settings_of

READY = {"subscribers_ready": VERSIONS[-1]}


@pytest.fixture(scope="module")
def server():
    """Slots and standbys belong to a whole server, so these tests have their own."""
    with Server(wal_retrieve_retry_interval="100ms", max_logical_replication_workers=6) as running:
        yield running


class Subscriber:
    def __init__(self, publisher):
        self.publisher, self.db, self._ids = publisher, publisher.server.database(), itertools.count(10**6)
        self.db.run((REPOSITORY / "sql" / "schema.sql").read_text())
        publisher.run("CREATE PUBLICATION everything FOR ALL TABLES")
        # On one server, a subscription would wait for ever for a slot of its own making.
        publisher.run("SELECT pg_create_logical_replication_slot('copy', 'pgoutput')")
        self.db.run(
            f"""CREATE SUBSCRIPTION copy CONNECTION '{publisher.url}' PUBLICATION everything
            WITH (create_slot = false, copy_data = false)"""
        )

    def assert_follows(self):
        match = next(self._ids)
        self.publisher.run("INSERT INTO matches (id, kickoff_at) VALUES (%s, now())", [match])
        wait_until(lambda: self.db.run("SELECT 1 FROM matches WHERE id = %s", [match]), seconds=30)


@pytest.fixture
def subscriber(empty):
    made = Subscriber(load(empty))
    yield made
    made.db.run("DROP SUBSCRIPTION copy")


def test_replication_goes_on_after_each_command(subscriber, calibrate):
    db = subscriber.publisher
    writers = [["run", "--date", FIT_DATE], ["backfill", "--from", "2026-02-27", "--to", "2026-02-28"]]
    for command in [*writers, ["doctor"]]:
        result = calibrate(*command)
        assert (result.code, db.value("SELECT to_regnamespace('calibration')")) == (2, None)
        assert "`calibrate schema` prints on each subscriber" in result.err + result.out
        assert f'subscribers_ready = "{VERSIONS[-1]}"' in result.err + result.out
        subscriber.assert_follows()

    subscriber.db.run(calibrate("schema").out)
    versions = [["pin", FIT_DATE], ["unpin", FIT_DATE], ["rollback", FIT_DATE], ["rollback", "--release"], ["repair"]]
    for command in [*writers, ["doctor"], ["audit"], ["history"], *versions]:
        assert calibrate(*command, publish=READY).code == 0
        subscriber.assert_follows()

    # A subscriber that takes the rows too must not keep them past an uninstall, or the next install would clash.
    subscriber.db.run("ALTER SUBSCRIPTION copy REFRESH PUBLICATION")
    wait_until(lambda: subscriber.db.value("SELECT bool_and(srsubstate = 'r') FROM pg_subscription_rel"))
    assert subscriber.db.value("SELECT count(*) FROM calibration.fits") == 3
    for command in (["uninstall", "--yes"], writers[0]):
        assert calibrate(*command).code == 0
        subscriber.assert_follows()
    assert subscriber.db.value("SELECT count(*) FROM calibration.fits") == 1


def test_a_subscriber_that_was_stopped_by_our_tables_is_mended_by_the_schema(subscriber, calibrate):
    run(subscriber.publisher, publish=READY | {"target": "view"})
    wait_until(lambda: subscriber.db.value("SELECT sum(apply_error_count) FROM pg_stat_subscription_stats"))
    assert "Run what `calibrate schema` prints" in calibrate("doctor").out
    subscriber.db.run(calibrate("schema").out)
    subscriber.assert_follows()


@pytest.mark.parametrize(
    ("scope", "dump"),
    [("ALL TABLES", DUMPS[-2]), ("TABLES IN SCHEMA calibration", DUMPS[0]), ("TABLE calibration.fits", DUMPS[0])],
)
def test_each_migration_asks_again(empty, calibrate, scope, dump):
    empty.psql("-f", dump)
    empty.run(f"CREATE PUBLICATION feed FOR {scope}")
    settings = SETTINGS | {"publish": {"target": "view", "subscribers_ready": dump.stem}}
    for command in (["run", "--date", FIT_DATE], ["pin", "2026-02-27"], ["rollback", "--release"], ["repair"]):
        assert f"`calibrate schema --since {dump.stem}`" in calibrate(*command, **settings).err
    assert empty.value(VERSION) == dump.stem

    copy = empty.server.database()
    copy.psql("-f", dump)
    copy.run(calibrate("schema", "--since", dump.stem).out)
    assert calibrate("repair", **settings | {"publish": READY | {"target": "view"}}).code == 0
    columns = """SELECT table_name, column_name, data_type FROM information_schema.columns c JOIN pg_tables
        ON (schemaname, tablename) = (table_schema, table_name) WHERE schemaname = 'calibration' ORDER BY 1, 2"""
    # A subscriber keeps the column that the publisher has dropped.
    assert set(copy.run(columns)) == {*empty.run(columns), ("drafts", "models", "bytea")}


def test_a_subscriber_with_the_format_before_follows_the_migration(empty, calibrate):
    dump, copy = DUMPS[-2], empty.server.database()
    for each in (empty, copy):
        each.psql("-f", dump)
    empty.run("CREATE PUBLICATION ours FOR TABLES IN SCHEMA calibration")
    empty.run("SELECT pg_create_logical_replication_slot('history', 'pgoutput')")
    copy.run(f"""CREATE SUBSCRIPTION history CONNECTION '{empty.url}' PUBLICATION ours
                 WITH (create_slot = false, copy_data = false)""")
    copy.run(calibrate("schema", "--since", dump.stem).out)
    empty.run("INSERT INTO calibration.drafts VALUES (1, now(), 'old', '', '', now(), '', '', '{}')")
    calibrate("run", "--date", FIT_DATE, **settings_of(dump) | {"publish": READY | {"target": "view"}})
    copy.run("ALTER SUBSCRIPTION history REFRESH PUBLICATION")
    counts = f"SELECT ({VERSION}), (SELECT count(*) FROM calibration.fits), count(*) FROM calibration.map_details"
    assert empty.run(counts) == [(VERSIONS[-1], 5, 10)]
    wait_until(lambda: copy.run(counts) == empty.run(counts), seconds=30)
    copy.run("DROP SUBSCRIPTION history")


def test_saving_a_study_stops_too(empty, calibrate):
    create_documents(empty)
    empty.run("CREATE PUBLICATION everything FOR ALL TABLES")
    calibrate("sample", "--out", "sheet.csv", source=SOURCE)
    assert "subscribers_ready" in calibrate("study", fill("sheet.csv", high=57, medium=48, low=30), "--save").err
    assert empty.value("SELECT to_regnamespace('calibration')") is None


def test_a_publication_of_the_users_own_tables_stops_nothing(empty, calibrate):
    load(empty).run("CREATE PUBLICATION feed FOR TABLES IN SCHEMA public")
    assert calibrate("run", "--date", FIT_DATE).code == 0


def test_the_table_target_reports_standbys_and_logical_slots(empty, calibrate, monkeypatch):
    owner = load(empty).role("owner")
    empty.run(f"""ALTER TABLE ai_predictions OWNER TO {owner.user}; GRANT SELECT ON matches TO {owner.user};
                  GRANT CREATE ON DATABASE {empty.name} TO {owner.user}""")
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", owner.url)
    assert "No standby is connected" in calibrate("doctor", publish=TABLE).out
    empty.run("SELECT pg_create_logical_replication_slot('cdc', 'pgoutput')")
    Path("wal").mkdir()
    with process_group([empty.server.bin / "pg_receivewal", "-D", "wal", "-d", empty.url], stderr=subprocess.DEVNULL):
        wait_until(lambda: empty.run("TABLE pg_stat_replication"))
        shown = [calibrate("doctor").out, calibrate("run", "--date", FIT_DATE).out]
        on_view = calibrate("run", "--date", FIT_DATE, publish={"target": "view"}).out
    empty.run("SELECT pg_drop_replication_slot('cdc')")
    for text in shown:
        assert "standbys (pg_receivewal)" in text
        assert "logical slots (cdc)" in text
    assert "standby" not in on_view
