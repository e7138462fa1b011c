"""Pivot tables, as Excel, pandas and R lay them out, turned into one row for each combination of labels."""
