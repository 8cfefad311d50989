"""Each whole game as one short file of functions, in the Python that its lessons teach."""
