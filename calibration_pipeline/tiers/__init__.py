"""Tier studies: samples, review sheets, their verdicts, and the routes that follow."""
