"""A typed answer to the values that it can mean, once its working, words and units are dealt with."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import product
from math import isclose

from prevlib.core.spelling import LONGEST_TEXT, plain, without_currency
from prevlib.core.values import round_half_up
from prevlib.exercises.marking.grammar import LONE_NUMBER, MOST_PLACES, Expression, has_symbols, parse
from prevlib.exercises.marking.words import Unreadable, without_words
from prevlib.exercises.model.arithmetic import Value
from prevlib.exercises.model.terms import Term

LARGEST = 10**15

_ONLY_A_FIGURE = re.compile(r"[0-9.,]*[0-9]%?")
_UNDEFINED = re.compile(
    r"(undef(ined)?|not (defined|applicable)|no value|does not exist|n ?/ ?a|n\.?a|nan|#n/a|#div/0!?)"
    r"( ?[(,:;-].*| (because|as|since) .*)?"
)
_LEADS_TO = re.compile(r"[-=]>|[=≈~→⇒]|(?<=[a-z]):|^[a-z ]+? is | (?:is|equals|gives) (?=[\d.])")
_UNEQUAL = re.compile(r"[≠≤≥<]|(?<![-=])>|[!/~] ?=|(\bnot|n't) ?[=≈:]")
_WITH_A_BRACKET = re.compile(r"(.*[^-+*x/^ ]) \((.+)\)")
_RESTATED = re.compile(r"(?:,? (?:or|i\.?e\.?,?|that is,?)|[,;](?= [\d.][^)]*$)) (?=.*\d)")
# A rate given as "24.62% of the 650 flagged" is the percentage, not the product.
_SHARE_OF_A_COUNT = re.compile(r"(?<=%) of (?:the |all )*[1-9][\d,]+(?:\.\d+)?(?=[a-z ]*$)")
_DECORATION = re.compile(
    r"[\"“”]|(?<=\d)\.\.\.|(?<=approx)\.|^(ca?\.|ca) ?(?=\d)"
    r"|,? \(?((rounded |correct )?to )?(\d|two|four) ?(d\.? ?p\.?|decimal places?|decimals|s\.? ?f\.?)\)?$"
)
_MULTIPLE = re.compile(r"(?<=\d) ?(x|×|times)\.?$", re.IGNORECASE)
_LOSS = re.compile(r"\b(loss|loses?)\b|^\([\d., ]+[a-z]*\)$")
_SCALES = {"k": 3, "thousand": 3, "m": 6, "mn": 6, "million": 6, "bn": 9, "billion": 9}
_SCALED = re.compile(rf"(\d[\d.,]*|\.\d+) ?({'|'.join(_SCALES)})\b")
_PER_CENT = re.compile(r"(?<=[\d)]) ?(pc|p\.c\.?)(?![\w.])")
_RAISED_POINT = re.compile(r"(?<=\d)[·⋅∙•](?=\d)")


def _final_answer(typed: str) -> str:
    """What is left of "precision = 160/650 ≈ 24.62%." once the working and trimmings are gone."""
    if len(typed) > LONGEST_TEXT:
        raise Unreadable(f"It is longer than {LONGEST_TEXT} characters.")
    if _ONLY_A_FIGURE.fullmatch(typed):
        return typed
    text = _PER_CENT.sub("%", plain(typed)).lstrip("'").rstrip("= ")
    if _UNDEFINED.fullmatch(text):
        return text
    last = _LEADS_TO.split(text)[-1]
    # Only the last sign counts: "200 > 160, so TP = 160" says what TP is.
    if any(sign.end() >= len(text) - len(last) - 1 for sign in _UNEQUAL.finditer(text)):
        raise Unreadable("It says what the answer is not, or gives only a limit. Give the value itself.")
    bare = _DECORATION.sub("", re.sub(r"(?<!\.)\.$", "", without_currency(last))).strip()
    bare = re.sub(r"(?<=\d) ?e ?([+-]?) ?(?=\d)", r"e\1", bare)
    return re.sub(r"^([\d,]+) (\d/\d)$", r"\1+\2", bare)


def _as_rates(values: list[Fraction], text: str) -> list[Fraction]:
    """Each value as a proportion and as a percentage, where the learner could have meant either."""
    if text.endswith("%") and LONE_NUMBER.fullmatch(text):
        return sorted(values, key=lambda rate: rate > 1)
    both = [value / scale for value in values for scale in (1, 100)]
    if not re.search(r"[\d%)] ?[-+*x/^(]", re.sub(r"e[+-]", "e", text)):
        rates = values if "%" in text else [rate for rate in both if rate not in values or abs(rate) <= 1]
        return sorted(rates, key=lambda rate: abs(rate) > 1)
    # Arithmetic on proportions gives a proportion, however large. So, most likely, does a ratio of counts.
    numbers = re.findall(r"\d[\d.,]*(?![\d.,]| ?%)", re.sub(r"(?<!\d)[.,]", "0.", text))
    if all(re.fullmatch(r"0.*|1([.,]0*)?", number) for number in numbers) and "100" not in text:
        return values + [value / 100 for value in values if abs(value) <= 1]
    is_ratio = re.search(r"/ ?(?!2\b(?![.,]))", text) and not re.search(r"\b100\b", text)
    return both if is_ratio else sorted(both, key=lambda rate: abs(rate) > 1)


def _multiplied_out(scaled: re.Match[str]) -> str:
    return f"{scaled[1]}e{_SCALES[scaled[2]]}"


def _values(text: str, as_rate: bool) -> list[Value]:
    if _UNDEFINED.fullmatch(text):
        return [None]
    if re.search(r"\d", text) and not LONE_NUMBER.fullmatch(text):
        text = _SHARE_OF_A_COUNT.sub("", text) if as_rate else _SCALED.sub(_multiplied_out, text)
        text = re.sub(r"^% ?([\d.,]+)$", r"\1%", without_words(text))
    terms = parse(re.sub("^(zero|nil|nought)(?= ?%?$)", "0", text))
    if has_symbols(terms[0]):
        raise Unreadable("It has letters where numbers should be.")
    values = [term.value for term in terms if term.value is not None and abs(term.value) <= LARGEST]
    readings: list[Value] = [*(_as_rates(values, text) if as_rate else values)]
    readings += [None for term in terms if term.value is None]
    if not readings:
        raise Unreadable("It is far too large.")
    return readings


def _roughly_equal(first: Value, second: Value) -> bool:
    return first is second if first is None or second is None else isclose(first, second, rel_tol=0.02)


def _without_restatement(text: str, as_rate: bool) -> list[Value]:
    """The answer in "24.62% (160/650)", whose bracket says the same again. For other text, nothing."""
    if found := _WITH_A_BRACKET.fullmatch(text):
        with suppress(Unreadable):
            answers, asides = (_values(side, as_rate) for side in found.groups())
            return [answer for answer in answers if any(_roughly_equal(answer, aside) for aside in asides)]
    return []


def _rounds_to(fine: Value, coarse: Value, as_rate: bool) -> bool:
    if fine is None or coarse is None:
        return fine is coarse
    places = range(2 if as_rate else 0, MOST_PLACES)
    return fine == coarse or any(round_half_up(fine, each) == coarse for each in places)


def _readings(text: str, as_rate: bool) -> list[Value]:
    first, *others = [text] if _UNDEFINED.fullmatch(text) else _RESTATED.split(text, maxsplit=1)
    if others:
        pairs = product(_readings(first, as_rate), _readings(others[0], as_rate))
        finer = [a for pair in pairs for a, b in (pair, pair[::-1]) if _rounds_to(a, b, as_rate)]
        if not finer:
            raise Unreadable("It gives two different values: choose one.")
        return list(dict.fromkeys(finer))
    readings = _without_restatement(text, as_rate)
    try:
        return readings + _values(text, as_rate)
    except Unreadable:
        if not readings:
            raise
        return readings


def read_number(typed: str, *, as_rate: bool) -> list[Value]:
    """What a typed number or sum can mean, the likeliest first. None stands for undefined."""
    readings: list[Value] = []
    # A raised dot between digits is a decimal point to some, and a product to others.
    if (pointed := _RAISED_POINT.sub(".", typed)) != typed:
        with suppress(Unreadable):
            readings = _readings(_final_answer(pointed), as_rate)
    try:
        readings += _readings(_final_answer(typed), as_rate)
    except Unreadable:
        if not readings:
            raise
    return list(dict.fromkeys(readings))


def read_amount(typed: str, *, is_signed: bool) -> list[Value]:
    """A sum of money or a ratio. A lift may be "3.2 times", and a loss "($500)" or "a loss of 500"."""
    typed = _MULTIPLE.sub("", typed)
    readings = read_number(typed, as_rate=False)
    if is_signed and _LOSS.search(without_currency(plain(typed))):
        return [value and -abs(value) for value in readings]
    return readings


def read_from_boxes(typed: str, boxes: Mapping[str, Sequence[Value]], *, as_rate: bool) -> list[Value]:
    """What "=TP/(TP+FP)" comes to, from the readings of the boxes that it names. For other text, nothing."""
    text = _final_answer(typed) if any(map(str.isalpha, typed)) else ""
    # In "160 TP" and "160 (TP)" the name is a unit, and in "TP 160" a label.
    if not re.search("[a-z]", text) or re.search(r"\d%? ?[a-wyz]|[a-wyz] [\d.]|\d%? \([a-z]+\)$", text):
        return []
    try:
        formula = Expression(text)
    except Unreadable:
        return []
    if not formula.names or not set(formula.names) <= set(boxes):
        return []
    if blank := [name for name in formula.names if not boxes[name]]:
        name = blank[0].upper() if len(blank[0]) < 4 else blank[0]
        raise Unreadable(f"It uses {name}, and no box above has a figure for that.")
    value = formula.term({name: Term(boxes[name][0]) for name in formula.names}).value
    if value is not None and abs(value) > LARGEST:
        raise Unreadable("It is far too large.")
    return [value / 100, value] if value and as_rate and re.search(r"\b100\b(?!%)", text) else [value]


def read_formula(typed: str) -> list[Term]:
    """What a typed formula in π, Se and Sp can mean, the likeliest first."""
    return parse(_final_answer(typed))
