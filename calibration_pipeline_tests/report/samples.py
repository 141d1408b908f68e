"""Synthetic inputs for the reports."""

from datetime import timedelta

import pandas as pd

from calibration_pipeline_tests.support.calls import FIT_DATE

DATES = (FIT_DATE - timedelta(1), FIT_DATE)
MARKUP = "<script>document.title='x'</script><img src=x>[bold]:smile:{{7*7}}"
HOSTILE = MARKUP + "\x1b[2J\u202e"
SPELLED_OUT = MARKUP + r"\x1b[2J\u202e"


def calls_with(levels):
    """`levels` maps a confidence to its calls and hits."""
    rows = [(level, float(k < hits)) for level, (n, hits) in levels.items() for k in range(n)]
    return pd.DataFrame(rows, columns=["confidence", "outcome"])
