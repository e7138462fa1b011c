"""Observed data: intervals, corrections, scores and cutoffs, prediction files and their audit."""
