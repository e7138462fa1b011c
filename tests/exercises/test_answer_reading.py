"""A right answer is never refused for how it was typed, and no text breaks the reader."""

import random
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prevlib import ConfusionMatrix, InputError
from prevlib.exercises import question
from prevlib.exercises.marking.reading import read_number

CHECK_1 = question("check-1")


def verdict(id, part, text):
    return question(id).mark({part: text})[part]


@pytest.mark.parametrize(
    "text",
    [
        *("24.62%", "24.62 %", "24.62", "0.2462", ".2462", "24,62", "0,2462", "24,615", "24.62 per cent"),
        *("160/650", "=160/(160+490)", "=+160/650", "160 ÷ 650", "160/650*100", "160/650*100%", "160⁄650"),
        *("+24.62", "２４．６２％", "24.62\u00a0%", "\u200b24.62%\n", "[160]/{160+490}", "（160）/（650）"),
        *(
            "160/650 = 24.62%",
            "precision ≈ 24.62%.",
            "PPV: 24.62%",
            "160/650=",
            "160 out of 650",
            "2.462E-01",
        ),
        *("0.02·0.8/(0.02×0.8+0.98x0.05)", "0,016/(0,016+0,049)", "160/10(65)", "160/6500(10)", "16*65^-1"),
        *("=ROUND(160/650,4)", "=round(160/SUM(160,490)*100, 2)", "=ROUND(0,016/SUM(0,016;0,049);4)"),
        *("=AVERAGE(24%,25.24%)", "ROUND (24.615, 2)"),
    ],
)
def test_spellings_of_a_rate(text):
    assert verdict("check-1", "precision", text).status == "correct"


@pytest.mark.parametrize(
    ("id", "part", "text"),
    [
        *(
            ("check-2", "tn", text)
            for text in ("49,650.5", "49 650.5", "49.650,5", "49\u202f650,5", "49'650.50")
        ),
        *(("check-2", "fp", text) for text in ("249½", "249 1/2", "249,5", "49.900 × 0,005", "249.5 people")),
        *(
            ("check-1", "tn", text)
            for text in ("9,310", "9.310", "9 310", "9310.00", "9800–490", "-490+9800")
        ),
        *(
            ("check-1", "tp", text)
            for text in ("10000*2%*80%", "1.6e2", "1.6×10²", "10,000 x 0.016", "2**4*10")
        ),
        *(("check-1", "fp", text) for text in ("9800(0.05)", "9800(1−0.95)", "(1-95%)9800", "9.800*5%")),
    ],
)
def test_spellings_of_a_count(id, part, text):
    assert verdict(id, part, text).status == "correct"


@pytest.mark.parametrize(
    "text",
    [
        *(
            "undefined",
            "UNDEFINED.",
            "Not  defined",
            "n/a",
            "NA",
            "NaN",
            "#div/0!",
            "0/0",
            "0%/0%",
            "0/(0+0)",
        ),
        *("1/(2-2)", "0^-1", "0/0 = undefined", "undefined (0/0 = no value)"),
        ConfusionMatrix(tp=0, fn=3, fp=0, tn=97).precision,
    ],
)
def test_spellings_of_undefined(text):
    assert verdict("check-3", "precision", text).status == "correct"
    assert verdict("check-1", "precision", text).status == "incorrect"


@pytest.mark.parametrize(
    "text",
    [
        *(
            "dunno",
            "24.6.2",
            "24 62",
            "24%62",
            "160/",
            "(160/650",
            "=",
            ".",
            "%",
            "p*Se",
            'len("a")',
            "1e2.5",
        ),
        *(
            "=B2/(B2+C2)",
            "=SUM(A1:A4)",
            "sum()",
            "round(0.2462)",
            "round(1,99)",
            "round(p,2)",
            "round(1,1/0)",
        ),
        *(
            "9**9**9",
            "1e999999999",
            "1e99",
            "(-2)^0.5",
            "LN(0)",
            "EXP(9999)",
            "EXP(1;2)",
            "((9^30)^30)^30",
            "1+" * 100 + "1",
            "9" * 10**6,
        ),
    ],
    ids=lambda text: text[:20],
)
def test_unreadable_text_is_told_what_can_be_read(text):
    result = verdict("check-1", "precision", text)
    assert (result.status, result.credit, result.mistake) == ("unreadable", 0, None)
    assert "a percentage" in result.message
    assert len(result.message) < 250


@pytest.mark.parametrize("text", ["", "  ", "\t\n", "\u200b", " " * 500, None])
def test_blank(text):
    result = verdict("check-1", "tp", text)
    assert (result.status, result.credit) == ("unanswered", 0)


@pytest.mark.parametrize(
    ("part", "value"), [("tp", 160), ("precision", 160 / 650), ("precision", Fraction(16, 65))]
)
def test_numbers_are_taken_as_they_print(part, value):
    assert verdict("check-1", part, value).status == "correct"


def test_both_honest_readings_are_kept_and_no_others():
    assert read_number("0.85", as_rate=True) == [Fraction(85, 100), Fraction(85, 10_000)]
    assert read_number("85", as_rate=True) == [Fraction(85, 100)]
    assert read_number("0.85%", as_rate=True) == [Fraction(85, 10_000)]
    assert read_number("9.310", as_rate=False) == [Fraction(931, 100), 9310]


@pytest.mark.parametrize(
    ("id", "part", "text", "status", "mistake", "read_as"),
    [
        ("check-1", "tn", "9.310", "correct", None, "9,310"),
        ("check-3", "specificity", "1", "correct", None, "100%"),
        ("check-1", "precision", "0.25", "imprecise", None, "25%"),
        ("check-2", "precision", "0.14", "incorrect", "gave_joint_share", "0.14%"),
        ("check-2", "precision", "0.1437", "incorrect", None, "14.37%"),
        ("check-1", "precision", "0.2462%", "incorrect", "mixed_scales", "0.2462%"),
        ("check-1", "precision", "160/650", "correct", None, "24.6154%"),
    ],
)
def test_the_best_reading_is_taken_and_shown(id, part, text, status, mistake, read_as):
    result = verdict(id, part, text)
    assert (result.status, result.mistake, result.read_as) == (status, mistake, read_as)


@pytest.mark.parametrize(
    ("id", "part", "text", "status"),
    [
        ("check-1", "precision", "24.62% (160/650)", "correct"),
        ("check-1", "precision", "0.2462 (24.62%)", "correct"),
        ("check-1", "precision", "160 / (160 + 490) (25%)", "correct"),
        ("check-1", "precision", "25% (160/650)", "imprecise"),
        ("check-1", "tp", "160 (80% of 200)", "correct"),
        ("check-3", "precision", "0/0 (undefined)", "correct"),
        ("check-1", "precision", "160/650 -> 24.62%", "correct"),
        ("check-1", "precision", "160/650 => 24.615…%", "correct"),
        ("check-1", "precision", "The precision is 0.246153...", "correct"),
        ("check-3", "precision", "precision is undefined because nothing is flagged", "correct"),
        ("check-3", "precision", "“undefined”", "correct"),
        # A bracket that says something else multiplies, and one that agrees by chance still may.
        ("check-1", "tp", "160 (0.8)", "incorrect"),
        ("check-1", "accuracy", "95% (94.7%)", "incorrect"),
        ("example-1", "accuracy", "0.005 (0.75) + 0.995 (0.99)", "correct"),
    ],
)
def test_working_beside_an_answer_does_not_spoil_it(id, part, text, status):
    assert verdict(id, part, text).status == status


@pytest.mark.parametrize(
    ("part", "text"),
    [
        *(
            ("precision", text)
            for text in (
                *(
                    "160 in 650",
                    "160 over 650",
                    "160 of 650",
                    "160 in every 650",
                    "160 divided by (160 plus 490)",
                ),
                *(
                    "160 claims out of 650 flagged claims",
                    "about 24.62% of flagged claims",
                    "I think it's 24.62%",
                ),
                *("24.62% of the 650 flagged", "24.62% (2 d.p.)", "24.62% (approx.)", "160 in 650 is 24.62%"),
                *(
                    "0.2462 or 24.62%",
                    "0.2462, i.e. 24.62%",
                    "0.2462; 24.62%",
                    "160/650 or 24.6%",
                    "24.62% or so",
                ),
                *(
                    "24·62%",
                    "0·2462",
                    "%24.62",
                    "2.462 e-1",
                    "2.462 E -1",
                    "precision (not accuracy) = 24.62%",
                ),
            )
        ),
        *(
            ("tn", text)
            for text in (
                *(
                    "9,310 genuine claims",
                    "9310 not flagged",
                    "true negative 9310",
                    "9310 (TN)",
                    "95% of 9800",
                ),
                *("9800 minus 490", "9800 times 0.95", "9.31 ×10 ³", "9800·95%", "9800·0.95"),
            )
        ),
    ],
)
def test_answers_in_words(part, text):
    assert verdict("check-1", part, text).status == "correct"


@pytest.mark.parametrize(
    "text",
    [
        *("!=24.62", "≠24.62", "<>24.62", "=/=24.62", ">=24.62", "<24.62", "not = 24.62", "not 24.62%"),
        *("it isn't 24.62", "minus 24.62", "negative 24.62", "half of 24.62", "24.62 million", "24.62k"),
        *("over 24.62%", "24.62% or more", "24.62 squared", "one minus 24.62%", "TP/650", "24.62 and 30"),
        *("0.2462 or 42.62%", "24.62% or 24.9%", "24.62, 30", "undefined or 24.62"),
    ],
)
def test_words_that_could_change_the_value_are_not_passed_over(text):
    assert verdict("check-1", "precision", text).status == "unreadable"


@pytest.mark.parametrize(
    ("text", "read_as"),
    [("=0.009/0.009+0.0396", "103.96%"), ("650/160", "406.25%"), ("(80+90)/2", "85%"), ("1/8*100", "12.5%")],
)
def test_arithmetic_is_read_on_the_scale_that_it_was_done_in(text, read_as):
    assert verdict("check-1", "precision", text).read_as == read_as


def test_brackets_settle_what_an_implied_product_divides():
    assert read_number("12/2(3)", as_rate=False) == [18, 2]
    assert read_number("12/(2(3))", as_rate=False) == [2]


def arithmetic(rng, depth):
    """Some bracketed arithmetic and its value."""
    if not depth:
        number = rng.randint(1, 9999)
        return rng.choice(
            [(str(number), Fraction(number)), (f"{number / 100:.2f}%", Fraction(number, 10_000))]
        )
    (left, a), (right, b) = (arithmetic(rng, rng.randrange(depth)) for _ in range(2))
    results = [("+", a + b), ("−", a - b), ("×", a * b), ("", a * b), *([("÷", a / b)] if b else [])]
    sign, value = rng.choice(results)
    return f"(({left}){sign}({right}))", value


def test_random_arithmetic_is_read_exactly():
    rng = random.Random(1)
    for _ in range(300):
        text, value = arithmetic(rng, 3)
        if abs(value) < 10**15:
            assert read_number(text, as_rate=False)[0] == value, text


@settings(derandomize=True, max_examples=120, deadline=None)
@given(st.text() | st.text("0123456789.,%+-*/^()= eEpπSx²½"))
def test_any_text_gets_a_verdict(text):
    for id, part in (("check-1", "tp"), ("check-3", "precision"), ("formula-accuracy", "formula")):
        assert verdict(id, part, text).message


@pytest.mark.parametrize(
    "text",
    ["-" * 199 + "1", "(" * 99 + "1" + ")" * 99, "½" * 200, "p" * 200, "1^" * 99 + "1", "(1,000)^99" * 20],
)
def test_the_deepest_and_largest_text_allowed_gets_a_verdict(text):
    for id, part in (("check-1", "tp"), ("formula-accuracy", "formula")):
        assert verdict(id, part, text).status in ("incorrect", "unreadable")


def test_a_value_said_many_times_is_one_value():
    assert read_number("1 or " * 39 + "1", as_rate=True) == [1, Fraction(1, 100)]


def test_an_unknown_part_is_refused_by_name():
    with pytest.raises(InputError, match=r"no part “presicion”.*precision"):
        CHECK_1.mark({"presicion": "24.62%"})
