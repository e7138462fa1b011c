"""The workbook's own catalogue, and the decorators that put a question in it."""

from functools import partial

from prevlib.exercises.bank.catalogue import Catalogue

CATALOGUE = Catalogue()
fixed, kind, retired = CATALOGUE.fixed, CATALOGUE.kind, CATALOGUE.retired
writing, study = partial(kind, shelf="writing"), partial(kind, shelf="study")
