"""What a team would write instead: pandas, scikit-learn and one UPDATE, with no checks and no history.

    python benchmarks/script.py URL FIT_DATE [--tuned]

With --tuned the dedupe and the counting are done in SQL.
"""

import sys

import pandas as pd
import sqlalchemy as sa
from sklearn.isotonic import IsotonicRegression

ROWS = """
SELECT match_id, created_at, p.id, length(pick) AS arity, confidence, hit_1x2::int AS hit,
       settled_at < %(split)s AS train
FROM ai_predictions p JOIN matches m ON m.id = match_id
WHERE settled AND hit_1x2 IS NOT NULL AND confidence IS NOT NULL AND created_at < kickoff_at
  AND settled_at >= %(start)s AND settled_at < %(end)s
"""
COUNTED = f"""
SELECT arity, train, confidence, hit, count(*) AS size
FROM (SELECT DISTINCT ON (match_id) * FROM ({ROWS}) r ORDER BY match_id, created_at DESC, id DESC) latest
GROUP BY arity, train, confidence, hit
"""


def main(url: str, fit_date: str, *flags: str) -> None:
    engine, end = sa.create_engine(url), pd.Timestamp(fit_date, tz="UTC")
    days = {"start": end - pd.Timedelta(days=104), "split": end - pd.Timedelta(days=14), "end": end}
    with engine.begin() as connection:
        if "--tuned" in flags:
            connection.exec_driver_sql("SET LOCAL jit = off; SET LOCAL work_mem = '256MB'")
            counts = pd.read_sql(COUNTED, connection, params=days)
        else:
            latest = pd.read_sql(ROWS, connection, params=days).sort_values(["created_at", "id"])
            latest = latest.drop_duplicates("match_id", keep="last")
            counts = latest.groupby(["arity", "train", "confidence", "hit"], as_index=False).size()
    branches = ""
    for arity, train in counts[counts["train"]].groupby("arity"):
        fitted = IsotonicRegression(out_of_bounds="clip").fit(train["confidence"], train["hit"], train["size"])
        branches += f" WHEN {arity} THEN (ARRAY{fitted.predict(range(1, 11)).tolist()}::float8[])[confidence]"
    column = f"script_{end:%Y%m%d}"
    for statement in (
        f"ALTER TABLE ai_predictions ADD {column} float8",
        f"UPDATE ai_predictions SET {column} = CASE length(pick) {branches} END",
    ):
        with engine.begin() as connection:
            connection.exec_driver_sql(statement)


if __name__ == "__main__":
    main(*sys.argv[1:])
