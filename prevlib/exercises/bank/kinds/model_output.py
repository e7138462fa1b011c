"""Reading what R prints: caret's table, pROC's area, a tree, and odds ratios."""

from fractions import Fraction

from prevlib.core import formulas
from prevlib.core.values import decimal, round_half_up
from prevlib.exercises.authoring import businesses, r_output
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.calculations import also, calculation, misread, wrong
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.judgements import NOTHING, either
from prevlib.exercises.authoring.numbers import sample
from prevlib.exercises.authoring.usual_mistakes import measure, under_caret
from prevlib.exercises.bank.registry import kind
from prevlib.exercises.model.exhibits import Printout
from prevlib.exercises.model.parts import Choice, Distractor
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import EULER, Term, amount, combine, rate, step
from prevlib.stats.areas import auc_of_counts

# For each business, its outcome and two predictors, as a data set would name them.
_COLUMNS = {
    businesses.FRAUD: ("fraud", "past_claims", "days_to_report"),
    businesses.LAPSE: ("lapse", "late_payments", "price_rises"),
    businesses.READMISSION: ("readmitted", "past_stays", "days_in_ward"),
    businesses.DISABILITY: ("long_claim", "past_absences", "diagnoses"),
    businesses.LITIGATION: ("lawsuit", "weeks_off_work", "complaints"),
    businesses.ARREARS: ("default", "late_payments", "other_loans"),
    businesses.PAYROLL: ("understated", "contractors", "late_returns"),
    businesses.BREACH: ("breach", "open_ports", "past_incidents"),
}


@kind("caret-printout-2", "validation", "caret's whole printout")
def _caret_printout(draw: Draw) -> Problem:
    def make() -> Table:
        business = draw.pick(BUSINESSES)
        size = draw.whole(1500, 4500, 100)
        positives = int(size * business.prevalence(draw)) + draw.whole(10, 19)
        rates = draw.percent(35, 80), Fraction(draw.whole(920, 994), 1000)
        return sample(business.scenario, rates, positives, size - positives)

    def p_value(table: Table) -> float:
        return r_output.beats_the_baseline(table.matrix)

    beats = draw.outcome("beats", (False, True))
    table = draw.until(make, lambda table: p_value(table) < 0.02 if beats else p_value(table) > 0.1)
    (no, yes), told = draw.pick([("0", "1"), ("No", "Yes")]), draw.pick((False, False, True))
    evidence = "It is shown to be more accurate than flagging nothing."
    none = "It is not shown to be more accurate than flagging nothing."
    test = (
        "That line tests accuracy against the No Information Rate, which is the accuracy of flagging nothing."
    )
    below = Term(Fraction(5, 100) - Fraction(p_value(table)))
    message = f"{test} Only a p-value below 0.05 is evidence."
    verdict = draw.decision(
        "test",
        "At the 5% level, what does the line “P-Value [Acc > NIR]” say about the model?",
        f"{test} The p-value is {'below' if beats else 'above'} 0.05.",
        [
            Option(text, NOTHING, "misread_p_value", message, needs=(need,))
            for text, need in ((evidence, below), (none, 0 - below))
        ],
    )
    flagged = step("share flagged", "rate", table.out_of_all(table.flagged))
    meaning = f"Count every case that is predicted {yes}, out of all the cases."
    methods = [
        wrong("swapped_positive_class", 1 - flagged, f"the share predicted {no}. {meaning}", throughout=True),
        wrong("gave_prevalence", table.prevalence, f"the share that are actually {yes}. {meaning}"),
        wrong("gave_joint_share", table.out_of_all(table.tp), f"the true positives alone. {meaning}"),
    ]
    figures = [
        measure(table, "sensitivity"),
        measure(table, "precision"),
        calculation("flagged", flagged, methods, meaning, table=table),
    ]
    parts = [*(part if told else under_caret(part, no) for part in figures), verdict]
    story = (
        f"In the test data, the target variable is {yes} for that class. R's caret package printed the"
        f" results below. Give each figure with the {table.scenario.positives} as the positives."
    )
    hints = (
        "Read the last line first. It names the class that caret treats as positive.",
        (
            "If caret has the other class as positive, its Specificity is your sensitivity, and its Neg Pred"
            " Value is your precision. You can also use the counts, where the rows are predictions."
        ),
    )
    remark = "Accuracy, its interval, its p-value and Kappa are the same whichever class is positive."
    printout = r_output.caret(table.matrix, no, yes, told=told)
    return Problem(table.scenario, story, parts, hints, remark, [printout], {"positive": yes if told else no})


def what_auc_means(draw: Draw, area: str) -> Choice:
    key = draw.pick(
        (
            f"A positive outscores a negative in {area} of pairs.",
            f"It ranks {area} of pairs rightly.",
            f"Of all pairs of one positive and one negative, it puts {area} in the right order.",
            f"The positive has the higher score in {area} of pairs.",
        )
    )
    rule = "AUC does not depend on a threshold: it compares the scores of one positive and one negative."
    others = [
        ("auc_as_accuracy", f"It classifies {area} of all the cases rightly.", "That is accuracy"),
        (
            "auc_as_precision",
            f"Of the cases that it flags, {area} turn out to be positive.",
            "That is precision",
        ),
        (
            "auc_as_sensitivity",
            f"At a threshold of 0.5, it finds {area} of the actual positives.",
            "That is sensitivity",
        ),
    ]
    wrong_ones = [
        Distractor(name, text, f"{what}, which needs a threshold. {rule}") for name, text, what in others
    ]
    return draw.choice("meaning", "What does the area say about the model?", key, rule, wrong_ones)


@kind("proc-printout-2", "validation", "pROC's area and its interval")
def _proc_printout(draw: Draw) -> Problem:
    business = draw.pick(list(_COLUMNS))
    scenario, size = business.scenario, draw.whole(1500, 4000, 100)
    cases = size * business.prevalence(draw)
    positives = [int(cases * draw.percent(*each)) + 1 for each in ((5, 15), (12, 22), (20, 30), (35, 60))]
    negatives = [int((size - cases) * draw.percent(*each)) for each in ((45, 65), (20, 30), (8, 15), (3, 8))]
    area, interval = auc_of_counts(positives, negatives)
    place = draw.outcome("place", range(3))
    marks = (interval.low - 0.03, (interval.low + area) / 2, interval.high + 0.03)
    old = f"{marks[place]:.2f}"
    verdicts = ("The new model's is higher.", "The test cannot tell them apart.", "The new model's is lower.")
    rule = f"Ask whether {old} lies below the interval, inside it or above it."
    low, high = (Term(Fraction(end) - Fraction(old)) for end in interval)
    versus = draw.decision(
        "versus",
        f"Many years of data show that the old model has an AUC of {old}. With 95% confidence, how"
        " does the new model's AUC compare with that?",
        f"{old} lies {('below', 'inside', 'above')[place]} the interval.",
        [
            Option(text, NOTHING, "ignored_the_interval", rule, needs)
            for text, needs in zip(verdicts, [(low,), (0 - low, high), (0 - high,)], strict=True)
        ],
    )
    yes, no = amount("cases", sum(positives)), amount("controls", sum(negatives))
    prevalence = step("prevalence in the test data", "rate", yes / (yes + no), "prevalence")
    words = "pROC calls the actual positives “cases”, and the actual negatives “controls”."
    methods = [
        wrong("gave_odds", yes / no, "cases per control. Prevalence is out of both together."),
        wrong("gave_complement", 1 - prevalence, f"the share of negatives. {words}"),
    ]
    parts = [
        calculation("prevalence", prevalence, methods, words),
        what_auc_means(draw, f"about {area:.0%}"),
        versus,
    ]
    story = (
        "In the test data, the target variable is 1 for that class. R's pROC package printed the"
        " results below for a new model."
    )
    hints = words, "The interval contains the values of the AUC that are consistent with these data."
    remark = f"The width of the interval depends mostly on the smaller class: here, the {yes} positives."
    printout = r_output.proc(_COLUMNS[business][0], positives, negatives)
    facts = {"counts": str([*positives, *negatives]), "old": old}
    return Problem(scenario, story, parts, hints, remark, [printout], facts)


@kind("tree-printout-2", "validation", "A tree as rpart prints it")
def _tree_printout(draw: Draw) -> Problem:
    business = draw.pick([each for each in _COLUMNS if each.percent_positive[1] >= 8])
    _, first, second = _COLUMNS[business]
    sizes = draw.whole(2400, 4000, 50), draw.whole(250, 450, 10), draw.whole(60, 120, 5)
    shares = draw.percent(2, 4), draw.percent(22, 28), draw.percent(56, 68)
    low, middle, high = ((int(n * share), n - int(n * share)) for n, share in zip(sizes, shares, strict=True))
    a, b = draw.whole(0, 3) + 0.5, draw.whole(1, 5) + 0.5
    branch = middle[0] + high[0], middle[1] + high[1]
    nodes = [
        r_output.Node(1, "root", low[0] + branch[0], low[1] + branch[1]),
        r_output.Node(2, f"{first}< {a}", *low),
        r_output.Node(3, f"{first}>={a}", *branch),
        r_output.Node(6, f"{second}< {b}", *middle),
        r_output.Node(7, f"{second}>={b}", *high),
    ]
    n6, n7 = amount("size of node 6", sizes[1]), amount("size of node 7", sizes[2])
    loss1, loss6, loss7 = (
        amount(f"loss in node {k}", loss)
        for k, loss in ((1, nodes[0].positives), (6, middle[0]), (7, high[1]))
    )
    cutoff = draw.pick((10, 15, 20, 30, 40, 50))
    yes7, no6 = (
        step("positives in node 7", "count", n7 - loss7),
        step("negatives in node 6", "count", n6 - loss6),
    )
    both_nodes, node_7 = (yes7 + loss6, loss7 + no6), (yes7.term, loss7)
    (real, false), (other_real, other_false) = (both_nodes, node_7) if cutoff <= 20 else (node_7, both_nodes)
    # What the two cells would be if the loss of node 7 were its positives.
    misread_real, misread_false = (loss7 + loss6, yes7 + no6) if cutoff <= 20 else (loss7, yes7.term)
    tp, fp = step("true positives", "count", real, "TP"), step("false positives", "count", false, "FP")
    loss = "A node predicts the class yval. Its loss is the number of its cases that are in the other class."
    leaves = (
        "Look at the nodes marked *. The second number in brackets is the chance of Yes. Flag each of those"
        f" nodes where it is {cutoff}% or more."
    )
    nodes_wrong = f"flagging the wrong nodes. {leaves}"
    as_positives = f"taking the loss for the number of positives in every node. {loss}"
    sensitivity = step("sensitivity", "rate", formulas.sensitivity(tp, loss1))
    precision = step("precision", "rate", formulas.precision(tp, tp + fp))
    methods = {
        tp: [
            wrong("misread_the_loss", misread_real, as_positives, throughout=True),
            wrong("flagged_wrong_nodes", other_real, nodes_wrong, throughout=True),
        ],
        fp: [
            wrong("misread_the_loss", misread_false, as_positives, throughout=True),
            wrong("flagged_wrong_nodes", other_false, nodes_wrong, throughout=True),
        ],
        sensitivity: [
            wrong("gave_precision", precision, "the precision. The root's loss counts all the positives.")
        ],
        precision: [
            wrong("gave_sensitivity", sensitivity, "the sensitivity. Precision is out of the flags.")
        ],
    }
    parts = [
        calculation(term.symbol.lower(), term, ways, f"{leaves} {loss}") for term, ways in methods.items()
    ]
    parts[0] = also(
        parts[0],
        misread(
            "flagged_wrong_nodes",
            {tp: tp + yes7 + loss6, fp: fp + loss7 + no6},
            "flagging node 3 as well. Its cases are those of nodes 6 and 7: use only the nodes marked *.",
        ),
    )
    flagged = n7 + n6 if cutoff <= 20 else n7
    parts[1] = also(
        parts[1], wrong("gave_all_flags", flagged, "all the cases flagged. Some of them are positive.")
    )
    everyone = amount("size of node 1", sum(sizes))
    parts[2] = also(
        parts[2],
        wrong("gave_joint_share", tp / everyone, "dividing by all the cases, and not by the positives."),
    )
    in_branch = "counting the positives of nodes 6 and 7 alone. The root's loss counts all the positives."
    parts[2] = also(parts[2], wrong("left_out", tp / (yes7 + loss6), in_branch))
    story = (
        "The target variable is Yes for that class. The model is the tree below, printed by R's rpart"
        f" package. A case is predicted positive if its node's chance of Yes is {cutoff}% or more. Find the"
        " figures below, for the training data."
    )
    remark = "The tree was fitted to these data, so expect it to do worse on new data."
    facts = {"cutoff": str(cutoff), "counts": str([low, middle, high])}
    return Problem(business.scenario, story, parts, (leaves, loss), remark, [r_output.rpart(nodes)], facts)


@kind("odds-ratios-2", "validation", "From a logistic model to a flag")
def _odds_ratios(draw: Draw) -> Problem:
    business, flags = draw.pick(list(_COLUMNS)), draw.outcome("flags", (False, True))
    _, first, second = _COLUMNS[business]
    base, one, other = (
        amount(name, Fraction(draw.whole(*size), 1000), unit="number")
        for name, size in (
            ("odds at the intercept", (11, 49, 2)),
            (f"odds ratio for {first}", (1610, 2590, 20)),
            (f"odds ratio for {second}", (1110, 1490, 20)),
        )
    )
    times = draw.whole(2, 3)
    odds = step("odds", "number", base * combine(one, "^", times) * other)
    chance = step("predicted probability for this case", "rate", formulas.probability(odds), "probability")
    cutoff = rate(
        "threshold",
        round_half_up(chance.exact * (draw.percent(60, 85) if flags else draw.percent(115, 150)), 2),
    )
    rule = (
        "Start from the odds under (Intercept). Multiply by each odds ratio as many times as the value of its"
        " predictor: twice if the predictor is 2."
    )
    scaled = base * (one * times) * other
    methods = [
        wrong("gave_odds", odds, "the odds. One step is left: probability = odds / (1 + odds)."),
        wrong(
            "multiplied_odds_ratio",
            formulas.probability(scaled),
            f"multiplying an odds ratio by its predictor. {rule}",
        ),
    ]
    summed = base + one * times + other
    exchanged = base * one * combine(other, "^", times)
    rarer = [
        wrong(
            "odds_ratios_as_log_odds",
            formulas.probability(combine(EULER, "^", summed)),
            f"taking the printed figures for log-odds. They are already exponentials. {rule}",
        ),
        *(
            wrong("added_odds_ratios", formulas.probability(each), f"adding the printed figures. {rule}")
            for each in (summed, base + one + other, base + combine(one, "^", times) + other)
        ),
        wrong(
            "used_other_quantity",
            formulas.probability(exchanged),
            f"exchanging the values of the two predictors. Here {first} is {times}.",
        ),
    ]
    sides = {"It is flagged": chance, "It is not flagged": cutoff}
    compare = "A case is flagged when its probability reaches the threshold."
    parts = [
        calculation(
            "probability", chance, methods, f"{rule} Then turn the odds into a probability.", rarer=rarer
        ),
        either(
            draw,
            "flag",
            f"At a threshold of {cutoff}, what happens to this case?",
            sides,
            "misapplied_the_cutoff",
            compare,
            compare,
        ),
    ]
    columns = {"(Intercept)": base, first: one, second: other}
    width = max(map(len, columns))
    lines = ([*columns], [decimal(each.exact, 3) for each in columns.values()])
    printout = "\n".join(
        ["> round(exp(coef(model)), 3)", *(" ".join(text.rjust(width) for text in line) for line in lines)]
    )
    story = (
        "The model is a logistic GLM, so its coefficients are log-odds. R has printed the exponential (EXP)"
        f" of each one below. One case has {first} = {times} and {second} = 1. The threshold is {cutoff}."
    )
    remark = "You add coefficients to get the log-odds, so you multiply their exponentials to get the odds."
    hints = rule, "Probability = odds / (1 + odds)."
    return Problem(
        business.scenario, story, parts, hints, remark, [Printout(printout)], {"times": str(times)}
    )
