"""Questions, verdicts and solutions."""
