"""What the rest of the package stands on: the guard, stored records and translation."""
