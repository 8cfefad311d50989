"""What an exercise is, how a lesson is read from its folder, and the general judges."""
