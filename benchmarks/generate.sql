-- :n synthetic calls in the reference schema, about 2.8 a match, settled over the :days before 2026-10-29.
SELECT setseed(0.42), ceil(:n / 2.8)::bigint AS matches \gset

CREATE TABLE matches AS
SELECT id, 'league ' || id % 30 AS league, settled_at - interval '2 hours' AS kickoff_at, settled_at
FROM generate_series(1::bigint, :matches) AS id,
     LATERAL (SELECT '2026-10-29Z'::timestamptz - (1 - id / :matches::float8) * :days * interval '24 hours') AS t (settled_at);

CREATE TABLE ai_predictions AS
WITH drawn AS MATERIALIZED (
    SELECT id, least(:matches, 1 + floor(id / 2.8 + 100 * random()))::bigint AS match_id,
           ceil(5 * (random() + random()))::smallint AS confidence
    FROM generate_series(1::bigint, :n) AS id
)
SELECT d.id, match_id, 'model-' || floor(3700 * random() ^ 2) AS model_id,
       ('{1,X,2,1,X,2,1,1X,X2,12}'::text[])[ceil(10 * random())] AS pick, confidence, true AS settled,
       random() < 0.45 + 0.025 * confidence AS hit_1x2, kickoff_at - (1 + 47 * random()) * interval '1 hour' AS created_at
FROM drawn d JOIN matches m ON m.id = match_id ORDER BY d.id;

ALTER TABLE matches ADD PRIMARY KEY (id);
ALTER TABLE ai_predictions ADD PRIMARY KEY (id);
CREATE INDEX ON ai_predictions (match_id);
