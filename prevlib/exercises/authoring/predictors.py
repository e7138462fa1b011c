"""Yes-or-no predictors that are believable in some of the businesses. We invented them."""

from typing import NamedTuple

from prevlib.exercises.authoring import businesses


class Predictor(NamedTuple):
    """A column of the data, what a 1 in it means, and whether that makes the positive class more likely."""

    column: str
    meaning: str
    raises_risk: bool = True


class Columns(NamedTuple):
    """The target variable and three predictors."""

    target: str
    predictors: tuple[Predictor, Predictor, Predictor]


# Questions are drawn from this table, so its order and its directions may not change.
COLUMNS = {
    businesses.FRAUD: Columns(
        "fraud",
        (
            Predictor("late_report", "a late report"),
            Predictor("new_policy", "a new policy"),
            Predictor("witness", "an independent witness", raises_risk=False),
        ),
    ),
    businesses.LAPSE: Columns(
        "lapse",
        (
            Predictor("paid_late", "a late payment"),
            Predictor("price_rise", "a recent price rise"),
            Predictor("auto_pay", "automatic payment", raises_risk=False),
        ),
    ),
    businesses.READMISSION: Columns(
        "readmitted",
        (
            Predictor("past_stay", "an earlier hospital stay"),
            Predictor("diabetes", "diabetes"),
            Predictor("home_help", "help at home", raises_risk=False),
        ),
    ),
    businesses.DISABILITY: Columns(
        "long_claim",
        (
            Predictor("past_claim", "an earlier claim"),
            Predictor("surgery", "a need for surgery"),
            Predictor("desk_job", "a desk job", raises_risk=False),
        ),
    ),
    businesses.LITIGATION: Columns(
        "lawsuit",
        (
            Predictor("back_injury", "a back injury"),
            Predictor("complaint", "an earlier complaint"),
            Predictor("light_duties", "an offer of lighter work", raises_risk=False),
        ),
    ),
}
