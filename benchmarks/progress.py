"""The progress view and the backup link on a long record, beside merely reading its rows.

python -m benchmarks.progress [ATTEMPTS]
"""

import json
import os
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from datetime import timedelta
from random import Random
from statistics import median

from msgspec import structs

from prevlib import panels, practice
from prevlib.exercises import kinds, question
from prevlib.practice.attempts import attempt
from prevlib.record.backup import pack
from prevlib.record.events import new_id, now
from prevlib.record.log import current_log

DAYS = 365
RUNS = 5


def simulated_attempts(count, chance):
    """A year of study: every attempt is on a question of its own, and about one part in six is wrong."""
    models = []
    for _ in range(2000):
        asked = question(chance.choice(kinds()), chance.randrange(10**9))
        answers = {
            part.id: chance.choice([*part.mistakes.values(), "7"]) if chance.random() < 1 / 6 else part.key
            for part in asked.parts
        }
        models += filter(None, [attempt(asked, answers, asked.mark(answers))])
    start = now() - timedelta(days=DAYS)
    for number in range(count):
        model = chance.choice(models)
        asked = structs.replace(model.question, seed=chance.randrange(10**9))
        yield structs.replace(
            model, id=new_id(), time=start + timedelta(DAYS * number / count), question=asked
        )


def read_rows():
    with closing(sqlite3.connect(current_log().store.path)) as database:
        return [json.loads(body) for (body,) in database.execute("SELECT body FROM events")]


def check_an_answer():
    return practice.submit(question("check-1"), {"precision": "95%"})


def seconds(action):
    times = []
    for _ in range(RUNS):
        check_an_answer()  # A new attempt, so that nothing is served from a cache.
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return median(times)


def main(count):
    log = current_log()
    log.merge(simulated_attempts(count, Random(0)))
    backup = len(pack(log.read()))
    size = log.store.path.stat().st_size
    print(f"{count:,} attempts: record {size / 1e6:.1f} MB, backup {backup / 1e6:.1f} MB")
    peer = seconds(read_rows)
    print(f"{'Read the rows with sqlite3 and json':38}{peer * 1000:7.0f} ms")
    for name, action in (
        ("Open the progress view", panels.Progress),
        ("Make the backup link", panels.Backup),
        ("Mark and record an answer", check_an_answer),
    ):
        taken = seconds(action)
        print(f"{name:38}{taken * 1000:7.0f} ms   {taken / peer:.2f} times the reading")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["PREVLIB_HOME"]:
        main(int(sys.argv[1]) if sys.argv[1:] else 50_000)
