"""Moodle, Canvas and no platform at all: their downloads, rosters, uploads and quizzes."""
