"""Kinds that are no longer offered. Work stored on them must still open, so their draws never change."""

from prevlib.exercises.bank.retired import kinds, leniently_drawn, prompts, studies

__all__ = ["kinds", "leniently_drawn", "prompts", "studies"]
