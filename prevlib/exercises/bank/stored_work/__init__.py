"""Everything that exists only so that work stored by an earlier release still opens and is marked the same.

A new question needs nothing from this folder. The numbers that a retired question draws must never change.
"""
