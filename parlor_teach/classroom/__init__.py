"""For teachers: grading a folder of hand-ins, and playing a class's strategies off."""
