-- The pipeline's role for target = "table". Only an owner can add a column, and an owner can also change
-- or drop the table: if that is too much, use target = "view".
--   psql -v role=calibrator -v owners=prediction_owners -f sql/grants/pipeline_table.sql

BEGIN;

\ir pipeline_view.sql

-- A new role owns this one table for both. The present owner keeps its rights, and the pipeline gets
-- nothing else of that owner's.
SELECT pg_get_userbyid(relowner) AS present_owner FROM pg_class WHERE oid = 'ai_predictions'::regclass \gset
CREATE ROLE :"owners" NOLOGIN;
GRANT :"owners" TO :"present_owner", :"role";
GRANT USAGE ON SCHEMA public TO :"owners";
ALTER TABLE ai_predictions OWNER TO :"owners";

COMMIT;
