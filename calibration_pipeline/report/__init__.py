"""Results for people: terminal, HTML and plots. Nothing here computes a statistic."""
