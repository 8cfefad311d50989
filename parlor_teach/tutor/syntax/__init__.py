"""Help on code that Python cannot read: the one small change after which it can."""
