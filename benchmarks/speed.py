"""The pipeline beside the script that it replaces, whole process, in one run: `make bench`."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from benchmarks.harness import (
    CALIBRATE,
    FIT_DATE,
    HERE,
    Timing,
    copy_of,
    generated,
    quickest,
    show,
    stock_server,
    timed,
)
from calibration_pipeline_tests.support.postgres import Postgres

PANDAS = (
    "import pandas as pd; calls = pd.read_csv('calls.csv').sort_values(['created_at', 'id']);"
    "calls = calls.drop_duplicates('match_id', keep='last');"
    "calls.groupby([calls.pick.str.len(), 'confidence']).hit_1x2.agg(['size', 'sum'])"
)


def daily_runs(original: Postgres, name: str, script: Path, days: int) -> Iterator[tuple[Timing, float]]:
    """Each day's timing, and how much the table has grown by then."""
    size = "SELECT pg_table_size('ai_predictions')"
    with copy_of(original) as db:
        for to_go in reversed(range(days)):
            fit_date = date.fromisoformat(FIT_DATE) - timedelta(to_go)
            if name.startswith("script"):
                timing = timed(sys.executable, script, db.url, fit_date, *name.split()[1:])
            else:
                timing = timed(*CALIBRATE, "run", "--date", fit_date, db=db, publish={"target": name.split()[1]})
            yield timing, db.value(size) / original.value(size) - 1
            for overnight in ("VACUUM ANALYZE", "CHECKPOINT") if to_go else ():
                db.run(overnight)


def against_the_script(original: Postgres, script: Path, days: int, rounds: int) -> None:
    """The contenders take turns, so that a slow spell of the machine falls on them all."""
    results = defaultdict(list)
    for name in ("script", "script --tuned", "run, table", "run, view") * rounds:
        for day, result in enumerate(daily_runs(original, name, script, days), 1):
            results[f"{name}, day {day}"].append(result)
    for name, each in results.items():
        timing, growth = sorted(each, key=lambda result: result[0].seconds)[rounds // 2]
        show(name, f"{timing}  table {growth:+.0%}  ({', '.join(f'{t.seconds:.1f}' for t, _ in each)})")


def backfill(original: Postgres) -> None:
    for target in ("table", "view"):
        with copy_of(original) as db:
            range_ = ("--from", "2026-07-30", "--to", FIT_DATE)
            show(
                f"backfill of 90 dates, {target}",
                timed(*CALIBRATE, "backfill", *range_, db=db, publish={"target": target}),
            )
            if target == "view":
                plan = db.run("EXPLAIN ANALYZE SELECT * FROM calibration.ai_predictions_current WHERE id = 12345")
                show("  one row by id from _current", f"{plan[-2][0]}, {plan[-1][0]}")


def audit_of_a_file(original: Postgres) -> None:
    for name, model in (("", ""), (" and models", ", model_id")):
        columns = f"id, match_id, pick, confidence, settled, hit_1x2::int, created_at{model}"
        original.psql(
            "-c", rf"\copy (SELECT {columns} FROM ai_predictions ORDER BY id LIMIT 1000000) TO calls.csv CSV HEADER"
        )
        show(f"CSV with matches{name}: pandas", quickest(sys.executable, "-c", PANDAS))
        show(f"CSV with matches{name}: audit", quickest(*CALIBRATE, "audit", "calls.csv"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=5_000_000)
    parser.add_argument("--days", type=int, default=1, help="daily runs in a row, each adding its column")
    parser.add_argument("--rounds", type=int, default=3, help="the median round is shown, then all")
    parser.add_argument("--script", type=lambda path: Path(path).resolve(), default=HERE / "script.py")
    parser.add_argument("--generator", type=lambda path: Path(path).resolve())
    options = parser.parse_args()
    with stock_server() as server:
        show("--help", quickest(*CALIBRATE, "--help"))
        show(
            "importing Dagster and Great Expectations",
            quickest(sys.executable, "-c", "import dagster, great_expectations"),
        )
        for rows in (46_000, options.rows // 10, options.rows):
            print(f"\n{rows:,} rows")
            original = generated(server, rows, script=options.generator)
            against_the_script(original, options.script, options.days, options.rounds)
        backfill(original)
        audit_of_a_file(original)


if __name__ == "__main__":
    main()
