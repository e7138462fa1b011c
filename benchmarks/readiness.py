"""What "Am I ready?" tells simulated learners of known skill, on the day of an exam three weeks away.

python -m benchmarks.readiness [LEARNERS]
"""

import sys
from collections import Counter

from prevlib.practice.readiness import Level
from tests.simulated import Learner

DAYS = 21
SORTS = {
    "Right 95% of the time": {"skill": 0.95},
    "Right 85% of the time": {"skill": 0.85},
    "Right 70% of the time": {"skill": 0.7},
    "Right 50% of the time": {"skill": 0.5},
    "95%, but 30% on one objective": {"skill": 0.95, "blind_spot": "cutoffs"},
    "95%, but forgets overnight": {"skill": 0.95, "forgets": True},
    "95%, but never writes": {"skill": 0.95, "writes": False},
}


def main(count):
    print(f"{f'Of {count} learners':32}{'Good':>6}{'Too early':>11}{'Not yet':>9}")
    for name, sort in SORTS.items():
        learners = (Learner(seed=seed, **sort).choose("exam", DAYS).study(DAYS) for seed in range(count))
        told = Counter(learner.today.readiness.finding for learner in learners)
        print(
            f"{name:32}{told[Level.GOOD]:6}{told[Level.MISSING]:11}{told[Level.LOW]:9}",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
