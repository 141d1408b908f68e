-- Synthetic data for docs/recipes/tips.md: three tipsters call 30 fixtures a day. Today's are still to be played.

\ir uniform.sql

CREATE TABLE fixtures (
    id         bigint PRIMARY KEY,
    league     text NOT NULL,
    kickoff_at timestamptz NOT NULL,
    settled_at timestamptz
);

CREATE TABLE tips (
    id         bigint PRIMARY KEY,
    fixture_id bigint NOT NULL REFERENCES fixtures,
    tipster    text NOT NULL,
    pick       text NOT NULL,
    stars      smallint NOT NULL,
    result     text NOT NULL,
    posted_at  timestamptz NOT NULL
);

INSERT INTO fixtures
SELECT n, CASE n % 2 WHEN 0 THEN 'north' ELSE 'south' END,
       day + time '18:00', CASE WHEN day < current_date THEN day + time '20:00' END
FROM generate_series(0, 3329) AS n, LATERAL (SELECT current_date - n / 30 AS day) AS days;

-- Each star adds 5 points to the chance of winning, and the tipsters lie 8 points apart.
INSERT INTO tips
SELECT n, f.id, tipster, (ARRAY['1', 'X', '2'])[1 + n % 3], stars,
       CASE WHEN f.settled_at IS NULL THEN 'pending'
            WHEN pg_temp.uniform('void', f.id) < 0.02 THEN 'void'
            WHEN pg_temp.uniform('result', n) < 0.30 + 0.05 * stars + edge THEN 'won'
            ELSE 'lost' END,
       f.kickoff_at - interval '20 hours'
FROM fixtures AS f,
     (VALUES (1, 'form', 0.08), (2, 'odds', 0), (3, 'hunch', -0.08)) AS tipsters (place, tipster, edge),
     LATERAL (SELECT f.id * 3 + place AS n) AS numbers,
     LATERAL (SELECT 1 + floor(5 * pg_temp.uniform('stars', n)) AS stars) AS labels;

ANALYZE fixtures, tips;
