"""A learner's passed answers, joined up into a game: `my`, its picture, and its program."""
