"""Maps from calls that are already counted, for tests and benchmarks."""

import numpy as np

import calibration_pipeline as cp


def fit_counts(counts, scale, method="smooth"):
    labels = [scale.label(position) for position in counts.position]
    times = np.concatenate([counts.hits, counts.n - counts.hits])
    return cp.fit(labels * 2, np.repeat([1, 0], len(labels)), scale=scale.name, method=method, counts=times)
