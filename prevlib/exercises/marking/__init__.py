"""From typed answers to verdicts."""
