-- An application that reads the views. Run this after the first `calibrate run`, which creates them.
--   psql -v role=website -f sql/grants/application.sql

GRANT USAGE ON SCHEMA public, calibration TO :"role";
GRANT SELECT ON calibration.ai_predictions_current TO :"role";

-- Only target = "view" has this one.
SELECT to_regclass('calibration.ai_predictions_dated') IS NOT NULL AS has_dated \gset
\if :has_dated
GRANT SELECT ON calibration.ai_predictions_dated TO :"role";
\endif

-- The views read these columns with the reader's own privileges. The fit history needs no grant.
-- With source.segment set, add its column; if that is in matches, add match_id and matches.id too.
GRANT SELECT (id, pick, confidence, created_at) ON ai_predictions TO :"role";
