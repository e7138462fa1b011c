"""Short generated questions. Every module in this folder is imported, which files its kinds."""
