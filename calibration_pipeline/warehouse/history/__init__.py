"""The pipeline's own tables: every fit, which one is served, and their migrations."""
