"""Measures as bars, ranges and words."""
