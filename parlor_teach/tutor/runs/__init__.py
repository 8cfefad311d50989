"""A run of a learner's code: recorded once as a list of steps, and then only displayed."""
