"""The top of each learner's program. These are copied into it as text, and never imported."""
