"""The course folder and its records."""
