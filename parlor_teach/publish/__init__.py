"""From the lessons' source to notebooks, and from there to a learner's own copy."""

from parlor_teach.text.failure import Failure


class PublishError(Failure):
    pass
