-- An application that reads the views. Run this after the first `calibrate run`, which creates them,
-- and again after a run with another source.model or source.segment.
--   psql -v role=website -f sql/grants/application.sql

GRANT USAGE ON SCHEMA public, calibration TO :"role";
GRANT SELECT ON calibration.ai_predictions_current TO :"role";

-- Only target = "view" has this one.
SELECT to_regclass('calibration.ai_predictions_dated') IS NOT NULL AS has_dated \gset
\if :has_dated
GRANT SELECT ON calibration.ai_predictions_dated TO :"role";
\endif

-- The views read the source with the reader's own privileges. This grants the very columns that they name: the id,
-- pick, confidence, model and time, any segment columns and the keys that join them. The fit history needs no grant.
SELECT DISTINCT format('GRANT SELECT (%I) ON %s TO %I', attname, attrelid::regclass, :'role')
FROM pg_proc p, regexp_matches(p.prosrc, '(\w+)\.(?:(\w+)|"([^"]+)")', 'g') AS named, pg_attribute
WHERE p.oid = 'calibration.ai_predictions_calls'::regproc
  AND named[1] IN ('ai_predictions', 'matches')
  AND attrelid = to_regclass(named[1]) AND attname = coalesce(named[2], named[3])
\gexec
