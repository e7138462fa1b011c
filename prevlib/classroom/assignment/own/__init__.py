"""A tutor's own questions, written in the assignment file."""
