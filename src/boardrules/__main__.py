"""``python -m boardrules``."""

import sys

from boardrules.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
