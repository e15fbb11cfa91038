#!/usr/bin/env python
"""The `tbsite` command, for a checkout."""

from tbsite.command import main

if __name__ == "__main__":
    main()
