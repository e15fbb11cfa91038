import sys

from comparisons.command import main

sys.exit(main())
