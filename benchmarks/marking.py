"""Marking a whole question, with diagnosis, beside a bare right-or-wrong check by SymPy.

Run it with `python -m benchmarks.marking`. Every answer is an arbitrary wrong one, which is the
slowest case: the marker then tries every named mistake and every slip.
"""

import random
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from statistics import mean, median

import sympy

from prevlib.exercises import Question, case_studies, kinds, question, writing_tasks
from prevlib.exercises.model.parts import Choice
from tests.exercises.wrong_scripts import SETS, scripts, unexplained

REPEATS = 15
FOR_SYMPY = str.maketrans({",": "", "$": "", "%": "/100", "−": "-"})
FIXED = ("example-1", "example-2", "example-3", "check-1", "check-2", "check-3", "check-4", "check-5")
FORMULAS = {
    "formula-accuracy": ("p*Se + (1-p)*Sp", "p*Se + (1-p)*(1-Sp)/{}"),
    "formula-precision": ("p*Se/(p*Se + (1-p)*(1-Sp))", "p*Se/(p*Se + (1-p)*Sp/{})"),
}


def milliseconds(run: Callable[[int], object]) -> float:
    """The median processor time after a warm-up. Each run has its own number, to defeat caches."""
    times = []
    for number in range(101, 102 + REPEATS):
        started = time.process_time()
        run(number)
        times.append(time.process_time() - started)
    return 1000 * median(times[1:])


def ours(asked: Question, answer: str, number: int) -> None:
    typed = {part.id: answer.format(number * at) for at, part in enumerate(asked.marked_parts, 1)}
    wrong = {part.id: part.distractors[0].text for part in asked.parts if isinstance(part, Choice)}
    verdicts = asked.mark(typed | wrong)
    assert any(verdict.status == "incorrect" for verdict in verdicts.values())
    assert all(verdict.message for verdict in verdicts.values())  # Reading one sets off its diagnosis.


def sympy_numbers(asked: Question, answer: str, number: int) -> list[bool]:
    # Only this file's own text goes to sympify; a learner's never could.
    keys = [part.key.translate(FOR_SYMPY) for part in asked.marked_parts if not part.options]
    return [
        sympy.sympify(key, rational=True) == sympy.sympify(answer.format(number), rational=True)
        for key in keys
    ]


def sympy_formula(key: str, answer: str, number: int) -> bool:
    return bool(sympy.simplify(sympy.sympify(key) - sympy.sympify(answer.format(number))) == 0)


def report(name: str, own: float, peer: float, target: int) -> None:
    print(f"{name:<40}{own:>9.1f}{peer:>9.1f}{own / peer:>8.2f}{target:>9}")


def report_diagnoses() -> None:
    """How many model-written wrong scripts are explained, and how many guesses are."""
    for name in SETS:
        missed, wrong = unexplained(name)
        print(f"Every wrong box is explained in {wrong - len(missed)} of {wrong} scripts ({name}).")
        costs = [
            len(answers) - sum(verdict.credit for verdict in asked.mark(answers).values())
            for fault, asked, answers in scripts(name)
            if fault.startswith("slip")
        ]
        if costs:
            print(f"  {sum(cost > 1 for cost in costs)} of its {len(costs)} slips cost more than one mark.")
    chance = random.Random(1)
    guesses = [
        bool(asked.mark({part.id: f"{chance.uniform(0, 100):.2f}"})[part.id].mistake)
        for asked in (question(id, seed) for id in kinds() for seed in range(60))
        for part in asked.parts
        if not part.options
    ]
    print(f"{mean(guesses):.2%} of {len(guesses):,} random answers get a diagnosis.")


def main() -> None:
    print(f"{'Milliseconds per question':<40}{'prevlib':>9}{'SymPy':>9}{'ratio':>8}{'target':>9}")
    answer, rows = "(3000+{})/9901", []
    for asked in (question(id, 1) for id in (*FIXED, *kinds(), *writing_tasks(), *case_studies())):
        if not all(part.options for part in asked.marked_parts):
            own, peer = (milliseconds(partial(mark, asked, answer)) for mark in (ours, sympy_numbers))
            rows.append((own, peer, asked.id))
    rows.sort()
    for name, (own, peer, id) in (("Median", rows[len(rows) // 2]), ("Slowest", rows[-1])):
        report(f"{name} of {len(rows)} ({id})", own, peer, 25)
    for id, (key, wrong) in FORMULAS.items():
        own = milliseconds(partial(ours, question(id), wrong))
        report(id, own, milliseconds(partial(sympy_formula, key, wrong)), 100)

    seeds = count()
    building = milliseconds(lambda _: [question(id, next(seeds)).fingerprint for id in kinds()])
    print(f"\nBuilding a generated question takes {building / len(kinds()):.1f} ms on average.")
    report_diagnoses()


if __name__ == "__main__":
    main()
