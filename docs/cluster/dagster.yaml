# Dagster's settings for several machines. Copy this file to $DAGSTER_HOME; docs/scaling.md has the rest.
telemetry:
  enabled: false
nux:
  enabled: false

# A database of Dagster's own, as postgresql+psycopg2://user:password@host/name.
# Workers are sent the variable's name, and each reads it from its own environment.
storage:
  postgres:
    postgres_url:
      env: DAGSTER_POSTGRES_URL

# By default each worker would write its steps' output to its own disk, where the UI cannot read it.
compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager

# Backfills and catch-up runs have a few slots of their own, so the daily run never waits behind them.
concurrency:
  runs:
    max_concurrent_runs: -1
    tag_concurrency_limits:
      - key: dagster/backfill
        limit: 2
      - key: calibration/catch_up
        limit: 1

# Ends a run that no worker ever serves, and frees the slot of one that was killed.
run_monitoring:
  enabled: true
  max_runtime_seconds: 21600
  free_slots_after_run_end_seconds: 60
