"""Choosing a cutoff, undoing resampling, and finding an unknown prevalence."""

from functools import cache

import sympy

from prevlib.core.formulas import odds
from prevlib.derivations.derivation import Derivation, DerivationStep, solved
from prevlib.derivations.symbols import CELLS, FP, TP, L, N, c_FN, c_FP, f, p, pi, q, s


@cache
def cheapest_cutoff() -> Derivation:
    """For calibrated probabilities, flag from c_FP / (c_FP + c_FN) upwards."""
    level = sympy.Eq(p * c_FN, (1 - p) * c_FP)
    gathered = sympy.Eq(sympy.collect(sympy.expand(level.lhs - level.rhs + c_FP), p), c_FP)
    steps = (
        DerivationStep(
            "At the cutoff, clearing the case (left) has the same expected cost as flagging it (right).",
            level,
        ),
        DerivationStep("Collect the terms that contain p on the left.", gathered),
        DerivationStep(
            "Solve for p. For any higher probability, flagging is cheaper than clearing.", solved(gathered, p)
        ),
    )
    return Derivation("Cheapest cutoff", steps, p, {c_FP: "fp", c_FN: "fn"})


@cache
def odds_correction() -> Derivation:
    """A probability p from data with a share s of positives, as a probability q at prevalence π."""
    at_target = sympy.Eq(odds(q), L * odds(pi))
    in_sample = odds(p) / odds(s)
    corrected = at_target.subs(L, in_sample)
    top, bottom = sympy.fraction(corrected.rhs)
    steps = (
        DerivationStep(
            "By Bayes's rule, the odds that a case is positive are the odds of the prevalence times L.",
            at_target,
        ),
        DerivationStep(
            "The same rule holds in the resampled data, so L is the odds of p divided by the odds of s.",
            corrected,
        ),
        DerivationStep(
            "Turn the odds back into a probability: odds / (1 + odds).", sympy.Eq(q, top / (top + bottom))
        ),
    )
    return Derivation("Corrected probability", steps, q)


@cache
def prevalence_from_flags() -> Derivation:
    """Rogan and Gladen's estimate of prevalence from f, the share flagged."""
    flagged = sympy.Eq(f, (TP + FP) / N)
    in_rates = sympy.Eq(f, sympy.factor_terms(flagged.rhs.subs(CELLS)))
    steps = (
        DerivationStep(
            "The share flagged is the true positives plus the false positives, out of all cases.", flagged
        ),
        DerivationStep("Replace each cell by its expected count, and cancel N.", in_rates),
        DerivationStep("Solve for π.", solved(in_rates, pi)),
    )
    return Derivation("Estimated prevalence", steps, pi)
