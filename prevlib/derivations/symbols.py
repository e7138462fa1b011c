"""The symbols of the derivations, and what each means in terms of N, π, Se and Sp."""

import sympy

from prevlib.core import formulas

# A formula prints its symbols in this order. An underscore starts a subscript.
ORDER = sympy.symbols("TP FN FP TN N k P f p q L s π Se Sp c_FP c_FN", positive=True)
TP, FN, FP, TN, N, k, P, f, p, q, L, s, pi, Se, Sp, c_FP, c_FN = ORDER

CELLS = dict(zip((TP, FN, FP, TN), formulas.cells(*formulas.class_sizes(N, pi), Se, Sp), strict=True))
MEANINGS = CELLS | {P: N * pi, k: (1 - pi) / pi}

# The ways in which a formula writes each cell: by name, as an expected count, and as a share of all cases.
CELL_FORMS = {form: cell.name.lower() for cell, count in CELLS.items() for form in (cell, count, count / N)}
