"""What is known about one assignment, and the marks that follow from it."""
