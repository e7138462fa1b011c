"""What a tutor sets, and what a student sits and hands in."""
