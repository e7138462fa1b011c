"""The written parts of each case study: their rubrics, and the advice that follows from the figures."""
