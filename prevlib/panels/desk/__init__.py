"""The tutor's desk: a face on the gradebook, with one module for each step of the week."""
