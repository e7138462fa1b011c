"""Values in, HTML or SVG out. All are templates, and matplotlib draws the charts' axes ahead of time."""
