-- The pipeline's role for target = "view": it reads the two tables and writes only in its own schema.
--   psql -v role=calibrator -f sql/grants/pipeline_view.sql

\ir audit.sql

-- Made here, so that the role needs no CREATE on the database.
CREATE SCHEMA IF NOT EXISTS calibration;
GRANT USAGE, CREATE ON SCHEMA calibration TO :"role";
