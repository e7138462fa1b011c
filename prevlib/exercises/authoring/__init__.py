"""What questions are written with: draws, scenarios and the usual mistakes."""
