"""Typed arithmetic to a calculation tree, through one small grammar. Nothing typed is ever run."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, reduce
from typing import TYPE_CHECKING, Any

from prevlib.core.spelling import LONGEST_TEXT, numeral_readings, plain, without_currency
from prevlib.core.values import round_half_up
from prevlib.exercises.marking.words import FUNCTIONS, Unreadable
from prevlib.exercises.model.terms import EULER, Given, Term, combine, walk

if TYPE_CHECKING:
    from lark import Lark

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
_OF_SEVERAL = r"(sum|average|round|power)(?= ?\()"
_FUNCTION = rf"({'|'.join(FUNCTIONS)})(?= ?\()"
MOST_PLACES = 15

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
    FUNCTION: /{_FUNCTION}/
    ADD: "+" | "-"
    MULTIPLY: /\*(?!\*)|[x\/]/
    NUMERAL: /[\d.,]([\d.,']| (?=[\d.,])|e[+-]?(?=\d))*/
    %ignore " "
"""
_FORMULA_SYMBOL = f"SYMBOL: /{'|'.join(sorted(_SYMBOLS, key=len, reverse=True))}/"
_ANY_NAME = rf"SYMBOL.2: /(?!x\b|{_FUNCTION})[^\W\d]\w*/"
LONE_NUMBER = re.compile(r"([\d.,]+)(%?)")  # Most answers, which need no parser.


@cache
def _parser(symbol: str = _FORMULA_SYMBOL) -> "Lark":
    from lark import Lark

    return Lark(_GRAMMAR + symbol, start="sum", parser="lalr")


def _in_range(left: Term, sign: str, right: Term) -> Term:
    """A power or a logarithm. Where Excel would say #NUM!, it must not pass for "undefined"."""
    result = combine(left, sign, right)
    if result.value is None and None not in (left.value, right.value) and (left.value or sign == "log"):
        is_huge = sign == "^" and (left.exact > 0 or right.exact.denominator == 1)
        raise Unreadable("It is far too large." if is_huge else "That root or logarithm does not exist.")
    return result


def _call(function: str, arguments: list[Term]) -> Term:
    """A call to one of the Excel functions that the marker reads."""
    match function, arguments:
        case "sum", _:
            return reduce(Term.__add__, arguments)
        case "average", _:
            return reduce(Term.__add__, arguments) / len(arguments)
        case "exp", [power]:
            return _in_range(EULER, "^", power)
        case "ln", [number]:
            return _in_range(number, "log", EULER)
        case "sqrt", [number]:
            return _in_range(number, "^", Term(Fraction(1, 2)))
        case "power", [number, power]:
            return _in_range(number, "^", power)
        case "round", _:
            return _rounded(arguments)
    raise Unreadable(f"{function.upper()} takes {'two numbers' if function == 'power' else 'one number'}.")


def _rounded(arguments: list[Term]) -> Term:
    number, places = arguments[0].value, arguments[-1].value
    if len(arguments) != 2 or places not in range(MOST_PLACES + 1) or any(map(has_symbols, arguments)):
        raise Unreadable(f"ROUND takes a number, and then from 0 to {MOST_PLACES} places.")
    return Term(None if number is None else round_half_up(number, int(arguments[-1].exact)))


def has_symbols(term: Term) -> bool:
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
            return _in_range(read(first), "^", read(rest[0]))
        case "run":
            return reduce(Term.__mul__, map(read, node.children))
    total = read(first)
    for sign, operand in zip(rest[::2], rest[1::2], strict=True):
        loose = sign == "/" and not tight and getattr(operand, "data", "") == "run"
        head, *factors = operand.children if loose else [operand]
        total = reduce(Term.__mul__, map(read, factors), combine(total, _SIGNS[sign], read(head)))
    return total


def _parsed(text: str, symbol: str = _FORMULA_SYMBOL) -> Any:
    from lark import UnexpectedInput

    if text.count("(") != text.count(")"):
        raise Unreadable("Its brackets do not match.")
    # As in Excel, commas separate a function's arguments, unless there are semicolons.
    if re.search(_OF_SEVERAL, text) and ";" not in text:
        text = text.replace(",", ";")
    if re.search(r"% ?[\d.,%]", text):
        raise Unreadable
    try:
        return _parser(symbol).parse(text)
    except UnexpectedInput:
        if re.search(r"\b[a-z]{1,2}\d+\b", text):
            raise Unreadable("It refers to a spreadsheet's cells: type the numbers in them.") from None
        raise Unreadable from None


def parse(text: str) -> list[Term]:
    """Every reading of the text, the likeliest first."""
    if (lone := LONE_NUMBER.fullmatch(text)) and (readings := numeral_readings(lone[1])):
        return [Term(value / 100 if lone[2] else value) for value in readings]
    tree, conventions = _parsed(text), (0, -1) if re.search("[.,]", text) else (0,)
    return [_term(tree, convention, tight) for convention in conventions for tight in (False, True)]


class Expression:
    """Arithmetic on any names, read once and then worked for given values of them. Raises Unreadable."""

    def __init__(self, typed: str) -> None:
        if len(typed) > LONGEST_TEXT:
            raise Unreadable(f"It is longer than {LONGEST_TEXT} characters.")
        self._tree = tree = _parsed(without_currency(plain(typed)).removeprefix("="), _ANY_NAME)
        tokens = [tree] if isinstance(tree, str) else tree.scan_values(lambda _: True)
        self.names = [str(token) for token in tokens if getattr(token, "type", "") == "SYMBOL"]

    def term(self, symbols: Mapping[str, Term]) -> Term:
        return _term(self._tree, 0, False, symbols)
