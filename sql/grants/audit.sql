-- A role for `calibrate audit`: it reads the two tables and nothing else.
--   psql -v role=auditor -f sql/grants/audit.sql

GRANT USAGE ON SCHEMA public TO :"role";
GRANT SELECT ON ai_predictions, matches TO :"role";
