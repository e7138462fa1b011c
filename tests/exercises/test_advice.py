"""Each study and writing task, worked again from what it shows. Its keys and its advice must agree."""

import re

import numpy as np
import pytest
from scipy.stats import beta

from prevlib.exercises import CATALOGUE, case_studies, question, writing_tasks
from tests.exercises.test_second_opinions import after, at, before, caret_cells, grid, holds, savings, value

EXAMINERS = {}


def examiner(check):
    EXAMINERS[check.__name__.replace("_", "-")] = check
    return check


def is_offered(asked):
    return CATALOGUE.current(asked.id) == asked.id


def advises(asked, *phrases):
    for phrase in phrases:
        assert phrase in asked.written_parts[-1].model_answer, (asked, phrase)


def amount_after(words, asked):
    return after(words, asked.written_parts[-1].model_answer)


def is_clear(asked, first, second, margin=1.05):
    """Whether two figures differ by the margin. A retired question keeps its close calls."""
    return not is_offered(asked) or max(first, second) > margin * min(first, second)


def stated_table(asked, prevalence="prevalence is"):
    rates = (after(words, asked.text) for words in (prevalence, "sensitivity", "specificity"))
    return at(*rates, 10_000)


def precision(tp, fn, fp, tn):
    return tp / (tp + fp)


def error_costs(asked):
    return after("positive costs", asked.text), after("negative costs", asked.text)


def real_chance(score, prevalence):
    return score * prevalence / (score * prevalence + (1 - score) * (1 - prevalence))


def ids_and_keys(asked, **expected):
    """The expected keys of the parts that this version of the question has."""
    holds(asked, **{part.id: expected[part.id] for part in asked.marked_parts})


@examiner
def fraud_screen(asked):
    cars, pilot = grid(asked, 0), grid(asked, 1)
    (se, sp), (pilot_se, pilot_sp) = (np.diag(each) / each.sum(1) for each in (cars, pilot))
    size, capacity = after("book has", asked.text), after("can investigate", asked.text)
    projected = at(after("prevalence at", asked.text), se, sp, size)
    # The pilot is a sample of the book, so a year is the pilot scaled up.
    by_the_pilot = (pilot * size / pilot.sum()).flatten()

    def priced(tp, fn, fp, tn):
        saving = savings(asked, tp, tp + fp)
        return (
            tp,
            fp,
            saving,
            "loses" if saving <= 1e-6 else "too many" if tp + fp > capacity + 1e-6 else "Adopt",
        )

    tp, fp, saving, decision = priced(*(by_the_pilot if is_offered(asked) else projected))
    ids_and_keys(
        asked,
        sensitivity=se,
        specificity=sp,
        precision=precision(*projected),
        direction="Higher" if precision(*projected) > precision(*cars.flat) else "Lower",
        pilot_sensitivity=pilot_se,
        pilot_specificity=pilot_sp,
        cause="Sensitivity" if se - pilot_se > 0.15 else "Specificity" if sp - pilot_sp > 0.08 else "Both",
        tp=tp,
        fp=fp,
        flags=tp + fp,
        saving=saving,
        decision=decision,
    )
    tp, fp, saving, decision = priced(*by_the_pilot)
    opening = {
        "Adopt": "we adopt the screen.",
        "too many": "only its highest scores.",
        "loses": "in its current form.",
    }
    advises(asked, opening[decision])
    assert amount_after("would (?:save|lose)", asked) == pytest.approx(abs(saving), abs=0.51)
    assert amount_after("raise about", asked) == pytest.approx(tp + fp, abs=0.51)
    fee, stake = after("cost of", asked.text), after("is worth", asked.text)
    assert is_clear(asked, tp + fp, capacity, 1.1)
    assert is_clear(asked, tp * stake, (tp + fp) * fee, 1.1)
    if is_offered(asked):
        assert stake >= 4 * fee
        assert 0 < after("net saving of", asked.text) == pytest.approx(priced(*projected)[2], abs=501)


@examiner
def lapse_calls(asked):
    payoffs, (tp, fp) = grid(asked, 0), grid(asked, 1)
    size, lapses, limit = (after(words, asked.text) for words in ("book has", "of which", "at most"))
    *totals, everyone, nobody = (
        (np.array([[a, lapses - a], [b, size - lapses - b]]) * payoffs).sum()
        for a, b in zip([*tp, lapses, 0], [*fp, size - lapses, 0], strict=True)
    )
    gains, names = np.array(totals) - nobody, asked.exhibits[1].rows[0][1:]
    best, chosen = gains.argmax(), np.where(tp + fp <= limit, gains, -np.inf).argmax()
    holds(
        asked,
        **dict(zip([part.id for part in asked.parts[4:]], gains, strict=False)),
        lift=tp[1] / (tp[1] + fp[1]) / (lapses / size),
        unlimited=f" {names[best]}",
        decision=f" {names[chosen]}",
    )
    assert gains[chosen] > 0
    assert totals[best] > everyone
    staffing = (
        "would add nothing"
        if best == chosen
        else f"{names[best]} and gain another ${gains[best] - gains[chosen]:,.0f}"
    )
    advises(asked, f"is {names[chosen]} or more", f"gain us ${gains[chosen]:,.0f},", staffing)
    assert all(is_clear(asked, calls, limit) for calls in tp + fp)
    assert best < chosen or not is_offered(asked)


def is_true(sentence, aucs, glm, trees):
    """Whether a sentence of the colleague's draft agrees with the exhibits."""
    figures = {
        "AUC near": aucs[1, 1],
        "of the time": aucs[0, 1],
        "are real": precision(*glm.flat),
        "are false alarms": 1 - precision(*glm.flat),
        "trees find": trees[0, 0] / trees[0].sum(),
        "The GLM flags": glm[1, 0] / glm[1].sum(),
    }
    actual = next(figure for words, figure in figures.items() if words in sentence)
    return abs(value(re.search(r"\d+\.\d+%?", sentence)[0]) - actual) < 0.001


@examiner
def two_models(asked):
    aucs, glm, trees = (grid(asked, place) for place in range(3))
    alarm, miss = error_costs(asked)
    costs = [each[1, 0] * alarm + each[0, 1] * miss for each in (glm, trees)]
    draft = re.split(r"\(\d\)", asked.text)[1:]
    (false,) = (number for number, each in enumerate(draft, 1) if not is_true(each, aucs, glm, trees))
    winner = ("GLM", "boosted trees")[np.argmin(costs)]
    holds(
        asked,
        fall=aucs[1, 0] - aucs[1, 1],
        best=("GLM", "trees")[aucs[:, 1].argmax()],
        glm_precision=precision(*glm.flat),
        trees_sensitivity=trees[0, 0] / trees[0].sum(),
        glm_cost=costs[0],
        trees_cost=costs[1],
        decision=winner,
        fault=f"Sentence {false}",
    )
    advises(asked, f"I recommend the {winner}", f"${min(costs):,.0f}, against ${max(costs):,.0f}")
    assert min(costs) < glm[0].sum() * miss
    flag_all_wins = glm[1].sum() * alarm < min(costs)
    assert flag_all_wins == ("Flagging all" in asked.model_answer)
    assert not (flag_all_wins and is_offered(asked))


@examiner
def oversampled_claims(asked):
    tp, fn, fp, tn = caret_cells(asked)
    se, sp, true = tp / (tp + fn), tn / (fp + tn), after("true prevalence is", asked.text)
    chance, (alarm, miss) = real_chance(after("claim scores", asked.text), true), error_costs(asked)
    distinct = int(after("contain", asked.text))
    found = round(se * distinct)
    two_sided, one_sided = beta.ppf([0.025, 0.05], found, distinct - found + 1)
    promise = after("at least", next(part.label for part in asked.parts if part.id == "promise"))
    holds(
        asked,
        sensitivity=se,
        specificity=sp,
        precision=precision(*at(true, se, sp)),
        probability=chance,
        decision="Flag it" if chance * miss > (1 - chance) * alarm else "not",
        promise="data support" if two_sided >= promise else "do not",
    )
    # Someone who takes a one-sided bound comes to the same answer.
    assert (one_sided >= promise) == (two_sided >= promise)
    assert amount_after("anywhere from", asked) == pytest.approx(two_sided, abs=0.00051)
    loses = precision(*at(true, se, sp)) * miss < (1 - precision(*at(true, se, sp))) * alarm
    assert loses == ("cost more than they save" in asked.model_answer)
    assert amount_after("is at least", asked) == pytest.approx(alarm / (alarm + miss), abs=0.00051)


@examiner
def keep_or_drop(asked):
    tp, fn, fp, _ = stated_table(asked)
    has_action = "is worth" in asked.text
    fee = after("cost of" if has_action else "flag costs", asked.text)
    stake = after("is worth" if has_action else "positive saves", asked.text)
    saving, flag_all = round(tp * stake - (tp + fp) * fee, 6), (tp + fn) * stake - 10_000 * fee
    ids_and_keys(
        asked, tp=tp, precision=tp / (tp + fp), saving=saving, decision="Keep" if saving > 0 else "Drop"
    )
    advises(
        asked, *(["we keep the model"] if saving > 0 else ["we drop the model", "only the highest risks"])
    )
    assert fp > tp, "The manager says that flagging nothing is more accurate."
    flag_all_wins = flag_all > max(saving, 0) + 1e-6
    assert flag_all_wins == ("would gain even more" in asked.model_answer)
    assert not (flag_all_wins and is_offered(asked))
    assert is_clear(asked, tp * stake, (tp + fp) * fee)


@examiner
def accuracy_in_words(asked):
    tp, fn, fp, tn = stated_table(asked)
    ids_and_keys(
        asked, fn=fn, baseline_accuracy=(fp + tn) / 10_000, direction="Higher" if tp > fp + 1e-6 else "Lower"
    )
    assert tp < fn, "The director is wrong that it finds nearly all."
    assert amount_after("and misses", asked) == pytest.approx(fn, abs=0.51)
    assert amount_after("would score", asked) == pytest.approx((fp + tn) / 10_000)


@examiner
def report_a_move(asked):
    old, new = stated_table(asked, "with prevalence"), stated_table(asked)
    way = "Higher" if precision(*new) > precision(*old) else "Lower"
    ids_and_keys(asked, precision=precision(*new), accuracy=(new[0] + new[3]) / 10_000, direction=way)
    assert amount_after("expect a precision of", asked) == pytest.approx(precision(*new), abs=0.00051)


@examiner
def explain_false_alarms(asked):
    tp, _, fp, _ = stated_table(asked)
    holds(asked, tp=tp, fp=fp, most="Real" if tp > fp else "False")
    assert amount_after("expect", asked) == pytest.approx(fp / (tp + fp), abs=0.00051)
    assert fp / (tp + fp) > after("expects only", asked.text)
    assert is_clear(asked, tp, fp)


@examiner
def compare_vendors(asked):
    prevalence = after("prevalence is", asked.text)
    rates = [
        [*map(value, pair)] for pair in re.findall(r"sensitivity (\d+%) and specificity (\d+%)", asked.text)
    ]
    ours, theirs = (precision(*at(prevalence, *each)) for each in rates)
    holds(asked, ours=ours, theirs=theirs, decision="Keep" if ours > theirs else "Buy")
    advises(asked, "So ours is" if ours > theirs else "So the vendor's is")
    # The better model is better on both rates, so no costs could turn the advice.
    assert set(np.sign(np.subtract(*rates))) == {np.sign(ours - theirs)}


@examiner
def justify_a_cutoff(asked):
    (alarm, miss), today = error_costs(asked), after("threshold is", asked.text)
    risks = np.linspace(0, 1, 10_001)
    cheapest = risks[(risks * miss >= (1 - risks) * alarm).argmax()]
    holds(asked, direction="Higher" if cheapest > today else "Lower")
    advises(asked, *(("raise", "fewer false alarms") if cheapest > today else ("lower", "more false alarms")))
    assert amount_after("to about", asked) == pytest.approx(cheapest, abs=0.00061)
    assert 0 < today <= (0.9 if is_offered(asked) else 1)


@examiner
def explain_auc(asked):
    real, needed = precision(*stated_table(asked)), after("cover its costs,", asked.text)
    holds(asked, precision=real, decision="is good enough" if real > needed else "not good enough")
    advises(asked, "covers its costs" if real > needed else "loses money")
    assert real < after("AUC is", asked.text)
    assert is_clear(asked, real, needed)


@examiner
def spend_a_budget(asked):
    cases, positives = grid(asked)
    gains = savings(asked, positives, cases)
    worth_flagging = int(np.cumsum([0, *gains]).argmax())
    holds(asked, first=gains[0], second=gains[1], decision="Extend" if worth_flagging > 1 else "Keep")
    advises(asked, "extend the work" if worth_flagging > 1 else "flag only the top fifth")
    advises(
        asked,
        {1: "no further", 2: "no further", 3: "top three", 4: "top four", 5: "all five"}[worth_flagging],
    )
    assert worth_flagging <= 2 or not is_offered(asked)


@examiner
def explain_overfitting(asked):
    aucs = grid(asked)
    winner = ("regression", "forest")[aucs[:, 1].argmax()]
    holds(asked, fall=aucs[1, 0] - aucs[1, 1], best=winner)
    advises(
        asked, f"use the {winner}", f"about {aucs[:, 1].max():.3f}", f"do not promise the {aucs[1, 0]:.3f}"
    )


@examiner
def explain_resampling(asked):
    chance = real_chance(after("score of", asked.text), after("true prevalence is", asked.text))
    bar = before("or more", asked.text)
    holds(asked, probability=chance, decision="Act" if chance > bar else "Leave")
    advises(asked, "please act" if chance > bar else "do not act")
    assert is_clear(asked, chance, bar)


@examiner
def choose_a_model(asked):
    aucs, gross, running = grid(asked).T
    names, net = np.array(["GLM", "single tree", "boosted trees"]), gross - running
    is_usable = np.array(["no arithmetic" not in asked.text, True, "nobody needs the reasons" in asked.text])
    best = np.where(is_usable, net, -np.inf).argmax()
    holds(asked, extra=net[2] - net[0], decision=names[best])
    advises(asked, f"we use the {names[best]}.", f"{names[best]} would save ${net[best]:,.0f} a year")
    given_up = net.max() - net[best]
    assert (given_up > 0) == (f"costs us ${given_up:,.0f}" in asked.model_answer)
    assert is_usable.all() or given_up > 0, "A requirement must change the choice."
    assert aucs.argmax() == 2
    assert list(aucs.argsort()) == list(gross.argsort())
    assert all(is_clear(asked, net[best], other) for other in np.delete(net, best))


@examiner
def executive_summary(asked):
    (tp, fn), (fp, _) = test = grid(asked, 1)
    model, everyone = savings(asked, tp, tp + fp), savings(asked, tp + fn, test.sum())
    best, scale = np.argmax([model, everyone, 0]), after("insurer has", asked.text) / test.sum()
    holds(
        asked,
        saving=model,
        flag_all=everyone,
        decision=("predicted positives", "every case", "nothing")[best],
        yearly=model * scale,
    )
    advises(asked, ("we use the model", "without the model", "do not act")[best])
    for choice, saving in (
        ("using the model", model),
        (" ".join(re.search(r"has (\S+) (\w+) a year", asked.text).groups()), everyone),
    ):
        advises(asked, f"{choice} would {'save' if saving > 0 else 'lose'} ${abs(saving) * scale:,.0f}")
    advises(asked, f"found {tp:,.0f} of the {tp + fn:,.0f} ", f"raised {fp:,.0f} false alarms")
    assert amount_after("found that about", asked) == pytest.approx((tp + fn) / test.sum(), abs=0.00051)
    assert after("built from", asked.text) == 4 * test.sum()
    for name, ratio, p_value in asked.exhibits[0].rows[1:]:
        size = "much" if abs(np.log(float(ratio))) > np.log(2) else "somewhat"
        effect = f"{size} {'higher' if float(ratio) > 1 else 'lower'}"
        is_significant = float(p_value.removeprefix("below ")) < 0.05
        advises(asked, f"{effect if is_significant else 'no clear link'} with {name.lower()}")


@pytest.mark.parametrize("id", [id for id in CATALOGUE.listings if question(id).written_parts])
@pytest.mark.parametrize("seeds", [range(30), pytest.param(range(30, 300), marks=pytest.mark.slow)], ids=str)
def test_the_advice_is_the_best_on_all_that_the_question_shows(id, seeds):
    current = CATALOGUE.current(id)
    assert current in (*writing_tasks(), *case_studies())
    for seed in seeds:
        EXAMINERS[current.removesuffix("-2")](question(id, seed))


def test_the_pilot_overturns_the_business_case_in_about_half_of_the_studies():
    studies = [question("fraud-screen-2", seed) for seed in range(60)]
    overturned = sum(
        "too high" in each.model_answer and "do not adopt" in each.model_answer for each in studies
    )
    assert 20 <= overturned <= 40
