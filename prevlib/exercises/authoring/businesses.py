"""Business stories, each with believable prevalences and prices. We invented the ranges."""

from dataclasses import dataclass, replace
from fractions import Fraction

from prevlib.exercises.authoring import scenarios
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.model.scenario import Scenario

Range = tuple[int, int, int]  # From, to, and in steps of.


@dataclass(frozen=True)
class Business:
    """The `action` that follows a flag, the `fee` that it costs, and the `stake` that a true positive saves.

    Released questions are drawn from these lists and ranges, so none may change: add new ones.
    """

    scenario: Scenario
    percent_positive: tuple[int, int]
    action: str
    fee: Range
    stake: Range

    def prevalence(self, draw: Draw) -> Fraction:
        """A credible prevalence, to half a point."""
        low, high = self.percent_positive
        return Fraction(draw.whole(2 * low, 2 * high), 200)

    def prices(self, draw: Draw) -> tuple[int, int]:
        """A fee and a stake. Nobody pays for an action unless a real case is worth several times as much."""
        return draw.credible(
            lambda: (draw.whole(*self.fee), draw.whole(*self.stake)),
            lambda prices: self in REFUSALS or prices[1] >= 3 * prices[0],
        )


def _scenario(id: str, story: str, cases: str, positive: str, negative: str) -> Scenario:
    """Each class is written "label / plural noun / verb"."""
    (yes, positives, are_yes), (no, negatives, are_no) = positive.split(" / "), negative.split(" / ")
    return Scenario(
        id=id,
        story=story,
        cases=cases,
        positive=yes,
        positives=positives,
        are_positive=are_yes,
        negative=no,
        negatives=negatives,
        are_negative=are_no,
    )


FRAUD = Business(scenarios.FRAUD, (1, 8), "an investigation", (200, 1200, 50), (2000, 8000, 500))
LAPSE = Business(
    replace(scenarios.LAPSE, story="A life insurer uses a model to flag policies that may lapse this year."),
    (4, 12),
    "a call with a loyalty offer",
    (20, 120, 10),
    (200, 800, 50),
)
LARGE_LOSS = Business(
    scenarios.LARGE_CLAIM, (1, 5), "a senior handler's review", (300, 1500, 100), (4000, 15_000, 1000)
)
READMISSION = Business(
    _scenario(
        "readmission",
        "A health insurer uses a model to flag patients who may be back in hospital within 30 days.",
        "patients",
        "readmitted / readmitted patients / are readmitted",
        "not readmitted / patients who stay home / stay home",
    ),
    (8, 16),
    "a nurse's home visits",
    (200, 1000, 50),
    (1500, 5000, 250),
)
DISABILITY = Business(
    _scenario(
        "long_term",
        "An income protection insurer uses a model to flag new claims that may last more than a year.",
        "claims",
        "long claim / long claims / last more than a year",
        "short claim / short claims / end within a year",
    ),
    (4, 12),
    "early rehabilitation",
    (500, 2500, 100),
    (4000, 15_000, 500),
)
RECOVERY = Business(
    _scenario(
        "recovery",
        "A property insurer uses a model to flag paid claims that it may recover from a third party.",
        "claims",
        "recoverable / recoverable claims / are recoverable",
        "not recoverable / unrecoverable claims / are not recoverable",
    ),
    (3, 10),
    "a specialist's review",
    (100, 600, 50),
    (800, 4000, 200),
)
LITIGATION = Business(
    _scenario(
        "litigation",
        "A workers' compensation insurer uses a model to flag claims that may end in a lawsuit.",
        "claims",
        "lawsuit / disputed claims / end in a lawsuit",
        "no lawsuit / undisputed claims / end without a lawsuit",
    ),
    (3, 12),
    "an early settlement meeting",
    (300, 1500, 100),
    (2000, 9000, 500),
)
ARREARS = Business(
    _scenario(
        "arrears",
        "A mortgage insurer uses a model to flag loans that may default this year.",
        "loans",
        "default / defaulting loans / default",
        "no default / good loans / do not default",
    ),
    (1, 5),
    "the offer of a payment plan",
    (100, 600, 50),
    (1500, 6000, 250),
)
SMOKING = Business(
    _scenario(
        "smoker",
        "A life insurer uses a model to flag applicants who may smoke, though they say that they do not.",
        "applicants",
        "smoker / hidden smokers / smoke",
        "non-smoker / non-smokers / do not smoke",
    ),
    (2, 6),
    "a nicotine test",
    (60, 200, 10),
    (500, 2000, 100),
)
LEAK = Business(
    _scenario(
        "leak",
        "A home insurer uses a model to flag homes that may have a water leak this year.",
        "homes",
        "leak / homes with a leak / have a leak",
        "no leak / dry homes / stay dry",
    ),
    (1, 4),
    "a free leak sensor",
    (80, 300, 20),
    (1000, 4000, 200),
)
CROSS_SALE = Business(
    _scenario(
        "buys",
        "A motor insurer uses a model to flag customers who may also buy home cover if they are asked.",
        "customers",
        "buys / buyers / would buy",
        "does not buy / non-buyers / would not buy",
    ),
    (2, 10),
    "a sales call",
    (10, 60, 5),
    (100, 400, 20),
)
PAYROLL = Business(
    _scenario(
        "understated",
        "A commercial insurer uses a model to flag employers who may have understated their payroll.",
        "employers",
        "understated / understating employers / understate their payroll",
        "accurate / honest employers / state their payroll in full",
    ),
    (5, 15),
    "a site audit",
    (300, 1200, 50),
    (1500, 6000, 250),
)
BREACH = Business(
    _scenario(
        "breach",
        "A cyber insurer uses a model to flag firms that may suffer a data breach this year.",
        "firms",
        "breach / breached firms / suffer a breach",
        "no breach / unharmed firms / suffer no breach",
    ),
    (1, 5),
    "a security review",
    (500, 3000, 250),
    (10_000, 40_000, 2000),
)
BUSINESSES = (
    *(FRAUD, LAPSE, LARGE_LOSS, READMISSION, DISABILITY, RECOVERY, LITIGATION),
    *(ARREARS, SMOKING, LEAK, CROSS_SALE, PAYROLL, BREACH),
)
# Where a flag turns someone away, a false alarm can cost more than a miss.
REFUSALS = (
    Business(
        replace(scenarios.UNDERWRITING, story="An underwriter declines applicants whom a model flags."),
        (3, 10),
        "declining the applicant",
        (600, 3000, 200),
        (1000, 4000, 250),
    ),
    Business(
        _scenario(
            "stolen_card",
            "A card issuer blocks small payments that a model flags as made with a stolen card.",
            "payments",
            "stolen / stolen-card payments / use a stolen card",
            "genuine / genuine payments / are genuine",
        ),
        (1, 2),
        "blocking the payment",
        (20, 90, 10),
        (25, 120, 5),
    ),
)
