"""Typed text to exact values, through one small grammar. Nothing typed is ever run."""

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cache, reduce
from itertools import product
from math import isclose
from typing import TYPE_CHECKING, Any

from prevlib.core.spelling import LONGEST_TEXT, numeral_readings, plain
from prevlib.core.values import round_half_up
from prevlib.exercises.marking.words import Unreadable, without_words
from prevlib.exercises.model.terms import Given, Term, Value, combine, walk

if TYPE_CHECKING:
    from lark import Lark

LARGEST = 10**15

# The symbols of a formula. Their values are a point at which nothing cancels by chance.
PREVALENCE = Given(Fraction(137, 1009), "prevalence", "prevalence", "rate", "π")
SENSITIVITY = Given(Fraction(761, 1013), "sensitivity", "sensitivity", "rate", "Se")
SPECIFICITY = Given(Fraction(887, 1019), "specificity", "specificity", "rate", "Sp")
SIZE = Given(Fraction(1021), "number of cases", "N", "count", "N")

_SYMBOLS = {
    **dict.fromkeys(("π", "pi", "p", "prev", "prevalence"), PREVALENCE),
    **dict.fromkeys(("se", "sens", "sensitivity"), SENSITIVITY),
    **dict.fromkeys(("sp", "spec", "specificity"), SPECIFICITY),
    "n": SIZE,
}
_SIGNS = {"+": "+", "-": "−", "*": "×", "x": "×", "/": "/"}
_FUNCTIONS = "sum|average|round"
_MOST_PLACES = 15

# A run is factors side by side. NUMERAL is greedy so that 24.6.2 is one bad number, not a product.
_GRAMMAR = rf"""
    ?sum: product (ADD product)*
    ?product: signed (MULTIPLY signed)*
    ?signed: run | ADD signed
    ?run: power+
    ?power: atom | atom ("^" | "**") exponent
    ?exponent: power | ADD exponent -> signed
    ?atom: NUMERAL | SYMBOL | "(" sum ")" -> bracket | atom "%" -> percent
        | FUNCTION "(" sum (";" sum)* ")" -> call
    FUNCTION: /{_FUNCTIONS}/
    ADD: "+" | "-"
    MULTIPLY: /\*(?!\*)|[x\/]/
    NUMERAL: /[\d.,]([\d.,']| (?=[\d.,])|e[+-]?(?=\d))*/
    %ignore " "
"""
_LEARNERS_SYMBOL = f"SYMBOL: /{'|'.join(sorted(_SYMBOLS, key=len, reverse=True))}/"
_TUTORS_SYMBOL = rf"SYMBOL.2: /(?!(x|{_FUNCTIONS})\b)[^\W\d]\w*/"

_UNDEFINED = re.compile(
    r"(undef(ined)?|not (defined|applicable)|no value|does not exist|n ?/ ?a|n\.?a|nan|#n/a|#div/0!?)"
    r"( ?[(,:;-].*| (because|as|since) .*)?"
)
_LEADS_TO = re.compile(r"[-=]>|[=≈~→⇒]|(?<=[a-z]):|^[a-z ]+? is | (?:is|equals|gives) (?=[\d.])")
_UNEQUAL = re.compile(r"[≠≤≥<]|(?<![-=])>|[!/~] ?=|(\bnot|n't) ?[=≈:]")
_WITH_AN_ASIDE = re.compile(r"(.*[^-+*x/^ ]) \((.+)\)")
_RESTATED = re.compile(r"(?:,? (?:or|i\.?e\.?,?|that is,?)|[,;](?= [\d.][^)]*$)) (?=.*\d)")
# A rate given as "24.62% of the 650 flagged" is the percentage, not the product.
_SHARE_OF_A_COUNT = re.compile(r"(?<=%) of (?:the |all )*[1-9][\d,]+(?:\.\d+)?(?=[a-z ]*$)")
_DECORATION = re.compile(
    r"[$£€\"“”]|(?<=\d)\.\.\.|(?<=approx)\.|^(ca?\.|ca) ?(?=\d)"
    r"|,? \(?((rounded |correct )?to )?(\d|two|four) ?(d\.? ?p\.?|decimal places?|decimals|s\.? ?f\.?)\)?$"
)
_LONE_NUMBER = re.compile(r"([\d.,]+)(%?)")  # Most answers, which need no parser.
_MULTIPLE = re.compile(r"(?<=\d) ?(x|×|times)\.?$", re.IGNORECASE)
_LOSS = re.compile(r"\b(loss|loses?)\b|^[$£€]? ?\([$£€]?[\d., ]+\)$")
_RAISED_POINT = re.compile(r"(?<=\d)[·⋅∙•](?=\d)")


@cache
def _parser(symbol: str = _LEARNERS_SYMBOL) -> "Lark":
    from lark import Lark

    return Lark(_GRAMMAR + symbol, start="sum", parser="lalr")


def _final_answer(typed: str) -> str:
    """What is left of "precision = 160/650 ≈ 24.62%." once the working and trimmings are gone."""
    if len(typed) > LONGEST_TEXT:
        raise Unreadable(f"It is longer than {LONGEST_TEXT} characters.")
    text = plain(typed).rstrip("= ")
    if _UNDEFINED.fullmatch(text):
        return text
    last = _LEADS_TO.split(text)[-1]
    # Only the last sign counts: "200 > 160, so TP = 160" says what TP is.
    if any(sign.end() >= len(text) - len(last) - 1 for sign in _UNEQUAL.finditer(text)):
        raise Unreadable("It says what the answer is not, or gives a bound. Give the value itself.")
    bare = _DECORATION.sub("", re.sub(r"(?<!\.)\.$", "", last.strip())).strip()
    bare = re.sub(r"(?<=\d) ?e ?([+-]?) ?(?=\d)", r"e\1", bare)
    return re.sub(r"^([\d,]+) (\d/\d)$", r"\1+\2", bare)


def _call(function: str, arguments: list[Term]) -> Term:
    """One of the Excel functions that this arithmetic invites."""
    if function != "round":
        total = reduce(Term.__add__, arguments)
        return total if function == "sum" else total / len(arguments)
    number, places = arguments[0].value, arguments[-1].value
    if len(arguments) != 2 or places not in range(_MOST_PLACES + 1) or any(map(_has_symbols, arguments)):
        raise Unreadable(f"ROUND takes a number, and then from 0 to {_MOST_PLACES} places.")
    return Term(None if number is None else round_half_up(number, int(arguments[-1].exact)))


def _has_symbols(term: Term) -> bool:
    return any(isinstance(node, Given) for node in walk(term))


def _term(node: Any, convention: int, tight: bool, symbols: Mapping[str, Term] = _SYMBOLS) -> Term:
    """One reading of a parse. `convention` picks each numeral's reading; `tight` reads a/b(c) as a/(bc)."""
    if isinstance(node, str):
        if node in symbols:
            return symbols[node]
        if readings := numeral_readings(node):
            return Term(readings[convention])
        raise Unreadable

    def read(child: Any) -> Term:
        return _term(child, convention, tight, symbols)

    first, *rest = node.children
    match node.data:
        case "bracket":
            return read(first)
        case "call":
            return _call(first, list(map(read, rest)))
        case "percent":
            return read(first) / 100
        case "signed":
            return 0 - read(rest[0]) if first == "-" else read(rest[0])
        case "power":
            return combine(read(first), "^", read(rest[0]))
        case "run":
            return reduce(Term.__mul__, map(read, node.children))
    total = read(first)
    for sign, operand in zip(rest[::2], rest[1::2], strict=True):
        loose = sign == "/" and not tight and getattr(operand, "data", "") == "run"
        head, *factors = operand.children if loose else [operand]
        total = reduce(Term.__mul__, map(read, factors), combine(total, _SIGNS[sign], read(head)))
    return total


def _parsed(text: str, symbol: str = _LEARNERS_SYMBOL) -> Any:
    from lark import UnexpectedInput

    if text.count("(") != text.count(")"):
        raise Unreadable("Its brackets do not pair up.")
    # As in Excel, commas part a function's arguments unless semicolons do.
    if re.search(_FUNCTIONS, text) and ";" not in text:
        text = text.replace(",", ";")
    if re.search(r"% ?[\d.,%]", text):
        raise Unreadable
    try:
        return _parser(symbol).parse(text)
    except UnexpectedInput:
        if re.search(r"\b[a-z]{1,2}\d+\b", text):
            raise Unreadable("It refers to a spreadsheet's cells: type the numbers in them.") from None
        raise Unreadable from None


def _worked(tree: Any, convention: int, tight: bool, symbols: Mapping[str, Term] = _SYMBOLS) -> Term:
    try:
        term = _term(tree, convention, tight, symbols)
        term.value  # noqa: B018 (a huge power is refused here)
    except OverflowError:
        raise Unreadable("A power must be a small whole number.") from None
    return term


def _terms(text: str) -> list[Term]:
    """Every reading of the text, the likeliest first."""
    if (lone := _LONE_NUMBER.fullmatch(text)) and (readings := numeral_readings(lone[1])):
        return [Term(value / 100 if lone[2] else value) for value in readings]
    tree, conventions = _parsed(text), (0, -1) if re.search("[.,]", text) else (0,)
    return [_worked(tree, convention, tight) for convention in conventions for tight in (False, True)]


class Expression:
    """Arithmetic on a tutor's own names, read once and worked for each variant. Raises Unreadable."""

    def __init__(self, typed: str) -> None:
        if len(typed) > LONGEST_TEXT:
            raise Unreadable(f"It is longer than {LONGEST_TEXT} characters.")
        self._tree = tree = _parsed(re.sub("^=|[$£€]", "", plain(typed)), _TUTORS_SYMBOL)
        tokens = [tree] if isinstance(tree, str) else tree.scan_values(lambda _: True)
        self.names = [str(token) for token in tokens if getattr(token, "type", "") == "SYMBOL"]

    def term(self, symbols: Mapping[str, Term]) -> Term:
        return _worked(self._tree, 0, False, symbols)


def _as_rates(values: list[Fraction], text: str) -> list[Fraction]:
    """Each value as a proportion and as a percentage, where both are honest."""
    if text.endswith("%") and _LONE_NUMBER.fullmatch(text):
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


def _values(text: str, as_rate: bool) -> list[Value]:
    if _UNDEFINED.fullmatch(text):
        return [None]
    if re.search(r"\d", text) and not _LONE_NUMBER.fullmatch(text):
        text = _SHARE_OF_A_COUNT.sub("", text) if as_rate else text
        text = re.sub(r"^% ?([\d.,]+)$", r"\1%", without_words(text))
    terms = _terms(re.sub("^(zero|nil|nought)(?= ?%?$)", "0", text))
    if _has_symbols(terms[0]):
        raise Unreadable("It has letters where numbers should be.")
    values = [term.value for term in terms if term.value is not None and abs(term.value) <= LARGEST]
    readings: list[Value] = [*(_as_rates(values, text) if as_rate else values)]
    readings += [None for term in terms if term.value is None]
    if not readings:
        raise Unreadable("It is far too large.")
    return readings


def _roughly_equal(first: Value, second: Value) -> bool:
    return first is second if first is None or second is None else isclose(first, second, rel_tol=0.02)


def _without_aside(text: str, as_rate: bool) -> list[Value]:
    """The answer in "24.62% (160/650)", whose bracket says the same again. For other text, nothing."""
    if found := _WITH_AN_ASIDE.fullmatch(text):
        with suppress(Unreadable):
            answers, asides = (_values(side, as_rate) for side in found.groups())
            return [answer for answer in answers if any(_roughly_equal(answer, aside) for aside in asides)]
    return []


def _rounds_to(fine: Value, coarse: Value, as_rate: bool) -> bool:
    if fine is None or coarse is None:
        return fine is coarse
    places = range(2 if as_rate else 0, _MOST_PLACES)
    return fine == coarse or any(round_half_up(fine, each) == coarse for each in places)


def _readings(text: str, as_rate: bool) -> list[Value]:
    first, *others = [text] if _UNDEFINED.fullmatch(text) else _RESTATED.split(text, maxsplit=1)
    if others:
        pairs = product(_readings(first, as_rate), _readings(others[0], as_rate))
        finer = [a for pair in pairs for a, b in (pair, pair[::-1]) if _rounds_to(a, b, as_rate)]
        if not finer:
            raise Unreadable("It gives two different values: choose one.")
        return list(dict.fromkeys(finer))
    readings = _without_aside(text, as_rate)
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
    if is_signed and _LOSS.search(plain(typed)):
        return [value and -abs(value) for value in readings]
    return readings


def read_formula(typed: str) -> list[Term]:
    """What a typed formula in π, Se and Sp can mean, the likeliest first."""
    return _terms(_final_answer(typed))
