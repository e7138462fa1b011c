"""What a machine can fairly say of a written answer. Whether it is a good one is left to a person."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from prevlib.core.spelling import numeral_readings
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.rubrics import Point

WHOLE_ANSWER = "The whole answer"
FEWEST_WORDS = 3
MOST_POINTS_A_SENTENCE = 2

_SENTENCE_END = re.compile(r"(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.)(?<!approx\.)(?<=[.!?])\s+|\s*\n\s*")
_NUMERAL = r"\d{1,15}(?:[.,]\d{1,15}){0,5}|(?<!\w)\.\d{1,15}"
_FIGURE = re.compile(
    rf"(?<![\w.,])[$£€]?(?P<numeral>{_NUMERAL})(?!\d)"
    r"(?: ?(?P<scale>%|per ?cent\b|k\b|thousand\b|m\b|million\b))?"
    rf"(?:(?:/| (?:in|out of)(?: every)? )(?P<total>{_NUMERAL}))?",
    re.IGNORECASE,
)
_SCALES: dict[str, Fraction | int] = {
    "%": Fraction(1, 100),
    "p": Fraction(1, 100),
    "k": 1000,
    "t": 1000,
    "m": 10**6,
}
# "1 in 4" and "$12,000" are round figures. They stand for anything this near.
_NEAR = Fraction(1, 8)
_IN_WORDS = re.compile(
    r"\b(two|three|four|five|six|seven|eight|nine|ten|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|hundred|half|twice|double|(third|quarter|fifth|tenth)s?)\b",
    re.IGNORECASE,
)
_PLAIN_WORDS = {
    r"sensitivity|recall|true positive rate|TPR": "the share of the real cases that are found",
    r"specificity|false positive rate|FPR": "the share of the other cases that are left alone, or flagged",
    r"precision|positive predictive value|PPV": "the share of flags that are real",
    r"negative predictive value|NPV": "the share of all-clears that are right",
    r"prevalence|base rate|class imbalance|imbalanced": "how common the outcome is",
    r"false positives?|FP": "false alarms",
    r"false negatives?|FN": "misses",
    r"true positives?|TP": "real cases found",
    r"true negatives?|TN": "cases rightly left alone",
    r"AUC|ROC|F1|kappa": "what the figure counts",
    r"confusion matrix|classifier|no information rate": "the results, or the model",
    r"overfit\w*": "learnt the accidents of its data",
    r"(over|under|re)-?sampl\w+": "changed the mix of cases",
    r"calibrat\w+|log-?odds": "whether its probabilities can be taken at face value",
    r"leakage": "used facts that are only known afterwards",
}
_COMMON = frozenset(
    "that this with from have will were they them their there than then what when which would been".split()  # noqa: SIM905
)


class Figure(NamedTuple):
    """A number in prose, and each thing that it may mean: a value, give or take its rounding."""

    text: str
    meanings: tuple[tuple[Fraction, Fraction], ...]

    def states(self, value: Fraction) -> bool:
        return any(abs(abs(value) - meant) <= slack for meant, slack in self.meanings)


class Claim(NamedTuple):
    """A point of the rubric, the sentence that its writer pointed to, and why that cannot earn it."""

    point: str
    sentence: str
    objection: str

    @property
    def is_earned(self) -> bool:
        return bool(self.sentence) and not self.objection


def sentences(text: str) -> list[str]:
    """Each different sentence or line, in order."""
    return [*dict.fromkeys(filter(None, (" ".join(each.split()) for each in _SENTENCE_END.split(text))))]


def _slack(value: Fraction) -> Fraction:
    """Half a unit in the last place. A figure that ends in zeros is rougher."""
    unit = Fraction(10**15)
    while value % unit:
        unit /= 10
    return min(unit, value * _NEAR) if unit > 1 else unit / 2


def _meanings(found: re.Match[str]) -> Iterator[tuple[Fraction, Fraction]]:
    # Without its sign, a number may still be a percentage, or so many in a hundred or a thousand.
    scales = [_SCALES[found["scale"][0].lower()]] if found["scale"] else [Fraction(1), _SCALES["%"]]
    for value in numeral_readings(found["numeral"]):
        yield from ((value * scale, _slack(value) * scale if value else value) for scale in scales)
        for total in filter(None, numeral_readings(found["total"] or "0")):
            yield value / total, value / total * _NEAR


def figures(text: str) -> list[Figure]:
    return [Figure(found[0], tuple(_meanings(found))) for found in _FIGURE.finditer(text)]


def stray_figures(answer: str, known: Collection[Fraction]) -> list[str]:
    """The figures that match none of the known values. Small counts and round totals need no source."""
    harmless = re.compile(r"\d|10|1,?0{2,5}|10,000|100,000|(0|50|100) ?%|0\.5")
    stray = (
        figure.text
        for figure in figures(answer)
        if not harmless.fullmatch(figure.text) and not any(map(figure.states, known))
    )
    return [*dict.fromkeys(stray)]


def jargon(part: Prose, answer: str) -> dict[str, str]:
    """The terms that the part's reader would not know and is not told, with plain words for each."""
    found = {}
    for terms, plain in _PLAIN_WORDS.items() if any(point.is_style for point in part.rubric) else ():
        term = rf"\b(?:{terms})\b"
        explained = rf"{term}[”\"']?(?: ?[(:—–]|,? (?:which|means|meaning|that is|i\.e\.|is the|or the))"
        introduced = rf"(?:\(|called |known as )(?:the |its )?[“\"']?{term}"
        used = re.search(term, answer, re.IGNORECASE)
        if used and not re.search(f"{explained}|{introduced}", answer, re.IGNORECASE):
            found[used[0]] = plain
    return found


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[^\W\d]{4,}", text.lower()) if word not in _COMMON}


def _objection(point: Point, sentence: str, asked: str, topic: Collection[str]) -> str:
    stated = any(figure.states(term.exact) for figure in figures(sentence) for term in point.figures)
    if point.figures and not stated and not _IN_WORDS.search(sentence):
        return "That sentence does not give the figure."
    if len(sentence.split()) < FEWEST_WORDS:
        return "That is too short to make a point."
    if sentence in asked:
        return "That sentence is copied from the question."
    if not stated and _stems(sentence).isdisjoint(topic):
        return "That sentence does not seem to be about this question."
    return ""


def _style_objection(part: Prose, answer: str, others: Iterable[Claim]) -> str:
    if terms := jargon(part, answer):
        return f"Explain or replace “{next(iter(terms))}” first."
    return (
        "" if any(claim.is_earned for claim in others) else "Plain words earn this only beside another point."
    )


def weigh(part: Prose, asked: str, answer: str, cited: Sequence[str]) -> list[Claim]:
    """Each point, with the sentence cited for it. One that is no longer in the answer has lapsed."""
    own, uses = {WHOLE_ANSWER, *sentences(answer)}, Counter[str]()
    topic = _stems(" ".join([asked, part.label, part.model_answer, *(point.text for point in part.rubric)]))
    claims = []
    for point, sentence in zip(part.rubric, [*cited, *[""] * part.marks], strict=False):
        sentence = sentence if sentence in own and answer.strip() else ""
        objection = ""
        if sentence not in ("", WHOLE_ANSWER):
            objection = _objection(point, sentence, asked, topic)
            uses[sentence] += not objection
            if not objection and uses[sentence] > MOST_POINTS_A_SENTENCE:
                objection = "That sentence already earns two points, which is the most."
        claims.append(Claim(point.text, sentence, objection))
    of_substance = [claim for claim, point in zip(claims, part.rubric, strict=True) if not point.is_style]
    return [
        claim._replace(objection=_style_objection(part, answer, of_substance))
        if point.is_style and claim.sentence
        else claim
        for claim, point in zip(claims, part.rubric, strict=True)
    ]
