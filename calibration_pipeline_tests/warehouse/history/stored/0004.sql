-- A synthetic source and its fit history in format 0004, from pg_dump.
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
CREATE FUNCTION calibration.ai_predictions_calls() RETURNS TABLE(id bigint, group_code integer, units integer, value_0 text, value_1 text, made_at double precision)
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$SELECT ai_predictions.id AS id, CASE WHEN ((ai_predictions.pick COLLATE "C") IN ('1', 'X', '2', 'home', 'draw', 'away')) THEN 0 WHEN ((ai_predictions.pick COLLATE "C") IN ('1X', 'X1', 'X2', '2X', '12', '21')) THEN 1 WHEN (lower(trim(ai_predictions.pick)) IN ('1', 'x', '2', 'home', 'draw', 'away')) THEN 0 WHEN (lower(trim(ai_predictions.pick)) IN ('1x', 'x1', 'x2', '2x', '12', '21')) THEN 1 END AS group_code, CASE WHEN (ai_predictions.confidence BETWEEN 1 AND 10 AND ai_predictions.confidence = round(ai_predictions.confidence)) THEN CAST(ai_predictions.confidence AS INTEGER) END AS units, CAST(coalesce(coalesce(CAST(ai_predictions.model_id AS TEXT) COLLATE "C", ''), '') AS TEXT) COLLATE "default" AS value_0, CAST(coalesce((SELECT coalesce(CAST(matches.league AS TEXT) COLLATE "C", '') AS coalesce_1 
FROM public.matches AS matches 
WHERE matches.id = ai_predictions.match_id), '') AS TEXT) COLLATE "default" AS value_1, CAST(date_part('epoch', ai_predictions.created_at) AS DOUBLE PRECISION) AS made_at 
FROM public.ai_predictions AS ai_predictions$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE calibration.current_maps (
    source_id integer NOT NULL,
    group_name text NOT NULL,
    fit_date date NOT NULL,
    fit_id integer NOT NULL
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
CREATE TABLE calibration.map_parts (
    fit_id integer NOT NULL,
    group_name text NOT NULL,
    part text NOT NULL,
    source_id integer NOT NULL,
    column_name text NOT NULL,
    value text NOT NULL,
    shift double precision NOT NULL,
    tilt double precision NOT NULL,
    pivot double precision NOT NULL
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
CREATE VIEW calibration.ai_predictions_current AS
 SELECT _calls.id,
    COALESCE(
        CASE
            WHEN (_current_group.segment_by IS NOT NULL) THEN COALESCE(_own.knots[((_calls.units - 1) + 1)],
            CASE
                WHEN (
                CASE
                    WHEN ((octet_length(
                    CASE _current_group.segment_by
                        WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
                        WHEN '["model"]'::text THEN _calls.value_0
                        WHEN 'matches.league'::text THEN _calls.value_1
                        ELSE NULL::text
                    END) > 250) AND (octet_length(convert_to(
                    CASE _current_group.segment_by
                        WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
                        WHEN '["model"]'::text THEN _calls.value_0
                        WHEN 'matches.league'::text THEN _calls.value_1
                        ELSE NULL::text
                    END, 'UTF8'::name)) > 1000)) THEN ('sha256:'::text || encode(sha256(convert_to(
                    CASE _current_group.segment_by
                        WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
                        WHEN '["model"]'::text THEN _calls.value_0
                        WHEN 'matches.league'::text THEN _calls.value_1
                        ELSE NULL::text
                    END, 'UTF8'::name)), 'hex'::text))
                    ELSE NULL::text
                END IS NOT NULL) THEN ( SELECT _maps.knots[((_calls.units - 1) + 1)] AS anon_1
                   FROM calibration.maps _maps
                  WHERE ((_maps.fit_id = current_maps.fit_id) AND (_maps.group_name = current_maps.group_name) AND (_maps.segment =
                        CASE
                            WHEN ((octet_length(
                            CASE _current_group.segment_by
                                WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
                                WHEN '["model"]'::text THEN _calls.value_0
                                WHEN 'matches.league'::text THEN _calls.value_1
                                ELSE NULL::text
                            END) > 250) AND (octet_length(convert_to(
                            CASE _current_group.segment_by
                                WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
                                WHEN '["model"]'::text THEN _calls.value_0
                                WHEN 'matches.league'::text THEN _calls.value_1
                                ELSE NULL::text
                            END, 'UTF8'::name)) > 1000)) THEN ('sha256:'::text || encode(sha256(convert_to(
                            CASE _current_group.segment_by
                                WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
                                WHEN '["model"]'::text THEN _calls.value_0
                                WHEN 'matches.league'::text THEN _calls.value_1
                                ELSE NULL::text
                            END, 'UTF8'::name)), 'hex'::text))
                            ELSE NULL::text
                        END) AND (_maps.segment <> ''::text)))
                ELSE NULL::double precision
            END, ( SELECT
                    CASE
                        WHEN (((sum(_parts.shift) <> (0)::double precision) OR (sum(_parts.tilt) <> (0)::double precision)) AND (_calls.units IS NOT NULL)) THEN ((1)::double precision / ((1)::double precision + exp((- GREATEST(LEAST(((max(_parts.pivot) + sum(_parts.shift)) + (GREATEST(((1)::double precision + sum(_parts.tilt)), (0)::double precision) * (ln((_group.knots[((_calls.units - 1) + 1)] / ((1)::double precision - _group.knots[((_calls.units - 1) + 1)]))) - max(_parts.pivot)))), (28)::double precision), ('-28'::integer)::double precision)))))
                        ELSE NULL::double precision
                    END AS anon_2
               FROM calibration.map_parts _parts
              WHERE ((_parts.fit_id = current_maps.fit_id) AND (_parts.group_name = current_maps.group_name) AND (_parts.part = ANY (ARRAY[(COALESCE(
                    CASE
                        WHEN ((octet_length(('model'::text || _calls.value_0)) > 250) AND (octet_length(convert_to(('model'::text || _calls.value_0), 'UTF8'::name)) > 1000)) THEN ('sha256:'::text || encode(sha256(convert_to(('model'::text || _calls.value_0), 'UTF8'::name)), 'hex'::text))
                        ELSE NULL::text
                    END, ('model'::text || _calls.value_0)) COLLATE "default"), (COALESCE(
                    CASE
                        WHEN ((octet_length(('segment.matches.league'::text || _calls.value_1)) > 250) AND (octet_length(convert_to(('segment.matches.league'::text || _calls.value_1), 'UTF8'::name)) > 1000)) THEN ('sha256:'::text || encode(sha256(convert_to(('segment.matches.league'::text || _calls.value_1), 'UTF8'::name)), 'hex'::text))
                        ELSE NULL::text
                    END, ('segment.matches.league'::text || _calls.value_1)) COLLATE "default")])))))
            ELSE NULL::double precision
        END, _group.knots[((_calls.units - 1) + 1)]) AS confidence_calibrated,
        CASE
            WHEN (_calls.units IS NOT NULL) THEN current_maps.fit_date
            ELSE NULL::date
        END AS fit_date,
    ( SELECT COALESCE(
                CASE
                    WHEN (_of_group.segment_by IS NOT NULL) THEN COALESCE(( SELECT _maps.knots[((_calls.units - 1) + 1)] AS anon_3
                       FROM calibration.maps _maps
                      WHERE ((_maps.fit_id = _of_group.fit_id) AND (_maps.group_name = _of_group.group_name) AND (_maps.segment =
                            CASE _of_group.segment_by
                                WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
                                WHEN '["model"]'::text THEN _calls.value_0
                                WHEN 'matches.league'::text THEN _calls.value_1
                                ELSE NULL::text
                            END) AND (_maps.segment <> ''::text))),
                    CASE
                        WHEN (
                        CASE
                            WHEN ((octet_length(
                            CASE _of_group.segment_by
                                WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
                                WHEN '["model"]'::text THEN _calls.value_0
                                WHEN 'matches.league'::text THEN _calls.value_1
                                ELSE NULL::text
                            END) > 250) AND (octet_length(convert_to(
                            CASE _of_group.segment_by
                                WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
                                WHEN '["model"]'::text THEN _calls.value_0
                                WHEN 'matches.league'::text THEN _calls.value_1
                                ELSE NULL::text
                            END, 'UTF8'::name)) > 1000)) THEN ('sha256:'::text || encode(sha256(convert_to(
                            CASE _of_group.segment_by
                                WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
                                WHEN '["model"]'::text THEN _calls.value_0
                                WHEN 'matches.league'::text THEN _calls.value_1
                                ELSE NULL::text
                            END, 'UTF8'::name)), 'hex'::text))
                            ELSE NULL::text
                        END IS NOT NULL) THEN ( SELECT _maps.knots[((_calls.units - 1) + 1)] AS anon_4
                           FROM calibration.maps _maps
                          WHERE ((_maps.fit_id = _of_group.fit_id) AND (_maps.group_name = _of_group.group_name) AND (_maps.segment =
                                CASE
                                    WHEN ((octet_length(
                                    CASE _of_group.segment_by
WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
WHEN '["model"]'::text THEN _calls.value_0
WHEN 'matches.league'::text THEN _calls.value_1
ELSE NULL::text
                                    END) > 250) AND (octet_length(convert_to(
                                    CASE _of_group.segment_by
WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
WHEN '["model"]'::text THEN _calls.value_0
WHEN 'matches.league'::text THEN _calls.value_1
ELSE NULL::text
                                    END, 'UTF8'::name)) > 1000)) THEN ('sha256:'::text || encode(sha256(convert_to(
                                    CASE _of_group.segment_by
WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
WHEN '["model"]'::text THEN _calls.value_0
WHEN 'matches.league'::text THEN _calls.value_1
ELSE NULL::text
                                    END, 'UTF8'::name)), 'hex'::text))
                                    ELSE NULL::text
                                END) AND (_maps.segment <> ''::text)))
                        ELSE NULL::double precision
                    END, ( SELECT
                            CASE
                                WHEN (((sum(_parts.shift) <> (0)::double precision) OR (sum(_parts.tilt) <> (0)::double precision)) AND (_calls.units IS NOT NULL)) THEN ((1)::double precision / ((1)::double precision + exp((- GREATEST(LEAST(((max(_parts.pivot) + sum(_parts.shift)) + (GREATEST(((1)::double precision + sum(_parts.tilt)), (0)::double precision) * (ln((_shared.knots[((_calls.units - 1) + 1)] / ((1)::double precision - _shared.knots[((_calls.units - 1) + 1)]))) - max(_parts.pivot)))), (28)::double precision), ('-28'::integer)::double precision)))))
                                ELSE NULL::double precision
                            END AS anon_5
                       FROM calibration.map_parts _parts
                      WHERE ((_parts.fit_id = _of_group.fit_id) AND (_parts.group_name = _of_group.group_name) AND (_parts.part = ANY (ARRAY[(COALESCE(
                            CASE
                                WHEN ((octet_length(('model'::text || _calls.value_0)) > 250) AND (octet_length(convert_to(('model'::text || _calls.value_0), 'UTF8'::name)) > 1000)) THEN ('sha256:'::text || encode(sha256(convert_to(('model'::text || _calls.value_0), 'UTF8'::name)), 'hex'::text))
                                ELSE NULL::text
                            END, ('model'::text || _calls.value_0)) COLLATE "default"), (COALESCE(
                            CASE
                                WHEN ((octet_length(('segment.matches.league'::text || _calls.value_1)) > 250) AND (octet_length(convert_to(('segment.matches.league'::text || _calls.value_1), 'UTF8'::name)) > 1000)) THEN ('sha256:'::text || encode(sha256(convert_to(('segment.matches.league'::text || _calls.value_1), 'UTF8'::name)), 'hex'::text))
                                ELSE NULL::text
                            END, ('segment.matches.league'::text || _calls.value_1)) COLLATE "default")])))))
                    ELSE NULL::double precision
                END, _shared.knots[((_calls.units - 1) + 1)]) AS coalesce_1
           FROM (calibration.fit_groups _of_group
             JOIN calibration.maps _shared ON (((_shared.fit_id = _of_group.fit_id) AND (_shared.group_name = _of_group.group_name) AND (_shared.segment = ''::text))))
          WHERE ((_of_group.fit_id = ( SELECT serving.fit_id
                   FROM calibration.serving
                  WHERE ((serving.source_id = 1) AND (serving.group_name =
                        CASE _calls.group_code
                            WHEN 0 THEN 'single'::text
                            WHEN 1 THEN 'two_way'::text
                            WHEN 2 THEN 'all'::text
                            ELSE NULL::text
                        END) AND (serving.starts_at <= _calls.made_at))
                  ORDER BY serving.starts_at DESC
                 LIMIT 1)) AND (_of_group.group_name =
                CASE _calls.group_code
                    WHEN 0 THEN 'single'::text
                    WHEN 1 THEN 'two_way'::text
                    WHEN 2 THEN 'all'::text
                    ELSE NULL::text
                END))) AS confidence_calibrated_as_of
   FROM ((((calibration.ai_predictions_calls() _calls(id, group_code, units, value_0, value_1, made_at)
     LEFT JOIN calibration.current_maps ON (((current_maps.source_id = 1) AND (current_maps.group_name =
        CASE _calls.group_code
            WHEN 0 THEN 'single'::text
            WHEN 1 THEN 'two_way'::text
            WHEN 2 THEN 'all'::text
            ELSE NULL::text
        END))))
     LEFT JOIN calibration.maps _group ON (((_group.fit_id = current_maps.fit_id) AND (_group.group_name = current_maps.group_name) AND (_group.segment = ''::text))))
     LEFT JOIN calibration.fit_groups _current_group ON (((_current_group.fit_id = current_maps.fit_id) AND (_current_group.group_name = current_maps.group_name))))
     LEFT JOIN calibration.maps _own ON (((_own.fit_id = current_maps.fit_id) AND (_own.group_name = current_maps.group_name) AND (_own.segment =
        CASE _current_group.segment_by
            WHEN '["model", "segment.matches.league"]'::text THEN ((COALESCE(_calls.value_0, ''::text) || ''::text) || COALESCE(_calls.value_1, ''::text))
            WHEN '["model"]'::text THEN _calls.value_0
            WHEN 'matches.league'::text THEN _calls.value_1
            ELSE NULL::text
        END) AND (_own.segment <> ''::text))));
CREATE TABLE calibration.day_counts (
    source_id integer NOT NULL,
    day date NOT NULL,
    mark text NOT NULL,
    made_from date,
    counts bytea NOT NULL
);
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
    wider_windows json NOT NULL,
    calls bytea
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
CREATE TABLE calibration.map_details (
    fit_id integer NOT NULL,
    group_name text NOT NULL,
    source_id integer NOT NULL,
    in_use json NOT NULL,
    combinations json NOT NULL,
    coordinates double precision[],
    log_odds double precision[]
);
ALTER TABLE ONLY calibration.map_details ALTER COLUMN coordinates SET STORAGE MAIN;
ALTER TABLE ONLY calibration.map_details ALTER COLUMN log_odds SET STORAGE MAIN;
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
CREATE TABLE calibration.served (
    source_id integer NOT NULL,
    group_name text NOT NULL,
    since double precision NOT NULL,
    fit_id integer NOT NULL,
    for_date date NOT NULL,
    held boolean NOT NULL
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
CREATE TABLE public.ai_predictions (
    id bigint NOT NULL,
    match_id bigint,
    model_id text,
    pick text,
    confidence smallint,
    settled boolean DEFAULT false NOT NULL,
    hit_1x2 boolean,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    confidence_calibrated_20260226 double precision,
    confidence_calibrated_20260228 double precision,
    calibration_spare_1 double precision
);
COMMENT ON COLUMN public.ai_predictions.confidence_calibrated_20260226 IS 'Managed by calibration-pipeline (source 1).';
COMMENT ON COLUMN public.ai_predictions.confidence_calibrated_20260228 IS 'Managed by calibration-pipeline (source 1).';
COMMENT ON COLUMN public.ai_predictions.calibration_spare_1 IS 'Managed by calibration-pipeline (source 1).';
ALTER TABLE public.ai_predictions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.ai_predictions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.matches (
    id bigint NOT NULL,
    league text,
    kickoff_at timestamp with time zone NOT NULL,
    settled_at timestamp with time zone
);
ALTER TABLE ONLY calibration.fits ALTER COLUMN id SET DEFAULT nextval('calibration.fits_id_seq'::regclass);
ALTER TABLE ONLY calibration.sources ALTER COLUMN id SET DEFAULT nextval('calibration.sources_id_seq'::regclass);
COPY calibration.current_maps (source_id, group_name, fit_date, fit_id) FROM stdin;
1	single	2026-02-27	3
1	two_way	2026-02-27	3
\.
COPY calibration.draft_parts (source_id, fingerprint, step, result) FROM stdin;
\.
COPY calibration.drafts (source_id, fit_date, fingerprint, run_key, settings_digest, counted_at, levels, wider_windows, calls) FROM stdin;
\.
COPY calibration.fit_groups (fit_id, group_name, source_id, n_train, n_holdout, published, digest, segment_by, band_low, band_high, brier, brier_raw, brier_constant) FROM stdin;
1	single	1	220	37	t	25b7e54b7e275f8f80a651a65b31dc9ea9054eb569a37f3a506029df278642d8	["model", "segment.matches.league"]	0.330405405	0.653489649	0.2376725568021186	0.29281046169622765	0.2534774444658459
1	two_way	1	115	17	t	0ddc9540eaeab42f4cd882f2bcf6e5c782f5c75ba017153aa348449dc37c42f1	["model", "segment.matches.league"]	0.40236876	0.729674848	0.20978523986741926	0.303448275862069	0.24908090595265384
2	single	1	222	36	t	23361154f4c96304518170cde3224a5c1ca398042ce917e12c291cb4f29f5db8	["model", "segment.matches.league"]	0.326978781	0.65553761	0.22376387801012915	0.28973333451588945	0.24955448540098008
2	two_way	1	117	18	t	d3da8bc3fd4551a35203e6e3ffeadc1627f98bc3d900e0d8f29a11af87491fde	["model", "segment.matches.league"]	0.400549669	0.727282133	0.20910809338418135	0.3084444461963796	0.2504772232961087
3	single	1	222	36	t	995eb429d7aab1b50354dcf069e186432ecc83b73a747f1ada29442dec4cdc0f	["model", "segment.matches.league"]	0.324200474	0.646334022	0.22705591453984997	0.28973333451588945	0.2500250727577224
3	two_way	1	117	18	t	2f00c29027bced74ad0953fa7636c4f959f4a8724a63983393f4331b24d199c7	["model", "segment.matches.league"]	0.396958684	0.725406047	0.2106672661479035	0.3084444461963796	0.25048952159298565
4	single	1	226	34	t	77d9e50ccdcadeda44735e747d8e8449d74621f6f1f3c42cbf2e998c8080ef96	["model", "segment.matches.league"]	0.321947406	0.645856088	0.23255933585025873	0.28333333390553783	0.2514106953729476
4	two_way	1	117	20	t	15c65d09a9c90807a69161da1de226a03392dfafcdcb63e2ae44959fb8fdf472	["model", "segment.matches.league"]	0.395147577	0.739161262	0.19779154034195112	0.27916666743656005	0.24659830048735507
\.
COPY calibration.fits (id, source_id, revision, fit_date, fingerprint, status, counted_at, settings, report) FROM stdin;
1	1	1	2026-02-26	89a879a2585d649556acf017ba29c62660a57e3d1905c21d188adc0d905d155d	warn	2027-01-05 08:35:19.675818+13	{"source":{"table":"ai_predictions","name":"","id":"id","match":["match_id"],"model":"model_id","pick":"pick","confidence":"confidence","outcome":"hit_1x2","predicted":"","actual":"","weight":"","hit_values":[],"miss_values":[],"settled":"settled","created_at":"created_at","join_table":"matches","join_key":["id"],"settled_at":"matches.settled_at","starts_at":"matches.kickoff_at","segment":["matches.league"],"where":"","row_security":false,"scale":"1-10","dedupe":"latest","single_picks":["1","X","2","home","draw","away"],"two_way_picks":["1X","X1","X2","2X","12","21"]},"window":{"train_days":90,"holdout_days":14,"label_delay_days":null,"timezone":"UTC"},"map":{"method":"smooth","follow":true},"checks":{"min_bucket_n":30,"min_train_n":50,"min_holdout_n":5,"min_model_n":200,"inversion_gap":0.04,"alpha":0.05,"drift_gap":0.05,"odds_gap":1.5},"tiers":{"names":["low","medium","high"]},"accept":[]}	{"checks":[["rows_usable",""],["source_fresh",""],["min_n","single"],["min_n","two_way"],["bucket_min_n","single"],["bucket_min_n","two_way"],["confidence_monotonic","single"],["confidence_monotonic","two_way"],["outcomes_plausible","single"],["outcomes_plausible","two_way"],["map_monotonic","single"],["map_monotonic","two_way"],["holdout_skill","single"],["holdout_skill","two_way"],["map_drift","single"],["map_drift","two_way"],["served_calibration","single"],["served_calibration","two_way"]],"notes":["Two-way calls hit 46.2% (n=132), clearly less than the two in three that guessing gives. That points at how they are settled, not at the label."],"source":"ai_predictions","scale":"1-10","tiers":[],"rows":{"read":1167,"used":389,"duplicates":778,"excluded":{"unsettled":0,"no_outcome":0,"no_confidence":0,"late":0,"malformed":0},"malformed":{"off_scale":0,"unknown_pick":0,"no_match":0,"no_settlement_time":0},"dedupe":"latest"},"summary":["For single calls the label is not a probability: it states 60.5% on average and the calls hit 46.7%, and a bucket is typically off by 19.4 points. Read as one, it scores worse than a constant forecast. A higher label does hit more often: single calls go from 29.4% at 2 to 66.7% at 10.","For two-way calls the label is not a probability: it states 60.0% on average and the calls hit 46.2%, and a bucket is typically off by 18.3 points. Read as one, it scores worse than a constant forecast. Nothing shows that a higher label hits more often: two-way calls go from 43.3% at 4 to 50.0% at 8."],"models":[{"model":"alpha","n":230,"hit_rate":0.3521739130434783,"ci95":[0.2933339422497353,0.41587074564890925],"mean_confidence":0.5834782608695652,"bias":0.23130434782608694,"bias_ci95":[0.16400770814765997,0.2986009875045139],"brier":0.3234782608695652},{"model":"delta","n":241,"hit_rate":0.34854771784232363,"ci95":[0.2911898935562989,0.4106579864897826],"mean_confidence":0.575103734439834,"bias":0.22655601659751035,"bias_ci95":[0.1629320191993906,0.2901800139956301],"brier":0.3042323651452281},{"model":"gamma","n":203,"hit_rate":0.5517241379310345,"ci95":[0.4829827339073228,0.618544300951798],"mean_confidence":0.6029556650246306,"bias":0.05123152709359613,"bias_ci95":[-0.017007684878627985,0.11947073906582024],"brier":0.24748768472906407},{"model":"beta","n":221,"hit_rate":0.7149321266968326,"ci95":[0.6521370675019499,0.7703828738748774],"mean_confidence":0.5719457013574661,"bias":-0.14298642533936645,"bias_ci95":[-0.20581524612362628,-0.08015760455510662],"brier":0.2465158371040724}],"models_too_thin":0,"min_model_n":200,"fit_date":"2026-02-26","windows":{"train":["2025-11-14","2026-02-11"],"holdout":["2026-02-12","2026-02-25"]},"groups":[{"name":"single","n_train":220,"n_holdout":37,"band":[0.330405405,0.653489649],"map":[{"confidence":1,"probability":0.285609308,"ci95":[0.1318194,0.416926286],"extrapolated":true},{"confidence":2,"probability":0.330405405,"ci95":[0.253935884,0.416926286],"extrapolated":false},{"confidence":3,"probability":0.359894303,"ci95":[0.253935884,0.471986232],"extrapolated":false},{"confidence":4,"probability":0.388200357,"ci95":[0.310518375,0.471986232],"extrapolated":false},{"confidence":5,"probability":0.412772892,"ci95":[0.310518375,0.517079615],"extrapolated":false},{"confidence":6,"probability":0.437677058,"ci95":[0.361331393,0.517079615],"extrapolated":false},{"confidence":7,"probability":0.465862149,"ci95":[0.361331393,0.578775585],"extrapolated":false},{"confidence":8,"probability":0.487226709,"ci95":[0.396524586,0.578775585],"extrapolated":false},{"confidence":9,"probability":0.554055455,"ci95":[0.396524586,0.707665774],"extrapolated":false},{"confidence":10,"probability":0.653489649,"ci95":[0.557308926,0.738941615],"extrapolated":false}],"segment_maps":3,"model_maps":4,"changes":[],"holdout":{"brier":0.2376725568021186,"brier_raw":0.29281046169622765,"brier_constant":0.2534774444658459,"skill":0.062352244780725985,"versus_raw":{"value":-0.0551379048941092,"ci95":[-0.13474635507353974,0.02447054528532134],"p_worse":0.912688477516221},"versus_constant":{"value":-0.015804887663727316,"ci95":[-0.06863562478906728,0.03702584946161265],"p_worse":0.7211779739550233},"drift":{"hit_rate":0.5032679617565337,"expected":0.45716350361151115,"shift":0.04610445814502251,"p_value":0.5410799822956219},"n":86,"matches":51,"hit_rate":0.5032679617565337,"expected":0.4595082461579463,"log_loss":0.673893034125525,"log_loss_raw":1.5293403160423265,"log_loss_constant":0.7001443833717477,"log_loss_versus_raw":{"value":-0.8554472819168014,"ci95":[-1.760867335769583,0.049972771935980154],"p_worse":0.967971854146753},"log_loss_versus_constant":{"value":-0.026251349246222692,"ci95":[-0.15252835160479133,0.10002565311234596],"p_worse":0.6581616358567182},"step_days":1,"parts":[{"subject":{"column":"model","value":"beta"},"n":27,"hit_rate":0.6296296296296297,"expected":0.6679172848518518,"brier":0.21131856273491675,"brier_raw":0.2977777777777778,"log_loss":0.6205657190334696},{"subject":{"column":"model","value":"delta"},"n":23,"hit_rate":0.43478260869565216,"expected":0.3191087376086957,"brier":0.24962663760246875,"brier_raw":0.33913043478260874,"log_loss":0.7089947601373211},{"subject":{"column":"model","value":"alpha"},"n":21,"hit_rate":0.47619047619047616,"expected":0.3200347790952381,"brier":0.24660407848140256,"brier_raw":0.23619047619047623,"log_loss":0.6875987893732448},{"subject":{"column":"model","value":"gamma"},"n":15,"hit_rate":0.4,"expected":0.5311556686000001,"brier":0.21724728459173365,"brier_raw":0.2586666666666667,"log_loss":0.6266450328721522},{"subject":{"column":"segment.matches.league","value":"east"},"n":30,"hit_rate":0.49206349927191506,"expected":0.46790856214101945,"brier":0.24489843770324252,"brier_raw":0.31999999273390967,"log_loss":0.6869473800666697},{"subject":{"column":"segment.matches.league","value":"north"},"n":28,"hit_rate":0.59999998728434,"expected":0.4973200396256546,"brier":0.19904119871982046,"brier_raw":0.24977777031792403,"log_loss":0.5804870471287784},{"subject":{"column":"segment.matches.league","value":"south"},"n":28,"hit_rate":0.4222221911394998,"expected":0.4099360117566053,"brier":0.2661876783397908,"brier_raw":0.29777780377423657,"log_loss":0.7490229293721233}]},"replaced":{"brier":0.2913870813149979,"brier_raw":0.23181818181818184,"brier_constant":0.2449362260935562,"skill":-0.18964469226246372,"versus_raw":{"value":0.05956889949681616,"ci95":[-0.05230823621897957,0.1714460352126119],"p_worse":0.14833955168352386},"versus_constant":{"value":0.04645085522144179,"ci95":[-0.03277003160639199,0.12567174204927556],"p_worse":0.12523322150641408},"drift":null,"n":24,"matches":22,"hit_rate":0.4090909090909091,"expected":0.4063649830681818,"log_loss":0.7852239307205487,"log_loss_raw":1.1529540196678438,"log_loss_constant":0.6830116136430827,"log_loss_versus_raw":{"value":-0.3677300889472954,"ci95":[-1.5360096587053302,0.8005494808107394],"p_worse":0.7313570145756743},"log_loss_versus_constant":{"value":0.10221231707746577,"ci95":[-0.08593810402383185,0.2903627381787634],"p_worse":0.14349538127942485},"step_days":1,"parts":[{"subject":{"column":"model","value":"delta"},"n":9,"hit_rate":0.4444444444444444,"expected":0.3123679711111111,"brier":0.21341350792920785,"brier_raw":0.15111111111111108,"log_loss":0.5953149641556349},{"subject":{"column":"model","value":"beta"},"n":7,"hit_rate":0.3333333333333333,"expected":0.5745823420833335,"brier":0.3346454763590214,"brier_raw":0.2966666666666667,"log_loss":0.9077366439342943},{"subject":{"column":"model","value":"alpha"},"n":6,"hit_rate":0.6,"expected":0.26907916820000005,"brier":0.31764968860646825,"brier_raw":0.12000000000000002,"log_loss":0.8518664134309389},{"subject":{"column":"model","value":"gamma"},"n":2,"hit_rate":0.0,"expected":0.6679139970000001,"brier":0.44683645819030743,"brier_raw":0.6799999999999999,"log_loss":1.1056699338454494},{"subject":{"column":"segment.matches.league","value":"east"},"n":13,"hit_rate":0.4166666666666667,"expected":0.3650497157083333,"brier":0.2833113871225909,"brier_raw":0.22833333333333336,"log_loss":0.7544961393591182},{"subject":{"column":"segment.matches.league","value":"north"},"n":8,"hit_rate":0.25,"expected":0.451829670625,"brier":0.3067398505043642,"brier_raw":0.295,"log_loss":0.8401011112510347},{"subject":{"column":"segment.matches.league","value":"south"},"n":3,"hit_rate":1.0,"expected":0.472397837,"brier":0.2784301697119755,"brier_raw":0.0,"log_loss":0.7500819567671875}]},"audit":{"name":"single","n":257,"hit_rate":0.4669260700389105,"mean_confidence":0.6046692607003892,"bias":0.13774319066147866,"ece":0.19377431906614784,"brier":0.2896498054474709,"mcb":0.054637248622142254,"brier_constant":0.24890611515692895,"dsc":0.01389355833160033,"unc":0.24890611515692895,"buckets":[{"level":2,"position":0.2,"n":51,"hits":15,"mean_confidence":0.2,"hit_rate":0.29411764705882354,"ci95":[0.18708726420135474,0.42999075575686413],"skipped":false},{"level":4,"position":0.4,"n":44,"hits":20,"mean_confidence":0.4,"hit_rate":0.45454545454545453,"ci95":[0.31705234142220895,0.5993381680103802],"skipped":false},{"level":6,"position":0.6,"n":61,"hits":30,"mean_confidence":0.6,"hit_rate":0.4918032786885246,"ci95":[0.37060395323711026,0.6139738150890883],"skipped":false},{"level":8,"position":0.8,"n":50,"hits":21,"mean_confidence":0.8,"hit_rate":0.42,"ci95":[0.2937500335471198,0.5576655823142176],"skipped":false},{"level":10,"position":1.0,"n":51,"hits":34,"mean_confidence":1.0,"hit_rate":0.6666666666666666,"ci95":[0.529683778569708,0.7803006814641148],"skipped":false}],"inversions":[{"from":6,"to":8,"drop":0.0718032786885246,"p_value":0.28666291417289314,"confirmed":false}],"tail":{"levels":[9,10],"n":51,"hits":34,"mean_confidence":1.0,"hit_rate":0.6666666666666666,"ci95":[0.529683778569708,0.7803006814641148],"skipped":false,"values":[]},"segments":[{"name":"east","n":90,"hit_rate":0.36666666666666664,"mean_confidence":0.5977777777777777,"bias":0.2311111111111111,"ece":0.23555555555555555,"brier":0.312,"mcb":0.08941228070175442,"brier_constant":0.2322222222222222,"dsc":0.009634502923976607,"unc":0.2322222222222222,"inversions":[]},{"name":"north","n":83,"hit_rate":0.5180722891566265,"mean_confidence":0.5855421686746988,"bias":0.06746987951807226,"ece":0.13012048192771083,"brier":0.24096385542168675,"mcb":0.0256539944238105,"brier_constant":0.24967339236463928,"dsc":0.03436353136676304,"unc":0.24967339236463928,"inversions":[]},{"name":"south","n":84,"hit_rate":0.5238095238095238,"mean_confidence":0.6309523809523809,"bias":0.1071428571428571,"ece":0.2357142857142857,"brier":0.31380952380952387,"mcb":0.07283735146480247,"brier_constant":0.2494331065759637,"dsc":0.008460934231242306,"unc":0.2494331065759637,"inversions":[]}]}},{"name":"two_way","n_train":115,"n_holdout":17,"band":[0.40236876,0.729674848],"map":[{"confidence":1,"probability":0.353567111,"ci95":[0.157105614,0.515449457],"extrapolated":true},{"confidence":2,"probability":0.40236876,"ci95":[0.298780848,0.515449457],"extrapolated":false},{"confidence":3,"probability":0.437670356,"ci95":[0.298780848,0.566610284],"extrapolated":false},{"confidence":4,"probability":0.461203824,"ci95":[0.359150423,0.566610284],"extrapolated":false},{"confidence":5,"probability":0.5050267,"ci95":[0.359150423,0.652310241],"extrapolated":false},{"confidence":6,"probability":0.546083964,"ci95":[0.435510271,0.652310241],"extrapolated":false},{"confidence":7,"probability":0.572728567,"ci95":[0.435510271,0.703219249],"extrapolated":false},{"confidence":8,"probability":0.609009212,"ci95":[0.50599853,0.703219249],"extrapolated":false},{"confidence":9,"probability":0.658214748,"ci95":[0.50599853,0.803941544],"extrapolated":false},{"confidence":10,"probability":0.729674848,"ci95":[0.596428978,0.833020186],"extrapolated":false}],"segment_maps":3,"model_maps":4,"changes":[{"model":"gamma","segment":"","kind":"step","before":0.37162446602369015,"after":0.7542140276533333,"size":0.39119623079367494,"since":"2025-12-26"}],"holdout":{"brier":0.20978523986741926,"brier_raw":0.303448275862069,"brier_constant":0.24908090595265384,"skill":0.15776265922488664,"versus_raw":{"value":-0.09366303599464967,"ci95":[-0.17271288625991144,-0.014613185729387926],"p_worse":0.989891167158131},"versus_constant":{"value":-0.039295666085234555,"ci95":[-0.10745381906519366,0.028862486894724558],"p_worse":0.8707599632393732},"drift":{"hit_rate":0.5517241379310345,"expected":0.48656702698275867,"shift":0.06515711094827581,"p_value":0.5111310775441056},"n":39,"matches":29,"hit_rate":0.5517241379310345,"expected":0.4843838777540481,"log_loss":0.6062201387348839,"log_loss_raw":1.598138226050833,"log_loss_constant":0.6913201156501024,"log_loss_versus_raw":{"value":-0.9919180873159494,"ci95":[-2.2010348601096696,0.21719868547777077],"p_worse":0.9460700883499038},"log_loss_versus_constant":{"value":-0.08509997691521864,"ci95":[-0.24092717059515864,0.07072721676472135],"p_worse":0.8577737984618432},"step_days":1,"parts":[{"subject":{"column":"model","value":"delta"},"n":17,"hit_rate":0.29411764705882354,"expected":0.40588153611835304,"brier":0.18618134227463923,"brier_raw":0.3482352941176471,"log_loss":0.548660909011777},{"subject":{"column":"model","value":"alpha"},"n":9,"hit_rate":0.4444444444444444,"expected":0.39699601933333334,"brier":0.3428246552334307,"brier_raw":0.43555555555555553,"log_loss":0.9270971356369192},{"subject":{"column":"model","value":"beta"},"n":8,"hit_rate":0.875,"expected":0.6244650414999999,"brier":0.15487566040053768,"brier_raw":0.135,"log_loss":0.4807914125830884},{"subject":{"column":"model","value":"gamma"},"n":5,"hit_rate":1.0,"expected":0.6249213258,"brier":0.16782420405603748,"brier_raw":0.21600000000000003,"log_loss":0.5041373964212744},{"subject":{"column":"segment.matches.league","value":"east"},"n":21,"hit_rate":0.43333333333333335,"expected":0.3466714247057573,"brier":0.22088908125125065,"brier_raw":0.3373333333333334,"log_loss":0.6405199177628861},{"subject":{"column":"segment.matches.league","value":"north"},"n":9,"hit_rate":0.9285714285714286,"expected":0.6498682522142857,"brier":0.15121181880267878,"brier_raw":0.2285714285714286,"log_loss":0.4660853106248694},{"subject":{"column":"segment.matches.league","value":"south"},"n":9,"hit_rate":0.42857142857142855,"expected":0.6139976169687195,"brier":0.24456471510966402,"brier_raw":0.30571428571428577,"log_loss":0.6728554403563222}]},"replaced":{"brier":0.22823012224396316,"brier_raw":0.3261538461538462,"brier_constant":0.2538960040215644,"skill":0.1010881674822316,"versus_raw":{"value":-0.09792372390988298,"ci95":[-0.18519517160579088,-0.010652276213975076],"p_worse":0.9860679867052063},"versus_constant":{"value":-0.025665881777601172,"ci95":[-0.15130665979370786,0.0999748962385055],"p_worse":0.6555621109234598},"drift":null,"n":13,"matches":13,"hit_rate":0.46153846153846156,"expected":0.5599403961605337,"log_loss":0.6472791719956048,"log_loss_raw":2.612930399839347,"log_loss_constant":0.7009543833235033,"log_loss_versus_raw":{"value":-1.9656512278437421,"ci95":[-4.46242667161883,0.5311242159313456],"p_worse":0.9385885526356066},"log_loss_versus_constant":{"value":-0.053675211327898396,"ci95":[-0.34063670967058557,0.2332862870147888],"p_worse":0.6430431102251428},"step_days":1,"parts":[{"subject":{"column":"model","value":"delta"},"n":6,"hit_rate":0.5,"expected":0.34699996218115653,"brier":0.14606433358777726,"brier_raw":0.21333333333333337,"log_loss":0.45795498524126926},{"subject":{"column":"model","value":"beta"},"n":3,"hit_rate":0.3333333333333333,"expected":0.686295711,"brier":0.2612065809247141,"brier_raw":0.2666666666666667,"log_loss":0.7204367193025294},{"subject":{"column":"model","value":"alpha"},"n":2,"hit_rate":0.0,"expected":0.780321761,"brier":0.6089037694976682,"brier_raw":1.0,"log_loss":1.5156091618462968},{"subject":{"column":"model","value":"gamma"},"n":2,"hit_rate":1.0,"expected":0.788847361,"brier":0.04458915293768968,"brier_raw":0.08000000000000002,"log_loss":0.2371854214475329},{"subject":{"column":"segment.matches.league","value":"south"},"n":8,"hit_rate":0.625,"expected":0.6912764195,"brier":0.3324806486553988,"brier_raw":0.48000000000000004,"log_loss":0.8807073379660989},{"subject":{"column":"segment.matches.league","value":"east"},"n":5,"hit_rate":0.2,"expected":0.3498027588173878,"brier":0.06142927998566613,"brier_raw":0.08000000000000002,"log_loss":0.2737941064428143}]},"audit":{"name":"two_way","n":132,"hit_rate":0.4621212121212121,"mean_confidence":0.6,"bias":0.13787878787878788,"ece":0.18333333333333332,"brier":0.2796969696969697,"mcb":0.04733100233100235,"brier_constant":0.24856519742883376,"dsc":0.016199230062866388,"unc":0.24856519742883376,"buckets":[{"level":2,"position":0.2,"n":25,"hits":7,"mean_confidence":0.2,"hit_rate":null,"ci95":null,"skipped":true},{"level":4,"position":0.4,"n":30,"hits":13,"mean_confidence":0.4,"hit_rate":0.43333333333333335,"ci95":[0.2737748557646652,0.6080269299918639],"skipped":false},{"level":6,"position":0.6,"n":22,"hits":9,"mean_confidence":0.6,"hit_rate":null,"ci95":null,"skipped":true},{"level":8,"position":0.8,"n":30,"hits":15,"mean_confidence":0.8,"hit_rate":0.5,"ci95":[0.3315412564053377,0.6684587435946623],"skipped":false},{"level":10,"position":1.0,"n":25,"hits":17,"mean_confidence":1.0,"hit_rate":null,"ci95":null,"skipped":true}],"inversions":[],"tail":{"levels":[9,10],"n":25,"hits":17,"mean_confidence":1.0,"hit_rate":null,"ci95":null,"skipped":true,"values":[]},"segments":[{"name":"east","n":57,"hit_rate":0.24561403508771928,"mean_confidence":0.5859649122807017,"bias":0.3403508771929824,"ece":0.3403508771929824,"brier":0.29964912280701755,"mcb":0.14498974709501028,"brier_constant":0.18528778085564787,"dsc":0.030628405143640597,"unc":0.18528778085564787,"inversions":[]},{"name":"north","n":36,"hit_rate":0.75,"mean_confidence":0.6277777777777778,"bias":-0.12222222222222223,"ece":0.17777777777777778,"brier":0.22666666666666668,"mcb":0.05523809523809528,"brier_constant":0.1875,"dsc":0.016071428571428598,"unc":0.1875,"inversions":[]},{"name":"south","n":39,"hit_rate":0.5128205128205128,"mean_confidence":0.5948717948717949,"bias":0.08205128205128209,"ece":0.24615384615384614,"brier":0.2994871794871795,"mcb":0.07161782661782662,"brier_constant":0.24983563445101906,"dsc":0.021966281581666164,"unc":0.24983563445101906,"inversions":[]}]}}],"published":["single","two_way"],"status":"warn"}
2	1	1	2026-02-27	bd634105a7309ba5d8977c45bdc09b732042ec3fdd6aaf02ee764e1e6b46699e	warn	2027-01-05 08:35:22.408575+13	{"source":{"table":"ai_predictions","name":"","id":"id","match":["match_id"],"model":"model_id","pick":"pick","confidence":"confidence","outcome":"hit_1x2","predicted":"","actual":"","weight":"","hit_values":[],"miss_values":[],"settled":"settled","created_at":"created_at","join_table":"matches","join_key":["id"],"settled_at":"matches.settled_at","starts_at":"matches.kickoff_at","segment":["matches.league"],"where":"","row_security":false,"scale":"1-10","dedupe":"latest","single_picks":["1","X","2","home","draw","away"],"two_way_picks":["1X","X1","X2","2X","12","21"]},"window":{"train_days":90,"holdout_days":14,"label_delay_days":null,"timezone":"UTC"},"map":{"method":"smooth","follow":true},"checks":{"min_bucket_n":30,"min_train_n":50,"min_holdout_n":5,"min_model_n":200,"inversion_gap":0.04,"alpha":0.05,"drift_gap":0.05,"odds_gap":1.5},"tiers":{"names":["low","medium","high"]},"accept":[]}	{"checks":[["rows_usable",""],["source_fresh",""],["min_n","single"],["min_n","two_way"],["bucket_min_n","single"],["bucket_min_n","two_way"],["confidence_monotonic","single"],["confidence_monotonic","two_way"],["outcomes_plausible","single"],["outcomes_plausible","two_way"],["map_monotonic","single"],["map_monotonic","two_way"],["holdout_skill","single"],["holdout_skill","two_way"],["map_drift","single"],["map_drift","two_way"],["served_calibration","single"],["served_calibration","two_way"]],"notes":["Two-way calls hit 45.9% (n=135), clearly less than the two in three that guessing gives. That points at how they are settled, not at the label."],"source":"ai_predictions","scale":"1-10","tiers":[],"rows":{"read":1179,"used":393,"duplicates":786,"excluded":{"unsettled":0,"no_outcome":0,"no_confidence":0,"late":0,"malformed":0},"malformed":{"off_scale":0,"unknown_pick":0,"no_match":0,"no_settlement_time":0},"dedupe":"latest"},"summary":["For single calls the label is not a probability: it states 60.6% on average and the calls hit 46.9%, and a bucket is typically off by 19.3 points. Read as one, it scores worse than a constant forecast. A higher label does hit more often: single calls go from 29.4% at 2 to 67.3% at 10.","For two-way calls the label is not a probability: it states 59.9% on average and the calls hit 45.9%, and a bucket is typically off by 18.1 points. Read as one, it scores worse than a constant forecast. Nothing shows that a higher label hits more often: two-way calls go from 43.3% at 4 to 48.4% at 8."],"models":[{"model":"alpha","n":234,"hit_rate":0.3547008547008547,"ci95":[0.2962006231301496,0.41789463874232147],"mean_confidence":0.5846153846153846,"bias":0.22991452991452993,"bias_ci95":[0.1633587160622533,0.2964703437668066],"brier":0.32153846153846155},{"model":"delta","n":243,"hit_rate":0.345679012345679,"ci95":[0.2887024992487928,0.4074587519513953],"mean_confidence":0.5753086419753086,"bias":0.22962962962962963,"bias_ci95":[0.16638734080848855,0.2928719184507707],"brier":0.3046913580246914},{"model":"gamma","n":206,"hit_rate":0.5436893203883495,"ci95":[0.4754928055478943,0.6102862397425822],"mean_confidence":0.6009708737864077,"bias":0.05728155339805818,"bias_ci95":[-0.010377429101082025,0.12494053589719839],"brier":0.2475728155339805},{"model":"beta","n":221,"hit_rate":0.7149321266968326,"ci95":[0.6521370675019499,0.7703828738748774],"mean_confidence":0.5719457013574661,"bias":-0.14298642533936645,"bias_ci95":[-0.20581524612362628,-0.08015760455510662],"brier":0.2465158371040724}],"models_too_thin":0,"min_model_n":200,"fit_date":"2026-02-27","windows":{"train":["2025-11-15","2026-02-12"],"holdout":["2026-02-13","2026-02-26"]},"groups":[{"name":"single","n_train":222,"n_holdout":36,"band":[0.326978781,0.65553761],"map":[{"confidence":1,"probability":0.281300236,"ci95":[0.129079105,0.413482126],"extrapolated":true},{"confidence":2,"probability":0.326978781,"ci95":[0.250727812,0.413482126],"extrapolated":false},{"confidence":3,"probability":0.356507907,"ci95":[0.250727812,0.469683096],"extrapolated":false},{"confidence":4,"probability":0.385725469,"ci95":[0.308022648,0.469683096],"extrapolated":false},{"confidence":5,"probability":0.409298595,"ci95":[0.308022648,0.510853992],"extrapolated":false},{"confidence":6,"probability":0.4318132,"ci95":[0.356084065,0.510853992],"extrapolated":false},{"confidence":7,"probability":0.462787236,"ci95":[0.356084065,0.576266321],"extrapolated":false},{"confidence":8,"probability":0.485486469,"ci95":[0.395649706,0.576266321],"extrapolated":false},{"confidence":9,"probability":0.553185534,"ci95":[0.395649706,0.706964317],"extrapolated":false},{"confidence":10,"probability":0.65553761,"ci95":[0.559797416,0.740456952],"extrapolated":false}],"segment_maps":3,"model_maps":4,"changes":[],"holdout":{"brier":0.22376387801012915,"brier_raw":0.28973333451588945,"brier_constant":0.24955448540098008,"skill":0.1033465992382826,"versus_raw":{"value":-0.0659694565057604,"ci95":[-0.14702682455755184,0.015087911546031035],"p_worse":0.9446594079779829},"versus_constant":{"value":-0.02579060739085092,"ci95":[-0.07545769212399756,0.023876477342295713],"p_worse":0.845601544138979},"drift":{"hit_rate":0.4666666475931785,"expected":0.44848829966693354,"shift":0.018178347926244953,"p_value":0.8106679955351527},"n":83,"matches":50,"hit_rate":0.4666666475931785,"expected":0.4472493206910201,"log_loss":0.63807698090013,"log_loss_raw":1.5363349214708237,"log_loss_constant":0.6922662127296082,"log_loss_versus_raw":{"value":-0.8982579405706935,"ci95":[-1.819343363840244,0.02282748269885715],"p_worse":0.9720227418189519},"log_loss_versus_constant":{"value":-0.054189231829478435,"ci95":[-0.16992339987253696,0.06154493621358008],"p_worse":0.8206113400194517},"step_days":1,"parts":[{"subject":{"column":"model","value":"beta"},"n":24,"hit_rate":0.625,"expected":0.6553782364583334,"brier":0.19496879288040614,"brier_raw":0.29333333333333345,"log_loss":0.5650313728782098},{"subject":{"column":"model","value":"alpha"},"n":22,"hit_rate":0.5,"expected":0.32784503304545454,"brier":0.24714363879290288,"brier_raw":0.2254545454545455,"log_loss":0.6886310425188001},{"subject":{"column":"model","value":"delta"},"n":22,"hit_rate":0.4090909090909091,"expected":0.3131234767272727,"brier":0.23762414575330434,"brier_raw":0.36181818181818187,"log_loss":0.6818293452426789},{"subject":{"column":"model","value":"gamma"},"n":15,"hit_rate":0.3333333333333333,"expected":0.5372827708666665,"brier":0.19759866574471036,"brier_raw":0.24000000000000002,"log_loss":0.5852221684518333},{"subject":{"column":"segment.matches.league","value":"east"},"n":29,"hit_rate":0.4166666706403098,"expected":0.4485341126742247,"brier":0.228560687510507,"brier_raw":0.32199999246597255,"log_loss":0.6490301828260934},{"subject":{"column":"segment.matches.league","value":"south"},"n":28,"hit_rate":0.4222221911394998,"expected":0.3949447715547523,"brier":0.23433788279365972,"brier_raw":0.2724444672196029,"log_loss":0.6641345116121715},{"subject":{"column":"segment.matches.league","value":"north"},"n":26,"hit_rate":0.5777777452822044,"expected":0.49784081371354033,"brier":0.2067941267178067,"brier_raw":0.26399998779296724,"log_loss":0.5974151797928271}]},"replaced":{"brier":0.2855594701306173,"brier_raw":0.23739130434782613,"brier_constant":0.24360326334734478,"skill":-0.17223171071993693,"versus_raw":{"value":0.04816816578279127,"ci95":[-0.061053351235181345,0.15738968280076387],"p_worse":0.19369216416629553},"versus_constant":{"value":0.041956206783272575,"ci95":[-0.034310086853147174,0.11822250041969232],"p_worse":0.14046542181918298},"drift":null,"n":25,"matches":23,"hit_rate":0.391304347826087,"expected":0.4056996757608695,"log_loss":0.7730264905150223,"log_loss_raw":1.142664311502901,"log_loss_constant":0.6803436750534922,"log_loss_versus_raw":{"value":-0.3696378209878787,"ci95":[-1.4856209600525263,0.7463453180767691],"p_worse":0.7418898158794746},"log_loss_versus_constant":{"value":0.09268281546152993,"ci95":[-0.08820909623365486,0.2735747271567147],"p_worse":0.15763668532876363},"step_days":1,"parts":[{"subject":{"column":"model","value":"delta"},"n":9,"hit_rate":0.4444444444444444,"expected":0.312060909,"brier":0.2135713522808896,"brier_raw":0.15111111111111108,"log_loss":0.5955195987348928},{"subject":{"column":"model","value":"beta"},"n":7,"hit_rate":0.3333333333333333,"expected":0.5745823420833335,"brier":0.3346454763590214,"brier_raw":0.2966666666666667,"log_loss":0.9077366439342943},{"subject":{"column":"model","value":"alpha"},"n":6,"hit_rate":0.6,"expected":0.26907916820000005,"brier":0.31764968860646825,"brier_raw":0.12000000000000002,"log_loss":0.8518664134309389},{"subject":{"column":"model","value":"gamma"},"n":3,"hit_rate":0.0,"expected":0.5765514893333333,"brier":0.3498681137632409,"brier_raw":0.5733333333333333,"log_loss":0.90472698749034},{"subject":{"column":"segment.matches.league","value":"east"},"n":13,"hit_rate":0.4166666666666667,"expected":0.36494618954166663,"brier":0.28329787060651057,"brier_raw":0.22833333333333336,"log_loss":0.754385382922253},{"subject":{"column":"segment.matches.league","value":"north"},"n":8,"hit_rate":0.25,"expected":0.45200163725,"brier":0.30697908060407153,"brier_raw":0.295,"log_loss":0.8406659953134293},{"subject":{"column":"segment.matches.league","value":"south"},"n":4,"hit_rate":0.6666666666666666,"expected":0.4452417233333333,"brier":0.2374869069644999,"brier_raw":0.12,"log_loss":0.6672189080903479}]},"audit":{"name":"single","n":258,"hit_rate":0.4689922480620155,"mean_confidence":0.6062015503875969,"bias":0.13720930232558143,"ece":0.19302325581395346,"brier":0.28852713178294576,"mcb":0.0540030951043263,"brier_constant":0.24903851931975243,"dsc":0.014514482641132975,"unc":0.24903851931975243,"buckets":[{"level":2,"position":0.2,"n":51,"hits":15,"mean_confidence":0.2,"hit_rate":0.29411764705882354,"ci95":[0.18708726420135474,0.42999075575686413],"skipped":false},{"level":4,"position":0.4,"n":44,"hits":20,"mean_confidence":0.4,"hit_rate":0.45454545454545453,"ci95":[0.31705234142220895,0.5993381680103802],"skipped":false},{"level":6,"position":0.6,"n":61,"hits":30,"mean_confidence":0.6,"hit_rate":0.4918032786885246,"ci95":[0.37060395323711026,0.6139738150890883],"skipped":false},{"level":8,"position":0.8,"n":50,"hits":21,"mean_confidence":0.8,"hit_rate":0.42,"ci95":[0.2937500335471198,0.5576655823142176],"skipped":false},{"level":10,"position":1.0,"n":52,"hits":35,"mean_confidence":1.0,"hit_rate":0.6730769230769231,"ci95":[0.5375618936197394,0.7847792554143082],"skipped":false}],"inversions":[{"from":6,"to":8,"drop":0.0718032786885246,"p_value":0.28666291417289314,"confirmed":false}],"tail":{"levels":[9,10],"n":52,"hits":35,"mean_confidence":1.0,"hit_rate":0.6730769230769231,"ci95":[0.5375618936197394,0.7847792554143082],"skipped":false,"values":[]},"segments":[{"name":"east","n":90,"hit_rate":0.36666666666666664,"mean_confidence":0.5977777777777777,"bias":0.2311111111111111,"ece":0.23555555555555555,"brier":0.312,"mcb":0.08941228070175442,"brier_constant":0.2322222222222222,"dsc":0.009634502923976607,"unc":0.2322222222222222,"inversions":[]},{"name":"north","n":83,"hit_rate":0.5180722891566265,"mean_confidence":0.5855421686746988,"bias":0.06746987951807226,"ece":0.13012048192771083,"brier":0.24096385542168675,"mcb":0.0256539944238105,"brier_constant":0.24967339236463928,"dsc":0.03436353136676304,"unc":0.24967339236463928,"inversions":[]},{"name":"south","n":85,"hit_rate":0.5294117647058824,"mean_confidence":0.6352941176470588,"bias":0.10588235294117643,"ece":0.23294117647058823,"brier":0.31011764705882355,"mcb":0.07101927266633148,"brier_constant":0.2491349480968858,"dsc":0.01003657370439373,"unc":0.2491349480968858,"inversions":[]}]}},{"name":"two_way","n_train":117,"n_holdout":18,"band":[0.400549669,0.727282133],"map":[{"confidence":1,"probability":0.352092613,"ci95":[0.156844049,0.513197335],"extrapolated":true},{"confidence":2,"probability":0.400549669,"ci95":[0.297500966,0.513197335],"extrapolated":false},{"confidence":3,"probability":0.435774296,"ci95":[0.297500966,0.564118198],"extrapolated":false},{"confidence":4,"probability":0.459334493,"ci95":[0.358023738,0.564118198],"extrapolated":false},{"confidence":5,"probability":0.502577492,"ci95":[0.358023738,0.649902241],"extrapolated":false},{"confidence":6,"probability":0.54406476,"ci95":[0.434115597,0.649902241],"extrapolated":false},{"confidence":7,"probability":0.569243282,"ci95":[0.434115597,0.698042468],"extrapolated":false},{"confidence":8,"probability":0.603650864,"ci95":[0.500960706,0.698042468],"extrapolated":false},{"confidence":9,"probability":0.65448127,"ci95":[0.500960706,0.800831074],"extrapolated":false},{"confidence":10,"probability":0.727282133,"ci95":[0.593822544,0.831106672],"extrapolated":false}],"segment_maps":3,"model_maps":4,"changes":[{"model":"gamma","segment":"","kind":"step","before":0.3699091197657527,"after":0.7251171139210524,"size":0.36331417417714185,"since":"2025-12-27"}],"holdout":{"brier":0.20910809338418135,"brier_raw":0.3084444461963796,"brier_constant":0.2504772232961087,"skill":0.16516124447380065,"versus_raw":{"value":-0.0993363528121982,"ci95":[-0.1817628226510899,-0.01690988297330652],"p_worse":0.9909129732192449},"versus_constant":{"value":-0.04136912991192743,"ci95":[-0.10585560642089195,0.023117346597037097],"p_worse":0.895686350239256},"drift":{"hit_rate":0.5333333502875439,"expected":0.4913725261342355,"shift":0.04196082415330843,"p_value":0.6674535195398225},"n":40,"matches":30,"hit_rate":0.5333333502875439,"expected":0.4981215724479863,"log_loss":0.6060214705893304,"log_loss_raw":1.584055523694774,"log_loss_constant":0.694118247923854,"log_loss_versus_raw":{"value":-0.9780340531054439,"ci95":[-2.1486046937452397,0.19253658753435188],"p_worse":0.9492460844589199},"log_loss_versus_constant":{"value":-0.08809677733452397,"ci95":[-0.23626291468696548,0.06006936001791756],"p_worse":0.8780628316455421},"step_days":1,"parts":[{"subject":{"column":"model","value":"delta"},"n":17,"hit_rate":0.29411764705882354,"expected":0.42419803853772925,"brier":0.20023052232994326,"brier_raw":0.3670588235294119,"log_loss":0.5792406308288455},{"subject":{"column":"model","value":"alpha"},"n":11,"hit_rate":0.45454545454545453,"expected":0.4219378777272727,"brier":0.3141277062780593,"brier_raw":0.4,"log_loss":0.8614572111362311},{"subject":{"column":"model","value":"beta"},"n":7,"hit_rate":0.8571428571428571,"expected":0.6799422775714286,"brier":0.09373621477927137,"brier_raw":0.06285714285714286,"log_loss":0.3435172228355074},{"subject":{"column":"model","value":"gamma"},"n":5,"hit_rate":0.8,"expected":0.6806414632,"brier":0.25329707778054916,"brier_raw":0.256,"log_loss":0.7047121509445823},{"subject":{"column":"segment.matches.league","value":"east"},"n":18,"hit_rate":0.39285714285714285,"expected":0.3503917296207652,"brier":0.21172879296019478,"brier_raw":0.3642857142857144,"log_loss":0.6211816108242596},{"subject":{"column":"segment.matches.league","value":"south"},"n":12,"hit_rate":0.3750000447034889,"expected":0.6112244275140204,"brier":0.26123730360048697,"brier_raw":0.29916667213042647,"log_loss":0.7136773203398361},{"subject":{"column":"segment.matches.league","value":"north"},"n":10,"hit_rate":0.9375,"expected":0.6435459558125,"brier":0.15239266512413838,"brier_raw":0.22000000000000003,"log_loss":0.4718353882612751}]},"replaced":{"brier":0.2144227377074155,"brier_raw":0.3085714285714286,"brier_constant":0.25645099829456103,"skill":0.1638841761843003,"versus_raw":{"value":-0.09414869086401308,"ci95":[-0.17567652656779442,-0.012620855160231745],"p_worse":0.9881937004900853},"versus_constant":{"value":-0.0420282605871455,"ci95":[-0.16223457281546846,0.07817805164117747],"p_worse":0.7534134763925276},"drift":null,"n":14,"matches":14,"hit_rate":0.42857142857142855,"expected":0.5320540665670547,"log_loss":0.6166631481733624,"log_loss_raw":2.4581701643242804,"log_loss_constant":0.706074400472273,"log_loss_versus_raw":{"value":-1.8415070161509175,"ci95":[-4.165793501395736,0.48277946909390135],"p_worse":0.9397714977771494},"log_loss_versus_constant":{"value":-0.0894112522989104,"ci95":[-0.36328381367181767,0.18446130907399688],"p_worse":0.7388714386421478},"step_days":1,"parts":[{"subject":{"column":"model","value":"delta"},"n":7,"hit_rate":0.42857142857142855,"expected":0.3246019448483951,"brier":0.12941646641876517,"brier_raw":0.1885714285714286,"log_loss":0.42042268591732196},{"subject":{"column":"model","value":"gamma"},"n":3,"hit_rate":1.0,"expected":0.813544174,"brier":0.03610060765422263,"brier_raw":0.06666666666666667,"log_loss":0.20734390655677468},{"subject":{"column":"model","value":"alpha"},"n":2,"hit_rate":0.0,"expected":0.780207374,"brier":0.6087253907736556,"brier_raw":1.0,"log_loss":1.5150898755828597},{"subject":{"column":"model","value":"beta"},"n":2,"hit_rate":0.0,"expected":0.587748024,"brier":0.38512522923124104,"brier_raw":0.4000000000000001,"log_loss":1.0190569010848889},{"subject":{"column":"segment.matches.league","value":"south"},"n":7,"hit_rate":0.5714285714285714,"expected":0.6642947275791664,"brier":0.37730729969083177,"brier_raw":0.5485714285714286,"log_loss":0.9872815280539209},{"subject":{"column":"segment.matches.league","value":"east"},"n":6,"hit_rate":0.16666666666666666,"expected":0.32226176364743353,"brier":0.057095915710951184,"brier_raw":0.07333333333333335,"log_loss":0.2629050149149558},{"subject":{"column":"segment.matches.league","value":"north"},"n":1,"hit_rate":1.0,"expected":0.865123257,"brier":0.01819173580228804,"brier_raw":0.03999999999999998,"log_loss":0.14488328855989382}]},"audit":{"name":"two_way","n":135,"hit_rate":0.45925925925925926,"mean_confidence":0.5985185185185184,"bias":0.1392592592592592,"ece":0.18074074074074073,"brier":0.27970370370370373,"mcb":0.047732143118772385,"brier_constant":0.24834019204389574,"dsc":0.01636863145896439,"unc":0.24834019204389574,"buckets":[{"level":2,"position":0.2,"n":26,"hits":7,"mean_confidence":0.2,"hit_rate":null,"ci95":null,"skipped":true},{"level":4,"position":0.4,"n":30,"hits":13,"mean_confidence":0.4,"hit_rate":0.43333333333333335,"ci95":[0.2737748557646652,0.6080269299918639],"skipped":false},{"level":6,"position":0.6,"n":23,"hits":10,"mean_confidence":0.6,"hit_rate":null,"ci95":null,"skipped":true},{"level":8,"position":0.8,"n":31,"hits":15,"mean_confidence":0.8,"hit_rate":0.4838709677419355,"ci95":[0.31970251562417307,0.651596045519712],"skipped":false},{"level":10,"position":1.0,"n":25,"hits":17,"mean_confidence":1.0,"hit_rate":null,"ci95":null,"skipped":true}],"inversions":[],"tail":{"levels":[9,10],"n":25,"hits":17,"mean_confidence":1.0,"hit_rate":null,"ci95":null,"skipped":true,"values":[]},"segments":[{"name":"east","n":58,"hit_rate":0.2413793103448276,"mean_confidence":0.5896551724137932,"bias":0.34827586206896555,"ece":0.34827586206896555,"brier":0.3055172413793104,"mcb":0.1514345424690253,"brier_constant":0.18311533888228299,"dsc":0.02903263997199787,"unc":0.18311533888228299,"inversions":[]},{"name":"north","n":37,"hit_rate":0.7567567567567568,"mean_confidence":0.6270270270270271,"bias":-0.12972972972972974,"ece":0.18378378378378377,"brier":0.22486486486486487,"mcb":0.05754299754299755,"brier_constant":0.1840759678597516,"dsc":0.016754100537884287,"unc":0.1840759678597516,"inversions":[]},{"name":"south","n":40,"hit_rate":0.5,"mean_confidence":0.585,"bias":0.08499999999999996,"ece":0.23500000000000001,"brier":0.29300000000000004,"mcb":0.06943849206349209,"brier_constant":0.25,"dsc":0.026438492063492053,"unc":0.25,"inversions":[]}]}}],"published":["single","two_way"],"status":"warn"}
3	1	2	2026-02-27	52c6d66a8b8fa373544628d3c1b08df0fb39f07b5b6295dc8cd2a0fe694ae635	warn	2027-01-05 08:35:23.639047+13	{"source":{"table":"ai_predictions","name":"","id":"id","match":["match_id"],"model":"model_id","pick":"pick","confidence":"confidence","outcome":"hit_1x2","predicted":"","actual":"","weight":"","hit_values":[],"miss_values":[],"settled":"settled","created_at":"created_at","join_table":"matches","join_key":["id"],"settled_at":"matches.settled_at","starts_at":"matches.kickoff_at","segment":["matches.league"],"where":"","row_security":false,"scale":"1-10","dedupe":"latest","single_picks":["1","X","2","home","draw","away"],"two_way_picks":["1X","X1","X2","2X","12","21"]},"window":{"train_days":90,"holdout_days":14,"label_delay_days":null,"timezone":"UTC"},"map":{"method":"smooth","follow":true},"checks":{"min_bucket_n":30,"min_train_n":50,"min_holdout_n":5,"min_model_n":200,"inversion_gap":0.04,"alpha":0.05,"drift_gap":0.05,"odds_gap":1.5},"tiers":{"names":["low","medium","high"]},"accept":[]}	{"checks":[["rows_usable",""],["source_fresh",""],["min_n","single"],["min_n","two_way"],["bucket_min_n","single"],["bucket_min_n","two_way"],["confidence_monotonic","single"],["confidence_monotonic","two_way"],["outcomes_plausible","single"],["outcomes_plausible","two_way"],["map_monotonic","single"],["map_monotonic","two_way"],["holdout_skill","single"],["holdout_skill","two_way"],["map_drift","single"],["map_drift","two_way"],["served_calibration","single"],["served_calibration","two_way"]],"notes":["Two-way calls hit 45.9% (n=135), clearly less than the two in three that guessing gives. That points at how they are settled, not at the label."],"source":"ai_predictions","scale":"1-10","tiers":[],"rows":{"read":1179,"used":393,"duplicates":786,"excluded":{"unsettled":0,"no_outcome":0,"no_confidence":0,"late":0,"malformed":0},"malformed":{"off_scale":0,"unknown_pick":0,"no_match":0,"no_settlement_time":0},"dedupe":"latest"},"summary":["For single calls the label is not a probability: it states 60.6% on average and the calls hit 45.7%, and a bucket is typically off by 20.5 points. Read as one, it scores worse than a constant forecast. A higher label does hit more often: single calls go from 29.4% at 2 to 65.4% at 10.","For two-way calls the label is not a probability: it states 59.9% on average and the calls hit 45.9%, and a bucket is typically off by 18.1 points. Read as one, it scores worse than a constant forecast. Nothing shows that a higher label hits more often: two-way calls go from 43.3% at 4 to 48.4% at 8."],"models":[{"model":"alpha","n":234,"hit_rate":0.3418803418803419,"ci95":[0.2840972605230482,0.40477111269111155],"mean_confidence":0.5846153846153846,"bias":0.24273504273504276,"bias_ci95":[0.17640082134560747,0.30906926412447805],"brier":0.32581196581196586},{"model":"delta","n":243,"hit_rate":0.345679012345679,"ci95":[0.2887024992487928,0.4074587519513953],"mean_confidence":0.5753086419753086,"bias":0.22962962962962963,"bias_ci95":[0.16638734080848855,0.2928719184507707],"brier":0.3046913580246914},{"model":"gamma","n":206,"hit_rate":0.529126213592233,"ci95":[0.4610550652738897,0.5961309649197615],"mean_confidence":0.6009708737864077,"bias":0.07184466019417468,"bias_ci95":[0.003775099343289484,0.13991422104505988],"brier":0.2524271844660193},{"model":"beta","n":221,"hit_rate":0.7013574660633484,"ci95":[0.6379971525222283,0.7578373188729046],"mean_confidence":0.5719457013574661,"bias":-0.12941176470588223,"bias_ci95":[-0.19361955961905547,-0.06520396979270898],"brier":0.25285067873303174}],"models_too_thin":0,"min_model_n":200,"fit_date":"2026-02-27","windows":{"train":["2025-11-15","2026-02-12"],"holdout":["2026-02-13","2026-02-26"]},"groups":[{"name":"single","n_train":222,"n_holdout":36,"band":[0.324200474,0.646334022],"map":[{"confidence":1,"probability":0.277719602,"ci95":[0.124267365,0.411707169],"extrapolated":true},{"confidence":2,"probability":0.324200474,"ci95":[0.247287726,0.411707169],"extrapolated":false},{"confidence":3,"probability":0.350320625,"ci95":[0.247287726,0.465634894],"extrapolated":false},{"confidence":4,"probability":0.380726876,"ci95":[0.302459727,0.465634894],"extrapolated":false},{"confidence":5,"probability":0.39903979,"ci95":[0.302459727,0.493970068],"extrapolated":false},{"confidence":6,"probability":0.412332625,"ci95":[0.335183986,0.493970068],"extrapolated":false},{"confidence":7,"probability":0.449599548,"ci95":[0.335183986,0.560641516],"extrapolated":false},{"confidence":8,"probability":0.47116016,"ci95":[0.383465224,0.560641516],"extrapolated":false},{"confidence":9,"probability":0.540201446,"ci95":[0.383465224,0.698000472],"extrapolated":false},{"confidence":10,"probability":0.646334022,"ci95":[0.550204706,0.732198817],"extrapolated":false}],"segment_maps":3,"model_maps":4,"changes":[],"holdout":{"brier":0.22705591453984997,"brier_raw":0.28973333451588945,"brier_constant":0.2500250727577224,"skill":0.09186741939329357,"versus_raw":{"value":-0.06267741997603977,"ci95":[-0.14451613103249653,0.019161291080416976],"p_worse":0.933331037199742},"versus_constant":{"value":-0.022969158217872647,"ci95":[-0.0715112491603059,0.025572932724560606],"p_worse":0.8231447658090614},"drift":{"hit_rate":0.4666666475931785,"expected":0.43448735480190237,"shift":0.032179292791276126,"p_value":0.6704808445103337},"n":83,"matches":50,"hit_rate":0.4666666475931785,"expected":0.4336555464065886,"log_loss":0.6474012240466558,"log_loss_raw":1.5363349214708237,"log_loss_constant":0.6932232324641939,"log_loss_versus_raw":{"value":-0.8889336974241674,"ci95":[-1.8112145412386327,0.0333471463902979],"p_worse":0.9705605879108089},"log_loss_versus_constant":{"value":-0.045822008417538126,"ci95":[-0.1578963795098181,0.06625236267474184],"p_worse":0.7885320885379712},"step_days":1,"parts":[{"subject":{"column":"model","value":"beta"},"n":24,"hit_rate":0.625,"expected":0.6365280615,"brier":0.20172260799570452,"brier_raw":0.29333333333333345,"log_loss":0.5857459082492745},{"subject":{"column":"model","value":"alpha"},"n":22,"hit_rate":0.5,"expected":0.31391177945454546,"brier":0.25146199132741387,"brier_raw":0.2254545454545455,"log_loss":0.6986176446139214},{"subject":{"column":"model","value":"delta"},"n":22,"hit_rate":0.4090909090909091,"expected":0.3127887395909092,"brier":0.23812202352724496,"brier_raw":0.36181818181818187,"log_loss":0.6826339850543964},{"subject":{"column":"model","value":"gamma"},"n":15,"hit_rate":0.3333333333333333,"expected":0.5130150461333334,"brier":0.19368271993435665,"brier_raw":0.24000000000000002,"log_loss":0.5762541055948595},{"subject":{"column":"segment.matches.league","value":"east"},"n":29,"hit_rate":0.4166666706403098,"expected":0.4343790918610842,"brier":0.2325622484855153,"brier_raw":0.32199999246597255,"log_loss":0.6594773956148295},{"subject":{"column":"segment.matches.league","value":"south"},"n":28,"hit_rate":0.4222221911394998,"expected":0.38593154684987674,"brier":0.23586324497392613,"brier_raw":0.2724444672196029,"log_loss":0.6676260198391891},{"subject":{"column":"segment.matches.league","value":"north"},"n":26,"hit_rate":0.5777777452822044,"expected":0.4804148186139699,"brier":0.21090680492808087,"brier_raw":0.26399998779296724,"log_loss":0.6110748648835883}]},"replaced":{"brier":0.2805473253759621,"brier_raw":0.23739130434782613,"brier_constant":0.24265590089881023,"skill":-0.1561529076226873,"versus_raw":{"value":0.04315602102813604,"ci95":[-0.06651146489769441,0.1528235069539665],"p_worse":0.22027073970980227},"versus_constant":{"value":0.03789142447715187,"ci95":[-0.03345700139090904,0.10923985034521277],"p_worse":0.14896341781264177},"drift":null,"n":25,"matches":23,"hit_rate":0.391304347826087,"expected":0.3979256632173913,"log_loss":0.7586163915825254,"log_loss_raw":1.142664311502901,"log_loss_constant":0.678446336807902,"log_loss_versus_raw":{"value":-0.3840479199203757,"ci95":[-1.5007269386933217,0.7326310988525704],"p_worse":0.7498666698306791},"log_loss_versus_constant":{"value":0.0801700547746234,"ci95":[-0.08526037513469,0.2456004846839368],"p_worse":0.171099880848546},"step_days":1,"parts":[{"subject":{"column":"model","value":"delta"},"n":9,"hit_rate":0.4444444444444444,"expected":0.31372042944444445,"brier":0.21430436788045437,"brier_raw":0.15111111111111108,"log_loss":0.5977825262335643},{"subject":{"column":"model","value":"beta"},"n":7,"hit_rate":0.3333333333333333,"expected":0.5668385426666666,"brier":0.31930024827196696,"brier_raw":0.2966666666666667,"log_loss":0.8518525791939314},{"subject":{"column":"model","value":"alpha"},"n":6,"hit_rate":0.6,"expected":0.2558235654,"brier":0.33129416357955754,"brier_raw":0.12000000000000002,"log_loss":0.8902879192362498},{"subject":{"column":"model","value":"gamma"},"n":3,"hit_rate":0.0,"expected":0.5495524353333334,"brier":0.3171922883978167,"brier_raw":0.5733333333333333,"log_loss":0.8351930663170558},{"subject":{"column":"segment.matches.league","value":"east"},"n":13,"hit_rate":0.4166666666666667,"expected":0.35636388125,"brier":0.28234140013345677,"brier_raw":0.22833333333333336,"log_loss":0.7569014330833456},{"subject":{"column":"segment.matches.league","value":"north"},"n":8,"hit_rate":0.25,"expected":0.4433944565000001,"brier":0.29387542844693115,"brier_raw":0.295,"log_loss":0.7952277132921913},{"subject":{"column":"segment.matches.league","value":"south"},"n":4,"hit_rate":0.6666666666666666,"expected":0.44292267566666665,"brier":0.23782941815673275,"brier_raw":0.12,"log_loss":0.6678460343534692}]},"audit":{"name":"single","n":258,"hit_rate":0.4573643410852713,"mean_confidence":0.6062015503875969,"bias":0.14883720930232563,"ece":0.20465116279069767,"brier":0.29395348837209306,"mcb":0.05890954639112267,"brier_constant":0.24818220058890694,"dsc":0.013138258607936548,"unc":0.24818220058890694,"buckets":[{"level":2,"position":0.2,"n":51,"hits":15,"mean_confidence":0.2,"hit_rate":0.29411764705882354,"ci95":[0.18708726420135474,0.42999075575686413],"skipped":false},{"level":4,"position":0.4,"n":44,"hits":20,"mean_confidence":0.4,"hit_rate":0.45454545454545453,"ci95":[0.31705234142220895,0.5993381680103802],"skipped":false},{"level":6,"position":0.6,"n":61,"hits":28,"mean_confidence":0.6,"hit_rate":0.45901639344262296,"ci95":[0.34012932293855763,0.5827595186924353],"skipped":false},{"level":8,"position":0.8,"n":50,"hits":21,"mean_confidence":0.8,"hit_rate":0.42,"ci95":[0.2937500335471198,0.5576655823142176],"skipped":false},{"level":10,"position":1.0,"n":52,"hits":34,"mean_confidence":1.0,"hit_rate":0.6538461538461539,"ci95":[0.5180355424727014,0.7684899233353408],"skipped":false}],"inversions":[],"tail":{"levels":[9,10],"n":52,"hits":34,"mean_confidence":1.0,"hit_rate":0.6538461538461539,"ci95":[0.5180355424727014,0.7684899233353408],"skipped":false,"values":[]},"segments":[{"name":"east","n":90,"hit_rate":0.35555555555555557,"mean_confidence":0.5977777777777777,"bias":0.24222222222222217,"ece":0.24666666666666665,"brier":0.31422222222222224,"mcb":0.09487524366471736,"brier_constant":0.22913580246913579,"dsc":0.009788823911630912,"unc":0.22913580246913579,"inversions":[]},{"name":"north","n":83,"hit_rate":0.5060240963855421,"mean_confidence":0.5855421686746988,"bias":0.07951807228915664,"ece":0.14216867469879516,"brier":0.24337349397590366,"mcb":0.0277289609566084,"brier_constant":0.2499637102627377,"dsc":0.03431917724344244,"unc":0.2499637102627377,"inversions":[]},{"name":"south","n":85,"hit_rate":0.5176470588235295,"mean_confidence":0.6352941176470588,"bias":0.11764705882352933,"ece":0.2447058823529412,"brier":0.3218823529411765,"mcb":0.07820881514999165,"brier_constant":0.2496885813148789,"dsc":0.00601504352369403,"unc":0.2496885813148789,"inversions":[]}]}},{"name":"two_way","n_train":117,"n_holdout":18,"band":[0.396958684,0.725406047],"map":[{"confidence":1,"probability":0.347728706,"ci95":[0.156100282,0.509874679],"extrapolated":true},{"confidence":2,"probability":0.396958684,"ci95":[0.294010519,0.509874679],"extrapolated":false},{"confidence":3,"probability":0.43164939,"ci95":[0.294010519,0.559623523],"extrapolated":false},{"confidence":4,"probability":0.456085601,"ci95":[0.356206536,0.559623523],"extrapolated":false},{"confidence":5,"probability":0.497230762,"ci95":[0.356206536,0.638328928],"extrapolated":false},{"confidence":6,"probability":0.535179176,"ci95":[0.428934366,0.638328928],"extrapolated":false},{"confidence":7,"probability":0.563857023,"ci95":[0.428934366,0.694235503],"extrapolated":false},{"confidence":8,"probability":0.600160731,"ci95":[0.498152794,0.694235503],"extrapolated":false},{"confidence":9,"probability":0.650853712,"ci95":[0.498152794,0.79667745],"extrapolated":false},{"confidence":10,"probability":0.725406047,"ci95":[0.591807767,0.829639931],"extrapolated":false}],"segment_maps":3,"model_maps":4,"changes":[{"model":"gamma","segment":"","kind":"step","before":0.37139768819150193,"after":0.7248070140526311,"size":0.36156912251916246,"since":"2025-12-27"}],"holdout":{"brier":0.2106672661479035,"brier_raw":0.3084444461963796,"brier_constant":0.25048952159298565,"skill":0.1589777296544499,"versus_raw":{"value":-0.09777718004847605,"ci95":[-0.17875493261491876,-0.01679942748203335],"p_worse":0.9910231799688511},"versus_constant":{"value":-0.03982225544508214,"ci95":[-0.10126117085681004,0.02161665996664576],"p_worse":0.8980236590888094},"drift":{"hit_rate":0.5333333502875439,"expected":0.49683050317703953,"shift":0.03650284711050439,"p_value":0.708618572228646},"n":40,"matches":30,"hit_rate":0.5333333502875439,"expected":0.5005187363450294,"log_loss":0.6097321519426411,"log_loss_raw":1.584055523694774,"log_loss_constant":0.6941388300647956,"log_loss_versus_raw":{"value":-0.9743233717521331,"ci95":[-2.142016783195456,0.1933700396911897],"p_worse":0.9490167530378698},"log_loss_versus_constant":{"value":-0.08440667812215469,"ci95":[-0.2235444058336942,0.05473104958938482],"p_worse":0.8827791638301529},"step_days":1,"parts":[{"subject":{"column":"model","value":"delta"},"n":17,"hit_rate":0.29411764705882354,"expected":0.4364843026474721,"brier":0.20175449283183863,"brier_raw":0.3670588235294119,"log_loss":0.5844910645326289},{"subject":{"column":"model","value":"alpha"},"n":11,"hit_rate":0.45454545454545453,"expected":0.4283308135454545,"brier":0.3096638998828118,"brier_raw":0.4,"log_loss":0.8460347092792099},{"subject":{"column":"model","value":"beta"},"n":7,"hit_rate":0.8571428571428571,"expected":0.647130959,"brier":0.10943677681979912,"brier_raw":0.06285714285714286,"log_loss":0.3830676263691834},{"subject":{"column":"model","value":"gamma"},"n":5,"hit_rate":0.8,"expected":0.6823424316000001,"brier":0.24500013477775306,"brier_raw":0.256,"log_loss":0.681817660378919},{"subject":{"column":"segment.matches.league","value":"east"},"n":18,"hit_rate":0.39285714285714285,"expected":0.36065239310739383,"brier":0.21743941428825916,"brier_raw":0.3642857142857144,"log_loss":0.6320144726359673},{"subject":{"column":"segment.matches.league","value":"south"},"n":12,"hit_rate":0.3750000447034889,"expected":0.5968594584656298,"brier":0.26198066916624263,"brier_raw":0.29916667213042647,"log_loss":0.716486500588752},{"subject":{"column":"segment.matches.league","value":"north"},"n":10,"hit_rate":0.9375,"expected":0.648944126375,"brier":0.14750261000097634,"brier_raw":0.22000000000000003,"log_loss":0.46398375480931986}]},"replaced":{"brier":0.20993105001554818,"brier_raw":0.3085714285714286,"brier_constant":0.255431469506124,"skill":0.17813161228156715,"versus_raw":{"value":-0.0986403785558804,"ci95":[-0.17903509374533233,-0.01824566336642848],"p_worse":0.9919088940514679},"versus_constant":{"value":-0.04550041949057582,"ci95":[-0.16058980591642244,0.06958896693527081],"p_worse":0.7807914274312038},"drift":null,"n":14,"matches":14,"hit_rate":0.42857142857142855,"expected":0.5291007877821222,"log_loss":0.6050232409442389,"log_loss_raw":2.4581701643242804,"log_loss_constant":0.7040258873583055,"log_loss_versus_raw":{"value":-1.8531469233800415,"ci95":[-4.175360396071856,0.4690665493117723],"p_worse":0.9410992731299068},"log_loss_versus_constant":{"value":-0.09900264641406666,"ci95":[-0.3578647503255538,0.15985945749742053],"p_worse":0.7732505317857763},"step_days":1,"parts":[{"subject":{"column":"model","value":"delta"},"n":7,"hit_rate":0.42857142857142855,"expected":0.33142297699281603,"brier":0.13505463308412297,"brier_raw":0.1885714285714286,"log_loss":0.4356866454526909},{"subject":{"column":"model","value":"gamma"},"n":3,"hit_rate":1.0,"expected":0.8114575863333333,"brier":0.03724138620631853,"brier_raw":0.06666666666666667,"log_loss":0.21018223341972667},{"subject":{"column":"model","value":"alpha"},"n":2,"hit_rate":0.0,"expected":0.779635209,"brier":0.6078647949967013,"brier_raw":1.0,"log_loss":1.5128184439398866},{"subject":{"column":"model","value":"beta"},"n":2,"hit_rate":0.0,"expected":0.5469035065000001,"brier":0.33309926000822765,"brier_raw":0.4000000000000001,"log_loss":0.8821676334557766},{"subject":{"column":"segment.matches.league","value":"south"},"n":7,"hit_rate":0.5714285714285714,"expected":0.6523470988571428,"brier":0.367962633448321,"brier_raw":0.5485714285714286,"log_loss":0.9602899639142712},{"subject":{"column":"segment.matches.league","value":"east"},"n":6,"hit_rate":0.16666666666666666,"expected":0.32861735249161866,"brier":0.0577013035652317,"brier_raw":0.07333333333333335,"log_loss":0.26803373898120164},{"subject":{"column":"segment.matches.league","value":"north"},"n":1,"hit_rate":1.0,"expected":0.869277222,"brier":0.01708844468803728,"brier_raw":0.03999999999999998,"log_loss":0.1400931919322359}]},"audit":{"name":"two_way","n":135,"hit_rate":0.45925925925925926,"mean_confidence":0.5985185185185184,"bias":0.1392592592592592,"ece":0.18074074074074073,"brier":0.27970370370370373,"mcb":0.047732143118772385,"brier_constant":0.24834019204389574,"dsc":0.01636863145896439,"unc":0.24834019204389574,"buckets":[{"level":2,"position":0.2,"n":26,"hits":7,"mean_confidence":0.2,"hit_rate":null,"ci95":null,"skipped":true},{"level":4,"position":0.4,"n":30,"hits":13,"mean_confidence":0.4,"hit_rate":0.43333333333333335,"ci95":[0.2737748557646652,0.6080269299918639],"skipped":false},{"level":6,"position":0.6,"n":23,"hits":10,"mean_confidence":0.6,"hit_rate":null,"ci95":null,"skipped":true},{"level":8,"position":0.8,"n":31,"hits":15,"mean_confidence":0.8,"hit_rate":0.4838709677419355,"ci95":[0.31970251562417307,0.651596045519712],"skipped":false},{"level":10,"position":1.0,"n":25,"hits":17,"mean_confidence":1.0,"hit_rate":null,"ci95":null,"skipped":true}],"inversions":[],"tail":{"levels":[9,10],"n":25,"hits":17,"mean_confidence":1.0,"hit_rate":null,"ci95":null,"skipped":true,"values":[]},"segments":[{"name":"east","n":58,"hit_rate":0.2413793103448276,"mean_confidence":0.5896551724137932,"bias":0.34827586206896555,"ece":0.34827586206896555,"brier":0.3055172413793104,"mcb":0.1514345424690253,"brier_constant":0.18311533888228299,"dsc":0.02903263997199787,"unc":0.18311533888228299,"inversions":[]},{"name":"north","n":37,"hit_rate":0.7567567567567568,"mean_confidence":0.6270270270270271,"bias":-0.12972972972972974,"ece":0.18378378378378377,"brier":0.22486486486486487,"mcb":0.05754299754299755,"brier_constant":0.1840759678597516,"dsc":0.016754100537884287,"unc":0.1840759678597516,"inversions":[]},{"name":"south","n":40,"hit_rate":0.5,"mean_confidence":0.585,"bias":0.08499999999999996,"ece":0.23500000000000001,"brier":0.29300000000000004,"mcb":0.06943849206349209,"brier_constant":0.25,"dsc":0.026438492063492053,"unc":0.25,"inversions":[]}]}}],"published":["single","two_way"],"status":"warn"}
4	1	1	2026-02-28	cc36f220a7bc042902658c500a715e8d5316e2a92509aa307883366a3cb86984	warn	2027-01-05 08:35:24.852456+13	{"source":{"table":"ai_predictions","name":"","id":"id","match":["match_id"],"model":"model_id","pick":"pick","confidence":"confidence","outcome":"hit_1x2","predicted":"","actual":"","weight":"","hit_values":[],"miss_values":[],"settled":"settled","created_at":"created_at","join_table":"matches","join_key":["id"],"settled_at":"matches.settled_at","starts_at":"matches.kickoff_at","segment":["matches.league"],"where":"","row_security":false,"scale":"1-10","dedupe":"latest","single_picks":["1","X","2","home","draw","away"],"two_way_picks":["1X","X1","X2","2X","12","21"]},"window":{"train_days":90,"holdout_days":14,"label_delay_days":null,"timezone":"UTC"},"map":{"method":"smooth","follow":true},"checks":{"min_bucket_n":30,"min_train_n":50,"min_holdout_n":5,"min_model_n":200,"inversion_gap":0.04,"alpha":0.05,"drift_gap":0.05,"odds_gap":1.5},"tiers":{"names":["low","medium","high"]},"accept":[]}	{"checks":[["rows_usable",""],["source_fresh",""],["min_n","single"],["min_n","two_way"],["bucket_min_n","single"],["bucket_min_n","two_way"],["confidence_monotonic","single"],["confidence_monotonic","two_way"],["outcomes_plausible","single"],["outcomes_plausible","two_way"],["map_monotonic","single"],["map_monotonic","two_way"],["holdout_skill","single"],["holdout_skill","two_way"],["map_drift","single"],["map_drift","two_way"],["served_calibration","single"],["served_calibration","two_way"]],"notes":["Two-way calls hit 46.7% (n=137), clearly less than the two in three that guessing gives. That points at how they are settled, not at the label."],"source":"ai_predictions","scale":"1-10","tiers":[],"rows":{"read":1191,"used":397,"duplicates":794,"excluded":{"unsettled":0,"no_outcome":0,"no_confidence":0,"late":0,"malformed":0},"malformed":{"off_scale":0,"unknown_pick":0,"no_match":0,"no_settlement_time":0},"dedupe":"latest"},"summary":["For single calls the label is not a probability: it states 60.4% on average and the calls hit 45.8%, and a bucket is typically off by 20.5 points. Read as one, it scores worse than a constant forecast. A higher label does hit more often: single calls go from 28.8% at 2 to 65.4% at 10.","For two-way calls the label is not a probability: it states 60.3% on average and the calls hit 46.7%, and a bucket is typically off by 17.7 points. Read as one, it scores worse than a constant forecast. Nothing shows that a higher label hits more often: two-way calls go from 43.3% at 4 to 50.0% at 8."],"models":[{"model":"alpha","n":237,"hit_rate":0.34177215189873417,"ci95":[0.2843410993678115,0.40425072212652136],"mean_confidence":0.5839662447257383,"bias":0.24219409282700416,"bias_ci95":[0.17615544963757163,0.3082327360164367],"brier":0.32658227848101257},{"model":"delta","n":244,"hit_rate":0.3442622950819672,"ci95":[0.28747474193232875,0.40587761177947007],"mean_confidence":0.5737704918032787,"bias":0.22950819672131145,"bias_ci95":[0.16652518122888227,0.29249121221374064],"brier":0.30360655737704917},{"model":"gamma","n":207,"hit_rate":0.5314009661835749,"ci95":[0.46346954376724103,0.598188159004848],"mean_confidence":0.6028985507246377,"bias":0.07149758454106281,"bias_ci95":[0.003754244768984852,0.13924092431314078],"brier":0.2512077294685991},{"model":"beta","n":223,"hit_rate":0.7040358744394619,"ci95":[0.6410778373597378,0.7600833986554588],"mean_confidence":0.5748878923766816,"bias":-0.12914798206278033,"bias_ci95":[-0.1927918641242235,-0.06550410000133718],"brier":0.25076233183856506}],"models_too_thin":0,"min_model_n":200,"fit_date":"2026-02-28","windows":{"train":["2025-11-16","2026-02-13"],"holdout":["2026-02-14","2026-02-27"]},"groups":[{"name":"single","n_train":226,"n_holdout":34,"band":[0.321947406,0.645856088],"map":[{"confidence":1,"probability":0.276130391,"ci95":[0.123216637,0.408453584],"extrapolated":true},{"confidence":2,"probability":0.321947406,"ci95":[0.245987027,0.408453584],"extrapolated":false},{"confidence":3,"probability":0.349052103,"ci95":[0.245987027,0.465921748],"extrapolated":false},{"confidence":4,"probability":0.381213823,"ci95":[0.303062693,0.465921748],"extrapolated":false},{"confidence":5,"probability":0.397836719,"ci95":[0.303062693,0.492445337],"extrapolated":false},{"confidence":6,"probability":0.411013029,"ci95":[0.334123652,0.492445337],"extrapolated":false},{"confidence":7,"probability":0.447580865,"ci95":[0.334123652,0.55711174],"extrapolated":false},{"confidence":8,"probability":0.4670782,"ci95":[0.379093426,0.55711174],"extrapolated":false},{"confidence":9,"probability":0.538296505,"ci95":[0.379093426,0.69714786],"extrapolated":false},{"confidence":10,"probability":0.645856088,"ci95":[0.549493356,0.731933269],"extrapolated":false}],"segment_maps":3,"model_maps":4,"changes":[],"holdout":{"brier":0.23255933585025873,"brier_raw":0.28333333390553783,"brier_constant":0.2514106953729476,"skill":0.07498232919138292,"versus_raw":{"value":-0.05077399805527922,"ci95":[-0.13069856831297877,0.029150572202420323],"p_worse":0.8934550898551812},"versus_constant":{"value":-0.018851359522688856,"ci95":[-0.06811258744850045,0.030409868403122736],"p_worse":0.7733852695718331},"drift":{"hit_rate":0.4766666485468529,"expected":0.420770385578987,"shift":0.05589626296786593,"p_value":0.4576235786786731},"n":80,"matches":50,"hit_rate":0.4766666485468529,"expected":0.42527605274266433,"log_loss":0.6584544582001928,"log_loss_raw":1.407342710908267,"log_loss_constant":0.6960112924656785,"log_loss_versus_raw":{"value":-0.7488882527080739,"ci95":[-1.6042945623041005,0.10651805688795268],"p_worse":0.956910074566998},"log_loss_versus_constant":{"value":-0.03755683426548579,"ci95":[-0.15130951160498418,0.07619584307401259],"p_worse":0.741218335968567},"step_days":1,"parts":[{"subject":{"column":"model","value":"beta"},"n":23,"hit_rate":0.6086956521739131,"expected":0.6345191874782607,"brier":0.2059298194936872,"brier_raw":0.2782608695652175,"log_loss":0.5942047966516455},{"subject":{"column":"model","value":"alpha"},"n":22,"hit_rate":0.5454545454545454,"expected":0.2993525543181818,"brier":0.26171309176997704,"brier_raw":0.1963636363636364,"log_loss":0.7184346762801082},{"subject":{"column":"model","value":"delta"},"n":21,"hit_rate":0.42857142857142855,"expected":0.31575933180952387,"brier":0.24645041548307473,"brier_raw":0.36190476190476195,"log_loss":0.7014638662439674},{"subject":{"column":"model","value":"gamma"},"n":14,"hit_rate":0.35714285714285715,"expected":0.522440491,"brier":0.19716695548697244,"brier_raw":0.24571428571428572,"log_loss":0.5832245289267515},{"subject":{"column":"segment.matches.league","value":"east"},"n":31,"hit_rate":0.37878788075828035,"expected":0.4143763470332745,"brier":0.2157811454277038,"brier_raw":0.3290909025491759,"log_loss":0.6220046224057689},{"subject":{"column":"segment.matches.league","value":"north"},"n":27,"hit_rate":0.5416666318972864,"expected":0.47019929805624133,"brier":0.20406023754842104,"brier_raw":0.24999998688697664,"log_loss":0.596850668617381},{"subject":{"column":"segment.matches.league","value":"south"},"n":22,"hit_rate":0.5694444289913859,"expected":0.38536118605493963,"brier":0.301318154426426,"brier_raw":0.24388891281905384,"log_loss":0.8074175542556682}]},"replaced":{"brier":0.27304559113317833,"brier_raw":0.25583333333333336,"brier_constant":0.2356004542152573,"skill":-0.15893490970823487,"versus_raw":{"value":0.01721225779984494,"ci95":[-0.09631008365370874,0.13073459925339861],"p_worse":0.3831684591281941},"versus_constant":{"value":0.03744513691792101,"ci95":[-0.03062655636785247,0.10551683020369448],"p_worse":0.14048464408725214},"drift":null,"n":26,"matches":24,"hit_rate":0.3333333333333333,"expected":0.3970890685208333,"log_loss":0.7430060560196893,"log_loss_raw":1.1714108595131263,"log_loss_constant":0.6642623789803858,"log_loss_versus_raw":{"value":-0.42840480349343707,"ci95":[-1.4976359901735337,0.6408263831866594],"p_worse":0.7838586123851705},"log_loss_versus_constant":{"value":0.07874367703930371,"ci95":[-0.07919571768471767,0.2366830717633251],"p_worse":0.16424072381681082},"step_days":1,"parts":[{"subject":{"column":"model","value":"beta"},"n":8,"hit_rate":0.2857142857142857,"expected":0.5566968373571429,"brier":0.30870946955523293,"brier_raw":0.26000000000000006,"log_loss":0.8277900190344142},{"subject":{"column":"model","value":"delta"},"n":8,"hit_rate":0.375,"expected":0.29347898475,"brier":0.20621302265904723,"brier_raw":0.16999999999999998,"log_loss":0.5780280787112},{"subject":{"column":"model","value":"alpha"},"n":7,"hit_rate":0.5,"expected":0.27279509983333333,"brier":0.2984744756406367,"brier_raw":0.2066666666666667,"log_loss":0.8179685637651469},{"subject":{"column":"model","value":"gamma"},"n":3,"hit_rate":0.0,"expected":0.5495524353333334,"brier":0.3171922883978167,"brier_raw":0.5733333333333333,"log_loss":0.8351930663170558},{"subject":{"column":"segment.matches.league","value":"east"},"n":14,"hit_rate":0.38461538461538464,"expected":0.3670220991153847,"brier":0.2793842769085897,"brier_raw":0.21384615384615385,"log_loss":0.7510345432070337},{"subject":{"column":"segment.matches.league","value":"north"},"n":8,"hit_rate":0.25,"expected":0.44435328712500005,"brier":0.29240101540538993,"brier_raw":0.295,"log_loss":0.7917615203968131},{"subject":{"column":"segment.matches.league","value":"south"},"n":4,"hit_rate":0.3333333333333333,"expected":0.401341353,"brier":0.19396348804716454,"brier_raw":0.3333333333333333,"log_loss":0.5782013732022009}]},"audit":{"name":"single","n":260,"hit_rate":0.4576923076923077,"mean_confidence":0.6038461538461538,"bias":0.14615384615384613,"ece":0.20461538461538462,"brier":0.29323076923076924,"mcb":0.05849211045364891,"brier_constant":0.24821005917159766,"dsc":0.013471400394477334,"unc":0.24821005917159766,"buckets":[{"level":2,"position":0.2,"n":52,"hits":15,"mean_confidence":0.2,"hit_rate":0.28846153846153844,"ci95":[0.18329960414709912,0.4227278803668426],"skipped":false},{"level":4,"position":0.4,"n":45,"hits":21,"mean_confidence":0.4,"hit_rate":0.4666666666666667,"ci95":[0.32935132065011297,0.6092254525987463],"skipped":false},{"level":6,"position":0.6,"n":61,"hits":28,"mean_confidence":0.6,"hit_rate":0.45901639344262296,"ci95":[0.34012932293855763,0.5827595186924353],"skipped":false},{"level":8,"position":0.8,"n":50,"hits":21,"mean_confidence":0.8,"hit_rate":0.42,"ci95":[0.2937500335471198,0.5576655823142176],"skipped":false},{"level":10,"position":1.0,"n":52,"hits":34,"mean_confidence":1.0,"hit_rate":0.6538461538461539,"ci95":[0.5180355424727014,0.7684899233353408],"skipped":false}],"inversions":[],"tail":{"levels":[9,10],"n":52,"hits":34,"mean_confidence":1.0,"hit_rate":0.6538461538461539,"ci95":[0.5180355424727014,0.7684899233353408],"skipped":false,"values":[]},"segments":[{"name":"east","n":90,"hit_rate":0.35555555555555557,"mean_confidence":0.5977777777777777,"bias":0.24222222222222217,"ece":0.24666666666666665,"brier":0.31422222222222224,"mcb":0.09487524366471736,"brier_constant":0.22913580246913579,"dsc":0.009788823911630912,"unc":0.22913580246913579,"inversions":[]},{"name":"north","n":84,"hit_rate":0.5,"mean_confidence":0.5809523809523809,"bias":0.08095238095238089,"ece":0.13809523809523808,"brier":0.24095238095238097,"mcb":0.027091836734693897,"brier_constant":0.25,"dsc":0.036139455782312924,"unc":0.25,"inversions":[]},{"name":"south","n":86,"hit_rate":0.5232558139534884,"mean_confidence":0.6325581395348837,"bias":0.1093023255813953,"ece":0.24883720930232556,"brier":0.3223255813953489,"mcb":0.07841600260204917,"brier_constant":0.24945916711736074,"dsc":0.005549588324061022,"unc":0.24945916711736074,"inversions":[]}]}},{"name":"two_way","n_train":117,"n_holdout":20,"band":[0.395147577,0.739161262],"map":[{"confidence":1,"probability":0.343016378,"ci95":[0.152779482,0.508683203],"extrapolated":true},{"confidence":2,"probability":0.395147577,"ci95":[0.291841574,0.508683203],"extrapolated":false},{"confidence":3,"probability":0.431400765,"ci95":[0.291841574,0.560645963],"extrapolated":false},{"confidence":4,"probability":0.456868385,"ci95":[0.356702334,0.560645963],"extrapolated":false},{"confidence":5,"probability":0.499321146,"ci95":[0.356702334,0.640576159],"extrapolated":false},{"confidence":6,"probability":0.537809496,"ci95":[0.431735468,0.640576159],"extrapolated":false},{"confidence":7,"probability":0.568576493,"ci95":[0.431735468,0.699714181],"extrapolated":false},{"confidence":8,"probability":0.606846934,"ci95":[0.505644117,0.699714181],"extrapolated":false},{"confidence":9,"probability":0.660110371,"ci95":[0.505644117,0.804003243],"extrapolated":false},{"confidence":10,"probability":0.739161262,"ci95":[0.609488058,0.838951915],"extrapolated":false}],"segment_maps":3,"model_maps":4,"changes":[{"model":"gamma","segment":"","kind":"step","before":0.3490256109685572,"after":0.7111109743766234,"size":0.36650751709775414,"since":"2025-12-16"}],"holdout":{"brier":0.19779154034195112,"brier_raw":0.27916666743656005,"brier_constant":0.24659830048735507,"skill":0.19792009940436162,"versus_raw":{"value":-0.08137512709460887,"ci95":[-0.1597235308489658,-0.003026723340251933],"p_worse":0.9791087761745326},"versus_constant":{"value":-0.048806760145403874,"ci95":[-0.10742565671021731,0.009812136419409555],"p_worse":0.9486484915171801},"drift":{"hit_rate":0.5937500176951295,"expected":0.5031769778544251,"shift":0.09057303984070442,"p_value":0.340094359760335},"n":42,"matches":32,"hit_rate":0.5937500176951295,"expected":0.520259418050231,"log_loss":0.580091729700722,"log_loss_raw":1.4633912004752752,"log_loss_constant":0.6863454769165603,"log_loss_versus_raw":{"value":-0.8832994707745534,"ci95":[-1.9827563285331744,0.2161573869840676],"p_worse":0.9423287897559994},"log_loss_versus_constant":{"value":-0.10625374721583858,"ci95":[-0.2392636915859564,0.026756197154279238],"p_worse":0.9412904329059868},"step_days":1,"parts":[{"subject":{"column":"model","value":"delta"},"n":16,"hit_rate":0.3125,"expected":0.4321912015624999,"brier":0.19500198440468225,"brier_raw":0.3675000000000001,"log_loss":0.5703761481346203},{"subject":{"column":"model","value":"alpha"},"n":11,"hit_rate":0.45454545454545453,"expected":0.4311947361818182,"brier":0.30941550858898187,"brier_raw":0.4,"log_loss":0.8449150942539373},{"subject":{"column":"model","value":"beta"},"n":9,"hit_rate":0.8888888888888888,"expected":0.6589967226666666,"brier":0.11214203123903081,"brier_raw":0.05333333333333334,"log_loss":0.3840952483809596},{"subject":{"column":"model","value":"gamma"},"n":6,"hit_rate":0.8333333333333334,"expected":0.6873222113333334,"brier":0.2195159412778697,"brier_raw":0.21333333333333335,"log_loss":0.624970651554642},{"subject":{"column":"segment.matches.league","value":"east"},"n":20,"hit_rate":0.46875,"expected":0.39467531859375,"brier":0.21068085748465623,"brier_raw":0.3212500000000001,"log_loss":0.6160418627188151},{"subject":{"column":"segment.matches.league","value":"north"},"n":11,"hit_rate":0.9444444444444444,"expected":0.6791171162777778,"brier":0.12993808232995602,"brier_raw":0.1955555555555556,"log_loss":0.4203238315137303},{"subject":{"column":"segment.matches.league","value":"south"},"n":11,"hit_rate":0.42857148695965996,"expected":0.6030631875107453,"brier":0.25557041218865145,"brier_raw":0.2904761955365039,"log_loss":0.7033358829761814}]},"replaced":{"brier":0.15351121363123668,"brier_raw":0.23714285714285716,"brier_constant":0.24632583380433867,"skill":0.3767961270632557,"versus_raw":{"value":-0.08363164351162046,"ci95":[-0.16667748438887292,-0.0005858026343680128],"p_worse":0.9757971587158862},"versus_constant":{"value":-0.09281462017310203,"ci95":[-0.18281573395067924,-0.0028135063955248146],"p_worse":0.9783722270748298},"drift":null,"n":14,"matches":14,"hit_rate":0.5714285714285714,"expected":0.5056381357857143,"log_loss":0.47904656321508615,"log_loss_raw":1.471347981612546,"log_loss_constant":0.6857899204582363,"log_loss_versus_raw":{"value":-0.9923014183974602,"ci95":[-2.7113997489819677,0.7267969121870471],"p_worse":0.8710428101554599},"log_loss_versus_constant":{"value":-0.20674335724314985,"ci95":[-0.40653821469358264,-0.006948499792717028],"p_worse":0.9787264044035549},"step_days":1,"parts":[{"subject":{"column":"model","value":"delta"},"n":7,"hit_rate":0.42857142857142855,"expected":0.33249009414285713,"brier":0.1352421935753155,"brier_raw":0.22857142857142862,"log_loss":0.4364100093148181},{"subject":{"column":"model","value":"gamma"},"n":4,"hit_rate":1.0,"expected":0.789782865,"brier":0.04637144862430274,"brier_raw":0.05,"log_loss":0.23768382345565497},{"subject":{"column":"model","value":"alpha"},"n":2,"hit_rate":0.5,"expected":0.616281219,"brier":0.443756538641592,"brier_raw":0.6799999999999999,"log_loss":1.1275286394965232},{"subject":{"column":"model","value":"beta"},"n":1,"hit_rate":0.0,"expected":0.359809344,"brier":0.12946276402971033,"brier_raw":0.16000000000000003,"log_loss":0.44598924699181414},{"subject":{"column":"segment.matches.league","value":"east"},"n":7,"hit_rate":0.2857142857142857,"expected":0.38621674471428574,"brier":0.0598503515441391,"brier_raw":0.06285714285714286,"log_loss":0.27531077935638665},{"subject":{"column":"segment.matches.league","value":"south"},"n":5,"hit_rate":0.8,"expected":0.6054256551999999,"brier":0.2884374146039661,"brier_raw":0.44000000000000006,"log_loss":0.7807905047501638},{"subject":{"column":"segment.matches.league","value":"north"},"n":2,"hit_rate":1.0,"expected":0.674144206,"brier":0.14400872850425483,"brier_raw":0.3400000000000001,"log_loss":0.4377619528828411}]},"audit":{"name":"two_way","n":137,"hit_rate":0.46715328467153283,"mean_confidence":0.602919708029197,"bias":0.1357664233576642,"ece":0.17664233576642335,"brier":0.2759124087591241,"mcb":0.04472491435360362,"brier_constant":0.24892109329213064,"dsc":0.017733598886610163,"unc":0.24892109329213064,"buckets":[{"level":2,"position":0.2,"n":26,"hits":7,"mean_confidence":0.2,"hit_rate":null,"ci95":null,"skipped":true},{"level":4,"position":0.4,"n":30,"hits":13,"mean_confidence":0.4,"hit_rate":0.43333333333333335,"ci95":[0.2737748557646652,0.6080269299918639],"skipped":false},{"level":6,"position":0.6,"n":23,"hits":10,"mean_confidence":0.6,"hit_rate":null,"ci95":null,"skipped":true},{"level":8,"position":0.8,"n":32,"hits":16,"mean_confidence":0.8,"hit_rate":0.5,"ci95":[0.33630882869327483,0.6636911713067252],"skipped":false},{"level":10,"position":1.0,"n":26,"hits":18,"mean_confidence":1.0,"hit_rate":null,"ci95":null,"skipped":true}],"inversions":[],"tail":{"levels":[9,10],"n":26,"hits":18,"mean_confidence":1.0,"hit_rate":null,"ci95":null,"skipped":true,"values":[]},"segments":[{"name":"east","n":60,"hit_rate":0.26666666666666666,"mean_confidence":0.6,"bias":0.3333333333333333,"ece":0.3333333333333333,"brier":0.29600000000000004,"mcb":0.1370592185592186,"brier_constant":0.19555555555555557,"dsc":0.036614774114774123,"unc":0.19555555555555557,"inversions":[]},{"name":"north","n":37,"hit_rate":0.7567567567567568,"mean_confidence":0.6270270270270271,"bias":-0.12972972972972974,"ece":0.18378378378378377,"brier":0.22486486486486487,"mcb":0.05754299754299755,"brier_constant":0.1840759678597516,"dsc":0.016754100537884287,"unc":0.1840759678597516,"inversions":[]},{"name":"south","n":40,"hit_rate":0.5,"mean_confidence":0.585,"bias":0.08499999999999996,"ece":0.23500000000000001,"brier":0.29300000000000004,"mcb":0.06943849206349209,"brier_constant":0.25,"dsc":0.026438492063492053,"unc":0.25,"inversions":[]}]}}],"published":["single","two_way"],"status":"warn"}
\.
COPY calibration.leases (source_id, token, renewed_at) FROM stdin;
1	\N	\N
\.
COPY calibration.map_details (fit_id, group_name, source_id, in_use, combinations, coordinates, log_odds) FROM stdin;
1	single	1	[1,9]	[["alpha","east"],["alpha","north"],["alpha","south"],["beta","east"],["beta","north"],["beta","south"],["delta","east"],["delta","north"],["delta","south"],["gamma","east"],["gamma","north"],["gamma","south"]]	\N	\N
1	two_way	1	[1,9]	[["alpha","east"],["alpha","north"],["alpha","south"],["beta","east"],["beta","north"],["beta","south"],["delta","east"],["delta","north"],["delta","south"],["gamma","east"],["gamma","north"],["gamma","south"]]	\N	\N
2	single	1	[1,9]	[["alpha","east"],["alpha","north"],["alpha","south"],["beta","east"],["beta","north"],["beta","south"],["delta","east"],["delta","north"],["delta","south"],["gamma","east"],["gamma","north"],["gamma","south"]]	\N	\N
2	two_way	1	[1,9]	[["alpha","east"],["alpha","north"],["alpha","south"],["beta","east"],["beta","north"],["beta","south"],["delta","east"],["delta","north"],["delta","south"],["gamma","east"],["gamma","north"],["gamma","south"]]	\N	\N
3	single	1	[1,9]	[["alpha","east"],["alpha","north"],["alpha","south"],["beta","east"],["beta","north"],["beta","south"],["delta","east"],["delta","north"],["delta","south"],["gamma","east"],["gamma","north"],["gamma","south"]]	\N	\N
3	two_way	1	[1,9]	[["alpha","east"],["alpha","north"],["alpha","south"],["beta","east"],["beta","north"],["beta","south"],["delta","east"],["delta","north"],["delta","south"],["gamma","east"],["gamma","north"],["gamma","south"]]	\N	\N
4	single	1	[1,9]	[["alpha","east"],["alpha","north"],["alpha","south"],["beta","east"],["beta","north"],["beta","south"],["delta","east"],["delta","north"],["delta","south"],["gamma","east"],["gamma","north"],["gamma","south"]]	\N	\N
4	two_way	1	[1,9]	[["alpha","east"],["alpha","north"],["alpha","south"],["beta","east"],["beta","north"],["beta","south"],["delta","east"],["delta","north"],["delta","south"],["gamma","east"],["gamma","north"],["gamma","south"]]	\N	\N
\.
COPY calibration.map_parts (fit_id, group_name, part, source_id, column_name, value, shift, tilt, pivot) FROM stdin;
1	single	modelalpha	1	model	alpha	-0.602338969707489	-0.029230356216430664	-0.181357445
1	single	modelbeta	1	model	beta	1.0956057906150818	-0.0001786351203918457	-0.181357445
1	single	modeldelta	1	model	delta	-0.5533376336097717	0.009352147579193115	-0.181357445
1	single	modelgamma	1	model	gamma	0.15974146127700806	0.04822850227355957	-0.181357445
1	two_way	modelalpha	1	model	alpha	-0.027937710285186768	-0.02859431505203247	0.162668011
1	two_way	modelbeta	1	model	beta	0.8040170073509216	0.022367775440216064	0.162668011
1	two_way	modeldelta	1	model	delta	-0.06261402368545532	-0.005423545837402344	0.162668011
1	two_way	modelgamma	1	model	gamma	1.2968621850013733	-0.2682286500930786	0.162668011
1	two_way	segment.matches.leagueeast	1	segment.matches.league	east	-0.9978338479995728	0.011425256729125977	0.162668011
1	two_way	segment.matches.leaguenorth	1	segment.matches.league	north	0.2618209719657898	-0.0018929839134216309	0.162668011
1	two_way	segment.matches.leaguesouth	1	segment.matches.league	south	0.04767423868179321	0.00843048095703125	0.162668011
2	single	modelalpha	1	model	alpha	-0.5803542137145996	-0.025737285614013672	-0.191503349
2	single	modelbeta	1	model	beta	1.1091736555099487	-0.0008246898651123047	-0.191503349
2	single	modeldelta	1	model	delta	-0.5531219244003296	0.008030593395233154	-0.191503349
2	single	modelgamma	1	model	gamma	0.142228901386261	0.04870730638504028	-0.191503349
2	two_way	modelalpha	1	model	alpha	-0.038507938385009766	-0.020593345165252686	0.151542716
2	two_way	modelbeta	1	model	beta	0.7714465260505676	0.02115345001220703	0.151542716
2	two_way	modeldelta	1	model	delta	-0.08913552761077881	-0.005724191665649414	0.151542716
2	two_way	modelgamma	1	model	gamma	1.0919368863105774	-0.2494298219680786	0.151542716
2	two_way	segment.matches.leagueeast	1	segment.matches.league	east	-0.9616321921348572	0.009370148181915283	0.151542716
2	two_way	segment.matches.leaguenorth	1	segment.matches.league	north	0.36180418729782104	-0.0002467632293701172	0.151542716
2	two_way	segment.matches.leaguesouth	1	segment.matches.league	south	0.05212247371673584	0.009911179542541504	0.151542716
3	single	modelalpha	1	model	alpha	-0.5792513489723206	-0.005619466304779053	-0.234449125
3	single	modelbeta	1	model	beta	1.0741649270057678	-0.0025565028190612793	-0.234449125
3	single	modeldelta	1	model	delta	-0.4974546432495117	0.0034609436988830566	-0.234449125
3	single	modelgamma	1	model	gamma	0.09380632638931274	0.03887742757797241	-0.234449125
3	two_way	modelalpha	1	model	alpha	-0.05451321601867676	-0.019165635108947754	0.134123439
3	two_way	modelbeta	1	model	beta	0.6190168261528015	0.013576149940490723	0.134123439
3	two_way	modeldelta	1	model	delta	-0.09009444713592529	-0.005478024482727051	0.134123439
3	two_way	modelgamma	1	model	gamma	1.0640578269958496	-0.2445662021636963	0.134123439
3	two_way	segment.matches.leagueeast	1	segment.matches.league	east	-0.8953890800476074	0.00540691614151001	0.134123439
3	two_way	segment.matches.leaguenorth	1	segment.matches.league	north	0.44337642192840576	0.0007571578025817871	0.134123439
3	two_way	segment.matches.leaguesouth	1	segment.matches.league	south	0.0522347092628479	0.008980333805084229	0.134123439
4	single	modelalpha	1	model	alpha	-0.580009937286377	-0.030852079391479492	-0.243431382
4	single	modelbeta	1	model	beta	1.0870617032051086	-0.009049952030181885	-0.243431382
4	single	modeldelta	1	model	delta	-0.5059260129928589	0.011543571949005127	-0.243431382
4	single	modelgamma	1	model	gamma	0.09884530305862427	0.04137605428695679	-0.243431382
4	two_way	modelalpha	1	model	alpha	-0.0694836974143982	-0.02327108383178711	0.160631624
4	two_way	modelbeta	1	model	beta	0.6576957702636719	0.0160905122756958	0.160631624
4	two_way	modeldelta	1	model	delta	-0.11881464719772339	-0.00777745246887207	0.160631624
4	two_way	modelgamma	1	model	gamma	0.9677376747131348	-0.1296064853668213	0.160631624
4	two_way	segment.matches.leagueeast	1	segment.matches.league	east	-0.8762721419334412	0.009627342224121094	0.160631624
4	two_way	segment.matches.leaguenorth	1	segment.matches.league	north	0.45956915616989136	-0.002391517162322998	0.160631624
4	two_way	segment.matches.leaguesouth	1	segment.matches.league	south	0.04698538780212402	0.008220493793487549	0.160631624
\.
COPY calibration.maps (fit_id, group_name, segment, source_id, segment_by, knots, lower, upper) FROM stdin;
1	single		1		{0.285609308,0.330405405,0.359894303,0.388200357,0.412772892,0.437677058,0.465862149,0.487226709,0.554055455,0.653489649}	{0.1318194,0.253935884,0.253935884,0.310518375,0.310518375,0.361331393,0.361331393,0.396524586,0.396524586,0.557308926}	{0.416926286,0.416926286,0.471986232,0.471986232,0.517079615,0.517079615,0.578775585,0.578775585,0.707665774,0.738941615}
1	single	alphaeast	1	["model", "segment.matches.league"]	{0.132424322,0.15705364,0.190299651,0.220129937,0.220129937,0.220129937,0.234410533,0.25130743,0.275398366,0.333604755}	\N	\N
1	single	alphanorth	1	["model", "segment.matches.league"]	{0.207982359,0.24398904,0.265176361,0.285620287,0.308861509,0.333167333,0.362703654,0.386741024,0.442959784,0.537798741}	\N	\N
1	single	alphasouth	1	["model", "segment.matches.league"]	{0.237258978,0.275436301,0.290801746,0.304819688,0.325657425,0.347208856,0.366362507,0.379303489,0.416949192,0.492910685}	\N	\N
1	single	betaeast	1	["model", "segment.matches.league"]	{0.485315425,0.506599881,0.506599881,0.506599881,0.506599881,0.506599881,0.51393403,0.533886891,0.565882023,0.631948987}	\N	\N
1	single	betanorth	1	["model", "segment.matches.league"]	{0.463405392,0.53643,0.681685648,0.794367417,0.842595136,0.875967448,0.88977593,0.89958748,0.929698982,0.958150482}	\N	\N
1	single	betasouth	1	["model", "segment.matches.league"]	{0.624176583,0.676480444,0.728095566,0.772512406,0.805568842,0.834496215,0.858522618,0.876249281,0.904758359,0.936659356}	\N	\N
1	single	deltaeast	1	["model", "segment.matches.league"]	{0.05166362,0.064204603,0.076672276,0.0904938,0.103979944,0.118994965,0.139155401,0.158122983,0.202491195,0.284841528}	\N	\N
1	single	deltanorth	1	["model", "segment.matches.league"]	{0.27275765,0.317432765,0.343677958,0.368653311,0.394450171,0.421138473,0.452571892,0.479587732,0.576753538,0.700374497}	\N	\N
1	single	deltasouth	1	["model", "segment.matches.league"]	{0.231732729,0.269749108,0.283404368,0.295719555,0.314000437,0.332938655,0.350627116,0.362118737,0.390434744,0.456551593}	\N	\N
1	single	gammaeast	1	["model", "segment.matches.league"]	{0.301199551,0.357211929,0.419318994,0.484988335,0.563233466,0.641231282,0.708677693,0.761253185,0.842780656,0.912368182}	\N	\N
1	single	gammanorth	1	["model", "segment.matches.league"]	{0.263926101,0.308641528,0.338308527,0.367464845,0.405340691,0.444481529,0.475519212,0.499931852,0.57858158,0.686542989}	\N	\N
1	single	gammasouth	1	["model", "segment.matches.league"]	{0.252825085,0.295013346,0.322611231,0.349275234,0.370856696,0.392771075,0.421194221,0.443660461,0.4967692,0.586782608}	\N	\N
1	two_way		1		{0.353567111,0.40236876,0.437670356,0.461203824,0.5050267,0.546083964,0.572728567,0.609009212,0.658214748,0.729674848}	{0.157105614,0.298780848,0.298780848,0.359150423,0.359150423,0.435510271,0.435510271,0.50599853,0.50599853,0.596428978}	{0.515449457,0.515449457,0.566610284,0.566610284,0.652310241,0.652310241,0.703219249,0.703219249,0.803941544,0.833020186}
1	two_way	alphaeast	1	["model", "segment.matches.league"]	{0.165397796,0.195333971,0.216732887,0.230841755,0.263704382,0.297161957,0.318960141,0.351044189,0.401512508,0.485150774}	\N	\N
1	two_way	alphanorth	1	["model", "segment.matches.league"]	{0.408900846,0.458795405,0.494888718,0.518681737,0.561441078,0.60043502,0.624465578,0.657180241,0.701072331,0.765073576}	\N	\N
1	two_way	alphasouth	1	["model", "segment.matches.league"]	{0.368514157,0.41736142,0.453204568,0.477084932,0.520069252,0.559954293,0.585507942,0.620543749,0.668254073,0.737742435}	\N	\N
1	two_way	betaeast	1	["model", "segment.matches.league"]	{0.310301424,0.35654863,0.386850598,0.405866926,0.449791238,0.492242795,0.51981868,0.558045811,0.613926244,0.693627259}	\N	\N
1	two_way	betanorth	1	["model", "segment.matches.league"]	{0.613761026,0.66272289,0.695443074,0.71633985,0.752313582,0.783104554,0.801621688,0.825060016,0.854739082,0.892668779}	\N	\N
1	two_way	betasouth	1	["model", "segment.matches.league"]	{0.573457887,0.624727493,0.65912669,0.68113772,0.719305358,0.752645615,0.773937293,0.800941871,0.834792331,0.877739772}	\N	\N
1	two_way	deltaeast	1	["model", "segment.matches.league"]	{0.159062236,0.18881406,0.210162833,0.224453925,0.257646081,0.291718959,0.314524441,0.347775505,0.399886076,0.4852044}	\N	\N
1	two_way	deltanorth	1	["model", "segment.matches.league"]	{0.406491416,0.457193734,0.494231656,0.518942284,0.562249818,0.601706649,0.625891724,0.658720178,0.703556172,0.768094487}	\N	\N
1	two_way	deltasouth	1	["model", "segment.matches.league"]	{0.34082829,0.38900681,0.424392364,0.448050863,0.490517216,0.530548376,0.557179182,0.593943689,0.645141511,0.719017207}	\N	\N
1	two_way	gammaeast	1	["model", "segment.matches.league"]	{0.557497745,0.558460849,0.558460849,0.558460849,0.578136526,0.60720813,0.627143097,0.663204462,0.719432454,0.796139573}	\N	\N
1	two_way	gammanorth	1	["model", "segment.matches.league"]	{0.805181677,0.807273412,0.807273412,0.807273412,0.819770641,0.835877462,0.846711598,0.865612886,0.892210395,0.925732153}	\N	\N
1	two_way	gammasouth	1	["model", "segment.matches.league"]	{0.768434787,0.771006764,0.771006764,0.771006764,0.785262302,0.803910788,0.816988266,0.839523166,0.871160048,0.910957879}	\N	\N
2	single		1		{0.281300236,0.326978781,0.356507907,0.385725469,0.409298595,0.4318132,0.462787236,0.485486469,0.553185534,0.65553761}	{0.129079105,0.250727812,0.250727812,0.308022648,0.308022648,0.356084065,0.356084065,0.395649706,0.395649706,0.559797416}	{0.413482126,0.413482126,0.469683096,0.469683096,0.510853992,0.510853992,0.576266321,0.576266321,0.706964317,0.740456952}
2	single	alphaeast	1	["model", "segment.matches.league"]	{0.131294235,0.156427236,0.18945347,0.219132557,0.219132557,0.219132557,0.233966431,0.250954784,0.274754132,0.334586398}	\N	\N
2	single	alphanorth	1	["model", "segment.matches.league"]	{0.207260367,0.244282787,0.265405179,0.286487557,0.309783292,0.332880201,0.363949024,0.388148278,0.444144571,0.54100845}	\N	\N
2	single	alphasouth	1	["model", "segment.matches.league"]	{0.23515101,0.27454245,0.290908068,0.306724267,0.328982314,0.350778697,0.372999803,0.387675874,0.430097549,0.51322383}	\N	\N
2	single	betaeast	1	["model", "segment.matches.league"]	{0.482515803,0.50581471,0.50581471,0.50581471,0.50581471,0.50581471,0.514938925,0.534589478,0.565843263,0.633406339}	\N	\N
2	single	betanorth	1	["model", "segment.matches.league"]	{0.462294364,0.536762053,0.681958387,0.794933761,0.842889435,0.875563947,0.890007705,0.899961995,0.929981428,0.958727843}	\N	\N
2	single	betasouth	1	["model", "segment.matches.league"]	{0.623360564,0.676866468,0.728179875,0.772956634,0.805737732,0.833719251,0.85870843,0.87653776,0.904969504,0.937344174}	\N	\N
2	single	deltaeast	1	["model", "segment.matches.league"]	{0.050167176,0.062680038,0.074795507,0.088481931,0.101379447,0.115163969,0.136021337,0.15524651,0.199214846,0.282829204}	\N	\N
2	single	deltanorth	1	["model", "segment.matches.league"]	{0.271692033,0.317419814,0.343617359,0.369383274,0.395262267,0.420542494,0.453573794,0.480526812,0.576848977,0.701806975}	\N	\N
2	single	deltasouth	1	["model", "segment.matches.league"]	{0.23024912,0.26911231,0.282545739,0.29536316,0.313547476,0.331151991,0.350232127,0.361807148,0.389750616,0.457694429}	\N	\N
2	single	gammaeast	1	["model", "segment.matches.league"]	{0.299735194,0.357063681,0.419149757,0.48561422,0.563340774,0.639768803,0.708623123,0.761196094,0.842630293,0.913017516}	\N	\N
2	single	gammanorth	1	["model", "segment.matches.league"]	{0.254041053,0.298948816,0.327856773,0.35704385,0.391913687,0.426732522,0.462239939,0.489829668,0.568851149,0.679989381}	\N	\N
2	single	gammasouth	1	["model", "segment.matches.league"]	{0.237668412,0.27996362,0.30935554,0.338930713,0.361921643,0.383930976,0.415271764,0.439196504,0.494371283,0.588716616}	\N	\N
2	two_way		1		{0.352092613,0.400549669,0.435774296,0.459334493,0.502577492,0.54406476,0.569243282,0.603650864,0.65448127,0.727282133}	{0.156844049,0.297500966,0.297500966,0.358023738,0.358023738,0.434115597,0.434115597,0.500960706,0.500960706,0.593822544}	{0.513197335,0.513197335,0.564118198,0.564118198,0.649902241,0.649902241,0.698042468,0.698042468,0.800831074,0.831106672}
2	two_way	alphaeast	1	["model", "segment.matches.league"]	{0.16646195,0.19661029,0.218329015,0.232774617,0.265559815,0.299669811,0.320190937,0.350364511,0.402489526,0.487499379}	\N	\N
2	two_way	alphanorth	1	["model", "segment.matches.league"]	{0.426378329,0.476976103,0.513864354,0.538408468,0.581176439,0.620699953,0.642908323,0.672976171,0.716957277,0.779469412}	\N	\N
2	two_way	alphasouth	1	["model", "segment.matches.league"]	{0.361568686,0.410433528,0.44686659,0.471479284,0.514476208,0.555349982,0.579971152,0.613658115,0.663436506,0.734671143}	\N	\N
2	two_way	betaeast	1	["model", "segment.matches.league"]	{0.310293641,0.356175089,0.386346847,0.405324711,0.448460629,0.49110172,0.516896655,0.552852623,0.610273831,0.691214228}	\N	\N
2	two_way	betanorth	1	["model", "segment.matches.league"]	{0.626898829,0.67484525,0.707062344,0.72771395,0.762500585,0.792772052,0.809603268,0.830977754,0.860385311,0.897343292}	\N	\N
2	two_way	betasouth	1	["model", "segment.matches.league"]	{0.567598158,0.61889965,0.653647184,0.676012477,0.714061833,0.748118968,0.768713806,0.794945903,0.830444007,0.874839694}	\N	\N
2	two_way	deltaeast	1	["model", "segment.matches.league"]	{0.159791018,0.189394201,0.210655336,0.224889374,0.257504711,0.291761378,0.313151388,0.34440221,0.397916387,0.484408866}	\N	\N
2	two_way	deltanorth	1	["model", "segment.matches.league"]	{0.421330386,0.472121545,0.509316703,0.53417642,0.57690551,0.616510087,0.638861967,0.669243298,0.714465562,0.778158714}	\N	\N
2	two_way	deltasouth	1	["model", "segment.matches.league"]	{0.332842875,0.38023777,0.415292687,0.438785937,0.480119031,0.520208951,0.545650714,0.581015262,0.634519963,0.710736178}	\N	\N
2	two_way	gammaeast	1	["model", "segment.matches.league"]	{0.51476258,0.516936596,0.516936596,0.516936596,0.537464545,0.568181575,0.588010652,0.624441982,0.686135955,0.770426569}	\N	\N
2	two_way	gammanorth	1	["model", "segment.matches.league"]	{0.784325966,0.787561614,0.787561614,0.787561614,0.801760401,0.819858973,0.831113911,0.85094325,0.880913955,0.918154217}	\N	\N
2	two_way	gammasouth	1	["model", "segment.matches.league"]	{0.725831002,0.729683894,0.729683894,0.729683894,0.745998719,0.767671797,0.78224934,0.80756689,0.845585396,0.893055511}	\N	\N
3	single		1		{0.277719602,0.324200474,0.350320625,0.380726876,0.39903979,0.412332625,0.449599548,0.47116016,0.540201446,0.646334022}	{0.124267365,0.247287726,0.247287726,0.302459727,0.302459727,0.335183986,0.335183986,0.383465224,0.383465224,0.550204706}	{0.411707169,0.411707169,0.465634894,0.465634894,0.493970068,0.493970068,0.560641516,0.560641516,0.698000472,0.732198817}
3	single	alphaeast	1	["model", "segment.matches.league"]	{0.125907444,0.150362068,0.179451109,0.206171448,0.206171448,0.206171448,0.215976342,0.225723797,0.256179133,0.325074195}	\N	\N
3	single	alphanorth	1	["model", "segment.matches.league"]	{0.206576005,0.244437447,0.263530494,0.28667048,0.309226118,0.328139603,0.36440872,0.386996009,0.444429618,0.544750149}	\N	\N
3	single	alphasouth	1	["model", "segment.matches.league"]	{0.221421928,0.260425291,0.274693147,0.292597928,0.31173684,0.326994045,0.3578729,0.374874616,0.421192011,0.510383129}	\N	\N
3	single	betaeast	1	["model", "segment.matches.league"]	{0.468167436,0.503727578,0.503727578,0.503727578,0.503727578,0.503727578,0.52426062,0.540480736,0.571897561,0.64112311}	\N	\N
3	single	betanorth	1	["model", "segment.matches.league"]	{0.483863686,0.550658045,0.654997941,0.747450721,0.78585437,0.813965111,0.844971063,0.864036113,0.901843089,0.940098856}	\N	\N
3	single	betasouth	1	["model", "segment.matches.league"]	{0.634013074,0.68482708,0.719775832,0.754742311,0.777895923,0.795591731,0.819991875,0.832913626,0.855657918,0.892673867}	\N	\N
3	single	deltaeast	1	["model", "segment.matches.league"]	{0.054057833,0.067497959,0.078786942,0.092968343,0.105130151,0.116335964,0.139236169,0.156803425,0.200429227,0.284989923}	\N	\N
3	single	deltanorth	1	["model", "segment.matches.league"]	{0.27378839,0.320901783,0.345305075,0.373957957,0.399072549,0.419522348,0.457872898,0.481482802,0.574402607,0.698349891}	\N	\N
3	single	deltasouth	1	["model", "segment.matches.league"]	{0.23166143,0.271896599,0.283583057,0.298705507,0.315925583,0.328931747,0.352930314,0.362457507,0.391805233,0.462833038}	\N	\N
3	single	gammaeast	1	["model", "segment.matches.league"]	{0.279762031,0.332777864,0.389548485,0.454018299,0.516202605,0.573962152,0.648773391,0.702999061,0.79140322,0.877371476}	\N	\N
3	single	gammanorth	1	["model", "segment.matches.league"]	{0.25267927,0.298242073,0.324568878,0.35552689,0.388099061,0.416562478,0.457071907,0.481956999,0.560191696,0.672948005}	\N	\N
3	single	gammasouth	1	["model", "segment.matches.league"]	{0.2393458,0.282818494,0.309550096,0.340775938,0.362361597,0.379231303,0.415608073,0.436944411,0.492461631,0.588765174}	\N	\N
3	two_way		1		{0.347728706,0.396958684,0.43164939,0.456085601,0.497230762,0.535179176,0.563857023,0.600160731,0.650853712,0.725406047}	{0.156100282,0.294010519,0.294010519,0.356206536,0.356206536,0.428934366,0.428934366,0.498152794,0.498152794,0.591807767}	{0.509874679,0.509874679,0.559623523,0.559623523,0.638328928,0.638328928,0.694235503,0.694235503,0.79667745,0.829639931}
3	two_way	alphaeast	1	["model", "segment.matches.league"]	{0.170817538,0.202263819,0.224134551,0.239531672,0.271239542,0.302662269,0.326257599,0.358287578,0.410293022,0.497010309}	\N	\N
3	two_way	alphanorth	1	["model", "segment.matches.league"]	{0.436697362,0.48869739,0.525238382,0.550719553,0.591323723,0.627256119,0.652579839,0.683954034,0.726796438,0.788874131}	\N	\N
3	two_way	alphasouth	1	["model", "segment.matches.league"]	{0.350847213,0.400200673,0.435616604,0.460631246,0.501005985,0.53808596,0.566626955,0.60283629,0.653054422,0.726931087}	\N	\N
3	two_way	betaeast	1	["model", "segment.matches.league"]	{0.2914774,0.336548598,0.365241307,0.384356313,0.424255831,0.462426899,0.491420162,0.529197673,0.586552377,0.670750389}	\N	\N
3	two_way	betanorth	1	["model", "segment.matches.league"]	{0.608324883,0.658057198,0.690461507,0.712239038,0.7463657,0.77530638,0.795448141,0.819183523,0.849955415,0.889842228}	\N	\N
3	two_way	betasouth	1	["model", "segment.matches.league"]	{0.522495484,0.575576696,0.610317947,0.633660461,0.671087916,0.70413118,0.729724461,0.760472863,0.79999456,0.851526244}	\N	\N
3	two_way	deltaeast	1	["model", "segment.matches.league"]	{0.166002509,0.197077777,0.21861254,0.233858566,0.265686274,0.297516707,0.321928673,0.354996136,0.408446452,0.496690093}	\N	\N
3	two_way	deltanorth	1	["model", "segment.matches.league"]	{0.434568024,0.486719762,0.523503512,0.549250422,0.589870232,0.625878746,0.651221175,0.682728482,0.72656635,0.789450147}	\N	\N
3	two_way	deltasouth	1	["model", "segment.matches.league"]	{0.3300583,0.378255852,0.412714814,0.436986309,0.476208793,0.512713259,0.541732591,0.579063251,0.632257364,0.710024721}	\N	\N
3	two_way	gammaeast	1	["model", "segment.matches.league"]	{0.51535277,0.519213334,0.519213334,0.519213334,0.538029374,0.565118458,0.5881423,0.625997856,0.686850382,0.771809894}	\N	\N
3	two_way	gammanorth	1	["model", "segment.matches.league"]	{0.788899423,0.79343446,0.79343446,0.79343446,0.806571031,0.822347206,0.835416105,0.855716448,0.884632177,0.921217438}	\N	\N
3	two_way	gammasouth	1	["model", "segment.matches.league"]	{0.716202339,0.721610231,0.721610231,0.721610231,0.736893276,0.75639111,0.773987363,0.801263504,0.840034102,0.889552506}	\N	\N
4	single		1		{0.276130391,0.321947406,0.349052103,0.381213823,0.397836719,0.411013029,0.447580865,0.4670782,0.538296505,0.645856088}	{0.123216637,0.245987027,0.245987027,0.303062693,0.303062693,0.334123652,0.334123652,0.379093426,0.379093426,0.549493356}	{0.408453584,0.408453584,0.465921748,0.465921748,0.492445337,0.492445337,0.55711174,0.55711174,0.69714786,0.731933269}
4	single	alphaeast	1	["model", "segment.matches.league"]	{0.121595892,0.144918415,0.17203766,0.197764036,0.197764036,0.197764036,0.206327487,0.213396628,0.243930435,0.311460846}	\N	\N
4	single	alphanorth	1	["model", "segment.matches.league"]	{0.206654635,0.24407197,0.263342238,0.287083062,0.308089021,0.326607482,0.36195893,0.382137031,0.439158635,0.538247875}	\N	\N
4	single	alphasouth	1	["model", "segment.matches.league"]	{0.23458511,0.274282896,0.289633302,0.309088664,0.323973564,0.335814006,0.364390854,0.377392115,0.4206146,0.50554583}	\N	\N
4	single	betaeast	1	["model", "segment.matches.league"]	{0.470514862,0.505452752,0.505452752,0.505452752,0.505452752,0.505452752,0.525901881,0.540560555,0.572876738,0.642202411}	\N	\N
4	single	betanorth	1	["model", "segment.matches.league"]	{0.488329202,0.553867104,0.657094812,0.74940995,0.786328485,0.814408078,0.845239288,0.863524599,0.901928065,0.940283571}	\N	\N
4	single	betasouth	1	["model", "segment.matches.league"]	{0.637672294,0.687255027,0.721866551,0.75712133,0.778979558,0.796678645,0.820862389,0.832908652,0.856303304,0.893406434}	\N	\N
4	single	deltaeast	1	["model", "segment.matches.league"]	{0.05353772,0.066747932,0.078085846,0.092607581,0.104274507,0.115593985,0.138485856,0.155389815,0.199686151,0.28466259}	\N	\N
4	single	deltanorth	1	["model", "segment.matches.league"]	{0.258800874,0.30459614,0.331504809,0.363608157,0.38948667,0.412445838,0.452645352,0.47662201,0.572273669,0.698099464}	\N	\N
4	single	deltasouth	1	["model", "segment.matches.league"]	{0.229294423,0.268920327,0.280944966,0.297022689,0.313324337,0.326861863,0.351132619,0.35972277,0.390430367,0.462134709}	\N	\N
4	single	gammaeast	1	["model", "segment.matches.league"]	{0.279728984,0.332406526,0.389662945,0.455328898,0.516305431,0.574342943,0.649082752,0.702103232,0.791517019,0.877640891}	\N	\N
4	single	gammanorth	1	["model", "segment.matches.league"]	{0.25228767,0.297413998,0.32411925,0.356155851,0.387584873,0.41644987,0.457087106,0.480691413,0.560199059,0.673364905}	\N	\N
4	single	gammasouth	1	["model", "segment.matches.league"]	{0.238792048,0.281785338,0.308811356,0.341042597,0.361495338,0.378780417,0.415258506,0.435322331,0.492100254,0.588885134}	\N	\N
4	two_way		1		{0.343016378,0.395147577,0.431400765,0.456868385,0.499321146,0.537809496,0.568576493,0.606846934,0.660110371,0.739161262}	{0.152779482,0.291841574,0.291841574,0.356702334,0.356702334,0.431735468,0.431735468,0.505644117,0.505644117,0.609488058}	{0.508683203,0.508683203,0.560645963,0.560645963,0.640576159,0.640576159,0.699714181,0.699714181,0.804003243,0.838951915}
4	two_way	alphaeast	1	["model", "segment.matches.league"]	{0.168525226,0.201758307,0.224683494,0.240801231,0.273480692,0.305384885,0.331140423,0.365590252,0.421006959,0.515207827}	\N	\N
4	two_way	alphanorth	1	["model", "segment.matches.league"]	{0.433605337,0.488593457,0.526352655,0.552406448,0.593739626,0.62968372,0.656648395,0.689503918,0.734303793,0.799707229}	\N	\N
4	two_way	alphasouth	1	["model", "segment.matches.league"]	{0.342550534,0.394422312,0.431101627,0.456887755,0.498270083,0.535643958,0.566072025,0.60411903,0.65691929,0.735775866}	\N	\N
4	two_way	betaeast	1	["model", "segment.matches.league"]	{0.29754293,0.346402992,0.3773412,0.398039741,0.43992611,0.479283187,0.511496408,0.552403723,0.612353689,0.700432829}	\N	\N
4	two_way	betanorth	1	["model", "segment.matches.league"]	{0.615684036,0.667901673,0.700935927,0.722851883,0.75687467,0.785197305,0.806189749,0.830380292,0.861210176,0.901128723}	\N	\N
4	two_way	betasouth	1	["model", "segment.matches.league"]	{0.523092763,0.57941237,0.615536952,0.639648495,0.677892545,0.711011181,0.738016154,0.769801031,0.810135178,0.862986127}	\N	\N
4	two_way	deltaeast	1	["model", "segment.matches.league"]	{0.161666869,0.194213618,0.216633169,0.232509916,0.265081612,0.297221785,0.323692398,0.359090323,0.415904513,0.511694195}	\N	\N
4	two_way	deltanorth	1	["model", "segment.matches.league"]	{0.427713213,0.482864332,0.520927558,0.547333316,0.588829577,0.625035936,0.652218821,0.685456514,0.731619433,0.798353661}	\N	\N
4	two_way	deltasouth	1	["model", "segment.matches.league"]	{0.319402642,0.369904787,0.405571968,0.430645614,0.470953568,0.507877954,0.538912044,0.578257865,0.634339043,0.717693026}	\N	\N
4	two_way	gammaeast	1	["model", "segment.matches.league"]	{0.43313276,0.467880271,0.485797199,0.495820923,0.530049615,0.563495816,0.590531623,0.628174811,0.685683582,0.767979309}	\N	\N
4	two_way	gammanorth	1	["model", "segment.matches.league"]	{0.729809336,0.756386558,0.771109652,0.779805516,0.801603171,0.821261921,0.836413104,0.856313206,0.883547497,0.919178393}	\N	\N
4	two_way	gammasouth	1	["model", "segment.matches.league"]	{0.640155118,0.671953382,0.689665761,0.700129115,0.726745248,0.751477116,0.771949755,0.799022769,0.835989416,0.884847253}	\N	\N
\.
COPY calibration.pins (source_id, fit_date) FROM stdin;
1	2026-02-26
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
0004
\.
COPY calibration.served (source_id, group_name, since, fit_id, for_date, held) FROM stdin;
1	single	1799091322.105761	1	2026-02-26	f
1	two_way	1799091322.105761	1	2026-02-26	f
1	single	1799091323.297987	2	2026-02-27	f
1	two_way	1799091323.297987	2	2026-02-27	f
1	single	1799091324.523612	3	2026-02-27	f
1	two_way	1799091324.523612	3	2026-02-27	f
1	single	1799091325.751225	4	2026-02-28	f
1	two_way	1799091325.751225	4	2026-02-28	f
1	single	1799091326.215123	3	2027-01-04	t
1	two_way	1799091326.215123	3	2027-01-04	t
\.
COPY calibration.serving (source_id, group_name, fit_date, fit_id, starts_at) FROM stdin;
1	single	2026-02-26	1	1772064000
1	two_way	2026-02-26	1	1772064000
1	single	2026-02-27	3	1772150400
1	two_way	2026-02-27	3	1772150400
1	single	2026-02-28	4	1772236800
1	two_way	2026-02-28	4	1772236800
\.
COPY calibration.slots (source_id, name, identity, holds) FROM stdin;
1	confidence_calibrated_20260226	16393.9	{"date":"2026-02-26","fits":{"single":1,"two_way":1},"digest":"9e4eae955292896d0373700bfa4d88e02aad3bba1a53e4d6f175bc0009b5e8b8"}
1	confidence_calibrated_20260228	16393.10	{"date":"2026-02-28","fits":{"single":4,"two_way":4},"digest":"ab428217ee9e915d384b9a6ed212c3a9a79726d1de39083533705235c536d713"}
1	calibration_spare_1	16393.11	\N
\.
COPY calibration.sources (id, key, name, held_at) FROM stdin;
1	public.ai_predictions	ai_predictions	2026-02-27
\.
COPY calibration.studies (source_id, study, drawn_on, saved_at, segment_by, tier_by, population, total) FROM stdin;
\.
COPY calibration.verdicts (fit_id, check_name, group_name, source_id, passed, severity, message, details) FROM stdin;
1	rows_usable		1	t	\N	1,167 of 1,167 rows are usable.	{"cause":"1,167 of 1,167 rows are usable.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
1	source_fresh		1	t	\N	36 calls were settled in the last 3 days.	{"cause":"36 calls were settled in the last 3 days.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
1	min_n	single	1	t	\N	Single calls: 220 to fit on and 37 to score on.	{"cause":"Single calls: 220 to fit on and 37 to score on.","consequence":"","action":"","withholds":false,"table":[{"window":"train","n":220,"minimum":50},{"window":"holdout","n":37,"minimum":5}],"findings":[]}
1	min_n	two_way	1	t	\N	Two-way calls: 115 to fit on and 17 to score on.	{"cause":"Two-way calls: 115 to fit on and 17 to score on.","consequence":"","action":"","withholds":false,"table":[{"window":"train","n":115,"minimum":50},{"window":"holdout","n":17,"minimum":5}],"findings":[]}
1	bucket_min_n	single	1	t	\N	Every bucket of single calls has 30 or more.	{"cause":"Every bucket of single calls has 30 or more.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
1	bucket_min_n	two_way	1	f	WARN	54.5% of two-way calls lie in buckets of under 30, for which no hit rate is claimed: confidence 2 (n=25), 6 (n=22) and 10 (n=25). Read those levels with care, or gather more calls; see "bucket_min_n" in the runbook.	{"cause":"54.5% of two-way calls lie in buckets of under 30, for which no hit rate is claimed: confidence 2 (n=25), 6 (n=22) and 10 (n=25).","consequence":"","action":"Read those levels with care, or gather more calls","withholds":false,"table":[{"confidence":"2","n":25},{"confidence":"6","n":22},{"confidence":"10","n":25}],"findings":[]}
1	confidence_monotonic	single	1	f	WARN	Single calls at confidence 8 hit 42.0% (n=50), 7.2 points below confidence 6 (n=61); this may be noise. Tell the model's owner; see "confidence_monotonic" in the runbook.	{"cause":"Single calls at confidence 8 hit 42.0% (n=50), 7.2 points below confidence 6 (n=61); this may be noise.","consequence":"","action":"Tell the model's owner","withholds":false,"table":[{"lower level":"6 hits 49.2% (n=61)","higher level":"8 hits 42.0% (n=50)","drop":"7.2 points","confirmed":false}],"findings":[]}
1	confidence_monotonic	two_way	1	t	\N	Among two-way calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"cause":"Among two-way calls, no hit rate falls by more than 4.0 points from one bucket to the next.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
1	outcomes_plausible	single	1	t	\N	The outcomes of single calls are neither one-sided nor reversed.	{"cause":"The outcomes of single calls are neither one-sided nor reversed.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
1	outcomes_plausible	two_way	1	t	\N	The outcomes of two-way calls are neither one-sided nor reversed.	{"cause":"The outcomes of two-way calls are neither one-sided nor reversed.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
1	map_monotonic	single	1	t	\N	The map for single calls, like those of its models and segments, never falls, and stays within 0.052 to 0.958.	{"cause":"The map for single calls, like those of its models and segments, never falls, and stays within 0.052 to 0.958.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
1	map_monotonic	two_way	1	t	\N	The map for two-way calls, like those of its models and segments, never falls, and stays within 0.159 to 0.926.	{"cause":"The map for two-way calls, like those of its models and segments, never falls, and stays within 0.159 to 0.926.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
1	holdout_skill	single	1	t	\N	On the holdout, the map for single calls has a Brier score of 0.2377, against 0.2535 for the constant and 0.2928 for the raw label.	{"cause":"On the holdout, the map for single calls has a Brier score of 0.2377, against 0.2535 for the constant and 0.2928 for the raw label.","consequence":"","action":"","withholds":false,"table":[{"against":"constant","Brier":"0.2535","map minus it":"-0.0158","95% interval":"-0.0686 to +0.0370"},{"against":"raw label","Brier":"0.2928","map minus it":"-0.0551","95% interval":"-0.1347 to +0.0245"}],"findings":[]}
1	holdout_skill	two_way	1	t	\N	On the holdout, the map for two-way calls has a Brier score of 0.2098, against 0.2491 for the constant and 0.3034 for the raw label.	{"cause":"On the holdout, the map for two-way calls has a Brier score of 0.2098, against 0.2491 for the constant and 0.3034 for the raw label.","consequence":"","action":"","withholds":false,"table":[{"against":"constant","Brier":"0.2491","map minus it":"-0.0393","95% interval":"-0.1075 to +0.0289"},{"against":"raw label","Brier":"0.3034","map minus it":"-0.0937","95% interval":"-0.1727 to -0.0146"}],"findings":[]}
1	map_drift	single	1	t	\N	Single calls in the holdout hit 50.3%, against 45.7% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.	{"cause":"Single calls in the holdout hit 50.3%, against 45.7% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
1	map_drift	two_way	1	t	\N	Two-way calls in the holdout hit 55.2%, against 48.7% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.	{"cause":"Two-way calls in the holdout hit 55.2%, against 48.7% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
1	served_calibration	single	1	t	\N	No single calls that were served a value have settled yet.	{"cause":"No single calls that were served a value have settled yet.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
1	served_calibration	two_way	1	t	\N	No two-way calls that were served a value have settled yet.	{"cause":"No two-way calls that were served a value have settled yet.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
2	rows_usable		1	t	\N	1,179 of 1,179 rows are usable.	{"cause":"1,179 of 1,179 rows are usable.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
2	source_fresh		1	t	\N	36 calls were settled in the last 3 days.	{"cause":"36 calls were settled in the last 3 days.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
2	min_n	single	1	t	\N	Single calls: 222 to fit on and 36 to score on.	{"cause":"Single calls: 222 to fit on and 36 to score on.","consequence":"","action":"","withholds":false,"table":[{"window":"train","n":222,"minimum":50},{"window":"holdout","n":36,"minimum":5}],"findings":[]}
2	min_n	two_way	1	t	\N	Two-way calls: 117 to fit on and 18 to score on.	{"cause":"Two-way calls: 117 to fit on and 18 to score on.","consequence":"","action":"","withholds":false,"table":[{"window":"train","n":117,"minimum":50},{"window":"holdout","n":18,"minimum":5}],"findings":[]}
2	bucket_min_n	single	1	t	\N	Every bucket of single calls has 30 or more.	{"cause":"Every bucket of single calls has 30 or more.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
2	bucket_min_n	two_way	1	f	WARN	54.8% of two-way calls lie in buckets of under 30, for which no hit rate is claimed: confidence 2 (n=26), 6 (n=23) and 10 (n=25). Read those levels with care, or gather more calls; see "bucket_min_n" in the runbook.	{"cause":"54.8% of two-way calls lie in buckets of under 30, for which no hit rate is claimed: confidence 2 (n=26), 6 (n=23) and 10 (n=25).","consequence":"","action":"Read those levels with care, or gather more calls","withholds":false,"table":[{"confidence":"2","n":26},{"confidence":"6","n":23},{"confidence":"10","n":25}],"findings":[]}
2	confidence_monotonic	single	1	f	WARN	Single calls at confidence 8 hit 42.0% (n=50), 7.2 points below confidence 6 (n=61); this may be noise. Tell the model's owner; see "confidence_monotonic" in the runbook.	{"cause":"Single calls at confidence 8 hit 42.0% (n=50), 7.2 points below confidence 6 (n=61); this may be noise.","consequence":"","action":"Tell the model's owner","withholds":false,"table":[{"lower level":"6 hits 49.2% (n=61)","higher level":"8 hits 42.0% (n=50)","drop":"7.2 points","confirmed":false}],"findings":[]}
2	confidence_monotonic	two_way	1	t	\N	Among two-way calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"cause":"Among two-way calls, no hit rate falls by more than 4.0 points from one bucket to the next.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
2	outcomes_plausible	single	1	t	\N	The outcomes of single calls are neither one-sided nor reversed.	{"cause":"The outcomes of single calls are neither one-sided nor reversed.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
2	outcomes_plausible	two_way	1	t	\N	The outcomes of two-way calls are neither one-sided nor reversed.	{"cause":"The outcomes of two-way calls are neither one-sided nor reversed.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
2	map_monotonic	single	1	t	\N	The map for single calls, like those of its models and segments, never falls, and stays within 0.050 to 0.959.	{"cause":"The map for single calls, like those of its models and segments, never falls, and stays within 0.050 to 0.959.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
2	map_monotonic	two_way	1	t	\N	The map for two-way calls, like those of its models and segments, never falls, and stays within 0.160 to 0.918.	{"cause":"The map for two-way calls, like those of its models and segments, never falls, and stays within 0.160 to 0.918.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
2	holdout_skill	single	1	t	\N	On the holdout, the map for single calls has a Brier score of 0.2238, against 0.2496 for the constant and 0.2897 for the raw label.	{"cause":"On the holdout, the map for single calls has a Brier score of 0.2238, against 0.2496 for the constant and 0.2897 for the raw label.","consequence":"","action":"","withholds":false,"table":[{"against":"constant","Brier":"0.2496","map minus it":"-0.0258","95% interval":"-0.0755 to +0.0239"},{"against":"raw label","Brier":"0.2897","map minus it":"-0.0660","95% interval":"-0.1470 to +0.0151"}],"findings":[]}
2	holdout_skill	two_way	1	t	\N	On the holdout, the map for two-way calls has a Brier score of 0.2091, against 0.2505 for the constant and 0.3084 for the raw label.	{"cause":"On the holdout, the map for two-way calls has a Brier score of 0.2091, against 0.2505 for the constant and 0.3084 for the raw label.","consequence":"","action":"","withholds":false,"table":[{"against":"constant","Brier":"0.2505","map minus it":"-0.0414","95% interval":"-0.1059 to +0.0231"},{"against":"raw label","Brier":"0.3084","map minus it":"-0.0993","95% interval":"-0.1818 to -0.0169"}],"findings":[]}
2	map_drift	single	1	t	\N	Single calls in the holdout hit 46.7%, against 44.8% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.	{"cause":"Single calls in the holdout hit 46.7%, against 44.8% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
2	map_drift	two_way	1	t	\N	Two-way calls in the holdout hit 53.3%, against 49.1% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.	{"cause":"Two-way calls in the holdout hit 53.3%, against 49.1% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
2	served_calibration	single	1	t	\N	The values served to single calls in the holdout are not surely off by over 5.0 points, overall or for any model or segment. What was served is reconstructed for 1 day, up to 2026-02-26, on which no run had published.	{"cause":"The values served to single calls in the holdout are not surely off by over 5.0 points, overall or for any model or segment. What was served is reconstructed for 1 day, up to 2026-02-26, on which no run had published.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
2	served_calibration	two_way	1	t	\N	The values served to two-way calls in the holdout are not surely off by over 5.0 points, overall or for any model or segment. What was served is reconstructed for 1 day, up to 2026-02-26, on which no run had published.	{"cause":"The values served to two-way calls in the holdout are not surely off by over 5.0 points, overall or for any model or segment. What was served is reconstructed for 1 day, up to 2026-02-26, on which no run had published.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	rows_usable		1	t	\N	1,179 of 1,179 rows are usable.	{"cause":"1,179 of 1,179 rows are usable.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	source_fresh		1	t	\N	36 calls were settled in the last 3 days.	{"cause":"36 calls were settled in the last 3 days.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	min_n	single	1	t	\N	Single calls: 222 to fit on and 36 to score on.	{"cause":"Single calls: 222 to fit on and 36 to score on.","consequence":"","action":"","withholds":false,"table":[{"window":"train","n":222,"minimum":50},{"window":"holdout","n":36,"minimum":5}],"findings":[]}
3	min_n	two_way	1	t	\N	Two-way calls: 117 to fit on and 18 to score on.	{"cause":"Two-way calls: 117 to fit on and 18 to score on.","consequence":"","action":"","withholds":false,"table":[{"window":"train","n":117,"minimum":50},{"window":"holdout","n":18,"minimum":5}],"findings":[]}
3	bucket_min_n	single	1	t	\N	Every bucket of single calls has 30 or more.	{"cause":"Every bucket of single calls has 30 or more.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	bucket_min_n	two_way	1	f	WARN	54.8% of two-way calls lie in buckets of under 30, for which no hit rate is claimed: confidence 2 (n=26), 6 (n=23) and 10 (n=25). Read those levels with care, or gather more calls; see "bucket_min_n" in the runbook.	{"cause":"54.8% of two-way calls lie in buckets of under 30, for which no hit rate is claimed: confidence 2 (n=26), 6 (n=23) and 10 (n=25).","consequence":"","action":"Read those levels with care, or gather more calls","withholds":false,"table":[{"confidence":"2","n":26},{"confidence":"6","n":23},{"confidence":"10","n":25}],"findings":[]}
3	confidence_monotonic	single	1	t	\N	Among single calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"cause":"Among single calls, no hit rate falls by more than 4.0 points from one bucket to the next.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	confidence_monotonic	two_way	1	t	\N	Among two-way calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"cause":"Among two-way calls, no hit rate falls by more than 4.0 points from one bucket to the next.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	outcomes_plausible	single	1	t	\N	The outcomes of single calls are neither one-sided nor reversed.	{"cause":"The outcomes of single calls are neither one-sided nor reversed.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	outcomes_plausible	two_way	1	t	\N	The outcomes of two-way calls are neither one-sided nor reversed.	{"cause":"The outcomes of two-way calls are neither one-sided nor reversed.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	map_monotonic	single	1	t	\N	The map for single calls, like those of its models and segments, never falls, and stays within 0.054 to 0.940.	{"cause":"The map for single calls, like those of its models and segments, never falls, and stays within 0.054 to 0.940.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	map_monotonic	two_way	1	t	\N	The map for two-way calls, like those of its models and segments, never falls, and stays within 0.166 to 0.921.	{"cause":"The map for two-way calls, like those of its models and segments, never falls, and stays within 0.166 to 0.921.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	holdout_skill	single	1	t	\N	On the holdout, the map for single calls has a Brier score of 0.2271, against 0.2500 for the constant and 0.2897 for the raw label.	{"cause":"On the holdout, the map for single calls has a Brier score of 0.2271, against 0.2500 for the constant and 0.2897 for the raw label.","consequence":"","action":"","withholds":false,"table":[{"against":"constant","Brier":"0.2500","map minus it":"-0.0230","95% interval":"-0.0715 to +0.0256"},{"against":"raw label","Brier":"0.2897","map minus it":"-0.0627","95% interval":"-0.1445 to +0.0192"}],"findings":[]}
3	holdout_skill	two_way	1	t	\N	On the holdout, the map for two-way calls has a Brier score of 0.2107, against 0.2505 for the constant and 0.3084 for the raw label.	{"cause":"On the holdout, the map for two-way calls has a Brier score of 0.2107, against 0.2505 for the constant and 0.3084 for the raw label.","consequence":"","action":"","withholds":false,"table":[{"against":"constant","Brier":"0.2505","map minus it":"-0.0398","95% interval":"-0.1013 to +0.0216"},{"against":"raw label","Brier":"0.3084","map minus it":"-0.0978","95% interval":"-0.1788 to -0.0168"}],"findings":[]}
3	map_drift	single	1	t	\N	Single calls in the holdout hit 46.7%, against 43.4% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.	{"cause":"Single calls in the holdout hit 46.7%, against 43.4% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	map_drift	two_way	1	t	\N	Two-way calls in the holdout hit 53.3%, against 49.7% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.	{"cause":"Two-way calls in the holdout hit 53.3%, against 49.7% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	served_calibration	single	1	t	\N	The values served to single calls in the holdout are not surely off by over 5.0 points, overall or for any model or segment. What was served is reconstructed for 1 day, up to 2026-02-26, on which no run had published.	{"cause":"The values served to single calls in the holdout are not surely off by over 5.0 points, overall or for any model or segment. What was served is reconstructed for 1 day, up to 2026-02-26, on which no run had published.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
3	served_calibration	two_way	1	t	\N	The values served to two-way calls in the holdout are not surely off by over 5.0 points, overall or for any model or segment. What was served is reconstructed for 1 day, up to 2026-02-26, on which no run had published.	{"cause":"The values served to two-way calls in the holdout are not surely off by over 5.0 points, overall or for any model or segment. What was served is reconstructed for 1 day, up to 2026-02-26, on which no run had published.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	rows_usable		1	t	\N	1,191 of 1,191 rows are usable.	{"cause":"1,191 of 1,191 rows are usable.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	source_fresh		1	t	\N	36 calls were settled in the last 3 days.	{"cause":"36 calls were settled in the last 3 days.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	min_n	single	1	t	\N	Single calls: 226 to fit on and 34 to score on.	{"cause":"Single calls: 226 to fit on and 34 to score on.","consequence":"","action":"","withholds":false,"table":[{"window":"train","n":226,"minimum":50},{"window":"holdout","n":34,"minimum":5}],"findings":[]}
4	min_n	two_way	1	t	\N	Two-way calls: 117 to fit on and 20 to score on.	{"cause":"Two-way calls: 117 to fit on and 20 to score on.","consequence":"","action":"","withholds":false,"table":[{"window":"train","n":117,"minimum":50},{"window":"holdout","n":20,"minimum":5}],"findings":[]}
4	bucket_min_n	single	1	t	\N	Every bucket of single calls has 30 or more.	{"cause":"Every bucket of single calls has 30 or more.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	bucket_min_n	two_way	1	f	WARN	54.7% of two-way calls lie in buckets of under 30, for which no hit rate is claimed: confidence 2 (n=26), 6 (n=23) and 10 (n=26). Read those levels with care, or gather more calls; see "bucket_min_n" in the runbook.	{"cause":"54.7% of two-way calls lie in buckets of under 30, for which no hit rate is claimed: confidence 2 (n=26), 6 (n=23) and 10 (n=26).","consequence":"","action":"Read those levels with care, or gather more calls","withholds":false,"table":[{"confidence":"2","n":26},{"confidence":"6","n":23},{"confidence":"10","n":26}],"findings":[]}
4	confidence_monotonic	single	1	t	\N	Among single calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"cause":"Among single calls, no hit rate falls by more than 4.0 points from one bucket to the next.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	confidence_monotonic	two_way	1	t	\N	Among two-way calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"cause":"Among two-way calls, no hit rate falls by more than 4.0 points from one bucket to the next.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	outcomes_plausible	single	1	t	\N	The outcomes of single calls are neither one-sided nor reversed.	{"cause":"The outcomes of single calls are neither one-sided nor reversed.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	outcomes_plausible	two_way	1	t	\N	The outcomes of two-way calls are neither one-sided nor reversed.	{"cause":"The outcomes of two-way calls are neither one-sided nor reversed.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	map_monotonic	single	1	t	\N	The map for single calls, like those of its models and segments, never falls, and stays within 0.054 to 0.940.	{"cause":"The map for single calls, like those of its models and segments, never falls, and stays within 0.054 to 0.940.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	map_monotonic	two_way	1	t	\N	The map for two-way calls, like those of its models and segments, never falls, and stays within 0.162 to 0.919.	{"cause":"The map for two-way calls, like those of its models and segments, never falls, and stays within 0.162 to 0.919.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	holdout_skill	single	1	t	\N	On the holdout, the map for single calls has a Brier score of 0.2326, against 0.2514 for the constant and 0.2833 for the raw label.	{"cause":"On the holdout, the map for single calls has a Brier score of 0.2326, against 0.2514 for the constant and 0.2833 for the raw label.","consequence":"","action":"","withholds":false,"table":[{"against":"constant","Brier":"0.2514","map minus it":"-0.0189","95% interval":"-0.0681 to +0.0304"},{"against":"raw label","Brier":"0.2833","map minus it":"-0.0508","95% interval":"-0.1307 to +0.0292"}],"findings":[]}
4	holdout_skill	two_way	1	t	\N	On the holdout, the map for two-way calls has a Brier score of 0.1978, against 0.2466 for the constant and 0.2792 for the raw label.	{"cause":"On the holdout, the map for two-way calls has a Brier score of 0.1978, against 0.2466 for the constant and 0.2792 for the raw label.","consequence":"","action":"","withholds":false,"table":[{"against":"constant","Brier":"0.2466","map minus it":"-0.0488","95% interval":"-0.1074 to +0.0098"},{"against":"raw label","Brier":"0.2792","map minus it":"-0.0814","95% interval":"-0.1597 to -0.0030"}],"findings":[]}
4	map_drift	single	1	t	\N	Single calls in the holdout hit 47.7%, against 42.1% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.	{"cause":"Single calls in the holdout hit 47.7%, against 42.1% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	map_drift	two_way	1	t	\N	Two-way calls in the holdout hit 59.4%, against 50.3% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.	{"cause":"Two-way calls in the holdout hit 59.4%, against 50.3% by the train window's map. Neither they nor any model or segment is surely off by over 5.0 points.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	served_calibration	single	1	t	\N	The values served to single calls in the holdout are not surely off by over 5.0 points, overall or for any model or segment. What was served is reconstructed for 2 days, up to 2026-02-27, on which no run had published.	{"cause":"The values served to single calls in the holdout are not surely off by over 5.0 points, overall or for any model or segment. What was served is reconstructed for 2 days, up to 2026-02-27, on which no run had published.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
4	served_calibration	two_way	1	t	\N	The values served to two-way calls in the holdout are not surely off by over 5.0 points, overall or for any model or segment. What was served is reconstructed for 2 days, up to 2026-02-27, on which no run had published.	{"cause":"The values served to two-way calls in the holdout are not surely off by over 5.0 points, overall or for any model or segment. What was served is reconstructed for 2 days, up to 2026-02-27, on which no run had published.","consequence":"","action":"","withholds":false,"table":[],"findings":[]}
\.
COPY calibration.views (source_id, name, kind, digest) FROM stdin;
1	ai_predictions_calls	FUNCTION	82749695e9d79e835e4efe751b5bff757dd25b00dfc614ac0be9e8c71337ff9f
1	ai_predictions_current	VIEW	bba07db1b376101898ac939c09595f56a7d968d8655c713a776ea5c7ea27b9bd
\.
COPY public.ai_predictions (id, match_id, model_id, pick, confidence, settled, hit_1x2, created_at, confidence_calibrated_20260226, confidence_calibrated_20260228, calibration_spare_1) FROM stdin;
19	292	beta	2	2	t	t	2026-01-31 11:32:10+13	0.506599881	0.505452752	0.503727578
91	398	alpha	2	2	t	f	2026-02-28 08:19:36+13	0.15705364	0.144918415	0.150362068
103	300	alpha	12	8	t	f	2026-02-02 16:19:54+13	0.351044189	0.365590252	0.358287578
75	360	alpha	2	4	t	f	2026-02-18 10:47:52+13	0.220129937	0.197764036	0.206171448
62	336	beta	2	10	t	t	2026-02-12 04:24:41+13	0.631948987	0.642202411	0.64112311
83	54	beta	X	4	t	t	2025-11-30 21:07:10+13	0.506599881	0.505452752	0.503727578
87	258	gamma	X	10	t	t	2026-01-22 22:54:18+13	0.686542989	0.673364905	0.672948005
38	330	delta	X	10	t	f	2026-02-10 17:03:53+13	0.284841528	0.28466259	0.284989923
7	304	alpha	2	8	t	f	2026-02-03 15:13:45+13	0.379303489	0.377392115	0.374874616
47	96	alpha	2	8	t	f	2025-12-12 05:32:46+13	0.379303489	0.377392115	0.374874616
54	156	alpha	X2	2	t	f	2025-12-27 20:00:44+13	0.195333971	0.201758307	0.202263819
110	247	beta	1X	10	t	t	2026-01-20 07:26:11+13	0.892668779	0.901128723	0.889842228
6	95	beta	12	4	t	t	2025-12-11 21:19:18+13	0.405866926	0.398039741	0.384356313
10	383	beta	2	10	t	f	2026-02-24 03:57:36+13	0.631948987	0.642202411	0.64112311
79	388	delta	1	6	t	f	2026-02-25 23:04:56+13	0.421138473	0.412445838	0.419522348
26	263	alpha	12	10	t	f	2026-01-24 10:01:38+13	0.485150774	0.515207827	0.497010309
2	298	beta	2	8	t	t	2026-02-02 14:52:58+13	0.876249281	0.832908652	0.832913626
34	15	delta	X	2	t	f	2025-11-20 15:21:59+13	0.064204603	0.066747932	0.067497959
74	94	alpha	1	6	t	f	2025-12-11 05:05:50+13	0.333167333	0.326607482	0.328139603
66	399	delta	2	6	t	f	2026-02-28 19:33:04+13	0.332938655	0.326861863	0.328931747
18	285	alpha	1X	10	t	f	2026-01-30 07:57:54+13	0.765073576	0.799707229	0.788874131
78	328	gamma	1	6	t	t	2026-02-09 23:36:57+13	0.641231282	0.574342943	0.573962152
30	98	alpha	1	4	t	f	2025-12-12 04:59:42+13	0.285620287	0.287083062	0.28667048
35	343	gamma	2	4	t	f	2026-02-14 05:58:57+13	0.349275234	0.341042597	0.340775938
39	241	beta	2	2	t	f	2026-01-18 19:05:23+13	0.676480444	0.687255027	0.68482708
55	371	beta	X	6	t	t	2026-02-21 01:16:00+13	0.506599881	0.505452752	0.503727578
14	196	alpha	12	2	t	f	2026-01-07 04:59:24+13	0.195333971	0.201758307	0.202263819
70	166	alpha	12	2	t	t	2025-12-30 03:15:24+13	0.41736142	0.394422312	0.400200673
50	146	beta	X	4	t	t	2025-12-24 15:46:05+13	0.772512406	0.75712133	0.754742311
90	58	delta	1	10	t	t	2025-12-01 20:01:02+13	0.284841528	0.28466259	0.284989923
43	81	delta	2	2	t	f	2025-12-07 18:10:46+13	0.064204603	0.066747932	0.067497959
95	313	alpha	1	10	t	t	2026-02-06 02:14:57+13	0.492910685	0.50554583	0.510383129
27	343	delta	12	6	t	f	2026-02-14 00:58:57+13	0.530548376	0.507877954	0.512713259
71	179	delta	X2	4	t	t	2026-01-02 11:10:28+13	0.518942284	0.547333316	0.549250422
111	233	gamma	1	4	t	f	2026-01-16 06:17:39+13	0.484988335	0.455328898	0.454018299
31	183	alpha	2	10	t	f	2026-01-03 14:04:20+13	0.333604755	0.311460846	0.325074195
119	2	beta	X	8	t	t	2025-11-17 08:26:55+13	0.876249281	0.832908652	0.832913626
15	177	delta	1	6	t	t	2026-01-01 20:43:32+13	0.421138473	0.412445838	0.419522348
11	369	beta	12	8	t	t	2026-02-20 13:49:04+13	0.825060016	0.830380292	0.819183523
86	189	delta	1	2	t	t	2026-01-05 04:25:08+13	0.317432765	0.30459614	0.320901783
63	276	delta	2	6	t	f	2026-01-27 19:56:42+13	0.332938655	0.326861863	0.328931747
3	220	delta	X2	2	t	f	2026-01-13 07:22:35+13	0.18881406	0.194213618	0.197077777
99	33	gamma	1	8	t	f	2025-11-25 17:24:23+13	0.499931852	0.480691413	0.481956999
46	268	alpha	X	2	t	t	2026-01-25 11:08:58+13	0.275436301	0.274282896	0.260425291
42	84	delta	1	2	t	f	2025-12-09 01:51:10+13	0.317432765	0.30459614	0.320901783
102	198	alpha	1	8	t	f	2026-01-07 17:26:20+13	0.25130743	0.213396628	0.225723797
118	76	gamma	2	8	t	t	2025-12-07 03:03:26+13	0.761253185	0.702103232	0.702999061
67	72	delta	X	8	t	t	2025-12-05 15:09:34+13	0.479587732	0.47662201	0.481482802
59	122	delta	2	8	t	t	2025-12-18 18:22:53+13	0.362118737	0.35972277	0.362457507
82	145	alpha	1	6	t	f	2025-12-24 15:32:37+13	0.347208856	0.335814006	0.326994045
51	146	delta	1	10	t	t	2025-12-25 00:46:05+13	0.456551593	0.462134709	0.462833038
58	350	beta	X2	10	t	t	2026-02-15 19:33:13+13	0.693627259	0.700432829	0.670750389
94	97	gamma	X2	10	t	t	2025-12-12 11:46:14+13	0.925732153	0.919178393	0.921217438
23	1	beta	12	8	t	f	2025-11-17 10:13:27+13	0.558045811	0.552403723	0.529197673
22	315	delta	X2	8	t	t	2026-02-06 15:41:53+13	0.347775505	0.359090323	0.354996136
123	152	delta	X2	2	t	f	2025-12-26 07:06:52+13	0.38900681	0.369904787	0.378255852
210	256	gamma	1	8	t	t	2026-01-22 06:27:22+13	0.499931852	0.480691413	0.481956999
122	40	beta	2	8	t	t	2025-11-27 02:58:39+13	0.876249281	0.832908652	0.832913626
146	139	gamma	X	6	t	t	2025-12-22 22:11:49+13	0.392771075	0.378780417	0.379231303
194	123	alpha	1	8	t	f	2025-12-18 20:36:21+13	0.25130743	0.213396628	0.225723797
163	215	delta	1	6	t	t	2026-01-11 20:15:15+13	0.421138473	0.412445838	0.419522348
138	394	delta	X	2	t	f	2026-02-27 03:25:44+13	0.317432765	0.30459614	0.320901783
186	235	delta	1	4	t	f	2026-01-17 02:44:35+13	0.368653311	0.363608157	0.373957957
143	351	delta	2	6	t	t	2026-02-16 08:46:40+13	0.421138473	0.412445838	0.419522348
190	164	gamma	1	8	t	t	2025-12-29 13:48:28+13	0.443660461	0.435322331	0.436944411
167	253	alpha	X2	2	t	f	2026-01-21 13:46:58+13	0.458795405	0.488593457	0.48869739
223	213	delta	X2	10	t	t	2026-01-11 02:48:19+13	0.719017207	0.717693026	0.710024721
178	307	beta	12	8	t	t	2026-02-04 22:54:09+13	0.825060016	0.830380292	0.819183523
126	58	delta	X2	10	t	f	2025-12-02 05:01:02+13	0.4852044	0.511694195	0.496690093
195	287	alpha	2	10	t	f	2026-01-30 07:24:50+13	0.333604755	0.311460846	0.325074195
215	336	gamma	12	6	t	t	2026-02-12 01:24:41+13	0.60720813	0.563495816	0.565118458
230	89	beta	1	4	t	t	2025-12-10 00:58:30+13	0.506599881	0.505452752	0.503727578
191	303	beta	12	8	t	t	2026-02-04 00:00:17+13	0.825060016	0.830380292	0.819183523
166	205	gamma	X	2	t	f	2026-01-09 10:00:35+13	0.357211929	0.332406526	0.332777864
174	106	alpha	1X	2	t	f	2025-12-14 06:47:25+13	0.195333971	0.201758307	0.202263819
207	340	delta	2	10	t	t	2026-02-13 05:18:33+13	0.456551593	0.462134709	0.462833038
162	157	beta	12	2	t	t	2025-12-27 23:14:12+13	0.624727493	0.57941237	0.575576696
142	56	delta	1	6	t	f	2025-12-01 07:34:06+13	0.118994965	0.115593985	0.116335964
231	163	delta	X	6	t	f	2025-12-29 03:35:00+13	0.332938655	0.326861863	0.328931747
211	258	gamma	1X	8	t	t	2026-01-23 06:54:18+13	0.865612886	0.856313206	0.855716448
170	232	delta	2	4	t	t	2026-01-16 11:04:11+13	0.295719555	0.297022689	0.298705507
154	382	gamma	1X	6	t	t	2026-02-24 05:44:08+13	0.835877462	0.821261921	0.822347206
135	50	gamma	12	8	t	f	2025-11-30 04:13:19+13	0.839523166	0.799022769	0.801263504
222	49	gamma	1X	10	t	t	2025-11-29 14:59:51+13	0.925732153	0.919178393	0.921217438
214	397	gamma	1X	10	t	t	2026-02-27 23:06:08+13	0.796139573	0.767979309	0.771809894
238	113	delta	X2	4	t	t	2025-12-16 04:21:41+13	0.224453925	0.232509916	0.233858566
158	317	alpha	X2	8	t	f	2026-02-07 10:08:49+13	0.657180241	0.689503918	0.683954034
139	24	beta	12	10	t	t	2025-11-23 15:23:11+13	0.892668779	0.901128723	0.889842228
130	144	alpha	2	10	t	t	2025-12-24 14:19:09+13	0.333604755	0.311460846	0.325074195
203	335	alpha	2	4	t	f	2026-02-11 22:11:13+13	0.304819688	0.309088664	0.292597928
134	210	beta	1	2	t	t	2026-01-10 11:07:55+13	0.53643	0.553867104	0.550658045
131	97	delta	1	6	t	t	2025-12-12 00:46:14+13	0.421138473	0.412445838	0.419522348
151	323	gamma	1X	10	t	t	2026-02-08 12:29:37+13	0.910957879	0.884847253	0.889552506
147	387	gamma	1	6	t	f	2026-02-25 07:51:28+13	0.444481529	0.41644987	0.416562478
175	312	delta	12	4	t	f	2026-02-05 20:01:29+13	0.224453925	0.232509916	0.233858566
199	50	gamma	X2	6	t	f	2025-11-29 18:13:19+13	0.803910788	0.751477116	0.75639111
182	293	gamma	X2	10	t	t	2026-01-31 22:45:38+13	0.796139573	0.767979309	0.771809894
150	371	beta	1	8	t	t	2026-02-21 04:16:00+13	0.533886891	0.540560555	0.540480736
198	393	delta	X2	6	t	f	2026-02-27 08:12:16+13	0.530548376	0.507877954	0.512713259
183	381	delta	X2	10	t	t	2026-02-24 05:30:40+13	0.4852044	0.511694195	0.496690093
187	38	alpha	12	10	t	t	2025-11-26 20:31:43+13	0.765073576	0.799707229	0.788874131
127	270	gamma	1X	2	t	t	2026-01-26 07:35:54+13	0.807273412	0.756386558	0.79343446
202	96	beta	12	2	t	t	2025-12-12 05:32:46+13	0.624727493	0.57941237	0.575576696
155	389	alpha	X2	10	t	f	2026-02-26 00:18:24+13	0.737742435	0.735775866	0.726931087
179	128	gamma	1	8	t	f	2025-12-20 12:43:41+13	0.443660461	0.435322331	0.436944411
171	199	gamma	2	6	t	f	2026-01-07 10:39:48+13	0.392771075	0.378780417	0.379231303
219	315	delta	1X	2	t	f	2026-02-06 11:41:53+13	0.18881406	0.194213618	0.197077777
206	141	delta	1	10	t	t	2025-12-23 14:38:45+13	0.456551593	0.462134709	0.462833038
243	376	gamma	12	4	t	t	2026-02-22 15:23:20+13	0.558460849	0.495820923	0.519213334
330	68	beta	2	8	t	t	2025-12-04 14:15:42+13	0.533886891	0.540560555	0.540480736
263	159	delta	X2	4	t	f	2025-12-27 23:41:08+13	0.518942284	0.547333316	0.549250422
266	134	delta	X	2	t	t	2025-12-21 18:04:29+13	0.317432765	0.30459614	0.320901783
314	280	gamma	2	6	t	f	2026-01-28 21:50:34+13	0.392771075	0.378780417	0.379231303
298	263	gamma	1	4	t	f	2026-01-24 14:01:38+13	0.484988335	0.455328898	0.454018299
258	224	gamma	X2	8	t	f	2026-01-14 08:16:27+13	0.865612886	0.856313206	0.855716448
306	333	gamma	1	4	t	t	2026-02-11 18:44:17+13	0.484988335	0.455328898	0.454018299
254	180	delta	2	4	t	f	2026-01-02 10:23:56+13	0.0904938	0.092607581	0.092968343
302	1	gamma	12	6	t	t	2025-11-17 16:13:27+13	0.60720813	0.563495816	0.565118458
310	140	gamma	12	6	t	t	2025-12-23 17:25:17+13	0.835877462	0.821261921	0.822347206
287	122	beta	2	2	t	t	2025-12-18 12:22:53+13	0.676480444	0.687255027	0.68482708
343	128	gamma	1X	4	t	f	2025-12-19 22:43:41+13	0.771006764	0.700129115	0.721610231
350	343	alpha	1	4	t	f	2026-02-13 21:58:57+13	0.304819688	0.309088664	0.292597928
246	23	alpha	1	2	t	f	2025-11-23 03:09:43+13	0.15705364	0.144918415	0.150362068
315	379	beta	1	8	t	t	2026-02-23 14:03:44+13	0.533886891	0.540560555	0.540480736
335	26	gamma	1	10	t	t	2025-11-23 12:50:07+13	0.912368182	0.877640891	0.877371476
327	100	beta	1	8	t	t	2025-12-12 21:26:38+13	0.533886891	0.540560555	0.540480736
303	289	alpha	1X	2	t	f	2026-01-30 22:51:46+13	0.195333971	0.201758307	0.202263819
307	213	delta	2	2	t	f	2026-01-11 10:48:19+13	0.269749108	0.268920327	0.271896599
294	393	gamma	12	6	t	f	2026-02-27 08:12:16+13	0.803910788	0.751477116	0.75639111
331	150	beta	1	8	t	t	2025-12-26 00:39:57+13	0.876249281	0.832908652	0.832913626
282	231	gamma	1X	10	t	t	2026-01-16 04:50:43+13	0.925732153	0.919178393	0.921217438
262	240	alpha	1X	4	t	t	2026-01-18 11:51:55+13	0.518681737	0.552406448	0.550719553
351	375	gamma	2	10	t	t	2026-02-22 12:09:52+13	0.912368182	0.877640891	0.877371476
250	293	delta	2	2	t	f	2026-01-31 21:45:38+13	0.064204603	0.066747932	0.067497959
290	203	gamma	12	2	t	t	2026-01-08 12:33:39+13	0.807273412	0.756386558	0.79343446
311	16	gamma	1	6	t	f	2025-11-20 22:35:27+13	0.641231282	0.574342943	0.573962152
286	209	alpha	1	8	t	t	2026-01-10 05:54:27+13	0.25130743	0.213396628	0.225723797
255	80	alpha	2	10	t	f	2025-12-07 11:57:18+13	0.492910685	0.50554583	0.510383129
342	133	beta	2	8	t	f	2025-12-21 17:51:01+13	0.533886891	0.540560555	0.540480736
334	314	beta	1	6	t	t	2026-02-06 15:28:25+13	0.506599881	0.505452752	0.503727578
358	61	beta	X	10	t	t	2025-12-02 23:41:26+13	0.631948987	0.642202411	0.64112311
278	67	delta	1X	8	t	f	2025-12-04 15:02:14+13	0.593943689	0.578257865	0.579063251
323	304	alpha	X2	8	t	t	2026-02-03 18:13:45+13	0.620543749	0.60411903	0.60283629
322	339	beta	2	4	t	t	2026-02-12 16:05:05+13	0.794367417	0.74940995	0.747450721
275	31	alpha	1	2	t	f	2025-11-25 08:57:27+13	0.15705364	0.144918415	0.150362068
274	236	beta	X2	10	t	t	2026-01-17 01:58:03+13	0.892668779	0.901128723	0.889842228
251	248	beta	1	2	t	t	2026-01-20 15:39:39+13	0.676480444	0.687255027	0.68482708
271	318	gamma	X2	10	t	t	2026-02-07 14:22:17+13	0.796139573	0.767979309	0.771809894
267	291	gamma	1X	4	t	t	2026-01-31 20:18:42+13	0.807273412	0.779805516	0.79343446
295	205	gamma	1	10	t	t	2026-01-09 01:00:35+13	0.912368182	0.877640891	0.877371476
299	25	beta	2	8	t	t	2025-11-23 21:36:39+13	0.876249281	0.832908652	0.832913626
318	17	gamma	X	4	t	t	2025-11-21 18:48:55+13	0.349275234	0.341042597	0.340775938
247	182	alpha	1	10	t	t	2026-01-03 08:50:52+13	0.333604755	0.311460846	0.325074195
319	259	beta	2	6	t	f	2026-01-23 04:07:46+13	0.506599881	0.505452752	0.503727578
270	296	alpha	2	6	t	t	2026-02-01 15:26:02+13	0.220129937	0.197764036	0.206171448
259	89	beta	2	6	t	f	2025-12-10 09:58:30+13	0.506599881	0.505452752	0.503727578
242	201	alpha	1	8	t	f	2026-01-08 05:06:43+13	0.386741024	0.382137031	0.386996009
283	219	alpha	2	6	t	f	2026-01-13 00:09:07+13	0.220129937	0.197764036	0.206171448
291	40	beta	1	10	t	t	2025-11-27 11:58:39+13	0.936659356	0.893406434	0.892673867
339	308	delta	1	8	t	t	2026-02-05 03:07:37+13	0.362118737	0.35972277	0.362457507
326	225	beta	1X	4	t	f	2026-01-14 05:29:55+13	0.405866926	0.398039741	0.384356313
379	195	delta	X	8	t	t	2026-01-06 14:45:56+13	0.362118737	0.35972277	0.362457507
451	265	delta	1X	4	t	f	2026-01-24 21:28:34+13	0.224453925	0.232509916	0.233858566
463	212	beta	1	10	t	t	2026-01-11 03:34:51+13	0.936659356	0.893406434	0.892673867
435	194	gamma	2	4	t	f	2026-01-06 02:32:28+13	0.367464845	0.356155851	0.35552689
422	113	delta	X	8	t	f	2025-12-16 09:21:41+13	0.158122983	0.155389815	0.156803425
479	95	delta	2	8	t	f	2025-12-11 20:19:18+13	0.158122983	0.155389815	0.156803425
447	289	gamma	X2	2	t	t	2026-01-31 00:51:46+13	0.558460849	0.467880271	0.519213334
450	246	delta	1X	10	t	f	2026-01-20 00:12:43+13	0.4852044	0.511694195	0.496690093
455	265	gamma	1	4	t	f	2026-01-24 23:28:34+13	0.484988335	0.455328898	0.454018299
407	39	beta	1	4	t	t	2025-11-27 08:45:11+13	0.772512406	0.75712133	0.754742311
375	90	beta	X2	10	t	t	2025-12-10 02:11:58+13	0.877739772	0.862986127	0.851526244
470	178	delta	2	8	t	f	2026-01-02 08:57:00+13	0.479587732	0.47662201	0.481482802
366	368	beta	X2	6	t	t	2026-02-20 18:35:36+13	0.492242795	0.479283187	0.462426899
370	42	delta	1	10	t	f	2025-11-27 20:25:35+13	0.700374497	0.698099464	0.698349891
439	151	gamma	X	4	t	f	2025-12-26 00:53:24+13	0.367464845	0.356155851	0.35552689
386	119	gamma	X2	6	t	t	2025-12-17 18:42:29+13	0.60720813	0.563495816	0.565118458
362	66	gamma	1	8	t	t	2025-12-04 07:48:46+13	0.499931852	0.480691413	0.481956999
394	222	alpha	2	4	t	f	2026-01-13 12:49:31+13	0.304819688	0.309088664	0.292597928
434	206	beta	1	6	t	t	2026-01-09 19:14:03+13	0.506599881	0.505452752	0.503727578
426	64	gamma	X	10	t	f	2025-12-03 11:21:50+13	0.586782608	0.588885134	0.588765174
378	176	alpha	X	10	t	f	2026-01-02 00:30:04+13	0.333604755	0.311460846	0.325074195
438	25	delta	X	8	t	t	2025-11-23 08:36:39+13	0.362118737	0.35972277	0.362457507
390	159	delta	2	6	t	t	2025-12-28 03:41:08+13	0.421138473	0.412445838	0.419522348
395	252	alpha	2	8	t	t	2026-01-21 06:33:30+13	0.386741024	0.382137031	0.386996009
399	37	beta	X2	6	t	t	2025-11-26 14:18:15+13	0.783104554	0.785197305	0.77530638
415	268	delta	1	2	t	f	2026-01-25 14:08:58+13	0.269749108	0.268920327	0.271896599
374	60	delta	1X	4	t	f	2025-12-02 16:27:58+13	0.448050863	0.430645614	0.436986309
430	172	alpha	2	10	t	f	2025-12-31 11:36:12+13	0.333604755	0.311460846	0.325074195
443	316	gamma	2	8	t	t	2026-02-07 07:55:21+13	0.499931852	0.480691413	0.481956999
414	295	delta	12	2	t	f	2026-02-01 17:12:34+13	0.38900681	0.369904787	0.378255852
403	101	delta	2	10	t	f	2025-12-13 02:40:05+13	0.456551593	0.462134709	0.462833038
410	210	alpha	1	4	t	f	2026-01-10 18:07:55+13	0.285620287	0.287083062	0.28667048
387	392	alpha	X	10	t	t	2026-02-26 23:58:48+13	0.492910685	0.50554583	0.510383129
431	396	alpha	1	4	t	f	2026-02-27 22:52:40+13	0.220129937	0.197764036	0.206171448
471	140	delta	1	10	t	t	2025-12-23 07:25:17+13	0.700374497	0.698099464	0.698349891
391	177	alpha	2	4	t	f	2026-01-01 22:43:32+13	0.285620287	0.287083062	0.28667048
398	81	beta	12	2	t	t	2025-12-08 02:10:46+13	0.35654863	0.346402992	0.336548598
367	255	beta	X2	2	t	t	2026-01-22 08:13:54+13	0.66272289	0.667901673	0.658057198
371	41	gamma	1X	8	t	f	2025-11-27 12:12:07+13	0.839523166	0.799022769	0.801263504
446	175	gamma	1	8	t	f	2026-01-01 14:16:36+13	0.761253185	0.702103232	0.702999061
423	29	alpha	X2	2	t	f	2025-11-24 20:30:31+13	0.195333971	0.201758307	0.202263819
363	167	alpha	1	6	t	f	2025-12-30 10:28:52+13	0.333167333	0.326607482	0.328139603
459	266	delta	1	10	t	t	2026-01-25 01:42:02+13	0.284841528	0.28466259	0.284989923
406	220	gamma	1	10	t	t	2026-01-13 05:22:35+13	0.912368182	0.877640891	0.877371476
402	247	beta	X	2	t	f	2026-01-20 09:26:11+13	0.53643	0.553867104	0.550658045
462	172	gamma	12	8	t	t	2025-12-31 17:36:12+13	0.663204462	0.628174811	0.625997856
478	354	beta	X	8	t	f	2026-02-17 04:27:04+13	0.533886891	0.540560555	0.540480736
427	366	alpha	1	2	t	f	2026-02-20 05:08:40+13	0.24398904	0.24407197	0.244437447
419	68	gamma	12	6	t	f	2025-12-04 14:15:42+13	0.60720813	0.563495816	0.565118458
442	372	beta	2	6	t	f	2026-02-21 10:29:28+13	0.875967448	0.814408078	0.813965111
411	49	delta	X	8	t	f	2025-11-29 11:59:51+13	0.479587732	0.47662201	0.481482802
418	79	alpha	12	2	t	f	2025-12-07 14:43:50+13	0.41736142	0.394422312	0.400200673
454	63	alpha	1	2	t	f	2025-12-03 13:08:22+13	0.15705364	0.144918415	0.150362068
383	319	alpha	X	10	t	f	2026-02-07 16:35:45+13	0.492910685	0.50554583	0.510383129
382	305	delta	1X	4	t	t	2026-02-04 07:27:13+13	0.518942284	0.547333316	0.549250422
499	394	beta	1X	10	t	t	2026-02-27 05:25:44+13	0.892668779	0.901128723	0.889842228
571	146	gamma	1X	2	t	f	2025-12-24 19:46:05+13	0.771006764	0.671953382	0.721610231
583	55	alpha	2	4	t	t	2025-12-01 09:20:38+13	0.220129937	0.197764036	0.206171448
555	80	gamma	1	2	t	f	2025-12-07 11:57:18+13	0.295013346	0.281785338	0.282818494
542	230	alpha	X	2	t	f	2026-01-15 13:37:15+13	0.15705364	0.144918415	0.150362068
599	186	delta	1X	6	t	t	2026-01-04 02:44:44+13	0.601706649	0.625035936	0.625878746
567	208	alpha	1	4	t	f	2026-01-09 20:40:59+13	0.220129937	0.197764036	0.206171448
534	173	alpha	1X	10	t	t	2025-12-31 15:49:40+13	0.485150774	0.515207827	0.497010309
530	357	delta	X	2	t	t	2026-02-17 08:07:28+13	0.269749108	0.268920327	0.271896599
507	115	delta	12	2	t	t	2025-12-17 02:48:37+13	0.18881406	0.194213618	0.197077777
487	143	beta	1	2	t	t	2025-12-24 11:05:41+13	0.506599881	0.505452752	0.503727578
491	65	delta	2	6	t	f	2025-12-04 02:35:18+13	0.118994965	0.115593985	0.116335964
579	75	beta	1X	6	t	f	2025-12-06 09:49:58+13	0.492242795	0.479283187	0.462426899
490	309	beta	X2	2	t	f	2026-02-05 12:21:05+13	0.624727493	0.57941237	0.575576696
514	200	alpha	2	6	t	f	2026-01-07 21:53:16+13	0.220129937	0.197764036	0.206171448
506	320	delta	2	6	t	f	2026-02-07 18:49:13+13	0.421138473	0.412445838	0.419522348
482	191	alpha	2	4	t	f	2026-01-05 20:52:04+13	0.220129937	0.197764036	0.206171448
510	114	alpha	1X	2	t	t	2025-12-16 09:35:09+13	0.41736142	0.394422312	0.400200673
547	126	alpha	X2	4	t	t	2025-12-19 21:16:45+13	0.518681737	0.552406448	0.550719553
554	254	delta	2	2	t	f	2026-01-22 06:00:26+13	0.064204603	0.066747932	0.067497959
562	120	beta	1	8	t	t	2025-12-17 22:55:57+13	0.89958748	0.863524599	0.864036113
503	156	gamma	X2	2	t	t	2025-12-27 11:00:44+13	0.558460849	0.467880271	0.519213334
498	90	gamma	1	10	t	f	2025-12-10 05:11:58+13	0.586782608	0.588885134	0.588765174
502	262	delta	1	10	t	f	2026-01-23 23:48:10+13	0.456551593	0.462134709	0.462833038
551	189	gamma	X2	10	t	f	2026-01-05 00:25:08+13	0.925732153	0.919178393	0.921217438
535	280	beta	2	6	t	t	2026-01-28 21:50:34+13	0.834496215	0.796678645	0.795591731
558	39	gamma	1	6	t	t	2025-11-27 09:45:11+13	0.392771075	0.378780417	0.379231303
550	312	gamma	12	10	t	t	2026-02-05 17:01:29+13	0.796139573	0.767979309	0.771809894
563	316	gamma	X	6	t	f	2026-02-07 02:55:21+13	0.444481529	0.41644987	0.416562478
495	18	alpha	X	2	t	f	2025-11-21 13:02:23+13	0.275436301	0.274282896	0.260425291
515	15	beta	1	8	t	f	2025-11-20 16:21:59+13	0.533886891	0.540560555	0.540480736
590	16	gamma	1	8	t	t	2025-11-20 23:35:27+13	0.761253185	0.702103232	0.702999061
486	94	alpha	X2	8	t	t	2025-12-11 19:05:50+13	0.657180241	0.689503918	0.683954034
539	382	alpha	1	2	t	f	2026-02-24 10:44:08+13	0.24398904	0.24407197	0.244437447
591	319	beta	1X	10	t	t	2026-02-07 22:35:45+13	0.877739772	0.862986127	0.851526244
511	252	gamma	1	8	t	f	2026-01-21 15:33:30+13	0.499931852	0.480691413	0.481956999
518	111	gamma	12	2	t	f	2025-12-15 14:54:45+13	0.771006764	0.671953382	0.721610231
575	185	alpha	1	2	t	f	2026-01-04 00:31:16+13	0.15705364	0.144918415	0.150362068
527	52	alpha	12	10	t	t	2025-11-30 14:40:14+13	0.737742435	0.735775866	0.726931087
559	341	beta	12	8	t	f	2026-02-13 15:32:01+13	0.800941871	0.769801031	0.760472863
543	184	delta	12	4	t	f	2026-01-04 01:17:48+13	0.224453925	0.232509916	0.233858566
483	299	delta	2	2	t	f	2026-02-02 12:06:26+13	0.064204603	0.066747932	0.067497959
566	103	beta	X	6	t	t	2025-12-13 19:07:01+13	0.875967448	0.814408078	0.813965111
526	175	alpha	1	8	t	f	2026-01-01 13:16:36+13	0.25130743	0.213396628	0.225723797
522	372	beta	X	4	t	t	2026-02-21 11:29:28+13	0.794367417	0.74940995	0.747450721
582	93	alpha	2	8	t	t	2025-12-10 22:52:22+13	0.386741024	0.382137031	0.386996009
598	133	alpha	1	2	t	f	2025-12-21 18:51:01+13	0.15705364	0.144918415	0.150362068
570	65	gamma	1	6	t	t	2025-12-04 01:35:18+13	0.641231282	0.574342943	0.573962152
546	215	delta	1X	6	t	f	2026-01-11 12:15:15+13	0.601706649	0.625035936	0.625878746
531	125	alpha	1	10	t	f	2025-12-19 04:03:17+13	0.333604755	0.311460846	0.325074195
494	84	delta	1	10	t	t	2025-12-08 18:51:10+13	0.700374497	0.698099464	0.698349891
523	206	alpha	12	6	t	t	2026-01-09 11:14:03+13	0.297161957	0.305384885	0.302662269
519	8	beta	1X	4	t	t	2025-11-19 05:47:43+13	0.71633985	0.722851883	0.712239038
538	48	gamma	1X	4	t	f	2025-11-29 20:46:23+13	0.771006764	0.700129115	0.721610231
574	33	gamma	1	8	t	t	2025-11-25 07:24:23+13	0.499931852	0.480691413	0.481956999
619	74	beta	2	4	t	t	2025-12-06 08:36:30+13	0.772512406	0.75712133	0.754742311
691	314	gamma	2	6	t	t	2026-02-06 07:28:25+13	0.641231282	0.574342943	0.573962152
703	236	delta	2	10	t	t	2026-01-17 09:58:03+13	0.700374497	0.698099464	0.698349891
675	257	delta	1	10	t	f	2026-01-22 09:40:50+13	0.700374497	0.698099464	0.698349891
662	108	delta	12	8	t	f	2025-12-15 09:14:21+13	0.658720178	0.685456514	0.682728482
719	390	delta	X2	2	t	f	2026-02-25 21:31:52+13	0.18881406	0.194213618	0.197077777
687	83	beta	1	8	t	t	2025-12-08 13:37:42+13	0.89958748	0.863524599	0.864036113
630	226	alpha	2	8	t	f	2026-01-14 13:43:23+13	0.25130743	0.213396628	0.225723797
695	228	beta	2	8	t	t	2026-01-15 05:10:19+13	0.89958748	0.863524599	0.864036113
647	385	beta	2	2	t	t	2026-02-24 20:24:32+13	0.506599881	0.505452752	0.503727578
615	332	delta	12	2	t	t	2026-02-11 00:30:49+13	0.457193734	0.482864332	0.486719762
710	295	alpha	X2	2	t	t	2026-02-01 13:12:34+13	0.41736142	0.394422312	0.400200673
606	165	gamma	1	6	t	f	2025-12-29 22:01:56+13	0.392771075	0.378780417	0.379231303
610	268	delta	X2	4	t	t	2026-01-25 17:08:58+13	0.448050863	0.430645614	0.436986309
679	150	gamma	2	6	t	t	2025-12-26 04:39:57+13	0.392771075	0.378780417	0.379231303
626	71	beta	X	8	t	t	2025-12-05 04:56:06+13	0.876249281	0.832908652	0.832913626
602	381	beta	2	2	t	f	2026-02-24 03:30:40+13	0.506599881	0.505452752	0.503727578
634	169	beta	1X	6	t	f	2025-12-30 16:55:48+13	0.783104554	0.785197305	0.77530638
667	339	gamma	1	2	t	f	2026-02-12 21:05:05+13	0.308641528	0.297413998	0.298242073
674	177	delta	2	6	t	t	2026-01-01 23:43:32+13	0.421138473	0.412445838	0.419522348
618	132	gamma	X2	8	t	f	2025-12-21 02:37:33+13	0.663204462	0.628174811	0.625997856
678	319	delta	1	8	t	f	2026-02-07 20:35:45+13	0.362118737	0.35972277	0.362457507
659	366	beta	2	6	t	t	2026-02-19 20:08:40+13	0.875967448	0.814408078	0.813965111
635	130	gamma	2	4	t	f	2025-12-20 21:10:37+13	0.367464845	0.356155851	0.35552689
639	142	beta	1	6	t	t	2025-12-24 03:52:13+13	0.834496215	0.796678645	0.795591731
655	35	delta	1	4	t	t	2025-11-26 03:51:19+13	0.368653311	0.363608157	0.373957957
614	181	gamma	12	10	t	t	2026-01-03 07:37:24+13	0.796139573	0.767979309	0.771809894
670	123	delta	2	4	t	f	2025-12-19 02:36:21+13	0.0904938	0.092607581	0.092968343
683	32	delta	2	10	t	t	2025-11-25 11:10:55+13	0.700374497	0.698099464	0.698349891
654	47	beta	X	2	t	t	2025-11-29 07:32:55+13	0.676480444	0.687255027	0.68482708
643	60	alpha	2	6	t	f	2025-12-02 07:27:58+13	0.347208856	0.335814006	0.326994045
650	143	alpha	1	6	t	f	2025-12-24 07:05:41+13	0.220129937	0.197764036	0.206171448
627	93	delta	1X	2	t	f	2025-12-10 22:52:22+13	0.457193734	0.482864332	0.486719762
671	359	beta	X	2	t	f	2026-02-18 10:34:24+13	0.506599881	0.505452752	0.503727578
711	377	delta	2	10	t	f	2026-02-22 22:36:48+13	0.456551593	0.462134709	0.462833038
631	329	delta	X	6	t	f	2026-02-10 11:50:25+13	0.118994965	0.115593985	0.116335964
638	284	gamma	X2	8	t	t	2026-01-29 15:44:26+13	0.839523166	0.799022769	0.801263504
607	237	delta	1X	4	t	f	2026-01-17 19:11:31+13	0.448050863	0.430645614	0.436986309
611	195	alpha	2	10	t	f	2026-01-06 20:45:56+13	0.492910685	0.50554583	0.510383129
686	5	delta	1X	10	t	t	2025-11-18 12:07:19+13	0.768094487	0.798353661	0.789450147
663	182	gamma	1X	8	t	f	2026-01-03 00:50:52+13	0.663204462	0.628174811	0.625997856
603	248	beta	X	8	t	t	2026-01-20 07:39:39+13	0.876249281	0.832908652	0.832913626
699	150	delta	2	6	t	f	2025-12-25 17:39:57+13	0.332938655	0.326861863	0.328931747
646	112	alpha	X	2	t	t	2025-12-16 01:08:13+13	0.24398904	0.24407197	0.244437447
642	369	delta	2	2	t	f	2026-02-20 19:49:04+13	0.317432765	0.30459614	0.320901783
702	40	beta	1	8	t	t	2025-11-27 17:58:39+13	0.876249281	0.832908652	0.832913626
718	354	alpha	2	4	t	f	2026-02-17 03:27:04+13	0.220129937	0.197764036	0.206171448
690	322	beta	2	4	t	t	2026-02-08 21:16:09+13	0.772512406	0.75712133	0.754742311
666	312	alpha	1	4	t	f	2026-02-05 19:01:29+13	0.220129937	0.197764036	0.206171448
682	109	gamma	X	6	t	t	2025-12-15 06:27:49+13	0.641231282	0.574342943	0.573962152
651	306	delta	2	10	t	t	2026-02-04 08:40:41+13	0.700374497	0.698099464	0.698349891
658	22	gamma	X	10	t	t	2025-11-23 00:56:15+13	0.912368182	0.877640891	0.877371476
694	52	alpha	2	8	t	f	2025-11-30 19:40:14+13	0.379303489	0.377392115	0.374874616
623	131	gamma	1	8	t	t	2025-12-20 23:24:05+13	0.761253185	0.702103232	0.702999061
622	399	alpha	X	4	t	t	2026-02-28 05:33:04+13	0.304819688	0.309088664	0.292597928
739	185	beta	X2	2	t	f	2026-01-04 02:31:16+13	0.35654863	0.346402992	0.336548598
811	305	alpha	2	6	t	f	2026-02-04 08:27:13+13	0.333167333	0.326607482	0.328139603
823	79	beta	1	8	t	t	2025-12-07 12:43:50+13	0.876249281	0.832908652	0.832913626
795	245	beta	1	6	t	f	2026-01-19 21:59:15+13	0.506599881	0.505452752	0.503727578
782	369	delta	2	6	t	t	2026-02-20 22:49:04+13	0.421138473	0.412445838	0.419522348
839	395	alpha	2	4	t	t	2026-02-27 20:39:12+13	0.304819688	0.309088664	0.292597928
807	226	gamma	1	10	t	t	2026-01-14 09:43:23+13	0.912368182	0.877640891	0.877371476
810	88	alpha	1	6	t	f	2025-12-10 03:45:02+13	0.347208856	0.335814006	0.326994045
815	264	delta	12	10	t	t	2026-01-24 12:15:06+13	0.719017207	0.717693026	0.710024721
767	269	alpha	2	4	t	f	2026-01-25 17:22:26+13	0.304819688	0.309088664	0.292597928
735	314	delta	1X	6	t	f	2026-02-06 12:28:25+13	0.291718959	0.297221785	0.297516707
830	357	beta	12	6	t	t	2026-02-17 09:07:28+13	0.752645615	0.711011181	0.70413118
726	229	delta	X2	10	t	f	2026-01-15 18:23:47+13	0.768094487	0.798353661	0.789450147
730	330	gamma	2	10	t	t	2026-02-10 09:03:53+13	0.912368182	0.877640891	0.877371476
799	318	beta	1	4	t	f	2026-02-07 10:22:17+13	0.506599881	0.505452752	0.503727578
746	239	gamma	1	6	t	f	2026-01-18 05:38:27+13	0.392771075	0.378780417	0.379231303
722	154	beta	1	4	t	t	2025-12-26 19:33:48+13	0.772512406	0.75712133	0.754742311
754	16	alpha	2	4	t	t	2025-11-20 23:35:27+13	0.220129937	0.197764036	0.206171448
794	192	gamma	X	6	t	f	2026-01-06 01:05:32+13	0.641231282	0.574342943	0.573962152
786	277	delta	X	8	t	f	2026-01-27 14:10:10+13	0.158122983	0.155389815	0.156803425
738	363	delta	12	2	t	f	2026-02-19 04:28:16+13	0.18881406	0.194213618	0.197077777
798	171	alpha	2	10	t	f	2025-12-31 08:22:44+13	0.537798741	0.538247875	0.544750149
750	323	delta	1X	6	t	f	2026-02-08 20:29:37+13	0.530548376	0.507877954	0.512713259
755	27	gamma	1	10	t	t	2025-11-24 03:03:35+13	0.586782608	0.588885134	0.588765174
759	228	alpha	2	4	t	f	2026-01-14 21:10:19+13	0.285620287	0.287083062	0.28667048
775	264	alpha	1	4	t	f	2026-01-24 17:15:06+13	0.304819688	0.309088664	0.292597928
734	302	beta	1	6	t	t	2026-02-03 06:46:49+13	0.875967448	0.814408078	0.813965111
790	62	alpha	12	4	t	f	2025-12-02 23:54:54+13	0.230841755	0.240801231	0.239531672
803	294	alpha	2	4	t	t	2026-02-01 04:59:06+13	0.285620287	0.287083062	0.28667048
774	99	beta	X	4	t	t	2025-12-12 22:13:10+13	0.772512406	0.75712133	0.754742311
763	65	alpha	2	10	t	f	2025-12-03 19:35:18+13	0.333604755	0.311460846	0.325074195
770	248	delta	X	10	t	f	2026-01-20 12:39:39+13	0.456551593	0.462134709	0.462833038
747	378	alpha	1	10	t	t	2026-02-22 21:50:16+13	0.492910685	0.50554583	0.510383129
791	242	alpha	12	4	t	t	2026-01-19 04:18:51+13	0.477084932	0.456887755	0.460631246
831	140	beta	12	2	t	t	2025-12-23 01:25:17+13	0.66272289	0.667901673	0.658057198
751	311	alpha	2	10	t	t	2026-02-05 20:48:01+13	0.333604755	0.311460846	0.325074195
758	246	delta	12	4	t	f	2026-01-20 02:12:43+13	0.224453925	0.232509916	0.233858566
727	274	alpha	12	8	t	f	2026-01-26 22:29:46+13	0.351044189	0.365590252	0.358287578
731	6	gamma	12	8	t	t	2025-11-18 08:20:47+13	0.865612886	0.856313206	0.855716448
806	168	beta	2	10	t	t	2025-12-30 21:42:20+13	0.631948987	0.642202411	0.64112311
783	118	gamma	12	2	t	f	2025-12-17 16:29:01+13	0.807273412	0.756386558	0.79343446
723	204	beta	12	6	t	t	2026-01-09 00:47:07+13	0.783104554	0.785197305	0.77530638
819	199	delta	1X	8	t	f	2026-01-07 19:39:48+13	0.593943689	0.578257865	0.579063251
766	187	alpha	1	6	t	t	2026-01-04 21:58:12+13	0.333167333	0.326607482	0.328139603
762	62	alpha	X	6	t	t	2025-12-02 21:54:54+13	0.220129937	0.197764036	0.206171448
822	239	gamma	X	8	t	f	2026-01-18 09:38:27+13	0.443660461	0.435322331	0.436944411
838	109	gamma	X2	4	t	f	2025-12-15 13:27:49+13	0.558460849	0.495820923	0.519213334
787	115	alpha	1X	2	t	f	2025-12-16 22:48:37+13	0.195333971	0.201758307	0.202263819
779	358	beta	1	8	t	t	2026-02-17 23:20:56+13	0.533886891	0.540560555	0.540480736
802	29	beta	2	2	t	t	2025-11-24 18:30:31+13	0.506599881	0.505452752	0.503727578
771	262	delta	2	4	t	f	2026-01-24 04:48:10+13	0.295719555	0.297022689	0.298705507
778	281	delta	X	10	t	f	2026-01-28 18:04:02+13	0.700374497	0.698099464	0.698349891
814	370	beta	1	2	t	t	2026-02-21 01:02:32+13	0.506599881	0.505452752	0.503727578
743	208	beta	1X	2	t	t	2026-01-09 22:40:59+13	0.35654863	0.346402992	0.336548598
742	106	alpha	X2	2	t	f	2025-12-14 14:47:25+13	0.195333971	0.201758307	0.202263819
859	310	alpha	2	2	t	f	2026-02-05 06:34:33+13	0.24398904	0.24407197	0.244437447
951	178	beta	1	10	t	t	2026-01-02 07:57:00+13	0.958150482	0.940283571	0.940098856
902	185	alpha	X	10	t	f	2026-01-04 00:31:16+13	0.333604755	0.311460846	0.325074195
915	294	gamma	12	6	t	t	2026-02-01 04:59:06+13	0.835877462	0.821261921	0.822347206
910	174	beta	2	10	t	f	2026-01-01 09:03:08+13	0.631948987	0.642202411	0.64112311
943	84	alpha	2	10	t	t	2025-12-08 23:51:10+13	0.537798741	0.538247875	0.544750149
927	396	beta	1X	8	t	t	2026-02-27 21:52:40+13	0.558045811	0.552403723	0.529197673
923	137	delta	2	10	t	t	2025-12-22 21:44:53+13	0.700374497	0.698099464	0.698349891
894	347	delta	1	10	t	t	2026-02-14 23:52:49+13	0.700374497	0.698099464	0.698349891
935	154	delta	2	6	t	f	2025-12-27 06:33:48+13	0.332938655	0.326861863	0.328931747
878	361	delta	2	2	t	t	2026-02-18 16:01:20+13	0.269749108	0.268920327	0.271896599
847	110	gamma	2	4	t	t	2025-12-15 14:41:17+13	0.349275234	0.341042597	0.340775938
882	139	alpha	X	4	t	f	2025-12-23 04:11:49+13	0.304819688	0.309088664	0.292597928
850	325	beta	X2	8	t	t	2026-02-09 15:56:33+13	0.825060016	0.830380292	0.819183523
874	355	alpha	1	6	t	t	2026-02-16 19:40:32+13	0.347208856	0.335814006	0.326994045
866	155	delta	1X	8	t	t	2025-12-27 13:47:16+13	0.593943689	0.578257865	0.579063251
842	198	gamma	X2	8	t	f	2026-01-07 07:26:20+13	0.663204462	0.628174811	0.625997856
870	221	gamma	1X	6	t	f	2026-01-13 15:36:03+13	0.835877462	0.821261921	0.822347206
907	80	gamma	1	2	t	f	2025-12-07 12:57:18+13	0.295013346	0.281785338	0.282818494
914	52	gamma	1	2	t	f	2025-11-30 14:40:14+13	0.295013346	0.281785338	0.282818494
922	222	gamma	X2	8	t	t	2026-01-13 23:49:31+13	0.839523166	0.799022769	0.801263504
863	14	gamma	2	4	t	t	2025-11-20 18:08:31+13	0.349275234	0.341042597	0.340775938
858	238	delta	1	6	t	f	2026-01-17 11:24:59+13	0.118994965	0.115593985	0.116335964
862	208	gamma	12	8	t	t	2026-01-10 06:40:59+13	0.663204462	0.628174811	0.625997856
911	147	delta	1X	4	t	f	2025-12-25 01:59:33+13	0.448050863	0.430645614	0.436986309
895	233	gamma	1	4	t	f	2026-01-16 05:17:39+13	0.484988335	0.455328898	0.454018299
918	136	alpha	X2	6	t	t	2025-12-22 06:31:25+13	0.297161957	0.305384885	0.302662269
931	131	alpha	12	8	t	f	2025-12-21 03:24:05+13	0.351044189	0.365590252	0.358287578
871	205	delta	X2	2	t	t	2026-01-09 06:00:35+13	0.18881406	0.194213618	0.197077777
959	346	delta	1	10	t	t	2026-02-14 17:39:21+13	0.700374497	0.698099464	0.698349891
875	138	gamma	X	4	t	t	2025-12-22 12:58:21+13	0.349275234	0.341042597	0.340775938
855	161	delta	2	2	t	f	2025-12-28 14:08:04+13	0.064204603	0.066747932	0.067497959
886	273	beta	2	4	t	f	2026-01-26 15:16:18+13	0.772512406	0.75712133	0.754742311
899	321	alpha	1	10	t	t	2026-02-08 10:02:41+13	0.492910685	0.50554583	0.510383129
950	69	gamma	2	4	t	f	2025-12-05 01:29:10+13	0.484988335	0.455328898	0.454018299
887	260	gamma	1	2	t	f	2026-01-23 07:21:14+13	0.308641528	0.297413998	0.298242073
846	376	delta	1X	2	t	f	2026-02-22 08:23:20+13	0.18881406	0.194213618	0.197077777
926	237	beta	X2	2	t	t	2026-01-17 15:11:31+13	0.624727493	0.57941237	0.575576696
879	370	delta	X	4	t	f	2026-02-21 04:02:32+13	0.0904938	0.092607581	0.092968343
919	190	gamma	1X	10	t	t	2026-01-05 08:38:36+13	0.796139573	0.767979309	0.771809894
903	136	beta	1X	6	t	t	2025-12-22 16:31:25+13	0.492242795	0.479283187	0.462426899
843	363	delta	1X	2	t	f	2026-02-19 04:28:16+13	0.18881406	0.194213618	0.197077777
942	286	delta	2	4	t	f	2026-01-30 12:11:22+13	0.0904938	0.092607581	0.092968343
890	2	beta	X2	8	t	t	2025-11-17 19:26:55+13	0.800941871	0.769801031	0.760472863
851	20	alpha	12	8	t	f	2025-11-22 07:29:19+13	0.351044189	0.365590252	0.358287578
867	120	gamma	X	10	t	t	2025-12-18 12:55:57+13	0.686542989	0.673364905	0.672948005
939	271	alpha	2	2	t	f	2026-01-26 16:49:22+13	0.275436301	0.274282896	0.260425291
930	179	delta	1	4	t	f	2026-01-02 09:10:28+13	0.368653311	0.363608157	0.373957957
906	9	alpha	1X	8	t	t	2025-11-19 06:01:11+13	0.657180241	0.689503918	0.683954034
891	76	alpha	X	6	t	f	2025-12-06 22:03:26+13	0.220129937	0.197764036	0.206171448
854	367	alpha	X2	4	t	t	2026-02-19 22:22:08+13	0.518681737	0.552406448	0.550719553
883	135	beta	1	6	t	t	2025-12-21 20:17:57+13	0.506599881	0.505452752	0.503727578
958	233	beta	X	2	t	f	2026-01-16 20:17:39+13	0.506599881	0.505452752	0.503727578
898	278	gamma	2	4	t	f	2026-01-28 09:23:38+13	0.484988335	0.455328898	0.454018299
934	37	delta	1	2	t	f	2025-11-26 13:18:15+13	0.317432765	0.30459614	0.320901783
995	73	alpha	X2	6	t	t	2025-12-06 01:23:02+13	0.559954293	0.535643958	0.53808596
1011	347	alpha	1	10	t	t	2026-02-14 21:52:49+13	0.537798741	0.538247875	0.544750149
1010	278	delta	1	2	t	f	2026-01-28 12:23:38+13	0.064204603	0.066747932	0.067497959
1042	64	beta	X2	4	t	t	2025-12-03 22:21:50+13	0.68113772	0.639648495	0.633660461
1034	87	alpha	1	4	t	f	2025-12-09 23:31:34+13	0.304819688	0.309088664	0.292597928
1003	182	gamma	X	4	t	f	2026-01-03 08:50:52+13	0.484988335	0.455328898	0.454018299
994	391	gamma	1X	8	t	t	2026-02-26 08:45:20+13	0.865612886	0.856313206	0.855716448
979	224	delta	12	8	t	t	2026-01-14 02:16:27+13	0.658720178	0.685456514	0.682728482
999	382	alpha	1	2	t	f	2026-02-24 04:44:08+13	0.24398904	0.24407197	0.244437447
1018	85	alpha	2	8	t	f	2025-12-08 20:04:38+13	0.25130743	0.213396628	0.225723797
1030	254	beta	2	8	t	f	2026-01-21 23:00:26+13	0.533886891	0.540560555	0.540480736
1007	392	gamma	X	2	t	f	2026-02-26 21:58:48+13	0.295013346	0.281785338	0.282818494
986	227	beta	2	10	t	t	2026-01-14 20:56:51+13	0.958150482	0.940283571	0.940098856
991	72	alpha	1	10	t	f	2025-12-05 16:09:34+13	0.537798741	0.538247875	0.544750149
966	379	alpha	12	2	t	t	2026-02-23 09:03:44+13	0.195333971	0.201758307	0.202263819
1035	26	beta	12	8	t	t	2025-11-23 12:50:07+13	0.558045811	0.552403723	0.529197673
962	275	beta	2	8	t	t	2026-01-27 11:43:14+13	0.533886891	0.540560555	0.540480736
1063	308	alpha	1	8	t	f	2026-02-05 02:07:37+13	0.379303489	0.377392115	0.374874616
1023	91	beta	1	10	t	t	2025-12-10 10:25:26+13	0.958150482	0.940283571	0.940098856
1059	70	alpha	1X	6	t	f	2025-12-05 01:42:38+13	0.559954293	0.535643958	0.53808596
1014	299	delta	1	4	t	f	2026-02-02 12:06:26+13	0.0904938	0.092607581	0.092968343
1051	36	beta	X2	4	t	t	2025-11-26 02:04:47+13	0.68113772	0.639648495	0.633660461
1002	157	delta	1	10	t	t	2025-12-27 15:14:12+13	0.456551593	0.462134709	0.462833038
1038	365	beta	X2	10	t	t	2026-02-19 18:55:12+13	0.877739772	0.862986127	0.851526244
1071	15	delta	2	4	t	f	2025-11-21 01:21:59+13	0.0904938	0.092607581	0.092968343
970	134	beta	X	8	t	f	2025-12-21 18:04:29+13	0.89958748	0.863524599	0.864036113
1050	313	gamma	X	8	t	f	2026-02-06 00:14:57+13	0.443660461	0.435322331	0.436944411
978	216	delta	2	4	t	f	2026-01-12 03:28:43+13	0.0904938	0.092607581	0.092968343
1046	14	alpha	12	10	t	t	2025-11-20 16:08:31+13	0.737742435	0.735775866	0.726931087
975	170	alpha	1	2	t	f	2025-12-30 20:09:16+13	0.275436301	0.274282896	0.260425291
1062	4	gamma	12	8	t	t	2025-11-17 23:53:51+13	0.865612886	0.856313206	0.855716448
967	132	beta	2	6	t	t	2025-12-21 02:37:33+13	0.506599881	0.505452752	0.503727578
1078	51	beta	12	6	t	f	2025-11-30 08:26:46+13	0.492242795	0.479283187	0.462426899
998	117	delta	1	6	t	f	2025-12-17 10:15:33+13	0.118994965	0.115593985	0.116335964
982	173	delta	X2	10	t	f	2026-01-01 00:49:40+13	0.4852044	0.511694195	0.496690093
963	119	delta	1X	6	t	t	2025-12-18 01:42:29+13	0.291718959	0.297221785	0.297516707
1070	39	alpha	1	2	t	t	2025-11-26 22:45:11+13	0.275436301	0.274282896	0.260425291
1026	247	delta	12	8	t	t	2026-01-20 07:26:11+13	0.658720178	0.685456514	0.682728482
971	235	alpha	1X	4	t	f	2026-01-16 18:44:35+13	0.518681737	0.552406448	0.550719553
1047	345	delta	12	4	t	f	2026-02-14 21:25:53+13	0.224453925	0.232509916	0.233858566
987	147	gamma	1	4	t	t	2025-12-24 20:59:33+13	0.349275234	0.341042597	0.340775938
1055	249	beta	12	4	t	f	2026-01-20 21:53:07+13	0.405866926	0.398039741	0.384356313
1022	397	gamma	12	10	t	t	2026-02-27 19:06:08+13	0.796139573	0.767979309	0.771809894
1054	271	beta	X	2	t	f	2026-01-26 13:49:22+13	0.676480444	0.687255027	0.68482708
1015	308	delta	1	10	t	t	2026-02-04 22:07:37+13	0.456551593	0.462134709	0.462833038
1039	43	beta	1	2	t	t	2025-11-28 13:39:03+13	0.53643	0.553867104	0.550658045
990	138	beta	1	10	t	f	2025-12-22 19:58:21+13	0.936659356	0.893406434	0.892673867
1019	203	delta	1	6	t	f	2026-01-08 14:33:39+13	0.421138473	0.412445838	0.419522348
1043	99	beta	12	4	t	f	2025-12-12 19:13:10+13	0.68113772	0.639648495	0.633660461
974	130	gamma	X2	6	t	t	2025-12-20 12:10:37+13	0.835877462	0.821261921	0.822347206
1027	263	gamma	1X	8	t	t	2026-01-24 01:01:38+13	0.663204462	0.628174811	0.625997856
1006	325	delta	1	10	t	t	2026-02-09 05:56:33+13	0.700374497	0.698099464	0.698349891
983	195	beta	1	6	t	t	2026-01-06 22:45:56+13	0.834496215	0.796678645	0.795591731
1179	324	delta	1	8	t	f	2026-02-09 01:43:05+13	0.362118737	0.35972277	0.362457507
1119	187	beta	2	10	t	t	2026-01-04 18:58:12+13	0.958150482	0.940283571	0.940098856
1138	121	beta	12	6	t	t	2025-12-18 08:09:25+13	0.752645615	0.711011181	0.70413118
1131	311	alpha	X2	2	t	f	2026-02-06 01:48:01+13	0.195333971	0.201758307	0.202263819
1110	331	gamma	1	6	t	t	2026-02-11 06:17:21+13	0.444481529	0.41644987	0.416562478
1111	387	gamma	X	10	t	f	2026-02-25 06:51:28+13	0.686542989	0.673364905	0.672948005
1183	251	delta	1X	8	t	f	2026-01-21 06:20:02+13	0.658720178	0.685456514	0.682728482
1134	110	gamma	1	4	t	f	2025-12-15 20:41:17+13	0.349275234	0.341042597	0.340775938
1106	106	gamma	X2	2	t	f	2025-12-14 14:47:25+13	0.558460849	0.467880271	0.519213334
1190	254	delta	1	6	t	f	2026-01-21 16:00:26+13	0.118994965	0.115593985	0.116335964
1142	158	alpha	1	6	t	f	2025-12-28 08:27:40+13	0.220129937	0.197764036	0.206171448
1171	153	delta	1X	4	t	f	2025-12-27 02:20:20+13	0.224453925	0.232509916	0.233858566
1091	142	beta	1	6	t	t	2025-12-23 22:52:13+13	0.834496215	0.796678645	0.795591731
1095	231	beta	2	2	t	f	2026-01-15 16:50:43+13	0.53643	0.553867104	0.550658045
1174	86	alpha	X2	10	t	t	2025-12-09 05:18:06+13	0.737742435	0.735775866	0.726931087
1122	332	beta	1	10	t	t	2026-02-11 03:30:49+13	0.958150482	0.940283571	0.940098856
1086	329	gamma	1	6	t	f	2026-02-10 15:50:25+13	0.641231282	0.574342943	0.573962152
1175	356	alpha	2	4	t	t	2026-02-17 15:54:00+13	0.220129937	0.197764036	0.206171448
1135	196	beta	2	6	t	f	2026-01-06 13:59:24+13	0.506599881	0.505452752	0.503727578
1198	393	alpha	1X	2	t	f	2026-02-27 01:12:16+13	0.41736142	0.394422312	0.400200673
1162	334	beta	12	4	t	t	2026-02-11 19:57:45+13	0.71633985	0.722851883	0.712239038
1127	98	alpha	X	6	t	t	2025-12-12 06:59:42+13	0.333167333	0.326607482	0.328139603
1154	224	delta	1X	4	t	f	2026-01-14 09:16:27+13	0.518942284	0.547333316	0.549250422
1167	100	alpha	2	4	t	t	2025-12-13 02:26:38+13	0.220129937	0.197764036	0.206171448
1182	245	beta	1	10	t	t	2026-01-19 20:59:15+13	0.631948987	0.642202411	0.64112311
1158	246	alpha	12	4	t	f	2026-01-19 13:12:43+13	0.230841755	0.240801231	0.239531672
1166	63	gamma	X2	10	t	f	2025-12-03 18:08:22+13	0.796139573	0.767979309	0.771809894
1155	250	alpha	2	2	t	f	2026-01-20 16:06:35+13	0.24398904	0.24407197	0.244437447
1159	48	beta	2	10	t	t	2025-11-29 19:46:23+13	0.936659356	0.893406434	0.892673867
1115	45	alpha	X2	4	t	t	2025-11-28 20:05:59+13	0.518681737	0.552406448	0.550719553
1083	28	alpha	X2	4	t	f	2025-11-24 01:17:03+13	0.518681737	0.552406448	0.550719553
1107	179	delta	1X	10	t	f	2026-01-02 08:10:28+13	0.768094487	0.798353661	0.789450147
1087	22	delta	1	4	t	f	2025-11-22 23:56:15+13	0.0904938	0.092607581	0.092968343
1191	5	beta	X	6	t	t	2025-11-18 09:07:19+13	0.875967448	0.814408078	0.813965111
1082	276	beta	1	4	t	t	2026-01-27 14:56:42+13	0.772512406	0.75712133	0.754742311
1163	68	alpha	1	6	t	f	2025-12-04 12:15:42+13	0.220129937	0.197764036	0.206171448
1094	340	delta	2	2	t	f	2026-02-13 13:18:33+13	0.269749108	0.268920327	0.271896599
1147	282	alpha	2	8	t	f	2026-01-29 01:17:30+13	0.379303489	0.377392115	0.374874616
1102	355	beta	X	4	t	f	2026-02-17 10:40:32+13	0.772512406	0.75712133	0.754742311
1118	306	beta	2	2	t	f	2026-02-04 09:40:41+13	0.53643	0.553867104	0.550658045
1170	275	gamma	1	6	t	f	2026-01-27 17:43:14+13	0.641231282	0.574342943	0.573962152
1143	125	gamma	2	2	t	f	2025-12-19 07:03:17+13	0.357211929	0.332406526	0.332777864
1098	341	beta	2	2	t	t	2026-02-13 18:32:01+13	0.676480444	0.687255027	0.68482708
1126	291	gamma	1X	8	t	t	2026-01-31 17:18:42+13	0.865612886	0.856313206	0.855716448
1130	105	delta	1	4	t	f	2025-12-14 09:33:57+13	0.0904938	0.092607581	0.092968343
1123	269	beta	1	8	t	t	2026-01-25 22:22:26+13	0.876249281	0.832908652	0.832913626
1146	307	beta	1	2	t	t	2026-02-04 21:54:09+13	0.53643	0.553867104	0.550658045
1139	342	alpha	2	8	t	f	2026-02-13 22:45:29+13	0.379303489	0.377392115	0.374874616
1090	12	beta	1	10	t	t	2025-11-20 06:41:35+13	0.631948987	0.642202411	0.64112311
1114	385	delta	1	2	t	f	2026-02-24 18:24:32+13	0.064204603	0.066747932	0.067497959
1099	285	alpha	1X	10	t	f	2026-01-30 03:57:54+13	0.765073576	0.799707229	0.788874131
1150	334	alpha	2	2	t	t	2026-02-11 13:57:45+13	0.24398904	0.24407197	0.244437447
56	155	alpha	1	8	t	t	2025-12-27 14:47:16+13	0.379303489	0.377392115	0.374874616
336	61	delta	2	2	t	f	2025-12-03 00:41:26+13	0.064204603	0.066747932	0.067497959
664	189	gamma	1	4	t	f	2026-01-05 08:25:08+13	0.367464845	0.356155851	0.35552689
120	249	gamma	2	4	t	f	2026-01-20 08:53:07+13	0.484988335	0.455328898	0.454018299
408	291	delta	1	8	t	t	2026-01-31 20:18:42+13	0.479587732	0.47662201	0.481482802
600	118	gamma	2	2	t	f	2025-12-17 20:29:01+13	0.308641528	0.297413998	0.298242073
592	59	alpha	2	8	t	f	2025-12-02 04:14:30+13	0.25130743	0.213396628	0.225723797
488	82	delta	X	4	t	f	2025-12-08 03:24:14+13	0.295719555	0.297022689	0.298705507
184	269	alpha	X	2	t	f	2026-01-26 01:22:26+13	0.275436301	0.274282896	0.260425291
304	144	alpha	2	10	t	f	2025-12-24 14:19:09+13	0.333604755	0.311460846	0.325074195
16	347	beta	1	4	t	t	2026-02-14 23:52:49+13	0.794367417	0.74940995	0.747450721
344	151	gamma	2	4	t	f	2025-12-26 11:53:24+13	0.367464845	0.356155851	0.35552689
376	26	beta	X2	6	t	f	2025-11-23 20:50:07+13	0.492242795	0.479283187	0.462426899
552	238	alpha	1X	8	t	t	2026-01-17 23:24:59+13	0.351044189	0.365590252	0.358287578
680	256	delta	1	4	t	t	2026-01-22 17:27:22+13	0.368653311	0.363608157	0.373957957
80	277	beta	2	2	t	t	2026-01-28 05:10:10+13	0.506599881	0.505452752	0.503727578
248	346	delta	2	4	t	t	2026-02-14 11:39:21+13	0.368653311	0.363608157	0.373957957
616	218	beta	1	4	t	t	2026-01-12 07:55:39+13	0.794367417	0.74940995	0.747450721
824	164	beta	1	10	t	t	2025-12-29 15:48:28+13	0.936659356	0.893406434	0.892673867
240	373	alpha	2	8	t	f	2026-02-21 12:42:56+13	0.25130743	0.213396628	0.225723797
144	375	gamma	X2	10	t	t	2026-02-22 03:09:52+13	0.796139573	0.767979309	0.771809894
168	362	beta	2	4	t	t	2026-02-18 19:14:48+13	0.506599881	0.505452752	0.503727578
560	101	delta	2	2	t	f	2025-12-13 10:40:05+13	0.269749108	0.268920327	0.271896599
48	350	alpha	1X	2	t	t	2026-02-15 12:33:13+13	0.195333971	0.201758307	0.202263819
568	132	delta	X	8	t	f	2025-12-21 13:37:33+13	0.158122983	0.155389815	0.156803425
368	261	gamma	2	4	t	f	2026-01-23 17:34:42+13	0.484988335	0.455328898	0.454018299
432	10	beta	1	4	t	t	2025-11-19 09:14:39+13	0.506599881	0.505452752	0.503727578
152	116	delta	12	10	t	t	2025-12-17 01:02:05+13	0.4852044	0.511694195	0.496690093
232	92	delta	1X	4	t	f	2025-12-11 06:38:54+13	0.224453925	0.232509916	0.233858566
656	333	alpha	2	10	t	t	2026-02-11 18:44:17+13	0.333604755	0.311460846	0.325074195
472	110	beta	12	2	t	f	2025-12-15 11:41:17+13	0.624727493	0.57941237	0.575576696
744	221	gamma	2	4	t	f	2026-01-13 03:36:03+13	0.367464845	0.356155851	0.35552689
696	38	alpha	X	2	t	f	2025-11-26 21:31:43+13	0.24398904	0.24407197	0.244437447
424	320	delta	X	8	t	t	2026-02-08 06:49:13+13	0.479587732	0.47662201	0.481482802
632	395	alpha	X2	4	t	t	2026-02-27 15:39:12+13	0.477084932	0.456887755	0.460631246
816	349	gamma	2	10	t	f	2026-02-15 18:19:45+13	0.686542989	0.673364905	0.672948005
112	223	beta	X	8	t	t	2026-01-14 04:02:59+13	0.876249281	0.832908652	0.832913626
624	305	delta	X2	8	t	f	2026-02-04 04:27:13+13	0.658720178	0.685456514	0.682728482
440	198	alpha	2	10	t	f	2026-01-07 13:26:20+13	0.333604755	0.311460846	0.325074195
536	139	delta	X	4	t	f	2025-12-23 07:11:49+13	0.295719555	0.297022689	0.298705507
760	156	delta	1	4	t	f	2025-12-27 05:00:44+13	0.0904938	0.092607581	0.092968343
528	220	gamma	1	6	t	f	2026-01-13 01:22:35+13	0.641231282	0.574342943	0.573962152
104	344	alpha	1X	6	t	f	2026-02-14 06:12:25+13	0.297161957	0.305384885	0.302662269
312	225	gamma	1	4	t	t	2026-01-14 05:29:55+13	0.484988335	0.455328898	0.454018299
24	295	gamma	1	6	t	f	2026-02-01 16:12:34+13	0.392771075	0.378780417	0.379231303
504	142	delta	2	8	t	f	2025-12-23 22:52:13+13	0.362118737	0.35972277	0.362457507
208	338	beta	1X	2	t	t	2026-02-12 13:51:37+13	0.35654863	0.346402992	0.336548598
88	225	delta	1	10	t	t	2026-01-14 07:29:55+13	0.284841528	0.28466259	0.284989923
496	285	gamma	X	4	t	f	2026-01-29 15:57:54+13	0.367464845	0.356155851	0.35552689
400	13	alpha	1X	2	t	f	2025-11-20 05:55:03+13	0.41736142	0.394422312	0.400200673
464	299	delta	1	2	t	f	2026-02-02 23:06:26+13	0.064204603	0.066747932	0.067497959
808	98	gamma	12	2	t	f	2025-12-12 09:59:42+13	0.807273412	0.756386558	0.79343446
728	116	delta	X2	4	t	f	2025-12-17 02:02:05+13	0.224453925	0.232509916	0.233858566
296	304	gamma	X2	4	t	t	2026-02-03 23:13:45+13	0.771006764	0.700129115	0.721610231
40	216	gamma	12	8	t	t	2026-01-12 00:28:43+13	0.663204462	0.628174811	0.625997856
272	270	alpha	1	4	t	f	2026-01-25 22:35:54+13	0.285620287	0.287083062	0.28667048
216	46	delta	2	8	t	t	2025-11-29 06:19:27+13	0.158122983	0.155389815	0.156803425
280	24	delta	2	2	t	t	2025-11-23 15:23:11+13	0.317432765	0.30459614	0.320901783
176	250	gamma	2	6	t	f	2026-01-21 02:06:35+13	0.444481529	0.41644987	0.416562478
752	283	gamma	12	8	t	t	2026-01-29 19:30:58+13	0.865612886	0.856313206	0.855716448
360	79	beta	12	6	t	f	2025-12-07 18:43:50+13	0.752645615	0.711011181	0.70413118
688	56	gamma	X2	8	t	f	2025-12-01 12:34:06+13	0.663204462	0.628174811	0.625997856
912	176	delta	1	10	t	f	2026-01-01 15:30:04+13	0.284841528	0.28466259	0.284989923
1192	169	beta	X	4	t	t	2025-12-30 16:55:48+13	0.794367417	0.74940995	0.747450721
595	341	alpha	2	10	t	f	2026-02-13 20:32:01+13	0.492910685	0.50554583	0.510383129
976	27	delta	X2	6	t	f	2025-11-24 07:03:35+13	0.530548376	0.507877954	0.512713259
346	244	alpha	2	8	t	f	2026-01-19 00:45:47+13	0.379303489	0.377392115	0.374874616
106	301	gamma	1	8	t	f	2026-02-03 01:33:21+13	0.499931852	0.480691413	0.481956999
107	57	beta	12	8	t	t	2025-12-01 17:47:34+13	0.800941871	0.769801031	0.760472863
714	278	beta	12	6	t	f	2026-01-28 12:23:38+13	0.492242795	0.479283187	0.462426899
1040	50	alpha	X	4	t	f	2025-11-30 07:13:19+13	0.304819688	0.309088664	0.292597928
1160	126	alpha	1X	6	t	t	2025-12-19 16:16:45+13	0.60043502	0.62968372	0.627256119
872	309	alpha	2	6	t	t	2026-02-05 04:21:05+13	0.347208856	0.335814006	0.326994045
1200	124	delta	X2	2	t	f	2025-12-18 23:49:49+13	0.457193734	0.482864332	0.486719762
218	376	delta	X2	4	t	f	2026-02-22 12:23:20+13	0.224453925	0.232509916	0.233858566
1104	337	beta	X2	10	t	t	2026-02-12 17:38:09+13	0.877739772	0.862986127	0.851526244
715	355	delta	1X	6	t	t	2026-02-17 03:40:32+13	0.530548376	0.507877954	0.512713259
936	27	gamma	2	10	t	t	2025-11-24 03:03:35+13	0.586782608	0.588885134	0.588765174
4	187	beta	1	10	t	t	2026-01-04 21:58:12+13	0.958150482	0.940283571	0.940098856
235	229	beta	1X	10	t	t	2026-01-15 13:23:47+13	0.892668779	0.901128723	0.889842228
68	10	beta	1X	6	t	t	2025-11-19 15:14:39+13	0.492242795	0.479283187	0.462426899
1096	296	beta	2	6	t	t	2026-02-02 01:26:02+13	0.506599881	0.505452752	0.503727578
1000	400	delta	2	10	t	t	2026-02-28 12:46:32+13	0.456551593	0.462134709	0.462833038
1024	21	delta	X	2	t	f	2025-11-22 20:42:47+13	0.317432765	0.30459614	0.320901783
1074	216	beta	X	2	t	f	2026-01-11 21:28:43+13	0.506599881	0.505452752	0.503727578
904	211	alpha	X2	8	t	f	2026-01-11 01:21:23+13	0.620543749	0.60411903	0.60283629
1178	258	alpha	1	8	t	f	2026-01-23 06:54:18+13	0.386741024	0.382137031	0.386996009
114	298	alpha	2	10	t	t	2026-02-02 02:52:58+13	0.492910685	0.50554583	0.510383129
818	55	beta	2	6	t	f	2025-12-01 11:20:38+13	0.506599881	0.505452752	0.503727578
1008	57	gamma	1	4	t	f	2025-12-01 20:47:34+13	0.349275234	0.341042597	0.340775938
1088	274	gamma	2	4	t	t	2026-01-27 00:29:46+13	0.484988335	0.455328898	0.454018299
587	108	alpha	1X	4	t	f	2025-12-14 18:14:21+13	0.518681737	0.552406448	0.550719553
698	75	gamma	1X	10	t	t	2025-12-06 04:49:58+13	0.796139573	0.767979309	0.771809894
1187	287	gamma	1	10	t	t	2026-01-30 13:24:50+13	0.912368182	0.877640891	0.877371476
835	276	delta	1	6	t	f	2026-01-27 11:56:42+13	0.332938655	0.326861863	0.328931747
458	328	delta	X	10	t	f	2026-02-10 10:36:57+13	0.284841528	0.28466259	0.284989923
355	44	delta	X	2	t	f	2025-11-28 07:52:31+13	0.317432765	0.30459614	0.320901783
60	53	delta	2	8	t	f	2025-12-01 01:53:42+13	0.362118737	0.35972277	0.362457507
968	377	alpha	1	10	t	t	2026-02-23 04:36:48+13	0.492910685	0.50554583	0.510383129
347	137	alpha	X	10	t	t	2025-12-22 20:44:53+13	0.537798741	0.538247875	0.544750149
474	272	gamma	2	4	t	f	2026-01-26 10:02:50+13	0.349275234	0.341042597	0.340775938
954	152	alpha	X	6	t	f	2025-12-26 17:06:52+13	0.347208856	0.335814006	0.326994045
466	92	alpha	X	10	t	f	2025-12-11 06:38:54+13	0.333604755	0.311460846	0.325074195
946	7	gamma	X2	6	t	t	2025-11-18 21:34:15+13	0.835877462	0.821261921	0.822347206
960	175	alpha	X2	6	t	f	2026-01-01 11:16:36+13	0.297161957	0.305384885	0.302662269
1168	292	alpha	X2	4	t	f	2026-01-31 14:32:10+13	0.230841755	0.240801231	0.239531672
880	311	gamma	1	8	t	f	2026-02-06 01:48:01+13	0.761253185	0.702103232	0.702999061
826	170	delta	12	2	t	f	2025-12-31 00:09:16+13	0.38900681	0.369904787	0.378255852
1064	91	delta	1	6	t	f	2025-12-10 19:25:26+13	0.421138473	0.412445838	0.419522348
115	81	alpha	12	4	t	f	2025-12-08 07:10:46+13	0.230841755	0.240801231	0.239531672
1128	152	alpha	1	4	t	f	2025-12-26 11:06:52+13	0.304819688	0.309088664	0.292597928
338	172	gamma	X2	8	t	t	2025-12-31 19:36:12+13	0.663204462	0.628174811	0.625997856
1136	240	gamma	1	8	t	f	2026-01-18 05:51:55+13	0.499931852	0.480691413	0.481956999
52	67	gamma	1X	4	t	f	2025-12-04 07:02:14+13	0.771006764	0.700129115	0.721610231
1067	260	delta	1	6	t	f	2026-01-23 05:21:14+13	0.421138473	0.412445838	0.419522348
1152	271	delta	2	6	t	f	2026-01-26 06:49:22+13	0.332938655	0.326861863	0.328931747
1066	184	gamma	1	8	t	t	2026-01-04 01:17:48+13	0.761253185	0.702103232	0.702999061
944	183	gamma	X	8	t	t	2026-01-03 17:04:20+13	0.761253185	0.702103232	0.702999061
1072	196	gamma	X	10	t	t	2026-01-06 22:59:24+13	0.912368182	0.877640891	0.877371476
896	184	alpha	1	6	t	f	2026-01-03 15:17:48+13	0.220129937	0.197764036	0.206171448
1032	10	beta	X	2	t	t	2025-11-19 19:14:39+13	0.506599881	0.505452752	0.503727578
1195	64	gamma	12	2	t	f	2025-12-03 14:21:50+13	0.771006764	0.671953382	0.721610231
594	210	delta	2	10	t	t	2026-01-10 14:07:55+13	0.700374497	0.698099464	0.698349891
827	255	delta	1	2	t	t	2026-01-22 01:13:54+13	0.317432765	0.30459614	0.320901783
57	157	beta	1	4	t	f	2025-12-27 15:14:12+13	0.772512406	0.75712133	0.754742311
337	324	beta	1	8	t	t	2026-02-09 07:43:05+13	0.876249281	0.832908652	0.832913626
665	221	delta	12	4	t	f	2026-01-13 10:36:03+13	0.518942284	0.547333316	0.549250422
121	17	beta	X2	2	t	t	2025-11-21 14:48:55+13	0.624727493	0.57941237	0.575576696
409	11	beta	2	8	t	t	2025-11-19 23:28:07+13	0.876249281	0.832908652	0.832913626
361	352	beta	2	4	t	f	2026-02-16 17:00:08+13	0.506599881	0.505452752	0.503727578
593	241	gamma	2	6	t	t	2026-01-18 18:05:23+13	0.392771075	0.378780417	0.379231303
489	259	gamma	X	10	t	t	2026-01-23 05:07:46+13	0.912368182	0.877640891	0.877371476
185	284	beta	1	2	t	f	2026-01-29 21:44:26+13	0.676480444	0.687255027	0.68482708
305	19	gamma	2	2	t	f	2025-11-22 01:15:51+13	0.295013346	0.281785338	0.282818494
17	51	delta	X2	4	t	f	2025-11-30 06:26:46+13	0.224453925	0.232509916	0.233858566
345	197	gamma	2	6	t	f	2026-01-07 03:12:52+13	0.392771075	0.378780417	0.379231303
377	265	alpha	X	4	t	t	2026-01-24 19:28:34+13	0.220129937	0.197764036	0.206171448
249	141	beta	1	8	t	t	2025-12-23 17:38:45+13	0.876249281	0.832908652	0.832913626
681	30	delta	1	10	t	t	2025-11-24 14:43:59+13	0.284841528	0.28466259	0.284989923
81	217	beta	12	6	t	f	2026-01-12 02:42:11+13	0.492242795	0.479283187	0.462426899
761	66	delta	2	8	t	f	2025-12-04 08:48:46+13	0.479587732	0.47662201	0.481482802
617	160	delta	1	6	t	t	2025-12-28 08:54:36+13	0.332938655	0.326861863	0.328931747
825	124	beta	1X	10	t	t	2025-12-19 11:49:49+13	0.892668779	0.901128723	0.889842228
241	288	beta	1X	10	t	t	2026-01-30 20:38:18+13	0.892668779	0.901128723	0.889842228
145	259	beta	X2	2	t	t	2026-01-22 22:07:46+13	0.35654863	0.346402992	0.336548598
169	162	delta	2	2	t	f	2025-12-29 02:21:32+13	0.064204603	0.066747932	0.067497959
561	199	beta	1X	4	t	t	2026-01-07 18:39:48+13	0.68113772	0.639648495	0.633660461
49	367	beta	2	6	t	t	2026-02-19 22:22:08+13	0.875967448	0.814408078	0.813965111
569	23	beta	1X	2	t	f	2025-11-23 06:09:43+13	0.35654863	0.346402992	0.336548598
369	116	gamma	1	10	t	t	2025-12-17 09:02:05+13	0.912368182	0.877640891	0.877371476
497	315	beta	X2	2	t	t	2026-02-06 10:41:53+13	0.35654863	0.346402992	0.336548598
153	129	delta	2	2	t	f	2025-12-20 19:57:09+13	0.064204603	0.066747932	0.067497959
233	384	delta	X2	2	t	t	2026-02-24 14:11:04+13	0.38900681	0.369904787	0.378255852
657	194	beta	2	6	t	t	2026-01-06 17:32:28+13	0.875967448	0.814408078	0.813965111
473	107	alpha	2	2	t	t	2025-12-14 21:00:53+13	0.24398904	0.24407197	0.244437447
745	120	beta	2	8	t	t	2025-12-18 05:55:57+13	0.89958748	0.863524599	0.864036113
697	190	gamma	12	4	t	t	2026-01-05 15:38:36+13	0.558460849	0.495820923	0.519213334
425	94	gamma	1	10	t	t	2025-12-11 05:05:50+13	0.686542989	0.673364905	0.672948005
633	186	beta	1X	8	t	t	2026-01-04 12:44:44+13	0.825060016	0.830380292	0.819183523
817	272	gamma	X	6	t	f	2026-01-26 21:02:50+13	0.392771075	0.378780417	0.379231303
113	256	alpha	1	6	t	f	2026-01-22 12:27:22+13	0.333167333	0.326607482	0.328139603
625	20	delta	12	6	t	f	2025-11-22 04:29:19+13	0.291718959	0.297221785	0.297516707
441	348	delta	12	4	t	t	2026-02-15 15:06:17+13	0.518942284	0.547333316	0.549250422
537	316	alpha	X	2	t	f	2026-02-06 22:55:21+13	0.24398904	0.24407197	0.244437447
433	289	gamma	2	10	t	t	2026-01-31 00:51:46+13	0.912368182	0.877640891	0.877371476
529	264	alpha	2	10	t	t	2026-01-24 19:15:06+13	0.492910685	0.50554583	0.510383129
105	69	delta	2	2	t	f	2025-12-05 05:29:10+13	0.064204603	0.066747932	0.067497959
313	240	alpha	1X	4	t	f	2026-01-18 08:51:55+13	0.518681737	0.552406448	0.550719553
25	71	alpha	2	4	t	t	2025-12-05 13:56:06+13	0.304819688	0.309088664	0.292597928
505	396	beta	1	2	t	f	2026-02-27 14:52:40+13	0.506599881	0.505452752	0.503727578
209	282	beta	12	10	t	t	2026-01-29 04:17:30+13	0.877739772	0.862986127	0.851526244
601	380	gamma	X	6	t	f	2026-02-23 19:17:12+13	0.392771075	0.378780417	0.379231303
273	337	delta	X	6	t	t	2026-02-12 03:38:09+13	0.332938655	0.326861863	0.328931747
401	318	delta	1X	10	t	t	2026-02-07 07:22:17+13	0.4852044	0.511694195	0.496690093
281	141	beta	X	8	t	t	2025-12-23 20:38:45+13	0.876249281	0.832908652	0.832913626
809	12	delta	X	2	t	f	2025-11-20 05:41:35+13	0.064204603	0.066747932	0.067497959
729	127	delta	1	8	t	f	2025-12-19 23:30:13+13	0.362118737	0.35972277	0.362457507
297	103	delta	1	6	t	f	2025-12-13 16:07:01+13	0.421138473	0.412445838	0.419522348
553	345	beta	1	4	t	f	2026-02-14 07:25:53+13	0.506599881	0.505452752	0.503727578
89	131	alpha	X	2	t	f	2025-12-20 20:24:05+13	0.15705364	0.144918415	0.150362068
217	180	alpha	1	10	t	f	2026-01-03 00:23:56+13	0.333604755	0.311460846	0.325074195
41	344	alpha	1	8	t	t	2026-02-14 05:12:25+13	0.25130743	0.213396628	0.225723797
177	386	gamma	2	10	t	t	2026-02-25 07:38:00+13	0.586782608	0.588885134	0.588765174
753	338	alpha	X2	6	t	f	2026-02-12 14:51:37+13	0.297161957	0.305384885	0.302662269
465	389	gamma	2	4	t	f	2026-02-26 01:18:24+13	0.349275234	0.341042597	0.340775938
689	180	beta	12	2	t	f	2026-01-02 17:23:56+13	0.35654863	0.346402992	0.336548598
1012	58	beta	1X	4	t	f	2025-12-02 02:01:02+13	0.405866926	0.398039741	0.384356313
93	161	delta	2	6	t	f	2025-12-28 20:08:04+13	0.118994965	0.115593985	0.116335964
421	2	beta	2	4	t	f	2025-11-17 19:26:55+13	0.772512406	0.75712133	0.754742311
1076	373	beta	1X	2	t	f	2026-02-21 17:42:56+13	0.35654863	0.346402992	0.336548598
165	354	alpha	2	4	t	t	2026-02-17 02:27:04+13	0.220129937	0.197764036	0.206171448
117	243	alpha	2	6	t	f	2026-01-19 08:32:19+13	0.333167333	0.326607482	0.328139603
349	9	beta	1	10	t	t	2025-11-19 04:01:11+13	0.958150482	0.940283571	0.940098856
245	7	gamma	12	10	t	t	2025-11-19 03:34:15+13	0.925732153	0.919178393	0.921217438
1140	4	beta	1	8	t	t	2025-11-18 02:53:51+13	0.89958748	0.863524599	0.864036113
61	165	beta	1X	8	t	t	2025-12-29 15:01:56+13	0.800941871	0.769801031	0.760472863
972	158	alpha	12	2	t	f	2025-12-28 04:27:40+13	0.195333971	0.201758307	0.202263819
101	78	alpha	2	6	t	f	2025-12-07 01:30:22+13	0.220129937	0.197764036	0.206171448
133	392	gamma	2	6	t	f	2026-02-26 11:58:48+13	0.392771075	0.378780417	0.379231303
5	377	alpha	12	10	t	f	2026-02-22 18:36:48+13	0.737742435	0.735775866	0.726931087
437	154	alpha	1	8	t	t	2025-12-26 19:33:48+13	0.379303489	0.377392115	0.374874616
1036	280	alpha	1	4	t	t	2026-01-28 17:50:34+13	0.304819688	0.309088664	0.292597928
517	398	beta	X	2	t	f	2026-02-28 02:19:36+13	0.506599881	0.505452752	0.503727578
373	85	beta	1	6	t	f	2025-12-09 07:04:38+13	0.506599881	0.505452752	0.503727578
581	28	gamma	1X	10	t	f	2025-11-24 12:17:03+13	0.925732153	0.919178393	0.921217438
1196	218	delta	1	4	t	t	2026-01-12 06:55:39+13	0.368653311	0.363608157	0.373957957
1100	78	gamma	X	2	t	t	2025-12-07 15:30:22+13	0.357211929	0.332406526	0.332777864
1124	290	delta	12	2	t	t	2026-01-31 04:05:14+13	0.38900681	0.369904787	0.378255852
317	223	beta	1	6	t	f	2026-01-13 21:02:59+13	0.834496215	0.796678645	0.795591731
1004	46	alpha	2	6	t	f	2025-11-29 01:19:27+13	0.220129937	0.197764036	0.206171448
325	380	alpha	2	4	t	f	2026-02-23 14:17:12+13	0.304819688	0.309088664	0.292597928
125	230	beta	1X	6	t	f	2026-01-15 15:37:15+13	0.492242795	0.479283187	0.462426899
253	35	delta	1	10	t	t	2025-11-26 09:51:19+13	0.700374497	0.698099464	0.698349891
1108	30	gamma	1	6	t	t	2025-11-25 00:43:59+13	0.641231282	0.574342943	0.573962152
1188	283	alpha	1	2	t	f	2026-01-29 13:30:58+13	0.24398904	0.24407197	0.244437447
413	174	gamma	X	10	t	t	2026-01-01 07:03:08+13	0.912368182	0.877640891	0.877371476
229	399	delta	1	4	t	f	2026-02-28 07:33:04+13	0.295719555	0.297022689	0.298705507
501	99	alpha	12	2	t	f	2025-12-13 02:13:10+13	0.41736142	0.394422312	0.400200673
453	191	beta	X	2	t	t	2026-01-05 12:52:04+13	0.506599881	0.505452752	0.503727578
181	219	alpha	2	8	t	t	2026-01-12 23:09:07+13	0.25130743	0.213396628	0.225723797
389	54	delta	2	4	t	t	2025-12-01 02:07:10+13	0.0904938	0.092607581	0.092968343
573	204	alpha	1	6	t	t	2026-01-09 01:47:07+13	0.333167333	0.326607482	0.328139603
1068	104	gamma	X	6	t	t	2025-12-13 18:20:29+13	0.444481529	0.41644987	0.416562478
381	38	alpha	12	10	t	t	2025-11-26 17:31:43+13	0.765073576	0.799707229	0.788874131
197	400	alpha	2	10	t	f	2026-03-01 00:46:32+13	0.492910685	0.50554583	0.510383129
293	167	gamma	1	4	t	f	2025-12-30 15:28:52+13	0.367464845	0.356155851	0.35552689
189	207	gamma	1	2	t	t	2026-01-09 23:27:31+13	0.308641528	0.297413998	0.298242073
285	19	beta	1	4	t	t	2025-11-22 06:15:51+13	0.772512406	0.75712133	0.754742311
1060	8	delta	12	4	t	t	2025-11-18 19:47:43+13	0.518942284	0.547333316	0.549250422
69	359	beta	X	8	t	f	2026-02-18 06:34:24+13	0.533886891	0.540560555	0.540480736
980	60	beta	X2	6	t	f	2025-12-02 19:27:58+13	0.752645615	0.711011181	0.70413118
261	9	gamma	1	2	t	t	2025-11-19 02:01:11+13	0.308641528	0.297413998	0.298242073
1164	211	alpha	X	2	t	t	2026-01-10 12:21:23+13	0.275436301	0.274282896	0.260425291
357	173	beta	1X	8	t	f	2025-12-31 14:49:40+13	0.558045811	0.552403723	0.529197673
29	159	delta	2	2	t	f	2025-12-28 04:41:08+13	0.317432765	0.30459614	0.320901783
157	391	gamma	2	6	t	f	2026-02-26 14:45:20+13	0.444481529	0.41644987	0.416562478
37	160	gamma	1	10	t	f	2025-12-28 12:54:36+13	0.586782608	0.588885134	0.588765174
565	201	alpha	2	2	t	f	2026-01-08 09:06:43+13	0.24398904	0.24407197	0.244437447
485	251	delta	2	8	t	f	2026-01-21 12:20:02+13	0.479587732	0.47662201	0.481482802
53	235	beta	12	6	t	t	2026-01-17 00:44:35+13	0.783104554	0.785197305	0.77530638
309	119	gamma	12	2	t	f	2025-12-17 20:42:29+13	0.558460849	0.467880271	0.519213334
1044	85	delta	1	2	t	f	2025-12-09 00:04:38+13	0.064204603	0.066747932	0.067497959
1172	219	beta	X	6	t	f	2026-01-13 02:09:07+13	0.506599881	0.505452752	0.503727578
996	41	alpha	1	2	t	f	2025-11-27 10:12:07+13	0.275436301	0.274282896	0.260425291
1132	3	gamma	1X	6	t	t	2025-11-17 17:40:23+13	0.803910788	0.751477116	0.75639111
509	317	beta	X2	8	t	t	2026-02-07 11:08:49+13	0.825060016	0.830380292	0.819183523
221	144	beta	X	4	t	t	2025-12-24 17:19:09+13	0.506599881	0.505452752	0.503727578
445	363	gamma	1	8	t	t	2026-02-19 00:28:16+13	0.761253185	0.702103232	0.702999061
1065	231	delta	2	10	t	t	2026-01-15 15:50:43+13	0.700374497	0.698099464	0.698349891
1017	59	beta	2	6	t	f	2025-12-02 11:14:30+13	0.506599881	0.505452752	0.503727578
1097	127	gamma	1X	6	t	t	2025-12-19 23:30:13+13	0.803910788	0.751477116	0.75639111
1073	326	delta	1	4	t	t	2026-02-09 17:10:01+13	0.295719555	0.297022689	0.298705507
1089	234	gamma	12	4	t	f	2026-01-16 18:31:07+13	0.558460849	0.495820923	0.519213334
1001	267	alpha	12	8	t	f	2026-01-25 15:55:30+13	0.657180241	0.689503918	0.683954034
929	44	alpha	2	6	t	f	2025-11-28 18:52:31+13	0.333167333	0.326607482	0.328139603
1041	310	beta	2	2	t	f	2026-02-05 14:34:33+13	0.53643	0.553867104	0.550658045
1121	11	delta	X	2	t	t	2025-11-19 18:28:07+13	0.269749108	0.268920327	0.271896599
1137	135	beta	1	8	t	t	2025-12-22 06:17:57+13	0.533886891	0.540560555	0.540480736
1081	200	gamma	1X	8	t	t	2026-01-07 17:53:16+13	0.663204462	0.628174811	0.625997856
1113	92	beta	12	6	t	t	2025-12-11 01:38:54+13	0.492242795	0.479283187	0.462426899
961	24	alpha	2	2	t	t	2025-11-23 01:23:11+13	0.24398904	0.24407197	0.244437447
905	251	delta	X2	2	t	f	2026-01-20 23:20:02+13	0.457193734	0.482864332	0.486719762
1129	250	gamma	1	4	t	f	2026-01-21 03:06:35+13	0.367464845	0.356155851	0.35552689
1145	281	gamma	1	8	t	t	2026-01-29 00:04:02+13	0.499931852	0.480691413	0.481956999
945	282	gamma	1	2	t	t	2026-01-29 01:17:30+13	0.295013346	0.281785338	0.282818494
873	211	beta	X	4	t	t	2026-01-10 18:21:23+13	0.772512406	0.75712133	0.754742311
1153	302	alpha	1	6	t	f	2026-02-03 10:46:49+13	0.333167333	0.326607482	0.328139603
1161	296	alpha	1	10	t	f	2026-02-02 04:26:02+13	0.333604755	0.311460846	0.325074195
1057	113	delta	X2	6	t	f	2025-12-16 17:21:41+13	0.291718959	0.297221785	0.297516707
953	333	alpha	1	4	t	f	2026-02-11 12:44:17+13	0.220129937	0.197764036	0.206171448
977	350	gamma	1	2	t	f	2026-02-16 03:33:13+13	0.357211929	0.332406526	0.332777864
881	340	delta	X2	4	t	t	2026-02-13 07:18:33+13	0.448050863	0.430645614	0.436986309
1169	53	alpha	X2	4	t	t	2025-11-30 16:53:42+13	0.477084932	0.456887755	0.460631246
1009	332	alpha	1X	4	t	f	2026-02-10 22:30:49+13	0.518681737	0.552406448	0.550719553
1033	201	beta	1X	8	t	t	2026-01-07 22:06:43+13	0.825060016	0.830380292	0.819183523
1049	331	gamma	1	2	t	f	2026-02-11 02:17:21+13	0.308641528	0.297413998	0.298242073
897	42	delta	1	2	t	f	2025-11-27 19:25:35+13	0.317432765	0.30459614	0.320901783
1185	345	beta	1	6	t	f	2026-02-14 18:25:53+13	0.506599881	0.505452752	0.503727578
969	127	delta	1	10	t	f	2025-12-19 16:30:13+13	0.456551593	0.462134709	0.462833038
1193	352	alpha	2	10	t	t	2026-02-16 02:00:08+13	0.333604755	0.311460846	0.325074195
1105	301	delta	1	8	t	f	2026-02-03 04:33:21+13	0.479587732	0.47662201	0.481482802
921	388	beta	X	6	t	t	2026-02-25 15:04:56+13	0.875967448	0.814408078	0.813965111
865	365	delta	2	2	t	f	2026-02-19 18:55:12+13	0.269749108	0.268920327	0.271896599
913	171	gamma	1	8	t	f	2025-12-31 10:22:44+13	0.499931852	0.480691413	0.481956999
937	395	alpha	X	8	t	f	2026-02-27 09:39:12+13	0.379303489	0.377392115	0.374874616
889	6	alpha	X2	4	t	t	2025-11-18 22:20:47+13	0.518681737	0.552406448	0.550719553
1025	394	delta	1X	2	t	t	2026-02-26 23:25:44+13	0.457193734	0.482864332	0.486719762
985	320	gamma	1X	8	t	f	2026-02-08 07:49:13+13	0.865612886	0.856313206	0.855716448
993	336	delta	1X	2	t	f	2026-02-12 13:24:41+13	0.18881406	0.194213618	0.197077777
1177	325	delta	1	8	t	t	2026-02-09 14:56:33+13	0.479587732	0.47662201	0.481482802
701	163	alpha	2	8	t	f	2025-12-29 05:35:00+13	0.379303489	0.377392115	0.374874616
893	365	alpha	1	6	t	f	2026-02-20 01:55:12+13	0.347208856	0.335814006	0.326994045
629	323	alpha	2	6	t	f	2026-02-09 02:29:37+13	0.347208856	0.335814006	0.326994045
1085	1	gamma	2	6	t	f	2025-11-17 06:13:27+13	0.641231282	0.574342943	0.573962152
901	368	beta	X	4	t	f	2026-02-20 12:35:36+13	0.506599881	0.505452752	0.503727578
869	162	alpha	1	4	t	f	2025-12-29 03:21:32+13	0.220129937	0.197764036	0.206171448
1189	353	alpha	1X	4	t	f	2026-02-16 17:13:36+13	0.518681737	0.552406448	0.550719553
1029	193	gamma	1	6	t	f	2026-01-06 09:19:00+13	0.392771075	0.378780417	0.379231303
757	56	delta	2	10	t	f	2025-12-01 18:34:06+13	0.284841528	0.28466259	0.284989923
797	126	gamma	1	10	t	t	2025-12-19 19:16:45+13	0.686542989	0.673364905	0.672948005
1125	21	alpha	2	6	t	t	2025-11-22 06:42:47+13	0.333167333	0.326607482	0.328139603
957	335	beta	2	6	t	t	2026-02-12 02:11:13+13	0.834496215	0.796678645	0.795591731
621	321	alpha	X	10	t	f	2026-02-08 12:02:41+13	0.492910685	0.50554583	0.510383129
1133	171	gamma	2	10	t	t	2025-12-31 02:22:44+13	0.686542989	0.673364905	0.672948005
853	66	beta	1	4	t	t	2025-12-04 03:48:46+13	0.794367417	0.74940995	0.747450721
925	49	gamma	X	8	t	f	2025-11-30 01:59:51+13	0.499931852	0.480691413	0.481956999
773	242	gamma	1	2	t	t	2026-01-18 17:18:51+13	0.295013346	0.281785338	0.282818494
669	105	delta	X2	4	t	f	2025-12-14 08:33:57+13	0.224453925	0.232509916	0.233858566
1109	337	beta	2	8	t	f	2026-02-12 19:38:09+13	0.876249281	0.832908652	0.832913626
973	114	delta	12	8	t	t	2025-12-16 07:35:09+13	0.593943689	0.578257865	0.579063251
821	148	beta	X	4	t	f	2025-12-25 18:13:01+13	0.506599881	0.505452752	0.503727578
765	360	delta	X	10	t	f	2026-02-18 06:47:52+13	0.284841528	0.28466259	0.284989923
1197	103	alpha	X	10	t	f	2025-12-14 02:07:01+13	0.537798741	0.538247875	0.544750149
653	300	delta	2	2	t	f	2026-02-02 22:19:54+13	0.064204603	0.066747932	0.067497959
941	178	gamma	X2	2	t	t	2026-01-02 03:57:00+13	0.807273412	0.756386558	0.79343446
741	133	delta	X	8	t	f	2025-12-21 16:51:01+13	0.158122983	0.155389815	0.156803425
933	253	delta	1	10	t	t	2026-01-21 23:46:58+13	0.700374497	0.698099464	0.698349891
989	77	beta	1	6	t	t	2025-12-06 22:16:54+13	0.875967448	0.814408078	0.813965111
1093	88	gamma	2	10	t	t	2025-12-09 14:45:02+13	0.586782608	0.588885134	0.588765174
885	306	alpha	1	2	t	f	2026-02-04 07:40:41+13	0.24398904	0.24407197	0.244437447
1141	153	beta	X	10	t	t	2025-12-26 13:20:20+13	0.631948987	0.642202411	0.64112311
1005	273	delta	1X	4	t	t	2026-01-27 05:16:18+13	0.448050863	0.430645614	0.436986309
845	327	beta	1X	10	t	t	2026-02-10 00:23:29+13	0.877739772	0.862986127	0.851526244
685	11	delta	12	8	t	f	2025-11-19 22:28:07+13	0.593943689	0.578257865	0.579063251
645	374	alpha	1	10	t	t	2026-02-21 22:56:24+13	0.492910685	0.50554583	0.510383129
917	202	gamma	1	6	t	f	2026-01-08 10:20:11+13	0.392771075	0.378780417	0.379231303
949	243	beta	1	6	t	t	2026-01-19 09:32:19+13	0.875967448	0.814408078	0.813965111
725	368	gamma	1	4	t	t	2026-02-20 20:35:36+13	0.484988335	0.455328898	0.454018299
1013	74	alpha	1	2	t	f	2025-12-06 10:36:30+13	0.275436301	0.274282896	0.260425291
877	193	gamma	1X	4	t	f	2026-01-06 10:19:00+13	0.771006764	0.700129115	0.721610231
1037	290	beta	12	10	t	t	2026-01-30 23:05:14+13	0.877739772	0.862986127	0.851526244
677	245	alpha	12	2	t	f	2026-01-19 18:59:15+13	0.195333971	0.201758307	0.202263819
829	42	alpha	2	8	t	f	2025-11-27 22:25:35+13	0.386741024	0.382137031	0.386996009
661	326	gamma	1	6	t	f	2026-02-09 17:10:01+13	0.392771075	0.378780417	0.379231303
717	384	delta	12	8	t	f	2026-02-24 15:11:04+13	0.593943689	0.578257865	0.579063251
1181	104	beta	2	10	t	t	2025-12-13 21:20:29+13	0.958150482	0.940283571	0.940098856
1117	255	alpha	1X	2	t	t	2026-01-21 21:13:54+13	0.458795405	0.488593457	0.48869739
997	188	delta	X2	10	t	f	2026-01-04 15:11:40+13	0.4852044	0.511694195	0.496690093
813	97	alpha	1	6	t	t	2025-12-12 00:46:14+13	0.333167333	0.326607482	0.328139603
1157	279	alpha	X2	8	t	t	2026-01-28 13:37:06+13	0.620543749	0.60411903	0.60283629
1077	4	gamma	2	8	t	f	2025-11-18 02:53:51+13	0.499931852	0.480691413	0.481956999
781	349	beta	2	6	t	t	2026-02-15 13:19:45+13	0.875967448	0.814408078	0.813965111
749	338	gamma	1	2	t	t	2026-02-12 11:51:37+13	0.357211929	0.332406526	0.332777864
1061	47	alpha	X	10	t	f	2025-11-29 12:32:55+13	0.492910685	0.50554583	0.510383129
1045	88	alpha	1	4	t	f	2025-12-09 23:45:02+13	0.304819688	0.309088664	0.292597928
709	292	delta	2	8	t	f	2026-02-01 01:32:10+13	0.158122983	0.155389815	0.156803425
1165	87	gamma	X	8	t	f	2025-12-09 19:31:34+13	0.443660461	0.435322331	0.436944411
733	386	beta	1	10	t	t	2026-02-25 01:38:00+13	0.936659356	0.893406434	0.892673867
837	134	delta	1	8	t	f	2025-12-22 01:04:29+13	0.479587732	0.47662201	0.481482802
1021	43	delta	1X	4	t	t	2025-11-28 06:39:03+13	0.518942284	0.547333316	0.549250422
1176	272	gamma	2	10	t	f	2026-01-26 15:02:50+13	0.586782608	0.588885134	0.588765174
192	124	gamma	X2	6	t	t	2025-12-18 21:49:49+13	0.835877462	0.821261921	0.822347206
784	261	delta	12	6	t	t	2026-01-23 21:34:42+13	0.291718959	0.297221785	0.297516707
164	34	gamma	2	4	t	f	2025-11-25 13:37:51+13	0.484988335	0.455328898	0.454018299
1186	261	beta	12	6	t	f	2026-01-23 23:34:42+13	0.492242795	0.479283187	0.462426899
857	193	gamma	1	2	t	t	2026-01-05 21:19:00+13	0.295013346	0.281785338	0.282818494
292	286	gamma	12	10	t	t	2026-01-30 14:11:22+13	0.796139573	0.767979309	0.771809894
640	149	alpha	1	6	t	f	2025-12-25 16:26:29+13	0.333167333	0.326607482	0.328139603
856	226	beta	1	8	t	f	2026-01-14 11:43:23+13	0.533886891	0.540560555	0.540480736
548	169	alpha	X2	8	t	t	2025-12-30 13:55:48+13	0.657180241	0.689503918	0.683954034
141	288	alpha	X	10	t	t	2026-01-30 18:38:18+13	0.537798741	0.538247875	0.544750149
920	324	beta	2	8	t	t	2026-02-09 10:43:05+13	0.876249281	0.832908652	0.832913626
820	389	delta	X2	6	t	f	2026-02-26 06:18:24+13	0.530548376	0.507877954	0.512713259
269	384	alpha	2	8	t	t	2026-02-24 14:11:04+13	0.379303489	0.377392115	0.374874616
76	112	delta	X2	4	t	t	2025-12-15 23:08:13+13	0.518942284	0.547333316	0.549250422
704	166	alpha	2	6	t	f	2025-12-30 08:15:24+13	0.347208856	0.335814006	0.326994045
477	217	gamma	X	6	t	t	2026-01-12 09:42:11+13	0.641231282	0.574342943	0.573962152
676	148	gamma	X2	6	t	t	2025-12-25 12:13:01+13	0.60720813	0.563495816	0.565118458
257	87	delta	X	4	t	f	2025-12-09 22:31:34+13	0.295719555	0.297022689	0.298705507
224	31	alpha	1X	4	t	t	2025-11-25 03:57:27+13	0.230841755	0.240801231	0.239531672
804	390	alpha	12	8	t	f	2026-02-26 09:31:52+13	0.351044189	0.365590252	0.358287578
513	398	gamma	1	8	t	t	2026-02-28 02:19:36+13	0.761253185	0.702103232	0.702999061
226	303	alpha	1X	8	t	t	2026-02-03 08:00:17+13	0.657180241	0.689503918	0.683954034
320	33	gamma	1	6	t	f	2025-11-25 16:24:23+13	0.444481529	0.41644987	0.416562478
1	149	alpha	12	6	t	f	2025-12-25 09:26:29+13	0.60043502	0.62968372	0.627256119
769	290	alpha	X	8	t	t	2026-01-31 14:05:14+13	0.379303489	0.377392115	0.374874616
1148	342	alpha	12	10	t	f	2026-02-13 19:45:29+13	0.737742435	0.735775866	0.726931087
65	298	beta	12	10	t	t	2026-02-02 13:52:58+13	0.877739772	0.862986127	0.851526244
832	181	delta	2	6	t	f	2026-01-03 01:37:24+13	0.118994965	0.115593985	0.116335964
605	364	beta	1X	8	t	t	2026-02-19 03:41:44+13	0.825060016	0.830380292	0.819183523
205	148	gamma	1	10	t	t	2025-12-25 09:13:01+13	0.912368182	0.877640891	0.877371476
984	346	beta	1	2	t	f	2026-02-15 01:39:21+13	0.53643	0.553867104	0.550658045
512	174	gamma	1	10	t	t	2026-01-01 04:03:08+13	0.912368182	0.877640891	0.877371476
484	149	beta	1	10	t	t	2025-12-25 09:26:29+13	0.958150482	0.940283571	0.940098856
13	5	delta	2	4	t	t	2025-11-18 04:07:19+13	0.368653311	0.363608157	0.373957957
193	44	gamma	1X	4	t	f	2025-11-28 10:52:31+13	0.807273412	0.779805516	0.79343446
160	266	delta	X	10	t	t	2026-01-25 04:42:02+13	0.284841528	0.28466259	0.284989923
740	151	beta	1	2	t	f	2025-12-26 04:53:24+13	0.53643	0.553867104	0.550658045
321	82	delta	1	2	t	f	2025-12-08 13:24:14+13	0.269749108	0.268920327	0.271896599
128	352	gamma	X2	4	t	t	2026-02-16 02:00:08+13	0.558460849	0.495820923	0.519213334
849	54	beta	1	8	t	f	2025-12-01 10:07:10+13	0.533886891	0.540560555	0.540480736
525	214	alpha	1	8	t	t	2026-01-11 16:01:47+13	0.379303489	0.377392115	0.374874616
705	83	gamma	2	6	t	t	2025-12-08 19:37:42+13	0.444481529	0.41644987	0.416562478
384	143	gamma	12	4	t	f	2025-12-24 05:05:41+13	0.558460849	0.495820923	0.519213334
28	339	delta	2	2	t	f	2026-02-13 05:05:05+13	0.317432765	0.30459614	0.320901783
833	327	gamma	X2	8	t	t	2026-02-10 05:23:29+13	0.839523166	0.799022769	0.801263504
461	212	gamma	X2	8	t	t	2026-01-11 07:34:51+13	0.839523166	0.799022769	0.801263504
577	3	delta	1	4	t	f	2025-11-17 17:40:23+13	0.295719555	0.297022689	0.298705507
834	114	delta	1	6	t	t	2025-12-16 16:35:09+13	0.332938655	0.326861863	0.328931747
793	313	delta	1	8	t	f	2026-02-05 22:14:57+13	0.362118737	0.35972277	0.362457507
228	372	gamma	2	2	t	f	2026-02-21 21:29:28+13	0.308641528	0.297413998	0.298242073
467	109	alpha	2	2	t	f	2025-12-15 12:27:49+13	0.15705364	0.144918415	0.150362068
448	153	delta	X2	6	t	f	2025-12-26 19:20:20+13	0.291718959	0.297221785	0.297516707
713	287	alpha	X	4	t	f	2026-01-30 11:24:50+13	0.220129937	0.197764036	0.206171448
597	36	beta	X	2	t	t	2025-11-26 17:04:47+13	0.676480444	0.687255027	0.68482708
1194	361	delta	X2	8	t	t	2026-02-18 14:01:20+13	0.593943689	0.578257865	0.579063251
213	364	delta	2	2	t	t	2026-02-19 11:41:44+13	0.317432765	0.30459614	0.320901783
556	243	alpha	2	2	t	t	2026-01-19 07:32:19+13	0.24398904	0.24407197	0.244437447
172	288	beta	1	2	t	f	2026-01-30 16:38:18+13	0.53643	0.553867104	0.550658045
329	8	gamma	12	8	t	t	2025-11-19 04:47:43+13	0.865612886	0.856313206	0.855716448
964	294	alpha	1	8	t	f	2026-02-01 07:59:06+13	0.386741024	0.382137031	0.386996009
1056	18	delta	X	10	t	f	2025-11-21 10:02:23+13	0.456551593	0.462134709	0.462833038
265	117	alpha	2	4	t	t	2025-12-17 13:15:33+13	0.220129937	0.197764036	0.206171448
277	186	delta	X2	10	t	t	2026-01-04 02:44:44+13	0.768094487	0.798353661	0.789450147
777	125	alpha	X	2	t	f	2025-12-19 04:03:17+13	0.15705364	0.144918415	0.150362068
20	274	beta	2	4	t	t	2026-01-27 10:29:46+13	0.506599881	0.505452752	0.503727578
84	358	delta	1	10	t	t	2026-02-17 18:20:56+13	0.284841528	0.28466259	0.284989923
648	48	beta	1X	4	t	t	2025-11-29 15:46:23+13	0.68113772	0.639648495	0.633660461
364	183	delta	X2	4	t	f	2026-01-03 12:04:20+13	0.224453925	0.232509916	0.233858566
264	197	delta	X2	6	t	f	2026-01-07 00:12:52+13	0.530548376	0.507877954	0.512713259
876	302	delta	1X	2	t	f	2026-02-03 17:46:49+13	0.457193734	0.482864332	0.486719762
992	69	alpha	1X	8	t	f	2025-12-04 16:29:10+13	0.351044189	0.365590252	0.358287578
137	55	delta	1	4	t	f	2025-12-01 03:20:38+13	0.0904938	0.092607581	0.092968343
8	197	beta	2	8	t	t	2026-01-07 03:12:52+13	0.876249281	0.832908652	0.832913626
469	190	alpha	2	4	t	f	2026-01-05 04:38:36+13	0.220129937	0.197764036	0.206171448
649	267	gamma	2	4	t	t	2026-01-25 02:55:30+13	0.367464845	0.356155851	0.35552689
456	176	delta	X	4	t	f	2026-01-01 18:30:04+13	0.0904938	0.092607581	0.092968343
712	236	alpha	1X	6	t	f	2026-01-17 10:58:03+13	0.60043502	0.62968372	0.627256119
85	397	alpha	1	8	t	f	2026-02-28 07:06:08+13	0.25130743	0.213396628	0.225723797
620	130	gamma	X	2	t	t	2025-12-20 19:10:37+13	0.308641528	0.297413998	0.298242073
841	209	delta	X	6	t	f	2026-01-10 04:54:27+13	0.118994965	0.115593985	0.116335964
72	331	beta	1	8	t	t	2026-02-11 03:17:21+13	0.89958748	0.863524599	0.864036113
684	168	gamma	1	6	t	f	2025-12-30 22:42:20+13	0.641231282	0.574342943	0.573962152
1092	357	alpha	1X	4	t	t	2026-02-18 00:07:28+13	0.477084932	0.456887755	0.460631246
393	214	beta	2	2	t	f	2026-01-11 21:01:47+13	0.676480444	0.687255027	0.68482708
9	136	delta	1	4	t	f	2025-12-22 16:31:25+13	0.0904938	0.092607581	0.092968343
475	117	alpha	1	10	t	f	2025-12-17 09:15:33+13	0.333604755	0.311460846	0.325074195
236	203	alpha	X	6	t	f	2026-01-08 14:33:39+13	0.333167333	0.326607482	0.328139603
149	25	delta	2	2	t	t	2025-11-23 15:36:39+13	0.269749108	0.268920327	0.271896599
864	21	gamma	2	4	t	t	2025-11-22 05:42:47+13	0.367464845	0.356155851	0.35552689
1184	12	beta	1X	6	t	t	2025-11-20 10:41:35+13	0.492242795	0.479283187	0.462426899
586	367	delta	X2	6	t	t	2026-02-20 04:22:08+13	0.601706649	0.625035936	0.625878746
405	359	gamma	2	8	t	t	2026-02-17 23:34:24+13	0.761253185	0.702103232	0.702999061
776	266	gamma	1X	2	t	f	2026-01-25 02:42:02+13	0.558460849	0.467880271	0.519213334
328	362	beta	1	6	t	t	2026-02-19 07:14:48+13	0.506599881	0.505452752	0.503727578
585	63	gamma	X	4	t	t	2025-12-03 13:08:22+13	0.484988335	0.455328898	0.454018299
938	76	beta	2	2	t	t	2025-12-06 22:03:26+13	0.506599881	0.505452752	0.503727578
492	3	beta	1	2	t	f	2025-11-18 04:40:23+13	0.676480444	0.687255027	0.68482708
1156	378	alpha	X	10	t	t	2026-02-22 20:50:16+13	0.492910685	0.50554583	0.510383129
21	383	delta	12	10	t	f	2026-02-24 11:57:36+13	0.4852044	0.511694195	0.496690093
928	86	delta	1	4	t	f	2025-12-09 17:18:06+13	0.295719555	0.297022689	0.298705507
584	387	alpha	1	2	t	t	2026-02-25 13:51:28+13	0.24398904	0.24407197	0.244437447
136	213	delta	2	8	t	f	2026-01-11 07:48:19+13	0.362118737	0.35972277	0.362457507
748	202	beta	1	2	t	t	2026-01-08 19:20:11+13	0.676480444	0.687255027	0.68482708
108	351	alpha	1	6	t	f	2026-02-16 03:46:40+13	0.333167333	0.326607482	0.328139603
234	13	gamma	X2	10	t	t	2025-11-20 03:55:03+13	0.910957879	0.884847253	0.889552506
840	279	delta	1	10	t	f	2026-01-28 07:37:06+13	0.456551593	0.462134709	0.462833038
533	78	alpha	2	6	t	f	2025-12-07 02:30:22+13	0.220129937	0.197764036	0.206171448
201	75	gamma	X	4	t	t	2025-12-06 15:49:58+13	0.484988335	0.455328898	0.454018299
955	349	delta	1	2	t	t	2026-02-15 12:19:45+13	0.317432765	0.30459614	0.320901783
1120	362	delta	1	2	t	f	2026-02-19 00:14:48+13	0.064204603	0.066747932	0.067497959
520	239	gamma	X2	10	t	f	2026-01-18 00:38:27+13	0.910957879	0.884847253	0.889552506
200	209	beta	1X	2	t	t	2026-01-10 13:54:27+13	0.35654863	0.346402992	0.336548598
521	161	alpha	1	10	t	f	2025-12-28 15:08:04+13	0.333604755	0.311460846	0.325074195
392	303	delta	X2	8	t	t	2026-02-03 13:00:17+13	0.658720178	0.685456514	0.682728482
73	34	alpha	1	10	t	t	2025-11-25 17:37:51+13	0.333604755	0.311460846	0.325074195
952	351	delta	2	8	t	t	2026-02-16 05:46:40+13	0.479587732	0.47662201	0.481482802
289	17	gamma	1	8	t	t	2025-11-21 17:48:55+13	0.443660461	0.435322331	0.436944411
1052	348	beta	1	4	t	t	2026-02-15 14:06:17+13	0.794367417	0.74940995	0.747450721
429	145	delta	X2	10	t	t	2025-12-24 14:32:37+13	0.719017207	0.717693026	0.710024721
260	207	delta	1	6	t	t	2026-01-09 12:27:31+13	0.421138473	0.412445838	0.419522348
1075	253	beta	12	4	t	f	2026-01-21 23:46:58+13	0.71633985	0.722851883	0.712239038
481	45	delta	2	6	t	f	2025-11-28 23:05:59+13	0.421138473	0.412445838	0.419522348
353	379	delta	1	6	t	t	2026-02-23 17:03:44+13	0.118994965	0.115593985	0.116335964
301	286	alpha	1	6	t	f	2026-01-30 11:11:22+13	0.220129937	0.197764036	0.206171448
493	166	alpha	X2	8	t	t	2025-12-30 07:15:24+13	0.620543749	0.60411903	0.60283629
557	30	delta	1X	10	t	t	2025-11-25 03:43:59+13	0.4852044	0.511694195	0.496690093
608	330	delta	X	8	t	f	2026-02-10 17:03:53+13	0.158122983	0.155389815	0.156803425
545	181	alpha	X	4	t	f	2026-01-02 23:37:24+13	0.220129937	0.197764036	0.206171448
609	270	beta	1	2	t	t	2026-01-25 19:35:54+13	0.53643	0.553867104	0.550658045
708	293	alpha	X2	4	t	f	2026-02-01 01:45:38+13	0.230841755	0.240801231	0.239531672
706	328	delta	1	8	t	t	2026-02-09 19:36:57+13	0.158122983	0.155389815	0.156803425
480	53	alpha	12	10	t	t	2025-11-30 22:53:42+13	0.737742435	0.735775866	0.726931087
1058	227	beta	2	2	t	t	2026-01-14 14:56:51+13	0.53643	0.553867104	0.550658045
544	242	gamma	X2	4	t	t	2026-01-18 18:18:51+13	0.771006764	0.700129115	0.721610231
44	70	beta	12	6	t	t	2025-12-05 09:42:38+13	0.752645615	0.711011181	0.70413118
672	28	alpha	1	6	t	f	2025-11-24 16:17:03+13	0.333167333	0.326607482	0.328139603
707	41	delta	1	10	t	f	2025-11-27 17:12:07+13	0.456551593	0.462134709	0.462833038
33	279	delta	1X	4	t	t	2026-01-28 11:37:06+13	0.448050863	0.430645614	0.436986309
97	188	alpha	1	8	t	f	2026-01-04 14:11:40+13	0.25130743	0.213396628	0.225723797
736	107	alpha	1	2	t	f	2025-12-14 23:00:53+13	0.24398904	0.24407197	0.244437447
196	62	delta	1X	10	t	t	2025-12-03 10:54:54+13	0.4852044	0.511694195	0.496690093
644	170	alpha	1	2	t	t	2025-12-30 23:09:16+13	0.275436301	0.274282896	0.260425291
227	200	delta	1	8	t	f	2026-01-08 02:53:16+13	0.158122983	0.155389815	0.156803425
737	353	gamma	1X	8	t	t	2026-02-16 14:13:36+13	0.865612886	0.856313206	0.855716448
417	370	gamma	2	8	t	f	2026-02-21 07:02:32+13	0.761253185	0.702103232	0.702999061
1116	381	beta	X2	4	t	f	2026-02-24 00:30:40+13	0.405866926	0.398039741	0.384356313
988	45	gamma	1	8	t	f	2025-11-29 00:05:59+13	0.499931852	0.480691413	0.481956999
109	160	delta	1X	10	t	t	2025-12-28 07:54:36+13	0.719017207	0.717693026	0.710024721
1180	232	gamma	X2	2	t	t	2026-01-16 00:04:11+13	0.771006764	0.671953382	0.721610231
45	375	gamma	1	6	t	f	2026-02-22 09:09:52+13	0.641231282	0.574342943	0.573962152
800	275	gamma	2	6	t	t	2026-01-27 07:43:14+13	0.641231282	0.574342943	0.573962152
801	214	alpha	1X	6	t	t	2026-01-11 09:01:47+13	0.559954293	0.535643958	0.53808596
365	6	gamma	12	4	t	f	2025-11-18 20:20:47+13	0.807273412	0.779805516	0.79343446
452	14	gamma	1	8	t	f	2025-11-20 16:08:31+13	0.443660461	0.435322331	0.436944411
324	43	delta	1	2	t	t	2025-11-28 03:39:03+13	0.317432765	0.30459614	0.320901783
516	36	gamma	X2	10	t	f	2025-11-26 04:04:47+13	0.910957879	0.884847253	0.889552506
580	102	delta	12	8	t	f	2025-12-13 15:53:33+13	0.347775505	0.359090323	0.354996136
161	72	delta	2	2	t	f	2025-12-06 01:09:34+13	0.317432765	0.30459614	0.320901783
888	104	gamma	1	10	t	t	2025-12-14 07:20:29+13	0.686542989	0.673364905	0.672948005
772	297	delta	X	10	t	f	2026-02-01 22:39:30+13	0.284841528	0.28466259	0.284989923
1144	101	beta	X	4	t	t	2025-12-13 13:40:05+13	0.772512406	0.75712133	0.754742311
1016	361	alpha	2	6	t	t	2026-02-18 15:01:20+13	0.347208856	0.335814006	0.326994045
98	37	gamma	12	4	t	f	2025-11-26 11:18:15+13	0.807273412	0.779805516	0.79343446
354	121	delta	1	6	t	t	2025-12-18 10:09:25+13	0.332938655	0.326861863	0.328931747
173	297	delta	12	2	t	f	2026-02-01 22:39:30+13	0.18881406	0.194213618	0.197077777
132	335	beta	1X	4	t	t	2026-02-11 18:11:13+13	0.68113772	0.639648495	0.633660461
237	129	delta	1	10	t	f	2025-12-20 07:57:09+13	0.284841528	0.28466259	0.284989923
388	163	beta	1X	6	t	t	2025-12-29 12:35:00+13	0.752645615	0.711011181	0.70413118
1080	257	beta	1	6	t	f	2026-01-22 12:40:50+13	0.875967448	0.814408078	0.813965111
836	273	alpha	1	8	t	f	2026-01-27 00:16:18+13	0.379303489	0.377392115	0.374874616
900	129	gamma	X	6	t	f	2025-12-20 09:57:09+13	0.641231282	0.574342943	0.573962152
225	32	beta	2	4	t	t	2025-11-25 11:10:55+13	0.794367417	0.74940995	0.747450721
673	388	delta	2	6	t	f	2026-02-25 17:04:56+13	0.421138473	0.412445838	0.419522348
720	61	gamma	2	8	t	f	2025-12-03 03:41:26+13	0.761253185	0.702103232	0.702999061
721	162	gamma	X	6	t	t	2025-12-29 07:21:32+13	0.641231282	0.574342943	0.573962152
1031	244	beta	1	4	t	t	2026-01-19 12:45:47+13	0.772512406	0.75712133	0.754742311
32	95	gamma	1X	4	t	f	2025-12-11 10:19:18+13	0.558460849	0.495820923	0.519213334
861	380	gamma	12	6	t	t	2026-02-23 08:17:12+13	0.803910788	0.751477116	0.75639111
589	277	alpha	1	4	t	f	2026-01-27 20:10:10+13	0.220129937	0.197764036	0.206171448
341	59	beta	X2	10	t	t	2025-12-02 11:14:30+13	0.693627259	0.700432829	0.670750389
549	310	gamma	1X	6	t	t	2026-02-05 05:34:33+13	0.835877462	0.821261921	0.822347206
947	252	alpha	1X	4	t	t	2026-01-21 05:33:30+13	0.518681737	0.552406448	0.550719553
613	321	delta	1	4	t	f	2026-02-08 01:02:41+13	0.295719555	0.297022689	0.298705507
1103	257	delta	12	4	t	t	2026-01-22 22:40:50+13	0.518942284	0.547333316	0.549250422
693	222	delta	1	10	t	f	2026-01-13 17:49:31+13	0.456551593	0.462134709	0.462833038
256	249	beta	X2	4	t	t	2026-01-20 15:53:07+13	0.405866926	0.398039741	0.384356313
848	356	delta	X2	4	t	f	2026-02-17 07:54:00+13	0.224453925	0.232509916	0.233858566
812	327	alpha	1	6	t	f	2026-02-09 22:23:29+13	0.347208856	0.335814006	0.326994045
385	73	alpha	1	8	t	f	2025-12-05 18:23:02+13	0.379303489	0.377392115	0.374874616
352	348	alpha	2	10	t	t	2026-02-15 03:06:17+13	0.537798741	0.538247875	0.544750149
1151	164	gamma	1	2	t	t	2025-12-29 09:48:28+13	0.295013346	0.281785338	0.282818494
637	105	delta	1X	10	t	t	2025-12-14 11:33:57+13	0.4852044	0.511694195	0.496690093
768	111	alpha	12	10	t	t	2025-12-15 13:54:45+13	0.737742435	0.735775866	0.726931087
541	391	alpha	X2	6	t	t	2026-02-26 18:45:20+13	0.60043502	0.62968372	0.627256119
1101	167	delta	1	6	t	f	2025-12-30 13:28:52+13	0.421138473	0.412445838	0.419522348
1048	77	gamma	2	2	t	f	2025-12-06 18:16:54+13	0.308641528	0.297413998	0.298242073
948	218	delta	12	4	t	f	2026-01-12 19:55:39+13	0.518942284	0.547333316	0.549250422
1079	358	delta	X	10	t	f	2026-02-18 03:20:56+13	0.284841528	0.28466259	0.284989923
805	47	alpha	X	8	t	f	2025-11-29 06:32:55+13	0.379303489	0.377392115	0.374874616
789	322	beta	X2	6	t	t	2026-02-08 07:16:09+13	0.752645615	0.711011181	0.70413118
612	207	gamma	12	6	t	t	2026-01-09 13:27:31+13	0.835877462	0.821261921	0.822347206
300	191	delta	2	6	t	f	2026-01-05 06:52:04+13	0.118994965	0.115593985	0.116335964
288	74	alpha	1	8	t	f	2025-12-05 22:36:30+13	0.379303489	0.377392115	0.374874616
333	192	gamma	1	2	t	t	2026-01-06 02:05:32+13	0.357211929	0.332406526	0.332777864
239	18	alpha	X2	8	t	t	2025-11-22 00:02:23+13	0.620543749	0.60411903	0.60283629
1173	322	alpha	1	8	t	f	2026-02-08 14:16:09+13	0.379303489	0.377392115	0.374874616
1069	281	beta	12	2	t	f	2026-01-29 05:04:02+13	0.66272289	0.667901673	0.658057198
129	212	beta	X2	4	t	f	2026-01-11 02:34:51+13	0.68113772	0.639648495	0.633660461
96	374	delta	2	2	t	f	2026-02-22 06:56:24+13	0.269749108	0.268920327	0.271896599
981	29	alpha	2	6	t	t	2025-11-24 22:30:31+13	0.220129937	0.197764036	0.206171448
1020	20	delta	X	6	t	f	2025-11-21 23:29:19+13	0.118994965	0.115593985	0.116335964
159	206	alpha	2	4	t	f	2026-01-09 04:14:03+13	0.220129937	0.197764036	0.206171448
1199	385	delta	X2	8	t	f	2026-02-25 04:24:32+13	0.347775505	0.359090323	0.354996136
1149	353	delta	1	6	t	f	2026-02-16 07:13:36+13	0.421138473	0.412445838	0.419522348
578	32	alpha	2	4	t	t	2025-11-25 05:10:55+13	0.285620287	0.287083062	0.28667048
100	77	delta	1	4	t	f	2025-12-06 20:16:54+13	0.368653311	0.363608157	0.373957957
1053	51	delta	X	8	t	f	2025-11-30 00:26:46+13	0.158122983	0.155389815	0.156803425
356	82	gamma	1	6	t	t	2025-12-08 09:24:14+13	0.392771075	0.378780417	0.379231303
279	123	alpha	X	2	t	f	2025-12-19 07:36:21+13	0.15705364	0.144918415	0.150362068
956	344	delta	1X	10	t	f	2026-02-14 04:12:25+13	0.4852044	0.511694195	0.496690093
965	86	alpha	12	8	t	t	2025-12-09 07:18:06+13	0.620543749	0.60411903	0.60283629
641	115	delta	X	2	t	f	2025-12-17 00:48:37+13	0.064204603	0.066747932	0.067497959
457	122	alpha	1	10	t	t	2025-12-18 19:22:53+13	0.492910685	0.50554583	0.510383129
92	128	beta	X2	8	t	t	2025-12-20 05:43:41+13	0.800941871	0.769801031	0.760472863
868	102	alpha	1	2	t	f	2025-12-13 20:53:33+13	0.15705364	0.144918415	0.150362068
359	234	alpha	X	10	t	f	2026-01-16 11:31:07+13	0.333604755	0.311460846	0.325074195
36	230	beta	1X	6	t	f	2026-01-15 21:37:15+13	0.492242795	0.479283187	0.462426899
909	93	beta	12	8	t	f	2025-12-11 08:52:22+13	0.825060016	0.830380292	0.819183523
77	400	beta	X2	6	t	t	2026-02-28 12:46:32+13	0.752645615	0.711011181	0.70413118
1028	194	gamma	1	10	t	t	2026-01-06 02:32:28+13	0.686542989	0.673364905	0.672948005
884	262	alpha	X2	4	t	t	2026-01-24 08:48:10+13	0.477084932	0.456887755	0.460631246
420	67	beta	1	10	t	t	2025-12-04 13:02:14+13	0.936659356	0.893406434	0.892673867
576	383	delta	2	6	t	f	2026-02-24 07:57:36+13	0.118994965	0.115593985	0.116335964
785	300	gamma	1	8	t	t	2026-02-02 22:19:54+13	0.761253185	0.702103232	0.702999061
1112	234	delta	1	10	t	f	2026-01-16 23:31:07+13	0.284841528	0.28466259	0.284989923
792	374	beta	2	4	t	t	2026-02-22 07:56:24+13	0.772512406	0.75712133	0.754742311
64	386	delta	1	4	t	f	2026-02-25 09:38:00+13	0.295719555	0.297022689	0.298705507
932	112	beta	X	10	t	t	2025-12-16 01:08:13+13	0.958150482	0.940283571	0.940098856
449	223	alpha	1	2	t	f	2026-01-13 16:02:59+13	0.275436301	0.274282896	0.260425291
416	217	gamma	1	6	t	t	2026-01-12 09:42:11+13	0.641231282	0.574342943	0.573962152
12	111	delta	1	8	t	t	2025-12-15 15:54:45+13	0.362118737	0.35972277	0.362457507
892	371	beta	2	6	t	f	2026-02-21 14:16:00+13	0.506599881	0.505452752	0.503727578
1084	89	beta	2	2	t	f	2025-12-09 21:58:30+13	0.506599881	0.505452752	0.503727578
428	22	delta	X	6	t	t	2025-11-22 23:56:15+13	0.118994965	0.115593985	0.116335964
397	188	delta	12	10	t	t	2026-01-04 21:11:40+13	0.4852044	0.511694195	0.496690093
940	96	alpha	12	6	t	t	2025-12-11 21:32:46+13	0.559954293	0.535643958	0.53808596
204	297	delta	12	10	t	f	2026-02-02 07:39:30+13	0.4852044	0.511694195	0.496690093
700	241	delta	2	2	t	f	2026-01-18 19:05:23+13	0.269749108	0.268920327	0.271896599
252	229	delta	2	2	t	f	2026-01-15 08:23:47+13	0.317432765	0.30459614	0.320901783
524	100	delta	2	6	t	f	2025-12-13 06:26:38+13	0.118994965	0.115593985	0.116335964
268	364	delta	1	4	t	f	2026-02-19 03:41:44+13	0.368653311	0.363608157	0.373957957
436	13	gamma	1	10	t	f	2025-11-20 02:55:03+13	0.586782608	0.588885134	0.588765174
508	71	beta	1	2	t	t	2025-12-05 15:56:06+13	0.676480444	0.687255027	0.68482708
188	90	delta	12	8	t	t	2025-12-10 14:11:58+13	0.593943689	0.578257865	0.579063251
828	192	delta	1X	8	t	f	2026-01-05 14:05:32+13	0.347775505	0.359090323	0.354996136
732	165	delta	12	4	t	t	2025-12-29 14:01:56+13	0.448050863	0.430645614	0.436986309
916	83	beta	12	8	t	t	2025-12-08 22:37:42+13	0.825060016	0.830380292	0.819183523
628	307	beta	12	2	t	t	2026-02-04 22:54:09+13	0.66272289	0.667901673	0.658057198
148	366	delta	12	2	t	t	2026-02-19 21:08:40+13	0.457193734	0.482864332	0.486719762
316	158	delta	1X	4	t	f	2025-12-28 04:27:40+13	0.224453925	0.232509916	0.233858566
476	70	delta	2	8	t	f	2025-12-05 07:42:38+13	0.362118737	0.35972277	0.362457507
380	155	delta	2	2	t	f	2025-12-27 11:47:16+13	0.269749108	0.268920327	0.271896599
140	202	gamma	X2	4	t	f	2026-01-08 05:20:11+13	0.771006764	0.700129115	0.721610231
716	309	gamma	12	2	t	t	2026-02-05 09:21:05+13	0.771006764	0.671953382	0.721610231
924	244	delta	1	2	t	t	2026-01-19 04:45:47+13	0.269749108	0.268920327	0.271896599
156	91	alpha	1X	2	t	f	2025-12-10 10:25:26+13	0.458795405	0.488593457	0.48869739
124	356	delta	12	4	t	f	2026-02-17 09:54:00+13	0.224453925	0.232509916	0.233858566
692	7	delta	1	10	t	t	2025-11-19 05:34:15+13	0.700374497	0.698099464	0.698349891
308	138	gamma	1	4	t	f	2025-12-22 18:58:21+13	0.349275234	0.341042597	0.340775938
780	237	gamma	1	8	t	t	2026-01-17 14:11:31+13	0.443660461	0.435322331	0.436944411
460	360	alpha	2	2	t	f	2026-02-18 10:47:52+13	0.15705364	0.144918415	0.150362068
284	204	beta	X2	6	t	t	2026-01-08 16:47:07+13	0.783104554	0.785197305	0.77530638
348	147	beta	1X	8	t	t	2025-12-25 01:59:33+13	0.800941871	0.769801031	0.760472863
764	373	delta	1X	2	t	f	2026-02-21 13:42:56+13	0.18881406	0.194213618	0.197077777
908	228	gamma	2	2	t	t	2026-01-15 06:10:19+13	0.308641528	0.297413998	0.298242073
660	102	alpha	X	8	t	f	2025-12-13 11:53:33+13	0.25130743	0.213396628	0.225723797
396	57	gamma	1	4	t	f	2025-12-01 20:47:34+13	0.349275234	0.341042597	0.340775938
636	301	gamma	2	2	t	f	2026-02-03 01:33:21+13	0.308641528	0.297413998	0.298242073
588	334	beta	2	8	t	f	2026-02-11 13:57:45+13	0.89958748	0.863524599	0.864036113
220	329	gamma	12	10	t	t	2026-02-10 15:50:25+13	0.796139573	0.767979309	0.771809894
404	232	delta	2	2	t	f	2026-01-16 01:04:11+13	0.269749108	0.268920327	0.271896599
116	215	alpha	12	4	t	f	2026-01-11 13:15:15+13	0.518681737	0.552406448	0.550719553
788	260	beta	X2	2	t	f	2026-01-23 17:21:14+13	0.66272289	0.667901673	0.658057198
604	19	alpha	1	6	t	t	2025-11-21 22:15:51+13	0.347208856	0.335814006	0.326994045
276	238	gamma	1	4	t	t	2026-01-17 23:24:59+13	0.484988335	0.455328898	0.454018299
244	135	delta	2	2	t	f	2025-12-21 22:17:57+13	0.064204603	0.066747932	0.067497959
652	137	alpha	2	8	t	t	2025-12-22 11:44:53+13	0.386741024	0.382137031	0.386996009
444	342	delta	X	6	t	f	2026-02-13 17:45:29+13	0.332938655	0.326861863	0.328931747
412	267	alpha	12	10	t	t	2026-01-25 03:55:30+13	0.765073576	0.799707229	0.788874131
572	34	alpha	2	6	t	f	2025-11-25 16:37:51+13	0.220129937	0.197764036	0.206171448
332	23	beta	1	2	t	t	2025-11-22 21:09:43+13	0.506599881	0.505452752	0.503727578
756	326	gamma	12	8	t	f	2026-02-09 15:10:01+13	0.839523166	0.799022769	0.801263504
724	35	beta	X2	6	t	t	2025-11-25 23:51:19+13	0.783104554	0.785197305	0.77530638
596	145	alpha	X	6	t	f	2025-12-24 12:32:37+13	0.347208856	0.335814006	0.326994045
340	118	beta	12	6	t	t	2025-12-17 14:29:01+13	0.783104554	0.785197305	0.77530638
468	108	beta	1X	6	t	t	2025-12-15 06:14:21+13	0.783104554	0.785197305	0.77530638
212	317	alpha	X	8	t	f	2026-02-07 10:08:49+13	0.386741024	0.382137031	0.386996009
372	378	alpha	X2	2	t	f	2026-02-23 05:50:16+13	0.41736142	0.394422312	0.400200673
844	284	beta	1	4	t	f	2026-01-29 21:44:26+13	0.772512406	0.75712133	0.754742311
500	283	beta	X	10	t	t	2026-01-29 17:30:58+13	0.958150482	0.940283571	0.940098856
532	390	delta	2	6	t	f	2026-02-26 07:31:52+13	0.118994965	0.115593985	0.116335964
852	107	delta	2	6	t	f	2025-12-14 12:00:53+13	0.421138473	0.412445838	0.419522348
180	121	alpha	X2	6	t	f	2025-12-18 14:09:25+13	0.559954293	0.535643958	0.53808596
540	31	alpha	1	6	t	f	2025-11-25 02:57:27+13	0.220129937	0.197764036	0.206171448
668	46	gamma	X2	2	t	f	2025-11-28 23:19:27+13	0.558460849	0.467880271	0.519213334
796	73	delta	2	2	t	f	2025-12-05 16:23:02+13	0.269749108	0.268920327	0.271896599
860	227	delta	2	8	t	f	2026-01-15 00:56:51+13	0.479587732	0.47662201	0.481482802
564	168	alpha	12	6	t	f	2025-12-30 11:42:20+13	0.297161957	0.305384885	0.302662269
\.
COPY public.matches (id, league, kickoff_at, settled_at) FROM stdin;
1	east	2025-11-17 17:13:27+13	2025-11-17 19:13:27+13
2	south	2025-11-17 23:26:55+13	2025-11-18 01:26:55+13
3	south	2025-11-18 05:40:23+13	2025-11-18 07:40:23+13
4	north	2025-11-18 11:53:51+13	2025-11-18 13:53:51+13
5	north	2025-11-18 18:07:19+13	2025-11-18 20:07:19+13
6	north	2025-11-19 00:20:47+13	2025-11-19 02:20:47+13
7	north	2025-11-19 06:34:15+13	2025-11-19 08:34:15+13
8	north	2025-11-19 12:47:43+13	2025-11-19 14:47:43+13
9	north	2025-11-19 19:01:11+13	2025-11-19 21:01:11+13
10	east	2025-11-20 01:14:39+13	2025-11-20 03:14:39+13
11	south	2025-11-20 07:28:07+13	2025-11-20 09:28:07+13
12	east	2025-11-20 13:41:35+13	2025-11-20 15:41:35+13
13	south	2025-11-20 19:55:03+13	2025-11-20 21:55:03+13
14	south	2025-11-21 02:08:31+13	2025-11-21 04:08:31+13
15	east	2025-11-21 08:21:59+13	2025-11-21 10:21:59+13
16	east	2025-11-21 14:35:27+13	2025-11-21 16:35:27+13
17	south	2025-11-21 20:48:55+13	2025-11-21 22:48:55+13
18	south	2025-11-22 03:02:23+13	2025-11-22 05:02:23+13
19	south	2025-11-22 09:15:51+13	2025-11-22 11:15:51+13
20	east	2025-11-22 15:29:19+13	2025-11-22 17:29:19+13
21	north	2025-11-22 21:42:47+13	2025-11-22 23:42:47+13
22	east	2025-11-23 03:56:15+13	2025-11-23 05:56:15+13
23	east	2025-11-23 10:09:43+13	2025-11-23 12:09:43+13
24	north	2025-11-23 16:23:11+13	2025-11-23 18:23:11+13
25	south	2025-11-23 22:36:39+13	2025-11-24 00:36:39+13
26	east	2025-11-24 04:50:07+13	2025-11-24 06:50:07+13
27	south	2025-11-24 11:03:35+13	2025-11-24 13:03:35+13
28	north	2025-11-24 17:17:03+13	2025-11-24 19:17:03+13
29	east	2025-11-24 23:30:31+13	2025-11-25 01:30:31+13
30	east	2025-11-25 05:43:59+13	2025-11-25 07:43:59+13
31	east	2025-11-25 11:57:27+13	2025-11-25 13:57:27+13
32	north	2025-11-25 18:10:55+13	2025-11-25 20:10:55+13
33	north	2025-11-26 00:24:23+13	2025-11-26 02:24:23+13
34	east	2025-11-26 06:37:51+13	2025-11-26 08:37:51+13
35	north	2025-11-26 12:51:19+13	2025-11-26 14:51:19+13
36	south	2025-11-26 19:04:47+13	2025-11-26 21:04:47+13
37	north	2025-11-27 01:18:15+13	2025-11-27 03:18:15+13
38	north	2025-11-27 07:31:43+13	2025-11-27 09:31:43+13
39	south	2025-11-27 13:45:11+13	2025-11-27 15:45:11+13
40	south	2025-11-27 19:58:39+13	2025-11-27 21:58:39+13
41	south	2025-11-28 02:12:07+13	2025-11-28 04:12:07+13
42	north	2025-11-28 08:25:35+13	2025-11-28 10:25:35+13
43	north	2025-11-28 14:39:03+13	2025-11-28 16:39:03+13
44	north	2025-11-28 20:52:31+13	2025-11-28 22:52:31+13
45	north	2025-11-29 03:05:59+13	2025-11-29 05:05:59+13
46	east	2025-11-29 09:19:27+13	2025-11-29 11:19:27+13
47	south	2025-11-29 15:32:55+13	2025-11-29 17:32:55+13
48	south	2025-11-29 21:46:23+13	2025-11-29 23:46:23+13
49	north	2025-11-30 03:59:51+13	2025-11-30 05:59:51+13
50	south	2025-11-30 10:13:19+13	2025-11-30 12:13:19+13
51	east	2025-11-30 16:26:46+13	2025-11-30 18:26:46+13
52	south	2025-11-30 22:40:14+13	2025-12-01 00:40:14+13
53	south	2025-12-01 04:53:42+13	2025-12-01 06:53:42+13
54	east	2025-12-01 11:07:10+13	2025-12-01 13:07:10+13
55	east	2025-12-01 17:20:38+13	2025-12-01 19:20:38+13
56	east	2025-12-01 23:34:06+13	2025-12-02 01:34:06+13
57	south	2025-12-02 05:47:34+13	2025-12-02 07:47:34+13
58	east	2025-12-02 12:01:02+13	2025-12-02 14:01:02+13
59	east	2025-12-02 18:14:30+13	2025-12-02 20:14:30+13
60	south	2025-12-03 00:27:58+13	2025-12-03 02:27:58+13
61	east	2025-12-03 06:41:26+13	2025-12-03 08:41:26+13
62	east	2025-12-03 12:54:54+13	2025-12-03 14:54:54+13
63	east	2025-12-03 19:08:22+13	2025-12-03 21:08:22+13
64	south	2025-12-04 01:21:50+13	2025-12-04 03:21:50+13
65	east	2025-12-04 07:35:18+13	2025-12-04 09:35:18+13
66	north	2025-12-04 13:48:46+13	2025-12-04 15:48:46+13
67	south	2025-12-04 20:02:14+13	2025-12-04 22:02:14+13
68	east	2025-12-05 02:15:42+13	2025-12-05 04:15:42+13
69	east	2025-12-05 08:29:10+13	2025-12-05 10:29:10+13
70	south	2025-12-05 14:42:38+13	2025-12-05 16:42:38+13
71	south	2025-12-05 20:56:06+13	2025-12-05 22:56:06+13
72	north	2025-12-06 03:09:34+13	2025-12-06 05:09:34+13
73	south	2025-12-06 09:23:02+13	2025-12-06 11:23:02+13
74	south	2025-12-06 15:36:30+13	2025-12-06 17:36:30+13
75	east	2025-12-06 21:49:58+13	2025-12-06 23:49:58+13
76	east	2025-12-07 04:03:26+13	2025-12-07 06:03:26+13
77	north	2025-12-07 10:16:54+13	2025-12-07 12:16:54+13
78	east	2025-12-07 16:30:22+13	2025-12-07 18:30:22+13
79	south	2025-12-07 22:43:50+13	2025-12-08 00:43:50+13
80	south	2025-12-08 04:57:18+13	2025-12-08 06:57:18+13
81	east	2025-12-08 11:10:46+13	2025-12-08 13:10:46+13
82	south	2025-12-08 17:24:14+13	2025-12-08 19:24:14+13
83	north	2025-12-08 23:37:42+13	2025-12-09 01:37:42+13
84	north	2025-12-09 05:51:10+13	2025-12-09 07:51:10+13
85	east	2025-12-09 12:04:38+13	2025-12-09 14:04:38+13
86	south	2025-12-09 18:18:06+13	2025-12-09 20:18:06+13
87	south	2025-12-10 00:31:34+13	2025-12-10 02:31:34+13
88	south	2025-12-10 06:45:02+13	2025-12-10 08:45:02+13
89	east	2025-12-10 12:58:30+13	2025-12-10 14:58:30+13
90	south	2025-12-10 19:11:58+13	2025-12-10 21:11:58+13
91	north	2025-12-11 01:25:26+13	2025-12-11 03:25:26+13
92	east	2025-12-11 07:38:54+13	2025-12-11 09:38:54+13
93	north	2025-12-11 13:52:22+13	2025-12-11 15:52:22+13
94	north	2025-12-11 20:05:50+13	2025-12-11 22:05:50+13
95	east	2025-12-12 02:19:18+13	2025-12-12 04:19:18+13
96	south	2025-12-12 08:32:46+13	2025-12-12 10:32:46+13
97	north	2025-12-12 14:46:14+13	2025-12-12 16:46:14+13
98	north	2025-12-12 20:59:42+13	2025-12-12 22:59:42+13
99	south	2025-12-13 03:13:10+13	2025-12-13 05:13:10+13
100	east	2025-12-13 09:26:38+13	2025-12-13 11:26:38+13
101	south	2025-12-13 15:40:05+13	2025-12-13 17:40:05+13
102	east	2025-12-13 21:53:33+13	2025-12-13 23:53:33+13
103	north	2025-12-14 04:07:01+13	2025-12-14 06:07:01+13
104	north	2025-12-14 10:20:29+13	2025-12-14 12:20:29+13
105	east	2025-12-14 16:33:57+13	2025-12-14 18:33:57+13
106	east	2025-12-14 22:47:25+13	2025-12-15 00:47:25+13
107	north	2025-12-15 05:00:53+13	2025-12-15 07:00:53+13
108	north	2025-12-15 11:14:21+13	2025-12-15 13:14:21+13
109	east	2025-12-15 17:27:49+13	2025-12-15 19:27:49+13
110	south	2025-12-15 23:41:17+13	2025-12-16 01:41:17+13
111	south	2025-12-16 05:54:45+13	2025-12-16 07:54:45+13
112	north	2025-12-16 12:08:13+13	2025-12-16 14:08:13+13
113	east	2025-12-16 18:21:41+13	2025-12-16 20:21:41+13
114	south	2025-12-17 00:35:09+13	2025-12-17 02:35:09+13
115	east	2025-12-17 06:48:37+13	2025-12-17 08:48:37+13
116	east	2025-12-17 13:02:05+13	2025-12-17 15:02:05+13
117	east	2025-12-17 19:15:33+13	2025-12-17 21:15:33+13
118	north	2025-12-18 01:29:01+13	2025-12-18 03:29:01+13
119	east	2025-12-18 07:42:29+13	2025-12-18 09:42:29+13
120	north	2025-12-18 13:55:57+13	2025-12-18 15:55:57+13
121	south	2025-12-18 20:09:25+13	2025-12-18 22:09:25+13
122	south	2025-12-19 02:22:53+13	2025-12-19 04:22:53+13
123	east	2025-12-19 08:36:21+13	2025-12-19 10:36:21+13
124	north	2025-12-19 14:49:49+13	2025-12-19 16:49:49+13
125	east	2025-12-19 21:03:17+13	2025-12-19 23:03:17+13
126	north	2025-12-20 03:16:45+13	2025-12-20 05:16:45+13
127	south	2025-12-20 09:30:13+13	2025-12-20 11:30:13+13
128	south	2025-12-20 15:43:41+13	2025-12-20 17:43:41+13
129	east	2025-12-20 21:57:09+13	2025-12-20 23:57:09+13
130	north	2025-12-21 04:10:37+13	2025-12-21 06:10:37+13
131	east	2025-12-21 10:24:05+13	2025-12-21 12:24:05+13
132	east	2025-12-21 16:37:33+13	2025-12-21 18:37:33+13
133	east	2025-12-21 22:51:01+13	2025-12-22 00:51:01+13
134	north	2025-12-22 05:04:29+13	2025-12-22 07:04:29+13
135	east	2025-12-22 11:17:57+13	2025-12-22 13:17:57+13
136	east	2025-12-22 17:31:25+13	2025-12-22 19:31:25+13
137	north	2025-12-22 23:44:53+13	2025-12-23 01:44:53+13
138	south	2025-12-23 05:58:21+13	2025-12-23 07:58:21+13
139	south	2025-12-23 12:11:49+13	2025-12-23 14:11:49+13
140	north	2025-12-23 18:25:17+13	2025-12-23 20:25:17+13
141	south	2025-12-24 00:38:45+13	2025-12-24 02:38:45+13
142	south	2025-12-24 06:52:13+13	2025-12-24 08:52:13+13
143	east	2025-12-24 13:05:41+13	2025-12-24 15:05:41+13
144	east	2025-12-24 19:19:09+13	2025-12-24 21:19:09+13
145	south	2025-12-25 01:32:37+13	2025-12-25 03:32:37+13
146	south	2025-12-25 07:46:05+13	2025-12-25 09:46:05+13
147	south	2025-12-25 13:59:33+13	2025-12-25 15:59:33+13
148	east	2025-12-25 20:13:01+13	2025-12-25 22:13:01+13
149	north	2025-12-26 02:26:29+13	2025-12-26 04:26:29+13
150	south	2025-12-26 08:39:57+13	2025-12-26 10:39:57+13
151	north	2025-12-26 14:53:24+13	2025-12-26 16:53:24+13
152	south	2025-12-26 21:06:52+13	2025-12-26 23:06:52+13
153	east	2025-12-27 03:20:20+13	2025-12-27 05:20:20+13
154	south	2025-12-27 09:33:48+13	2025-12-27 11:33:48+13
155	south	2025-12-27 15:47:16+13	2025-12-27 17:47:16+13
156	east	2025-12-27 22:00:44+13	2025-12-28 00:00:44+13
157	south	2025-12-28 04:14:12+13	2025-12-28 06:14:12+13
158	east	2025-12-28 10:27:40+13	2025-12-28 12:27:40+13
159	north	2025-12-28 16:41:08+13	2025-12-28 18:41:08+13
160	south	2025-12-28 22:54:36+13	2025-12-29 00:54:36+13
161	east	2025-12-29 05:08:04+13	2025-12-29 07:08:04+13
162	east	2025-12-29 11:21:32+13	2025-12-29 13:21:32+13
163	south	2025-12-29 17:35:00+13	2025-12-29 19:35:00+13
164	south	2025-12-29 23:48:28+13	2025-12-30 01:48:28+13
165	south	2025-12-30 06:01:56+13	2025-12-30 08:01:56+13
166	south	2025-12-30 12:15:24+13	2025-12-30 14:15:24+13
167	north	2025-12-30 18:28:52+13	2025-12-30 20:28:52+13
168	east	2025-12-31 00:42:20+13	2025-12-31 02:42:20+13
169	north	2025-12-31 06:55:48+13	2025-12-31 08:55:48+13
170	south	2025-12-31 13:09:16+13	2025-12-31 15:09:16+13
171	north	2025-12-31 19:22:44+13	2025-12-31 21:22:44+13
172	east	2026-01-01 01:36:12+13	2026-01-01 03:36:12+13
173	east	2026-01-01 07:49:40+13	2026-01-01 09:49:40+13
174	east	2026-01-01 14:03:08+13	2026-01-01 16:03:08+13
175	east	2026-01-01 20:16:36+13	2026-01-01 22:16:36+13
176	east	2026-01-02 02:30:04+13	2026-01-02 04:30:04+13
177	north	2026-01-02 08:43:32+13	2026-01-02 10:43:32+13
178	north	2026-01-02 14:57:00+13	2026-01-02 16:57:00+13
179	north	2026-01-02 21:10:28+13	2026-01-02 23:10:28+13
180	east	2026-01-03 03:23:56+13	2026-01-03 05:23:56+13
181	east	2026-01-03 09:37:24+13	2026-01-03 11:37:24+13
182	east	2026-01-03 15:50:52+13	2026-01-03 17:50:52+13
183	east	2026-01-03 22:04:20+13	2026-01-04 00:04:20+13
184	east	2026-01-04 04:17:48+13	2026-01-04 06:17:48+13
185	east	2026-01-04 10:31:16+13	2026-01-04 12:31:16+13
186	north	2026-01-04 16:44:44+13	2026-01-04 18:44:44+13
187	north	2026-01-04 22:58:12+13	2026-01-05 00:58:12+13
188	east	2026-01-05 05:11:40+13	2026-01-05 07:11:40+13
189	north	2026-01-05 11:25:08+13	2026-01-05 13:25:08+13
190	east	2026-01-05 17:38:36+13	2026-01-05 19:38:36+13
191	east	2026-01-05 23:52:04+13	2026-01-06 01:52:04+13
192	east	2026-01-06 06:05:32+13	2026-01-06 08:05:32+13
193	south	2026-01-06 12:19:00+13	2026-01-06 14:19:00+13
194	north	2026-01-06 18:32:28+13	2026-01-06 20:32:28+13
195	south	2026-01-07 00:45:56+13	2026-01-07 02:45:56+13
196	east	2026-01-07 06:59:24+13	2026-01-07 08:59:24+13
197	south	2026-01-07 13:12:52+13	2026-01-07 15:12:52+13
198	east	2026-01-07 19:26:20+13	2026-01-07 21:26:20+13
199	south	2026-01-08 01:39:48+13	2026-01-08 03:39:48+13
200	east	2026-01-08 07:53:16+13	2026-01-08 09:53:16+13
201	north	2026-01-08 14:06:43+13	2026-01-08 16:06:43+13
202	south	2026-01-08 20:20:11+13	2026-01-08 22:20:11+13
203	north	2026-01-09 02:33:39+13	2026-01-09 04:33:39+13
204	north	2026-01-09 08:47:07+13	2026-01-09 10:47:07+13
205	east	2026-01-09 15:00:35+13	2026-01-09 17:00:35+13
206	east	2026-01-09 21:14:03+13	2026-01-09 23:14:03+13
207	north	2026-01-10 03:27:31+13	2026-01-10 05:27:31+13
208	east	2026-01-10 09:40:59+13	2026-01-10 11:40:59+13
209	east	2026-01-10 15:54:27+13	2026-01-10 17:54:27+13
210	north	2026-01-10 22:07:55+13	2026-01-11 00:07:55+13
211	south	2026-01-11 04:21:23+13	2026-01-11 06:21:23+13
212	south	2026-01-11 10:34:51+13	2026-01-11 12:34:51+13
213	south	2026-01-11 16:48:19+13	2026-01-11 18:48:19+13
214	south	2026-01-11 23:01:47+13	2026-01-12 01:01:47+13
215	north	2026-01-12 05:15:15+13	2026-01-12 07:15:15+13
216	east	2026-01-12 11:28:43+13	2026-01-12 13:28:43+13
217	east	2026-01-12 17:42:11+13	2026-01-12 19:42:11+13
218	north	2026-01-12 23:55:39+13	2026-01-13 01:55:39+13
219	east	2026-01-13 06:09:07+13	2026-01-13 08:09:07+13
220	east	2026-01-13 12:22:35+13	2026-01-13 14:22:35+13
221	north	2026-01-13 18:36:03+13	2026-01-13 20:36:03+13
222	south	2026-01-14 00:49:31+13	2026-01-14 02:49:31+13
223	south	2026-01-14 07:02:59+13	2026-01-14 09:02:59+13
224	north	2026-01-14 13:16:27+13	2026-01-14 15:16:27+13
225	east	2026-01-14 19:29:55+13	2026-01-14 21:29:55+13
226	east	2026-01-15 01:43:23+13	2026-01-15 03:43:23+13
227	north	2026-01-15 07:56:51+13	2026-01-15 09:56:51+13
228	north	2026-01-15 14:10:19+13	2026-01-15 16:10:19+13
229	north	2026-01-15 20:23:47+13	2026-01-15 22:23:47+13
230	east	2026-01-16 02:37:15+13	2026-01-16 04:37:15+13
231	north	2026-01-16 08:50:43+13	2026-01-16 10:50:43+13
232	south	2026-01-16 15:04:11+13	2026-01-16 17:04:11+13
233	east	2026-01-16 21:17:39+13	2026-01-16 23:17:39+13
234	east	2026-01-17 03:31:07+13	2026-01-17 05:31:07+13
235	north	2026-01-17 09:44:35+13	2026-01-17 11:44:35+13
236	north	2026-01-17 15:58:03+13	2026-01-17 17:58:03+13
237	south	2026-01-17 22:11:31+13	2026-01-18 00:11:31+13
238	east	2026-01-18 04:24:59+13	2026-01-18 06:24:59+13
239	south	2026-01-18 10:38:27+13	2026-01-18 12:38:27+13
240	north	2026-01-18 16:51:55+13	2026-01-18 18:51:55+13
241	south	2026-01-18 23:05:23+13	2026-01-19 01:05:23+13
242	south	2026-01-19 05:18:51+13	2026-01-19 07:18:51+13
243	north	2026-01-19 11:32:19+13	2026-01-19 13:32:19+13
244	south	2026-01-19 17:45:47+13	2026-01-19 19:45:47+13
245	east	2026-01-19 23:59:15+13	2026-01-20 01:59:15+13
246	east	2026-01-20 06:12:43+13	2026-01-20 08:12:43+13
247	north	2026-01-20 12:26:11+13	2026-01-20 14:26:11+13
248	south	2026-01-20 18:39:39+13	2026-01-20 20:39:39+13
249	east	2026-01-21 00:53:07+13	2026-01-21 02:53:07+13
250	north	2026-01-21 07:06:35+13	2026-01-21 09:06:35+13
251	north	2026-01-21 13:20:02+13	2026-01-21 15:20:02+13
252	north	2026-01-21 19:33:30+13	2026-01-21 21:33:30+13
253	north	2026-01-22 01:46:58+13	2026-01-22 03:46:58+13
254	east	2026-01-22 08:00:26+13	2026-01-22 10:00:26+13
255	north	2026-01-22 14:13:54+13	2026-01-22 16:13:54+13
256	north	2026-01-22 20:27:22+13	2026-01-22 22:27:22+13
257	north	2026-01-23 02:40:50+13	2026-01-23 04:40:50+13
258	north	2026-01-23 08:54:18+13	2026-01-23 10:54:18+13
259	east	2026-01-23 15:07:46+13	2026-01-23 17:07:46+13
260	north	2026-01-23 21:21:14+13	2026-01-23 23:21:14+13
261	east	2026-01-24 03:34:42+13	2026-01-24 05:34:42+13
262	south	2026-01-24 09:48:10+13	2026-01-24 11:48:10+13
263	east	2026-01-24 16:01:38+13	2026-01-24 18:01:38+13
264	south	2026-01-24 22:15:06+13	2026-01-25 00:15:06+13
265	east	2026-01-25 04:28:34+13	2026-01-25 06:28:34+13
266	east	2026-01-25 10:42:02+13	2026-01-25 12:42:02+13
267	north	2026-01-25 16:55:30+13	2026-01-25 18:55:30+13
268	south	2026-01-25 23:08:58+13	2026-01-26 01:08:58+13
269	south	2026-01-26 05:22:26+13	2026-01-26 07:22:26+13
270	north	2026-01-26 11:35:54+13	2026-01-26 13:35:54+13
271	south	2026-01-26 17:49:22+13	2026-01-26 19:49:22+13
272	south	2026-01-27 00:02:50+13	2026-01-27 02:02:50+13
273	south	2026-01-27 06:16:18+13	2026-01-27 08:16:18+13
274	east	2026-01-27 12:29:46+13	2026-01-27 14:29:46+13
275	east	2026-01-27 18:43:14+13	2026-01-27 20:43:14+13
276	south	2026-01-28 00:56:42+13	2026-01-28 02:56:42+13
277	east	2026-01-28 07:10:10+13	2026-01-28 09:10:10+13
278	east	2026-01-28 13:23:38+13	2026-01-28 15:23:38+13
279	south	2026-01-28 19:37:06+13	2026-01-28 21:37:06+13
280	south	2026-01-29 01:50:34+13	2026-01-29 03:50:34+13
281	north	2026-01-29 08:04:02+13	2026-01-29 10:04:02+13
282	south	2026-01-29 14:17:30+13	2026-01-29 16:17:30+13
283	north	2026-01-29 20:30:58+13	2026-01-29 22:30:58+13
284	south	2026-01-30 02:44:26+13	2026-01-30 04:44:26+13
285	north	2026-01-30 08:57:54+13	2026-01-30 10:57:54+13
286	east	2026-01-30 15:11:22+13	2026-01-30 17:11:22+13
287	east	2026-01-30 21:24:50+13	2026-01-30 23:24:50+13
288	north	2026-01-31 03:38:18+13	2026-01-31 05:38:18+13
289	east	2026-01-31 09:51:46+13	2026-01-31 11:51:46+13
290	south	2026-01-31 16:05:14+13	2026-01-31 18:05:14+13
291	north	2026-01-31 22:18:42+13	2026-02-01 00:18:42+13
292	east	2026-02-01 04:32:10+13	2026-02-01 06:32:10+13
293	east	2026-02-01 10:45:38+13	2026-02-01 12:45:38+13
294	north	2026-02-01 16:59:06+13	2026-02-01 18:59:06+13
295	south	2026-02-01 23:12:34+13	2026-02-02 01:12:34+13
296	east	2026-02-02 05:26:02+13	2026-02-02 07:26:02+13
297	east	2026-02-02 11:39:30+13	2026-02-02 13:39:30+13
298	south	2026-02-02 17:52:58+13	2026-02-02 19:52:58+13
299	east	2026-02-03 00:06:26+13	2026-02-03 02:06:26+13
300	east	2026-02-03 06:19:54+13	2026-02-03 08:19:54+13
301	north	2026-02-03 12:33:21+13	2026-02-03 14:33:21+13
302	north	2026-02-03 18:46:49+13	2026-02-03 20:46:49+13
303	north	2026-02-04 01:00:17+13	2026-02-04 03:00:17+13
304	south	2026-02-04 07:13:45+13	2026-02-04 09:13:45+13
305	north	2026-02-04 13:27:13+13	2026-02-04 15:27:13+13
306	north	2026-02-04 19:40:41+13	2026-02-04 21:40:41+13
307	north	2026-02-05 01:54:09+13	2026-02-05 03:54:09+13
308	south	2026-02-05 08:07:37+13	2026-02-05 10:07:37+13
309	south	2026-02-05 14:21:05+13	2026-02-05 16:21:05+13
310	north	2026-02-05 20:34:33+13	2026-02-05 22:34:33+13
311	east	2026-02-06 02:48:01+13	2026-02-06 04:48:01+13
312	east	2026-02-06 09:01:29+13	2026-02-06 11:01:29+13
313	south	2026-02-06 15:14:57+13	2026-02-06 17:14:57+13
314	east	2026-02-06 21:28:25+13	2026-02-06 23:28:25+13
315	east	2026-02-07 03:41:53+13	2026-02-07 05:41:53+13
316	north	2026-02-07 09:55:21+13	2026-02-07 11:55:21+13
317	north	2026-02-07 16:08:49+13	2026-02-07 18:08:49+13
318	east	2026-02-07 22:22:17+13	2026-02-08 00:22:17+13
319	south	2026-02-08 04:35:45+13	2026-02-08 06:35:45+13
320	north	2026-02-08 10:49:13+13	2026-02-08 12:49:13+13
321	south	2026-02-08 17:02:41+13	2026-02-08 19:02:41+13
322	south	2026-02-08 23:16:09+13	2026-02-09 01:16:09+13
323	south	2026-02-09 05:29:37+13	2026-02-09 07:29:37+13
324	south	2026-02-09 11:43:05+13	2026-02-09 13:43:05+13
325	north	2026-02-09 17:56:33+13	2026-02-09 19:56:33+13
326	south	2026-02-10 00:10:01+13	2026-02-10 02:10:01+13
327	south	2026-02-10 06:23:29+13	2026-02-10 08:23:29+13
328	east	2026-02-10 12:36:57+13	2026-02-10 14:36:57+13
329	east	2026-02-10 18:50:25+13	2026-02-10 20:50:25+13
330	east	2026-02-11 01:03:53+13	2026-02-11 03:03:53+13
331	north	2026-02-11 07:17:21+13	2026-02-11 09:17:21+13
332	north	2026-02-11 13:30:49+13	2026-02-11 15:30:49+13
333	east	2026-02-11 19:44:17+13	2026-02-11 21:44:17+13
334	north	2026-02-12 01:57:45+13	2026-02-12 03:57:45+13
335	south	2026-02-12 08:11:13+13	2026-02-12 10:11:13+13
336	east	2026-02-12 14:24:41+13	2026-02-12 16:24:41+13
337	south	2026-02-12 20:38:09+13	2026-02-12 22:38:09+13
338	east	2026-02-13 02:51:37+13	2026-02-13 04:51:37+13
339	north	2026-02-13 09:05:05+13	2026-02-13 11:05:05+13
340	south	2026-02-13 15:18:33+13	2026-02-13 17:18:33+13
341	south	2026-02-13 21:32:01+13	2026-02-13 23:32:01+13
342	south	2026-02-14 03:45:29+13	2026-02-14 05:45:29+13
343	south	2026-02-14 09:58:57+13	2026-02-14 11:58:57+13
344	east	2026-02-14 16:12:25+13	2026-02-14 18:12:25+13
345	east	2026-02-14 22:25:53+13	2026-02-15 00:25:53+13
346	north	2026-02-15 04:39:21+13	2026-02-15 06:39:21+13
347	north	2026-02-15 10:52:49+13	2026-02-15 12:52:49+13
348	north	2026-02-15 17:06:17+13	2026-02-15 19:06:17+13
349	north	2026-02-15 23:19:45+13	2026-02-16 01:19:45+13
350	east	2026-02-16 05:33:13+13	2026-02-16 07:33:13+13
351	north	2026-02-16 11:46:40+13	2026-02-16 13:46:40+13
352	east	2026-02-16 18:00:08+13	2026-02-16 20:00:08+13
353	north	2026-02-17 00:13:36+13	2026-02-17 02:13:36+13
354	east	2026-02-17 06:27:04+13	2026-02-17 08:27:04+13
355	south	2026-02-17 12:40:32+13	2026-02-17 14:40:32+13
356	east	2026-02-17 18:54:00+13	2026-02-17 20:54:00+13
357	south	2026-02-18 01:07:28+13	2026-02-18 03:07:28+13
358	east	2026-02-18 07:20:56+13	2026-02-18 09:20:56+13
359	east	2026-02-18 13:34:24+13	2026-02-18 15:34:24+13
360	east	2026-02-18 19:47:52+13	2026-02-18 21:47:52+13
361	south	2026-02-19 02:01:20+13	2026-02-19 04:01:20+13
362	east	2026-02-19 08:14:48+13	2026-02-19 10:14:48+13
363	east	2026-02-19 14:28:16+13	2026-02-19 16:28:16+13
364	north	2026-02-19 20:41:44+13	2026-02-19 22:41:44+13
365	south	2026-02-20 02:55:12+13	2026-02-20 04:55:12+13
366	north	2026-02-20 09:08:40+13	2026-02-20 11:08:40+13
367	north	2026-02-20 15:22:08+13	2026-02-20 17:22:08+13
368	east	2026-02-20 21:35:36+13	2026-02-20 23:35:36+13
369	north	2026-02-21 03:49:04+13	2026-02-21 05:49:04+13
370	east	2026-02-21 10:02:32+13	2026-02-21 12:02:32+13
371	east	2026-02-21 16:16:00+13	2026-02-21 18:16:00+13
372	north	2026-02-21 22:29:28+13	2026-02-22 00:29:28+13
373	east	2026-02-22 04:42:56+13	2026-02-22 06:42:56+13
374	south	2026-02-22 10:56:24+13	2026-02-22 12:56:24+13
375	east	2026-02-22 17:09:52+13	2026-02-22 19:09:52+13
376	east	2026-02-22 23:23:20+13	2026-02-23 01:23:20+13
377	south	2026-02-23 05:36:48+13	2026-02-23 07:36:48+13
378	south	2026-02-23 11:50:16+13	2026-02-23 13:50:16+13
379	east	2026-02-23 18:03:44+13	2026-02-23 20:03:44+13
380	south	2026-02-24 00:17:12+13	2026-02-24 02:17:12+13
381	east	2026-02-24 06:30:40+13	2026-02-24 08:30:40+13
382	north	2026-02-24 12:44:08+13	2026-02-24 14:44:08+13
383	east	2026-02-24 18:57:36+13	2026-02-24 20:57:36+13
384	south	2026-02-25 01:11:04+13	2026-02-25 03:11:04+13
385	east	2026-02-25 07:24:32+13	2026-02-25 09:24:32+13
386	south	2026-02-25 13:38:00+13	2026-02-25 15:38:00+13
387	north	2026-02-25 19:51:28+13	2026-02-25 21:51:28+13
388	north	2026-02-26 02:04:56+13	2026-02-26 04:04:56+13
389	south	2026-02-26 08:18:24+13	2026-02-26 10:18:24+13
390	east	2026-02-26 14:31:52+13	2026-02-26 16:31:52+13
391	north	2026-02-26 20:45:20+13	2026-02-26 22:45:20+13
392	south	2026-02-27 02:58:48+13	2026-02-27 04:58:48+13
393	south	2026-02-27 09:12:16+13	2026-02-27 11:12:16+13
394	north	2026-02-27 15:25:44+13	2026-02-27 17:25:44+13
395	south	2026-02-27 21:39:12+13	2026-02-27 23:39:12+13
396	east	2026-02-28 03:52:40+13	2026-02-28 05:52:40+13
397	east	2026-02-28 10:06:08+13	2026-02-28 12:06:08+13
398	east	2026-02-28 16:19:36+13	2026-02-28 18:19:36+13
399	south	2026-02-28 22:33:04+13	2026-03-01 00:33:04+13
400	south	2026-03-01 04:46:32+13	2026-03-01 06:46:32+13
\.
SELECT pg_catalog.setval('calibration.fits_id_seq', 4, true);
SELECT pg_catalog.setval('calibration.sources_id_seq', 1, true);
SELECT pg_catalog.setval('public.ai_predictions_id_seq', 1200, true);
ALTER TABLE ONLY calibration.current_maps
    ADD CONSTRAINT current_maps_pkey PRIMARY KEY (source_id, group_name);
ALTER TABLE ONLY calibration.day_counts
    ADD CONSTRAINT day_counts_pkey PRIMARY KEY (source_id, day);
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
ALTER TABLE ONLY calibration.map_details
    ADD CONSTRAINT map_details_pkey PRIMARY KEY (fit_id, group_name);
ALTER TABLE ONLY calibration.map_parts
    ADD CONSTRAINT map_parts_pkey PRIMARY KEY (fit_id, group_name, part);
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
ALTER TABLE ONLY calibration.served
    ADD CONSTRAINT served_pkey PRIMARY KEY (source_id, group_name, since);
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
ALTER TABLE ONLY public.ai_predictions
    ADD CONSTRAINT ai_predictions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
CREATE INDEX ai_predictions_match_id_idx ON public.ai_predictions USING btree (match_id);
ALTER TABLE ONLY public.ai_predictions
    ADD CONSTRAINT ai_predictions_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
