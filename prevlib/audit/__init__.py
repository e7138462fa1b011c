"""A model's predictions: read from a file, assessed, and reported."""
