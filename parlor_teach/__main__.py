import sys

from parlor_teach.cli import main

sys.exit(main())
