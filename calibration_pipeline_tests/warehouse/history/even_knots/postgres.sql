-- A synthetic source of probabilities and its fit history in format 0002, whose maps have even knots.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA calibration;
COMMENT ON SCHEMA calibration IS 'Made by calibration-pipeline.';
CREATE FUNCTION calibration.calls_calls() RETURNS TABLE(id integer, group_code integer, units bigint, segment text, made_at double precision)
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$SELECT calls.id AS id, 2 AS group_code, CASE WHEN (calls.confidence BETWEEN -4e-10 AND 1.0000000004) THEN CAST(CAST(calls.confidence AS DOUBLE PRECISION) * 1000000000.0 AS BIGINT) END AS units, CAST(CAST(CAST(calls.region AS TEXT) COLLATE "C" AS TEXT) COLLATE "default" AS TEXT) AS segment, CAST(date_part('epoch', calls.created_at) AS DOUBLE PRECISION) AS made_at 
FROM public.calls AS calls$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE calibration.current_maps (
    source_id integer NOT NULL,
    group_name text NOT NULL,
    fit_date date NOT NULL,
    fit_id integer NOT NULL
);
CREATE TABLE calibration.maps (
    fit_id integer NOT NULL,
    group_name text NOT NULL,
    segment text NOT NULL,
    source_id integer NOT NULL,
    segment_by text NOT NULL,
    knots double precision[] NOT NULL,
    lower double precision[],
    upper double precision[]
);
CREATE TABLE calibration.serving (
    source_id integer NOT NULL,
    group_name text NOT NULL,
    fit_date date NOT NULL,
    fit_id integer NOT NULL,
    starts_at double precision NOT NULL
);
CREATE VIEW calibration.calls_current AS
 SELECT _calls.id,
    ((COALESCE(_segment.knots, _group.knots))[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)] + ((((COALESCE(_segment.knots, _group.knots))[((LEAST((_calls.units / 10000000), (99)::bigint) + 1) + 1)] - (COALESCE(_segment.knots, _group.knots))[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)]) * ((_calls.units - (LEAST((_calls.units / 10000000), (99)::bigint) * 10000000)))::double precision) / (10000000)::double precision)) AS confidence_calibrated,
        CASE
            WHEN (_calls.units IS NOT NULL) THEN current_maps.fit_date
            ELSE NULL::date
        END AS fit_date,
    COALESCE(( SELECT (_maps.knots[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)] + (((_maps.knots[((LEAST((_calls.units / 10000000), (99)::bigint) + 1) + 1)] - _maps.knots[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)]) * ((_calls.units - (LEAST((_calls.units / 10000000), (99)::bigint) * 10000000)))::double precision) / (10000000)::double precision)) AS anon_1
           FROM calibration.maps _maps
          WHERE ((_maps.fit_id = ( SELECT serving.fit_id
                   FROM calibration.serving
                  WHERE ((serving.source_id = 1) AND (serving.group_name =
                        CASE _calls.group_code
                            WHEN 0 THEN 'single'::text
                            WHEN 1 THEN 'two_way'::text
                            WHEN 2 THEN 'all'::text
                            ELSE NULL::text
                        END) AND (serving.starts_at <= _calls.made_at))
                  ORDER BY serving.starts_at DESC
                 LIMIT 1)) AND (_maps.group_name =
                CASE _calls.group_code
                    WHEN 0 THEN 'single'::text
                    WHEN 1 THEN 'two_way'::text
                    WHEN 2 THEN 'all'::text
                    ELSE NULL::text
                END) AND (_maps.segment = _calls.segment) AND (_maps.segment_by = 'region'::text))), ( SELECT (_maps.knots[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)] + (((_maps.knots[((LEAST((_calls.units / 10000000), (99)::bigint) + 1) + 1)] - _maps.knots[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)]) * ((_calls.units - (LEAST((_calls.units / 10000000), (99)::bigint) * 10000000)))::double precision) / (10000000)::double precision)) AS anon_2
           FROM calibration.maps _maps
          WHERE ((_maps.fit_id = ( SELECT serving.fit_id
                   FROM calibration.serving
                  WHERE ((serving.source_id = 1) AND (serving.group_name =
                        CASE _calls.group_code
                            WHEN 0 THEN 'single'::text
                            WHEN 1 THEN 'two_way'::text
                            WHEN 2 THEN 'all'::text
                            ELSE NULL::text
                        END) AND (serving.starts_at <= _calls.made_at))
                  ORDER BY serving.starts_at DESC
                 LIMIT 1)) AND (_maps.group_name =
                CASE _calls.group_code
                    WHEN 0 THEN 'single'::text
                    WHEN 1 THEN 'two_way'::text
                    WHEN 2 THEN 'all'::text
                    ELSE NULL::text
                END) AND (_maps.segment = ''::text) AND (_maps.segment_by = ''::text)))) AS confidence_calibrated_as_of
   FROM (((calibration.calls_calls() _calls(id, group_code, units, segment, made_at)
     LEFT JOIN calibration.current_maps ON (((current_maps.source_id = 1) AND (current_maps.group_name =
        CASE _calls.group_code
            WHEN 0 THEN 'single'::text
            WHEN 1 THEN 'two_way'::text
            WHEN 2 THEN 'all'::text
            ELSE NULL::text
        END))))
     LEFT JOIN calibration.maps _group ON (((_group.fit_id = current_maps.fit_id) AND (_group.group_name = current_maps.group_name) AND (_group.segment = ''::text))))
     LEFT JOIN calibration.maps _segment ON (((_segment.fit_id = current_maps.fit_id) AND (_segment.group_name = current_maps.group_name) AND (_segment.segment = _calls.segment) AND (_segment.segment_by = 'region'::text))));
CREATE VIEW calibration.calls_dated AS
 SELECT _calls.id,
        CASE _calls.group_code
            WHEN 2 THEN COALESCE(( SELECT (_maps.knots[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)] + (((_maps.knots[((LEAST((_calls.units / 10000000), (99)::bigint) + 1) + 1)] - _maps.knots[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)]) * ((_calls.units - (LEAST((_calls.units / 10000000), (99)::bigint) * 10000000)))::double precision) / (10000000)::double precision)) AS anon_1
               FROM calibration.maps _maps
              WHERE ((_maps.fit_id = 1) AND (_maps.group_name = 'all'::text) AND (_maps.segment = _calls.segment) AND (_maps.segment_by = 'region'::text))), (('{0.177849522,0.230422931,0.258327976,0.279123253,0.294910223,0.305299078,0.318403424,0.326429556,0.326429556,0.332887522,0.340899756,0.349878973,0.356492511,0.360395446,0.363056958,0.369683813,0.383416453,0.38716016,0.388595549,0.388595549,0.388595549,0.391889575,0.40170047,0.405824453,0.411597084,0.422379022,0.427331595,0.431966023,0.432751706,0.432751706,0.432751706,0.432751706,0.433999545,0.443448338,0.44944768,0.454542029,0.460448471,0.464762015,0.46937325,0.469501151,0.470456737,0.47432261,0.476895867,0.481933524,0.483339759,0.483339759,0.483671535,0.483752002,0.483752002,0.485556912,0.491431447,0.495672466,0.495672466,0.495672466,0.495672466,0.496325601,0.500387176,0.501323791,0.501501124,0.504360875,0.514062136,0.520586775,0.5248871,0.52683121,0.530143524,0.533038067,0.535091427,0.53816973,0.538493812,0.541764884,0.547940828,0.553469846,0.556295764,0.557284482,0.560291623,0.56587403,0.572734517,0.581398391,0.597828691,0.602205955,0.602426143,0.603868106,0.604479061,0.604479061,0.607746135,0.613126814,0.616191479,0.616551984,0.616551984,0.620490373,0.6231174,0.627426156,0.644408549,0.655460746,0.66348162,0.670075354,0.685028162,0.702489137,0.721226861,0.752108438,0.805832948}'::double precision[])[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)] + (((('{0.177849522,0.230422931,0.258327976,0.279123253,0.294910223,0.305299078,0.318403424,0.326429556,0.326429556,0.332887522,0.340899756,0.349878973,0.356492511,0.360395446,0.363056958,0.369683813,0.383416453,0.38716016,0.388595549,0.388595549,0.388595549,0.391889575,0.40170047,0.405824453,0.411597084,0.422379022,0.427331595,0.431966023,0.432751706,0.432751706,0.432751706,0.432751706,0.433999545,0.443448338,0.44944768,0.454542029,0.460448471,0.464762015,0.46937325,0.469501151,0.470456737,0.47432261,0.476895867,0.481933524,0.483339759,0.483339759,0.483671535,0.483752002,0.483752002,0.485556912,0.491431447,0.495672466,0.495672466,0.495672466,0.495672466,0.496325601,0.500387176,0.501323791,0.501501124,0.504360875,0.514062136,0.520586775,0.5248871,0.52683121,0.530143524,0.533038067,0.535091427,0.53816973,0.538493812,0.541764884,0.547940828,0.553469846,0.556295764,0.557284482,0.560291623,0.56587403,0.572734517,0.581398391,0.597828691,0.602205955,0.602426143,0.603868106,0.604479061,0.604479061,0.607746135,0.613126814,0.616191479,0.616551984,0.616551984,0.620490373,0.6231174,0.627426156,0.644408549,0.655460746,0.66348162,0.670075354,0.685028162,0.702489137,0.721226861,0.752108438,0.805832948}'::double precision[])[((LEAST((_calls.units / 10000000), (99)::bigint) + 1) + 1)] - ('{0.177849522,0.230422931,0.258327976,0.279123253,0.294910223,0.305299078,0.318403424,0.326429556,0.326429556,0.332887522,0.340899756,0.349878973,0.356492511,0.360395446,0.363056958,0.369683813,0.383416453,0.38716016,0.388595549,0.388595549,0.388595549,0.391889575,0.40170047,0.405824453,0.411597084,0.422379022,0.427331595,0.431966023,0.432751706,0.432751706,0.432751706,0.432751706,0.433999545,0.443448338,0.44944768,0.454542029,0.460448471,0.464762015,0.46937325,0.469501151,0.470456737,0.47432261,0.476895867,0.481933524,0.483339759,0.483339759,0.483671535,0.483752002,0.483752002,0.485556912,0.491431447,0.495672466,0.495672466,0.495672466,0.495672466,0.496325601,0.500387176,0.501323791,0.501501124,0.504360875,0.514062136,0.520586775,0.5248871,0.52683121,0.530143524,0.533038067,0.535091427,0.53816973,0.538493812,0.541764884,0.547940828,0.553469846,0.556295764,0.557284482,0.560291623,0.56587403,0.572734517,0.581398391,0.597828691,0.602205955,0.602426143,0.603868106,0.604479061,0.604479061,0.607746135,0.613126814,0.616191479,0.616551984,0.616551984,0.620490373,0.6231174,0.627426156,0.644408549,0.655460746,0.66348162,0.670075354,0.685028162,0.702489137,0.721226861,0.752108438,0.805832948}'::double precision[])[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)]) * ((_calls.units - (LEAST((_calls.units / 10000000), (99)::bigint) * 10000000)))::double precision) / (10000000)::double precision)))
            ELSE NULL::double precision
        END AS confidence_calibrated_20260220,
        CASE _calls.group_code
            WHEN 2 THEN COALESCE(( SELECT (_maps.knots[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)] + (((_maps.knots[((LEAST((_calls.units / 10000000), (99)::bigint) + 1) + 1)] - _maps.knots[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)]) * ((_calls.units - (LEAST((_calls.units / 10000000), (99)::bigint) * 10000000)))::double precision) / (10000000)::double precision)) AS anon_2
               FROM calibration.maps _maps
              WHERE ((_maps.fit_id = 2) AND (_maps.group_name = 'all'::text) AND (_maps.segment = _calls.segment) AND (_maps.segment_by = 'region'::text))), (('{0.174769609,0.230593868,0.259046636,0.280307036,0.295877974,0.305336723,0.318898953,0.328705229,0.328821189,0.336160457,0.344451775,0.353542508,0.360053878,0.363619724,0.365514465,0.371977823,0.388928669,0.394926827,0.398727211,0.398727211,0.398727211,0.402400284,0.411274027,0.415397218,0.422143712,0.434380801,0.43722578,0.441121826,0.441788569,0.441788569,0.441788569,0.441788569,0.443162816,0.452994238,0.459556939,0.465422657,0.47299557,0.477085055,0.480862884,0.480862884,0.480862884,0.482744131,0.484659735,0.489048356,0.489257398,0.489257398,0.489257398,0.489257398,0.489257398,0.493185725,0.498853302,0.501545108,0.501545108,0.501545108,0.501545108,0.501545108,0.505327428,0.506356352,0.50685165,0.510746998,0.521084787,0.52707412,0.530695461,0.532288701,0.535360355,0.538096318,0.540003667,0.542935732,0.543392225,0.546974078,0.554050592,0.556769587,0.56010475,0.562898405,0.567516414,0.573056895,0.580354434,0.589228478,0.604861211,0.608151163,0.608151163,0.608151163,0.608151163,0.608151163,0.608371583,0.61107167,0.6155405,0.61673632,0.616912847,0.622943132,0.62656137,0.632372211,0.652261959,0.662576975,0.669890612,0.671323707,0.682761106,0.701915932,0.722182913,0.755886085,0.811585305}'::double precision[])[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)] + (((('{0.174769609,0.230593868,0.259046636,0.280307036,0.295877974,0.305336723,0.318898953,0.328705229,0.328821189,0.336160457,0.344451775,0.353542508,0.360053878,0.363619724,0.365514465,0.371977823,0.388928669,0.394926827,0.398727211,0.398727211,0.398727211,0.402400284,0.411274027,0.415397218,0.422143712,0.434380801,0.43722578,0.441121826,0.441788569,0.441788569,0.441788569,0.441788569,0.443162816,0.452994238,0.459556939,0.465422657,0.47299557,0.477085055,0.480862884,0.480862884,0.480862884,0.482744131,0.484659735,0.489048356,0.489257398,0.489257398,0.489257398,0.489257398,0.489257398,0.493185725,0.498853302,0.501545108,0.501545108,0.501545108,0.501545108,0.501545108,0.505327428,0.506356352,0.50685165,0.510746998,0.521084787,0.52707412,0.530695461,0.532288701,0.535360355,0.538096318,0.540003667,0.542935732,0.543392225,0.546974078,0.554050592,0.556769587,0.56010475,0.562898405,0.567516414,0.573056895,0.580354434,0.589228478,0.604861211,0.608151163,0.608151163,0.608151163,0.608151163,0.608151163,0.608371583,0.61107167,0.6155405,0.61673632,0.616912847,0.622943132,0.62656137,0.632372211,0.652261959,0.662576975,0.669890612,0.671323707,0.682761106,0.701915932,0.722182913,0.755886085,0.811585305}'::double precision[])[((LEAST((_calls.units / 10000000), (99)::bigint) + 1) + 1)] - ('{0.174769609,0.230593868,0.259046636,0.280307036,0.295877974,0.305336723,0.318898953,0.328705229,0.328821189,0.336160457,0.344451775,0.353542508,0.360053878,0.363619724,0.365514465,0.371977823,0.388928669,0.394926827,0.398727211,0.398727211,0.398727211,0.402400284,0.411274027,0.415397218,0.422143712,0.434380801,0.43722578,0.441121826,0.441788569,0.441788569,0.441788569,0.441788569,0.443162816,0.452994238,0.459556939,0.465422657,0.47299557,0.477085055,0.480862884,0.480862884,0.480862884,0.482744131,0.484659735,0.489048356,0.489257398,0.489257398,0.489257398,0.489257398,0.489257398,0.493185725,0.498853302,0.501545108,0.501545108,0.501545108,0.501545108,0.501545108,0.505327428,0.506356352,0.50685165,0.510746998,0.521084787,0.52707412,0.530695461,0.532288701,0.535360355,0.538096318,0.540003667,0.542935732,0.543392225,0.546974078,0.554050592,0.556769587,0.56010475,0.562898405,0.567516414,0.573056895,0.580354434,0.589228478,0.604861211,0.608151163,0.608151163,0.608151163,0.608151163,0.608151163,0.608371583,0.61107167,0.6155405,0.61673632,0.616912847,0.622943132,0.62656137,0.632372211,0.652261959,0.662576975,0.669890612,0.671323707,0.682761106,0.701915932,0.722182913,0.755886085,0.811585305}'::double precision[])[(LEAST((_calls.units / 10000000), (99)::bigint) + 1)]) * ((_calls.units - (LEAST((_calls.units / 10000000), (99)::bigint) * 10000000)))::double precision) / (10000000)::double precision)))
            ELSE NULL::double precision
        END AS confidence_calibrated_20260227
   FROM calibration.calls_calls() _calls(id, group_code, units, segment, made_at);
CREATE TABLE calibration.draft_parts (
    source_id integer NOT NULL,
    fingerprint text NOT NULL,
    step text NOT NULL,
    result json NOT NULL
);
CREATE TABLE calibration.drafts (
    source_id integer NOT NULL,
    fit_date date NOT NULL,
    fingerprint text NOT NULL,
    run_key text NOT NULL,
    settings_digest text NOT NULL,
    counted_at timestamp with time zone NOT NULL,
    levels bytea NOT NULL,
    models bytea NOT NULL,
    wider_windows json NOT NULL
);
CREATE TABLE calibration.fit_groups (
    fit_id integer NOT NULL,
    group_name text NOT NULL,
    source_id integer NOT NULL,
    n_train bigint NOT NULL,
    n_holdout bigint NOT NULL,
    published boolean NOT NULL,
    digest text,
    segment_by text,
    band_low double precision,
    band_high double precision,
    brier double precision,
    brier_raw double precision,
    brier_constant double precision
);
CREATE TABLE calibration.fits (
    id integer NOT NULL,
    source_id integer NOT NULL,
    revision integer NOT NULL,
    fit_date date NOT NULL,
    fingerprint text NOT NULL,
    status text NOT NULL,
    counted_at timestamp with time zone NOT NULL,
    settings json NOT NULL,
    report json NOT NULL
);
CREATE SEQUENCE calibration.fits_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE calibration.fits_id_seq OWNED BY calibration.fits.id;
CREATE TABLE calibration.leases (
    source_id integer NOT NULL,
    token text,
    renewed_at timestamp with time zone
);
CREATE TABLE calibration.pins (
    source_id integer NOT NULL,
    fit_date date NOT NULL
);
CREATE TABLE calibration.reviews (
    source_id integer NOT NULL,
    study text NOT NULL,
    id text NOT NULL,
    segment text NOT NULL,
    tier text NOT NULL,
    model text NOT NULL,
    correct boolean,
    first_draw boolean NOT NULL
);
CREATE TABLE calibration.routed_models (
    source_id integer NOT NULL,
    version integer NOT NULL,
    segment text NOT NULL,
    tier text NOT NULL,
    model text NOT NULL
);
CREATE TABLE calibration.routes (
    source_id integer NOT NULL,
    version integer NOT NULL,
    segment text NOT NULL,
    tier text NOT NULL,
    n integer NOT NULL,
    hits integer NOT NULL,
    probability double precision,
    verdict text NOT NULL,
    route text NOT NULL,
    provisional boolean NOT NULL
);
CREATE TABLE calibration.routings (
    source_id integer NOT NULL,
    version integer NOT NULL,
    study text NOT NULL,
    digest text NOT NULL,
    made_at timestamp with time zone NOT NULL,
    settings json NOT NULL,
    report json NOT NULL
);
CREATE TABLE calibration.samples (
    source_id integer NOT NULL,
    study text NOT NULL,
    settings_digest text NOT NULL,
    drawn_at timestamp with time zone NOT NULL,
    reviews json NOT NULL,
    population json NOT NULL
);
CREATE TABLE calibration.schema_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE calibration.slots (
    source_id integer NOT NULL,
    name text NOT NULL,
    identity text NOT NULL,
    holds json
);
CREATE TABLE calibration.sources (
    id integer NOT NULL,
    key text NOT NULL,
    name text NOT NULL,
    held_at date
);
CREATE SEQUENCE calibration.sources_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE calibration.sources_id_seq OWNED BY calibration.sources.id;
CREATE TABLE calibration.studies (
    source_id integer NOT NULL,
    study text NOT NULL,
    drawn_on date NOT NULL,
    saved_at timestamp with time zone NOT NULL,
    segment_by text NOT NULL,
    tier_by text NOT NULL,
    population json NOT NULL,
    total bigint NOT NULL
);
CREATE TABLE calibration.verdicts (
    fit_id integer NOT NULL,
    check_name text NOT NULL,
    group_name text NOT NULL,
    source_id integer NOT NULL,
    passed boolean NOT NULL,
    severity text,
    message text NOT NULL,
    details json NOT NULL
);
CREATE TABLE calibration.views (
    source_id integer NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    digest text NOT NULL
);
CREATE TABLE public.calls (
    id integer NOT NULL,
    confidence double precision,
    region text,
    correct integer,
    created_at timestamp with time zone,
    confidence_calibrated_20260220 double precision,
    confidence_calibrated_20260227 double precision
);
COMMENT ON COLUMN public.calls.confidence_calibrated_20260220 IS 'Managed by calibration-pipeline (source 1).';
COMMENT ON COLUMN public.calls.confidence_calibrated_20260227 IS 'Managed by calibration-pipeline (source 1).';
ALTER TABLE ONLY calibration.fits ALTER COLUMN id SET DEFAULT nextval('calibration.fits_id_seq'::regclass);
ALTER TABLE ONLY calibration.sources ALTER COLUMN id SET DEFAULT nextval('calibration.sources_id_seq'::regclass);
COPY calibration.current_maps (source_id, group_name, fit_date, fit_id) FROM stdin;
1	all	2026-02-27	2
\.
COPY calibration.draft_parts (source_id, fingerprint, step, result) FROM stdin;
\.
COPY calibration.drafts (source_id, fit_date, fingerprint, run_key, settings_digest, counted_at, levels, models, wider_windows) FROM stdin;
\.
COPY calibration.fit_groups (fit_id, group_name, source_id, n_train, n_holdout, published, digest, segment_by, band_low, band_high, brier, brier_raw, brier_constant) FROM stdin;
1	all	1	343	99	t	60709081e8f53b131eced31993d120088e68d0204f7b186056ef25bd13358e9d	region	0.177849522	0.805832948	0.19570293440896847	0.23818320939967086	0.24968501151044142
2	all	1	391	90	t	7973dbcfd0b7e4d543805bf050ab54460164782c3d38437715dd84b1ce306e4c	region	0.174769609	0.811585305	0.20829019671512986	0.2128323626065731	0.24983113227499382
\.
COPY calibration.fits (id, source_id, revision, fit_date, fingerprint, status, counted_at, settings, report) FROM stdin;
1	1	1	2026-02-20	ccd14b8888c51c4006ff8be9ea2beec8073ee97c58ec3cc90b0ed3ac4655c846	warn	2027-01-05 08:33:45.998244+13	{"source":{"table":"calls","name":"","id":"id","match":[],"model":"","pick":"","confidence":"confidence","outcome":"correct","hit_values":[],"miss_values":[],"settled":"","created_at":"created_at","join_table":"","join_key":["id"],"settled_at":"","starts_at":"","segment":"region","where":"","row_security":false,"scale":"probability","dedupe":"latest","single_picks":["1","X","2","home","draw","away"],"two_way_picks":["1X","X1","X2","2X","12","21"]},"window":{"train_days":90,"holdout_days":14,"timezone":"UTC"},"map":{"method":"smooth"},"checks":{"min_bucket_n":30,"min_train_n":50,"min_holdout_n":5,"min_model_n":200,"inversion_gap":0.04,"alpha":0.05,"drift_gap":0.05},"tiers":{"names":["low","medium","high"]},"accept":[]}	{"source":"calls","fit_date":"2026-02-20","status":"warn","published":["all"],"scale":"probability","tiers":[],"windows":{"train":["2025-11-08","2026-02-05"],"holdout":["2026-02-06","2026-02-19"]},"rows":{"read":442,"used":442,"duplicates":0,"excluded":{"unsettled":0,"no_outcome":0,"no_confidence":0,"late":0,"malformed":0},"malformed":{"off_scale":0,"unknown_pick":0,"no_match":0,"no_settlement_time":0},"dedupe":"none"},"checks":[["rows_usable",""],["source_fresh",""],["min_n","all"],["bucket_min_n","all"],["confidence_monotonic","all"],["map_monotonic","all"],["holdout_skill","all"],["map_drift","all"]],"groups":[{"name":"all","n_train":343,"n_holdout":99,"band":[0.177849522,0.805832948],"map":[{"confidence":0.0,"probability":0.177849522,"ci95":[0.083771937,0.328175862]},{"confidence":0.01,"probability":0.230422931,"ci95":[0.130050324,0.371894446]},{"confidence":0.02,"probability":0.258327976,"ci95":[0.156696717,0.393853974]},{"confidence":0.03,"probability":0.279123253,"ci95":[0.175791606,0.412196404]},{"confidence":0.04,"probability":0.294910223,"ci95":[0.189187314,0.428128714]},{"confidence":0.05,"probability":0.305299078,"ci95":[0.19890187,0.437310371]},{"confidence":0.06,"probability":0.318403424,"ci95":[0.20931737,0.451609422]},{"confidence":0.07,"probability":0.326429556,"ci95":[0.217357037,0.457370377]},{"confidence":0.08,"probability":0.326429556,"ci95":[0.21823967,0.457370377]},{"confidence":0.09,"probability":0.332887522,"ci95":[0.223665057,0.463502617]},{"confidence":0.1,"probability":0.340899756,"ci95":[0.231459245,0.470324705]},{"confidence":0.11,"probability":0.349878973,"ci95":[0.239101789,0.479525617]},{"confidence":0.12,"probability":0.356492511,"ci95":[0.245855973,0.484797398]},{"confidence":0.13,"probability":0.360395446,"ci95":[0.248490968,0.489757192]},{"confidence":0.14,"probability":0.363056958,"ci95":[0.252040317,0.49080465]},{"confidence":0.15,"probability":0.369683813,"ci95":[0.258780272,0.496219605]},{"confidence":0.16,"probability":0.383416453,"ci95":[0.269061041,0.512114101]},{"confidence":0.17,"probability":0.38716016,"ci95":[0.272291213,0.514736299]},{"confidence":0.18,"probability":0.388595549,"ci95":[0.275669039,0.514736299]},{"confidence":0.19,"probability":0.388595549,"ci95":[0.276017603,0.514736299]},{"confidence":0.2,"probability":0.388595549,"ci95":[0.276017603,0.514736299]},{"confidence":0.21,"probability":0.391889575,"ci95":[0.280145137,0.516174741]},{"confidence":0.22,"probability":0.40170047,"ci95":[0.288376632,0.52654161]},{"confidence":0.23,"probability":0.405824453,"ci95":[0.292515495,0.530079434]},{"confidence":0.24,"probability":0.411597084,"ci95":[0.296185713,0.537561694]},{"confidence":0.25,"probability":0.422379022,"ci95":[0.303784093,0.550510046]},{"confidence":0.26,"probability":0.427331595,"ci95":[0.30662734,0.557201404]},{"confidence":0.27,"probability":0.431966023,"ci95":[0.310550833,0.561577674]},{"confidence":0.28,"probability":0.432751706,"ci95":[0.312455183,0.561577674]},{"confidence":0.29,"probability":0.432751706,"ci95":[0.312455183,0.561577674]},{"confidence":0.3,"probability":0.432751706,"ci95":[0.312455183,0.561577674]},{"confidence":0.31,"probability":0.432751706,"ci95":[0.312455183,0.561577674]},{"confidence":0.32,"probability":0.433999545,"ci95":[0.313871529,0.562380226]},{"confidence":0.33,"probability":0.443448338,"ci95":[0.320889857,0.573257469]},{"confidence":0.34,"probability":0.44944768,"ci95":[0.325233448,0.580250201]},{"confidence":0.35,"probability":0.454542029,"ci95":[0.329461579,0.585575481]},{"confidence":0.36,"probability":0.460448471,"ci95":[0.334303777,0.591801392]},{"confidence":0.37,"probability":0.464762015,"ci95":[0.337835122,0.596353894]},{"confidence":0.38,"probability":0.46937325,"ci95":[0.342294112,0.600441921]},{"confidence":0.39,"probability":0.469501151,"ci95":[0.342294112,0.600939529]},{"confidence":0.4,"probability":0.470456737,"ci95":[0.343903351,0.600939529]},{"confidence":0.41,"probability":0.47432261,"ci95":[0.346997857,0.605045312]},{"confidence":0.42,"probability":0.476895867,"ci95":[0.350326855,0.606478697]},{"confidence":0.43,"probability":0.481933524,"ci95":[0.354869863,0.609885117]},{"confidence":0.44,"probability":0.483339759,"ci95":[0.357829879,0.609885117]},{"confidence":0.45,"probability":0.483339759,"ci95":[0.35884398,0.609885117]},{"confidence":0.46,"probability":0.483671535,"ci95":[0.358848095,0.609885117]},{"confidence":0.47,"probability":0.483752002,"ci95":[0.360578917,0.609885117]},{"confidence":0.48,"probability":0.483752002,"ci95":[0.360875958,0.609885117]},{"confidence":0.49,"probability":0.485556912,"ci95":[0.363750581,0.609885117]},{"confidence":0.5,"probability":0.491431447,"ci95":[0.368645009,0.615260244]},{"confidence":0.51,"probability":0.495672466,"ci95":[0.371980432,0.61971537]},{"confidence":0.52,"probability":0.495672466,"ci95":[0.372215431,0.61971537]},{"confidence":0.53,"probability":0.495672466,"ci95":[0.372215431,0.61971537]},{"confidence":0.54,"probability":0.495672466,"ci95":[0.372215431,0.61971537]},{"confidence":0.55,"probability":0.496325601,"ci95":[0.373267227,0.619826861]},{"confidence":0.56,"probability":0.500387176,"ci95":[0.377843166,0.622674806]},{"confidence":0.57,"probability":0.501323791,"ci95":[0.377843166,0.624812458]},{"confidence":0.58,"probability":0.501501124,"ci95":[0.378114364,0.624812458]},{"confidence":0.59,"probability":0.504360875,"ci95":[0.380851023,0.627344432]},{"confidence":0.6,"probability":0.514062136,"ci95":[0.390338421,0.636091661]},{"confidence":0.61,"probability":0.520586775,"ci95":[0.396643989,0.642050488]},{"confidence":0.62,"probability":0.5248871,"ci95":[0.401507929,0.645305656]},{"confidence":0.63,"probability":0.52683121,"ci95":[0.401576681,0.648803253]},{"confidence":0.64,"probability":0.530143524,"ci95":[0.404504056,0.652082329]},{"confidence":0.65,"probability":0.533038067,"ci95":[0.406638992,0.655342249]},{"confidence":0.66,"probability":0.535091427,"ci95":[0.408804049,0.657046374]},{"confidence":0.67,"probability":0.53816973,"ci95":[0.413951474,0.657837326]},{"confidence":0.68,"probability":0.538493812,"ci95":[0.414198256,0.658207884]},{"confidence":0.69,"probability":0.541764884,"ci95":[0.415865069,0.662579237]},{"confidence":0.7,"probability":0.547940828,"ci95":[0.422369229,0.667714683]},{"confidence":0.71,"probability":0.553469846,"ci95":[0.427885034,0.67260194]},{"confidence":0.72,"probability":0.556295764,"ci95":[0.43036264,0.675327669]},{"confidence":0.73,"probability":0.557284482,"ci95":[0.43036264,0.677295634]},{"confidence":0.74,"probability":0.560291623,"ci95":[0.432442056,0.680667636]},{"confidence":0.75,"probability":0.56587403,"ci95":[0.437553422,0.685988534]},{"confidence":0.76,"probability":0.572734517,"ci95":[0.444085558,0.692303039]},{"confidence":0.77,"probability":0.581398391,"ci95":[0.45245067,0.700190933]},{"confidence":0.78,"probability":0.597828691,"ci95":[0.463470036,0.719230042]},{"confidence":0.79,"probability":0.602205955,"ci95":[0.465201719,0.72439405]},{"confidence":0.8,"probability":0.602426143,"ci95":[0.465201719,0.72439405]},{"confidence":0.81,"probability":0.603868106,"ci95":[0.467292269,0.72439405]},{"confidence":0.82,"probability":0.604479061,"ci95":[0.471227695,0.72439405]},{"confidence":0.83,"probability":0.604479061,"ci95":[0.472139199,0.72439405]},{"confidence":0.84,"probability":0.607746135,"ci95":[0.478200595,0.72439405]},{"confidence":0.85,"probability":0.613126814,"ci95":[0.484275642,0.72792708]},{"confidence":0.86,"probability":0.616191479,"ci95":[0.486900176,0.730836345]},{"confidence":0.87,"probability":0.616551984,"ci95":[0.486900176,0.731651479]},{"confidence":0.88,"probability":0.616551984,"ci95":[0.486900176,0.731651479]},{"confidence":0.89,"probability":0.620490373,"ci95":[0.490057588,0.735723786]},{"confidence":0.9,"probability":0.6231174,"ci95":[0.490804377,0.739563072]},{"confidence":0.91,"probability":0.627426156,"ci95":[0.493442917,0.744665813]},{"confidence":0.92,"probability":0.644408549,"ci95":[0.514834379,0.755885001]},{"confidence":0.93,"probability":0.655460746,"ci95":[0.525906709,0.765462721]},{"confidence":0.94,"probability":0.66348162,"ci95":[0.535222913,0.771549116]},{"confidence":0.95,"probability":0.670075354,"ci95":[0.540707791,0.778161945]},{"confidence":0.96,"probability":0.685028162,"ci95":[0.554422546,0.791943922]},{"confidence":0.97,"probability":0.702489137,"ci95":[0.570920262,0.807657515]},{"confidence":0.98,"probability":0.721226861,"ci95":[0.584766071,0.82682897]},{"confidence":0.99,"probability":0.752108438,"ci95":[0.605990528,0.858348148]},{"confidence":1.0,"probability":0.805832948,"ci95":[0.633972857,0.912399108]}],"segment_maps":2,"holdout":{"brier":0.19570293440896847,"brier_raw":0.23818320939967086,"brier_constant":0.24968501151044142,"skill":0.21620071134792773,"versus_raw":{"value":-0.042480274990702394,"ci95":[-0.09190277325917073,0.0069422232777659465],"p_worse":0.9539723261189194},"versus_constant":{"value":-0.05398207710147296,"ci95":[-0.09474816535605769,-0.013215988846888224],"p_worse":0.9952754905487675},"drift":{"hit_rate":0.47474747474747475,"expected":0.5091947166243739,"shift":-0.034447241876899126,"p_value":0.6267746514534751}},"audit":{"name":"all","n":442,"hit_rate":0.48868778280542985,"mean_confidence":0.5055679214638009,"bias":0.01688013865837107,"ece":0.17498656294343898,"brier":0.26104436990956104,"mcb":0.04033122139206011,"brier_constant":0.24987203374214284,"dsc":0.02915888522464191,"unc":0.24987203374214284,"buckets":[{"level":0.1,"position":0.1,"n":67,"hits":15,"mean_confidence":0.03480297311940298,"hit_rate":0.22388059701492538,"ci95":[0.1406373112919366,0.3370696612077375],"skipped":false},{"level":0.2,"position":0.2,"n":44,"hits":14,"mean_confidence":0.1499218409090909,"hit_rate":0.3181818181818182,"ci95":[0.19999307710853426,0.46556896062182235],"skipped":false},{"level":0.3,"position":0.3,"n":44,"hits":19,"mean_confidence":0.24254060800000002,"hit_rate":0.4318181818181818,"ci95":[0.2968272340851781,0.5777585300637057],"skipped":false},{"level":0.4,"position":0.4,"n":28,"hits":14,"mean_confidence":0.35161813732142855,"hit_rate":null,"ci95":null,"skipped":true},{"level":0.5,"position":0.5,"n":30,"hits":16,"mean_confidence":0.45376751456666664,"hit_rate":0.5333333333333333,"ci95":[0.361422996198733,0.6976761109230025],"skipped":false},{"level":0.6,"position":0.6,"n":38,"hits":17,"mean_confidence":0.5587394818421053,"hit_rate":0.4473684210526316,"ci95":[0.3014640099805125,0.6029370287800753],"skipped":false},{"level":0.7,"position":0.7,"n":32,"hits":18,"mean_confidence":0.6453369644375,"hit_rate":0.5625,"ci95":[0.3932559113685198,0.7183466888495963],"skipped":false},{"level":0.8,"position":0.8,"n":48,"hits":32,"mean_confidence":0.7532253176249998,"hit_rate":0.6666666666666666,"ci95":[0.5254010970594799,0.7832321930518144],"skipped":false},{"level":0.9,"position":0.9,"n":39,"hits":24,"mean_confidence":0.8564153910769232,"hit_rate":0.6153846153846154,"ci95":[0.45899061456925083,0.7510862653443866],"skipped":false},{"level":1.0,"position":1.0,"n":72,"hits":47,"mean_confidence":0.9578422553333338,"hit_rate":0.6527777777777778,"ci95":[0.5376130384560558,0.7524657699172488],"skipped":false}],"inversions":[{"from":0.5,"to":0.6,"drop":0.08596491228070176,"p_value":0.32289350521873716,"confirmed":false},{"from":0.8,"to":0.9,"drop":0.05128205128205128,"p_value":0.3922805753413138,"confirmed":false}],"tail":{"levels":[0.9,1.0],"n":111,"hits":71,"mean_confidence":0.9222057895135137,"hit_rate":0.6396396396396397,"ci95":[0.5470363596699197,0.7229009984787724],"skipped":false,"values":[]},"segments":[{"name":"north","n":237,"hit_rate":0.29957805907172996,"mean_confidence":0.4896790524683545,"bias":0.19010099339662456,"ece":0.20624625596202525,"brier":0.26153896930467463,"mcb":0.08041855734514461,"brier_constant":0.20983104559454505,"dsc":0.028710633635015026,"unc":0.20983104559454505,"inversions":[]},{"name":"south","n":205,"hit_rate":0.7073170731707317,"mean_confidence":0.5239370041560976,"bias":-0.1833800690146341,"ece":0.25174560032195126,"brier":0.2604725647552102,"mcb":0.08351725527354878,"brier_constant":0.2070196311719215,"dsc":0.030064321690260076,"unc":0.2070196311719215,"inversions":[]}]}}],"summary":["The label is not a probability: it states 50.6% on average and the calls hit 48.9%, and a bucket is typically off by 17.5 points. Read as one, it scores worse than a constant forecast. A higher label does hit more often: calls go from 22.4% at 0-0.1 to 65.3% at 0.9-1."],"models":[],"models_too_thin":0,"min_model_n":200,"notes":[]}
2	1	1	2026-02-27	974854955e313e70b3db80045a5d54ad5f6dc596b5152e75108353243a3228d0	warn	2027-01-05 08:33:48.197256+13	{"source":{"table":"calls","name":"","id":"id","match":[],"model":"","pick":"","confidence":"confidence","outcome":"correct","hit_values":[],"miss_values":[],"settled":"","created_at":"created_at","join_table":"","join_key":["id"],"settled_at":"","starts_at":"","segment":"region","where":"","row_security":false,"scale":"probability","dedupe":"latest","single_picks":["1","X","2","home","draw","away"],"two_way_picks":["1X","X1","X2","2X","12","21"]},"window":{"train_days":90,"holdout_days":14,"timezone":"UTC"},"map":{"method":"smooth"},"checks":{"min_bucket_n":30,"min_train_n":50,"min_holdout_n":5,"min_model_n":200,"inversion_gap":0.04,"alpha":0.05,"drift_gap":0.05},"tiers":{"names":["low","medium","high"]},"accept":[]}	{"source":"calls","fit_date":"2026-02-27","status":"warn","published":["all"],"scale":"probability","tiers":[],"windows":{"train":["2025-11-15","2026-02-12"],"holdout":["2026-02-13","2026-02-26"]},"rows":{"read":481,"used":481,"duplicates":0,"excluded":{"unsettled":0,"no_outcome":0,"no_confidence":0,"late":0,"malformed":0},"malformed":{"off_scale":0,"unknown_pick":0,"no_match":0,"no_settlement_time":0},"dedupe":"none"},"checks":[["rows_usable",""],["source_fresh",""],["min_n","all"],["bucket_min_n","all"],["confidence_monotonic","all"],["map_monotonic","all"],["holdout_skill","all"],["map_drift","all"]],"groups":[{"name":"all","n_train":391,"n_holdout":90,"band":[0.174769609,0.811585305],"map":[{"confidence":0.0,"probability":0.174769609,"ci95":[0.086192409,0.314984311]},{"confidence":0.01,"probability":0.230593868,"ci95":[0.134682253,0.363800251]},{"confidence":0.02,"probability":0.259046636,"ci95":[0.16023611,0.389610435]},{"confidence":0.03,"probability":0.280307036,"ci95":[0.178691708,0.410336471]},{"confidence":0.04,"probability":0.295877974,"ci95":[0.191514858,0.426752201]},{"confidence":0.05,"probability":0.305336723,"ci95":[0.200401309,0.435084759]},{"confidence":0.06,"probability":0.318898953,"ci95":[0.211238857,0.449900686]},{"confidence":0.07,"probability":0.328705229,"ci95":[0.219639648,0.459257868]},{"confidence":0.08,"probability":0.328821189,"ci95":[0.22054322,0.459257868]},{"confidence":0.09,"probability":0.336160457,"ci95":[0.22629959,0.466971967]},{"confidence":0.1,"probability":0.344451775,"ci95":[0.234400176,0.474014787]},{"confidence":0.11,"probability":0.353542508,"ci95":[0.242463625,0.482919127]},{"confidence":0.12,"probability":0.360053878,"ci95":[0.249404156,0.487760074]},{"confidence":0.13,"probability":0.363619724,"ci95":[0.251996494,0.492042861]},{"confidence":0.14,"probability":0.365514465,"ci95":[0.25506035,0.492078138]},{"confidence":0.15,"probability":0.371977823,"ci95":[0.26262234,0.4961396]},{"confidence":0.16,"probability":0.388928669,"ci95":[0.276351939,0.514603648]},{"confidence":0.17,"probability":0.394926827,"ci95":[0.28120076,0.52114233]},{"confidence":0.18,"probability":0.398727211,"ci95":[0.286534499,0.521948204]},{"confidence":0.19,"probability":0.398727211,"ci95":[0.286813503,0.521948204]},{"confidence":0.2,"probability":0.398727211,"ci95":[0.287583372,0.521948204]},{"confidence":0.21,"probability":0.402400284,"ci95":[0.292012871,0.523607946]},{"confidence":0.22,"probability":0.411274027,"ci95":[0.298794625,0.533801063]},{"confidence":0.23,"probability":0.415397218,"ci95":[0.302628535,0.537723695]},{"confidence":0.24,"probability":0.422143712,"ci95":[0.306986111,0.546358082]},{"confidence":0.25,"probability":0.434380801,"ci95":[0.315556208,0.561083182]},{"confidence":0.26,"probability":0.43722578,"ci95":[0.316747979,0.565438826]},{"confidence":0.27,"probability":0.441121826,"ci95":[0.319737556,0.569510942]},{"confidence":0.28,"probability":0.441788569,"ci95":[0.321328633,0.569510942]},{"confidence":0.29,"probability":0.441788569,"ci95":[0.321328633,0.569510942]},{"confidence":0.3,"probability":0.441788569,"ci95":[0.321328633,0.569510942]},{"confidence":0.31,"probability":0.441788569,"ci95":[0.321328633,0.569510942]},{"confidence":0.32,"probability":0.443162816,"ci95":[0.321806601,0.571654567]},{"confidence":0.33,"probability":0.452994238,"ci95":[0.328933555,0.583129278]},{"confidence":0.34,"probability":0.459556939,"ci95":[0.333492712,0.590957115]},{"confidence":0.35,"probability":0.465422657,"ci95":[0.338079877,0.59737225]},{"confidence":0.36,"probability":0.47299557,"ci95":[0.344005378,0.605621195]},{"confidence":0.37,"probability":0.477085055,"ci95":[0.347117221,0.610168205]},{"confidence":0.38,"probability":0.480862884,"ci95":[0.351640019,0.612652075]},{"confidence":0.39,"probability":0.480862884,"ci95":[0.351640019,0.612652075]},{"confidence":0.4,"probability":0.480862884,"ci95":[0.351640019,0.612652075]},{"confidence":0.41,"probability":0.482744131,"ci95":[0.354499187,0.613283332]},{"confidence":0.42,"probability":0.484659735,"ci95":[0.35765648,0.613661256]},{"confidence":0.43,"probability":0.489048356,"ci95":[0.36228775,0.614443116]},{"confidence":0.44,"probability":0.489257398,"ci95":[0.364987075,0.614443116]},{"confidence":0.45,"probability":0.489257398,"ci95":[0.365341743,0.614443116]},{"confidence":0.46,"probability":0.489257398,"ci95":[0.365341743,0.614443116]},{"confidence":0.47,"probability":0.489257398,"ci95":[0.36643821,0.614443116]},{"confidence":0.48,"probability":0.489257398,"ci95":[0.367554363,0.614443116]},{"confidence":0.49,"probability":0.493185725,"ci95":[0.372647692,0.614520788]},{"confidence":0.5,"probability":0.498853302,"ci95":[0.377161898,0.620680612]},{"confidence":0.51,"probability":0.501545108,"ci95":[0.379124201,0.623637363]},{"confidence":0.52,"probability":0.501545108,"ci95":[0.379124201,0.623637363]},{"confidence":0.53,"probability":0.501545108,"ci95":[0.379124201,0.623637363]},{"confidence":0.54,"probability":0.501545108,"ci95":[0.379124201,0.623637363]},{"confidence":0.55,"probability":0.501545108,"ci95":[0.379537742,0.623637363]},{"confidence":0.56,"probability":0.505327428,"ci95":[0.384208404,0.625746676]},{"confidence":0.57,"probability":0.506356352,"ci95":[0.384208404,0.627633384]},{"confidence":0.58,"probability":0.50685165,"ci95":[0.385387004,0.627633384]},{"confidence":0.59,"probability":0.510746998,"ci95":[0.390018271,0.630245044]},{"confidence":0.6,"probability":0.521084787,"ci95":[0.400486999,0.639278519]},{"confidence":0.61,"probability":0.52707412,"ci95":[0.406047825,0.645003041]},{"confidence":0.62,"probability":0.530695461,"ci95":[0.409222066,0.64854198]},{"confidence":0.63,"probability":0.532288701,"ci95":[0.409222066,0.651891621]},{"confidence":0.64,"probability":0.535360355,"ci95":[0.411424602,0.655082829]},{"confidence":0.65,"probability":0.538096318,"ci95":[0.413394711,0.658212816]},{"confidence":0.66,"probability":0.540003667,"ci95":[0.415454038,0.659759221]},{"confidence":0.67,"probability":0.542935732,"ci95":[0.420465017,0.660439043]},{"confidence":0.68,"probability":0.543392225,"ci95":[0.421132628,0.660661518]},{"confidence":0.69,"probability":0.546974078,"ci95":[0.423656492,0.664808814]},{"confidence":0.7,"probability":0.554050592,"ci95":[0.43209702,0.669841731]},{"confidence":0.71,"probability":0.556769587,"ci95":[0.434514891,0.672534695]},{"confidence":0.72,"probability":0.56010475,"ci95":[0.436820379,0.676421054]},{"confidence":0.73,"probability":0.562898405,"ci95":[0.438361628,0.680017267]},{"confidence":0.74,"probability":0.567516414,"ci95":[0.442433153,0.684589308]},{"confidence":0.75,"probability":0.573056895,"ci95":[0.446770757,0.690538419]},{"confidence":0.76,"probability":0.580354434,"ci95":[0.453409048,0.69755651]},{"confidence":0.77,"probability":0.589228478,"ci95":[0.461506013,0.706080018]},{"confidence":0.78,"probability":0.604861211,"ci95":[0.471529416,0.724516416]},{"confidence":0.79,"probability":0.608151163,"ci95":[0.474587465,0.724516416]},{"confidence":0.8,"probability":0.608151163,"ci95":[0.474587465,0.724516416]},{"confidence":0.81,"probability":0.608151163,"ci95":[0.475412252,0.724516416]},{"confidence":0.82,"probability":0.608151163,"ci95":[0.478820228,0.724516416]},{"confidence":0.83,"probability":0.608151163,"ci95":[0.478820228,0.724516416]},{"confidence":0.84,"probability":0.608371583,"ci95":[0.483251415,0.724516416]},{"confidence":0.85,"probability":0.61107167,"ci95":[0.487628213,0.724516416]},{"confidence":0.86,"probability":0.6155405,"ci95":[0.490683983,0.726866497]},{"confidence":0.87,"probability":0.61673632,"ci95":[0.490694611,0.728740683]},{"confidence":0.88,"probability":0.616912847,"ci95":[0.490694611,0.729336675]},{"confidence":0.89,"probability":0.622943132,"ci95":[0.496162989,0.735030162]},{"confidence":0.9,"probability":0.62656137,"ci95":[0.498386257,0.739356553]},{"confidence":0.91,"probability":0.632372211,"ci95":[0.503816534,0.744773332]},{"confidence":0.92,"probability":0.652261959,"ci95":[0.528464719,0.758452759]},{"confidence":0.93,"probability":0.662576975,"ci95":[0.537734412,0.768271207]},{"confidence":0.94,"probability":0.669890612,"ci95":[0.546187444,0.773334215]},{"confidence":0.95,"probability":0.671323707,"ci95":[0.546187444,0.776880264]},{"confidence":0.96,"probability":0.682761106,"ci95":[0.554351071,0.788626522]},{"confidence":0.97,"probability":0.701915932,"ci95":[0.573110327,0.805419475]},{"confidence":0.98,"probability":0.722182913,"ci95":[0.589155021,0.825529421]},{"confidence":0.99,"probability":0.755886085,"ci95":[0.614599962,0.858619139]},{"confidence":1.0,"probability":0.811585305,"ci95":[0.644288616,0.913985233]}],"segment_maps":2,"holdout":{"brier":0.20829019671512986,"brier_raw":0.2128323626065731,"brier_constant":0.24983113227499382,"skill":0.16627605687724734,"versus_raw":{"value":-0.0045421658914432395,"ci95":[-0.059544807631388266,0.05046047584850179],"p_worse":0.5642901873315258},"versus_constant":{"value":-0.04154093555986396,"ci95":[-0.07919678137960204,-0.0038850897401258924],"p_worse":0.9846978690893362},"drift":{"hit_rate":0.43333333333333335,"expected":0.4793400334455277,"shift":-0.046006700112194376,"p_value":0.5053136924899635}},"audit":{"name":"all","n":481,"hit_rate":0.4864864864864865,"mean_confidence":0.5063948505239085,"bias":0.01990836403742202,"ece":0.1684556021330562,"brier":0.2581070970505104,"mcb":0.037964863968670215,"brier_constant":0.2498173849525201,"dsc":0.029675151870679928,"unc":0.2498173849525201,"buckets":[{"level":0.1,"position":0.1,"n":73,"hits":16,"mean_confidence":0.034772715123287674,"hit_rate":0.2191780821917808,"ci95":[0.1396612063595069,0.3267726611224791],"skipped":false},{"level":0.2,"position":0.2,"n":46,"hits":14,"mean_confidence":0.14937306521739127,"hit_rate":0.30434782608695654,"ci95":[0.1907984080276723,0.44805646448407643],"skipped":false},{"level":0.3,"position":0.3,"n":46,"hits":19,"mean_confidence":0.24294319026086955,"hit_rate":0.41304347826086957,"ci95":[0.2828860322481277,0.5566050222015385],"skipped":false},{"level":0.4,"position":0.4,"n":32,"hits":15,"mean_confidence":0.35179087015624994,"hit_rate":0.46875,"ci95":[0.30869387108068835,0.6355048288102536],"skipped":false},{"level":0.5,"position":0.5,"n":34,"hits":19,"mean_confidence":0.45388604226470586,"hit_rate":0.5588235294117647,"ci95":[0.39453899256203057,0.7111651775375782],"skipped":false},{"level":0.6,"position":0.6,"n":42,"hits":20,"mean_confidence":0.558320180595238,"hit_rate":0.47619047619047616,"ci95":[0.33359601230705466,0.6227753586865503],"skipped":false},{"level":0.7,"position":0.7,"n":37,"hits":20,"mean_confidence":0.6502771245135134,"hit_rate":0.5405405405405406,"ci95":[0.3838404689217949,0.6896143019562697],"skipped":false},{"level":0.8,"position":0.8,"n":53,"hits":36,"mean_confidence":0.7530927404905662,"hit_rate":0.6792452830188679,"ci95":[0.5451852014903262,0.7890778592086494],"skipped":false},{"level":0.9,"position":0.9,"n":40,"hits":24,"mean_confidence":0.8566425063,"hit_rate":0.6,"ci95":[0.4459589366034619,0.7365167431570807],"skipped":false},{"level":1.0,"position":1.0,"n":78,"hits":51,"mean_confidence":0.9565668868461541,"hit_rate":0.6538461538461539,"ci95":[0.543301943767048,0.7499479609368923],"skipped":false}],"inversions":[{"from":0.5,"to":0.6,"drop":0.08263305322128851,"p_value":0.3137678474698496,"confirmed":false},{"from":0.8,"to":0.9,"drop":0.07924528301886792,"p_value":0.2831901407961347,"confirmed":false}],"tail":{"levels":[0.9,1.0],"n":118,"hits":75,"mean_confidence":0.9226942154745763,"hit_rate":0.635593220338983,"ci95":[0.5457571272952053,0.7168792553427623],"skipped":false,"values":[]},"segments":[{"name":"north","n":260,"hit_rate":0.3153846153846154,"mean_confidence":0.4997315622307693,"bias":0.18434694684615394,"ece":0.20010762027692308,"brier":0.2578410961701643,"mcb":0.07398418205818644,"brier_constant":0.2159171597633136,"dsc":0.03206024565133572,"unc":0.2159171597633136,"inversions":[]},{"name":"south","n":221,"hit_rate":0.6877828054298643,"mean_confidence":0.5142340132217195,"bias":-0.1735487922081448,"ece":0.24529939627149328,"brier":0.2584200392626822,"mcb":0.0759773807545471,"brier_constant":0.21473761798488974,"dsc":0.03229495947675465,"unc":0.21473761798488974,"inversions":[]}]}}],"summary":["The label is not a probability: it states 50.6% on average and the calls hit 48.6%, and a bucket is typically off by 16.8 points. Read as one, it scores worse than a constant forecast. A higher label does hit more often: calls go from 21.9% at 0-0.1 to 65.4% at 0.9-1."],"models":[],"models_too_thin":0,"min_model_n":200,"notes":[]}
\.
COPY calibration.leases (source_id, token, renewed_at) FROM stdin;
1	\N	\N
\.
COPY calibration.maps (fit_id, group_name, segment, source_id, segment_by, knots, lower, upper) FROM stdin;
1	all		1		{0.177849522,0.230422931,0.258327976,0.279123253,0.294910223,0.305299078,0.318403424,0.326429556,0.326429556,0.332887522,0.340899756,0.349878973,0.356492511,0.360395446,0.363056958,0.369683813,0.383416453,0.38716016,0.388595549,0.388595549,0.388595549,0.391889575,0.40170047,0.405824453,0.411597084,0.422379022,0.427331595,0.431966023,0.432751706,0.432751706,0.432751706,0.432751706,0.433999545,0.443448338,0.44944768,0.454542029,0.460448471,0.464762015,0.46937325,0.469501151,0.470456737,0.47432261,0.476895867,0.481933524,0.483339759,0.483339759,0.483671535,0.483752002,0.483752002,0.485556912,0.491431447,0.495672466,0.495672466,0.495672466,0.495672466,0.496325601,0.500387176,0.501323791,0.501501124,0.504360875,0.514062136,0.520586775,0.5248871,0.52683121,0.530143524,0.533038067,0.535091427,0.53816973,0.538493812,0.541764884,0.547940828,0.553469846,0.556295764,0.557284482,0.560291623,0.56587403,0.572734517,0.581398391,0.597828691,0.602205955,0.602426143,0.603868106,0.604479061,0.604479061,0.607746135,0.613126814,0.616191479,0.616551984,0.616551984,0.620490373,0.6231174,0.627426156,0.644408549,0.655460746,0.66348162,0.670075354,0.685028162,0.702489137,0.721226861,0.752108438,0.805832948}	{0.083771937,0.130050324,0.156696717,0.175791606,0.189187314,0.19890187,0.20931737,0.217357037,0.21823967,0.223665057,0.231459245,0.239101789,0.245855973,0.248490968,0.252040317,0.258780272,0.269061041,0.272291213,0.275669039,0.276017603,0.276017603,0.280145137,0.288376632,0.292515495,0.296185713,0.303784093,0.30662734,0.310550833,0.312455183,0.312455183,0.312455183,0.312455183,0.313871529,0.320889857,0.325233448,0.329461579,0.334303777,0.337835122,0.342294112,0.342294112,0.343903351,0.346997857,0.350326855,0.354869863,0.357829879,0.35884398,0.358848095,0.360578917,0.360875958,0.363750581,0.368645009,0.371980432,0.372215431,0.372215431,0.372215431,0.373267227,0.377843166,0.377843166,0.378114364,0.380851023,0.390338421,0.396643989,0.401507929,0.401576681,0.404504056,0.406638992,0.408804049,0.413951474,0.414198256,0.415865069,0.422369229,0.427885034,0.43036264,0.43036264,0.432442056,0.437553422,0.444085558,0.45245067,0.463470036,0.465201719,0.465201719,0.467292269,0.471227695,0.472139199,0.478200595,0.484275642,0.486900176,0.486900176,0.486900176,0.490057588,0.490804377,0.493442917,0.514834379,0.525906709,0.535222913,0.540707791,0.554422546,0.570920262,0.584766071,0.605990528,0.633972857}	{0.328175862,0.371894446,0.393853974,0.412196404,0.428128714,0.437310371,0.451609422,0.457370377,0.457370377,0.463502617,0.470324705,0.479525617,0.484797398,0.489757192,0.49080465,0.496219605,0.512114101,0.514736299,0.514736299,0.514736299,0.514736299,0.516174741,0.52654161,0.530079434,0.537561694,0.550510046,0.557201404,0.561577674,0.561577674,0.561577674,0.561577674,0.561577674,0.562380226,0.573257469,0.580250201,0.585575481,0.591801392,0.596353894,0.600441921,0.600939529,0.600939529,0.605045312,0.606478697,0.609885117,0.609885117,0.609885117,0.609885117,0.609885117,0.609885117,0.609885117,0.615260244,0.61971537,0.61971537,0.61971537,0.61971537,0.619826861,0.622674806,0.624812458,0.624812458,0.627344432,0.636091661,0.642050488,0.645305656,0.648803253,0.652082329,0.655342249,0.657046374,0.657837326,0.658207884,0.662579237,0.667714683,0.67260194,0.675327669,0.677295634,0.680667636,0.685988534,0.692303039,0.700190933,0.719230042,0.72439405,0.72439405,0.72439405,0.72439405,0.72439405,0.72439405,0.72792708,0.730836345,0.731651479,0.731651479,0.735723786,0.739563072,0.744665813,0.755885001,0.765462721,0.771549116,0.778161945,0.791943922,0.807657515,0.82682897,0.858348148,0.912399108}
1	all	north	1	region	{0.087522762,0.117397781,0.134126773,0.147030122,0.157095722,0.163865397,0.172526205,0.177877855,0.177877855,0.182477496,0.188010034,0.194283053,0.198991156,0.201822919,0.203780158,0.208583835,0.218568941,0.221391364,0.222593121,0.222593121,0.222593121,0.225292708,0.232690293,0.235907725,0.240387214,0.248735453,0.252668992,0.256378014,0.256378014,0.256378014,0.256378014,0.256378014,0.258508984,0.266052896,0.270909314,0.275077904,0.279949129,0.283553313,0.287433236,0.287600147,0.28843264,0.291679339,0.293853803,0.298100474,0.299301246,0.299301246,0.299556145,0.299699908,0.299699908,0.301049885,0.305979847,0.309352279,0.309352279,0.309352279,0.309352279,0.30978582,0.313147014,0.313822679,0.313828649,0.316122491,0.324462441,0.330134296,0.333854451,0.335493591,0.338400326,0.340955143,0.342771073,0.345515233,0.345747407,0.348713267,0.354404104,0.359556792,0.362221028,0.363177016,0.366051255,0.371401445,0.378039089,0.386531974,0.402926646,0.407434174,0.407719382,0.409218846,0.409819272,0.409819272,0.413242732,0.418757096,0.421899446,0.42223627,0.42223627,0.426194626,0.428836465,0.433237349,0.451274422,0.463257719,0.472029587,0.479245601,0.496228377,0.516699303,0.539430467,0.578772998,0.653020249}	\N	\N
1	all	south	1	region	{0.364747864,0.442907876,0.480414003,0.506714098,0.525781662,0.537887971,0.55284079,0.562077175,0.562077175,0.56842843,0.577040784,0.586552995,0.59341714,0.597408066,0.600114555,0.606905032,0.620784942,0.62450876,0.62618797,0.62618797,0.62618797,0.629349354,0.63897003,0.6430131,0.64858316,0.65873824,0.66337238,0.66767466,0.669259237,0.669259237,0.669259237,0.669259237,0.669936969,0.67845846,0.683797942,0.688291203,0.693443141,0.697178935,0.70113248,0.701264903,0.702079907,0.705323495,0.707458673,0.711607698,0.712689682,0.712689682,0.712729656,0.712729656,0.712729656,0.714319057,0.719070482,0.722538164,0.722538164,0.722538164,0.722538164,0.723139635,0.726540031,0.727475587,0.727875533,0.730544465,0.73852533,0.743863768,0.747523174,0.749366534,0.752162843,0.754607349,0.756368012,0.758981683,0.759638376,0.762350371,0.76706674,0.771244969,0.773428013,0.774250066,0.776452807,0.78041043,0.785177927,0.791071653,0.801981793,0.804679136,0.804679136,0.8054783,0.805859124,0.805859124,0.807472017,0.810768012,0.812553864,0.812553864,0.812553864,0.814935034,0.816488592,0.819120935,0.829681217,0.836399398,0.841190531,0.845079379,0.853831909,0.863813705,0.874236897,0.890784106,0.917815598}	\N	\N
2	all		1		{0.174769609,0.230593868,0.259046636,0.280307036,0.295877974,0.305336723,0.318898953,0.328705229,0.328821189,0.336160457,0.344451775,0.353542508,0.360053878,0.363619724,0.365514465,0.371977823,0.388928669,0.394926827,0.398727211,0.398727211,0.398727211,0.402400284,0.411274027,0.415397218,0.422143712,0.434380801,0.43722578,0.441121826,0.441788569,0.441788569,0.441788569,0.441788569,0.443162816,0.452994238,0.459556939,0.465422657,0.47299557,0.477085055,0.480862884,0.480862884,0.480862884,0.482744131,0.484659735,0.489048356,0.489257398,0.489257398,0.489257398,0.489257398,0.489257398,0.493185725,0.498853302,0.501545108,0.501545108,0.501545108,0.501545108,0.501545108,0.505327428,0.506356352,0.50685165,0.510746998,0.521084787,0.52707412,0.530695461,0.532288701,0.535360355,0.538096318,0.540003667,0.542935732,0.543392225,0.546974078,0.554050592,0.556769587,0.56010475,0.562898405,0.567516414,0.573056895,0.580354434,0.589228478,0.604861211,0.608151163,0.608151163,0.608151163,0.608151163,0.608151163,0.608371583,0.61107167,0.6155405,0.61673632,0.616912847,0.622943132,0.62656137,0.632372211,0.652261959,0.662576975,0.669890612,0.671323707,0.682761106,0.701915932,0.722182913,0.755886085,0.811585305}	{0.086192409,0.134682253,0.16023611,0.178691708,0.191514858,0.200401309,0.211238857,0.219639648,0.22054322,0.22629959,0.234400176,0.242463625,0.249404156,0.251996494,0.25506035,0.26262234,0.276351939,0.28120076,0.286534499,0.286813503,0.287583372,0.292012871,0.298794625,0.302628535,0.306986111,0.315556208,0.316747979,0.319737556,0.321328633,0.321328633,0.321328633,0.321328633,0.321806601,0.328933555,0.333492712,0.338079877,0.344005378,0.347117221,0.351640019,0.351640019,0.351640019,0.354499187,0.35765648,0.36228775,0.364987075,0.365341743,0.365341743,0.36643821,0.367554363,0.372647692,0.377161898,0.379124201,0.379124201,0.379124201,0.379124201,0.379537742,0.384208404,0.384208404,0.385387004,0.390018271,0.400486999,0.406047825,0.409222066,0.409222066,0.411424602,0.413394711,0.415454038,0.420465017,0.421132628,0.423656492,0.43209702,0.434514891,0.436820379,0.438361628,0.442433153,0.446770757,0.453409048,0.461506013,0.471529416,0.474587465,0.474587465,0.475412252,0.478820228,0.478820228,0.483251415,0.487628213,0.490683983,0.490694611,0.490694611,0.496162989,0.498386257,0.503816534,0.528464719,0.537734412,0.546187444,0.546187444,0.554351071,0.573110327,0.589155021,0.614599962,0.644288616}	{0.314984311,0.363800251,0.389610435,0.410336471,0.426752201,0.435084759,0.449900686,0.459257868,0.459257868,0.466971967,0.474014787,0.482919127,0.487760074,0.492042861,0.492078138,0.4961396,0.514603648,0.52114233,0.521948204,0.521948204,0.521948204,0.523607946,0.533801063,0.537723695,0.546358082,0.561083182,0.565438826,0.569510942,0.569510942,0.569510942,0.569510942,0.569510942,0.571654567,0.583129278,0.590957115,0.59737225,0.605621195,0.610168205,0.612652075,0.612652075,0.612652075,0.613283332,0.613661256,0.614443116,0.614443116,0.614443116,0.614443116,0.614443116,0.614443116,0.614520788,0.620680612,0.623637363,0.623637363,0.623637363,0.623637363,0.623637363,0.625746676,0.627633384,0.627633384,0.630245044,0.639278519,0.645003041,0.64854198,0.651891621,0.655082829,0.658212816,0.659759221,0.660439043,0.660661518,0.664808814,0.669841731,0.672534695,0.676421054,0.680017267,0.684589308,0.690538419,0.69755651,0.706080018,0.724516416,0.724516416,0.724516416,0.724516416,0.724516416,0.724516416,0.724516416,0.724516416,0.726866497,0.728740683,0.729336675,0.735030162,0.739356553,0.744773332,0.758452759,0.768271207,0.773334215,0.776880264,0.788626522,0.805419475,0.825529421,0.858619139,0.913985233}
2	all	north	1	region	{0.086773958,0.118844343,0.13615406,0.149553317,0.159648439,0.165936458,0.175059005,0.18180052,0.182023392,0.187166211,0.193026414,0.199530512,0.20429512,0.206976807,0.208458686,0.213281659,0.225860047,0.230456727,0.233563652,0.233563652,0.233563652,0.236645766,0.24354407,0.246845287,0.252195297,0.261927904,0.264300734,0.267506406,0.267886811,0.267886811,0.267886811,0.267886811,0.269558382,0.277571849,0.282991498,0.287884632,0.294260374,0.297759654,0.301051331,0.301051331,0.301051331,0.302743413,0.304408322,0.308197785,0.308462551,0.308462551,0.308462551,0.308462551,0.308462551,0.311806103,0.316696096,0.318706561,0.318706561,0.318706561,0.318706561,0.318706561,0.321965,0.322743545,0.323032527,0.32627553,0.33531958,0.340577657,0.34371918,0.345052613,0.347777626,0.350221245,0.351927229,0.354580654,0.354951906,0.358275535,0.364937362,0.367559883,0.370809406,0.373570761,0.378118706,0.383607262,0.390876616,0.399842008,0.415851248,0.419325625,0.419325625,0.419325625,0.419325625,0.419325625,0.419975493,0.422721313,0.427278827,0.42844065,0.428487685,0.434619005,0.43823587,0.44418319,0.465522027,0.476756359,0.484723372,0.48596885,0.498801618,0.521158458,0.545710858,0.588764685,0.66619416}	\N	\N
2	all	south	1	region	{0.347431123,0.42968367,0.467645093,0.494448175,0.513262622,0.524317337,0.539876898,0.550820057,0.550820057,0.558831976,0.567819614,0.577531111,0.584375969,0.588088644,0.590056658,0.596775828,0.614022054,0.620025819,0.62398993,0.62398993,0.62398993,0.627674692,0.636339121,0.640364529,0.646821476,0.658258541,0.660943532,0.664556521,0.665633723,0.665633723,0.665633723,0.665633723,0.666728109,0.675559624,0.681371255,0.686508905,0.693055436,0.696559477,0.699749237,0.699749237,0.699749237,0.701293449,0.702861627,0.706407036,0.706407036,0.706407036,0.706407036,0.706407036,0.706407036,0.709404924,0.713968628,0.716194778,0.716194778,0.716194778,0.716194778,0.716194778,0.719067669,0.719957847,0.720458131,0.723771783,0.732188164,0.737072574,0.740104274,0.741532742,0.744057624,0.746300112,0.747877771,0.750270766,0.750814493,0.753649143,0.759029924,0.761118192,0.763600755,0.76563431,0.768950331,0.772876565,0.777994767,0.784103707,0.794704414,0.79655655,0.79655655,0.79655655,0.79655655,0.79655655,0.79655655,0.797573293,0.800458234,0.801174047,0.801194837,0.805161361,0.80751906,0.811330833,0.824231591,0.830777143,0.83536786,0.836285593,0.843365097,0.854931775,0.866813888,0.885794551,0.915228232}	\N	\N
\.
COPY calibration.pins (source_id, fit_date) FROM stdin;
\.
COPY calibration.reviews (source_id, study, id, segment, tier, model, correct, first_draw) FROM stdin;
\.
COPY calibration.routed_models (source_id, version, segment, tier, model) FROM stdin;
\.
COPY calibration.routes (source_id, version, segment, tier, n, hits, probability, verdict, route, provisional) FROM stdin;
\.
COPY calibration.routings (source_id, version, study, digest, made_at, settings, report) FROM stdin;
\.
COPY calibration.samples (source_id, study, settings_digest, drawn_at, reviews, population) FROM stdin;
\.
COPY calibration.schema_version (version_num) FROM stdin;
0002
\.
COPY calibration.serving (source_id, group_name, fit_date, fit_id, starts_at) FROM stdin;
1	all	2026-02-20	1	1771545600
1	all	2026-02-27	2	1772150400
\.
COPY calibration.slots (source_id, name, identity, holds) FROM stdin;
1	confidence_calibrated_20260220	16385.6	{"date":"2026-02-20","fits":{"all":1},"digest":"8f5187fe0d88a01364133222a7c9c008d82c770b4fdafe37ac48b54d8e2e8dab"}
1	confidence_calibrated_20260227	16385.7	{"date":"2026-02-27","fits":{"all":2},"digest":"982a8c37254dbcc6dbe18aec24ddadf41b4d3114fa009f9e2f398372a0a019ae"}
\.
COPY calibration.sources (id, key, name, held_at) FROM stdin;
1	public.calls	calls	\N
\.
COPY calibration.studies (source_id, study, drawn_on, saved_at, segment_by, tier_by, population, total) FROM stdin;
\.
COPY calibration.verdicts (fit_id, check_name, group_name, source_id, passed, severity, message, details) FROM stdin;
1	rows_usable		1	t	\N	442 of 442 rows are usable.	{"withholds":false,"table":[],"findings":[]}
1	source_fresh		1	t	\N	20 calls were settled in the last 3 days.	{"withholds":false,"table":[],"findings":[]}
1	min_n	all	1	t	\N	Calls: 343 to fit on and 99 to score on.	{"withholds":false,"table":[{"window":"train","n":343,"minimum":50},{"window":"holdout","n":99,"minimum":5}],"findings":[]}
1	bucket_min_n	all	1	f	WARN	6.3% of calls lie in buckets of under 30, for which no hit rate is claimed: confidence 0.3-0.4 (n=28). Read those levels with care, or gather more calls; see "bucket_min_n" in the runbook.	{"withholds":false,"table":[{"confidence":"0.3-0.4","n":28}],"findings":[]}
1	confidence_monotonic	all	1	f	WARN	Calls at confidence 0.5-0.6 hit 44.7% (n=38), 8.6 points below confidence 0.4-0.5 (n=30); this may be noise. Calls at confidence 0.8-0.9 hit 61.5% (n=39), 5.1 points below confidence 0.7-0.8 (n=48); this may be noise. Tell the model's owner; see "confidence_monotonic" in the runbook.	{"withholds":false,"table":[{"lower level":"0.4-0.5 hits 53.3% (n=30)","higher level":"0.5-0.6 hits 44.7% (n=38)","drop":"8.6 points","confirmed":false},{"lower level":"0.7-0.8 hits 66.7% (n=48)","higher level":"0.8-0.9 hits 61.5% (n=39)","drop":"5.1 points","confirmed":false}],"findings":[]}
1	map_monotonic	all	1	t	\N	The map, like those of its segments, never falls, and stays within 0.088 to 0.918.	{"withholds":false,"table":[],"findings":[]}
1	holdout_skill	all	1	t	\N	On the holdout, the map has a Brier score of 0.1957, against 0.2497 for the constant and 0.2382 for the raw label.	{"withholds":false,"table":[{"against":"constant","Brier":"0.2497","map minus it":"-0.0540","95% interval":"-0.0947 to -0.0132"},{"against":"raw label","Brier":"0.2382","map minus it":"-0.0425","95% interval":"-0.0919 to +0.0069"}],"findings":[]}
1	map_drift	all	1	t	\N	Calls in the holdout hit 47.5%, 3.4 points below the map's 50.9%, which is within the allowed gap.	{"withholds":false,"table":[],"findings":[]}
2	rows_usable		1	t	\N	481 of 481 rows are usable.	{"withholds":false,"table":[],"findings":[]}
2	source_fresh		1	t	\N	17 calls were settled in the last 3 days.	{"withholds":false,"table":[],"findings":[]}
2	min_n	all	1	t	\N	Calls: 391 to fit on and 90 to score on.	{"withholds":false,"table":[{"window":"train","n":391,"minimum":50},{"window":"holdout","n":90,"minimum":5}],"findings":[]}
2	bucket_min_n	all	1	t	\N	Every bucket of calls has 30 or more.	{"withholds":false,"table":[],"findings":[]}
2	confidence_monotonic	all	1	f	WARN	Calls at confidence 0.5-0.6 hit 47.6% (n=42), 8.3 points below confidence 0.4-0.5 (n=34); this may be noise. Calls at confidence 0.8-0.9 hit 60.0% (n=40), 7.9 points below confidence 0.7-0.8 (n=53); this may be noise. Tell the model's owner; see "confidence_monotonic" in the runbook.	{"withholds":false,"table":[{"lower level":"0.4-0.5 hits 55.9% (n=34)","higher level":"0.5-0.6 hits 47.6% (n=42)","drop":"8.3 points","confirmed":false},{"lower level":"0.7-0.8 hits 67.9% (n=53)","higher level":"0.8-0.9 hits 60.0% (n=40)","drop":"7.9 points","confirmed":false}],"findings":[]}
2	map_monotonic	all	1	t	\N	The map, like those of its segments, never falls, and stays within 0.087 to 0.915.	{"withholds":false,"table":[],"findings":[]}
2	holdout_skill	all	1	t	\N	On the holdout, the map has a Brier score of 0.2083, against 0.2498 for the constant and 0.2128 for the raw label.	{"withholds":false,"table":[{"against":"constant","Brier":"0.2498","map minus it":"-0.0415","95% interval":"-0.0792 to -0.0039"},{"against":"raw label","Brier":"0.2128","map minus it":"-0.0045","95% interval":"-0.0595 to +0.0505"}],"findings":[]}
2	map_drift	all	1	t	\N	Calls in the holdout hit 43.3%, 4.6 points below the map's 47.9%, which is within the allowed gap.	{"withholds":false,"table":[],"findings":[]}
\.
COPY calibration.views (source_id, name, kind, digest) FROM stdin;
1	calls_calls	FUNCTION	9b12456f12cf461ebc4ac6c55596458b97a6ce84d7681d3547a601ed3ec1829c
1	calls_current	VIEW	f4df40e82fa48c513bf25d4244a7242a07b256aceb8544f1ccecf6603d1cdf41
1	calls_dated	VIEW	249b90db043266cef628fb10bbba55d9a5f6c6de4c18e0e0cc57d3e1fb68bb48
\.
COPY public.calls (id, confidence, region, correct, created_at, confidence_calibrated_20260220, confidence_calibrated_20260227) FROM stdin;
58	0.18479958152528425	north	1	2025-12-16 01:00:00+13	0.222593121	0.233563652
1	1	north	1	2025-12-13 20:00:00+13	0.653020249	0.66619416
9	0.4818260676295519	north	0	2026-01-11 20:00:00+13	0.2999464229800436	0.3090731063313536
17	0.8450175429662876	south	1	2026-02-16 16:00:00+13	0.8091257966640285	0.7970667051722449
25	0.060422068960899133	south	1	2025-12-13 09:00:00+13	0.5532306291780564	0.5403387748175972
33	0.8131598596261002	north	1	2026-02-28 20:00:00+13	0.409408572210036	0.419325625
41	0.912324154789615	south	0	2026-01-25 07:00:00+13	0.8215753082211711	0.814329169120949
49	0.17002004072210125	north	0	2026-01-08 18:00:00+13	0.2213937724412037	0.2304629535883925
57	0.05661088372067878	south	1	2026-02-22 09:00:00+13	0.5477731061881995	0.5346035822861924
65	0.49019107206972434	south	0	2025-12-19 00:00:00+13	0.7144098434277599	0.7094921236050687
73	0.881846308264199	north	0	2026-02-04 04:00:00+13	0.4229671044349648	0.429619715516656
81	0.3155390823812728	south	0	2025-12-15 18:00:00+13	0.6696346383122024	0.6662399123793652
2	1e-12	north	0	2026-01-27 14:00:00+13	0.087522762	0.086773958
10	0.011013109325575221	south	1	2026-02-11 23:00:00+13	0.4467076554818843	0.4335295759294107
18	0.7765940733287393	south	1	2026-01-30 21:00:00+13	0.7982658789600221	0.7910938905809611
26	0.2355643706044675	south	0	2026-01-27 04:00:00+13	0.6461124880332261	0.6439574138635337
34	0.8767418399894915	south	1	2025-12-30 13:00:00+13	0.812553864	0.80118806328536
42	0.8423559062306973	north	1	2026-02-15 03:00:00+13	0.4145418643233784	0.42062238238129196
50	0.329464759737267	south	1	2025-12-19 19:00:00+13	0.678002355715716	0.6750869259911401
66	0.7370219533467482	north	0	2026-01-29 17:00:00+13	0.3651952931168767	0.3767643066036585
74	0.39320016302972405	north	0	2026-02-19 16:00:00+13	0.28786655832963587	0.301051331
82	0.668890947553865	south	1	2026-01-10 10:00:00+13	0.7586918132950108	0.750005370410926
90	0.529620261090738	north	0	2026-01-12 02:00:00+13	0.309352279	0.318706561
3	0.999999999999	south	1	2025-12-21 10:00:00+13	0.917815598	0.915228232
11	0.8831271597930842	south	1	2026-02-09 21:00:00+13	0.81329849395772	0.802435232519184
19	0.838247106905558	south	1	2025-12-27 22:00:00+13	0.8071892941150551	0.79655655
27	0.12071135597568133	south	0	2026-01-22 02:00:00+13	0.5937010369155656	0.58464007236373
35	0.46106120109102855	south	1	2026-02-18 04:00:00+13	0.712729656	0.706407036
43	0.6194207184415461	north	0	2026-01-08 01:00:00+13	0.333638949117129	0.34353719722735143
51	0.6786799569258114	north	0	2026-01-17 17:00:00+13	0.3457167590336518	0.35490289913961637
59	0.6470707452083722	north	1	2026-02-27 10:00:00+13	0.3402067719528665	0.3495054466826155
67	0.013775496198047679	south	0	2026-02-22 11:00:00+13	0.4570682992463992	0.4440159900690808
75	0.9970402133612656	north	0	2026-02-19 22:00:00+13	0.6310446441704463	0.6432766846478175
83	0.2939653935550851	south	1	2025-12-28 06:00:00+13	0.669259237	0.665633723
4	0.1234567895	north	0	2026-02-16 21:00:00+13	0.199970037002077	0.205222122880473
12	0.16954050583204153	south	1	2026-01-08 08:00:00+13	0.6243376527971908	0.619749949600509
20	0.6192844332284378	north	1	2025-12-27 15:00:00+13	0.3335882489847115	0.34349438298114593
28	0.22877715214258	north	1	2025-12-27 17:00:00+13	0.23551428197136642	0.2464415983393984
36	0.7243236399894932	south	1	2026-02-16 22:00:00+13	0.773783439123292	0.76447999097402
44	0.24679947871701527	north	1	2026-02-07 17:00:00+13	0.2460635815767481	0.25881296269117526
52	0.2850913579162322	south	1	2026-01-15 01:00:00+13	0.669259237	0.665633723
60	0.7648675942311	north	0	2025-12-13 02:00:00+13	0.382173080606869	0.3952406048306848
68	0.6708122242759359	north	0	2026-01-15 08:00:00+13	0.3455340907294976	0.3546108079784448
76	0.4099354608878523	south	1	2026-01-14 18:00:00+13	0.7053025612074069	0.7012834828101732
84	0.6454071380766654	south	1	2026-01-16 16:00:00+13	0.7534846211283829	0.7452701682079343
92	0.007401525851433458	north	0	2025-12-13 03:00:00+13	0.1096348349878994	0.110510936840751
5	2.5e-09	north	0	2026-01-04 19:00:00+13	0.0875227679750038	0.086773964414077
13	0.2138332610466041	south	0	2025-12-17 15:00:00+13	0.6330372102104436	0.6309959937772969
21	0.8353551762871945	north	0	2025-12-31 09:00:00+13	0.41165259508289603	0.4196736407516768
29	0.20792368010671528	north	0	2026-02-19 04:00:00+13	0.224732187352016	0.236005820505952
37	0.008974188598019898	south	1	2026-01-02 03:00:00+13	0.4348901359930268	0.4212461132509383
45	0.2786384796026983	north	0	2026-02-15 08:00:00+13	0.256378014	0.26783501809844
53	0.642879503565709	north	1	2026-02-28 18:00:00+13	0.3391359865770768	0.34848126706849764
61	0.2628881726206775	south	1	2025-12-23 09:00:00+13	0.664614952893444	0.6619870257279097
69	0.268605315792627	north	0	2026-02-05 16:00:00+13	0.25586072263609516	0.2670593160552352
77	0.20718995032662246	south	0	2026-01-18 09:00:00+13	0.62846098928908	0.6266392554541901
85	0.583085715406721	north	1	2026-01-23 06:00:00+13	0.31453646326670304	0.3240332253002145
6	0.23529566313955555	south	0	2026-01-20 23:00:00+13	0.6459628160649781	0.6437839105320861
14	0.8463691220999855	south	0	2025-12-21 01:00:00+13	0.8095712764266391	0.7972041260209646
22	0.11604125365951172	north	0	2026-01-19 12:00:00+13	0.1971273376081162	0.2024089327138432
30	0.976555440514018	north	1	2026-01-04 03:00:00+13	0.5316005834463324	0.53725363896084
38	0.13769379669766016	south	0	2026-02-01 13:00:00+13	0.5994903836948733	0.5896027940209158
46	0.9209747904623004	south	0	2026-02-26 23:00:00+13	0.830336098565699	0.824869644863408
54	0.154047120658639	south	1	2026-01-06 00:00:00+13	0.612522399523911	0.6037555843415345
62	0.8420879412165685	north	0	2025-12-12 17:00:00+13	0.4143940986684524	0.42054880401566197
70	0.030959681171957996	south	1	2025-12-31 16:00:00+13	0.5085439758887084	0.49625376173114066
78	0.13516602459325042	north	1	2026-01-04 04:00:00+13	0.20283403356049748	0.2077423493960975
86	0.0023019298026602784	south	1	2026-02-04 17:00:00+13	0.382739751642316	0.366365083551571
0	0	south	0	2026-02-20 04:00:00+13	0.364747864	0.347431123
8	9.514289378047815e-05	north	0	2026-02-20 07:00:00+13	0.0878070018932717	0.0870790852640055
16	0.955704075825729	south	0	2026-01-08 06:00:00+13	0.850071888631228	0.8403237958858304
24	0.909639911421187	north	0	2025-12-26 21:00:00+13	0.4330788780081324	0.44396903354885203
32	0.587067161373841	south	0	2026-01-14 23:00:00+13	0.7297617102142052	0.7227999422181972
40	0.5008526286060405	north	0	2025-12-28 22:00:00+13	0.3062673903323728	0.31686751407624847
48	0.9513785875578268	north	0	2026-02-02 03:00:00+13	0.48158682612002884	0.4877379599971584
56	0.10702831501498777	north	1	2026-01-07 23:00:00+13	0.1924189093532985	0.197597698953487
64	0.4402116352797596	south	0	2026-02-16 06:00:00+13	0.712689682	0.706407036
72	0.37880885262981356	south	1	2026-02-12 11:00:00+13	0.7006615546733884	0.699369289694528
80	0.8942441275773414	north	1	2026-01-19 11:00:00+13	0.4273158562871392	0.43615404880187203
88	0.5754472754546042	south	1	2026-02-23 13:00:00+13	0.727693448584715	0.72023036545261
127	0.183	north	0	2026-02-15 14:00:00+13	0.222593121	0.233563652
141	0.1979	north	0	2026-01-09 08:00:00+13	0.222593121	0.233563652
160	0.1809	north	1	2026-02-08 01:00:00+13	0.222593121	0.233563652
176	0.1863	north	0	2026-01-11 22:00:00+13	0.222593121	0.233563652
121	0.2029	north	0	2026-01-18 14:00:00+13	0.22337600123	0.23445746506
129	0.5819	north	0	2026-01-10 02:00:00+13	0.31426447898000004	0.32364869757000003
137	0.5546	north	1	2026-01-06 02:00:00+13	0.31133196924	0.32020544294
145	0.5317	south	0	2026-02-25 03:00:00+13	0.722538164	0.716194778
153	0.9847	north	0	2026-02-12 10:00:00+13	0.55792145657	0.56594615669
161	0.3783	north	0	2026-01-12 08:00:00+13	0.28677364908999997	0.30049174591
169	0.7137	north	0	2026-02-07 08:00:00+13	0.36054255932	0.36876220650999997
177	0.1123	north	0	2026-02-28 12:00:00+13	0.19536591669	0.20062637183999998
185	0.8767	south	0	2026-02-09 07:00:00+13	0.812553864	0.8011879763
193	0.558	north	0	2025-12-26 02:00:00+13	0.3124747752	0.3213133122
122	0.8989	south	1	2025-12-27 11:00:00+13	0.81631770062	0.80725971311
130	0.9315	north	0	2026-02-23 15:00:00+13	0.4645734992	0.47795141095
138	0.6202	south	1	2025-12-30 00:00:00+13	0.7475600412	0.74013284336
146	0.8962	north	0	2025-12-23 12:00:00+13	0.42783256618	0.43686146130000003
154	0.9609	south	1	2026-01-29 08:00:00+13	0.85473027064	0.84440609802
162	0.9812	north	1	2026-01-22 09:00:00+13	0.54415157072	0.55087731724
170	0.7331	north	0	2026-02-24 07:00:00+13	0.36406803009	0.37498062395
178	0.9783	south	1	2025-12-22 18:00:00+13	0.8724649543599999	0.86479392879
186	0.1355	north	0	2026-02-15 11:00:00+13	0.20289940045	0.20779184045000001
194	0.8462	south	1	2026-02-02 21:00:00+13	0.8095155339000001	0.79718693066
202	0.9249	south	1	2026-03-02 02:00:00+13	0.8329731256899999	0.82743891148
210	0.8217	north	1	2026-01-26 15:00:00+13	0.409819272	0.419325625
123	0.9435	south	1	2026-02-19 19:00:00+13	0.8425516277999999	0.83568906655
131	0.0491	south	0	2025-12-27 18:00:00+13	0.5367984031899999	0.52332241265
139	0.4454	south	1	2026-01-08 20:00:00+13	0.712689682	0.706407036
147	0.0982	south	1	2026-01-07 08:00:00+13	0.57549056028	0.56620183916
155	0.2518	south	1	2026-01-02 07:00:00+13	0.6595723852	0.65874183938
163	0.2061	south	1	2026-02-08 17:00:00+13	0.62811641424	0.62623763482
171	0.3769	north	1	2025-12-24 00:00:00+13	0.28623045986999995	0.30003091112999997
179	0.6284	north	0	2026-01-16 06:00:00+13	0.3352313286	0.34483926372
187	0.0005	north	0	2025-12-27 04:00:00+13	0.08901651295	0.08837747725
195	0.365	north	0	2026-01-09 00:00:00+13	0.281751221	0.296010014
203	0.4925	south	1	2026-02-10 17:00:00+13	0.71550691325	0.71054585
124	0.1491	north	0	2026-02-02 04:00:00+13	0.20815150407	0.21284759143
132	0.7897	south	1	2026-02-03 10:00:00+13	0.80459821571	0.7965009859200001
140	0.318	south	0	2026-02-01 14:00:00+13	0.6698014226	0.6665092318
148	0.4232	north	0	2026-01-13 06:00:00+13	0.29521273772	0.30562095016
156	0.0391	south	0	2026-02-28 20:00:00+13	0.52406558124	0.5115693217699999
164	0.6974	north	1	2026-02-20 13:00:00+13	0.35292448638	0.36320528698
172	0.6408	north	0	2025-12-26 19:00:00+13	0.33860471136	0.34797311552
180	0.1409	north	0	2026-01-14 06:00:00+13	0.20421248893	0.20889275357
188	0.7146	north	0	2025-12-30 16:00:00+13	0.36078234056	0.36905466358
196	0.6223	north	1	2026-01-15 08:00:00+13	0.3342314532	0.34402586959000003
204	0.2108	north	1	2026-02-02 07:00:00+13	0.22588451480000002	0.23719763032000002
212	0.8185	north	1	2025-12-30 20:00:00+13	0.4097292081	0.419325625
125	0.7911	south	1	2026-01-17 06:00:00+13	0.804679136	0.79655655
133	0.6176	south	1	2026-02-19 22:00:00+13	0.74664491656	0.739376666
149	0.1865	south	1	2026-01-31 03:00:00+13	0.62618797	0.62398993
157	0.7324	north	1	2026-01-03 02:00:00+13	0.36386683336000003	0.3746622678
165	0.0011	north	0	2025-12-16 05:00:00+13	0.09080901409	0.09030170035
173	0.9719	south	1	2025-12-18 12:00:00+13	0.86579411148	0.8571893764699999
181	0.4283	north	1	2025-12-22 13:00:00+13	0.29737853993	0.30755357629
189	0.9899	north	0	2025-12-31 16:00:00+13	0.5783795726900001	0.5883341467300001
197	0.0526	north	0	2026-01-25 00:00:00+13	0.16611720708	0.16830832022
205	0.7827	south	1	2026-01-15 10:00:00+13	0.8027100756100001	0.79520449072
213	0.7997	north	1	2026-02-24 22:00:00+13	0.40771082576	0.419325625
126	0.0407	north	0	2026-02-01 05:00:00+13	0.15756959925	0.16008860033
134	0.6173	north	0	2026-01-05 14:00:00+13	0.33285000915	0.34287096879
142	0.461	south	1	2026-02-14 02:00:00+13	0.712729656	0.706407036
150	0.7033	south	1	2026-02-12 23:00:00+13	0.7684455555699999	0.75971905244
158	0.9864	south	1	2026-01-01 13:00:00+13	0.88482711076	0.8789615123200001
166	0.9851	south	1	2026-01-01 06:00:00+13	0.8826759735899999	0.87649402613
174	0.9153	north	1	2025-12-20 14:00:00+13	0.44279699769	0.45549277361
182	0.7426	north	0	2026-02-01 01:00:00+13	0.36744230440000003	0.37954573056
190	0.9635	south	0	2026-02-11 09:00:00+13	0.8573255376	0.8474134342999999
198	0.0201	north	0	2025-12-23 08:00:00+13	0.13425580649000002	0.13628805256999998
206	0.6809	north	0	2025-12-16 22:00:00+13	0.3460143344	0.35525103260999996
120	0.25	south	1	2026-01-15 10:00:00+13	0.65873824	0.658258541
128	0.7183	south	1	2026-02-02 16:00:00+13	0.77305689552	0.76317871929
136	0.1464	south	0	2026-01-16 20:00:00+13	0.60446046028	0.5943569268
144	0.7437	south	1	2026-01-10 06:00:00+13	0.77791712751	0.77040303758
152	0.4876	north	1	2026-01-03 21:00:00+13	0.30072589052000004	0.31100365052
168	0.9182	north	0	2026-02-17 17:00:00+13	0.44802774886	0.46168103634
184	0.1446	south	0	2026-02-07 08:00:00+13	0.60323817442	0.5931474762
192	0.219	south	1	2026-01-15 07:00:00+13	0.6380079624	0.6354726781
200	0.0693	south	1	2025-12-16 03:00:00+13	0.56143062805	0.55005403587
208	0.3445	south	1	2026-01-30 09:00:00+13	0.68581990945	0.6836831975
216	0.1214	north	0	2026-01-08 21:00:00+13	0.19938760282	0.20467055618
321	0.1957	north	0	2026-01-09 21:00:00+13	0.222593121	0.233563652
241	0.078	north	0	2026-02-04 15:00:00+13	0.177877855	0.1819788176
249	0.2765	north	1	2025-12-30 15:00:00+13	0.256378014	0.26775366925
257	0.7504	north	0	2026-01-15 04:00:00+13	0.37166695076	0.38389803616
265	0.9784	north	1	2026-02-14 00:00:00+13	0.53579348076	0.541782474
273	0.8518	south	0	2026-02-06 15:00:00+13	0.81108946536	0.79809258238
281	0.7194	south	1	2026-02-24 21:00:00+13	0.77329703036	0.76345180122
289	0.4965	south	1	2026-02-16 14:00:00+13	0.71740748325	0.7123713316
297	0.4402	north	0	2025-12-15 10:00:00+13	0.299301246	0.308462551
305	0.3072	south	0	2026-01-26 21:00:00+13	0.669259237	0.665633723
313	0.6069	south	0	2026-02-08 02:00:00+13	0.74220885222	0.7355584069000001
329	0.8257	north	0	2026-01-17 09:00:00+13	0.409819272	0.419325625
242	0.0566	north	0	2026-02-10 00:00:00+13	0.16958153028	0.17195733902
250	0.4679	north	1	2025-12-17 17:00:00+13	0.29966971777	0.308462551
258	0.9213	north	1	2025-12-20 16:00:00+13	0.45283225061	0.46698249016
266	0.1882	south	1	2026-02-27 19:00:00+13	0.62618797	0.62398993
274	0.2681	north	0	2026-02-15 03:00:00+13	0.25567329982	0.26689732831999996
282	0.953	south	1	2026-01-29 21:00:00+13	0.8477051379999999	0.8384094442000001
290	0.9898	south	1	2025-12-28 21:00:00+13	0.89045316182	0.88541493774
298	0.6111	south	1	2026-01-20 05:00:00+13	0.7442663026599999	0.7374060610000001
306	0.9881	north	1	2026-02-09 09:00:00+13	0.57129791711	0.58058445787
314	0.9023	north	0	2026-02-05 12:00:00+13	0.42984866832	0.43960375360000004
322	0.5551	south	1	2025-12-27 12:00:00+13	0.72487383696	0.71765995241
243	0.9424	south	1	2026-02-07 15:00:00+13	0.8421238545199999	0.8355881159199999
251	0.0984	south	0	2026-01-14 13:00:00+13	0.57566280736	0.56638159192
259	0.677	south	1	2026-01-28 17:00:00+13	0.7594413681	0.7506513749
267	0.0281	north	0	2026-02-15 07:00:00+13	0.14457848569	0.14700745817
275	0.6019	south	1	2025-12-20 04:00:00+13	0.7395396332199999	0.7331162018999999
283	0.027	north	0	2026-02-24 10:00:00+13	0.1431591173	0.14553353989999998
291	0.2393	north	0	2026-02-22 15:00:00+13	0.24007364976999998	0.2518207963
299	0.5464	north	0	2026-01-07 22:00:00+13	0.30962974524	0.318706561
307	0.1146	south	1	2026-01-31 23:00:00+13	0.5897105017000001	0.58067974568
315	0.0343	north	0	2026-02-20 04:00:00+13	0.15135833	0.15389421946
323	0.7466	north	1	2026-02-19 02:00:00+13	0.3695823804	0.38174115296
244	0.3992	north	0	2026-01-25 15:00:00+13	0.28836604056000004	0.301051331
252	0.9186	north	1	2026-02-04 12:00:00+13	0.44874923178	0.46253458982
260	0.9757	north	1	2026-02-28 09:00:00+13	0.52965606648	0.535153326
268	0.8652	north	1	2026-01-18 04:00:00+13	0.42207459448	0.42788297496
276	0.2189	north	0	2026-01-26 19:00:00+13	0.23187655864999998	0.24278525656
284	0.5077	south	1	2026-02-05 17:00:00+13	0.72174059714	0.7156827635
292	0.4835	north	0	2026-01-15 06:00:00+13	0.30017239995	0.3096327942
300	0.0326	north	0	2025-12-25 00:00:00+13	0.14964717800000002	0.15217804872
308	0.025	north	1	2025-12-17 22:00:00+13	0.1405784475	0.1428536885
316	0.0991	south	0	2026-02-26 04:00:00+13	0.57626567214	0.5670107265800001
324	0.5313	north	1	2026-01-07 04:00:00+13	0.309352279	0.318706561
332	0.5741	north	0	2025-12-28 00:00:00+13	0.3138251267	0.32286202762
245	0.0205	north	0	2025-12-15 12:00:00+13	0.13477194045000002	0.13682402285
253	0.7018	north	0	2025-12-24 22:00:00+13	0.35533158784	0.36540941577999997
261	0.2537	south	1	2026-02-08 09:00:00+13	0.6604528718	0.65925198767
269	0.9989	south	1	2025-12-27 15:00:00+13	0.91484213388	0.9119905270900001
277	0.9578	south	0	2026-01-05 02:00:00+13	0.8519063523999999	0.8418076061199999
285	0.4605	south	1	2026-02-25 11:00:00+13	0.712729656	0.706407036
293	0.0076	north	0	2026-02-23 19:00:00+13	0.11022777644000001	0.1111474506
301	0.0379	south	1	2026-01-03 12:00:00+13	0.52177747356	0.50931158813
309	0.7084	north	1	2026-01-08 04:00:00+13	0.35873236192	0.36714027963999996
317	0.8805	south	0	2026-01-10 09:00:00+13	0.8126729225	0.8013931632000001
325	0.0534	north	0	2026-02-12 03:00:00+13	0.16681007171999998	0.16903812398
246	0.5446	south	0	2026-02-16 02:00:00+13	0.72281484066	0.716194778
254	0.7384	south	1	2026-02-09 23:00:00+13	0.77610036844	0.76841976764
262	0.4414	north	1	2025-12-17 01:00:00+13	0.299301246	0.308462551
270	0.0067	north	0	2026-02-07 07:00:00+13	0.10753902473	0.10826111595
278	0.6968	north	0	2026-02-24 09:00:00+13	0.35258303616	0.36280557735999996
286	0.9664	south	1	2025-12-23 11:00:00+13	0.8602202584399999	0.85076777092
294	0.2306	north	0	2026-01-07 15:00:00+13	0.23617649434000001	0.2471662876
302	0.4819	south	0	2026-01-22 07:00:00+13	0.71303164219	0.7069766347199999
310	0.8492	south	0	2026-02-12 18:00:00+13	0.8105043324000001	0.79749195356
318	0.3055	north	0	2025-12-20 02:00:00+13	0.256378014	0.267886811
326	0.9684	south	1	2025-12-30 04:00:00+13	0.86221661764	0.8530811065199999
240	0.5288	south	1	2026-02-01 03:00:00+13	0.722538164	0.716194778
248	0.063	south	0	2026-01-15 03:00:00+13	0.5556117054999999	0.5431598457000001
256	0.0015	north	0	2026-01-07 06:00:00+13	0.09200401485000001	0.09158451575
264	0.7851	north	1	2026-01-09 09:00:00+13	0.40522548527999996	0.41762318027
272	0.6985	north	0	2026-02-20 23:00:00+13	0.35355047845	0.36393808795
280	0.1517	south	0	2026-02-04 07:00:00+13	0.6092646167	0.5997076864199999
288	0.4455	south	1	2026-02-01 13:00:00+13	0.712689682	0.706407036
296	0.162	south	1	2026-01-05 05:00:00+13	0.6215297056	0.615222807
304	0.4519	south	0	2025-12-23 04:00:00+13	0.7126972770600001	0.706407036
312	0.5425	south	0	2026-01-20 00:00:00+13	0.72268853175	0.716194778
320	0.9129	south	1	2026-02-16 04:00:00+13	0.8221834167800001	0.81507205282
328	0.9827	north	1	2026-02-21 11:00:00+13	0.55005295037	0.55733539129
400	0.1952	north	0	2025-12-18 07:00:00+13	0.222593121	0.233563652
426	0.1807	north	0	2026-02-27 15:00:00+13	0.222593121	0.233563652
468	0.1922	north	0	2025-12-16 20:00:00+13	0.222593121	0.233563652
361	0.0272	north	0	2026-01-06 02:00:00+13	0.14341718428	0.14580152504
369	0.2426	north	0	2026-01-27 02:00:00+13	0.24255775614	0.25472577482
377	0.7318	north	0	2026-01-22 19:00:00+13	0.36369437902	0.37438939109999997
385	0.121	south	1	2026-01-20 10:00:00+13	0.5938162326	0.5847472365
393	0.0156	south	0	2026-02-08 18:00:00+13	0.46391130711999995	0.45094206688
401	0.0198	north	0	2026-01-13 00:00:00+13	0.13379219316000002	0.13580786566
409	0.9651	north	1	2026-01-01 13:00:00+13	0.50666854926	0.5102036064000001
417	0.2523	north	0	2026-01-06 18:00:00+13	0.24964016697	0.26247365489999996
425	0.5924	north	0	2026-01-03 18:00:00+13	0.318124079	0.32844610199999996
433	0.0058	south	1	2026-01-05 00:00:00+13	0.41008067096	0.39513760026
441	0.8957	north	1	2026-02-27 18:00:00+13	0.42770047423	0.43668061805
362	0.766	south	1	2026-02-10 00:00:00+13	0.7887141626	0.781660131
370	0.9966	north	1	2026-01-17 05:00:00+13	0.62777618366	0.6398681385
378	0.3607	south	1	2025-12-20 01:00:00+13	0.6937046465800001	0.69330071887
386	0.8283	north	1	2026-01-29 06:00:00+13	0.409819272	0.419325625
394	0.9577	south	1	2026-02-02 10:00:00+13	0.8518188270999999	0.84173681108
402	0.0754	north	0	2026-01-16 18:00:00+13	0.177877855	0.18192087088
410	0.9428	north	1	2026-02-26 08:00:00+13	0.47405007092	0.48507210584
418	0.6376	south	1	2025-12-17 10:00:00+13	0.75149172884	0.74345165232
434	0.9432	north	1	2025-12-20 20:00:00+13	0.47433871148	0.48512192496
442	0.0015	north	0	2026-01-29 18:00:00+13	0.09200401485000001	0.09158451575
450	0.5408	south	1	2026-02-16 06:00:00+13	0.72258628168	0.716194778
363	0.074	north	0	2026-02-16 21:00:00+13	0.177877855	0.1818896688
371	0.3828	north	1	2025-12-14 02:00:00+13	0.28747997107999995	0.301051331
379	0.4753	north	1	2026-02-19 10:00:00+13	0.299699908	0.308462551
387	0.3169	north	0	2026-01-12 18:00:00+13	0.2578483833	0.26904019499
395	0.9347	north	1	2026-01-07 13:00:00+13	0.46738049696	0.48050085511
403	0.7672	north	0	2026-01-31 18:00:00+13	0.3841539662	0.39733169824000003
411	0.0986	south	0	2026-01-13 13:00:00+13	0.57583505444	0.5665613446800001
419	0.5825	south	0	2025-12-20 03:00:00+13	0.728542766	0.721286544
427	0.1046	south	0	2026-02-27 18:00:00+13	0.58141640106	0.57228690262
435	0.8554	north	1	2026-01-05 14:00:00+13	0.420453965	0.42518237056
443	0.3799	north	1	2026-01-08 17:00:00+13	0.28739443677	0.30101841423
364	0.854	south	1	2025-12-29 11:00:00+13	0.8114823528	0.7987272694
372	0.484	north	1	2026-02-23 04:00:00+13	0.3002398988	0.30979997179999996
380	0.5602	south	1	2026-02-02 00:00:00+13	0.7265587421199999	0.71908547256
388	0.9891	south	1	2026-01-25 16:00:00+13	0.88929485719	0.88408629133
396	0.7786	north	1	2025-12-30 14:00:00+13	0.40063139192	0.41360995440000003
404	0.9891	south	1	2026-01-01 16:00:00+13	0.88929485719	0.88408629133
412	0.9391	south	1	2026-02-09 07:00:00+13	0.84075932903	0.83495469547
420	0.2926	north	0	2026-02-17 18:00:00+13	0.256378014	0.267886811
428	0.1606	south	1	2026-01-02 14:00:00+13	0.62100837108	0.6143822798999999
436	0.3059	south	0	2026-02-05 23:00:00+13	0.669259237	0.665633723
444	0.9061	north	0	2026-01-21 15:00:00+13	0.43152100424	0.4418637352
452	0.4188	south	0	2026-02-02 12:00:00+13	0.70720245164	0.70267344564
365	0.6524	south	1	2026-02-13 15:00:00+13	0.75502990812	0.74667875016
373	0.916	north	1	2026-02-27 05:00:00+13	0.4440595928	0.4569864922
381	0.9386	north	0	2026-01-03 05:00:00+13	0.47080152548	0.48360799018
389	0.3778	north	0	2026-01-07 03:00:00+13	0.28657965294	0.30032716206
397	0.1664	north	0	2026-02-20 16:00:00+13	0.22037529172	0.2288019222
405	0.5077	south	1	2026-01-04 16:00:00+13	0.72174059714	0.7156827635
413	0.676	north	0	2026-02-04 14:00:00+13	0.3456545374	0.3548034052
421	0.2682	south	0	2025-12-24 12:00:00+13	0.6669002495999999	0.6639061829799999
429	0.714	north	1	2026-01-29 08:00:00+13	0.3606224864	0.3688596922
437	0.7028	north	1	2025-12-22 18:00:00+13	0.35584685664	0.36567166788
366	0.2739	south	1	2026-01-05 06:00:00+13	0.66829264503	0.6649766297799999
374	0.6641	north	0	2026-02-04 19:00:00+13	0.3438961786	0.35301513325
382	0.6703	south	1	2026-01-04 08:00:00+13	0.75900138379	0.7502870778099999
390	0.582	north	1	2026-02-01 08:00:00+13	0.3142874174	0.3236811276
398	0.9665	north	0	2026-01-26 23:00:00+13	0.5095344789	0.5133335640000001
406	0.0319	north	0	2026-01-14 11:00:00+13	0.14894258600000002	0.15147139018
414	0.9662	south	1	2026-01-24 06:00:00+13	0.86002062252	0.85053643736
422	0.7671	north	1	2026-02-23 03:00:00+13	0.38406903735	0.39724204432000004
430	0.063	south	0	2026-02-18 05:00:00+13	0.5556117054999999	0.5431598457000001
438	0.8294	north	0	2026-02-04 14:00:00+13	0.409819272	0.419325625
446	0.7735	north	0	2026-01-14 09:00:00+13	0.3922701092	0.40544524200000004
454	0.5568	south	1	2026-01-12 23:00:00+13	0.72545190428	0.7181483438799999
360	0.2342	north	0	2026-01-31 19:00:00+13	0.23778911038	0.24909229119999998
368	0.2116	north	0	2025-12-18 21:00:00+13	0.2264763216	0.23774949464
376	0.9325	south	1	2026-03-01 13:00:00+13	0.8375971812499999	0.83192482225
384	0.9193	south	1	2026-02-07 03:00:00+13	0.82894199726	0.8233285379399999
392	0.1508	north	0	2026-02-10 03:00:00+13	0.20938264348	0.21428793004000002
408	0.2075	north	0	2026-01-19 14:00:00+13	0.22461781125000002	0.2358752375
416	0.0792	north	0	2026-01-29 01:00:00+13	0.177877855	0.18200556224
424	0.9922	north	0	2025-12-15 09:00:00+13	0.5951073932200001	0.6057991695
432	0.7221	south	1	2025-12-21 15:00:00+13	0.77360064413	0.76402780155
440	0.5336	north	1	2026-02-23 03:00:00+13	0.309352279	0.318706561
448	0.9487	north	1	2025-12-24 16:00:00+13	0.47830751918000003	0.48580693786
7	0.7751760782264716	south	1	2026-02-02 21:00:00+13	0.796718826563092	0.7895907156287146
15	0.3066277501121838	north	0	2026-01-08 23:00:00+13	0.256378014	0.267886811
23	0.8948332270557224	north	1	2025-12-15 15:00:00+13	0.4274714867584453	0.4363671179573355
31	0.7059552563559881	north	0	2026-02-19 07:00:00+13	0.3574726616128128	0.36649914039203757
39	0.5076369294972269	south	1	2026-03-02 12:00:00+13	0.7217187261228578	0.715668722949335
47	0.5450488627173228	north	0	2026-01-11 21:00:00+13	0.3095711679113883	0.318706561
55	0.03113849760405471	north	0	2026-01-12 09:00:00+13	0.14817608854688002	0.1507026446206756
63	0.0002942118963446358	south	0	2025-12-24 22:00:00+13	0.36704742534505436	0.3498510916357964
71	0.5576256805415045	north	0	2026-02-15 04:00:00+13	0.3123489593223114	0.3211913426371959
79	0.10044037027345082	north	0	2025-12-27 23:00:00+13	0.188286278937703	0.193312834963626
87	0.603387443999746	south	1	2026-02-01 15:00:00+13	0.7403336959772472	0.733842730534804
95	0.3996672371441036	south	1	2026-02-01 23:00:00+13	0.7020527866823948	0.699749237
103	0.0132	north	0	2025-12-28 21:00:00+13	0.12275105844	0.12438345244
111	0.0886	north	0	2026-02-14 08:00:00+13	0.18183354625999998	0.18644621634
119	0.4574	south	0	2026-02-25 19:00:00+13	0.7127192627600001	0.706407036
135	0.9222	south	1	2025-12-18 01:00:00+13	0.8311592168199999	0.82567161244
143	0.257	north	0	2026-02-08 15:00:00+13	0.25148893029999997	0.263588885
151	0.5871	north	1	2025-12-22 02:00:00+13	0.31545727682	0.32533505913
159	0.1138	north	0	2026-01-03 16:00:00+13	0.19607213214	0.20134106304
167	0.7867	north	1	2026-02-06 19:00:00+13	0.40594668976	0.41817908059
175	0.4908	north	0	2026-01-26 02:00:00+13	0.30144428196	0.31219730244
183	0.7556	south	1	2025-12-16 21:00:00+13	0.78308022832	0.77574275812
191	0.0019	south	0	2025-12-23 11:00:00+13	0.37959826628	0.36305910693
199	0.3704	north	1	2026-01-28 21:00:00+13	0.28370850991999996	0.29789132108
207	0.6697	north	0	2026-02-23 08:00:00+13	0.3454329082	0.35450105125
215	0.4172	north	1	2026-02-24 03:00:00+13	0.29324495308000004	0.30394214748000004
223	0.9486	south	1	2025-12-23 00:00:00+13	0.84453494028	0.8361571103800001
231	0.9067	north	0	2025-12-27 08:00:00+13	0.43178505728	0.4422205744
239	0.5004	south	1	2026-01-31 21:00:00+13	0.71920918928	0.7140576740000001
247	0.939	south	1	2025-12-26 15:00:00+13	0.8407114176999999	0.8349087882999999
255	0.8444	south	1	2025-12-21 22:00:00+13	0.8089222548	0.79700391692
263	0.8532	south	1	2026-01-18 16:00:00+13	0.81133948464	0.79849647412
271	0.3646	south	1	2026-02-20 11:00:00+13	0.69516160624	0.69466729486
279	0.5926	north	0	2026-01-13 12:00:00+13	0.318290878	0.328626983
287	0.9828	north	1	2026-02-17 11:00:00+13	0.55044637568	0.5577659295599999
295	0.004	south	0	2025-12-17 15:00:00+13	0.3960118688	0.3803321418
303	0.7667	north	0	2026-02-05 17:00:00+13	0.38372932195	0.39688342864000004
311	0.989	south	1	2026-02-11 15:00:00+13	0.8891293851000001	0.8838964847
319	0.4458	south	1	2025-12-16 17:00:00+13	0.712689682	0.706407036
327	0.5758	south	0	2026-01-12 15:00:00+13	0.72770755568	0.72024801172
335	0.7398	south	1	2026-02-20 20:00:00+13	0.7764087521799999	0.76888401058
343	0.1567	north	0	2025-12-28 17:00:00+13	0.21527385602	0.22170917896
351	0.6287	south	1	2026-02-14 18:00:00+13	0.7491268972	0.7413470411599999
359	0.1459	south	0	2026-01-30 02:00:00+13	0.60412093643	0.5940209683
367	0.1158	north	0	2026-01-12 20:00:00+13	0.19701375274	0.20229398464
375	0.5766	south	1	2026-02-23 10:00:00+13	0.72773955136	0.72028803444
383	0.5894	north	0	2026-01-24 15:00:00+13	0.31598486048	0.32608094981999997
391	0.8781	north	1	2026-01-23 13:00:00+13	0.42223627	0.42847874835
399	0.2297	north	0	2026-02-04 18:00:00+13	0.23581120204	0.24674625048999999
407	0.9421	north	0	2026-01-01 08:00:00+13	0.47354494993999996	0.48498492238
415	0.9355	north	1	2026-01-26 05:00:00+13	0.4680822464	0.48113821615
423	0.9863	south	1	2026-01-08 16:00:00+13	0.88466163867	0.8787717056900001
431	0.2305	south	1	2025-12-16 14:00:00+13	0.643291603	0.64068737635
439	0.7581	south	1	2026-02-04 21:00:00+13	0.78427210257	0.77702230862
447	0.8028	south	1	2026-01-29 16:00:00+13	0.8049029019199999	0.79655655
455	0.6745	south	1	2025-12-16 18:00:00+13	0.75927719485	0.75051544315
463	0.6924	north	0	2026-01-11 21:00:00+13	0.35007906788	0.35987437347999995
471	0.4851	south	1	2026-01-10 04:00:00+13	0.71354025051	0.7079359588799999
479	0.8906	south	1	2026-02-05 06:00:00+13	0.81502824748	0.80530282294
487	0.7713	south	1	2025-12-31 21:00:00+13	0.7924899712000001	0.78548179891
495	0.7937	north	0	2026-02-05 10:00:00+13	0.40753970096	0.419325625
89	0.875338838210671	north	0	2026-02-04 02:00:00+13	0.42223627	0.428465761224533
97	0.7752684460526248	south	1	2026-01-12 06:00:00+13	0.796819601344244	0.7896886322391322
105	0.0008	south	1	2026-02-15 10:00:00+13	0.37100066496	0.35401132676
113	0.4656	north	0	2026-02-08 10:00:00+13	0.29963665228	0.308462551
201	0.8165	south	1	2026-01-07 03:00:00+13	0.8057258356	0.79655655
209	0.7929	south	1	2026-02-07 06:00:00+13	0.804679136	0.79655655
217	0.8655	north	0	2026-02-25 12:00:00+13	0.4220846992	0.42791782965
225	0.9478	north	0	2026-01-18 12:00:00+13	0.47765807792000003	0.48569484484000003
233	0.1804	south	1	2026-01-11 11:00:00+13	0.62618797	0.62398993
337	0.9214	north	1	2026-02-11 14:00:00+13	0.45295208358	0.46709483348
345	0.1036	north	0	2025-12-28 07:00:00+13	0.19026832084	0.19536788928
353	0.2924	north	0	2026-02-09 01:00:00+13	0.256378014	0.267886811
449	0.9536	north	1	2026-02-22 20:00:00+13	0.48535940036	0.49058864648
457	0.3299	south	1	2026-02-26 20:00:00+13	0.67837324509	0.6754713088500001
465	0.0032	north	0	2026-02-13 04:00:00+13	0.09708276808	0.0970364812
473	0.1193	south	1	2026-01-27 20:00:00+13	0.59293664985	0.58389682894
481	0.6249	south	1	2026-03-01 11:00:00+13	0.7484264204	0.74080422332
489	0.6864	north	0	2026-01-18 18:00:00+13	0.34764555739999997	0.35707902855999996
497	0.0443	south	1	2026-01-19 05:00:00+13	0.53098737487	0.51801614945
98	0.0025226252806932097	south	0	2026-02-25 16:00:00+13	0.38446470402715	0.3681803561375875
106	0.9145	north	0	2025-12-18 18:00:00+13	0.44135403185	0.45378566665000003
482	0.5858	north	1	2025-12-22 15:00:00+13	0.31515907736	0.32491346874
490	0.8728	south	0	2026-02-14 20:00:00+13	0.812553864	0.8011798682
483	0	north	0	2026-03-02 06:00:00+13	0.087522762	0.086773958
491	0.9451	south	1	2026-01-23 21:00:00+13	0.84317384348	0.8358359038300001
499	0.9493	north	0	2026-01-05 10:00:00+13	0.47874048002	0.48588166654
484	0.9453	north	1	2026-01-25 22:00:00+13	0.47585407442	0.48538347534
492	0.7849	south	1	2025-12-28 17:00:00+13	0.80330349107	0.7956119606400001
485	0.7009	south	1	2026-02-08 19:00:00+13	0.7674427806099999	0.75921786812
486	0.0672	south	1	2026-02-01 12:00:00+13	0.5594909872	0.5477559724800001
494	0.8528	north	1	2026-02-10 20:00:00+13	0.419636954	0.42399741692
480	0.0025	north	0	2026-01-02 21:00:00+13	0.09499151675	0.09479155424999999
488	0.2015	north	0	2026-01-27 10:00:00+13	0.22299805905	0.2340259691
114	0.2754	south	1	2025-12-29 15:00:00+13	0.66853033158	0.66513821008
218	0.3331	north	0	2026-02-21 03:00:00+13	0.26755838558	0.27925194019
226	0.3032	south	1	2026-02-11 11:00:00+13	0.669259237	0.665633723
234	0.5434	north	0	2026-01-14 09:00:00+13	0.30949968294	0.318706561
330	0.9781	north	0	2026-01-11 19:00:00+13	0.53511154584	0.541045902
338	0.2196	south	1	2026-01-27 12:00:00+13	0.63858520296	0.63599254384
346	0.7235	north	0	2026-01-29 19:00:00+13	0.3625556238	0.37177588024999997
354	0.4251	south	1	2025-12-18 12:00:00+13	0.70957467575	0.70466978559
458	0.0376	north	0	2026-02-16 09:00:00+13	0.154679978	0.15722560972
466	0.2965	south	1	2025-12-21 19:00:00+13	0.669259237	0.665633723
474	0.7981	south	1	2026-02-03 17:00:00+13	0.804679136	0.79655655
498	0.9759	south	1	2025-12-23 07:00:00+13	0.86996338828	0.86194222167
91	0.20031447514965145	south	1	2026-01-11 20:00:00+13	0.62628738762334	0.6241058065529951
99	0.8709359562405705	south	1	2026-02-19 01:00:00+13	0.812553864	0.8011759928525239
107	0.3527	north	0	2025-12-23 06:00:00+13	0.27639313475	0.28960608233999996
115	0.4462	north	0	2026-01-15 23:00:00+13	0.299301246	0.308462551
211	0.977	north	1	2026-02-28 15:00:00+13	0.5326111177999999	0.538345138
219	0.2272	south	0	2026-02-16 14:00:00+13	0.6418810404	0.63923741476
227	0.1082	south	0	2026-02-26 17:00:00+13	0.58484079702	0.57578304154
235	0.1585	north	1	2026-02-06 10:00:00+13	0.21707117509999999	0.2239732888
331	0.973	north	0	2026-01-31 03:00:00+13	0.5235186521999999	0.5285241780000001
339	0.7915	south	1	2026-01-14 03:00:00+13	0.804679136	0.79655655
347	0.7072	north	0	2026-02-12 17:00:00+13	0.35811403936	0.36682557711999997
355	0.7942	north	1	2026-02-10 16:00:00+13	0.40755396136	0.419325625
451	0.6526	north	0	2026-02-13 13:00:00+13	0.3414272848	0.35066480084
459	0.6028	north	0	2026-01-14 13:00:00+13	0.32605056039999997	0.33679184155999997
467	0.8877	north	0	2025-12-19 03:00:00+13	0.42528420412	0.4332088014
475	0.7831	north	1	2026-01-06 03:00:00+13	0.40432397968	0.41692830487
100	0.047	south	0	2026-01-09 02:00:00+13	0.5342560783	0.5210009225000001
108	0.008	north	0	2025-12-18 19:00:00+13	0.1114227772	0.112430266
116	0.5614	south	1	2026-02-17 22:00:00+13	0.72667100884	0.71919229392
220	0.9969	south	1	2025-12-16 17:00:00+13	0.9094358354800001	0.90610379089
228	0.0039	north	0	2026-02-09 11:00:00+13	0.09917401941000001	0.09928140815
236	0.0098	north	1	2026-02-19 22:00:00+13	0.11680028062	0.1182029353
340	0.0688	south	1	2026-01-22 08:00:00+13	0.5609688088	0.5495068779200001
348	0.2237	south	0	2026-02-27 21:00:00+13	0.6404659658999999	0.63782852196
356	0.3572	south	1	2026-01-02 20:00:00+13	0.69200059836	0.69122240732
460	0.956	north	0	2026-02-09 18:00:00+13	0.48943526660000003	0.4936685108
476	0.3666	north	0	2026-02-24 22:00:00+13	0.28232789044	0.2965698988
93	0.7778082060107221	south	1	2026-01-07 12:00:00+13	0.7995905150608841	0.7923809574001642
101	0.3824	south	0	2026-02-26 00:00:00+13	0.70116426152	0.699749237
109	0.6794	south	1	2025-12-17 03:00:00+13	0.7595989744199999	0.75078186938
117	0.3612	south	1	2026-02-07 01:00:00+13	0.69389143628	0.69347592092
221	0.4032	north	0	2026-02-18 13:00:00+13	0.28947158368000003	0.30159279724
229	0.8384	north	0	2026-02-16 10:00:00+13	0.4126949784	0.41987151411999996
237	0.3298	south	0	2026-03-01 09:00:00+13	0.67828803018	0.6753829937
333	0.6854	north	1	2026-03-02 08:00:00+13	0.3473489714	0.35674666565999996
341	0.8387	north	1	2026-01-02 21:00:00+13	0.4127976822	0.41989101015999997
349	0.0857	north	0	2025-12-25 15:00:00+13	0.18049965037	0.18495479883
357	0.7906	south	0	2026-02-08 01:00:00+13	0.804679136	0.79655655
445	0.5878	south	0	2026-01-27 21:00:00+13	0.72995729996	0.72304277956
453	0.0277	north	0	2025-12-31 21:00:00+13	0.14406235173	0.14647148789
461	0.5962	south	1	2026-02-08 11:00:00+13	0.7354926013	0.72898993922
469	0.5764	north	0	2026-02-01 12:00:00+13	0.3138264998	0.32292849348
477	0.401	north	0	2026-01-07 05:00:00+13	0.28875730990000004	0.30122053919999997
493	0.2643	south	0	2026-02-27 00:00:00+13	0.6652223603999999	0.6624971172699999
94	0.07679884003067225	north	0	2026-01-18 11:00:00+13	0.177877855	0.181952047106848
102	0.0495	north	0	2026-01-04 15:00:00+13	0.16352691325	0.16562205705000002
110	0.1774	north	0	2026-01-17 11:00:00+13	0.22228066418	0.2327558515
118	0.968	south	1	2025-12-14 11:00:00+13	0.8618173458	0.8526184393999999
214	0.0003	south	0	2025-12-24 15:00:00+13	0.36709266436	0.34989869941
222	0.5695	north	1	2026-01-21 09:00:00+13	0.31378889575	0.32270461775000003
230	0.0796	north	0	2026-01-16 09:00:00+13	0.177877855	0.18201447712000002
238	0.3801	south	1	2026-02-03 15:00:00+13	0.7011338042299999	0.699749237
334	0.4261	north	1	2026-01-10 11:00:00+13	0.29644427231000003	0.30671989443000003
342	0.2478	north	1	2026-01-25 11:00:00+13	0.24689884042	0.25978673046
350	0.2112	south	0	2025-12-22 21:00:00+13	0.63050383512	0.6287144234800001
358	0.9784	north	0	2026-01-05 06:00:00+13	0.53579348076	0.541782474
462	0.0895	south	0	2026-01-07 16:00:00+13	0.5681108672499999	0.55843138005
470	0.558	south	0	2025-12-21 21:00:00+13	0.7258599518	0.7184930908
478	0.996	south	0	2026-01-14 04:00:00+13	0.9070030012	0.9034547596
96	0.1529158431068321	south	0	2026-01-15 05:00:00+13	0.610952195841413	0.6018045567358518
104	0.2468	south	0	2026-02-14 15:00:00+13	0.6554886144000001	0.6545986802
112	0.5576	north	0	2026-01-29 20:00:00+13	0.31234032744	0.32118297464
224	0.696	north	1	2026-02-02 06:00:00+13	0.3521277692	0.3622726312
232	0.9347	south	1	2026-01-28 17:00:00+13	0.83865123051	0.83293477999
336	0.6073	north	1	2026-02-08 23:00:00+13	0.32860289515	0.33915797621
344	0.5016	north	0	2026-03-01 13:00:00+13	0.30651943612000004	0.3170177704
352	0.137	south	0	2026-01-15 19:00:00+13	0.5993026082999999	0.5894662538
456	0.0097	north	0	2026-02-11 14:00:00+13	0.11650153043	0.11788223145000001
464	0.1707	south	0	2026-02-14 09:00:00+13	0.6246263047	0.62030330677
472	0.314	north	0	2026-01-27 17:00:00+13	0.25723040199999997	0.2685554394
496	0.1293	south	0	2026-02-16 04:00:00+13	0.5971287011799999	0.58782875675
\.
SELECT pg_catalog.setval('calibration.fits_id_seq', 2, true);
SELECT pg_catalog.setval('calibration.sources_id_seq', 1, true);
ALTER TABLE ONLY calibration.current_maps
    ADD CONSTRAINT current_maps_pkey PRIMARY KEY (source_id, group_name);
ALTER TABLE ONLY calibration.draft_parts
    ADD CONSTRAINT draft_parts_pkey PRIMARY KEY (source_id, fingerprint, step);
ALTER TABLE ONLY calibration.drafts
    ADD CONSTRAINT drafts_pkey PRIMARY KEY (source_id, fit_date, fingerprint);
ALTER TABLE ONLY calibration.fit_groups
    ADD CONSTRAINT fit_groups_pkey PRIMARY KEY (fit_id, group_name);
ALTER TABLE ONLY calibration.fits
    ADD CONSTRAINT fits_pkey PRIMARY KEY (id);
ALTER TABLE ONLY calibration.fits
    ADD CONSTRAINT fits_source_id_fit_date_revision_key UNIQUE (source_id, fit_date, revision);
ALTER TABLE ONLY calibration.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (source_id);
ALTER TABLE ONLY calibration.maps
    ADD CONSTRAINT maps_pkey PRIMARY KEY (fit_id, group_name, segment);
ALTER TABLE ONLY calibration.pins
    ADD CONSTRAINT pins_pkey PRIMARY KEY (source_id, fit_date);
ALTER TABLE ONLY calibration.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (source_id, study, id);
ALTER TABLE ONLY calibration.routed_models
    ADD CONSTRAINT routed_models_pkey PRIMARY KEY (source_id, version, segment, tier, model);
ALTER TABLE ONLY calibration.routes
    ADD CONSTRAINT routes_pkey PRIMARY KEY (source_id, version, segment, tier);
ALTER TABLE ONLY calibration.routings
    ADD CONSTRAINT routings_pkey PRIMARY KEY (source_id, version);
ALTER TABLE ONLY calibration.samples
    ADD CONSTRAINT samples_pkey PRIMARY KEY (source_id);
ALTER TABLE ONLY calibration.schema_version
    ADD CONSTRAINT schema_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY calibration.serving
    ADD CONSTRAINT serving_pkey PRIMARY KEY (source_id, group_name, fit_date);
ALTER TABLE ONLY calibration.serving
    ADD CONSTRAINT serving_source_id_group_name_starts_at_fit_date_key UNIQUE (source_id, group_name, starts_at, fit_date);
ALTER TABLE ONLY calibration.slots
    ADD CONSTRAINT slots_pkey PRIMARY KEY (source_id, name);
ALTER TABLE ONLY calibration.sources
    ADD CONSTRAINT sources_key_key UNIQUE (key);
ALTER TABLE ONLY calibration.sources
    ADD CONSTRAINT sources_name_key UNIQUE (name);
ALTER TABLE ONLY calibration.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (id);
ALTER TABLE ONLY calibration.studies
    ADD CONSTRAINT studies_pkey PRIMARY KEY (source_id, study);
ALTER TABLE ONLY calibration.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (fit_id, check_name, group_name);
ALTER TABLE ONLY calibration.views
    ADD CONSTRAINT views_pkey PRIMARY KEY (source_id, name);
ALTER TABLE ONLY public.calls
    ADD CONSTRAINT calls_pkey PRIMARY KEY (id);
