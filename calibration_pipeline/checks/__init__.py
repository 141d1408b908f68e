"""The checks: their evidence, their Great Expectations suites and the sentences that explain them."""
