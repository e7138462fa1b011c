"""Exact arithmetic on the four cells. Standard library only."""
