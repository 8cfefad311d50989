"""Words, in and out: translation, messages, and what people type."""
