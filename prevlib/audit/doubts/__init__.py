"""What is asked between reading predictions and judging them.

`ambiguous` stops an audit whose input has two meanings. `misleading` finds what would make true figures
mislead, so that the verdict gives the reason and no conclusion. `settling` says how to settle either.
"""
