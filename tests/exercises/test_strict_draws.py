"""Every question on offer tests something, by checks that use only its text, its keys and its marker."""

import re
from itertools import combinations

import pytest

from prevlib.exercises import case_studies, kinds, question, writing_tasks

SEEDS = (*range(12), 5151)
every_id = pytest.mark.parametrize("id", [*kinds(), *writing_tasks(), *case_studies()])


def number(text):
    return float(re.sub("[$,%]", "", text).replace("−", "-"))


@every_id
def test_copying_a_given_earns_a_mark_only_where_it_always_would(id):
    earned = [
        {
            (part.id, name)
            for part in asked.marked_parts
            for name, given in asked.givens.items()
            if not part.options and asked.mark({part.id: given})[part.id].credit
        }
        for asked in (question(id, seed) for seed in SEEDS)
    ]
    # A figure that is read off, as the sensitivity is from a ROC curve, is right in several draws.
    assert [each for each in set().union(*earned) if sum(each in draw for draw in earned) < 2] == []


@every_id
def test_no_stated_rate_is_another_or_its_complement(id):
    for asked in (question(id, seed) for seed in SEEDS):
        rates = [number(text) for text in asked.givens.values() if text.endswith("%")]
        assert not any(a in (b, 100 - b) for a, b in combinations(rates, 2)), asked


def test_a_limit_rules_out_the_cutoff_that_would_save_most():
    for asked in (question("limited-flags-2", seed) for seed in range(200)):
        fee, stake = map(number, re.findall(r"\$[\d,]+\d", asked.text))
        limit = number(re.search(r"at most (\S+) flags", asked.text)[1])
        names, real, false = (line.split()[-4:] for line in asked.exhibit.splitlines()[1:])
        cuts = [
            (number(tp) * stake - (flags := number(tp) + number(fp)) * fee, flags, name)
            for name, tp, fp in zip(names, real, false, strict=True)
        ]
        saving, _, name = max(cut for cut in cuts if cut[1] <= limit)
        assert max(cuts)[1] > 1.1 * limit
        assert stake >= 3 * fee
        assert (asked.parts[0].key, number(asked.parts[1].key)) == (f"Cut at {name}", saving)


@pytest.mark.parametrize(("id", "least"), [("four-payoffs-2", 3), ("best-cutoff-2", 4)])
def test_the_best_rule_is_clear_of_the_next(id, least):
    for asked in (question(id, seed) for seed in range(60)):
        totals = [number(part.key) for part in asked.parts if "$" in part.key]
        # Each rule is measured against flagging nothing.
        gains = [total - totals[1] for total in totals] if id == "four-payoffs-2" else [*totals, 0]
        *_, second, best = sorted(gains)
        assert len(totals) == least
        assert best - second > 0.04 * abs(best), asked


def test_a_retired_id_keeps_a_draw_that_its_successor_would_reject():
    givens = question("cost-of-errors", 5151).givens
    assert (givens["prevalence"], givens["specificity"]) == ("3%", "97%")
