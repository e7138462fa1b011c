"""The situations that questions are set in."""

from prevlib.exercises.model.scenario import Scenario

FRAUD = Scenario(
    id="fraud",
    story="An insurer uses a model to flag claims that may be fraudulent.",
    cases="claims",
    positive="fraud",
    positives="fraudulent claims",
    are_positive="are fraudulent",
    negative="genuine",
    negatives="genuine claims",
    are_negative="are genuine",
)
LAPSE = Scenario(
    id="lapse",
    story="A life insurer uses a model to flag policies that may lapse in the next three months.",
    cases="policies",
    positive="lapse",
    positives="lapsing policies",
    are_positive="lapse",
    negative="no lapse",
    negatives="continuing policies",
    are_negative="stay in force",
)
LARGE_CLAIM = Scenario(
    id="large_claim",
    story="A motor insurer uses a model to flag new claims that may grow into large losses.",
    cases="claims",
    positive="large loss",
    positives="large losses",
    are_positive="become large losses",
    negative="ordinary loss",
    negatives="ordinary losses",
    are_negative="stay ordinary",
)
UNDERWRITING = Scenario(
    id="underwriting",
    story="An underwriter uses a model to flag applicants who may be high risks.",
    cases="applicants",
    positive="high risk",
    positives="high-risk applicants",
    are_positive="are high risks",
    negative="standard risk",
    negatives="standard applicants",
    are_negative="are standard risks",
)
SCREENING = Scenario(
    id="screening",
    story="A screening test flags people who may have a disease.",
    cases="people",
    positive="disease",
    positives="people with the disease",
    are_positive="have the disease",
    negative="no disease",
    negatives="people without the disease",
    are_negative="do not have the disease",
    tool="test",
)
CHURN = Scenario(
    id="churn",
    story="A health plan uses a model to flag customers who may leave in the next three months.",
    cases="customers",
    positive="leaves",
    positives="departing customers",
    are_positive="leave",
    negative="stays",
    negatives="loyal customers",
    are_negative="stay",
)
RARE_OUTCOMES = (FRAUD, LAPSE, LARGE_CLAIM, UNDERWRITING, SCREENING, CHURN)
MODELLED_OUTCOMES = tuple(scenario for scenario in RARE_OUTCOMES if scenario.tool == "model")

SLEEP = Scenario(
    id="sleep",
    story="A wrist tracker scores each epoch (a 30-second period) of a night as asleep or awake.",
    cases="epochs",
    positive="asleep",
    positives="sleeping epochs",
    are_positive="are really asleep",
    negative="awake",
    negatives="waking epochs",
    are_negative="are really awake",
    tool="tracker",
    flagged="scored as asleep",
    cleared="scored as awake",
)
RENEWAL = Scenario(
    id="renewal",
    story="An insurer uses a model to predict which policies will renew, as most do.",
    cases="policies",
    positive="renews",
    positives="renewing policies",
    are_positive="renew",
    negative="lapses",
    negatives="lapsing policies",
    are_negative="lapse",
    flagged="predicted to renew",
    cleared="predicted to lapse",
)
REPAYMENT = Scenario(
    id="repayment",
    story="A lender uses a model to predict which customers will repay a loan, as most do.",
    cases="customers",
    positive="repays",
    positives="repaying customers",
    are_positive="repay",
    negative="defaults",
    negatives="defaulting customers",
    are_negative="default",
    flagged="predicted to repay",
    cleared="predicted to default",
)
COMMON_OUTCOMES = (SLEEP, RENEWAL, REPAYMENT)

MONITORING = Scenario(
    id="monitoring",
    story="A factory uses a model to flag machines that may be about to fail.",
    cases="machines",
    positive="failure",
    positives="failing machines",
    are_positive="fail",
    negative="no failure",
    negatives="good machines",
    are_negative="keep running",
)
ANY_CLASSIFIER = Scenario(
    id="any_classifier",
    story="A classifier flags cases that may have some condition.",
    cases="cases",
    positive="condition present",
    positives="actual positives",
    are_positive="are actually positive",
    negative="condition absent",
    negatives="actual negatives",
    are_negative="are actually negative",
    tool="classifier",
)
