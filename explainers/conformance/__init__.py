"""`/conformance/`: the kit for programs without a command line. It runs nobody's program."""
