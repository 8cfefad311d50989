"""Playing over a network: a referee that holds the game, and the players who join it."""

from parlor_teach.network.in_notebook import join
from parlor_teach.network.referee import host

__all__ = ["host", "join"]
