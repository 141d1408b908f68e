-- How well confidence / 10 works as a probability, per group: bias, expected calibration error (ECE),
-- and the Brier score beside that of always stating the hit rate. Thin buckets count too.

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
    SELECT call_group, confidence / 10::float8 AS stated, count(*)::float8 AS n, sum(hit)::float8 AS hits
    FROM calls
    GROUP BY call_group, confidence
)
SELECT call_group AS "group",
       sum(n)::bigint AS n,
       sum(hits) / sum(n) AS hit_rate,
       sum(n * stated) / sum(n) AS mean_confidence,
       sum(n * stated - hits) / sum(n) AS bias,
       sum(abs(n * stated - hits)) / sum(n) AS ece,
       sum(hits * (1 - stated) ^ 2 + (n - hits) * stated ^ 2) / sum(n) AS brier,
       sum(hits) / sum(n) * (1 - sum(hits) / sum(n)) AS brier_constant
FROM buckets
GROUP BY call_group
ORDER BY call_group;
