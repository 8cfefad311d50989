"""The opponents that a person can ask for by name, secret ones included."""

import random

from parlor_teach.rps.strategies import STRATEGIES
from parlor_teach.text.translation import N_
from parlor_teach.text.typed import one_of, plain_name

HABITS = {
    "always_same": N_("It picks one throw and never changes."),
    "random_strategy": N_("It throws at random, so there is no pattern to find."),
    "beat_last": N_("It throws whatever beats your last throw."),
    "cycle": N_("It goes rock, paper, scissors, round and round."),
    "copy_own_last": N_("It repeats its own last throw."),
    "statistical": N_("It throws whatever beats your favourite throw so far."),
    "psychological": N_(
        "It repeats a throw that lost, drops a throw that won, "
        "and after a tie throws what the tied throw beats."
    ),
    "champion": N_("It looks for your habits in many ways at once, and learns which to trust."),
}

CLASSIC = ("always_same", "random_strategy", "beat_last")
SECRET_DRAWS = {
    "secret": (*CLASSIC, "cycle", "copy_own_last", "statistical", "psychological"),
    "classic": CLASSIC,
}
ALSO_CALLED = {"random": "random_strategy"}
CHOICES = (*SECRET_DRAWS, *STRATEGIES)


def choice_named(name: str) -> str:
    return one_of(CHOICES, ALSO_CALLED.get(plain_name(name), name))


def draw(choice: str) -> str:
    """The name of the strategy that plays one whole match for this choice."""
    return random.choice(SECRET_DRAWS[choice]) if choice in SECRET_DRAWS else choice
