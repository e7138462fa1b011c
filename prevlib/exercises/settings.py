"""The situations that questions are set in, and the words each one needs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Setting:
    """Who is classified and what the two classes are called. Nouns for cases are plural."""

    story: str
    cases: str
    positive: str
    negative: str
    positives: str
    negatives: str
    tool: str = "model"
    flagged: str = "flagged"
    cleared: str = "cleared"

    @property
    def opening(self) -> str:
        """The first two sentences of a question."""
        return f"{self.story} The positive class is “{self.positive}”."


FRAUD = Setting(
    "An insurer uses a model to flag claims that may be fraudulent.",
    *("claims", "fraud", "genuine", "fraudulent claims", "genuine claims"),
)
LAPSE = Setting(
    "A life insurer uses a model to flag policies that may lapse within a year.",
    *("policies", "lapse", "no lapse", "policies that lapse", "policies that stay in force"),
)
LARGE_CLAIM = Setting(
    "A motor insurer uses a model to flag new claims that may grow into large losses.",
    *("claims", "large loss", "ordinary loss", "large losses", "ordinary losses"),
)
UNDERWRITING = Setting(
    "An underwriter uses a model to flag applicants who may be high risks.",
    *("applicants", "high risk", "standard risk", "high-risk applicants", "standard applicants"),
)
SCREENING = Setting(
    "A screening test flags people who may have a disease.",
    *("people", "disease", "no disease", "people with the disease", "people without the disease"),
    tool="test",
)
CHURN = Setting(
    "A health plan uses a model to flag customers who may leave at renewal.",
    *("customers", "leaves", "stays", "customers who leave", "customers who stay"),
)
RARE_OUTCOMES = (FRAUD, LAPSE, LARGE_CLAIM, UNDERWRITING, SCREENING, CHURN)
MODELLED_OUTCOMES = tuple(setting for setting in RARE_OUTCOMES if setting.tool == "model")

SLEEP = Setting(
    "A wrist tracker scores each 30-second epoch of a night as asleep or awake.",
    *("epochs", "asleep", "awake", "epochs of sleep", "epochs spent awake"),
    tool="tracker",
    flagged="scored as asleep",
    cleared="scored as awake",
)
RENEWAL = Setting(
    "An insurer uses a model to predict which policies will renew, as most do.",
    *("policies", "renews", "lapses", "policies that renew", "policies that lapse"),
    flagged="predicted to renew",
    cleared="predicted to lapse",
)
REPAYMENT = Setting(
    "A lender uses a model to predict which customers will repay a loan, as most do.",
    *("customers", "repays", "defaults", "customers who repay", "customers who default"),
    flagged="predicted to repay",
    cleared="predicted to default",
)
COMMON_OUTCOMES = (SLEEP, RENEWAL, REPAYMENT)

MONITORING = Setting(
    "A monitor flags machines that may be about to fail.",
    *("machines", "failure", "no failure", "machines that fail", "machines that keep running"),
    tool="model",
)
ANY_CLASSIFIER = Setting(
    "A classifier flags cases that may have some condition.",
    *("cases", "condition present", "condition absent", "actual positives", "actual negatives"),
    tool="classifier",
)
