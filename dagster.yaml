telemetry:
  enabled: false
nux:
  enabled: false

# Backfills and catch-up runs have a few slots of their own, so the daily run never waits behind them.
concurrency:
  runs:
    max_concurrent_runs: -1
    tag_concurrency_limits:
      - key: dagster/backfill
        limit: 2
      - key: calibration/catch_up
        limit: 1

# Three sensors tick every half minute or sooner.
retention:
  schedule:
    purge_after_days: 90
  sensor:
    purge_after_days:
      skipped: 2
      failure: 30
      success: 90

# Frees the slot of a run that was killed, and fails it so that an alert goes out.
run_monitoring:
  enabled: true
  max_runtime_seconds: 21600
  free_slots_after_run_end_seconds: 60
