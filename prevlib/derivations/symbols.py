"""The symbols of the derivations, and what each means in terms of N, π, Se and Sp."""

import sympy

# A formula prints its symbols in this order. An underscore starts a subscript.
ORDER = sympy.symbols("TP FN FP TN N P f p q L s π k Se Sp c_FP c_FN", positive=True)
TP, FN, FP, TN, N, P, f, p, q, L, s, pi, k, Se, Sp, c_FP, c_FN = ORDER

CELLS = {
    TP: N * pi * Se,
    FN: N * pi * (1 - Se),
    FP: N * (1 - pi) * (1 - Sp),
    TN: N * (1 - pi) * Sp,
}
MEANINGS = CELLS | {P: N * pi, k: (1 - pi) / pi}

# The ways in which a formula writes each cell: by name, as an expected count, and as a share of all cases.
CELL_FORMS = {form: cell.name.lower() for cell, count in CELLS.items() for form in (cell, count, count / N)}
