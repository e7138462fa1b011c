"""An invented fraud model, whose printouts are read line by line."""

from prevlib.core.matrix import ConfusionMatrix

# Test claims graded low, medium and high. The high grade is flagged.
FRAUDULENT, GENUINE = (12, 24, 84), (1300, 430, 150)
TEST = ConfusionMatrix(tp=FRAUDULENT[-1], fn=sum(FRAUDULENT[:-1]), fp=GENUINE[-1], tn=sum(GENUINE[:-1]))
# A tree on the training claims: each node's number, split, frauds and genuine claims.
TREE = (
    (1, "root", 240, 3760),
    (2, "past_claims< 1.5", 108, 3492),
    (3, "past_claims>=1.5", 132, 268),
    (6, "days_to_report< 14.5", 72, 228),
    (7, "days_to_report>=14.5", 60, 40),
)
