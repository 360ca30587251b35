import sys

from tgmafia.cli import main

sys.exit(main())
