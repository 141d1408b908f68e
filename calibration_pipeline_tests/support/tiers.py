"""A synthetic table of tiered calls, and people who fill in review sheets."""

import csv
from collections import Counter
from pathlib import Path

SOURCE = {"table": "documents", "scale": "tiers", "outcome": ""}
SIZES = {"high": 700, "medium": 200, "low": 100}


def create_documents(db):
    """Ids are "0001" to "1000"; odd ones are invoices."""
    db.run(
        """CREATE TYPE tier AS ENUM ('low', 'medium', 'high');
        CREATE TABLE documents (id text PRIMARY KEY, confidence tier, model_id text, kind text, answer text);
        INSERT INTO documents
        SELECT lpad(k::text, 4, '0'), (CASE WHEN k <= 700 THEN 'high' WHEN k <= 900 THEN 'medium' ELSE 'low' END)::tier,
               '3.10', CASE WHEN k % 2 = 1 THEN 'invoice' ELSE 'letter' END, '=1+' || k
        FROM generate_series(1, 1000) k"""
    )


def read_rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_rows(path, rows, encoding="utf-8", delimiter=","):
    with Path(path).open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)
    return path


def marked(rows, yes="yes", no="no", **right):
    """In each segment, the first so many rows of each tier are correct."""
    seen = Counter()
    for row in rows:
        seen[stratum := (row.get("segment"), row["confidence"])] += 1
        row["correct"] = yes if seen[stratum] <= right[row["confidence"]] else no
    return rows


def fill(path, **right):
    return write_rows(path, marked(read_rows(path), **right))


def plain_sheet(path="plain.csv", **tiers):
    """Each tier is (correct, of)."""
    rows = [{"confidence": t, "correct": int(k < hits)} for t, (hits, n) in tiers.items() for k in range(n)]
    return write_rows(path, rows)
