"""The workbook's own catalogue, and the decorators that put a question in it."""

from prevlib.exercises.bank.catalogue import Catalogue

CATALOGUE = Catalogue()
fixed, kind = CATALOGUE.fixed, CATALOGUE.kind
