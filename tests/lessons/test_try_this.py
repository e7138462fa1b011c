"""Each "Try this", performed in order on the lesson's own panel, and held to its debrief."""

import re
from fractions import Fraction

import ipywidgets
import pytest

from prevlib import panels
from prevlib.core.inputs import read_rate
from prevlib.core.values import count, percent, stated
from tests.driving import control, enter, press, shown, widgets
from tests.lessons.prose import LESSONS, faults, try_this

NUMBER = r"(undefined|\d+(?:,\d{3})*(?:\.\d+)?%?)"
MEASURES = ("Sensitivity", "Specificity", "Balanced accuracy", "Accuracy", "Precision", "NPV")
WALKS = {}


class Learner:
    """Works a panel, and notes every phrase that the prose must then hold."""

    def __init__(self, panel):
        self.panel, self.phrases = panel, []

    def quote(self, *phrases):
        self.phrases += phrases

    def press(self, label):
        press(self.panel, label)
        self.quote(label)

    def type(self, label, text):
        enter(self.panel, label, text)
        self.quote(text)

    def choose(self, label, option):
        control(self.panel, label).label = option

    def light_up(self, measure):
        """A preset changes what is lit, so the prose must say so each time that the measure changes."""
        if control(self.panel, "Light up").label != measure:
            self.choose("Light up", measure)
            self.quote(f"light up {measure}")

    def tick(self, label):
        control(self.panel, label).value = True

    def setting(self, label):
        return control(self.panel, f"{label}, typed").value

    def sweep(self, label, by=1):
        """Move a slider one stop at a time to its end, giving the setting at each."""
        slider = control(self.panel, label)
        for stop in range(slider.value + by, slider.max + 1 if by > 0 else -1, by):
            slider.value = stop
            yield self.setting(label)

    def slide(self, label, text):
        """Drag straight to the stop with this value, which the slider must have."""
        (dial,) = [each for each in self.panel.controls.values() if getattr(each, "label", "") == label]
        dial.slider.value = [*map(dial.show, dial._stops)].index(text)
        self.quote(text)

    def sees(self, text):
        return text in shown(self.panel)

    def read(self, pattern):
        """The figure, or figures, that the panel shows in place of each # in the pattern."""
        found = re.search(NUMBER.join(map(re.escape, pattern.split("#"))), shown(self.panel))
        assert found, f"The panel does not show “{pattern}”: {shown(self.panel)}"
        return found[1] if pattern.count("#") == 1 else found.groups()

    def bars(self, pattern="#"):
        return {name: self.read(f"{name}: {pattern}") for name in MEASURES if self.sees(f"{name}: ")}


def walk(lesson, code):
    """Register the steps for the "Try this" under that cell."""

    def register(steps):
        WALKS[lesson, code] = steps
        return steps

    return register


def rate(text):
    return read_rate(text, "The figure")


def width(ends):
    return rate(ends[1]) - rate(ends[0])


def unmoved(views):
    """The names of the bars that are the same in every view."""
    return [name for name in views[0] if len({view[name] for view in views}) == 1]


def level(pairs):
    return [name for name, (one, other) in pairs.items() if one == other]


@walk("01", "panels.Population()")
def population(me):
    without_honest = []
    for measure in ("Prevalence", "Sensitivity", "Specificity", "Accuracy", "Precision"):
        me.choose("Light up", measure)
        if me.sees("out of all actual positives"):
            without_honest.append(measure)
            me.quote(f"the {me.read('Of # actual positives')} fraudulent")
    assert without_honest == ["Sensitivity"]

    me.light_up("Accuracy")
    before = me.read("Accuracy = #")
    me.quote(f"from {me.setting('Sensitivity')}", f"only {me.setting('Prevalence')}")
    me.slide("Sensitivity", "0%")
    me.quote(f"{before} to {me.read('Accuracy = #')}")

    me.press("Fraud model")
    me.light_up("Precision")
    me.type("Prevalence", "0.5%")
    me.quote(f"Precision is {me.read('Precision = #')}")

    me.press("Flag nothing")
    me.quote(f"same {me.setting('Cases')}")
    me.quote(f"Precision is {me.read('Precision = #')}")
    me.choose("Light up", "Accuracy")
    me.quote("Now light up accuracy", f"rises to {me.read('Accuracy = #')}")


@walk("01", "panels.Sample()")
def sample(me):
    def strays():
        press(me.panel, "Draw another sample")
        return [abs(width(me.read(f"{rate} is # (expected: #)"))) for rate in ("sensitivity", "specificity")]

    draws = [strays() for _ in range(6)]
    assert all(sensitivity > specificity for sensitivity, specificity in draws)
    assert sum(sensitivity >= 0.05 for sensitivity, _ in draws) >= 2
    me.quote(f"about {me.read('expected number is #')} people", f"nearly {me.setting('Cases')}")

    me.type("Cases", "800,000")
    assert all(strays()[0] < 0.02 for _ in range(6))
    me.quote(f"about {me.read('expected number is #')} positives")


@walk("02", 'panels.Steps("measures")')
def steps(me):
    assert me.sees("Step 1 of") and me.sees("30 + 10 + 79.6 + 7,880.4")
    for _ in range(3):
        press(me.panel, "Next step")
    before = shown(me.panel)
    assert me.sees("Step 4 of") and all(shown(me.panel) == before for _ in me.sweep("Cases"))

    me.choose("Derive", "Precision")
    me.slide("Sensitivity", "0%")
    me.slide("Specificity", "100%")
    assert me.sees("0 + 0")
    me.quote(f"precision is {me.read('Precision: #')}")


@walk("02", "panels.PrevalenceCurves()")
def prevalence_curves(me):
    me.type("Prevalence", "5%")
    before = me.bars()
    me.type("Prevalence", "0.05%")
    me.quote(*(f"{before[name]} to {me.bars()[name]}" for name in ("Precision", "Accuracy")))

    me.press("Screening")
    me.slide("Sensitivity", "100%")
    me.quote(f"only to {me.bars()['Precision']}")
    me.press("Screening")
    start = me.setting("Specificity")
    me.slide("Specificity", "99.9%")
    me.quote(f"it to {me.bars()['Precision']}", f"{count(100 * width((start, '99.9%')))} points")

    me.slide("Sensitivity", "99%")
    me.slide("Specificity", "75%")
    assert me.sees("accuracy falls as positives get rarer")


@walk("03", "panels.TwoPopulations()")
def two_populations(me):
    for by in (1, -1):
        views = [level(me.bars("#, then #")) for _ in me.sweep("Prevalence in B", by)]
        assert set.intersection(*map(set, views)) == {"Sensitivity", "Specificity"}

    me.press("Case-control study")
    study, community = me.read("Precision: #, then #")
    me.quote(f"publish {study}", f"get {community}")

    me.press("Clinic and community")
    me.tick("Give B its own sensitivity and specificity")
    b = me.bars("#, then #")
    me.quote(f"sensitivity {me.setting('Sensitivity in B')}", f"specificity {me.setting('Specificity in B')}")
    me.quote(f"to {b['Precision'][1]}", f"still {b['Accuracy'][1]}")
    assert rate(b["Precision"][1]) < rate(community) / 2


@walk("04", "panels.Baseline()")
def baseline(me):
    me.type("Prevalence", "1/9")
    assert (
        me.sees("The two are equally accurate")
        and len(set(me.read("catches # positives, and raises #"))) == 1
    )
    me.quote(f"precision is {stated(rate(me.bars()['Precision']))}")

    me.press("Monitoring")
    me.slide("Sensitivity", "100%")
    assert me.sees("The baseline is more accurate")
    me.quote(" and the baseline's is ".join(me.read("Accuracy: #, then #")))

    me.press("Monitoring")
    lead = next(setting for setting in me.sweep("Specificity") if me.sees("The model is more accurate"))
    catches, alarms = me.read("catches # positives, and raises #")
    me.quote(f"At {lead}", f"{alarms} false alarms", f"{catches} catches")

    views = [me.bars("#, then #") for by in (1, -1) for _ in me.sweep("Prevalence", by)]
    assert unmoved(views) == ["Sensitivity", "Specificity", "Balanced accuracy"]


@walk("05", "panels.RealPopulations()")
def real_populations(me):
    me.choose("Move the rule from", "Cleveland to Hungary")
    assert all(abs(width(pair)) < 0.04 for pair in me.bars("#, then #").values())
    me.choose("Move the rule from", "Cleveland to Long Beach")
    assert abs(width(me.read("Sensitivity: #, then #"))) < 0.04
    me.quote(" to ".join(me.read("Specificity: #, then #")))

    me.choose("Move the rule from", "Cleveland to Switzerland")
    assert abs(width(me.read("Specificity: #, then #"))) < 0.02
    negatives = int(me.read("FP 2 TN 6 #"))
    assert negatives == 8
    me.quote("Eight", f"{count(Fraction(100, negatives))} points")


@walk("05", "panels.Report()")
def report(me):
    for part in ("The positive class is", "false alarms", "more common class", "carry over", "estimates"):
        assert me.sees(part)
    me.quote(f"{me.read('were positive, was #')} to {me.read('precision would be #')}")
    assert abs(width((me.read("Accuracy was #"), me.read("accuracy of #")))) < 0.005

    me.tick("Se and Sp may not carry over")
    assert me.sees("validat") and me.sees("precision would be between")
    me.quote(" to ".join(me.read(f"Precision: {me.bars()['Precision']} (# to #)")[-2:]))

    accuracy = f"Accuracy: {me.bars()['Accuracy']} (# to #)"
    before = width(me.read(accuracy))
    me.slide("Se may move by", "0%")
    assert 0.95 < width(me.read(accuracy)) / before <= 1


@walk("07", "panels.Night()")
def night(me):
    assert rate(me.bars()["Specificity"]) == Fraction(1, 4)
    me.quote("a quarter", f"accuracy of {me.bars()['Accuracy']}")

    me.press("Always “asleep”")
    asleep = me.bars()
    me.press("Always “awake”")
    awake = me.bars()
    assert unmoved([asleep, awake]) == ["Balanced accuracy"]
    me.quote(f"{stated(rate(awake['Balanced accuracy']))} to both")
    me.quote(" and ".join(stated(rate(bars["Accuracy"])) for bars in (asleep, awake)))

    me.press("Typical tracker")
    me.slide("Time asleep", "60%")
    sleep = me.bars()
    me.quote(f"falls to {sleep['Accuracy']}")

    me.choose("Positive class", "Wake")
    wake = me.bars()
    assert unmoved([sleep, wake]) == ["Balanced accuracy", "Accuracy"]
    for one, other in (("Sensitivity", "Specificity"), ("Precision", "NPV")):
        assert (wake[one], wake[other]) == (sleep[other], sleep[one])


@walk("08", 'panels.Curve("ROC")')
def roc_curve(me):
    dot = "false positive rate is # and sensitivity is #"
    for cutoff, corner in (("5", 0), ("0", 1)):
        me.slide("Cutoff", cutoff)
        assert [*map(rate, me.read(dot))] == [corner, corner]

    enter(me.panel, "Cutoff", "2")
    before = me.read("with area #"), me.read(dot)
    me.type("Prevalence", "1%")
    assert (me.read("with area #"), me.read(dot)) == before
    me.quote(f"still {before[0]}")


@walk("08", 'panels.Curve("precision-recall")')
def precision_recall_curve(me):
    before = me.read("with area #")
    me.type("Prevalence", "1%")
    me.quote(f"{before} to {me.read('with area #')}")


@walk("08", 'panels.Cutoff("simulated")')
def simulated_cutoff(me):
    figures = ("costs # for every", "with accuracy #", "lift is #")
    before = [*map(me.read, figures)]
    me.press("Go to the cheapest cutoff")
    me.quote(*(f"{was} to {me.read(figure)}" for figure, was in zip(figures, before, strict=True)))

    me.quote(f"calibrated for {me.setting('Prevalence')}")
    me.type("Prevalence", "1%")
    me.quote(f"jumps to {me.read('The cheapest cutoff is #')}")

    me.press("Start again")
    me.slide("A miss costs", me.setting("False alarm costs"))
    me.quote(f"At {me.read('The cheapest cutoff is #')}")

    me.press("Start again")
    for cost, way in (("10", "Up"), ("−100", "down")):
        me.slide("A catch costs", cost)
        me.quote(f"{way} to {me.read('The cheapest cutoff is #')}")


@walk("08", 'panels.Cutoff("cards")')
def cards_cutoff(me):
    list(me.sweep("Cutoff", -1))
    views = {"0": me.bars()} | {cutoff: me.bars() for cutoff in me.sweep("Cutoff")}
    best = max(views, key=lambda cutoff: rate(views[cutoff]["Accuracy"]))
    me.quote(f"{best} is the most accurate", f"at {views[best]['Accuracy']}")
    me.quote(f"{me.read('The cheapest cutoff is #')} is the cheapest")

    me.slide("A miss costs", "90")
    assert me.read("The cheapest cutoff is #") == "0"
    me.quote(f"AUC of {me.read('ROC curve with area #')}")
    alarm = int(me.setting("False alarm costs"))
    me.quote(f"more than {stated(Fraction(alarm, alarm + 90))}")
    # Those who are up to date are the cases that a cutoff of 1 clears.
    enter(me.panel, "Cutoff", "1")
    missed, cleared = (Fraction(me.read(f"{cell} #").replace(",", "")) for cell in ("FN", "TN"))
    me.quote(f"{percent(missed / (missed + cleared))} default")


@walk("09", "panels.Oversampling()")
def oversampling(me):
    assert level(me.bars("#, then #")) == ["Sensitivity", "Specificity", "Balanced accuracy"]
    resampled, in_use = me.read("Precision: #, then #")
    me.quote(f"{resampled} in the resampled", f"{in_use} in the population")

    me.slide("Model says", "50%")
    assert rate(me.read("corrected probability is #")) == rate(me.setting("Population π"))
    me.quote(f"{me.setting('Population π')}, the prevalence")


@walk("09", "panels.Uncertainty()")
def uncertainty(me):
    def interval(name):
        return me.read(f"{name}: # (# to #)")[1:]

    sensitivity, precision = interval("Sensitivity"), interval("Precision")
    me.type("Negatives seen", "80,000")
    assert interval("Sensitivity") == sensitivity and width(interval("Precision")) < width(precision)

    me.type("Positives seen", "400")
    me.quote(" to ".join(interval("Sensitivity")))
    assert round(width(sensitivity) / width(interval("Sensitivity"))) == 3

    me.type("Positives seen", "10")
    me.slide("Sensitivity", "100%")
    assert me.sees("caught 10 of 10")
    me.quote(f"from {interval('Sensitivity')[0]}")


@walk("09", "panels.HiddenPrevalence()")
def hidden_prevalence(me):
    start, estimate = me.setting("Share flagged"), rate(me.read("prevalence of fraud is #"))
    me.slide("Share flagged", "10%")
    assert rate(me.read("prevalence of fraud is #")) == 0
    me.slide("Share flagged", "8%")
    assert me.sees("No prevalence gives 8%")

    me.slide("Share flagged", start)
    me.slide("Specificity", "88%")
    me.quote(f"{stated(estimate)} to {me.read('prevalence of fraud is #')}")

    me.slide("Specificity", "20%")
    assert len(set(me.read("runs from # with no positives to #"))) == 1
    me.quote(f"add up to {me.read('add up to #')}")


@walk("10", "panels.Audit()")
def audit(me):
    target = "and precision # (95% interval # to #)"
    precision, *interval = me.read(target)
    me.quote(f"from {me.read('(precision #)')}", f"to {precision}", " to ".join(interval))

    me.quote(" against ".join(me.read("accuracy is #, against #")))
    me.quote(*(f"scores {accuracy}" for accuracy in me.read("nothing scores # to the model's #")))

    sensitivity = me.read("(sensitivity #)")
    me.type("Cutoff", "0.8")
    precision, *wider = me.read(target)
    me.quote(f"rises to {precision}", f"{sensitivity} to {me.read('(sensitivity #)')}")
    assert width(wider) > width(interval) and me.read("FP #") == "1"

    areas = ("ROC curve with area #", "Precision-recall curve with area #")
    before = [*map(me.read, areas)]
    next(me.sweep("Target prevalence"))
    assert [me.read(area) == was for area, was in zip(areas, before, strict=True)] == [True, False]

    me.type("Target prevalence", "2%")
    me.tick("Put a cost on each outcome (a negative cost is a gain)")
    for label, cost in (("A miss (FN)", "500"), ("A catch (TP)", "20"), ("A false alarm (FP)", "20")):
        me.type(label, cost)
    bill = "it pays: for # cases it costs #, where flagging nothing costs #"
    me.quote("{} claims cost {}, against {}".format(*me.read(bill)))
    best = me.read("A cutoff of # does best")
    me.press("Go to the cheapest cutoff")
    assert me.setting("Cutoff") == best and me.sees("No other cutoff does better")
    me.quote(f"cutoff of {best}", f"down to {me.read(bill)[1]}")


@walk("11", "panels.Practice()")
def practice(me):
    # Mending a wrong part is advice with no fixed outcome; the study panels' own tests cover it.
    me.choose("Topic", "Written answers")
    me.quote("Written answers")
    assert widgets(me.panel, ipywidgets.Textarea)
    me.choose("Topic", "Case studies")
    me.quote("Case studies")
    assert me.sees("Task 3")


@walk("12", 'panels.Printout("caret")')
def caret(me):
    def lines():
        return me.read("Sensitivity : # Specificity : # Pos Pred Value : # Neg Pred Value : #")

    assert me.sees("'Positive' Class : No")
    me.choose("Explain", "The table")
    me.quote(f"{me.read('Yes 150 #')} frauds were found and {me.read('So # frauds')} missed")
    (se, sp, ppv, npv), top = lines(), shown(me.panel).partition("Sensitivity :")[0]
    me.tick("Tell caret that Yes is the positive class")
    assert lines() == (sp, se, npv, ppv) and me.sees(top)
    me.choose("Explain", "No Information Rate")
    me.quote("No Information Rate", f"right {me.read('is right #')} of the time")


@walk("12", 'panels.Printout("rpart")')
def rpart(me):
    me.choose("Explain", "Node 6")
    me.quote(f"The {me.read('wrong for the # frauds')} frauds", f"probability is {me.read('300 = #')}")
    me.choose("Explain", "Node 7")
    me.quote(f"the {me.read('wrong for the # genuine')} genuine")


@walk("12", "panels.Remedies()")
def remedies(me):
    balanced = me.bars("#, then #")
    me.quote("risen from {} to {}".format(*balanced["Sensitivity"]), f"average {me.read('average #')}")
    assert [name for name, (old, new) in balanced.items() if rate(new) < rate(old)] == [
        "Specificity",
        "Accuracy",
        "Precision",
    ]
    assert len(set(me.read("AUC: #, then #"))) == 1
    me.choose("Training data", "Unchanged")
    me.slide("Cutoff", "5%")
    assert me.bars("#, then #") == balanced
    me.quote("Unchanged", f"average {me.read('average #')} again")


@pytest.mark.parametrize(
    ("lesson", "code"), sorted({*WALKS, *((lesson, code) for lesson in LESSONS for code in try_this(lesson))})
)
def test_the_panel_shows_what_the_debrief_says(lesson, code, home):
    learner = Learner(eval(code, {"panels": panels}))
    WALKS[lesson, code](learner)
    assert not (found := faults(try_this(lesson)[code], learner.phrases)), "\n".join(found)
