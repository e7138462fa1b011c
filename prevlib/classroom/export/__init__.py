"""Assignments as quizzes for course platforms."""
