"""Running a learner's code: limits, checkpoints, tracing, and whether its result is allowed."""
