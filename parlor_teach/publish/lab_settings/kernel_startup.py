"""Run by each kernel, so that forgetting the set-up cell after a restart gets help too."""

import os

from parlor_teach.text.translation import use_language
from parlor_teach.tutor.session import offer_error_help

use_language(os.environ["PARLOR_LANGUAGE"])
offer_error_help()
del os, use_language, offer_error_help
