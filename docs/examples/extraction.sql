-- Synthetic data for docs/recipes/extraction.md: 100 extractions a day, by two models.

\ir uniform.sql

CREATE TABLE extractions (
    id         bigint PRIMARY KEY,
    model      text NOT NULL,
    response   jsonb NOT NULL,
    created_at timestamptz NOT NULL
);

CREATE TABLE reviews (
    extraction_id bigint PRIMARY KEY REFERENCES extractions,
    verdict       text NOT NULL,
    reviewed_at   timestamptz NOT NULL
);

INSERT INTO extractions
SELECT n, CASE n % 2 WHEN 0 THEN 'large' ELSE 'small' END,
       jsonb_build_object(
           'field', CASE n / 2 % 2 WHEN 0 THEN 'total' ELSE 'due_date' END,
           'confidence', round((1 - 0.4 * pg_temp.uniform('confidence', n) ^ 2)::numeric, 2)
       ),
       current_date - 1 - (n - 1) / 100 + time '09:00'
FROM generate_series(1, 11000) AS n;

-- Every extraction under 0.9 is reviewed, and half of the rest. The small model errs far more often than it states.
INSERT INTO reviews
SELECT id, CASE WHEN pg_temp.uniform('verdict', id) < chance THEN 'accepted' ELSE 'corrected' END,
       created_at + interval '3 hours'
FROM extractions,
     LATERAL (SELECT (response ->> 'confidence')::float8 AS stated) AS labels,
     LATERAL (SELECT CASE model WHEN 'large' THEN stated - 0.005 ELSE 2 * stated - 1.08 END AS chance) AS truth
WHERE stated < 0.9 OR pg_temp.uniform('reviewed', id) < 0.5;

-- A response that does not follow the schema.
UPDATE extractions SET response = response || '{"confidence": "high"}' WHERE id = 7;

ANALYZE extractions, reviews;
