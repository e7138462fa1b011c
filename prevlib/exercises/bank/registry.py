"""The workbook's own catalogue, and the decorators that put a question in it."""

from functools import partial

from prevlib.exercises.authoring.strict_draws import StrictDraw
from prevlib.exercises.bank.catalogue import Catalogue

CATALOGUE = Catalogue()
fixed, retired = CATALOGUE.fixed, CATALOGUE.retired
kind = partial(CATALOGUE.kind, draw=StrictDraw)
writing, study = partial(kind, shelf="writing"), partial(kind, shelf="study")
