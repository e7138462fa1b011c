"""Writing tasks: the figures and the decision as marked parts, and then the reasons in sentences."""

from prevlib.exercises.bank.prompts import measures, models

__all__ = ["measures", "models"]
