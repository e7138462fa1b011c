"""The generated kinds. Importing a module files its kinds in the catalogue."""

from prevlib.exercises.generated import counting

__all__ = ["counting"]
