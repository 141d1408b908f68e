"""Everything that speaks SQL: source queries, the fit history and publishing."""
