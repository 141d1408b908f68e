"""Write 120 days of synthetic answers, for the tutorial, to answers.csv and to the SQLite database answers.db."""

import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pandas as pd

DAYS, ANSWERS_A_DAY = 120, 50
# How far each model's chance of being right lies below the confidence that it states.
OVERSTATEMENT = {"large": 0.0, "small": 0.2}

rng = random.Random(1)
midnight = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
rows = []
for number in range(DAYS * ANSWERS_A_DAY):
    model = "large" if number % 2 else "small"
    confidence = round(rng.uniform(0.51, 0.99), 2)
    correct = rng.random() < confidence - OVERSTATEMENT[model]
    created_at = midnight - timedelta(days=DAYS - number / ANSWERS_A_DAY)
    rows.append((number + 1, model, confidence, int(correct), f"{created_at:%Y-%m-%d %H:%M:%S}"))

answers = pd.DataFrame(rows, columns=["id", "model_id", "confidence", "correct", "created_at"])
answers.to_csv("answers.csv", index=False)
with closing(sqlite3.connect("answers.db")) as database:
    types = {"id": "INTEGER PRIMARY KEY", "correct": "BOOLEAN", "created_at": "TIMESTAMP"}
    answers.to_sql("answers", database, index=False, dtype=types, if_exists="replace")
print(f"Wrote {len(answers):,} synthetic answers to answers.csv and answers.db.")
