"""`calibrate run` on PostgreSQL, against plain SQL."""

from pathlib import Path

import pytest

from calibration_pipeline_tests.support.calls import COLUMN, FIT_DATE, checksum
from calibration_pipeline_tests.support.postgres import PASSWORD, free_port
from calibration_pipeline_tests.support.real_data import REPOSITORY, real_data
from calibration_pipeline_tests.support.running import TABLE

KNOWN = {"check": "confidence_monotonic", "reason": "Known", "until": FIT_DATE}
STANDING = """
SELECT *, row_number() OVER (PARTITION BY match_id ORDER BY sha256((match_id || chr(31) || model_id)::bytea)) = 1
          AS drawn, 1::float8 / count(*) OVER (PARTITION BY match_id, arity) AS weight
FROM (SELECT DISTINCT ON (match_id, model_id) p.*, m.settled_at >= %(end)s::date - %(holdout)s AS holdout,
             CASE length(pick) WHEN 1 THEN 'single' ELSE 'two_way' END AS arity, hit_1x2::int AS hit
      FROM ai_predictions p JOIN matches m ON m.id = p.match_id
      WHERE settled AND hit_1x2 IS NOT NULL AND confidence BETWEEN 1 AND 10 AND created_at < kickoff_at
        AND settled_at >= %(end)s::date - %(holdout)s - %(train)s AND settled_at < %(end)s::date
      ORDER BY match_id, model_id, created_at DESC, p.id DESC) AS latest
"""
UNFOLLOWED = {"follow": False}


def assert_matches_plain_sql(db, report, train, holdout):
    expected = db.run(
        f"""SELECT arity, count(*) FILTER (WHERE drawn AND NOT holdout), count(*) FILTER (WHERE drawn AND holdout),
                   sum(weight * ({report["column"]} - hit) ^ 2 * holdout::int) / sum(weight * holdout::int),
                   sum(weight * (confidence / 10.0::float8 - hit) ^ 2 * holdout::int) / sum(weight * holdout::int)
            FROM ({STANDING}) k GROUP BY 1 ORDER BY 1""",
        {"end": report["fit_date"], "train": train, "holdout": holdout},
    )
    assert report["published"] == ["single", "two_way"]
    for group, (name, n_train, n_holdout, brier, raw) in zip(report["groups"], expected, strict=True):
        assert (group["name"], group["n_train"], group["n_holdout"]) == (name, n_train, n_holdout)
        assert group["holdout"]["brier_raw"] == pytest.approx(raw, abs=1e-6)
        # The few calls made before the holdout began are scored by an earlier map than the column's.
        assert group["holdout"]["brier"] == pytest.approx(brier, abs=2e-4)


def snapshot(db):
    tables = db.run("SELECT 'calibration.' || tablename FROM pg_tables WHERE schemaname = 'calibration'")
    return {table: db.value(f"SELECT count(*) FROM {table}") for (table,) in tables} | {
        "rows": checksum(db, "xmin, ctid, *")
    }


def test_a_run_agrees_with_plain_sql_and_a_second_changes_nothing(db, calibrate):
    original = checksum(db)
    first = calibrate("run", "--date", FIT_DATE, "--json", publish=TABLE, map=UNFOLLOWED)
    assert (first.code, first.err, first.json["column"]) == (0, "", COLUMN)
    assert_matches_plain_sql(db, first.json, 90, 14)
    assert db.value(f"SELECT count(*) FROM ai_predictions WHERE {COLUMN} IS NULL") == 0
    assert checksum(db) == original

    before = snapshot(db)
    second = calibrate("run", "--date", FIT_DATE, "--json", map=UNFOLLOWED).json
    assert snapshot(db) == before
    assert (second["revision"], second["new_revision"], second["rows_written"]) == (1, False, 0)
    assert not [path for path in Path().rglob("*") if path.is_file() and PASSWORD.encode() in path.read_bytes()]


def test_premier_league(empty, calibrate):
    empty.run((REPOSITORY / "sql" / "schema.sql").read_text())
    for table in ("matches", "ai_predictions"):
        empty.copy(table, real_data(f"epl/{table}.csv").read_text())
    result = calibrate(
        "run",
        "--date",
        "2023-06-01",
        "--json",
        window={"train_days": 1095, "holdout_days": 365},
        publish=TABLE,
        map=UNFOLLOWED,
    )
    assert result.code == 0
    assert_matches_plain_sql(empty, result.json, 1095, 365)


def test_baseball_probabilities_with_no_pick_match_or_join(empty, calibrate):
    empty.run(
        "CREATE TABLE games (id serial PRIMARY KEY, season int, date date, team1 text, team2 text, dh int,"
        " prob1 float8, prob1_outcome float8, prob2 float8, prob2_outcome float8)"
    )
    empty.copy("games", real_data("mlb_games.csv").read_text())
    source = {"table": "games", "confidence": "prob1", "outcome": "prob1_outcome", "created_at": "date"}
    source |= {"scale": "probability"} | dict.fromkeys(("match", "model", "pick", "settled"), "")
    report = calibrate("run", "--date", "2022-08-01", "--json", source=source, publish=TABLE, map=UNFOLLOWED).json
    ((n, brier),) = empty.run(
        "SELECT count(*), avg((confidence_calibrated_20220801 - prob1_outcome) ^ 2) FROM games"
        " WHERE date BETWEEN '2022-07-18' AND '2022-07-31'"
    )
    assert (report["published"], report["groups"][0]["n_holdout"]) == (["all"], n)
    assert report["groups"][0]["holdout"]["brier"] == pytest.approx(brier, abs=1e-9)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"source": {"table": "ai_prediction"}}, "'ai_prediction' (source.table) does not exist"),
        ({"source": {"join_table": "fixtures"}}, "'fixtures' (source.join_table) does not exist"),
        (
            {"source": {"confidence": "Confidence"}},
            "no column 'Confidence' (source.confidence). Did you mean 'confidence'?",
        ),
        ({"source": {"confidence": "pick"}}, "'pick' (source.confidence) has the type text"),
        ({"source": {"outcome": "pick"}}, "set hit_values and miss_values"),
        ({"source": {"settled_at": "matches.league"}}, "it must be a date or timestamp"),
        ({"source": {"settled_at": "games.at"}}, "neither table nor join_table"),
        ({"source": {"join_key": "league"}}, "must have the same type"),
        ({"source": {"id": "match_id"}}, "source.id must be unique"),
        ({"source": {"where": "sport = 'golf'"}}, 'column "sport" does not exist. Check source.where'),
        ({"source": {"scale": "10-1"}}, "source.scale: scale '10-1'"),
        ({"window": {"train_day": 5}}, "unknown key window.train_day"),
        ({"window": {"train_days": 0}}, "window.train_days = 0"),
        ({"window": {"timezone": "Mars/Olympus"}}, "'Mars/Olympus' is not a time zone"),
        ({"window": {"timezone": "CET"}}, "without summer time"),
        ({"source": {"table": "a\nb"}}, "does not exist"),
        ({"accept": [KNOWN | {"levels": ["low", "high"]}]}, "two rising levels of the scale 1-10"),
        ({"accept": [KNOWN | {"levels": [6, 2]}]}, "two rising levels"),
        ({"accept": [KNOWN | {"levels": [0, 6]}]}, "two rising levels"),
        ({"accept": [KNOWN | {"group": "singel"}]}, "accept.0.group = 'singel'"),
        ({"publish": {"target": "both"}}, "publish.target = 'both'"),
    ],
)
def test_bad_settings_give_one_message_and_change_nothing(db, calibrate, settings, cause):
    columns = db.columns()
    result = calibrate("run", "--date", FIT_DATE, "--json", **settings)
    assert (result.code, result.out, len(result.err.splitlines())) == (2, "", 1)
    assert cause in result.err
    assert db.columns() == columns
    assert db.value("SELECT to_regnamespace('calibration')") is None


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "CALIBRATION_DATABASE_URL is not set"),
        ("postgres://me:hunter2@127.0.0.1:{closed}/calls", "cannot reach the database 127.0.0.1/calls"),
        ("postgres://postgres:hunter2@127.0.0.1:{port}/calls", "password authentication failed"),
        ("postgresql://me:x@hunter2@127.0.0.1:{port}/calls", "%40"),
        ("postgresql://me:hunter2/calls", "is not a URL like"),
        ("postgresql://me:hunter2@127.0.0.1/calls?port=abc", "is not a URL like"),
        ("mysql://me:hunter2@127.0.0.1/calls", "must begin with postgresql://"),
        ("sqlite:///absent.db", "absent.db does not exist"),
    ],
)
def test_connection_trouble_is_named_without_the_password(server, calibrate, monkeypatch, url, cause):
    monkeypatch.setenv("CALIBRATION_DATABASE_URL", url.format(port=server.port, closed=free_port()))
    result = calibrate("run")
    assert (result.code, len(result.err.splitlines())) == (2, 1)
    assert cause in result.err
    assert "hunter2" not in result.err + result.out


@pytest.mark.parametrize("text", ["telemetry: [", "telemetry: 7"])
def test_a_bad_dagster_yaml_is_named(db, calibrate, monkeypatch, text):
    monkeypatch.setenv("DAGSTER_HOME", str(Path.cwd()))
    Path("dagster.yaml").write_text(text)
    result = calibrate("run", "--date", FIT_DATE)
    assert (result.code, len(result.err.splitlines())) == (2, 1)
    assert "dagster.yaml" in result.err


def test_a_log_manager_of_the_users_own_is_used(db, calibrate, monkeypatch):
    monkeypatch.setenv("DAGSTER_HOME", str(Path.cwd()))
    Path("dagster.yaml").write_text(
        "compute_logs: {module: dagster._core.storage.local_compute_log_manager,"
        " class: LocalComputeLogManager, config: {base_dir: kept}}"
    )
    assert calibrate("run", "--date", FIT_DATE).code == 0
    assert list(Path("kept").rglob("*.err"))


@pytest.mark.parametrize(("day", "cause"), [("2199-01-01", "in the future"), ("01/03/2026", "is not a date")])
def test_a_bad_date_is_refused(db, calibrate, day, cause):
    result = calibrate("run", "--date", day)
    assert result.code == 2
    assert cause in result.err


@pytest.mark.parametrize(("day", "failed"), [("2020-06-01", "source_fresh"), ("2025-10-30", "min_n")])
def test_an_empty_or_thin_window_fails_a_check_and_makes_no_column(db, calibrate, day, failed):
    result = calibrate("run", "--date", day, "--json", publish=TABLE)
    assert (result.code, result.json["column"], result.json["published"]) == (1, None, [])
    assert {check["name"] for check in result.json["checks"] if check["severity"] == "ERROR"} == {failed}
    assert db.columns()[-1] == "created_at"


def test_init_takes_a_prediction_a_truth_and_a_weight(db, calibrate):
    db.run("ALTER TABLE ai_predictions ADD said text DEFAULT 'a', ADD was text DEFAULT 'a', ADD w int DEFAULT 2")
    given = {"predicted": "said", "actual": "was", "weight": "w"}
    options = [word for role, name in given.items() for word in (f"--{role}", name)]
    source = calibrate("init", "--table", "ai_predictions", *options, "--json").json["settings"]["source"]
    assert source.items() >= given.items()
    assert calibrate("audit", "--json").json["groups"][0]["hit_rate"] == 1
    assert "go together" in calibrate("init", "--force", "--predicted", "said").err
