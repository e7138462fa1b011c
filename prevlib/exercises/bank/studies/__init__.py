"""Case studies: a business problem, its exhibits, and linked tasks that end in advice."""
