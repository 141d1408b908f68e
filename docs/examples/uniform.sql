-- Shared by the recipes' synthetic data, which must be the same on every server and on every day.

SET timezone = 'UTC';

-- A number in [0, 1) that looks random but depends on its arguments alone.
CREATE FUNCTION pg_temp.uniform(purpose text, n bigint) RETURNS float8 LANGUAGE sql IMMUTABLE
RETURN ('x' || left(md5(purpose || n::text), 7))::bit(28)::int / 268435456.0::float8;
