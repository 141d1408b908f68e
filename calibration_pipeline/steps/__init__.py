"""The pipeline's steps as plain functions, for Dagster, the command line and the Python API."""
