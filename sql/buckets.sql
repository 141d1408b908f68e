-- The hit rate at each confidence level, per group, with its 95% Wilson interval.
-- A bucket of under 30 calls is marked skipped and claims no rate.

WITH usable AS (
    SELECT p.*, picks.call_group
    FROM ai_predictions p
    JOIN matches m ON m.id = p.match_id
    JOIN (VALUES ('single',  ARRAY['1', 'x', '2', 'home', 'draw', 'away']),
                 ('two_way', ARRAY['1x', 'x1', 'x2', '2x', '12', '21'])) AS picks (call_group, spellings)
      ON lower(trim(p.pick)) = ANY (picks.spellings)
    WHERE p.settled
      AND p.hit_1x2 IS NOT NULL
      AND p.confidence BETWEEN 1 AND 10
      AND (p.created_at >= m.kickoff_at) IS NOT TRUE
      AND m.settled_at IS NOT NULL
),
-- One call per match, whatever its group. A hash of match and model draws the model, so that none is preferred;
-- of that model's usable calls the latest counts, ties broken by id.
calls AS (
    SELECT DISTINCT ON (match_id) call_group, confidence, hit_1x2::int AS hit
    FROM usable
    ORDER BY match_id, sha256(convert_to(match_id || chr(31) || coalesce(model_id, ''), 'UTF8')),
             created_at DESC NULLS LAST, id DESC
),
buckets AS (
    SELECT call_group, confidence AS level, count(*) AS n, sum(hit) AS hits, avg(hit::float8) AS rate
    FROM calls
    GROUP BY call_group, confidence
)
SELECT call_group AS "group", level, n, hits,
       CASE WHEN n >= 30 THEN rate END AS hit_rate,
       CASE WHEN n >= 30 THEN greatest(centre - half_width, 0) END AS ci95_low,
       CASE WHEN n >= 30 THEN least(centre + half_width, 1) END AS ci95_high,
       n < 30 AS skipped
FROM buckets,
     (VALUES (1.959963984540054::float8)) AS normal (z),
     LATERAL (SELECT (hits + z ^ 2 / 2) / (n + z ^ 2) AS centre,
                     z * sqrt(n * rate * (1 - rate) + z ^ 2 / 4) / (n + z ^ 2) AS half_width) AS wilson
ORDER BY call_group, level;
