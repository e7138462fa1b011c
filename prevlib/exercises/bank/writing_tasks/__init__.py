"""Writing tasks: the figures and the decision as marked parts, and then the reasons in sentences."""
