"""Argument parsing and exit codes. Commands import their work late, so that --help is instant."""
