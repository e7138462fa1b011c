"""A tutor's own questions, and the deadlines beside them."""

import re
from datetime import UTC
from fractions import Fraction
from pathlib import Path

import pytest

from prevlib import Classifier, InputError
from prevlib.classroom import read_assignment
from tests.classroom.week import EXAMPLE, hand_in
from tests.learner import keys

SOURCE = EXAMPLE.read_text("utf-8")


def read(*changes):
    source = SOURCE
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return read_assignment(source.encode(), "week.toml")


def own(student="Ana", *changes):
    return read(*changes).paper(student).items[1].question


def number(text):
    return Fraction(text.replace(",", ""))


def test_a_decision_with_no_reason_shows_what_each_option_is_worth():
    asked = own("Ana", '"TP * (value - fee) - waste"', '"fee * 100"')
    assert "What each is worth: “They pay” 3,500; “They do not” 0." in str(asked.solution)


def test_variants_meet_the_requirement_and_their_keys_follow_from_their_numbers():
    assignment = read()
    papers = [assignment.paper(str(student)) for student in range(25)]
    assert len({tuple(item.question.id for item in paper.items) for paper in papers}) == 1
    tasks = [paper.items[1].question for paper in papers]
    assert len({asked.text for asked in tasks}) == 25
    assert {keys(asked)["c"] for asked in tasks} == {"They pay", "They do not"}
    for asked in tasks:
        given = asked.givens
        rates = Classifier(sensitivity=given["sensitivity"], specificity=given["specificity"])
        m = rates.at(prevalence=given["prevalence"], n=number(given["number of cases"]))
        assert m.precision < 0.5
        assert (number(keys(asked)["a"]), number(keys(asked)["b"])) == (m.fp, m.fp * 35)
        assert (keys(asked)["c"] == "They pay") == (
            m.tp * number(given["value"]) > m.predicted_positives * 35
        )
        assert f"just {m.precision}" in asked.model_answer or m.precision * 10**6 % 1 == 0


def test_they_get_named_mistakes_slips_carrying_and_a_solution():
    asked = own()
    needless, spent, _, _ = asked.parts
    everyone = needless.mistakes["rate_applied_to_everyone"]
    verdicts = asked.mark({"a": everyone, "b": f"{everyone} * 35"})
    assert (verdicts["a"].mistake, verdicts["b"].status) == ("rate_applied_to_everyone", "carried")
    (theirs,) = spent.mistakes.values()
    assert asked.mark({"b": theirs})["b"].message == "That costs the missed lapses."
    assert asked.mark({"b": f"{needless.key} * 350"})["b"].mistake == "moved_decimal"
    assert f"FP × fee = {needless.key} × 35" in [step.working for step in asked.solution.steps]


@pytest.mark.parametrize(
    ("answer", "form"),
    [
        ("=Precision", "rate"),
        ("fee / (fee + value)", "rate"),
        ("(TP + FP) / N", "rate"),
        ("TP + fp", "count"),
        ("precision / prevalence", "number"),
        ("fee × FP / n", "number"),
        ("Se - (1 - Sp)", "rate"),
        ("FP / TP", "number"),
        ("TP / FP", "number"),
        ("FP / negatives", "rate"),
        ("fee * (1 + prevalence / 12)^360", "number"),
    ],
)
def test_an_answer_is_asked_for_in_the_unit_that_it_has(answer, form):
    asked = own("Ana", 'answer = "FP"', f'answer = "{answer}"')
    assert (asked.parts[0].form, asked.mark(keys(asked))["a"].status) == (form, "correct")


def test_four_counts_fixed_numbers_and_a_plain_choice():
    source = """title = "T"
[[questions]]
text = "TP {tp}, FN {fn}, FP {fp} and TN {tn}, {{in braces}}."
given = { TP = 30, FN = "10", FP = 30, TN = 1930 }
ask = [
  { label = "Precision?", answer = "precision" },
  { label = "Most are", options = ["Real", "False", "Neither"], answer = "neither", wrong.Real = "Count." },
]"""
    asked = read_assignment(source.encode(), "t").paper("Ana").items[0].question
    assert asked.text.startswith("TP 30, FN 10, FP 30 and TN 1,930, {in braces}. Give")
    assert (keys(asked), asked.mark({"b": "real"})["b"].message) == (
        {"a": "50.00%", "b": "Neither"},
        "Count.",
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"FP * fee"', '"FP * fees"', "ask 2: there is no number called “fees”. Did you mean “fee”"),
        ('"FP * fee"', '"FP * (fee"', "ask 2: .* brackets do not match"),
        ('"FP * fee"', "\"__import__('os')\"", "ask 2: .* cannot be read as arithmetic"),
        ('"FP * fee"', '"9^9^9^9"', "ask 2: .* far too large"),
        ("${fee}", "${fe}", "no number called “fe”"),
        ('"precision < 50%"', '"precision > 150%"', "require was met in 0 of 2,000 draws"),
        ('"precision < 50%"', '"precision"', "compares nothing"),
        ('"2% to 8% step 1%"', '"8% to 2% step 1%"', "Write a range upwards"),
        ('"2% to 8% step 1%"', '"2 to 8"', "more than 1: write 2%"),
        ("fee = 35", "precision = 35", "precision follows from the table"),
        ('name = "waste"', 'nmae = "waste"', "ask 2: there is no setting called “nmae”"),
        ('"Europe/London"', '"Europe/Lodnon"', "no time zone"),
        ("2027-01-15 17:00:00", '"15/01/2027"', "with the year first"),
        ('"10% a day"', '"1"', "with a per cent sign"),
        ('"10% a day"', "0.5", "with a per cent sign"),
        ('"10% a day"', '"10"', "with a per cent sign"),
        ("due = 2027-01-18", 'due = "soon"', r"\[\[extensions\]\] entry 1: due is “soon”"),
    ],
)
def test_a_fault_names_its_entry_and_line(old, new, cause):
    line = SOURCE[: SOURCE.index(old)].count("\n") + 1
    with pytest.raises(InputError, match=f"{cause}.* See line {line}.$") as raised:
        read(old, new)
    assert ("entry 2" in str(raised.value)) == (10 < line < 45)


@pytest.mark.parametrize(
    "key", [".".join("a" * 2000), "x = {" + ".".join("a" * 40_000), "[" + ".".join("a" * 2000) + "]\ny"]
)
def test_a_key_with_thousands_of_dots_is_refused(key):
    with pytest.raises(InputError, match=r"too many dots\. See line 1"):
        read_assignment(f"{key} = 1\n{SOURCE}".encode(), "week.toml")


@pytest.mark.parametrize(
    ("changes", "utc"),
    [
        (("Europe/London", "america/new york"), "2027-01-15 22:00"),
        (("Europe/London", "Tokyo"), "2027-01-15 08:00"),
        (("17:00:00", "17:00:00+05:30", 'timezone = "Europe/London"', ""), "2027-01-15 11:30"),
        (("2027-01-15 17:00:00", '"2027-07-15"'), "2027-07-15 22:59"),
    ],
)
def test_a_due_date_is_read_in_its_time_zone(changes, utc):
    assert f"{read(*changes).deadlines.usual.due.astimezone(UTC):%Y-%m-%d %H:%M}" == utc


def test_a_due_date_without_a_zone_is_refused():
    with pytest.raises(InputError, match="needs a time zone"):
        read('timezone = "Europe/London"', "")


def question(text, given, *asks, version=3):
    entries = (f'[[questions.ask]]\nlabel = "Part {at}"\n{ask}\n' for at, ask in enumerate(asks))
    top = f'version = {version}\ntitle = "T"\n[[questions]]\ntext = """{text}"""\n'
    return f"{top}given = {{ {given} }}\n{''.join(entries)}"


RATES = 'n = "1000 to 9000 step 1000", prevalence = "5%", sensitivity = "60% to 90%", specificity = "90%"'
SHOWN = "{prevalence} {sensitivity} {specificity}"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (
            question(SHOWN, RATES, 'answer = "precision"', 'answer = "FP"'),
            "ask 2: its answer needs n, .* See line 9",
        ),
        (question("{a}", "a = 2, fee = 35", 'options = { Yes = "a * fee", No = "0" }'), "needs fee"),
        (question("{a}", "a = [4, 5]", 'options = { Yes = "a / a", No = "1" }'), "two options tie"),
        (question("{a}", 'a = "1 to 45"', 'answer = "3^a"'), "too large to type.*seen with a"),
        (question("{a}", 'a = "2000 to 3000"', 'answer = "3^a"'), "far too large"),
        (question("{i}", 'i = "1% to 8%"', 'answer = "(1 + i/12)^12 - 1"'), "Say which, with unit"),
        (question(SHOWN, RATES, 'answer = "TP / FP"', version=2), "Say which, with unit"),
    ],
    ids=range(7),
)
def test_a_question_that_some_student_could_not_answer_is_never_given_out(week, source, cause):
    week.set(source)
    for command in (
        ["issue"],
        ["sheet"],
        ["export", "--to", "moodle", "--output", "quiz.xml", "--variants", 50],
    ):
        assert re.search(cause, week.run(*command, week.file, status=2).said)
    assert {path.suffix for path in Path().iterdir()} <= {".toml", ".gradebook"}


@pytest.mark.parametrize(
    "source",
    [
        question("{TP} {FN}", RATES, 'answer = "sensitivity"'),
        question("{a} at $1,250 and 4%", 'a = [2, 3], fee = 1250, i = "4%"', 'answer = "a * fee * (1 + i)"'),
        question("{a} {b}", 'a = "1 to 3", b = "1 to 3"', 'options = { A = "a", B = "b" }'),
        question("{i}", 'i = "1% to 8%"', 'answer = "(1 + i/12)^360"'),
        question(
            "{b0} {i}",
            'b0 = 100, i = "3% to 5%"',
            *(f'name = "b{at + 1}"\nanswer = "b{at} + b{at} * i"' for at in range(26)),
        ),
    ],
    ids=range(5),
)
def test_a_question_that_can_be_answered_is_issued(week, source):
    asked = read_assignment(source.encode(), "").paper("Ana").items[0].question
    assert {verdict.status for verdict in asked.mark(keys(asked)).values()} == {"correct"}
    week.set(source).run("issue", week.file)


def test_an_answer_that_overflows_when_it_is_carried_is_simply_wrong(week):
    asks = 'name = "years"\nanswer = "m / 12"', 'answer = "fund * (1 + i)^years"'
    source = question("{m} {fund} {i}", 'm = [24, 36], fund = 1000, i = "5%"', *asks, version=2)
    answers = {"a": ("2.5", "1500"), "b": ("99999999", "1e300"), "c": ("-1e15", "0")}
    week.set(source).collect(
        {f"{name}.json": hand_in(name, source=source, a=a, b=b) for name, (a, b) in answers.items()}
    )
    assert (week.totals["a"], week.totals["b"], len(week.totals)) == (0, 0, 3)


def test_a_list_keeps_its_lines():
    source = question("Costs,\nin all:\n- a call, {a}\n- a letter\n1. first", "a = 2", 'answer = "a"')
    text = read_assignment(source.encode(), "").paper("Ana").items[0].question.text
    assert text.split("\n\n")[:4] == ["Costs, in all:", "- a call, 2", "- a letter", "1. first"]


def test_the_manual_s_example_is_issued(week):
    page = (EXAMPLE.parents[1] / "docs" / "own-questions.md").read_text("utf-8")
    entry = page.partition("```toml\n")[2].partition("```")[0]
    assert "Give out" in week.set(f'version = 3\ntitle = "T"\n{entry}').run("issue", week.file).said
