"""Counts in, result objects out. Nothing here knows a database, a file or Dagster."""
