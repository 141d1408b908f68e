"""Fitting a map from labels to probabilities. docs/method.md describes the method."""
