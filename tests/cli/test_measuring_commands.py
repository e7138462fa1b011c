import json
import os
import subprocess
import sys

import pytest
from pytest import approx

from prevlib.cli import main

COUNTS = "--tp 71 --fn 20 --fp 29 --tn 80"
RATES = "--sensitivity 96% --specificity 0.89"


@pytest.fixture
def prevlib(capsys, tmp_path, monkeypatch):
    """Run a command beside a small file of predictions. Gives its status, and its words on one line."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "model.csv").write_text("claim,p\nyes,0.5\nno,0.5\nyes,0.9\nno,0.1\nNA,0.2\n", "utf-8")

    def run(command):
        status = main(command.replace("AUDIT", "audit model.csv --truth claim --positive yes").split())
        printed = capsys.readouterr()
        return status, " ".join((printed.err if status else printed.out).split())

    return run


def test_counts_get_intervals_here_and_at_the_target(prevlib):
    result = json.loads(prevlib(f"measures {COUNTS} --target-prevalence 50% --confidence 90% --json")[1])
    # The figures are those of R's bdpv.
    assert result["intervals"]["sensitivity"] == approx([0.6968790, 0.8493339])
    assert result["target"]["intervals"]["precision"] == approx([0.6896872, 0.7946339])
    assert result["target"]["measures"]["prevalence"] == 0.5


@pytest.mark.parametrize(
    "given", [f"{RATES} --prevalence 50% --n 200", "--tp 30 --fn 10 --fp 79.6 --tn 7880"]
)
def test_expected_counts_get_no_intervals(prevlib, given):
    result = json.loads(prevlib(f"measures {given} --target-prevalence 1% --json")[1])
    assert result["intervals"] == result["target"]["intervals"] == {}


@pytest.mark.parametrize("prevalence", ["0", "100%"])
def test_given_rates_carry_over_from_a_table_with_an_empty_class(prevlib, prevalence):
    moved = prevlib(f"measures {RATES} --prevalence {prevalence} --n 200 --target-prevalence 5% --json")[1]
    direct = prevlib(f"measures {RATES} --prevalence 5% --n 200 --json")[1]
    assert json.loads(moved)["target"] == json.loads(direct)


def test_prevalence_is_estimated_from_the_share_flagged(prevlib):
    text = prevlib(f"measures {RATES} --predicted-positive-rate 45/150")[1]
    assert "Prevalence 22.35%" in text
    assert "Share flagged 30.00%" in text
    assert "Rogan-Gladen" in text


def test_the_table_says_which_way_it_runs_and_why_a_measure_is_undefined(prevlib):
    command = "measures --tp 0 --fn 100 --fp 0 --tn 4900"
    text = prevlib(f"{command} --target-prevalence 1%")[1]
    assert "Rows are actual classes." in text
    assert "Actually positive TP 0 FN 100 100" in text
    assert "Sensitivity 0.00% 0.00% to 3.62%" in text
    assert "Undefined because nothing is predicted positive: precision, Matthews correlation." in text
    assert "adjusted because a cell of the table is empty" in text
    assert json.loads(prevlib(f"{command} --json")[1])["measures"]["precision"] is None


def test_an_audit_as_json(prevlib):
    result = json.loads(prevlib("AUDIT --score p --cutoff 0,6 --target-prevalence 10% --json")[1])
    assert [result["measures"][name] for name in ("tp", "fn", "fp", "tn", "auc")] == [1, 1, 0, 2, 7 / 8]
    assert result["measures"]["average_precision"] == approx((1 + 2 / 3) / 2)
    assert result["target"]["measures"]["average_precision"] == approx((1 + 0.1 / 0.55) / 2)
    assert result["rows_dropped"] == 1
    assert result["warnings"][0].startswith("1 row dropped.")


def test_an_audit_as_text(prevlib):
    text = prevlib("AUDIT --score p")[1]
    assert "Positive class: “yes”." in text
    assert "Area under the ROC curve 0.8750" in text
    assert "At a cutoff of 0.5, the model flags 2 of those 2" in text


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("measures --tp 1", "missing --fn, --fp, --tn"),
        (f"measures {RATES}", "missing --prevalence"),
        (f"measures {COUNTS} --predicted-positive-rate 0.3", "not both"),
        (f"measures {RATES} --prevalence 0.1 --predicted-positive-rate 0.3", "not both"),
        (f"measures {RATES} --predicted-positive-rate 5%", "specificity of 89% flags 11%"),
        (f"measures {RATES} --prevalence 0.1 --confidence 0.9", "--confidence needs whole counts"),
        (f"measures {COUNTS} --confidence 95", "write 95%"),
        (f"measures {COUNTS} --target-prevalence 5", "target prevalence is 5"),
        ("measures --tp 0 --fn 0 --fp 1 --tn 3 --target-prevalence 1%", "no case is actually positive"),
        ("AUDIT", "--predicted --score is required"),
        ("AUDIT --score q", "no column “q”"),
        ("AUDIT --score p --html model.csv", "needs to end in .html"),
        ("AUDIT --score p --plot model.csv", "needs to end in .png, .svg or .pdf"),
        ("AUDIT --score p --html absent/report.html", "cannot be written"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(prevlib, command, cause):
    status, message = prevlib(command)
    assert status == 2
    assert cause in message


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as an invalid argument")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("command", ["--help", f"measures {RATES} --prevalence 1%"])
def test_a_reader_that_stops_early_gets_no_complaint(command, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        finished = subprocess.run(
            [sys.executable, "-m", "prevlib", *command.split()],
            stdout=closed,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        )
    assert finished.stderr == b""


def test_a_negative_number_is_a_value_however_it_is_written(prevlib):
    for cutoff in ("-0.05", "-5%", "-5e-2", "-0,05"):
        assert "At a cutoff of −0.05," in prevlib(f"AUDIT --score p --cutoff {cutoff}")[1]
    assert "between 0% and 100%" in prevlib(f"measures {RATES} --prevalence -1%")[1]


def test_every_further_option_as_text(prevlib, tmp_path):
    (tmp_path / "all.csv").write_text(
        "y,p,q,n,area\n1,0.9,0.2,30,A\n0,0.9,0.4,10,A\n1,0.2,0.1,10,B\n0,0.2,0.3,950,B\n"
    )
    options = "--score p --count n --versus q --by area --cost-tp -2.5 --cost-fp 1 --cost-fn 4"
    options += " --cutoff 0.5 --assume not-reversed"
    text = prevlib(f"audit all.csv --truth y --positive 1 {options}")[1]
    assert text.startswith("At a cutoff of 0.5, the model catches 75% of the “1” cases")
    for line in (
        "The model, at 0.5 −25",
        "Second: “q” 0.0000",
        "B 960 1.0%",
        "Top 10% 76.6% 7.66",
        "0.9 40 90.00% 75.00%",
    ):
        assert line in " ".join(text.split())


def test_a_doubt_names_the_commands_own_options_and_they_settle_it(prevlib, tmp_path):
    (tmp_path / "t.csv").write_text("y,m,How many\n1,1,10\n1,0,30\n0,1,800\n0,0,200\n")
    command = "audit t.csv --truth y --positive 1 --predicted m"
    status, message = prevlib(command)
    assert status == 2 and 'give --count "How many"' in message and "--assume one-case-per-row" in message
    assert json.loads(prevlib(f"{command} --assume one-case-per-row --json")[1])["measures"]["tp"] == 1
    assert "The choices are" in prevlib(f"{command} --assume anything")[1]
    assert "give --assume not-reversed" in prevlib("AUDIT --score p --positive no")[1]


def test_a_plot_and_a_page_are_written_together_or_not_at_all(prevlib, tmp_path):
    before = set(tmp_path.iterdir())
    assert prevlib("AUDIT --score p --html a.html --plot absent/a.png")[0] == 2
    assert set(tmp_path.iterdir()) == before
    assert prevlib("AUDIT --score p --html a.html --plot a.PNG")[0] == 0
    assert (tmp_path / "a.PNG").read_bytes().startswith(b"\x89PNG") and (tmp_path / "a.html").exists()
