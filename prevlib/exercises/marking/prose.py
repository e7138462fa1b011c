"""What a program can be sure of in a written answer: its sentences, and whether they give the figures.

It cannot tell what a sentence means, so whether one makes a point is for its writer to judge.
"""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from itertools import permutations, product
from typing import NamedTuple

from prevlib.exercises.marking.stated_figures import Figure, figures
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.rubrics import Point
from prevlib.exercises.model.terms import Term, evaluate

WHOLE_ANSWER = "The whole answer"

_SENTENCE_END = re.compile(r"(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.)(?<!approx\.)(?<=[.!?])\s+|\s*\n\s*")
_LIST_MARKER = re.compile(r"^(?:\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.):]+(?: |$)|\W+$)", re.IGNORECASE)
_SPEAKS_OF_ODDS = re.compile(r"\b(?:every|each|per|times|to (?:1|one))\b|\d ?: ?\d", re.IGNORECASE)
# Of one sentence, no more than this is read. Every pair of its figures is tried.
_MOST_CHARACTERS, _MOST_FIGURES = 2000, 20
_PLAIN_WORDS = {
    r"sensitivity|recall|true positive rate|TPR": "the share of the real cases that are found",
    r"specificity": "the share of the other cases that are not flagged",
    r"false positive rate|FPR": "the share of the other cases that are flagged",
    r"precision|positive predictive value|PPV": "the share of flags that are real",
    r"negative predictive value|NPV": "the share of negative predictions that are right",
    r"prevalence|base rate|class imbalance|imbalanced": "how common the outcome is",
    r"false positives?(?! rate)|FP": "false alarms",
    r"false negatives?|FN": "misses",
    r"true positives?(?! rate)|TP": "real cases found",
    r"true negatives?|TN": "cases correctly not flagged",
    r"AUC|ROC|F1|kappa": "what the figure counts",
    r"confusion matrix|classifier|no information rate": "the results, or the model",
    r"overfit\w*": "learned chance patterns in its data",
    r"(over|under|re)-?sampl\w+": "changed the mix of cases",
    r"calibrat\w+|log-?odds": "whether its probabilities match the real chances",
    r"leakage": "used facts that are only known afterwards",
}


class Facts(NamedTuple):
    """Every value in a question and its working, and what the learner's boxes put in place of some."""

    values: Collection[Fraction]
    in_boxes: Mapping[Term, Fraction]

    def include(self, figure: Figure) -> bool:
        return figure.is_among(self.values) or figure.is_among(self.in_boxes.values())


class Claim(NamedTuple):
    """A point of the rubric, and the sentence that its writer chose for it.

    An `objection` says which figure the sentence lacks, and stops it counting. A `caution` does not.
    """

    point: str
    sentence: str
    objection: str = ""
    caution: str = ""

    @property
    def is_earned(self) -> bool:
        return bool(self.sentence) and not self.objection


def sentences(text: str) -> list[str]:
    """Each different sentence or line, in order. The "1." that numbers a list is none."""
    pieces = (" ".join(piece.split()) for piece in _SENTENCE_END.split(text))
    return [*dict.fromkeys(piece for piece in pieces if _LIST_MARKER.sub("", piece))]


def _figures_in(sentence: str) -> list[Figure]:
    return figures(_LIST_MARKER.sub("", sentence[:_MOST_CHARACTERS]))[:_MOST_FIGURES]


def stray_figures(part: Prose, answer: str, facts: Facts) -> list[str]:
    """The figures that come from neither the question nor the learner's boxes."""
    asked = (value for point in part.rubric for value in _values_for(point, facts.in_boxes))
    known = {*asked, *facts.values, *facts.in_boxes.values()}
    stray = (
        figure.text
        for sentence in sentences(answer)
        for figure in _figures_in(sentence)
        if not figure.needs_no_source and not any(map(figure.states, known))
    )
    return [*dict.fromkeys(stray)]


def jargon(part: Prose, answer: str) -> dict[str, str]:
    """The terms that the part's reader may not know and is not told, with plain words for each."""
    found = {}
    for terms, plain in _PLAIN_WORDS.items() if any(point.is_style for point in part.rubric) else ():
        term = rf"\b(?:{terms})\b"
        explained = rf"{term}[”\"']?(?: ?[(:—–]|,? (?:which|means|meaning|that is|i\.e\.|is the|or the))"
        introduced = rf"(?:\(|called |known as )(?:the |its )?[“\"']?{term}"
        used = re.search(term, answer, re.IGNORECASE)
        if used and not re.search(f"{explained}|{introduced}", answer, re.IGNORECASE):
            found[used[0]] = plain
    return found


def _values(terms: Sequence[Term], in_boxes: Mapping[Term, Fraction]) -> list[Fraction]:
    values = (evaluate(term, in_boxes) for term in terms)
    return [abs(value) for value in values if value is not None]


def _comparisons(pair: Sequence[Fraction]) -> list[Fraction]:
    """The single figures that set two values against each other: their difference and their ratios."""
    if len(pair) < 2 or not all(pair):
        return []
    low, high = sorted(pair)
    return [high - low, high / low, low / high, high / low - 1, 1 - low / high]


def _values_for(point: Point, in_boxes: Mapping[Term, Fraction]) -> list[Fraction]:
    """Every value that a sentence for this point may give, by the key and by the learner's boxes."""
    values = []
    for instead in ({}, in_boxes):
        pair = _values(point.both or (), instead)
        values += [*_values(point.figures, instead), *pair, *_comparisons(pair)]
    return values


def _gives_its_figures(
    point: Point, own: Sequence[Figure], beside: Sequence[Figure], in_boxes: Mapping[Term, Fraction]
) -> bool:
    """Whether a sentence gives a figure that the point asks for. One beside it may complete a pair."""
    if any(figure.states(value) for figure, value in product(own, _values(point.figures, in_boxes))):
        return True
    pair = _values(point.both or (), in_boxes)
    # With prevalences of 4% and 2%, "2%" is one of the two, and not their difference.
    compares = (
        figure.states(value) and figure.distance_from(value) < min(map(figure.distance_from, pair))
        for figure, value in product(own, _comparisons(pair))
    )
    gives_each = (
        first is not second and first.states(one) and second.states(other)
        for (one, other), first, second in product(permutations(pair, 2), own, [*own, *beside])
    )
    return any(compares) or any(gives_each)


def _recasts_a_rate(point: Point, sentence: str, own: Sequence[Figure]) -> bool:
    """Whether it gives a rate as "three false alarms for every real one" or "of 20 flags, 5 are real"."""
    rates = [rate for value in _values(point.figures, {}) if 0 < value < 1 for rate in (value, 1 - value)]
    counts = [figure for figure in own if figure.unit == "bare"]
    odds = (
        [form for rate in rates for form in (1 / rate, 1 / rate - 1)]
        if _SPEAKS_OF_ODDS.search(sentence)
        else []
    )
    shares = (
        some.states(rate * whole.meanings[0].value)
        for (some, whole), rate in product(permutations(counts, 2), rates)
    )
    # In "three for every one", the odds are the three.
    sides = [figure for figure in counts if figure.meanings[0].value != 1] or counts
    return any(figure.states(value) for figure, value in product(sides, odds)) or any(shares)


def _claim(point: Point, sentence: str, neighbours: Sequence[str], facts: Callable[[], Facts]) -> Claim:
    """The claim for one point. `facts` is slow, so it is called only where the key does not settle it."""
    claim = Claim(point.text, sentence)
    if not (point.figures or point.both):
        return claim
    own, beside = _figures_in(sentence), [figure for each in neighbours for figure in _figures_in(each)]
    if _gives_its_figures(point, own, beside, {}) or _recasts_a_rate(point, sentence, own):
        return claim
    known = facts()
    if _gives_its_figures(point, own, beside, known.in_boxes):
        return claim._replace(
            caution="Its figures follow from your own boxes, and differ from the example's."
        )
    others = [figure for figure in own if not figure.needs_no_source and known.include(figure)]
    is_a_pair = any(
        first.unit == second.unit and first.text != second.text for first, second in permutations(others, 2)
    )
    if is_a_pair if point.both else others:
        return claim._replace(
            caution="Its figures come from the question, but are not those of the example. Does it still make"
            " the point?"
        )
    if point.both:
        return claim._replace(
            objection="This point compares two figures, and that sentence does not give both."
        )
    return claim._replace(objection="That sentence does not give the figure.")


def weigh(part: Prose, answer: str, cited: Sequence[str], facts: Callable[[], Facts]) -> list[Claim]:
    """Each point, with the sentence chosen for it. One that is no longer in the answer has lapsed."""
    own, claims = sentences(answer), []
    for point, sentence in zip(part.rubric, [*cited, *[""] * part.marks], strict=False):
        if sentence in own:
            place = own.index(sentence)
            neighbours = own[max(place - 1, 0) : place] + own[place + 1 : place + 2]
            claims.append(_claim(point, sentence, neighbours, facts))
        else:
            claims.append(Claim(point.text, WHOLE_ANSWER if own and sentence == WHOLE_ANSWER else ""))
    return claims
