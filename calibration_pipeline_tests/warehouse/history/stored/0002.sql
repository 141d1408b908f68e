-- A synthetic source and its fit history in format 0002, from pg_dump.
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
CREATE FUNCTION calibration.ai_predictions_calls() RETURNS TABLE(id bigint, group_code integer, units integer, segment text, made_at double precision)
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$SELECT ai_predictions.id AS id, CASE WHEN (ai_predictions.pick IN ('1', 'X', '2', 'home', 'draw', 'away')) THEN 0 WHEN (ai_predictions.pick IN ('1X', 'X1', 'X2', '2X', '12', '21')) THEN 1 WHEN (lower(trim(ai_predictions.pick)) IN ('1', 'x', '2', 'home', 'draw', 'away')) THEN 0 WHEN (lower(trim(ai_predictions.pick)) IN ('1x', 'x1', 'x2', '2x', '12', '21')) THEN 1 END AS group_code, CASE WHEN (ai_predictions.confidence BETWEEN 1 AND 10) THEN CAST(ai_predictions.confidence AS INTEGER) END AS units, CAST(CAST(CAST(ai_predictions.model_id AS TEXT) COLLATE "C" AS TEXT) COLLATE "default" AS TEXT) AS segment, CAST(date_part('epoch', ai_predictions.created_at) AS DOUBLE PRECISION) AS made_at 
FROM public.ai_predictions AS ai_predictions$$;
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
CREATE VIEW calibration.ai_predictions_current AS
 SELECT _calls.id,
    (COALESCE(_segment.knots, _group.knots))[((_calls.units - 1) + 1)] AS confidence_calibrated,
        CASE
            WHEN (_calls.units IS NOT NULL) THEN current_maps.fit_date
            ELSE NULL::date
        END AS fit_date,
    COALESCE(( SELECT _maps.knots[((_calls.units - 1) + 1)] AS anon_1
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
                END) AND (_maps.segment = _calls.segment) AND (_maps.segment_by = 'model_id'::text))), ( SELECT _maps.knots[((_calls.units - 1) + 1)] AS anon_2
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
   FROM (((calibration.ai_predictions_calls() _calls(id, group_code, units, segment, made_at)
     LEFT JOIN calibration.current_maps ON (((current_maps.source_id = 1) AND (current_maps.group_name =
        CASE _calls.group_code
            WHEN 0 THEN 'single'::text
            WHEN 1 THEN 'two_way'::text
            WHEN 2 THEN 'all'::text
            ELSE NULL::text
        END))))
     LEFT JOIN calibration.maps _group ON (((_group.fit_id = current_maps.fit_id) AND (_group.group_name = current_maps.group_name) AND (_group.segment = ''::text))))
     LEFT JOIN calibration.maps _segment ON (((_segment.fit_id = current_maps.fit_id) AND (_segment.group_name = current_maps.group_name) AND (_segment.segment = _calls.segment) AND (_segment.segment_by = 'model_id'::text))));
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
    confidence_calibrated_20260228 double precision
);
COMMENT ON COLUMN public.ai_predictions.confidence_calibrated_20260226 IS 'Managed by calibration-pipeline (source 1).';
COMMENT ON COLUMN public.ai_predictions.confidence_calibrated_20260228 IS 'Managed by calibration-pipeline (source 1).';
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
COPY calibration.fit_groups (fit_id, group_name, source_id, n_train, n_holdout, published, digest, segment_by, band_low, band_high, brier, brier_raw, brier_constant) FROM stdin;
1	single	1	203	28	t	9fc2dd51064e3d931c32304083724da182858099003c835fb4779adca0f29473	model_id	0.172305944	0.712525301	0.1845869661485557	0.20571428571428577	0.26017374845300784
1	two_way	1	132	26	t	41f0b537ba9ff1cf78b6208f6318c3c26676c070948cabbbfbf9a0b51a662361	model_id	0.457686789	0.924608076	0.17306533624889525	0.31076923076923085	0.21634615384615385
2	single	1	204	31	t	0e244c106b0b9bfa6e20f353b384d343755f692178944b4dd7941514b78410c7	model_id	0.171985162	0.713614447	0.18356633693187277	0.1935483870967742	0.26335326983418283
2	two_way	1	135	23	t	43b8ca1b5407d5c0a3c6ade854ec7525abb892359f9bdd774e9916a6d0229f95	model_id	0.458140243	0.921379908	0.16677994837729868	0.30086956521739133	0.19281922824595932
3	single	1	204	31	t	8526d020ae4fc4f5e12142f2e837eac55a7c5e90c9d3f776fc61ecbadd47c780	model_id	0.190866446	0.709145859	0.18426472168151628	0.1935483870967742	0.2613014845406854
3	two_way	1	135	23	t	7fd4159be5d2aa64c239300b3d9bb7605451e97fb6375dbc6999b653b170e58d	\N	0.454495446	0.875220309	0.20574936608859348	0.30086956521739133	0.19407168843561756
4	single	1	206	31	t	b5e5221f667d0e05aa499c6c48852f1dedb887951d41f9ac3bb6f8b6b57bf078	model_id	0.189103099	0.716336762	0.17303111917111616	0.1948387096774194	0.25606986156002665
4	two_way	1	137	23	t	18550abd93459c01c355480342e0ca9c31ee4fa57db91ae450f2c3c9e15ee0b3	\N	0.472494452	0.873492112	0.19560846386241257	0.2695652173913044	0.19378392214729653
\.
COPY calibration.fits (id, source_id, revision, fit_date, fingerprint, status, counted_at, settings, report) FROM stdin;
1	1	1	2026-02-26	911bf9d403411f64782f5824f0ed8cf941e221a0b9569b8924727a29deaac469	warn	2027-01-03 05:44:10.126558+13	{"source": {"table": "ai_predictions", "name": "", "id": "id", "match": ["match_id"], "model": "model_id", "pick": "pick", "confidence": "confidence", "outcome": "hit_1x2", "hit_values": [], "miss_values": [], "settled": "settled", "created_at": "created_at", "join_table": "matches", "join_key": ["id"], "settled_at": "matches.settled_at", "starts_at": "matches.kickoff_at", "segment": "model_id", "where": "", "row_security": false, "scale": "1-10", "dedupe": "latest", "single_picks": ["1", "X", "2", "home", "draw", "away"], "two_way_picks": ["1X", "X1", "X2", "2X", "12", "21"]}, "window": {"train_days": 90, "holdout_days": 14, "timezone": "UTC"}, "map": {"method": "smooth"}, "checks": {"min_bucket_n": 30, "min_train_n": 50, "min_holdout_n": 5, "min_model_n": 200, "inversion_gap": 0.04, "alpha": 0.05, "drift_gap": 0.05}, "tiers": {"names": ["low", "medium", "high"]}, "accept": []}	{"source": "ai_predictions", "fit_date": "2026-02-26", "status": "warn", "published": ["single", "two_way"], "scale": "1-10", "tiers": [], "windows": {"train": ["2025-11-14", "2026-02-11"], "holdout": ["2026-02-12", "2026-02-25"]}, "rows": {"read": 389, "used": 389, "duplicates": 0, "excluded": {"unsettled": 0, "no_outcome": 0, "no_confidence": 0, "late": 0, "malformed": 0}, "malformed": {"off_scale": 0, "unknown_pick": 0, "no_match": 0, "no_settlement_time": 0}, "dedupe": "latest"}, "checks": [["rows_usable", ""], ["source_fresh", ""], ["min_n", "single"], ["min_n", "two_way"], ["bucket_min_n", "single"], ["bucket_min_n", "two_way"], ["confidence_monotonic", "single"], ["confidence_monotonic", "two_way"], ["map_monotonic", "single"], ["map_monotonic", "two_way"], ["holdout_skill", "single"], ["holdout_skill", "two_way"], ["map_drift", "single"], ["map_drift", "two_way"]], "groups": [{"name": "single", "n_train": 203, "n_holdout": 28, "band": [0.172305944, 0.712525301], "map": [{"confidence": 1, "probability": 0.172305944, "ci95": [0.04157349, 0.337210668]}, {"confidence": 2, "probability": 0.202782422, "ci95": [0.111352914, 0.337210668]}, {"confidence": 3, "probability": 0.268339142, "ci95": [0.114836184, 0.465683927]}, {"confidence": 4, "probability": 0.330106543, "ci95": [0.21778523, 0.465683927]}, {"confidence": 5, "probability": 0.419269117, "ci95": [0.21778523, 0.656533324]}, {"confidence": 6, "probability": 0.52191968, "ci95": [0.369455008, 0.670436678]}, {"confidence": 7, "probability": 0.56202329, "ci95": [0.369455008, 0.754815644]}, {"confidence": 8, "probability": 0.62153304, "ci95": [0.46785782, 0.754815644]}, {"confidence": 9, "probability": 0.670080277, "ci95": [0.46785782, 0.822926523]}, {"confidence": 10, "probability": 0.712525301, "ci95": [0.571751962, 0.822926523]}], "segment_maps": 4, "holdout": {"brier": 0.1845869661485557, "brier_raw": 0.20571428571428577, "brier_constant": 0.26017374845300784, "skill": 0.2905242467923489, "versus_raw": {"value": -0.02112731956573008, "ci95": [-0.08255926086768306, 0.04030462173622291], "p_worse": 0.7498632660483461}, "versus_constant": {"value": -0.07558678230445215, "ci95": [-0.15404132629369416, 0.0028677616847898463], "p_worse": 0.9705085720134874}, "drift": {"hit_rate": 0.6428571428571429, "expected": 0.5467830778928572, "shift": 0.09607406496428572, "p_value": 0.4530292059971275}}, "audit": {"name": "single", "n": 231, "hit_rate": 0.48917748917748916, "mean_confidence": 0.5887445887445888, "bias": 0.09956709956709964, "ece": 0.0995670995670996, "brier": 0.2290909090909091, "mcb": 0.021260118372417813, "brier_constant": 0.24988287325949662, "dsc": 0.04205208254100534, "unc": 0.24988287325949662, "buckets": [{"level": 2, "position": 0.2, "n": 51, "hits": 10, "mean_confidence": 0.2, "hit_rate": 0.19607843137254902, "ci95": [0.11015342512466689, 0.3245807948136561], "skipped": false}, {"level": 4, "position": 0.4, "n": 48, "hits": 16, "mean_confidence": 0.4000000000000001, "hit_rate": 0.3333333333333333, "ci95": [0.21676780694818573, 0.4745989029405201], "skipped": false}, {"level": 6, "position": 0.6, "n": 44, "hits": 26, "mean_confidence": 0.6, "hit_rate": 0.5909090909090909, "ci95": [0.444097537410319, 0.7231214437245027], "skipped": false}, {"level": 8, "position": 0.8, "n": 39, "hits": 26, "mean_confidence": 0.8, "hit_rate": 0.6666666666666666, "ci95": [0.5097739439934599, 0.7936704381040163], "skipped": false}, {"level": 10, "position": 1.0, "n": 49, "hits": 35, "mean_confidence": 1.0, "hit_rate": 0.7142857142857143, "ci95": [0.5759111649221991, 0.821504055411874], "skipped": false}], "inversions": [], "tail": {"levels": [9, 10], "n": 49, "hits": 35, "mean_confidence": 1.0, "hit_rate": 0.7142857142857143, "ci95": [0.5759111649221991, 0.821504055411874], "skipped": false, "values": []}, "segments": [{"name": "alpha", "n": 52, "hit_rate": 0.38461538461538464, "mean_confidence": 0.5769230769230769, "bias": 0.19230769230769224, "ece": 0.19230769230769232, "brier": 0.23538461538461541, "mcb": 0.06195804195804197, "brier_constant": 0.2366863905325444, "dsc": 0.06325981710597095, "unc": 0.2366863905325444, "inversions": []}, {"name": "beta", "n": 68, "hit_rate": 0.7794117647058824, "mean_confidence": 0.6, "bias": -0.17941176470588238, "ece": 0.17941176470588235, "brier": 0.19117647058823528, "mcb": 0.061001131221719435, "brier_constant": 0.17192906574394462, "dsc": 0.041753726377428774, "unc": 0.17192906574394462, "inversions": []}, {"name": "delta", "n": 59, "hit_rate": 0.3728813559322034, "mean_confidence": 0.6372881355932204, "bias": 0.264406779661017, "ece": 0.26440677966101694, "brier": 0.2576271186440678, "mcb": 0.08149816285409509, "brier_constant": 0.23384085033036484, "dsc": 0.057711894540392134, "unc": 0.23384085033036484, "inversions": []}, {"name": "gamma", "n": 52, "hit_rate": 0.34615384615384615, "mean_confidence": 0.5307692307692308, "bias": 0.18461538461538463, "ece": 0.18461538461538465, "brier": 0.24000000000000002, "mcb": 0.05696727836433721, "brier_constant": 0.22633136094674555, "dsc": 0.04329863931108274, "unc": 0.22633136094674555, "inversions": []}]}}, {"name": "two_way", "n_train": 132, "n_holdout": 26, "band": [0.457686789, 0.924608076], "map": [{"confidence": 1, "probability": 0.457686789, "ci95": [0.15559864, 0.736074931]}, {"confidence": 2, "probability": 0.550872524, "ci95": [0.351531408, 0.736074931]}, {"confidence": 3, "probability": 0.597441324, "ci95": [0.363173684, 0.767615516]}, {"confidence": 4, "probability": 0.629641993, "ci95": [0.467312747, 0.767615516]}, {"confidence": 5, "probability": 0.686568094, "ci95": [0.467312747, 0.840184707]}, {"confidence": 6, "probability": 0.734830237, "ci95": [0.593889111, 0.840184707]}, {"confidence": 7, "probability": 0.766799722, "ci95": [0.593889111, 0.893038007]}, {"confidence": 8, "probability": 0.798837428, "ci95": [0.655567493, 0.893038007]}, {"confidence": 9, "probability": 0.859488011, "ci95": [0.670356224, 0.949225077]}, {"confidence": 10, "probability": 0.924608076, "ci95": [0.797482038, 0.975967663]}], "segment_maps": 4, "holdout": {"brier": 0.17306533624889525, "brier_raw": 0.31076923076923085, "brier_constant": 0.21634615384615385, "skill": 0.2000535568939953, "versus_raw": {"value": -0.1377038945203356, "ci95": [-0.25857362935283534, -0.01683415968783586], "p_worse": 0.9872234969781628}, "versus_constant": {"value": -0.0432808175972586, "ci95": [-0.09555743886728346, 0.008995803672766256], "p_worse": 0.9476723454578114}, "drift": {"hit_rate": 0.6923076923076923, "expected": 0.7248566738461538, "shift": -0.03254898153846153, "p_value": 0.922765184506005}}, "audit": {"name": "two_way", "n": 158, "hit_rate": 0.740506329113924, "mean_confidence": 0.6189873417721519, "bias": -0.12151898734177213, "ece": 0.1746835443037975, "brier": 0.2232911392405064, "mcb": 0.048341863287302056, "brier_constant": 0.19215670565614487, "dsc": 0.017207429702940535, "unc": 0.19215670565614487, "buckets": [{"level": 2, "position": 0.2, "n": 26, "hits": 17, "mean_confidence": 0.2, "hit_rate": null, "ci95": null, "skipped": true}, {"level": 4, "position": 0.4, "n": 32, "hits": 19, "mean_confidence": 0.4, "hit_rate": 0.59375, "ci95": [0.42260024875382873, 0.7448036515733456], "skipped": false}, {"level": 6, "position": 0.6, "n": 36, "hits": 27, "mean_confidence": 0.6, "hit_rate": 0.75, "ci95": [0.5892954623327165, 0.8624952233700516], "skipped": false}, {"level": 8, "position": 0.8, "n": 29, "hits": 20, "mean_confidence": 0.8, "hit_rate": null, "ci95": null, "skipped": true}, {"level": 10, "position": 1.0, "n": 35, "hits": 34, "mean_confidence": 1.0, "hit_rate": 0.9714285714285714, "ci95": [0.8546691276638633, 0.9949385081445558], "skipped": false}], "inversions": [], "tail": {"levels": [9, 10], "n": 35, "hits": 34, "mean_confidence": 1.0, "hit_rate": 0.9714285714285714, "ci95": [0.8546691276638633, 0.9949385081445558], "skipped": false, "values": []}, "segments": [{"name": "alpha", "n": 41, "hit_rate": 0.7073170731707317, "mean_confidence": 0.6146341463414634, "bias": -0.09268292682926826, "ece": 0.11219512195121949, "brier": 0.19024390243902442, "mcb": 0.03274350390562733, "brier_constant": 0.2070196311719215, "dsc": 0.049519232638524396, "unc": 0.2070196311719215, "inversions": []}, {"name": "beta", "n": 45, "hit_rate": 0.9333333333333333, "mean_confidence": 0.5688888888888889, "bias": -0.36444444444444446, "ece": 0.3644444444444444, "brier": 0.24000000000000002, "mcb": 0.18391534391534392, "brier_constant": 0.06222222222222221, "dsc": 0.006137566137566122, "unc": 0.06222222222222221, "inversions": []}, {"name": "delta", "n": 38, "hit_rate": 0.7894736842105263, "mean_confidence": 0.6368421052631579, "bias": -0.15263157894736845, "ece": 0.2157894736842105, "brier": 0.2136842105263158, "mcb": 0.062136222910216726, "brier_constant": 0.16620498614958448, "dsc": 0.0146569985334854, "unc": 0.16620498614958448, "inversions": []}, {"name": "gamma", "n": 34, "hit_rate": 0.47058823529411764, "mean_confidence": 0.6705882352941177, "bias": 0.20000000000000007, "ece": 0.2, "brier": 0.251764705882353, "mcb": 0.05661998132586371, "brier_constant": 0.2491349480968858, "dsc": 0.05399022354039651, "unc": 0.2491349480968858, "inversions": []}]}}], "summary": ["For single calls the label is not a probability: it states 58.9% on average and the calls hit 48.9%, and a bucket is typically off by 10.0 points. A higher label does hit more often: single calls go from 19.6% at 2 to 71.4% at 10.", "For two-way calls the label is not a probability: it states 61.9% on average and the calls hit 74.1%, and a bucket is typically off by 17.5 points. Read as one, it scores worse than a constant forecast. A higher label does hit more often: two-way calls go from 59.4% at 4 to 97.1% at 10."], "models": [], "models_too_thin": 4, "min_model_n": 200, "notes": []}
2	1	1	2026-02-27	465523da236de3ebc823f5eb53552abe8535666b4d523003a5f42d6f0a7f478e	warn	2027-01-03 05:44:11.345246+13	{"source": {"table": "ai_predictions", "name": "", "id": "id", "match": ["match_id"], "model": "model_id", "pick": "pick", "confidence": "confidence", "outcome": "hit_1x2", "hit_values": [], "miss_values": [], "settled": "settled", "created_at": "created_at", "join_table": "matches", "join_key": ["id"], "settled_at": "matches.settled_at", "starts_at": "matches.kickoff_at", "segment": "model_id", "where": "", "row_security": false, "scale": "1-10", "dedupe": "latest", "single_picks": ["1", "X", "2", "home", "draw", "away"], "two_way_picks": ["1X", "X1", "X2", "2X", "12", "21"]}, "window": {"train_days": 90, "holdout_days": 14, "timezone": "UTC"}, "map": {"method": "smooth"}, "checks": {"min_bucket_n": 30, "min_train_n": 50, "min_holdout_n": 5, "min_model_n": 200, "inversion_gap": 0.04, "alpha": 0.05, "drift_gap": 0.05}, "tiers": {"names": ["low", "medium", "high"]}, "accept": []}	{"source": "ai_predictions", "fit_date": "2026-02-27", "status": "warn", "published": ["single", "two_way"], "scale": "1-10", "tiers": [], "windows": {"train": ["2025-11-15", "2026-02-12"], "holdout": ["2026-02-13", "2026-02-26"]}, "rows": {"read": 393, "used": 393, "duplicates": 0, "excluded": {"unsettled": 0, "no_outcome": 0, "no_confidence": 0, "late": 0, "malformed": 0}, "malformed": {"off_scale": 0, "unknown_pick": 0, "no_match": 0, "no_settlement_time": 0}, "dedupe": "latest"}, "checks": [["rows_usable", ""], ["source_fresh", ""], ["min_n", "single"], ["min_n", "two_way"], ["bucket_min_n", "single"], ["bucket_min_n", "two_way"], ["confidence_monotonic", "single"], ["confidence_monotonic", "two_way"], ["map_monotonic", "single"], ["map_monotonic", "two_way"], ["holdout_skill", "single"], ["holdout_skill", "two_way"], ["map_drift", "single"], ["map_drift", "two_way"]], "groups": [{"name": "single", "n_train": 204, "n_holdout": 31, "band": [0.171985162, 0.713614447], "map": [{"confidence": 1, "probability": 0.171985162, "ci95": [0.041975819, 0.33895181]}, {"confidence": 2, "probability": 0.203725289, "ci95": [0.111696606, 0.33895181]}, {"confidence": 3, "probability": 0.268219309, "ci95": [0.115512465, 0.464150103]}, {"confidence": 4, "probability": 0.329143905, "ci95": [0.217339104, 0.464150103]}, {"confidence": 5, "probability": 0.413266148, "ci95": [0.217339104, 0.649121036]}, {"confidence": 6, "probability": 0.510104504, "ci95": [0.360860958, 0.657481566]}, {"confidence": 7, "probability": 0.554622025, "ci95": [0.360860958, 0.752156127]}, {"confidence": 8, "probability": 0.617575059, "ci95": [0.463123228, 0.752156127]}, {"confidence": 9, "probability": 0.667415722, "ci95": [0.463123228, 0.824185191]}, {"confidence": 10, "probability": 0.713614447, "ci95": [0.572342093, 0.824185191]}], "segment_maps": 4, "holdout": {"brier": 0.18356633693187277, "brier_raw": 0.1935483870967742, "brier_constant": 0.26335326983418283, "skill": 0.3029654158178743, "versus_raw": {"value": -0.009982050164901418, "ci95": [-0.06789090923740318, 0.04792680890760035], "p_worse": 0.6322615655075233}, "versus_constant": {"value": -0.07978693290231006, "ci95": [-0.15185882967910827, -0.007715036125511859], "p_worse": 0.9849879026205327}, "drift": {"hit_rate": 0.6774193548387096, "expected": 0.5522865880000001, "shift": 0.12513276683870955, "p_value": 0.26974397517844106}}, "audit": {"name": "single", "n": 235, "hit_rate": 0.49361702127659574, "mean_confidence": 0.5906382978723405, "bias": 0.09702127659574472, "ece": 0.0970212765957447, "brier": 0.22774468085106384, "mcb": 0.02035699980224487, "brier_constant": 0.24995925758261653, "dsc": 0.04257157653379756, "unc": 0.24995925758261653, "buckets": [{"level": 2, "position": 0.2, "n": 51, "hits": 10, "mean_confidence": 0.2, "hit_rate": 0.19607843137254902, "ci95": [0.11015342512466689, 0.3245807948136561], "skipped": false}, {"level": 4, "position": 0.4, "n": 48, "hits": 16, "mean_confidence": 0.4000000000000001, "hit_rate": 0.3333333333333333, "ci95": [0.21676780694818573, 0.4745989029405201], "skipped": false}, {"level": 6, "position": 0.6, "n": 46, "hits": 27, "mean_confidence": 0.6, "hit_rate": 0.5869565217391305, "ci95": [0.4433949777984616, 0.7171139677518723], "skipped": false}, {"level": 8, "position": 0.8, "n": 41, "hits": 28, "mean_confidence": 0.8000000000000002, "hit_rate": 0.6829268292682927, "ci95": [0.530158003556557, 0.8043538610101142], "skipped": false}, {"level": 10, "position": 1.0, "n": 49, "hits": 35, "mean_confidence": 1.0, "hit_rate": 0.7142857142857143, "ci95": [0.5759111649221991, 0.821504055411874], "skipped": false}], "inversions": [], "tail": {"levels": [9, 10], "n": 49, "hits": 35, "mean_confidence": 1.0, "hit_rate": 0.7142857142857143, "ci95": [0.5759111649221991, 0.821504055411874], "skipped": false, "values": []}, "segments": [{"name": "alpha", "n": 53, "hit_rate": 0.39622641509433965, "mean_confidence": 0.5811320754716981, "bias": 0.18490566037735845, "ece": 0.1849056603773585, "brier": 0.23169811320754718, "mcb": 0.058668626970513754, "brier_constant": 0.2392310430758277, "dsc": 0.06620155683879428, "unc": 0.2392310430758277, "inversions": []}, {"name": "beta", "n": 69, "hit_rate": 0.782608695652174, "mean_confidence": 0.6028985507246377, "bias": -0.17971014492753623, "ece": 0.1797101449275362, "brier": 0.1889855072463768, "mcb": 0.06026781481054344, "brier_constant": 0.17013232514177692, "dsc": 0.04141463270594356, "unc": 0.17013232514177692, "inversions": []}, {"name": "delta", "n": 59, "hit_rate": 0.3728813559322034, "mean_confidence": 0.6372881355932204, "bias": 0.264406779661017, "ece": 0.26440677966101694, "brier": 0.2576271186440678, "mcb": 0.08149816285409509, "brier_constant": 0.23384085033036484, "dsc": 0.057711894540392134, "unc": 0.23384085033036484, "inversions": []}, {"name": "gamma", "n": 54, "hit_rate": 0.35185185185185186, "mean_confidence": 0.5333333333333333, "bias": 0.18148148148148147, "ece": 0.1814814814814815, "brier": 0.24074074074074073, "mcb": 0.0551990830986932, "brier_constant": 0.22805212620027435, "dsc": 0.04251046855822682, "unc": 0.22805212620027435, "inversions": []}]}}, {"name": "two_way", "n_train": 135, "n_holdout": 23, "band": [0.458140243, 0.921379908], "map": [{"confidence": 1, "probability": 0.458140243, "ci95": [0.152626198, 0.739146505]}, {"confidence": 2, "probability": 0.552351444, "ci95": [0.350765139, 0.739146505]}, {"confidence": 3, "probability": 0.592186987, "ci95": [0.356433251, 0.759587591]}, {"confidence": 4, "probability": 0.617856204, "ci95": [0.45349754, 0.759587591]}, {"confidence": 5, "probability": 0.676743022, "ci95": [0.45349754, 0.829641945]}, {"confidence": 6, "probability": 0.724092727, "ci95": [0.585893046, 0.829641945]}, {"confidence": 7, "probability": 0.758693958, "ci95": [0.585893046, 0.887908691]}, {"confidence": 8, "probability": 0.792030051, "ci95": [0.648245294, 0.887908691]}, {"confidence": 9, "probability": 0.853954993, "ci95": [0.658114421, 0.947483505]}, {"confidence": 10, "probability": 0.921379908, "ci95": [0.789187905, 0.974947533]}], "segment_maps": 4, "holdout": {"brier": 0.16677994837729868, "brier_raw": 0.30086956521739133, "brier_constant": 0.19281922824595932, "skill": 0.13504503728977202, "versus_raw": {"value": -0.13408961684009266, "ci95": [-0.2612545743855039, -0.006924659294681418], "p_worse": 0.9806184144028346}, "versus_constant": {"value": -0.026039279868660642, "ci95": [-0.08053423409511695, 0.028455674357795675], "p_worse": 0.8254992995421531}, "drift": {"hit_rate": 0.7391304347826086, "expected": 0.7282183097826086, "shift": 0.01091212500000005, "p_value": 1.0}}, "audit": {"name": "two_way", "n": 158, "hit_rate": 0.740506329113924, "mean_confidence": 0.6189873417721519, "bias": -0.12151898734177213, "ece": 0.1746835443037975, "brier": 0.2232911392405064, "mcb": 0.048341863287302056, "brier_constant": 0.19215670565614487, "dsc": 0.017207429702940535, "unc": 0.19215670565614487, "buckets": [{"level": 2, "position": 0.2, "n": 26, "hits": 17, "mean_confidence": 0.2, "hit_rate": null, "ci95": null, "skipped": true}, {"level": 4, "position": 0.4, "n": 32, "hits": 19, "mean_confidence": 0.4, "hit_rate": 0.59375, "ci95": [0.42260024875382873, 0.7448036515733456], "skipped": false}, {"level": 6, "position": 0.6, "n": 36, "hits": 27, "mean_confidence": 0.6, "hit_rate": 0.75, "ci95": [0.5892954623327165, 0.8624952233700516], "skipped": false}, {"level": 8, "position": 0.8, "n": 29, "hits": 20, "mean_confidence": 0.8, "hit_rate": null, "ci95": null, "skipped": true}, {"level": 10, "position": 1.0, "n": 35, "hits": 34, "mean_confidence": 1.0, "hit_rate": 0.9714285714285714, "ci95": [0.8546691276638633, 0.9949385081445558], "skipped": false}], "inversions": [], "tail": {"levels": [9, 10], "n": 35, "hits": 34, "mean_confidence": 1.0, "hit_rate": 0.9714285714285714, "ci95": [0.8546691276638633, 0.9949385081445558], "skipped": false, "values": []}, "segments": [{"name": "alpha", "n": 41, "hit_rate": 0.7073170731707317, "mean_confidence": 0.6146341463414634, "bias": -0.09268292682926826, "ece": 0.11219512195121949, "brier": 0.19024390243902442, "mcb": 0.03274350390562733, "brier_constant": 0.2070196311719215, "dsc": 0.049519232638524396, "unc": 0.2070196311719215, "inversions": []}, {"name": "beta", "n": 45, "hit_rate": 0.9333333333333333, "mean_confidence": 0.5688888888888889, "bias": -0.36444444444444446, "ece": 0.3644444444444444, "brier": 0.24000000000000002, "mcb": 0.18391534391534392, "brier_constant": 0.06222222222222221, "dsc": 0.006137566137566122, "unc": 0.06222222222222221, "inversions": []}, {"name": "delta", "n": 38, "hit_rate": 0.7894736842105263, "mean_confidence": 0.6368421052631579, "bias": -0.15263157894736845, "ece": 0.2157894736842105, "brier": 0.2136842105263158, "mcb": 0.062136222910216726, "brier_constant": 0.16620498614958448, "dsc": 0.0146569985334854, "unc": 0.16620498614958448, "inversions": []}, {"name": "gamma", "n": 34, "hit_rate": 0.47058823529411764, "mean_confidence": 0.6705882352941177, "bias": 0.20000000000000007, "ece": 0.2, "brier": 0.251764705882353, "mcb": 0.05661998132586371, "brier_constant": 0.2491349480968858, "dsc": 0.05399022354039651, "unc": 0.2491349480968858, "inversions": []}]}}], "summary": ["For single calls the label is not a probability: it states 59.1% on average and the calls hit 49.4%, and a bucket is typically off by 9.7 points. A higher label does hit more often: single calls go from 19.6% at 2 to 71.4% at 10.", "For two-way calls the label is not a probability: it states 61.9% on average and the calls hit 74.1%, and a bucket is typically off by 17.5 points. Read as one, it scores worse than a constant forecast. A higher label does hit more often: two-way calls go from 59.4% at 4 to 97.1% at 10."], "models": [], "models_too_thin": 4, "min_model_n": 200, "notes": []}
3	1	2	2026-02-27	8e4968f57ea6d4d0707c241143d6b438554f4e7b0fc846499c13a52483d660ee	warn	2027-01-03 05:44:12.264101+13	{"source": {"table": "ai_predictions", "name": "", "id": "id", "match": ["match_id"], "model": "model_id", "pick": "pick", "confidence": "confidence", "outcome": "hit_1x2", "hit_values": [], "miss_values": [], "settled": "settled", "created_at": "created_at", "join_table": "matches", "join_key": ["id"], "settled_at": "matches.settled_at", "starts_at": "matches.kickoff_at", "segment": "model_id", "where": "", "row_security": false, "scale": "1-10", "dedupe": "latest", "single_picks": ["1", "X", "2", "home", "draw", "away"], "two_way_picks": ["1X", "X1", "X2", "2X", "12", "21"]}, "window": {"train_days": 90, "holdout_days": 14, "timezone": "UTC"}, "map": {"method": "smooth"}, "checks": {"min_bucket_n": 30, "min_train_n": 50, "min_holdout_n": 5, "min_model_n": 200, "inversion_gap": 0.04, "alpha": 0.05, "drift_gap": 0.05}, "tiers": {"names": ["low", "medium", "high"]}, "accept": []}	{"source": "ai_predictions", "fit_date": "2026-02-27", "status": "warn", "published": ["single", "two_way"], "scale": "1-10", "tiers": [], "windows": {"train": ["2025-11-15", "2026-02-12"], "holdout": ["2026-02-13", "2026-02-26"]}, "rows": {"read": 393, "used": 393, "duplicates": 0, "excluded": {"unsettled": 0, "no_outcome": 0, "no_confidence": 0, "late": 0, "malformed": 0}, "malformed": {"off_scale": 0, "unknown_pick": 0, "no_match": 0, "no_settlement_time": 0}, "dedupe": "latest"}, "checks": [["rows_usable", ""], ["source_fresh", ""], ["min_n", "single"], ["min_n", "two_way"], ["bucket_min_n", "single"], ["bucket_min_n", "two_way"], ["confidence_monotonic", "single"], ["confidence_monotonic", "two_way"], ["map_monotonic", "single"], ["map_monotonic", "two_way"], ["holdout_skill", "single"], ["holdout_skill", "two_way"], ["map_drift", "single"], ["map_drift", "two_way"]], "groups": [{"name": "single", "n_train": 204, "n_holdout": 31, "band": [0.190866446, 0.709145859], "map": [{"confidence": 1, "probability": 0.190866446, "ci95": [0.048308752, 0.363131485]}, {"confidence": 2, "probability": 0.224509203, "ci95": [0.126699803, 0.363131485]}, {"confidence": 3, "probability": 0.285328475, "ci95": [0.126699803, 0.474300671]}, {"confidence": 4, "probability": 0.338257605, "ci95": [0.224390954, 0.474300671]}, {"confidence": 5, "probability": 0.42336135, "ci95": [0.224390954, 0.655820534]}, {"confidence": 6, "probability": 0.521658386, "ci95": [0.366205473, 0.673117558]}, {"confidence": 7, "probability": 0.550611057, "ci95": [0.366205473, 0.735029636]}, {"confidence": 8, "probability": 0.600458876, "ci95": [0.449464613, 0.735029636]}, {"confidence": 9, "probability": 0.654649469, "ci95": [0.449464613, 0.819616752]}, {"confidence": 10, "probability": 0.709145859, "ci95": [0.569016892, 0.819616752]}], "segment_maps": 4, "holdout": {"brier": 0.18426472168151628, "brier_raw": 0.1935483870967742, "brier_constant": 0.2613014845406854, "skill": 0.2948194611086271, "versus_raw": {"value": -0.009283665415257908, "ci95": [-0.07459523792781603, 0.05602790709730021], "p_worse": 0.6097231873456128}, "versus_constant": {"value": -0.07703676285916913, "ci95": [-0.15156019682811028, -0.00251332889022797], "p_worse": 0.9786209100404066}, "drift": {"hit_rate": 0.6774193548387096, "expected": 0.5586399216451613, "shift": 0.11877943319354833, "p_value": 0.29856312593943013}}, "audit": {"name": "single", "n": 235, "hit_rate": 0.4978723404255319, "mean_confidence": 0.5906382978723405, "bias": 0.09276595744680854, "ece": 0.10297872340425536, "brier": 0.232, "mcb": 0.02148871667527144, "brier_constant": 0.2499954730647352, "dsc": 0.03948418974000664, "unc": 0.2499954730647352, "buckets": [{"level": 2, "position": 0.2, "n": 51, "hits": 11, "mean_confidence": 0.2, "hit_rate": 0.21568627450980393, "ci95": [0.12493938408232765, 0.3462635958599745], "skipped": false}, {"level": 4, "position": 0.4, "n": 48, "hits": 16, "mean_confidence": 0.4000000000000001, "hit_rate": 0.3333333333333333, "ci95": [0.21676780694818573, 0.4745989029405201], "skipped": false}, {"level": 6, "position": 0.6, "n": 46, "hits": 28, "mean_confidence": 0.6, "hit_rate": 0.6086956521739131, "ci95": [0.4645684323162075, 0.7360677496217097], "skipped": false}, {"level": 8, "position": 0.8, "n": 41, "hits": 27, "mean_confidence": 0.8000000000000002, "hit_rate": 0.6585365853658537, "ci95": [0.5054983651982969, 0.7844119174261515], "skipped": false}, {"level": 10, "position": 1.0, "n": 49, "hits": 35, "mean_confidence": 1.0, "hit_rate": 0.7142857142857143, "ci95": [0.5759111649221991, 0.821504055411874], "skipped": false}], "inversions": [], "tail": {"levels": [9, 10], "n": 49, "hits": 35, "mean_confidence": 1.0, "hit_rate": 0.7142857142857143, "ci95": [0.5759111649221991, 0.821504055411874], "skipped": false, "values": []}, "segments": [{"name": "alpha", "n": 53, "hit_rate": 0.39622641509433965, "mean_confidence": 0.5811320754716981, "bias": 0.18490566037735845, "ece": 0.1849056603773585, "brier": 0.23169811320754718, "mcb": 0.058668626970513754, "brier_constant": 0.2392310430758277, "dsc": 0.06620155683879428, "unc": 0.2392310430758277, "inversions": []}, {"name": "beta", "n": 69, "hit_rate": 0.8115942028985508, "mean_confidence": 0.6028985507246377, "bias": -0.20869565217391306, "ece": 0.20869565217391303, "brier": 0.1947826086956522, "mcb": 0.07372868912635616, "brier_constant": 0.15290905272001676, "dsc": 0.03185513315072072, "unc": 0.15290905272001676, "inversions": []}, {"name": "delta", "n": 59, "hit_rate": 0.3559322033898305, "mean_confidence": 0.6372881355932204, "bias": 0.2813559322033899, "ece": 0.28135593220338984, "brier": 0.2677966101694915, "mcb": 0.088408201967524, "brier_constant": 0.22924446997989084, "dsc": 0.049856061777923316, "unc": 0.22924446997989084, "inversions": []}, {"name": "gamma", "n": 54, "hit_rate": 0.35185185185185186, "mean_confidence": 0.5333333333333333, "bias": 0.18148148148148147, "ece": 0.1814814814814815, "brier": 0.24074074074074073, "mcb": 0.0551990830986932, "brier_constant": 0.22805212620027435, "dsc": 0.04251046855822682, "unc": 0.22805212620027435, "inversions": []}]}}, {"name": "two_way", "n_train": 135, "n_holdout": 23, "band": [0.454495446, 0.875220309], "map": [{"confidence": 1, "probability": 0.454495446, "ci95": [0.177484318, 0.707168084]}, {"confidence": 2, "probability": 0.52999022, "ci95": [0.345616701, 0.707168084]}, {"confidence": 3, "probability": 0.568631962, "ci95": [0.357061014, 0.731370093]}, {"confidence": 4, "probability": 0.596037718, "ci95": [0.444708876, 0.731370093]}, {"confidence": 5, "probability": 0.642440854, "ci95": [0.444708876, 0.788688386]}, {"confidence": 6, "probability": 0.679585888, "ci95": [0.546633538, 0.788688386]}, {"confidence": 7, "probability": 0.716421752, "ci95": [0.546633538, 0.853629908]}, {"confidence": 8, "probability": 0.753554077, "ci95": [0.615630918, 0.854015535]}, {"confidence": 9, "probability": 0.806380402, "ci95": [0.615630918, 0.916890231]}, {"confidence": 10, "probability": 0.875220309, "ci95": [0.739329036, 0.947727772]}], "segment_maps": 0, "holdout": {"brier": 0.20574936608859348, "brier_raw": 0.30086956521739133, "brier_constant": 0.19407168843561756, "skill": -0.06017197947370834, "versus_raw": {"value": -0.09512019912879785, "ci95": [-0.17673551848522373, -0.01350487977237197], "p_worse": 0.9888224319540165}, "versus_constant": {"value": 0.01167767765297592, "ci95": [-0.0306986485927028, 0.05405400389865464], "p_worse": 0.294560993748038}, "drift": {"hit_rate": 0.7391304347826086, "expected": 0.6539313141739129, "shift": 0.08519912060869572, "p_value": 0.5791423400435816}}, "audit": {"name": "two_way", "n": 158, "hit_rate": 0.7088607594936709, "mean_confidence": 0.6189873417721519, "bias": -0.08987341772151902, "ece": 0.16835443037974687, "brier": 0.2346835443037975, "mcb": 0.041846067507350815, "brier_constant": 0.20637718314372697, "dsc": 0.013539706347280273, "unc": 0.20637718314372697, "buckets": [{"level": 2, "position": 0.2, "n": 26, "hits": 16, "mean_confidence": 0.2, "hit_rate": null, "ci95": null, "skipped": true}, {"level": 4, "position": 0.4, "n": 32, "hits": 19, "mean_confidence": 0.4, "hit_rate": 0.59375, "ci95": [0.42260024875382873, 0.7448036515733456], "skipped": false}, {"level": 6, "position": 0.6, "n": 36, "hits": 25, "mean_confidence": 0.6, "hit_rate": 0.6944444444444444, "ci95": [0.5314372714948966, 0.8199554840517008], "skipped": false}, {"level": 8, "position": 0.8, "n": 29, "hits": 20, "mean_confidence": 0.8, "hit_rate": null, "ci95": null, "skipped": true}, {"level": 10, "position": 1.0, "n": 35, "hits": 32, "mean_confidence": 1.0, "hit_rate": 0.9142857142857143, "ci95": [0.776207260341035, 0.9704176317330302], "skipped": false}], "inversions": [], "tail": {"levels": [9, 10], "n": 35, "hits": 32, "mean_confidence": 1.0, "hit_rate": 0.9142857142857143, "ci95": [0.776207260341035, 0.9704176317330302], "skipped": false, "values": []}, "segments": [{"name": "alpha", "n": 41, "hit_rate": 0.6585365853658537, "mean_confidence": 0.6146341463414634, "bias": -0.04390243902439028, "ece": 0.11219512195121949, "brier": 0.1804878048780488, "mcb": 0.022889305816135103, "brier_constant": 0.2248661511005354, "dsc": 0.0672676520386217, "unc": 0.2248661511005354, "inversions": []}, {"name": "beta", "n": 45, "hit_rate": 0.8666666666666667, "mean_confidence": 0.5688888888888889, "bias": -0.2977777777777778, "ece": 0.38666666666666666, "brier": 0.2888888888888889, "mcb": 0.17382987382987386, "brier_constant": 0.11555555555555554, "dsc": 0.0004965404965404929, "unc": 0.11555555555555554, "inversions": []}, {"name": "delta", "n": 38, "hit_rate": 0.7894736842105263, "mean_confidence": 0.6368421052631579, "bias": -0.15263157894736845, "ece": 0.2157894736842105, "brier": 0.2136842105263158, "mcb": 0.062136222910216726, "brier_constant": 0.16620498614958448, "dsc": 0.0146569985334854, "unc": 0.16620498614958448, "inversions": []}, {"name": "gamma", "n": 34, "hit_rate": 0.47058823529411764, "mean_confidence": 0.6705882352941177, "bias": 0.20000000000000007, "ece": 0.2, "brier": 0.251764705882353, "mcb": 0.05661998132586371, "brier_constant": 0.2491349480968858, "dsc": 0.05399022354039651, "unc": 0.2491349480968858, "inversions": []}]}}], "summary": ["For single calls the label is not a probability: it states 59.1% on average and the calls hit 49.8%, and a bucket is typically off by 10.3 points. A higher label does hit more often: single calls go from 21.6% at 2 to 71.4% at 10.", "For two-way calls the label is not a probability: it states 61.9% on average and the calls hit 70.9%, and a bucket is typically off by 16.8 points. Read as one, it scores worse than a constant forecast. A higher label does hit more often: two-way calls go from 59.4% at 4 to 91.4% at 10."], "models": [], "models_too_thin": 4, "min_model_n": 200, "notes": []}
4	1	1	2026-02-28	be9e86a55fc2dc2e4fd1a744211ecb3371b76d57ec7ac53543004c1c37f8bee9	warn	2027-01-03 05:44:13.31959+13	{"source": {"table": "ai_predictions", "name": "", "id": "id", "match": ["match_id"], "model": "model_id", "pick": "pick", "confidence": "confidence", "outcome": "hit_1x2", "hit_values": [], "miss_values": [], "settled": "settled", "created_at": "created_at", "join_table": "matches", "join_key": ["id"], "settled_at": "matches.settled_at", "starts_at": "matches.kickoff_at", "segment": "model_id", "where": "", "row_security": false, "scale": "1-10", "dedupe": "latest", "single_picks": ["1", "X", "2", "home", "draw", "away"], "two_way_picks": ["1X", "X1", "X2", "2X", "12", "21"]}, "window": {"train_days": 90, "holdout_days": 14, "timezone": "UTC"}, "map": {"method": "smooth"}, "checks": {"min_bucket_n": 30, "min_train_n": 50, "min_holdout_n": 5, "min_model_n": 200, "inversion_gap": 0.04, "alpha": 0.05, "drift_gap": 0.05}, "tiers": {"names": ["low", "medium", "high"]}, "accept": []}	{"source": "ai_predictions", "fit_date": "2026-02-28", "status": "warn", "published": ["single", "two_way"], "scale": "1-10", "tiers": [], "windows": {"train": ["2025-11-16", "2026-02-13"], "holdout": ["2026-02-14", "2026-02-27"]}, "rows": {"read": 397, "used": 397, "duplicates": 0, "excluded": {"unsettled": 0, "no_outcome": 0, "no_confidence": 0, "late": 0, "malformed": 0}, "malformed": {"off_scale": 0, "unknown_pick": 0, "no_match": 0, "no_settlement_time": 0}, "dedupe": "latest"}, "checks": [["rows_usable", ""], ["source_fresh", ""], ["min_n", "single"], ["min_n", "two_way"], ["bucket_min_n", "single"], ["bucket_min_n", "two_way"], ["confidence_monotonic", "single"], ["confidence_monotonic", "two_way"], ["map_monotonic", "single"], ["map_monotonic", "two_way"], ["holdout_skill", "single"], ["holdout_skill", "two_way"], ["map_drift", "single"], ["map_drift", "two_way"]], "groups": [{"name": "single", "n_train": 206, "n_holdout": 31, "band": [0.189103099, 0.716336762], "map": [{"confidence": 1, "probability": 0.189103099, "ci95": [0.047793829, 0.361192288]}, {"confidence": 2, "probability": 0.22346916, "ci95": [0.126346187, 0.361192288]}, {"confidence": 3, "probability": 0.284731217, "ci95": [0.126346187, 0.474738687]}, {"confidence": 4, "probability": 0.338546971, "ci95": [0.224530723, 0.474738687]}, {"confidence": 5, "probability": 0.425076343, "ci95": [0.224530723, 0.657524137]}, {"confidence": 6, "probability": 0.52401378, "ci95": [0.369178671, 0.674485387]}, {"confidence": 7, "probability": 0.556554023, "ci95": [0.369178671, 0.741752327]}, {"confidence": 8, "probability": 0.609157082, "ci95": [0.458972364, 0.741752327]}, {"confidence": 9, "probability": 0.662798817, "ci95": [0.458972364, 0.824704682]}, {"confidence": 10, "probability": 0.716336762, "ci95": [0.577794773, 0.824704682]}], "segment_maps": 4, "holdout": {"brier": 0.17303111917111616, "brier_raw": 0.1948387096774194, "brier_constant": 0.25606986156002665, "skill": 0.3242815920742198, "versus_raw": {"value": -0.021807590506303237, "ci95": [-0.08365207518130854, 0.04003689416870208], "p_worse": 0.7552556029116277}, "versus_constant": {"value": -0.08303874238891049, "ci95": [-0.1572312242051598, -0.008846260572661163], "p_worse": 0.9858700036781182}, "drift": {"hit_rate": 0.6129032258064516, "expected": 0.5375619753225808, "shift": 0.07534125048387086, "p_value": 0.5576113973889061}}, "audit": {"name": "single", "n": 237, "hit_rate": 0.4936708860759494, "mean_confidence": 0.5873417721518988, "bias": 0.09367088607594937, "ece": 0.10042194092827007, "brier": 0.23037974683544304, "mcb": 0.0212671656835674, "brier_constant": 0.2499599423169364, "dsc": 0.04084736116506077, "unc": 0.2499599423169364, "buckets": [{"level": 2, "position": 0.2, "n": 53, "hits": 11, "mean_confidence": 0.20000000000000004, "hit_rate": 0.20754716981132076, "ci95": [0.12004598026413958, 0.3345774470164792], "skipped": false}, {"level": 4, "position": 0.4, "n": 48, "hits": 16, "mean_confidence": 0.4000000000000001, "hit_rate": 0.3333333333333333, "ci95": [0.21676780694818573, 0.4745989029405201], "skipped": false}, {"level": 6, "position": 0.6, "n": 46, "hits": 28, "mean_confidence": 0.6, "hit_rate": 0.6086956521739131, "ci95": [0.4645684323162075, 0.7360677496217097], "skipped": false}, {"level": 8, "position": 0.8, "n": 41, "hits": 27, "mean_confidence": 0.8000000000000002, "hit_rate": 0.6585365853658537, "ci95": [0.5054983651982969, 0.7844119174261515], "skipped": false}, {"level": 10, "position": 1.0, "n": 49, "hits": 35, "mean_confidence": 1.0, "hit_rate": 0.7142857142857143, "ci95": [0.5759111649221991, 0.821504055411874], "skipped": false}], "inversions": [], "tail": {"levels": [9, 10], "n": 49, "hits": 35, "mean_confidence": 1.0, "hit_rate": 0.7142857142857143, "ci95": [0.5759111649221991, 0.821504055411874], "skipped": false, "values": []}, "segments": [{"name": "alpha", "n": 54, "hit_rate": 0.3888888888888889, "mean_confidence": 0.5740740740740741, "bias": 0.18518518518518517, "ece": 0.18518518518518517, "brier": 0.22814814814814816, "mcb": 0.058176520205505705, "brier_constant": 0.23765432098765435, "dsc": 0.0676826930450119, "unc": 0.23765432098765435, "inversions": []}, {"name": "beta", "n": 69, "hit_rate": 0.8115942028985508, "mean_confidence": 0.6028985507246377, "bias": -0.20869565217391306, "ece": 0.20869565217391303, "brier": 0.1947826086956522, "mcb": 0.07372868912635616, "brier_constant": 0.15290905272001676, "dsc": 0.03185513315072072, "unc": 0.15290905272001676, "inversions": []}, {"name": "delta", "n": 59, "hit_rate": 0.3559322033898305, "mean_confidence": 0.6372881355932204, "bias": 0.2813559322033899, "ece": 0.28135593220338984, "brier": 0.2677966101694915, "mcb": 0.088408201967524, "brier_constant": 0.22924446997989084, "dsc": 0.049856061777923316, "unc": 0.22924446997989084, "inversions": []}, {"name": "gamma", "n": 55, "hit_rate": 0.34545454545454546, "mean_confidence": 0.5272727272727272, "bias": 0.18181818181818177, "ece": 0.18181818181818182, "brier": 0.2370909090909091, "mcb": 0.05453793574846205, "brier_constant": 0.22611570247933885, "dsc": 0.0435627291368918, "unc": 0.22611570247933885, "inversions": []}]}}, {"name": "two_way", "n_train": 137, "n_holdout": 23, "band": [0.472494452, 0.873492112], "map": [{"confidence": 1, "probability": 0.472494452, "ci95": [0.18870079, 0.718489461]}, {"confidence": 2, "probability": 0.546288465, "ci95": [0.36315187, 0.718489461]}, {"confidence": 3, "probability": 0.580570158, "ci95": [0.368654024, 0.73917821]}, {"confidence": 4, "probability": 0.603919016, "ci95": [0.451115087, 0.73917821]}, {"confidence": 5, "probability": 0.650327707, "ci95": [0.451115087, 0.793887413]}, {"confidence": 6, "probability": 0.686785904, "ci95": [0.5552971, 0.793887413]}, {"confidence": 7, "probability": 0.721235286, "ci95": [0.5552971, 0.855751671]}, {"confidence": 8, "probability": 0.755855248, "ci95": [0.618212443, 0.855751671]}, {"confidence": 9, "probability": 0.806870357, "ci95": [0.618212443, 0.917132471]}, {"confidence": 10, "probability": 0.873492112, "ci95": [0.737237298, 0.946644082]}], "segment_maps": 0, "holdout": {"brier": 0.19560846386241257, "brier_raw": 0.2695652173913044, "brier_constant": 0.19378392214729653, "skill": -0.009415341040156955, "versus_raw": {"value": -0.07395675352889183, "ci95": [-0.15460542566607025, 0.006691918608286579], "p_worse": 0.9638586674653357}, "versus_constant": {"value": 0.0018245417151160348, "ci95": [-0.036919220181988434, 0.0405683036122205], "p_worse": 0.46322997925258735}, "drift": {"hit_rate": 0.7391304347826086, "expected": 0.6739935918695652, "shift": 0.06513684291304345, "p_value": 0.7069015403718111}}, "audit": {"name": "two_way", "n": 160, "hit_rate": 0.7125, "mean_confidence": 0.62125, "bias": -0.09125000000000005, "ece": 0.16375, "brier": 0.23225, "mcb": 0.0406990428077052, "brier_constant": 0.20484375, "dsc": 0.013292792807705178, "unc": 0.20484375, "buckets": [{"level": 2, "position": 0.2, "n": 26, "hits": 16, "mean_confidence": 0.2, "hit_rate": null, "ci95": null, "skipped": true}, {"level": 4, "position": 0.4, "n": 32, "hits": 19, "mean_confidence": 0.4, "hit_rate": 0.59375, "ci95": [0.42260024875382873, 0.7448036515733456], "skipped": false}, {"level": 6, "position": 0.6, "n": 36, "hits": 25, "mean_confidence": 0.6, "hit_rate": 0.6944444444444444, "ci95": [0.5314372714948966, 0.8199554840517008], "skipped": false}, {"level": 8, "position": 0.8, "n": 31, "hits": 22, "mean_confidence": 0.8, "hit_rate": 0.7096774193548387, "ci95": [0.5340767066925007, 0.8390419984369939], "skipped": false}, {"level": 10, "position": 1.0, "n": 35, "hits": 32, "mean_confidence": 1.0, "hit_rate": 0.9142857142857143, "ci95": [0.776207260341035, 0.9704176317330302], "skipped": false}], "inversions": [], "tail": {"levels": [9, 10], "n": 35, "hits": 32, "mean_confidence": 1.0, "hit_rate": 0.9142857142857143, "ci95": [0.776207260341035, 0.9704176317330302], "skipped": false, "values": []}, "segments": [{"name": "alpha", "n": 41, "hit_rate": 0.6585365853658537, "mean_confidence": 0.6146341463414634, "bias": -0.04390243902439028, "ece": 0.11219512195121949, "brier": 0.1804878048780488, "mcb": 0.022889305816135103, "brier_constant": 0.2248661511005354, "dsc": 0.0672676520386217, "unc": 0.2248661511005354, "inversions": []}, {"name": "beta", "n": 46, "hit_rate": 0.8695652173913043, "mean_confidence": 0.5739130434782609, "bias": -0.29565217391304344, "ece": 0.38260869565217387, "brier": 0.28347826086956524, "mcb": 0.17064182194616978, "brier_constant": 0.11342155009451797, "dsc": 0.0005851111711225182, "unc": 0.11342155009451797, "inversions": []}, {"name": "delta", "n": 38, "hit_rate": 0.7894736842105263, "mean_confidence": 0.6368421052631579, "bias": -0.15263157894736845, "ece": 0.2157894736842105, "brier": 0.2136842105263158, "mcb": 0.062136222910216726, "brier_constant": 0.16620498614958448, "dsc": 0.0146569985334854, "unc": 0.16620498614958448, "inversions": []}, {"name": "gamma", "n": 35, "hit_rate": 0.4857142857142857, "mean_confidence": 0.6742857142857144, "bias": 0.18857142857142867, "ece": 0.1885714285714286, "brier": 0.24571428571428575, "mcb": 0.04779090583601864, "brier_constant": 0.2497959183673469, "dsc": 0.0518725384890798, "unc": 0.2497959183673469, "inversions": []}]}}], "summary": ["For single calls the label is not a probability: it states 58.7% on average and the calls hit 49.4%, and a bucket is typically off by 10.0 points. A higher label does hit more often: single calls go from 20.8% at 2 to 71.4% at 10.", "For two-way calls the label is not a probability: it states 62.1% on average and the calls hit 71.2%, and a bucket is typically off by 16.4 points. Read as one, it scores worse than a constant forecast. A higher label does hit more often: two-way calls go from 59.4% at 4 to 91.4% at 10."], "models": [], "models_too_thin": 4, "min_model_n": 200, "notes": []}
\.
COPY calibration.leases (source_id, token, renewed_at) FROM stdin;
1	\N	\N
\.
COPY calibration.maps (fit_id, group_name, segment, source_id, segment_by, knots, lower, upper) FROM stdin;
1	single		1		{0.172305944,0.202782422,0.268339142,0.330106543,0.419269117,0.52191968,0.56202329,0.62153304,0.670080277,0.712525301}	{0.04157349,0.111352914,0.114836184,0.21778523,0.21778523,0.369455008,0.369455008,0.46785782,0.46785782,0.571751962}	{0.337210668,0.337210668,0.465683927,0.465683927,0.656533324,0.670436678,0.754815644,0.754815644,0.822926523,0.822926523}
1	single	alpha	1	model_id	{0.148823502,0.176022696,0.234900409,0.291623016,0.378217611,0.481123455,0.521280284,0.581677561,0.631672488,0.675990616}	\N	\N
1	single	beta	1	model_id	{0.435592482,0.487391847,0.589845937,0.668006458,0.746280322,0.815719685,0.839935955,0.871950808,0.89594662,0.914962472}	\N	\N
1	single	delta	1	model_id	{0.124512444,0.148297309,0.202216764,0.255758671,0.336939227,0.436597152,0.478368774,0.541165533,0.591754726,0.636822798}	\N	\N
1	single	gamma	1	model_id	{0.129088636,0.153306158,0.206483778,0.258578957,0.339075213,0.43783104,0.477602884,0.538762213,0.590998585,0.638236333}	\N	\N
1	two_way		1		{0.457686789,0.550872524,0.597441324,0.629641993,0.686568094,0.734830237,0.766799722,0.798837428,0.859488011,0.924608076}	{0.15559864,0.351531408,0.363173684,0.467312747,0.467312747,0.593889111,0.593889111,0.655567493,0.670356224,0.797482038}	{0.736074931,0.736074931,0.767615516,0.767615516,0.840184707,0.840184707,0.893038007,0.893038007,0.949225077,0.975967663}
1	two_way	alpha	1	model_id	{0.444741789,0.538325417,0.581494777,0.610027562,0.669509726,0.721386926,0.758155003,0.79413441,0.85744606,0.924329363}	\N	\N
1	two_way	beta	1	model_id	{0.781613377,0.839464729,0.865957441,0.883581756,0.908618726,0.927372668,0.938094539,0.948112279,0.965649692,0.982579149}	\N	\N
1	two_way	delta	1	model_id	{0.477823745,0.570676683,0.6166351,0.648016328,0.70226889,0.747587959,0.77671299,0.806478587,0.865526754,0.928366316}	\N	\N
1	two_way	gamma	1	model_id	{0.214827274,0.28571191,0.328723869,0.362423939,0.425036696,0.485283465,0.52805958,0.574941222,0.678273421,0.811200324}	\N	\N
2	single		1		{0.171985162,0.203725289,0.268219309,0.329143905,0.413266148,0.510104504,0.554622025,0.617575059,0.667415722,0.713614447}	{0.041975819,0.111696606,0.115512465,0.217339104,0.217339104,0.360860958,0.360860958,0.463123228,0.463123228,0.572342093}	{0.33895181,0.33895181,0.464150103,0.464150103,0.649121036,0.657481566,0.752156127,0.752156127,0.824185191,0.824185191}
2	single	alpha	1	model_id	{0.149630822,0.178123498,0.236350328,0.292539624,0.374536844,0.471644583,0.51606847,0.579758603,0.630887221,0.678993837}	\N	\N
2	single	beta	1	model_id	{0.435976264,0.490006974,0.591489804,0.669225325,0.743606988,0.81017232,0.83741628,0.871407293,0.896012089,0.916440146}	\N	\N
2	single	delta	1	model_id	{0.121008034,0.145241008,0.197312193,0.249280011,0.324692203,0.417432539,0.463533597,0.529980387,0.582014506,0.631503585}	\N	\N
2	single	gamma	1	model_id	{0.12990273,0.155303998,0.20796727,0.259627116,0.335799512,0.428742485,0.472657554,0.537084543,0.590474559,0.641692743}	\N	\N
2	two_way		1		{0.458140243,0.552351444,0.592186987,0.617856204,0.676743022,0.724092727,0.758693958,0.792030051,0.853954993,0.921379908}	{0.152626198,0.350765139,0.356433251,0.45349754,0.45349754,0.585893046,0.585893046,0.648245294,0.658114421,0.789187905}	{0.739146505,0.739146505,0.759587591,0.759587591,0.829641945,0.829641945,0.887908691,0.887908691,0.947483505,0.974947533}
2	two_way	alpha	1	model_id	{0.447762168,0.542462759,0.579199989,0.601450625,0.66260072,0.713061687,0.752010623,0.788805461,0.852921934,0.921654125}	\N	\N
2	two_way	beta	1	model_id	{0.799539539,0.853892374,0.874987187,0.888401772,0.9126947,0.929924936,0.940811434,0.950542696,0.967167502,0.983336265}	\N	\N
2	two_way	delta	1	model_id	{0.469734217,0.563846801,0.603264727,0.628425977,0.686025059,0.731930083,0.764725898,0.79666048,0.857778066,0.923876671}	\N	\N
2	two_way	gamma	1	model_id	{0.208431697,0.278683496,0.314815866,0.341008332,0.402717825,0.459315378,0.505132611,0.55375539,0.658419288,0.796894388}	\N	\N
3	single		1		{0.190866446,0.224509203,0.285328475,0.338257605,0.42336135,0.521658386,0.550611057,0.600458876,0.654649469,0.709145859}	{0.048308752,0.126699803,0.126699803,0.224390954,0.224390954,0.366205473,0.366205473,0.449464613,0.449464613,0.569016892}	{0.363131485,0.363131485,0.474300671,0.474300671,0.655820534,0.673117558,0.735029636,0.735029636,0.819616752,0.819616752}
3	single	alpha	1	model_id	{0.162730754,0.192631111,0.247116095,0.29563492,0.37848336,0.477385657,0.506444082,0.556870267,0.612516359,0.669606144}	\N	\N
3	single	beta	1	model_id	{0.517616817,0.570084762,0.654680283,0.714694677,0.784143183,0.844463893,0.859255342,0.882590275,0.905909472,0.926481163}	\N	\N
3	single	delta	1	model_id	{0.119748858,0.14328881,0.188778539,0.231007326,0.302949644,0.393877925,0.423249924,0.474702119,0.531932444,0.592704958}	\N	\N
3	single	gamma	1	model_id	{0.138439875,0.164739862,0.213490162,0.257645521,0.333852874,0.428044394,0.456649735,0.507390498,0.565189305,0.625887217}	\N	\N
3	two_way		1		{0.454495446,0.52999022,0.568631962,0.596037718,0.642440854,0.679585888,0.716421752,0.753554077,0.806380402,0.875220309}	{0.177484318,0.345616701,0.357061014,0.444708876,0.444708876,0.546633538,0.546633538,0.615630918,0.615630918,0.739329036}	{0.707168084,0.707168084,0.731370093,0.731370093,0.788688386,0.788688386,0.853629908,0.854015535,0.916890231,0.947727772}
4	single		1		{0.189103099,0.22346916,0.284731217,0.338546971,0.425076343,0.52401378,0.556554023,0.609157082,0.662798817,0.716336762}	{0.047793829,0.126346187,0.126346187,0.224530723,0.224530723,0.369178671,0.369178671,0.458972364,0.458972364,0.577794773}	{0.361192288,0.361192288,0.474738687,0.474738687,0.657524137,0.674485387,0.741752327,0.741752327,0.824704682,0.824704682}
4	single	alpha	1	model_id	{0.163396513,0.194264707,0.249720184,0.299488414,0.384050042,0.483753291,0.516565775,0.570026506,0.62541374,0.681671999}	\N	\N
4	single	beta	1	model_id	{0.514480448,0.568243822,0.653102836,0.713689777,0.784101471,0.844627568,0.861107216,0.885366396,0.908080723,0.92805347}	\N	\N
4	single	delta	1	model_id	{0.116278523,0.139893872,0.184943459,0.227235105,0.29956527,0.390507082,0.423246611,0.477675624,0.534803571,0.595172707}	\N	\N
4	single	gamma	1	model_id	{0.143295308,0.171123255,0.221873576,0.268087374,0.347314919,0.443472593,0.476228711,0.530380948,0.587465772,0.646495255}	\N	\N
4	two_way		1		{0.472494452,0.546288465,0.580570158,0.603919016,0.650327707,0.686785904,0.721235286,0.755855248,0.806870357,0.873492112}	{0.18870079,0.36315187,0.368654024,0.451115087,0.451115087,0.5552971,0.5552971,0.618212443,0.618212443,0.737237298}	{0.718489461,0.718489461,0.73917821,0.73917821,0.793887413,0.793887413,0.855751671,0.855751671,0.917132471,0.946644082}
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
0002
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
1	confidence_calibrated_20260228	16554.10	{"date": "2026-02-28", "fits": {"single": 4, "two_way": 4}, "digest": "f7e7fe338d1ab5d42bc160b4234edca10ec270792eed427eb14aa71aa5cb0862"}
1	confidence_calibrated_20260226	16554.9	{"date": "2026-02-26", "fits": {"single": 1, "two_way": 1}, "digest": "9f6eb1aacb49c8a4526a9dafc8a1d0b21078e91f303eeff876a6215daabafd5c"}
\.
COPY calibration.sources (id, key, name, held_at) FROM stdin;
1	public.ai_predictions	ai_predictions	2026-02-27
\.
COPY calibration.studies (source_id, study, drawn_on, saved_at, segment_by, tier_by, population, total) FROM stdin;
\.
COPY calibration.verdicts (fit_id, check_name, group_name, source_id, passed, severity, message, details) FROM stdin;
1	rows_usable		1	t	\N	389 of 389 rows are usable.	{"withholds": false, "table": [], "findings": []}
1	source_fresh		1	t	\N	12 calls were settled in the last 3 days.	{"withholds": false, "table": [], "findings": []}
1	min_n	single	1	t	\N	Single calls: 203 to fit on and 28 to score on.	{"withholds": false, "table": [{"window": "train", "n": 203, "minimum": 50}, {"window": "holdout", "n": 28, "minimum": 5}], "findings": []}
1	min_n	two_way	1	t	\N	Two-way calls: 132 to fit on and 26 to score on.	{"withholds": false, "table": [{"window": "train", "n": 132, "minimum": 50}, {"window": "holdout", "n": 26, "minimum": 5}], "findings": []}
1	bucket_min_n	single	1	t	\N	Every bucket of single calls has 30 or more.	{"withholds": false, "table": [], "findings": []}
1	bucket_min_n	two_way	1	f	WARN	34.8% of two-way calls lie in buckets of under 30, for which no hit rate is claimed: confidence 2 (n=26) and 8 (n=29). Read those levels with care, or gather more calls; see "bucket_min_n" in the runbook.	{"withholds": false, "table": [{"confidence": "2", "n": 26}, {"confidence": "8", "n": 29}], "findings": []}
1	confidence_monotonic	single	1	t	\N	Among single calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"withholds": false, "table": [], "findings": []}
1	confidence_monotonic	two_way	1	t	\N	Among two-way calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"withholds": false, "table": [], "findings": []}
1	map_monotonic	single	1	t	\N	The map for single calls, like those of its segments, never falls, and stays within 0.125 to 0.915.	{"withholds": false, "table": [], "findings": []}
1	map_monotonic	two_way	1	t	\N	The map for two-way calls, like those of its segments, never falls, and stays within 0.215 to 0.983.	{"withholds": false, "table": [], "findings": []}
1	holdout_skill	single	1	t	\N	On the holdout, the map for single calls has a Brier score of 0.1846, against 0.2602 for the constant and 0.2057 for the raw label.	{"withholds": false, "table": [{"against": "constant", "Brier": "0.2602", "map minus it": "-0.0756", "95% interval": "-0.1540 to +0.0029"}, {"against": "raw label", "Brier": "0.2057", "map minus it": "-0.0211", "95% interval": "-0.0826 to +0.0403"}], "findings": []}
1	holdout_skill	two_way	1	t	\N	On the holdout, the map for two-way calls has a Brier score of 0.1731, against 0.2163 for the constant and 0.3108 for the raw label.	{"withholds": false, "table": [{"against": "constant", "Brier": "0.2163", "map minus it": "-0.0433", "95% interval": "-0.0956 to +0.0090"}, {"against": "raw label", "Brier": "0.3108", "map minus it": "-0.1377", "95% interval": "-0.2586 to -0.0168"}], "findings": []}
1	map_drift	single	1	t	\N	Single calls in the holdout hit 64.3%, 9.6 points above the map's 54.7%, which is within noise.	{"withholds": false, "table": [], "findings": []}
1	map_drift	two_way	1	t	\N	Two-way calls in the holdout hit 69.2%, 3.3 points below the map's 72.5%, which is within the allowed gap.	{"withholds": false, "table": [], "findings": []}
2	rows_usable		1	t	\N	393 of 393 rows are usable.	{"withholds": false, "table": [], "findings": []}
2	source_fresh		1	t	\N	12 calls were settled in the last 3 days.	{"withholds": false, "table": [], "findings": []}
2	min_n	single	1	t	\N	Single calls: 204 to fit on and 31 to score on.	{"withholds": false, "table": [{"window": "train", "n": 204, "minimum": 50}, {"window": "holdout", "n": 31, "minimum": 5}], "findings": []}
2	min_n	two_way	1	t	\N	Two-way calls: 135 to fit on and 23 to score on.	{"withholds": false, "table": [{"window": "train", "n": 135, "minimum": 50}, {"window": "holdout", "n": 23, "minimum": 5}], "findings": []}
2	bucket_min_n	single	1	t	\N	Every bucket of single calls has 30 or more.	{"withholds": false, "table": [], "findings": []}
2	bucket_min_n	two_way	1	f	WARN	34.8% of two-way calls lie in buckets of under 30, for which no hit rate is claimed: confidence 2 (n=26) and 8 (n=29). Read those levels with care, or gather more calls; see "bucket_min_n" in the runbook.	{"withholds": false, "table": [{"confidence": "2", "n": 26}, {"confidence": "8", "n": 29}], "findings": []}
2	confidence_monotonic	single	1	t	\N	Among single calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"withholds": false, "table": [], "findings": []}
2	confidence_monotonic	two_way	1	t	\N	Among two-way calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"withholds": false, "table": [], "findings": []}
2	map_monotonic	single	1	t	\N	The map for single calls, like those of its segments, never falls, and stays within 0.121 to 0.916.	{"withholds": false, "table": [], "findings": []}
2	map_monotonic	two_way	1	t	\N	The map for two-way calls, like those of its segments, never falls, and stays within 0.208 to 0.983.	{"withholds": false, "table": [], "findings": []}
2	holdout_skill	single	1	t	\N	On the holdout, the map for single calls has a Brier score of 0.1836, against 0.2634 for the constant and 0.1935 for the raw label.	{"withholds": false, "table": [{"against": "constant", "Brier": "0.2634", "map minus it": "-0.0798", "95% interval": "-0.1519 to -0.0077"}, {"against": "raw label", "Brier": "0.1935", "map minus it": "-0.0100", "95% interval": "-0.0679 to +0.0479"}], "findings": []}
2	holdout_skill	two_way	1	t	\N	On the holdout, the map for two-way calls has a Brier score of 0.1668, against 0.1928 for the constant and 0.3009 for the raw label.	{"withholds": false, "table": [{"against": "constant", "Brier": "0.1928", "map minus it": "-0.0260", "95% interval": "-0.0805 to +0.0285"}, {"against": "raw label", "Brier": "0.3009", "map minus it": "-0.1341", "95% interval": "-0.2613 to -0.0069"}], "findings": []}
2	map_drift	single	1	t	\N	Single calls in the holdout hit 67.7%, 12.5 points above the map's 55.2%, which is within noise.	{"withholds": false, "table": [], "findings": []}
2	map_drift	two_way	1	t	\N	Two-way calls in the holdout hit 73.9%, 1.1 points above the map's 72.8%, which is within the allowed gap.	{"withholds": false, "table": [], "findings": []}
3	rows_usable		1	t	\N	393 of 393 rows are usable.	{"withholds": false, "table": [], "findings": []}
3	source_fresh		1	t	\N	12 calls were settled in the last 3 days.	{"withholds": false, "table": [], "findings": []}
3	min_n	single	1	t	\N	Single calls: 204 to fit on and 31 to score on.	{"withholds": false, "table": [{"window": "train", "n": 204, "minimum": 50}, {"window": "holdout", "n": 31, "minimum": 5}], "findings": []}
3	min_n	two_way	1	t	\N	Two-way calls: 135 to fit on and 23 to score on.	{"withholds": false, "table": [{"window": "train", "n": 135, "minimum": 50}, {"window": "holdout", "n": 23, "minimum": 5}], "findings": []}
3	bucket_min_n	single	1	t	\N	Every bucket of single calls has 30 or more.	{"withholds": false, "table": [], "findings": []}
3	bucket_min_n	two_way	1	f	WARN	34.8% of two-way calls lie in buckets of under 30, for which no hit rate is claimed: confidence 2 (n=26) and 8 (n=29). Read those levels with care, or gather more calls; see "bucket_min_n" in the runbook.	{"withholds": false, "table": [{"confidence": "2", "n": 26}, {"confidence": "8", "n": 29}], "findings": []}
3	confidence_monotonic	single	1	t	\N	Among single calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"withholds": false, "table": [], "findings": []}
3	confidence_monotonic	two_way	1	t	\N	Among two-way calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"withholds": false, "table": [], "findings": []}
3	map_monotonic	single	1	t	\N	The map for single calls, like those of its segments, never falls, and stays within 0.120 to 0.926.	{"withholds": false, "table": [], "findings": []}
3	map_monotonic	two_way	1	t	\N	The map for two-way calls never falls, and stays within 0.454 to 0.875.	{"withholds": false, "table": [], "findings": []}
3	holdout_skill	single	1	t	\N	On the holdout, the map for single calls has a Brier score of 0.1843, against 0.2613 for the constant and 0.1935 for the raw label.	{"withholds": false, "table": [{"against": "constant", "Brier": "0.2613", "map minus it": "-0.0770", "95% interval": "-0.1516 to -0.0025"}, {"against": "raw label", "Brier": "0.1935", "map minus it": "-0.0093", "95% interval": "-0.0746 to +0.0560"}], "findings": []}
3	holdout_skill	two_way	1	f	WARN	On the holdout, the map for two-way calls has a Brier score of 0.2057, 0.0117 worse than a constant forecast's 0.1941; this may be noise. Find out whether the label's meaning changed between the windows; see "holdout_skill" in the runbook.	{"withholds": false, "table": [{"against": "constant", "Brier": "0.1941", "map minus it": "+0.0117", "95% interval": "-0.0307 to +0.0541"}, {"against": "raw label", "Brier": "0.3009", "map minus it": "-0.0951", "95% interval": "-0.1767 to -0.0135"}], "findings": []}
3	map_drift	single	1	t	\N	Single calls in the holdout hit 67.7%, 11.9 points above the map's 55.9%, which is within noise.	{"withholds": false, "table": [], "findings": []}
3	map_drift	two_way	1	t	\N	Two-way calls in the holdout hit 73.9%, 8.5 points above the map's 65.4%, which is within noise.	{"withholds": false, "table": [], "findings": []}
4	rows_usable		1	t	\N	397 of 397 rows are usable.	{"withholds": false, "table": [], "findings": []}
4	source_fresh		1	t	\N	12 calls were settled in the last 3 days.	{"withholds": false, "table": [], "findings": []}
4	min_n	single	1	t	\N	Single calls: 206 to fit on and 31 to score on.	{"withholds": false, "table": [{"window": "train", "n": 206, "minimum": 50}, {"window": "holdout", "n": 31, "minimum": 5}], "findings": []}
4	min_n	two_way	1	t	\N	Two-way calls: 137 to fit on and 23 to score on.	{"withholds": false, "table": [{"window": "train", "n": 137, "minimum": 50}, {"window": "holdout", "n": 23, "minimum": 5}], "findings": []}
4	bucket_min_n	single	1	t	\N	Every bucket of single calls has 30 or more.	{"withholds": false, "table": [], "findings": []}
4	bucket_min_n	two_way	1	f	WARN	16.2% of two-way calls lie in buckets of under 30, for which no hit rate is claimed: confidence 2 (n=26). Read those levels with care, or gather more calls; see "bucket_min_n" in the runbook.	{"withholds": false, "table": [{"confidence": "2", "n": 26}], "findings": []}
4	confidence_monotonic	single	1	t	\N	Among single calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"withholds": false, "table": [], "findings": []}
4	confidence_monotonic	two_way	1	t	\N	Among two-way calls, no hit rate falls by more than 4.0 points from one bucket to the next.	{"withholds": false, "table": [], "findings": []}
4	map_monotonic	single	1	t	\N	The map for single calls, like those of its segments, never falls, and stays within 0.116 to 0.928.	{"withholds": false, "table": [], "findings": []}
4	map_monotonic	two_way	1	t	\N	The map for two-way calls never falls, and stays within 0.472 to 0.873.	{"withholds": false, "table": [], "findings": []}
4	holdout_skill	single	1	t	\N	On the holdout, the map for single calls has a Brier score of 0.1730, against 0.2561 for the constant and 0.1948 for the raw label.	{"withholds": false, "table": [{"against": "constant", "Brier": "0.2561", "map minus it": "-0.0830", "95% interval": "-0.1572 to -0.0088"}, {"against": "raw label", "Brier": "0.1948", "map minus it": "-0.0218", "95% interval": "-0.0837 to +0.0400"}], "findings": []}
4	holdout_skill	two_way	1	f	WARN	On the holdout, the map for two-way calls has a Brier score of 0.1956, 0.0018 worse than a constant forecast's 0.1938; this may be noise. Find out whether the label's meaning changed between the windows; see "holdout_skill" in the runbook.	{"withholds": false, "table": [{"against": "constant", "Brier": "0.1938", "map minus it": "+0.0018", "95% interval": "-0.0369 to +0.0406"}, {"against": "raw label", "Brier": "0.2696", "map minus it": "-0.0740", "95% interval": "-0.1546 to +0.0067"}], "findings": []}
4	map_drift	single	1	t	\N	Single calls in the holdout hit 61.3%, 7.5 points above the map's 53.8%, which is within noise.	{"withholds": false, "table": [], "findings": []}
4	map_drift	two_way	1	t	\N	Two-way calls in the holdout hit 73.9%, 6.5 points above the map's 67.4%, which is within noise.	{"withholds": false, "table": [], "findings": []}
\.
COPY calibration.views (source_id, name, kind, digest) FROM stdin;
1	ai_predictions_calls	FUNCTION	1dc2ca890a666b5b4d227ee2a3192a826258cd51d97068d06c1d6b27a47fe1eb
1	ai_predictions_current	VIEW	864ccac96e6637c9ae1e2d16fa7a545e63881b7d41efb631d94e15b57c44318d
\.
COPY public.ai_predictions (id, match_id, model_id, pick, confidence, settled, hit_1x2, created_at, confidence_calibrated_20260226, confidence_calibrated_20260228) FROM stdin;
80	20	beta	X2	10	t	f	2025-11-22 09:29:19+13	0.982579149	0.873492112
7	177	beta	X	8	t	t	2026-01-02 03:43:32+13	0.871950808	0.885366396
26	27	beta	12	6	t	t	2025-11-24 08:03:35+13	0.927372668	0.686785904
36	157	delta	1	2	t	f	2025-12-27 13:14:12+13	0.148297309	0.139893872
64	41	delta	1	10	t	f	2025-11-27 09:12:07+13	0.636822798	0.595172707
13	106	delta	2	4	t	f	2025-12-14 19:47:25+13	0.255758671	0.227235105
25	126	alpha	12	6	t	t	2025-12-19 23:16:45+13	0.721386926	0.686785904
32	238	gamma	1X	10	t	t	2026-01-17 16:24:59+13	0.811200324	0.873492112
51	104	beta	X	10	t	t	2025-12-14 03:20:29+13	0.914962472	0.92805347
44	52	gamma	1X	10	t	t	2025-11-30 13:40:14+13	0.811200324	0.873492112
56	325	beta	1	2	t	f	2026-02-09 08:56:33+13	0.487391847	0.568243822
63	250	beta	2	6	t	f	2026-01-20 19:06:35+13	0.815719685	0.844627568
85	13	gamma	1	10	t	t	2025-11-20 02:55:03+13	0.638236333	0.646495255
76	198	alpha	X2	4	t	f	2026-01-07 09:26:20+13	0.610027562	0.603919016
2	14	alpha	12	6	t	t	2025-11-20 09:08:31+13	0.721386926	0.686785904
54	241	gamma	X2	4	t	t	2026-01-18 07:05:23+13	0.362423939	0.603919016
79	165	beta	2	8	t	t	2025-12-30 03:01:56+13	0.871950808	0.885366396
16	99	alpha	1X	10	t	t	2025-12-13 01:13:10+13	0.924329363	0.873492112
50	102	alpha	12	10	t	t	2025-12-13 06:53:33+13	0.924329363	0.873492112
41	330	alpha	2	6	t	f	2026-02-10 18:03:53+13	0.481123455	0.483753291
70	296	beta	1X	4	t	t	2026-02-02 03:26:02+13	0.883581756	0.603919016
38	219	beta	12	2	t	t	2026-01-12 15:09:07+13	0.839464729	0.546288465
66	42	gamma	2	8	t	t	2025-11-27 21:25:35+13	0.538762213	0.530380948
11	101	delta	X	2	t	f	2025-12-13 04:40:05+13	0.148297309	0.139893872
48	269	beta	1X	8	t	t	2026-01-25 12:22:26+13	0.948112279	0.755855248
90	397	alpha	1	2	t	f	2026-02-28 05:06:08+13	0.176022696	0.194264707
8	224	alpha	1X	4	t	t	2026-01-13 21:16:27+13	0.610027562	0.603919016
46	320	alpha	X2	8	t	t	2026-02-08 03:49:13+13	0.79413441	0.755855248
75	29	delta	X2	8	t	t	2025-11-24 06:30:31+13	0.806478587	0.755855248
28	46	gamma	1	8	t	t	2025-11-29 08:19:27+13	0.538762213	0.530380948
15	26	delta	2	4	t	f	2025-11-24 03:50:07+13	0.255758671	0.227235105
61	162	delta	1X	6	t	t	2025-12-28 18:21:32+13	0.747587959	0.686785904
23	351	gamma	2	4	t	f	2026-02-15 22:46:40+13	0.258578957	0.268087374
59	277	delta	1	8	t	f	2026-01-27 19:10:10+13	0.541165533	0.477675624
118	226	gamma	12	4	t	f	2026-01-14 09:43:23+13	0.362423939	0.603919016
47	57	delta	X2	4	t	t	2025-12-01 17:47:34+13	0.648016328	0.603919016
27	131	delta	1X	6	t	f	2025-12-21 08:24:05+13	0.747587959	0.686785904
19	340	gamma	1	8	t	t	2026-02-13 08:18:33+13	0.538762213	0.530380948
55	59	beta	1	10	t	t	2025-12-02 04:14:30+13	0.914962472	0.92805347
4	318	gamma	X	6	t	f	2026-02-07 16:22:17+13	0.43783104	0.443472593
113	210	gamma	1X	10	t	f	2026-01-10 11:07:55+13	0.811200324	0.873492112
49	300	gamma	X2	10	t	t	2026-02-02 16:19:54+13	0.811200324	0.873492112
58	110	delta	X	4	t	f	2025-12-15 13:41:17+13	0.255758671	0.227235105
83	141	gamma	X	2	t	f	2025-12-23 12:38:45+13	0.153306158	0.171123255
60	121	beta	1X	10	t	t	2025-12-18 03:09:25+13	0.982579149	0.873492112
5	231	alpha	1	8	t	t	2026-01-15 18:50:43+13	0.581677561	0.570026506
37	85	beta	1	4	t	t	2025-12-09 04:04:38+13	0.668006458	0.713689777
42	175	beta	2	6	t	t	2026-01-01 19:16:36+13	0.815719685	0.844627568
45	206	beta	X	2	t	t	2026-01-09 09:14:03+13	0.487391847	0.568243822
52	288	gamma	X2	8	t	t	2026-01-30 17:38:18+13	0.574941222	0.755855248
131	297	alpha	12	10	t	t	2026-02-01 18:39:30+13	0.924329363	0.873492112
128	278	delta	1	10	t	t	2026-01-27 21:23:38+13	0.636822798	0.595172707
135	22	alpha	X	10	t	t	2025-11-22 12:56:15+13	0.675990616	0.681671999
229	208	gamma	1	2	t	f	2026-01-10 03:40:59+13	0.153306158	0.171123255
143	55	beta	1X	8	t	t	2025-12-01 01:20:38+13	0.948112279	0.755855248
157	332	gamma	2	10	t	t	2026-02-11 00:30:49+13	0.638236333	0.646495255
129	370	gamma	1	2	t	t	2026-02-21 06:02:32+13	0.153306158	0.171123255
190	178	beta	1X	2	t	t	2026-01-02 00:57:00+13	0.839464729	0.546288465
148	348	beta	12	4	t	t	2026-02-15 13:06:17+13	0.883581756	0.603919016
158	400	delta	1X	2	t	t	2026-03-01 01:46:32+13	0.570676683	0.546288465
169	47	gamma	12	4	t	f	2025-11-28 23:32:55+13	0.362423939	0.603919016
126	374	delta	2	4	t	f	2026-02-22 00:56:24+13	0.255758671	0.227235105
195	4	beta	12	4	t	t	2025-11-18 08:53:51+13	0.883581756	0.603919016
130	244	gamma	2	2	t	f	2026-01-19 00:45:47+13	0.153306158	0.171123255
139	166	beta	2	4	t	t	2025-12-29 22:15:24+13	0.668006458	0.713689777
136	396	beta	1X	8	t	t	2026-02-28 01:52:40+13	0.948112279	0.755855248
168	50	gamma	X	6	t	t	2025-11-30 04:13:19+13	0.43783104	0.443472593
192	91	alpha	X2	2	t	t	2025-12-10 11:25:26+13	0.538325417	0.546288465
121	147	alpha	12	10	t	t	2025-12-25 08:59:33+13	0.924329363	0.873492112
133	344	delta	X2	8	t	t	2026-02-14 10:12:25+13	0.806478587	0.755855248
207	43	gamma	1	10	t	t	2025-11-28 02:39:03+13	0.638236333	0.646495255
142	199	beta	1X	6	t	t	2026-01-07 16:39:48+13	0.927372668	0.686785904
153	86	beta	1	8	t	t	2025-12-09 13:18:06+13	0.871950808	0.885366396
134	19	alpha	1X	4	t	f	2025-11-21 22:15:51+13	0.610027562	0.603919016
201	383	gamma	X	6	t	t	2026-02-24 06:57:36+13	0.43783104	0.443472593
150	254	delta	12	4	t	t	2026-01-21 16:00:26+13	0.648016328	0.603919016
226	363	delta	12	2	t	f	2026-02-19 02:28:16+13	0.570676683	0.546288465
141	324	alpha	2	6	t	f	2026-02-08 19:43:05+13	0.481123455	0.483753291
132	36	alpha	X	6	t	t	2025-11-26 08:04:47+13	0.481123455	0.483753291
144	355	beta	X	4	t	t	2026-02-16 22:40:32+13	0.668006458	0.713689777
230	23	gamma	1	10	t	t	2025-11-23 00:09:43+13	0.638236333	0.646495255
228	168	delta	X2	10	t	t	2025-12-30 09:42:20+13	0.928366316	0.873492112
149	223	delta	2	8	t	t	2026-01-13 15:02:59+13	0.541165533	0.477675624
145	114	alpha	2	8	t	t	2025-12-16 10:35:09+13	0.581677561	0.570026506
172	375	beta	1X	2	t	t	2026-02-22 01:09:52+13	0.839464729	0.546288465
202	305	alpha	X2	4	t	t	2026-02-04 01:27:13+13	0.610027562	0.603919016
218	388	gamma	2	4	t	f	2026-02-25 16:04:56+13	0.258578957	0.268087374
124	78	delta	1	2	t	f	2025-12-07 14:30:22+13	0.148297309	0.139893872
182	54	alpha	2	8	t	t	2025-12-01 08:07:10+13	0.581677561	0.570026506
211	215	gamma	2	4	t	f	2026-01-12 00:15:15+13	0.258578957	0.268087374
203	311	gamma	1X	6	t	t	2026-02-05 20:48:01+13	0.485283465	0.686785904
213	284	alpha	2	2	t	f	2026-01-30 01:44:26+13	0.176022696	0.194264707
125	81	alpha	2	2	t	f	2025-12-07 19:10:46+13	0.176022696	0.194264707
140	392	alpha	X	8	t	t	2026-02-26 16:58:48+13	0.581677561	0.570026506
216	247	delta	1	8	t	f	2026-01-20 09:26:11+13	0.541165533	0.477675624
193	2	delta	1	2	t	f	2025-11-17 14:26:55+13	0.148297309	0.139893872
255	205	delta	1	6	t	t	2026-01-09 04:00:35+13	0.436597152	0.390507082
256	134	alpha	1	2	t	f	2025-12-21 18:04:29+13	0.176022696	0.194264707
244	268	beta	12	10	t	t	2026-01-25 17:08:58+13	0.982579149	0.873492112
307	282	delta	1	10	t	f	2026-01-29 13:17:30+13	0.636822798	0.595172707
262	385	gamma	X	6	t	t	2026-02-25 06:24:32+13	0.43783104	0.443472593
305	379	delta	X2	6	t	t	2026-02-23 12:03:44+13	0.747587959	0.686785904
301	389	delta	X2	4	t	t	2026-02-25 18:18:24+13	0.648016328	0.603919016
300	276	delta	2	4	t	f	2026-01-27 18:56:42+13	0.255758671	0.227235105
263	306	alpha	1	6	t	f	2026-02-04 09:40:41+13	0.481123455	0.483753291
287	176	gamma	X2	6	t	t	2026-01-01 20:30:04+13	0.485283465	0.686785904
311	295	alpha	2	10	t	f	2026-02-01 17:12:34+13	0.675990616	0.681671999
254	209	delta	1	2	t	f	2026-01-10 07:54:27+13	0.148297309	0.139893872
304	361	beta	2	10	t	t	2026-02-18 10:01:20+13	0.914962472	0.92805347
245	120	gamma	1X	6	t	f	2025-12-18 01:55:57+13	0.485283465	0.686785904
241	38	alpha	2	2	t	t	2025-11-26 20:31:43+13	0.176022696	0.194264707
270	267	delta	1	6	t	f	2026-01-25 10:55:30+13	0.436597152	0.390507082
355	158	delta	1	10	t	f	2025-12-28 00:27:40+13	0.636822798	0.595172707
257	285	beta	X2	6	t	t	2026-01-29 22:57:54+13	0.927372668	0.686785904
351	365	alpha	X2	4	t	t	2026-02-19 15:55:12+13	0.610027562	0.603919016
289	39	delta	12	8	t	f	2025-11-27 12:45:11+13	0.806478587	0.755855248
273	230	alpha	X	8	t	t	2026-01-15 21:37:15+13	0.581677561	0.570026506
288	233	beta	1	8	t	t	2026-01-16 15:17:39+13	0.871950808	0.885366396
253	76	delta	12	6	t	t	2025-12-06 22:03:26+13	0.747587959	0.686785904
250	117	beta	1	10	t	t	2025-12-17 08:15:33+13	0.914962472	0.92805347
259	298	delta	12	8	t	t	2026-02-02 15:52:58+13	0.806478587	0.755855248
251	360	beta	X	2	t	t	2026-02-18 04:47:52+13	0.487391847	0.568243822
266	87	alpha	2	8	t	f	2025-12-09 10:31:34+13	0.581677561	0.570026506
267	183	gamma	X2	4	t	t	2026-01-03 08:04:20+13	0.362423939	0.603919016
279	345	alpha	2	2	t	f	2026-02-14 14:25:53+13	0.176022696	0.194264707
299	190	beta	1X	6	t	t	2026-01-05 14:38:36+13	0.927372668	0.686785904
303	107	alpha	2	10	t	t	2025-12-15 02:00:53+13	0.675990616	0.681671999
242	68	beta	X	10	t	t	2025-12-04 19:15:42+13	0.914962472	0.92805347
315	367	beta	2	8	t	t	2026-02-19 22:22:08+13	0.871950808	0.885366396
265	259	alpha	X	4	t	f	2026-01-22 22:07:46+13	0.291623016	0.299488414
343	236	alpha	1	2	t	f	2026-01-17 14:58:03+13	0.176022696	0.194264707
283	138	beta	1	4	t	t	2025-12-22 19:58:21+13	0.668006458	0.713689777
295	381	beta	X2	4	t	f	2026-02-24 05:30:40+13	0.883581756	0.603919016
309	31	alpha	1X	4	t	f	2025-11-24 19:57:27+13	0.610027562	0.603919016
318	74	delta	1	4	t	t	2025-12-06 02:36:30+13	0.255758671	0.227235105
338	32	alpha	2	2	t	f	2025-11-25 08:10:55+13	0.176022696	0.194264707
294	89	gamma	1X	2	t	f	2025-12-09 19:58:30+13	0.28571191	0.546288465
278	45	gamma	X	2	t	t	2025-11-28 20:05:59+13	0.153306158	0.171123255
291	358	alpha	X2	6	t	f	2026-02-17 14:20:56+13	0.721386926	0.686785904
308	60	delta	2	8	t	f	2025-12-02 12:27:58+13	0.541165533	0.477675624
243	149	gamma	X2	10	t	t	2025-12-25 21:26:29+13	0.811200324	0.873492112
358	257	gamma	12	4	t	f	2026-01-22 14:40:50+13	0.362423939	0.603919016
252	290	delta	X	4	t	f	2026-01-31 09:05:14+13	0.255758671	0.227235105
84	143	beta	1	10	t	t	2025-12-24 07:05:41+13	0.914962472	0.92805347
123	111	alpha	12	6	t	f	2025-12-15 20:54:45+13	0.721386926	0.686785904
40	79	alpha	12	6	t	f	2025-12-07 09:43:50+13	0.721386926	0.686785904
372	221	delta	X2	10	t	t	2026-01-13 15:36:03+13	0.928366316	0.873492112
212	232	delta	X	6	t	f	2026-01-15 23:04:11+13	0.436597152	0.390507082
248	56	alpha	2	10	t	t	2025-12-01 06:34:06+13	0.675990616	0.681671999
34	96	gamma	1X	8	t	f	2025-12-12 03:32:46+13	0.574941222	0.755855248
92	211	gamma	1	6	t	f	2026-01-10 23:21:23+13	0.43783104	0.443472593
30	289	alpha	2	4	t	f	2026-01-30 22:51:46+13	0.291623016	0.299488414
18	274	alpha	1	2	t	t	2026-01-27 02:29:46+13	0.176022696	0.194264707
369	182	gamma	2	4	t	f	2026-01-03 13:50:52+13	0.258578957	0.268087374
364	303	gamma	12	8	t	f	2026-02-03 12:00:17+13	0.574941222	0.755855248
249	75	gamma	X	2	t	f	2025-12-06 13:49:58+13	0.153306158	0.171123255
239	16	beta	1	6	t	t	2025-11-21 08:35:27+13	0.815719685	0.844627568
87	151	alpha	12	4	t	f	2025-12-26 01:53:24+13	0.610027562	0.603919016
370	197	beta	12	6	t	t	2026-01-07 00:12:52+13	0.927372668	0.686785904
10	386	delta	2	4	t	f	2026-02-25 03:38:00+13	0.255758671	0.227235105
20	217	delta	X2	8	t	t	2026-01-12 13:42:11+13	0.806478587	0.755855248
156	200	gamma	1	6	t	t	2026-01-07 15:53:16+13	0.43783104	0.443472593
39	69	gamma	2	2	t	f	2025-12-04 22:29:10+13	0.153306158	0.171123255
183	228	beta	1X	2	t	f	2026-01-15 02:10:19+13	0.839464729	0.546288465
86	234	delta	1X	10	t	t	2026-01-17 02:31:07+13	0.928366316	0.873492112
1	172	delta	1X	10	t	t	2025-12-31 23:36:12+13	0.928366316	0.873492112
220	378	delta	X2	2	t	t	2026-02-22 23:50:16+13	0.570676683	0.546288465
188	393	beta	2	8	t	t	2026-02-26 22:12:16+13	0.871950808	0.885366396
12	347	gamma	X2	6	t	t	2026-02-14 17:52:49+13	0.485283465	0.686785904
102	292	gamma	12	2	t	f	2026-01-31 19:32:10+13	0.28571191	0.546288465
151	212	beta	1	10	t	t	2026-01-11 07:34:51+13	0.914962472	0.92805347
89	174	beta	X2	6	t	t	2026-01-01 03:03:08+13	0.927372668	0.686785904
163	73	gamma	X	2	t	f	2025-12-06 02:23:02+13	0.153306158	0.171123255
120	9	delta	X	10	t	t	2025-11-19 13:01:11+13	0.636822798	0.595172707
53	214	gamma	2	4	t	t	2026-01-11 20:01:47+13	0.258578957	0.268087374
112	293	gamma	1	2	t	f	2026-02-01 05:45:38+13	0.153306158	0.171123255
119	201	delta	X	6	t	t	2026-01-07 23:06:43+13	0.436597152	0.390507082
154	359	beta	2	6	t	t	2026-02-18 12:34:24+13	0.815719685	0.844627568
282	338	delta	1	6	t	f	2026-02-12 12:51:37+13	0.436597152	0.390507082
398	371	alpha	X2	10	t	t	2026-02-21 12:16:00+13	0.924329363	0.873492112
9	49	alpha	12	6	t	f	2025-11-30 01:59:51+13	0.721386926	0.686785904
246	150	delta	2	6	t	t	2025-12-26 00:39:57+13	0.436597152	0.390507082
179	128	beta	2	4	t	t	2025-12-20 05:43:41+13	0.668006458	0.713689777
43	90	alpha	1	8	t	t	2025-12-10 06:11:58+13	0.581677561	0.570026506
29	369	beta	12	4	t	t	2026-02-21 00:49:04+13	0.883581756	0.603919016
31	6	delta	12	6	t	t	2025-11-18 15:20:47+13	0.747587959	0.686785904
146	139	delta	1	10	t	t	2025-12-22 23:11:49+13	0.636822798	0.595172707
88	137	alpha	2	8	t	f	2025-12-22 11:44:53+13	0.581677561	0.570026506
269	84	gamma	1	4	t	f	2025-12-08 20:51:10+13	0.258578957	0.268087374
33	331	gamma	X2	6	t	f	2026-02-11 00:17:21+13	0.485283465	0.686785904
376	186	delta	1	10	t	t	2026-01-04 00:44:44+13	0.636822798	0.595172707
81	255	gamma	1X	2	t	f	2026-01-21 23:13:54+13	0.28571191	0.546288465
103	342	alpha	X2	6	t	t	2026-02-13 20:45:29+13	0.721386926	0.686785904
95	271	delta	2	2	t	f	2026-01-26 03:49:22+13	0.148297309	0.139893872
114	222	gamma	X	4	t	f	2026-01-13 18:49:31+13	0.258578957	0.268087374
354	299	delta	X	10	t	t	2026-02-02 16:06:26+13	0.636822798	0.595172707
342	216	delta	1X	4	t	t	2026-01-12 10:28:43+13	0.648016328	0.603919016
333	243	beta	1	10	t	t	2026-01-19 04:32:19+13	0.914962472	0.92805347
382	335	beta	2	2	t	f	2026-02-11 18:11:13+13	0.487391847	0.568243822
184	93	beta	1X	2	t	t	2025-12-11 11:52:22+13	0.839464729	0.546288465
312	62	alpha	12	8	t	t	2025-12-03 10:54:54+13	0.79413441	0.755855248
399	302	alpha	2	6	t	t	2026-02-03 12:46:49+13	0.481123455	0.483753291
71	399	gamma	1	4	t	f	2026-02-28 20:33:04+13	0.258578957	0.268087374
93	272	gamma	X2	8	t	f	2026-01-26 23:02:50+13	0.574941222	0.755855248
109	194	delta	1	4	t	f	2026-01-06 15:32:28+13	0.255758671	0.227235105
341	159	delta	X	10	t	f	2025-12-28 02:41:08+13	0.636822798	0.595172707
67	63	alpha	1	2	t	f	2025-12-03 18:08:22+13	0.176022696	0.194264707
388	108	beta	1	10	t	t	2025-12-14 21:14:21+13	0.914962472	0.92805347
210	362	delta	X	8	t	t	2026-02-18 21:14:48+13	0.541165533	0.477675624
74	252	alpha	1	2	t	f	2026-01-21 13:33:30+13	0.176022696	0.194264707
383	327	delta	2	8	t	t	2026-02-09 13:23:29+13	0.541165533	0.477675624
306	48	delta	1X	8	t	f	2025-11-29 20:46:23+13	0.806478587	0.755855248
337	334	delta	X2	2	t	t	2026-02-11 13:57:45+13	0.570676683	0.546288465
321	322	delta	1	10	t	t	2026-02-08 14:16:09+13	0.636822798	0.595172707
82	161	beta	2	8	t	t	2025-12-28 12:08:04+13	0.871950808	0.885366396
69	280	beta	12	2	t	f	2026-01-28 14:50:34+13	0.839464729	0.546288465
78	246	alpha	1	6	t	t	2026-01-19 18:12:43+13	0.481123455	0.483753291
174	154	gamma	1	8	t	f	2025-12-27 08:33:48+13	0.538762213	0.530380948
196	372	gamma	12	8	t	f	2026-02-21 13:29:28+13	0.574941222	0.755855248
397	130	delta	12	2	t	t	2025-12-20 15:10:37+13	0.570676683	0.546288465
319	207	alpha	1X	4	t	t	2026-01-09 22:27:31+13	0.610027562	0.603919016
96	148	delta	X2	2	t	f	2025-12-25 16:13:01+13	0.570676683	0.546288465
340	380	delta	X2	10	t	t	2026-02-23 09:17:12+13	0.928366316	0.873492112
73	37	alpha	X	8	t	f	2025-11-26 10:18:15+13	0.581677561	0.570026506
176	326	delta	1	6	t	f	2026-02-09 10:10:01+13	0.436597152	0.390507082
100	319	beta	2	10	t	t	2026-02-07 12:35:45+13	0.914962472	0.92805347
116	336	delta	12	4	t	f	2026-02-11 22:24:41+13	0.648016328	0.603919016
68	82	alpha	1	10	t	f	2025-12-08 16:24:14+13	0.675990616	0.681671999
77	258	delta	2	8	t	t	2026-01-23 07:54:18+13	0.541165533	0.477675624
345	109	alpha	1X	10	t	t	2025-12-15 06:27:49+13	0.924329363	0.873492112
72	357	alpha	1X	10	t	t	2026-02-17 08:07:28+13	0.924329363	0.873492112
194	262	gamma	2	4	t	f	2026-01-23 22:48:10+13	0.258578957	0.268087374
336	184	beta	2	6	t	t	2026-01-03 11:17:48+13	0.815719685	0.844627568
98	146	gamma	2	8	t	f	2025-12-24 15:46:05+13	0.538762213	0.530380948
320	235	beta	X2	6	t	f	2026-01-16 18:44:35+13	0.927372668	0.686785904
328	266	beta	2	4	t	t	2026-01-24 21:42:02+13	0.668006458	0.713689777
334	77	delta	2	10	t	t	2025-12-06 17:16:54+13	0.636822798	0.595172707
107	116	beta	1X	8	t	t	2025-12-17 12:02:05+13	0.948112279	0.755855248
293	25	beta	1	2	t	t	2025-11-23 20:36:39+13	0.487391847	0.568243822
302	368	gamma	X2	8	t	f	2026-02-20 04:35:36+13	0.574941222	0.755855248
104	279	alpha	X2	10	t	t	2026-01-28 09:37:06+13	0.924329363	0.873492112
371	310	delta	12	10	t	t	2026-02-05 03:34:33+13	0.928366316	0.873492112
330	387	alpha	1	2	t	f	2026-02-25 16:51:28+13	0.176022696	0.194264707
180	17	gamma	X	2	t	f	2025-11-21 03:48:55+13	0.153306158	0.171123255
271	346	beta	2	6	t	t	2026-02-15 00:39:21+13	0.815719685	0.844627568
268	185	alpha	2	4	t	f	2026-01-03 21:31:16+13	0.291623016	0.299488414
331	301	alpha	1X	4	t	f	2026-02-03 00:33:21+13	0.610027562	0.603919016
277	34	alpha	1	2	t	f	2025-11-25 20:37:51+13	0.176022696	0.194264707
373	239	delta	2	6	t	f	2026-01-17 22:38:27+13	0.436597152	0.390507082
111	24	beta	2	2	t	f	2025-11-23 06:23:11+13	0.487391847	0.568243822
395	333	beta	X2	6	t	t	2026-02-11 04:44:17+13	0.927372668	0.686785904
394	248	beta	1X	4	t	t	2026-01-20 14:39:39+13	0.883581756	0.603919016
360	44	alpha	1X	2	t	f	2025-11-28 06:52:31+13	0.538325417	0.546288465
240	181	beta	X	2	t	t	2026-01-03 03:37:24+13	0.487391847	0.568243822
292	187	delta	2	10	t	f	2026-01-04 08:58:12+13	0.636822798	0.595172707
159	169	gamma	1	10	t	f	2025-12-31 05:55:48+13	0.638236333	0.646495255
232	80	gamma	X	6	t	t	2025-12-07 17:57:18+13	0.43783104	0.443472593
349	203	gamma	12	8	t	t	2026-01-09 00:33:39+13	0.574941222	0.755855248
324	377	gamma	2	10	t	t	2026-02-23 04:36:48+13	0.638236333	0.646495255
237	286	gamma	2	8	t	f	2026-01-30 13:11:22+13	0.538762213	0.530380948
350	119	delta	2	10	t	t	2025-12-17 15:42:29+13	0.636822798	0.595172707
390	58	beta	2	8	t	t	2025-12-02 05:01:02+13	0.871950808	0.885366396
316	356	beta	1	6	t	f	2026-02-17 04:54:00+13	0.815719685	0.844627568
286	156	delta	1X	8	t	t	2025-12-27 08:00:44+13	0.806478587	0.755855248
346	323	beta	1	10	t	t	2026-02-08 23:29:37+13	0.914962472	0.92805347
384	35	delta	12	6	t	t	2025-11-26 04:51:19+13	0.747587959	0.686785904
313	294	beta	1X	2	t	t	2026-02-01 01:59:06+13	0.839464729	0.546288465
170	264	delta	X2	8	t	t	2026-01-24 11:15:06+13	0.806478587	0.755855248
378	270	delta	1X	10	t	t	2026-01-26 09:35:54+13	0.928366316	0.873492112
258	245	gamma	1	2	t	f	2026-01-19 19:59:15+13	0.153306158	0.171123255
276	125	gamma	1X	8	t	t	2025-12-19 04:03:17+13	0.574941222	0.755855248
233	140	alpha	1	10	t	f	2025-12-23 01:25:17+13	0.675990616	0.681671999
290	353	beta	2	4	t	t	2026-02-16 20:13:36+13	0.668006458	0.713689777
281	304	delta	2	2	t	f	2026-02-03 19:13:45+13	0.148297309	0.139893872
189	92	gamma	X	2	t	f	2025-12-10 16:38:54+13	0.153306158	0.171123255
162	94	beta	X2	8	t	t	2025-12-11 06:05:50+13	0.948112279	0.755855248
221	265	alpha	12	6	t	t	2026-01-24 16:28:34+13	0.721386926	0.686785904
181	61	delta	1	6	t	t	2025-12-03 02:41:26+13	0.436597152	0.390507082
367	237	alpha	2	4	t	f	2026-01-17 12:11:31+13	0.291623016	0.299488414
400	315	delta	1	10	t	f	2026-02-06 10:41:53+13	0.636822798	0.595172707
392	142	beta	1	6	t	t	2025-12-24 05:52:13+13	0.815719685	0.844627568
234	180	alpha	X	6	t	t	2026-01-02 21:23:56+13	0.481123455	0.483753291
219	173	beta	1	2	t	t	2025-12-31 16:49:40+13	0.487391847	0.568243822
274	376	beta	12	2	t	t	2026-02-22 11:23:20+13	0.839464729	0.546288465
224	251	gamma	X2	8	t	t	2026-01-21 03:20:02+13	0.574941222	0.755855248
344	337	gamma	X2	6	t	f	2026-02-12 15:38:09+13	0.485283465	0.686785904
314	391	gamma	2	6	t	t	2026-02-26 12:45:20+13	0.43783104	0.443472593
377	11	alpha	2	4	t	f	2025-11-19 21:28:07+13	0.291623016	0.299488414
393	307	delta	2	4	t	f	2026-02-04 10:54:09+13	0.255758671	0.227235105
236	164	alpha	2	10	t	t	2025-12-29 09:48:28+13	0.675990616	0.681671999
191	28	beta	1	4	t	f	2025-11-24 13:17:03+13	0.668006458	0.713689777
101	218	beta	X2	8	t	t	2026-01-12 13:55:39+13	0.948112279	0.755855248
227	83	beta	2	10	t	t	2025-12-08 14:37:42+13	0.914962472	0.92805347
284	179	alpha	1X	6	t	f	2026-01-02 20:10:28+13	0.721386926	0.686785904
347	225	alpha	1	6	t	f	2026-01-14 08:29:55+13	0.481123455	0.483753291
361	253	gamma	1X	4	t	f	2026-01-21 21:46:58+13	0.362423939	0.603919016
238	312	gamma	1	2	t	f	2026-02-06 01:01:29+13	0.153306158	0.171123255
110	64	alpha	X	10	t	f	2025-12-03 09:21:50+13	0.675990616	0.681671999
366	160	gamma	X	4	t	f	2025-12-28 21:54:36+13	0.258578957	0.268087374
389	30	delta	X	4	t	t	2025-11-24 19:43:59+13	0.255758671	0.227235105
105	373	gamma	X	6	t	f	2026-02-21 17:42:56+13	0.43783104	0.443472593
117	118	gamma	2	8	t	t	2025-12-17 14:29:01+13	0.538762213	0.530380948
187	67	beta	2	10	t	t	2025-12-04 15:02:14+13	0.914962472	0.92805347
225	53	gamma	2	2	t	t	2025-12-01 03:53:42+13	0.153306158	0.171123255
208	366	beta	2	8	t	f	2026-02-19 21:08:40+13	0.871950808	0.885366396
339	33	beta	X2	10	t	t	2025-11-25 23:24:23+13	0.982579149	0.873492112
285	103	delta	1	8	t	t	2025-12-13 20:07:01+13	0.541165533	0.477675624
325	240	alpha	12	10	t	t	2026-01-18 04:51:55+13	0.924329363	0.873492112
329	256	beta	2	10	t	t	2026-01-22 10:27:22+13	0.914962472	0.92805347
106	283	gamma	2	2	t	f	2026-01-29 19:30:58+13	0.153306158	0.171123255
381	133	beta	1	4	t	t	2025-12-21 17:51:01+13	0.668006458	0.713689777
178	308	delta	2	2	t	f	2026-02-04 15:07:37+13	0.148297309	0.139893872
217	171	beta	X	2	t	f	2025-12-31 09:22:44+13	0.487391847	0.568243822
165	309	gamma	2	4	t	f	2026-02-04 23:21:05+13	0.258578957	0.268087374
175	328	beta	2	8	t	t	2026-02-09 20:36:57+13	0.871950808	0.885366396
275	352	delta	X2	6	t	t	2026-02-16 17:00:08+13	0.747587959	0.686785904
272	66	beta	1	6	t	t	2025-12-04 08:48:46+13	0.815719685	0.844627568
21	3	delta	X2	10	t	t	2025-11-17 14:40:23+13	0.928366316	0.873492112
357	145	beta	1X	8	t	t	2025-12-24 13:32:37+13	0.948112279	0.755855248
173	127	alpha	1	8	t	f	2025-12-19 22:30:13+13	0.581677561	0.570026506
323	1	beta	X	4	t	t	2025-11-17 03:13:27+13	0.668006458	0.713689777
363	193	beta	X2	10	t	t	2026-01-05 20:19:00+13	0.982579149	0.873492112
332	329	gamma	12	6	t	t	2026-02-10 12:50:25+13	0.485283465	0.686785904
348	144	beta	X2	6	t	t	2025-12-24 07:19:09+13	0.927372668	0.686785904
3	213	beta	1	4	t	t	2026-01-11 13:48:19+13	0.668006458	0.713689777
353	105	gamma	2	4	t	f	2025-12-14 03:33:57+13	0.258578957	0.268087374
171	65	alpha	2	2	t	f	2025-12-04 01:35:18+13	0.176022696	0.194264707
214	8	beta	1	4	t	f	2025-11-19 01:47:43+13	0.668006458	0.713689777
231	249	alpha	X2	2	t	t	2026-01-20 18:53:07+13	0.538325417	0.546288465
215	40	alpha	1X	4	t	f	2025-11-27 14:58:39+13	0.610027562	0.603919016
375	204	gamma	X2	10	t	t	2026-01-09 00:47:07+13	0.811200324	0.873492112
160	123	beta	1	6	t	t	2025-12-18 16:36:21+13	0.815719685	0.844627568
387	343	beta	X2	2	t	t	2026-02-14 06:58:57+13	0.839464729	0.546288465
280	263	beta	X2	10	t	f	2026-01-24 05:01:38+13	0.982579149	0.873492112
385	394	gamma	2	2	t	f	2026-02-27 13:25:44+13	0.153306158	0.171123255
147	124	beta	X	4	t	t	2025-12-19 08:49:49+13	0.668006458	0.713689777
296	71	delta	2	6	t	f	2025-12-05 10:56:06+13	0.436597152	0.390507082
155	163	gamma	X	4	t	f	2025-12-29 06:35:00+13	0.258578957	0.268087374
197	275	alpha	X2	2	t	f	2026-01-27 12:43:14+13	0.538325417	0.546288465
223	153	beta	1	2	t	f	2025-12-26 16:20:20+13	0.487391847	0.568243822
362	192	beta	X2	4	t	t	2026-01-05 13:05:32+13	0.883581756	0.603919016
310	314	beta	2	2	t	t	2026-02-06 15:28:25+13	0.487391847	0.568243822
327	273	beta	12	10	t	t	2026-01-26 15:16:18+13	0.982579149	0.873492112
359	317	alpha	1X	2	t	t	2026-02-07 03:08:49+13	0.538325417	0.546288465
204	321	gamma	1	6	t	f	2026-02-08 05:02:41+13	0.43783104	0.443472593
247	260	alpha	X	4	t	f	2026-01-23 09:21:14+13	0.291623016	0.299488414
386	15	beta	1	2	t	f	2025-11-20 19:21:59+13	0.487391847	0.568243822
264	170	delta	1	4	t	f	2025-12-31 10:09:16+13	0.255758671	0.227235105
298	281	gamma	2	8	t	f	2026-01-28 21:04:02+13	0.538762213	0.530380948
297	88	beta	1	6	t	t	2025-12-10 02:45:02+13	0.815719685	0.844627568
91	390	gamma	1	6	t	f	2026-02-26 04:31:52+13	0.43783104	0.443472593
335	135	beta	X2	6	t	t	2025-12-22 07:17:57+13	0.927372668	0.686785904
322	129	beta	1	4	t	t	2025-12-20 17:57:09+13	0.668006458	0.713689777
94	95	delta	1X	4	t	t	2025-12-11 13:19:18+13	0.648016328	0.603919016
108	122	beta	12	10	t	t	2025-12-18 11:22:53+13	0.982579149	0.873492112
14	291	beta	1X	10	t	t	2026-01-31 19:18:42+13	0.982579149	0.873492112
62	202	gamma	1	10	t	f	2026-01-08 14:20:11+13	0.638236333	0.646495255
17	220	gamma	X2	10	t	t	2026-01-12 21:22:35+13	0.811200324	0.873492112
164	115	delta	X	4	t	f	2025-12-16 16:48:37+13	0.255758671	0.227235105
198	364	beta	2	6	t	t	2026-02-19 15:41:44+13	0.815719685	0.844627568
167	136	delta	1	8	t	t	2025-12-22 16:31:25+13	0.541165533	0.477675624
152	167	beta	X	2	t	f	2025-12-30 14:28:52+13	0.487391847	0.568243822
352	188	beta	12	6	t	t	2026-01-05 02:11:40+13	0.927372668	0.686785904
222	18	alpha	1	4	t	f	2025-11-21 18:02:23+13	0.291623016	0.299488414
200	100	delta	X	8	t	f	2025-12-13 07:26:38+13	0.541165533	0.477675624
261	152	alpha	X	10	t	t	2025-12-26 15:06:52+13	0.675990616	0.681671999
380	354	beta	1	4	t	t	2026-02-17 01:27:04+13	0.668006458	0.713689777
177	97	delta	12	8	t	f	2025-12-12 12:46:14+13	0.806478587	0.755855248
24	189	alpha	2	6	t	t	2026-01-05 02:25:08+13	0.481123455	0.483753291
22	196	alpha	X2	10	t	t	2026-01-06 21:59:24+13	0.924329363	0.873492112
65	227	alpha	12	8	t	t	2026-01-14 15:56:51+13	0.79413441	0.755855248
6	316	beta	X	6	t	t	2026-02-06 23:55:21+13	0.815719685	0.844627568
99	112	beta	X2	2	t	t	2025-12-16 10:08:13+13	0.839464729	0.546288465
127	98	alpha	X2	8	t	t	2025-12-12 08:59:42+13	0.79413441	0.755855248
326	287	beta	1X	2	t	t	2026-01-30 04:24:50+13	0.839464729	0.546288465
391	191	beta	1	10	t	t	2026-01-05 09:52:04+13	0.914962472	0.92805347
199	72	gamma	2	10	t	f	2025-12-05 20:09:34+13	0.638236333	0.646495255
166	339	beta	12	2	t	t	2026-02-12 18:05:05+13	0.839464729	0.546288465
185	21	delta	1X	6	t	t	2025-11-22 07:42:47+13	0.747587959	0.686785904
137	195	beta	2	8	t	t	2026-01-06 16:45:56+13	0.871950808	0.885366396
138	398	beta	2	10	t	t	2026-02-28 14:19:36+13	0.914962472	0.92805347
356	313	delta	1X	4	t	f	2026-02-05 23:14:57+13	0.648016328	0.603919016
161	51	alpha	12	10	t	t	2025-11-30 11:26:46+13	0.924329363	0.873492112
186	242	delta	X	6	t	f	2026-01-18 23:18:51+13	0.436597152	0.390507082
396	155	delta	X	10	t	f	2025-12-27 07:47:16+13	0.636822798	0.595172707
235	12	gamma	12	8	t	f	2025-11-20 10:41:35+13	0.574941222	0.755855248
317	7	delta	X	2	t	f	2025-11-18 17:34:15+13	0.148297309	0.139893872
374	384	alpha	X2	4	t	t	2026-02-24 16:11:04+13	0.610027562	0.603919016
97	229	beta	X	8	t	f	2026-01-15 13:23:47+13	0.871950808	0.885366396
379	349	alpha	1	8	t	t	2026-02-15 22:19:45+13	0.581677561	0.570026506
115	70	gamma	X2	6	t	f	2025-12-05 12:42:38+13	0.485283465	0.686785904
35	113	alpha	1	2	t	f	2025-12-16 03:21:41+13	0.176022696	0.194264707
57	5	delta	X2	4	t	t	2025-11-18 12:07:19+13	0.648016328	0.603919016
209	132	alpha	1	4	t	f	2025-12-21 02:37:33+13	0.291623016	0.299488414
365	261	alpha	2	6	t	t	2026-01-23 21:34:42+13	0.481123455	0.483753291
368	382	alpha	12	2	t	f	2026-02-23 22:44:08+13	0.538325417	0.546288465
122	350	delta	2	10	t	t	2026-02-15 17:33:13+13	0.636822798	0.595172707
205	395	gamma	X2	8	t	t	2026-02-27 11:39:12+13	0.574941222	0.755855248
260	10	beta	2	6	t	t	2025-11-19 16:14:39+13	0.815719685	0.844627568
206	341	alpha	X	10	t	t	2026-02-13 10:32:01+13	0.675990616	0.681671999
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
SELECT pg_catalog.setval('public.ai_predictions_id_seq', 400, true);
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
ALTER TABLE ONLY public.ai_predictions
    ADD CONSTRAINT ai_predictions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
CREATE INDEX ai_predictions_match_id_idx ON public.ai_predictions USING btree (match_id);
ALTER TABLE ONLY public.ai_predictions
    ADD CONSTRAINT ai_predictions_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
