"""Run by each kernel, so that a cell is looked after even if the set-up cell was forgotten."""

import os
import sys

sys.path.sort(key="".__eq__)  # the notebook's folder goes last: a learner's rich.py may be there

from parlor_teach.text.translation import use_language
from parlor_teach.tutor.around_cells import look_after_cells

use_language(os.environ["PARLOR_LANGUAGE"])
look_after_cells()
del os, sys, use_language, look_after_cells
