"""The real and simulated examples behind the lessons' panels."""
