"""Dagster wiring. No other subpackage imports Dagster."""
