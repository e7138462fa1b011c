"""One rule in several real populations. The counts are credited; the rules are ours."""

from prevlib.core.matrix import ConfusionMatrix

# Chest pain type 4 predicts heart disease. Counted from UCI Heart Disease
# (Janosi, Steinbrunn, Pfisterer and Detrano, doi:10.24432/C52P4X).
HEART = {
    "Cleveland": ConfusionMatrix(tp=105, fn=34, fp=39, tn=125),
    "Hungary": ConfusionMatrix(tp=83, fn=23, fp=40, tn=148),
    "Switzerland": ConfusionMatrix(tp=96, fn=19, fp=2, tn=6),
    "Long Beach": ConfusionMatrix(tp=108, fn=41, fp=23, tn=28),
}
# A call of 500 seconds or more predicts a deposit. Counted from UCI Bank Marketing
# (Moro, Rita and Cortez, doi:10.24432/C5K306), with years inferred from the order of the months.
BANK = {
    "2008": ConfusionMatrix(tp=1175, fn=226, fp=2075, tn=24253),
    "2009": ConfusionMatrix(tp=839, fn=1697, fp=952, tn=11374),
    "2010": ConfusionMatrix(tp=268, fn=1084, fp=85, tn=1183),
}
