"""Every command on differently shaped synthetic tables, at one and ten times the size: `make bench-shapes`."""

import sys
from typing import Any

from benchmarks.harness import CALIBRATE, FIT_DATE, copy_of, generated, show, stock_server, timed
from calibration_pipeline_tests.support.postgres import Postgres

ALTER = "ALTER TABLE ai_predictions ALTER"
SHAPES: dict[str, tuple[dict[str, Any], dict[str, str]]] = {
    "reference": ({}, {}),
    "uuid keys": ({"then": f"{ALTER} id TYPE uuid USING md5(id::text)::uuid"}, {}),
    "sparse ids": ({"then": f"{ALTER} id TYPE bigint USING id * id"}, {}),
    "continuous": (
        {"then": f"{ALTER} confidence TYPE float8 USING (confidence - random()) / 10"},
        {"scale": "probability"},
    ),
    "3,700 segments": (
        {"then": f"{ALTER} hit_1x2 TYPE bool USING random() < 0.3 + confidence / 30.0 + hashtext(model_id) % 9 / 50.0"},
        {"segment": "model_id"},
    ),
    "no join": ({}, {"join_table": ""}),
    "five years": ({"days": 1826}, {}),
}
API = "import calibration_pipeline as cp, pandas as pd; calls = pd.read_csv('calls.csv');cp.{}"


def other_commands(db: Postgres) -> None:
    columns = "id, match_id, pick, confidence, hit_1x2::int, created_at"
    tier = "('{low,medium,high}'::text[])[1 + confidence / 4] AS confidence"
    verdict = "CASE WHEN id % 9 = 0 THEN hit_1x2::int END AS correct"
    for name, selected in (("calls", columns), ("tiers", f"id, {tier}, {verdict}")):
        db.psql("-c", rf"\copy (SELECT {selected} FROM ai_predictions) TO {name}.csv CSV HEADER")
    for command in (
        "init --out drafted.toml --force",
        "run --date 2026-10-01",
        "history",
        "rollback 2026-10-01",
        "pin 2026-10-01",
        "uninstall --yes",
        "audit calls.csv --html report.html",
        "run calls.csv --out out.csv",
        f"sample tiers.csv --out {db.name}.csv",
        "study tiers.csv",
    ):
        show(f"  {command}", timed(*CALIBRATE, *command.split(), db=db))
    for call in ("fit(calls.confidence, calls.hit_1x2).predict(calls.confidence)", "audit(calls)"):
        show(f"  read_csv and cp.{call.partition('(')[0]}", timed(sys.executable, "-c", API.format(call)))


def main(rows: int = 100_000) -> None:
    with stock_server() as server:
        for size in (rows, 10 * rows):
            print(f"\n{size:,} rows")
            for name, (shape, source) in SHAPES.items():
                original = generated(server, size, **shape)
                show(f"{name}: audit", timed(*CALIBRATE, "audit", db=original, source=source))
                for target in ("view", "table"):
                    with copy_of(original) as db:
                        run = (*CALIBRATE, "run", "--date", FIT_DATE)
                        show(f"{name}: run, {target}", timed(*run, db=db, source=source, publish={"target": target}))
                if name == "reference":
                    other_commands(original)
                original.drop()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
