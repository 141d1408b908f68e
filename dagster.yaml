telemetry:
  enabled: false

# Backfill runs share two slots, so the daily run always finds a free one.
concurrency:
  runs:
    max_concurrent_runs: 6
    tag_concurrency_limits:
      - key: dagster/backfill
        limit: 2
