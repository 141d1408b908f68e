-- Synthetic data for docs/recipes/fraud.md: 400 payments a day, scored at three times their true odds of fraud.

\ir uniform.sql

CREATE TABLE payments (
    id            bigint PRIMARY KEY,
    score         float8 NOT NULL,
    is_fraud      boolean,
    sample_weight float8,
    created_at    timestamptz NOT NULL,
    closed_at     timestamptz
);

-- A chargeback comes after 5 to 30 days, and a clean payment is closed after 45. One clean payment in ten is kept.
INSERT INTO payments
SELECT n, round((3 * odds / (1 + 3 * odds))::numeric, 4),
       CASE WHEN day + delay < current_date THEN fraud END,
       CASE WHEN fraud OR day + delay >= current_date THEN 1 ELSE 10 END,
       day + time '12:00',
       CASE WHEN day + delay < current_date THEN day + delay + time '12:00' END
FROM generate_series(1, 64000) AS n,
     LATERAL (SELECT current_date - 1 - (n - 1) / 400 AS day, exp(-7 + 5.5 * pg_temp.uniform('risk', n)) AS odds) AS made,
     LATERAL (SELECT pg_temp.uniform('fraud', n) < odds / (1 + odds) AS fraud) AS truth,
     LATERAL (SELECT CASE WHEN fraud THEN 5 + n % 26 ELSE 45 END AS delay) AS wait
WHERE fraud OR day + delay >= current_date OR pg_temp.uniform('kept', n) < 0.1;

ANALYZE payments;
