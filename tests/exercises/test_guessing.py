"""No marks for guessing: neither the look of an option, nor one fixed script, nor made-up figures."""

from collections import Counter, defaultdict
from functools import cache
from random import Random
from statistics import mean

import pytest

from prevlib.exercises import case_studies, kinds, question, writing_tasks

SEEDS = 240
every_kind = pytest.mark.parametrize("id", [*kinds(), *writing_tasks(), *case_studies()])
HABITS = {
    "longest": lambda options: max(options, key=len),
    "shortest": lambda options: min(options, key=len),
    "first": lambda options: options[0],
    "last": lambda options: options[-1],
}


@cache
def questions(id):
    has_options = any(part.options for part in question(id).parts)
    return [question(id, seed) for seed in range(SEEDS if has_options else SEEDS // 4)]


def share_earned(asked, answers):
    verdicts = asked.mark({part.id: answers[part.id] for part in asked.parts if part.id in answers})
    return float(sum(verdict.credit for verdict in verdicts.values())) / len(asked.marked_parts)


@every_kind
@pytest.mark.slow
def test_the_look_and_place_of_an_option_are_within_15_points_of_chance(id):
    edges = defaultdict(list)
    for asked in questions(id):
        for part in filter(lambda part: part.options, asked.parts):
            options = len(part.options)
            for habit, pick in HABITS.items():
                is_key = pick(part.options) == part.key
                edges[part.id, "choose", habit].append(is_key - 1 / options)
                edges[part.id, "avoid", habit].append((not is_key) / (options - 1) - 1 / options)
    assert {name: round(mean(edge), 2) for name, edge in edges.items() if mean(edge) > 0.15} == {}


@every_kind
def test_the_best_constant_answers_earn_under_45_percent(id):
    keys = defaultdict(Counter)
    for asked in questions(id):
        for part in asked.marked_parts:
            keys[part.id][part.key] += 1
    constant = {part: own.most_common(1)[0][0] for part, own in keys.items()}
    assert mean(share_earned(asked, constant) for asked in questions(id)[:60]) < 0.45


@every_kind
def test_made_up_figures_earn_under_15_percent(id):
    chance = Random(id)
    scripts = [
        lambda part: "50%" if part.form == "rate" else "1",
        lambda part: "100",
        lambda part: "0",
        lambda part: f"{chance.uniform(1, 99):.2f}",
    ]
    for script in scripts:
        shares = [
            share_earned(asked, {part.id: script(part) for part in asked.marked_parts if not part.options})
            for asked in questions(id)[:20]
        ]
        assert mean(shares) < 0.15


def test_no_five_stories_supply_half_the_questions():
    stories = Counter(asked.text.split(".")[0] for id in kinds() for asked in questions(id)[:40])
    assert sum(count for _, count in stories.most_common(5)) < stories.total() / 2
