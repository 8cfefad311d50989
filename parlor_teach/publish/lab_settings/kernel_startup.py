"""Run by each kernel, so that forgetting the set-up cell after a restart gets help too."""

from parlor_teach.tutor.session import offer_error_help

offer_error_help()
del offer_error_help
